"""A widget that shows drawn rows, and sends the terminal only the cells that changed."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat, zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tui.terminal.draw.ink import Row, Span, width_of
from tui.terminal.draw.sheet import cells_of
from tui.terminal.look import Look

_SHORTEST_GAP = 8
"""Fewer unchanged cells than this cost less to send again than to step over."""


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    @dataclass
    class Clicked(Message):
        """A span with a `click` was clicked."""

        click: str
        row: Row | None = None
        """The row as it was drawn then."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.painted = asyncio.Event()
        self._look: Look | None = None

    def show(self, rows: list[Row], look: Look) -> None:
        old, self.rows = self.rows, rows
        if look is not self._look or len(old) != len(rows):
            self._look = look
            self.refresh()
            return
        changed = [
            Region(x, y, length, 1)
            for y, (before, after) in enumerate(zip(old, rows, strict=True))
            if before != after
            for x, length in changes(before, after)
        ]
        if changed:
            self.refresh(*changed)

    def find(self, click: str) -> tuple[Region, Span] | None:
        """The first span whose `click` begins so, and where it is."""
        for y, row in enumerate(self.rows):
            for place, span in enumerate(row):
                if span.click.startswith(click):
                    return Region(width_of(row[:place]), y, cell_len(span.text), 1), span
        return None

    def render_line(self, y: int) -> Strip:
        if self._look is None:
            return Strip.blank(self.size.width, self.rich_style)
        self.painted.set()
        style = self._look.style
        row = self.rows[y] if y < len(self.rows) else []
        segments = [Segment(text, style(roles)) for text, roles, _ in row if text]
        return Strip(segments, width_of(row)).adjust_cell_length(self.size.width, style(""))

    def on_click(self, event: events.Click) -> None:
        x = event.x
        for span in self.rows[event.y] if 0 <= event.y < len(self.rows) else []:
            x -= cell_len(span.text)
            if x < 0:
                if span.click:
                    self.post_message(self.Clicked(span.click, self.rows[event.y]))
                return


def changes(before: Row, after: Row) -> Iterator[tuple[int, int]]:
    """Each stretch of a row that must be sent again: where it starts, and how long it is."""
    old, new = _cells(before), _cells(after)
    pairs = zip_longest(old, new, fillvalue=(" ", ""))
    changed = [x for x, (was, now) in enumerate(pairs) if was != now]
    start = None
    for x, following in zip_longest(changed, changed[1:]):
        start = x if start is None else start
        if following is None or following - x > _SHORTEST_GAP:
            # One cell more if that is the second half of a wide character.
            end = x + 1 + (x + 1 < len(new) and not new[x + 1][0])
            yield start, end - start
            start = None


def _cells(row: Row) -> list[tuple[str, str]]:
    """The text and the style of each."""
    cells: list[tuple[str, str]] = []
    for text, style, _ in row:
        cells += zip(cells_of(text), repeat(style))
    return cells
