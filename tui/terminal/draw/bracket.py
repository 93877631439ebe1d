"""The bracket: each stage's tables side by side, and the podium."""

from itertools import zip_longest

from engine.rulebook.bracket import Bracket, BracketTable, Entry, ordinal
from tui.terminal.draw.ink import (
    Row,
    Span,
    fit,
    flow,
    frame_line,
    framed,
    rule,
    shorten,
    spread,
    width_of,
)

_NARROWEST, _WIDEST = 26, 44
_SHORTEST_NOTE = 6
_TONES = {"playing": "", "goes on": "good", "out": "dim", "won": "win"}
_MARKS = {"playing": " ", "goes on": "▶", "out": "×", "won": "★"}


def draw_bracket(bracket: Bracket, width: int, own: tuple[int, ...]) -> list[Row]:
    """The stage in play comes first, then those to come, then those that are over."""
    stages = bracket.stages[bracket.current :] + bracket.stages[: bracket.current][::-1]
    podium = _podium(bracket, width)
    won = any(placing.place == 1 and placing.seat is not None for placing in bracket.places)
    rows = podium * won
    for stage in stages:
        rows.append(rule(" · ".join(filter(None, [stage.title, stage.note])), width, "accent"))
        across = max(min(width // _NARROWEST, len(stage.tables)), 1)
        boxes = [_table(table, min(width // across, _WIDEST), own) for table in stage.tables]
        for first in range(0, len(boxes), across):
            blank = fit([], min(width // across, _WIDEST))
            for cells in zip_longest(*boxes[first : first + across], fillvalue=blank):
                rows.append([span for cell in cells for span in cell])
    return rows + podium * (not won)


def _table(table: BracketTable, width: int, own: tuple[int, ...]) -> list[Row]:
    active = any(entry.seat in own for entry in table.entries)
    inner, line = width - 2, frame_line(active=active)
    title = fit([Span(f" {table.title} ", "bold")], inner, fill=line)
    status = fit([Span(f" {table.status} ", "dim")], inner, "right", line)
    return framed(title, [_entry(entry, inner) for entry in table.entries], status, active=active)


def _entry(entry: Entry, width: int) -> Row:
    tone = _TONES[entry.fate]
    name = [Span(_MARKS[entry.fate], tone), Span(entry.name, f"{tone} {'name' * (not entry.npc)}")]
    if entry.fate == "out":
        room = max(width - width_of(name) - 1, _SHORTEST_NOTE)
        fate = Span(" " + shorten(entry.note.removeprefix("out "), room), "dim")
    else:
        fate = Span(f" ● {entry.chips} " * bool(entry.chips), "accent")
    return spread(name, [fate], width)


def _podium(bracket: Bracket, width: int) -> list[Row]:
    steps = [
        [
            Span(f" {ordinal(placing.place)} ", "win" if placing.prize else "dim"),
            Span(placing.name, "name"),
            Span(": " * bool(placing.name and placing.prize) + placing.prize, "money"),
            Span("  "),
        ]
        for placing in bracket.places
    ]
    return [rule("Places and prizes", width, "accent"), *flow(steps, width)] if steps else []
