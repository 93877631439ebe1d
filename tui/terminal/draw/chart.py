"""Chips or stacks over time: a band of columns for each seat, all to one scale.

Lines that cross need colour to be told apart. Bands do not.
"""

from collections.abc import Sequence

from engine.recap import Recap
from tui.present.recap.sparklines import Scale, sampled
from tui.terminal.draw.ink import Row, Span, fit, text_of, width_of

ASCII_BLOCKS = "_.-=#"
MOST_BANDS = 8

_WIDEST_COLUMN = 12
_TALLEST_BAND = 7


def draw_chart(story: Recap, width: int, height: int, blocks: str) -> list[Row]:
    """At most `height` rows, if that leaves one for each band and one for the axis."""
    fortunes, seats = story.fortunes, story.charted()[:MOST_BANDS]
    names = [[Span(f" {story.view.name_of(seat)}", "name")] for seat in seats]
    endings = [_ending(story, seat) for seat in seats]
    left = min(max(*map(width_of, names), len(story.round_name) + 1), width // 4)
    right = min(max(map(width_of, endings)), width // 3)
    room = width - left - right - 3
    moments = sampled(len(fortunes.scores), room)
    column_width = min(room // len(moments), _WIDEST_COLUMN)
    scale = Scale.of(story, blocks)
    for tallest in range(_TALLEST_BAND, 0, -1):
        rows: list[Row] = []
        for seat, name, ending in zip(seats, names, endings, strict=True):
            *above, base = _band(story, seat, moments, scale, column_width, tallest)
            rows += [[]] * (tallest > 3) + [[*fit([], left + 1), *row] for row in above]
            rows.append([*fit(name, left), Span(" "), *base, Span(" "), *fit(ending, right)])
        if len(rows) < height:
            break
    numbers = [fortunes.rounds[moment] for moment in moments]
    label = fit([Span(f" {story.round_name}", "dim")], left + 1)
    return [*rows, [*label, Span(_axis(numbers, column_width), "dim")]]


def _ending(story: Recap, seat: int) -> Row:
    score = story.fortunes.of(seat)[-1]
    if score is None:
        return [Span("out", "dim")]
    return [Span(story.in_words(score), "win" if seat == story.fortunes.leaders[-1] else "")]


def _band(
    story: Recap, seat: int, moments: Sequence[int], scale: Scale, width: int, height: int
) -> list[Row]:
    """Only the rows that this seat's columns reach."""
    scores, leaders = story.fortunes.of(seat), story.fortunes.leaders
    solid = width - (width > 2)
    rows: list[Row] = [[] for _ in range(height)]
    was_in = False
    for moment in moments:
        score = scores[moment]
        if score is None:
            cells = [""] * (height - 1) + ["×" if was_in else ""]
            style = "bad"
        else:
            cells = [block * solid for block in scale.column(score, height)]
            style = "accent" if leaders[moment] == seat else "story"
        for row, cell in zip(rows, cells, strict=True):
            row.append(Span(cell.center(solid).ljust(width), style))
        was_in = score is not None
    return [row for row in rows[:-1] if text_of([row])] + rows[-1:]


def _axis(numbers: Sequence[int], column_width: int) -> str:
    """As many round numbers as fit, each under its column."""
    spacing = 2 if column_width > 2 else 5
    axis = ""
    for place, number in enumerate(numbers):
        label = str(number)
        at = place * column_width + max((column_width - 1 - len(label)) // 2, 0)
        if not axis or at >= len(axis) + spacing:
            axis = axis.ljust(at) + label
    return axis
