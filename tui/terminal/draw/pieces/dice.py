"""A throw of the dice: each face, an ace rolling on, the wild die, and then the total."""

from collections.abc import Iterator
from typing import NamedTuple

from themes import Faces
from tui.present.throws import Throw
from tui.terminal.draw.ink import Row, Span, joined
from tui.terminal.draw.pixels import block_letters, lettered, overlaid, paint
from tui.terminal.draw.sheet import Block, Box, abreast, stacked

SPOTS = {
    1: "... .#. ...",
    2: "..# ... #..",
    3: "..# .#. #..",
    4: "#.# ... #.#",
    5: "#.# .#. #.#",
    6: "#.# #.# #.#",
}
_TUMBLE = 7
"""A rolling die steps through its faces by this prime, which owes nothing to the result."""


class Face(NamedTuple):
    number: int
    sides: int
    ace: bool
    wild: bool
    faint: bool
    """It is still rolling, or was dropped."""

    @property
    def colours(self) -> tuple[str, str]:
        """Of the die, and of its marks."""
        if self.ace:
            return "gold", "ruby" if self.wild else "soot"
        body, marks = ("ruby", "ivory") if self.wild else ("ivory", "soot")
        return body, "ash" if self.faint else marks

    @property
    def text(self) -> str:
        return f"{self.number}{'!' * self.ace}"


def draw_throw(throw: Throw, faces: Faces, width: int, height: int, tick: int = 0) -> Block:
    """As large as fits, or nothing. `tick` turns the dice that are still rolling."""
    return next(filter(Box(0, 0, width, height).holds, _ways(throw, faces, height, tick)), [])


def _ways(throw: Throw, faces: Faces, height: int, tick: int) -> Iterator[Block]:
    dice = list(_faces(throw, tick))
    total = "" if throw.total is None else str(throw.total)
    # Room is kept for the total, so that the dice hold still when it comes.
    sum_up = [Span(f" = {total} ", f"panel total {throw.tone}") if total else Span(" " * 5)]
    skill = [Span(throw.skill[:16], "bold")]
    if faces.painted and height >= 4:
        large = [_large(face, faces) for face in dice]
        figure = block_letters(f"={total}", "on_felt", faces, 20, 3) if total else [[]] * 3
        caption = stacked([[skill], figure, [[Span(" " * 11)]]])[:4]
        yield abreast([*large, caption])
        yield stacked([abreast(large), caption])
        yield abreast([*large, [sum_up]])
    if height >= 3:
        medium = [_medium(face, faces) for face in dice]
        yield abreast([*medium, [skill, sum_up, []]])
        yield abreast([*medium, [sum_up]], gap=0)
        yield stacked([abreast(medium, gap=0), [sum_up]])
    small = joined(([_small(face, faces)] for face in dice), Span(" ", "panel"))
    yield [[Span(f" {skill[0].text} ", "panel"), *small, *sum_up]]
    yield [[*small, *sum_up]]
    yield [sum_up]


def _faces(throw: Throw, tick: int) -> Iterator[Face]:
    for place, die in enumerate(throw.dice):
        for count, number in enumerate(die.faces, 1):
            ace = count < len(die.faces) or die.rolling
            yield Face(number, die.sides, ace, die.wild, die.dropped)
        if die.rolling:
            number = (tick * _TUMBLE + place * 3) % max(die.sides, 1) + 1
            yield Face(number, die.sides, False, die.wild, True)


def _large(face: Face, faces: Faces) -> list[Row]:
    if face.sides == 6 and face.number in SPOTS:
        top, middle, bottom = (".".join(row) for row in SPOTS[face.number].split())
        marks: tuple[str, ...] = (top, ".", middle, ".", bottom)
    else:
        marks = lettered(str(face.number))
    width = max(len(marks[0]), 5 if face.sides < 10 else 7) + 2
    cut = 0 if face.sides == 6 else 1  # Any die but a cube has its corners off.
    end = "." * cut + "o" * (width - 2 * cut) + "." * cut
    body = overlaid((end, *["o" * width] * 5, end), marks, (width - len(marks[0])) // 2, 1)
    return paint(("." * width, *body), dict(zip("o#", face.colours, strict=True)), faces)


def draw_tile(text: str, body: str, marks: str) -> list[Row]:
    """A painted die that is three rows high."""
    top, bottom = (Span(f"{a}{b * len(text)}{c}", f"fg:{body}") for a, b, c in ("▗▄▖", "▝▀▘"))
    number = Span(text, f"bold fg:{marks} bg:{body}")
    return [[top], [Span("▐", top.style), number, Span("▌", top.style)], [bottom]]


def _medium(face: Face, faces: Faces) -> list[Row]:
    body, marks = face.colours
    text = face.text.center(3)
    if faces.painted:
        return draw_tile(text, body, marks)
    line = "─" * len(text)
    lid = "w".center(len(text), "─") if face.wild else line
    return [[Span(row, "bold")] for row in (f"╭{lid}╮", f"│{text}│", f"╰{line}╯")]


def _small(face: Face, faces: Faces) -> Span:
    body, marks = face.colours
    text = f" {face.text} " if faces.painted else f"[{'w' * face.wild}{face.text}]"
    return Span(text, f"bold fg:{marks} bg:{body}")
