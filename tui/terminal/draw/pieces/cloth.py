"""The bare table: felt within a rail, and the lamp that picks out a seat."""

from itertools import groupby
from math import sqrt

from themes import Faces
from tui.terminal.draw.ink import Span
from tui.terminal.draw.sheet import Box, Sheet

_COLOURS = {".": "background", "r": "rail", "t": "trim", "f": "felt"}
_GROUNDS = {".": "", "r": "rail", "t": "bg:trim", "f": "felt"}


def bare_table(width: int, height: int, cloth: Box, corner: int, faces: Faces) -> Sheet:
    sheet = Sheet(width, height)
    if not faces.painted:
        _outline(sheet, cloth)
        return sheet
    rail = max(cloth.height // 14, 1)
    bands = [("r", 0), ("t", rail), ("f", rail + 1)]
    pixels = [_pixel_row(cloth, corner, bands, y) for y in range(2 * cloth.height)]
    for y, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True), cloth.y):
        x = cloth.x
        for (top, bottom), run in groupby(zip(upper, lower, strict=True)):
            length = len(list(run))
            # The innermost colour is the ground, so that the lamp reaches right up to the rail.
            outer, inner = sorted((top, bottom), key=list(_GROUNDS).index)
            sheet.grounds[y][x : x + length] = [_GROUNDS[inner]] * length
            if outer != inner:
                half = "▀" if outer == top else "▄"
                sheet.put(x, y, [[Span(half * length, f"fg:{_COLOURS[outer]}")]])
            x += length
    return sheet


def shine_on(sheet: Sheet, box: Box) -> None:
    """A pool of light on the felt."""
    for y in range(max(box.y, 0), min(box.bottom, sheet.box.height)):
        inset = {0: 4, 1: 2, 2: 1}.get(min(y - box.y, box.bottom - 1 - y), 0)
        lit = slice(max(box.x + inset, 0), box.right - inset)
        row = sheet.grounds[y]
        row[lit] = ["glow" if ground == "felt" else ground for ground in row[lit]]


def _pixel_row(cloth: Box, corner: int, bands: list[tuple[str, int]], y: int) -> str:
    """Each band is a rounded oblong, some pixels inside the last."""
    row = "." * cloth.width
    from_edge = min(y, 2 * cloth.height - 1 - y)
    for colour, depth in bands:
        if from_edge >= depth:
            radius, rise = max(corner - depth, 0), max(corner - from_edge - 0.5, 0)
            inset = depth + round(radius - sqrt(max(radius**2 - rise**2, 0)))
            row = row[:inset] + colour * (cloth.width - 2 * inset) + row[cloth.width - inset :]
    return row


def _outline(sheet: Sheet, cloth: Box) -> None:
    line, gap = "─" * (cloth.width - 2), " " * (cloth.width - 2)
    side = [Span("│", "edge"), Span(gap), Span("│", "edge")]
    rows = [[Span(f"╭{line}╮", "edge")], *[side] * (cloth.height - 2), [Span(f"╰{line}╯", "edge")]]
    sheet.put(cloth.x, cloth.y, rows)
    for y in range(cloth.y + 1, cloth.bottom - 1):
        sheet.grounds[y][cloth.x + 1 : cloth.right - 1] = ["felt"] * (cloth.width - 2)
