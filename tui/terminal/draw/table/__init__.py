"""The whole screen: header, cloth, log, prompt and keys."""

from msgspec import Struct, field

from themes import Faces
from tui.present.beats import Frame
from tui.present.parts import Picture
from tui.terminal.draw.ink import (
    Row,
    Span,
    alarm,
    draw_keys,
    fit,
    joined,
    shorten,
    spread,
    under,
    width_of,
)
from tui.terminal.draw.log import draw_log, draw_standings
from tui.terminal.draw.table.aside import draw_column, draw_notes
from tui.terminal.draw.table.felt import draw_felt
from tui.terminal.draw.table.gauges import draw_bar
from tui.terminal.draw.table.headlines import draw_headline
from tui.terminal.draw.table.seats import SeatPainter

_PROMPT_ROWS = 3
_SHORTEST_LOG = 5
_NARROWEST_WITH_A_COLUMN = 150
_WIDEST_COLUMN = 72
_SHORTEST_WITH_A_GOAL_ROW = 26
"""On a shorter screen the goal lies on the rule over the prompt, and so costs no row."""


class Chrome(Struct):
    """A picture, and what the screen adds to it."""

    picture: Picture
    prompt: list[Row] = field(default_factory=list)
    notes: list[Row] = field(default_factory=list)
    """Under the prompt, unless a message takes their place."""
    keys: list[tuple[str, str]] = field(default_factory=list)
    """Each key and what it does, most important first."""
    warning: str = ""
    """Replaces the header."""
    frame: Frame | None = None
    """What is in motion, if anything is."""
    prompted: int | None = None


def draw_table(chrome: Chrome, faces: Faces, width: int, height: int) -> list[Row]:
    picture = chrome.picture
    roomy = height >= _SHORTEST_WITH_A_GOAL_ROW
    goal = [fit(draw_bar(picture.goal, width), width, "centre")] if picture.goal and roomy else []
    free = height - 3 - len(goal)  # Less the header, the rule over the prompt, and the keys.
    # Room is kept for the usual prompt, so that the table holds still when one comes and goes.
    usual = 0 if picture.outcome else _PROMPT_ROWS + min(max(height - 40, 0) // 6, 3)
    prompt = (chrome.prompt + chrome.notes)[: max(free - 2, 1)]
    prompt += [[]] * (usual - len(prompt))
    painter = SeatPainter(picture, faces, chrome.prompted)
    if width >= _NARROWEST_WITH_A_COLUMN and not picture.outcome:
        body = _with_a_column(painter, chrome.frame, width, free - len(prompt))
    else:
        body = _with_a_strip(painter, chrome.frame, width, free - len(prompt), free - usual)
    return [
        _header(picture, chrome.warning, width),
        *goal,
        *body,
        _divider(picture, width, with_goal=not goal),
        *prompt,
        draw_keys(chrome.keys, width),
    ]


def _with_a_column(painter: SeatPainter, frame: Frame | None, width: int, height: int) -> list[Row]:
    aside = min(width * 2 // 9, _WIDEST_COLUMN)
    felt = draw_felt(painter, width - aside - 1, height, frame)[:height]
    felt += [[Span(" " * (width - aside - 1))]] * (height - len(felt))
    felt = _under_a_headline(felt, frame, painter.faces, width - aside - 1)
    column = draw_column(painter, aside - 1, height)
    return [[*left, Span(" "), *right] for left, right in zip(felt, column, strict=True)]


def _with_a_strip(
    painter: SeatPainter, frame: Frame | None, width: int, height: int, usual_height: int
) -> list[Row]:
    """A long prompt takes its rows from the log first, and only then from the table."""
    picture = painter.picture
    standings = draw_standings(picture.results, width) if picture.outcome else []
    # On the smallest screen a full table has a row of the log's, and one more for a board.
    crowding = (len(picture.seats) > 4) * (
        1 + bool(picture.board or picture.board_to_come or picture.bidding)
    )
    log_rows = max(_SHORTEST_LOG - crowding, usual_height // 5)
    log_rows = max(log_rows, min(len(standings) + 2, usual_height // 2))
    felt = draw_felt(painter, width, min(usual_height - log_rows, height), frame)[:height]
    room = height - len(felt)
    if len(standings) > room > 0:
        standings[room - 1 :] = [[Span("     … Enter shows them all", "dim", "key:Enter")]]
    below = standings[:room] or draw_notes(picture, width, room // 2)
    log = draw_log(picture.log, painter.faces, width, room - len(below))
    return _under_a_headline([*felt, *log, *below], frame, painter.faces, width)


def _under_a_headline(rows: list[Row], frame: Frame | None, faces: Faces, width: int) -> list[Row]:
    if frame is None or frame.beat.headline is None:
        return rows
    return draw_headline(frame.beat.headline, rows, faces, width)


def _header(picture: Picture, warning: str, width: int) -> Row:
    if warning:
        return alarm(warning, width)
    holder = [Span(f" {shorten(picture.status, width * 2 // 5)} ", "dim")]
    status = [Span(" not saved ", "alarm")] if picture.unsaved else holder
    name, progress = [Span(picture.name, "accent bold")], [Span(picture.progress)]
    for parts in ([name, [Span(picture.game)], progress], [name, progress], [progress]):
        title = [Span(" "), *joined(parts, Span(" · ", "dim"))]
        if width_of(title + status) <= width:
            break
    return under("bar", spread(title, status, width))


def _divider(picture: Picture, width: int, *, with_goal: bool) -> Row:
    line = Span("━", "edge")
    stage = [line, line, Span(f" {picture.stage} ", "accent bold")]
    notice = [Span(f" {picture.notice} ", "story"), line] if picture.notice else []
    if picture.goal and with_goal:
        room = width - width_of(stage + notice) - 1
        bar = draw_bar(picture.goal, room)
        notice = [*bar, *notice] if width_of(bar) <= room else notice
    return spread(stage, notice, width, line)
