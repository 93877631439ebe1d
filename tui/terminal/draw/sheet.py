"""A grid of cells on which things are laid one over another, and the boxes that place them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rich.cells import split_graphemes

from tui.terminal.draw.ink import Row, Span, width_of

Block: TypeAlias = Sequence[Row]
"""Rows that are placed as one. Spaces with no style let what is beneath show through."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def centred(self, width: int, height: int) -> "Box":
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Box(x, y, width, height)

    def around(self, other: "Box") -> "Box":
        """The box that holds both, with a cell to spare on each side."""
        x, y = min(self.x, other.x) - 1, min(self.y, other.y) - 1
        right, bottom = max(self.right, other.right) + 1, max(self.bottom, other.bottom) + 1
        return Box(x, y, right - x, bottom - y)

    def meets(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def holds(self, block: Block) -> bool:
        return len(block) <= self.height and breadth(block) <= self.width


def breadth(block: Block) -> int:
    return max(map(width_of, block), default=0)


def abreast(blocks: Sequence[Block], gap: int = 1) -> list[Row]:
    """Blocks of any height side by side, with their middles level."""
    blocks = [block for block in blocks if block]
    if len(blocks) == 1:
        return list(blocks[0])
    rows: list[Row] = [[] for _ in range(max(map(len, blocks), default=0))]
    for place, block in enumerate(blocks):
        width, top = breadth(block), (len(rows) - len(block) + 1) // 2
        for y, row in enumerate(rows):
            part = block[y - top] if 0 <= y - top < len(block) else []
            row += [Span(" " * gap * bool(place)), *part, Span(" " * (width - width_of(part)))]
    return rows


def stacked(blocks: Sequence[Block], gap: int = 0) -> list[Row]:
    """Blocks one above another, each in the middle."""
    blocks = [block for block in blocks if block]
    width = max(map(breadth, blocks), default=0)
    rows: list[Row] = []
    for block in blocks:
        margin = Span(" " * ((width - breadth(block)) // 2))
        rows += [[]] * gap * bool(rows) + [[margin, *row] for row in block]
    return rows


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        self.box = Box(0, 0, width, height)
        self.grounds = [[""] * width for _ in range(height)]
        """The style that each cell has beneath that of whatever lies on it."""
        self._texts = [[" "] * width for _ in range(height)]
        self._styles = [[""] * width for _ in range(height)]

    def put(self, x: int, y: int, block: Block) -> None:
        """Whatever falls over the edge is lost."""
        for line, row in enumerate(block, y):
            if not 0 <= line < self.box.height:
                continue
            at = x
            for text, style, _ in row:
                cells = text if text.isascii() else cells_of(text)
                if style or text.strip():
                    self._write(at, line, cells, style)
                at += len(cells)

    def centre(self, box: Box, block: Block) -> None:
        place = box.centred(breadth(block), len(block))
        self.put(place.x, place.y, block)

    def rows(self) -> list[Row]:
        rows = []
        for texts, grounds, styles in zip(self._texts, self.grounds, self._styles, strict=True):
            row, at = [], 0
            for (ground, style), run in groupby(zip(grounds, styles, strict=True)):
                end = at + len(list(run))
                row.append(Span("".join(texts[at:end]), f"{ground} {style}"))
                at = end
            rows.append(row)
        return rows

    def _write(self, x: int, y: int, cells: Sequence[str], style: str) -> None:
        texts, width = self._texts[y], self.box.width
        start, end = max(x, 0), min(x + len(cells), width)
        if start >= end:
            return
        # Half of a wide character cannot be shown, so the other half goes too.
        if not texts[start]:
            texts[start - 1] = " "
        if end < width and not texts[end]:
            texts[end] = " "
        texts[start:end] = cells[start - x : end - x]
        texts[start] = texts[start] or " "
        if end - x < len(cells) and not cells[end - x]:
            texts[end - 1] = " "
        self._styles[y][start:end] = [style] * (end - start)


@lru_cache(maxsize=2048)
def cells_of(text: str) -> Sequence[str]:
    """What each cell holds. The second cell of a wide character holds nothing."""
    spans, _ = split_graphemes(text)
    return [cell for start, end, size in spans for cell in (text[start:end], "")[:size]]
