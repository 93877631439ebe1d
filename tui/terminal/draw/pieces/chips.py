"""Piles of chips, seen from the side."""

from collections.abc import Iterator
from itertools import cycle
from math import ceil, sqrt

from themes import Faces
from tui.terminal.draw.ink import Row, Span, joined

_COLOURS = (("ruby", "rose"), ("sapphire", "sky"), ("ash", "ivory"), ("gold", "glint"))
_AN_EVEN_SHARE = 0.55
"""How much of its room a pile fills when it holds the table's average."""


def pile_of(amount: int, par: int, faces: Faces, columns: int, height: int) -> list[Row]:
    """It grows by the square root, so that a blind still shows and a fortune still fits."""
    room = columns * height * 2
    count = min(ceil(room * _AN_EVEN_SHARE * sqrt(min(amount, 4 * par) / par)), room)
    return draw_pile(count, faces, height)


def draw_pile(count: int, faces: Faces, height: int) -> list[Row]:
    """Two chips to a row, in as many columns as that takes."""
    columns = list(enumerate(_heights(count, 2 * height)))
    width = 2 + (height > 1) + (height > 2) + 2 * (height > 4)
    return [
        joined(([_chips(n - below, place, width, faces)] for place, n in columns), Span(" "))
        for below in range(2 * height - 2, -1, -2)
        if count
    ]


def _heights(count: int, tallest: int) -> Iterator[int]:
    """Piles of one height would look like a wall, so every other one is a chip or two lower."""
    for short in cycle((0, 1, 0, 2) if tallest > 4 else (0,)):
        if count <= 0:
            return
        yield min(tallest - short, count)
        count -= tallest - short


def _chips(count: int, column: int, width: int, faces: Faces) -> Span:
    if count <= 0:
        return Span(" " * width)
    if not faces.painted:
        return Span(("≡" if count > 1 else "_") * width, "bold")
    dark, light = _COLOURS[column % len(_COLOURS)]
    if count == 1:
        return Span("▄" * width, f"fg:{dark}")
    return Span("▄" * width, f"fg:{dark} bg:{light}")
