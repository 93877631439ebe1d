"""Drawings and block letters, made of half blocks: two square pixels to a cell."""

import unicodedata
from collections.abc import Mapping, Sequence
from itertools import groupby, zip_longest

from themes import Faces
from themes.art import Drawing, load_art
from tui.terminal.draw.ink import Row, Span
from tui.terminal.draw.sheet import stacked


def paint(drawing: Sequence[str], colours: Mapping[str, str], faces: Faces) -> list[Row]:
    """A character that has no colour is clear."""
    rows = []
    for upper, lower in zip_longest(drawing[::2], drawing[1::2], fillvalue=""):
        row = []
        for (top, bottom), run in groupby(zip_longest(upper, lower, fillvalue=".")):
            text, style = _cell(colours.get(top), colours.get(bottom), faces)
            row.append(Span(text * len(list(run)), style))
        rows.append(row)
    return rows


def _cell(top: str | None, bottom: str | None, faces: Faces) -> tuple[str, str]:
    if top is None:
        return (" ", "") if bottom is None else ("▄", f"fg:{bottom}")
    if bottom is None:
        return "▀", f"fg:{top}"
    if not faces.painted:
        return "█", f"fg:{top}"
    # A painted background leaves no gap between rows, whatever the terminal's line spacing.
    return (" ", f"bg:{top}") if top == bottom else ("▀", f"fg:{top} bg:{bottom}")


def enlarged(drawing: Sequence[str], scale: int) -> Drawing:
    wide = ["".join(pixel * scale for pixel in row) for row in drawing]
    return tuple(row for row in wide for _ in range(scale))


def overlaid(drawing: Sequence[str], part: Sequence[str], x: int, y: int) -> Drawing:
    rows = list(drawing)
    for line, row in enumerate(part, y):
        beneath = rows[line][x : x + len(row)]
        mixed = "".join(old if new == "." else new for old, new in zip(beneath, row, strict=True))
        rows[line] = rows[line][:x] + mixed + rows[line][x + len(row) :]
    return tuple(rows)


def lettered(text: str) -> Drawing:
    """Five pixels high, or nothing if there is no block letter for some of it."""
    letters = load_art().letters
    bare = [c for c in unicodedata.normalize("NFKD", text.upper()) if not unicodedata.combining(c)]
    if not all(character in letters for character in bare):
        return ()
    return tuple(map(".".join, zip(*(letters[c].split() for c in bare), strict=True)))


def block_letters(text: str, colour: str, faces: Faces, width: int, height: int) -> list[Row]:
    """As large as fits, or nothing."""
    if text and (drawing := lettered(text)):
        scale = min(width // len(drawing[0]), height * 2 // len(drawing))
        scale -= scale % 2 * (not faces.blocks)  # ASCII has only whole cells.
        return paint(enlarged(drawing, scale), {"#": colour}, faces) if scale > 0 else []
    return []


def block_name(name: str, colour: str, faces: Faces, width: int, height: int) -> list[Row]:
    """On one line if it fits, or else on two, or else not at all."""
    first, _, last = name.rpartition(" ")
    if whole := block_letters(name, colour, faces, width, min(height, 5)):
        return whole
    halves = [block_letters(half, colour, faces, width, height // 2) for half in (first, last)]
    return stacked(halves) if all(halves) else []
