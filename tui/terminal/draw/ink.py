"""Rows of text with named styles, and the arithmetic of fitting them into cells."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rich.cells import cached_cell_len, cell_len, chop_cells, set_cell_size


class Span(NamedTuple):
    text: str
    style: str = ""
    """Roles from `tui.terminal.look`, separated by spaces. A later one wins."""
    click: str = ""
    """What a click on it does: "key:u" presses a key, and "option:2" picks an option."""


Row = list[Span]
FIELD = "field:"
"""Begins the `click` of a span that is being typed in, and is followed by the whole text."""

_WORD = re.compile(r"\S+\s*|\s+")


def width_of(row: Iterable[Span]) -> int:
    return sum([cached_cell_len(span.text) for span in row])


def text_of(rows: Iterable[Row]) -> str:
    return "\n".join("".join(span.text for span in row).rstrip() for row in rows)


def shorten(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"[:width]


def typed_in(text: str, width: int) -> Span:
    return Span(set_cell_size(text, width), "field", FIELD + text)


def clip(row: Row, width: int) -> Row:
    if width_of(row) <= width:
        return row
    kept: Row = []
    for span in row:
        if cell_len(span.text) >= width:
            return [*kept, span._replace(text=shorten(span.text + "  ", max(width, 0)))]
        kept.append(span)
        width -= cell_len(span.text)
    return kept


def fit(
    row: Row,
    width: int,
    align: Literal["left", "centre", "right"] = "left",
    fill: Span | None = None,
) -> Row:
    """Exactly `width` cells: cut short, or filled out with spaces or with `fill`."""
    row = clip(row, width)
    spare = width - width_of(row)
    before = {"left": 0, "centre": spare // 2, "right": spare}[align]
    text, style, _ = fill or Span(" ")
    return [Span(text * before, style), *row, Span(text * (spare - before), style)]


def spread(left: Row, right: Row, width: int, fill: Span | None = None) -> Row:
    """One row at each end. The left gives way."""
    right = clip(right, width)
    return fit(left, width - width_of(right), fill=fill) + right


def under(style: str, row: Row) -> Row:
    """The row with this style beneath its own."""
    return [Span(text, f"{style} {own}", click) for text, own, click in row]


def joined(parts: Iterable[Row], gap: Span) -> Row:
    return [span for part in parts if part for span in (gap, *part)][1:]


def wrap(row: Row, width: int, indent: int = 0) -> list[Row]:
    """Break at spaces. Later rows are indented."""
    if width_of(row) <= width:
        return [row]
    words: list[Row] = [[]]
    for span in row:
        for word in _WORD.findall(span.text):
            for part in chop_cells(word, max(width - indent, 2)):
                if words[-1] and (words[-1][-1].text[-1].isspace() or part != word):
                    words.append([])
                words[-1].append(span._replace(text=part))
    return flow(words, width, indent)


def paragraphs(rows: Iterable[Row], width: int) -> list[Row]:
    """Each row wrapped, with a margin."""
    return [line for row in rows for line in wrap([Span(" "), *row], width, indent=1)]


def flow(items: Sequence[Row], width: int, indent: int = 0) -> list[Row]:
    """As many whole items to a row as fit. A space at an item's end may hang over."""
    rows: list[Row] = [[]]
    used = 0
    for item in items:
        size = width_of(item)
        hanging = len(item[-1].text) - len(item[-1].text.rstrip()) if item else 0
        if rows[-1] and used + size - hanging > width:
            rows.append([Span(" " * indent)])
            used = indent
        rows[-1] += item
        used += size
    return [clip(_trimmed(row), width) for row in rows]


def _trimmed(row: Row) -> Row:
    return [*row[:-1], row[-1]._replace(text=row[-1].text.rstrip())] if row else row


def window(count: int, cursor: int, room: int) -> range:
    """The places of a long list that are in sight."""
    first = max(0, min(cursor - room // 2, count - room))
    return range(first, min(first + room, count))


def frame_line(*, active: bool) -> Span:
    """What fills the top and bottom of `framed`, round a title."""
    return Span("━", "accent") if active else Span("─", "edge")


def framed(top: Row, body: list[Row], bottom: Row, *, active: bool) -> list[Row]:
    """A panel round rows of one width: heavy and bright if it is `active`."""
    edge = frame_line(active=active).style
    top_left, top_right, low_left, low_right, side = (
        Span(piece, edge) for piece in ("┏┓┗┛┃" if active else "╭╮╰╯│")
    )
    rows = [
        [top_left, *top, top_right],
        *([side, *row, side] for row in body),
        [low_left, *bottom, low_right],
    ]
    return [under("panel", row) for row in rows]


def rule(title: str, width: int, style: str = "dim") -> Row:
    return fit([Span("── ", "dim"), Span(title, style), Span(" ")], width, fill=Span("─", "dim"))


def alarm(text: str, width: int) -> Row:
    return under("alarm", fit([Span(text)], width, "centre"))


def key_hint(key: str, label: str, press: str = "") -> Row:
    click = f"key:{press or key}"
    return [Span(key, "key", click), Span(f" {label}", "", click), Span("   ")]


def draw_keys(keys: list[tuple[str, str]], width: int) -> Row:
    """The keys that fit. The last is always kept: it is the way out."""
    hints = [key_hint(key, label)[:-1] for key, label in keys]  # Less the gap after each.
    while len(hints) > 1 and width_of(joined(hints, Span("  "))) + 1 > width:
        del hints[-2]
    return under("bar", fit([Span(" "), *joined(hints, Span("  "))], width))
