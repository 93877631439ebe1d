"""Dice cups, the pips beneath them, and the bid that stands."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from themes import Faces
from tui.present.parts import Bidding
from tui.terminal.draw.ink import Row, Span, clip, joined
from tui.terminal.draw.pieces.dice import SPOTS, draw_tile
from tui.terminal.draw.pixels import block_letters, enlarged, overlaid, paint
from tui.terminal.draw.sheet import Box, abreast, breadth, stacked

Light = Literal["plain", "lit", "faded"]
_BODIES: dict[Light, str] = {"plain": "ivory", "lit": "gold", "faded": "ash"}
_LEATHER = {"o": "oak", "-": "gold", "|": "skin"}
_TALLEST_CUP = 16


class _Die(NamedTuple):
    face: int
    """0 if it is hidden."""
    light: Light = "plain"


@lru_cache(maxsize=128)
def draw_dice(
    dice: tuple[int, ...], counts: tuple[int, ...], faces: Faces, width: int, height: int
) -> list[Row]:
    """As large as fits, by their cup if any is hidden. Given faces that count, the others fade."""
    room = Box(0, 0, width, height)
    lights: Sequence[Light] = ("faded", "lit") if counts else ("plain", "plain")
    laid = [_Die(face, lights[face in counts] if face else "plain") for face in dice]
    ways = _covered(laid, faces, height) if 0 in dice else _laid_out(laid, faces, height)
    return next(filter(room.holds, ways), [clip(_tight(laid, faces), width)])


def draw_cup(faces: Faces, height: int) -> list[Row]:
    """Upside down. Nothing in fewer than three rows."""
    if (height := min(height, _TALLEST_CUP)) < 3:
        return []
    if not faces.painted:
        height = min(height, 7)
        sides = [f"/{('=' if y == 1 else ' ') * (2 * y + 1)}\\" for y in range(1, height - 1)]
        rows = ["___", *sides, f"/{'_' * (2 * height - 1)}\\"]
        return stacked([[[Span(row, "bold")]] for row in rows])
    tall = 2 * height
    wide, slope, band = tall + 2 - tall // 8, max(tall // 5, 2), max(tall // 10, 1)
    drawing = []
    for y in range(tall):
        inset = 0 if y >= tall - band else 1 + slope * (tall - 1 - y) // tall
        hooped = y >= tall - band or (tall > 6 and 0 <= y - tall // 5 < band)
        body = ("-" if hooped else "o") * (wide - 2 * inset)
        if not hooped:  # The light falls from the left.
            body = body[:band] + "|" * band + body[2 * band :]
        drawing.append(body.center(wide, "."))
    return paint(drawing, _LEATHER, faces)


def draw_bidding(bidding: Bidding, faces: Faces, width: int, height: int) -> list[Row]:
    room = Box(0, 0, width, height)
    ways = _plaques(bidding, faces, room) if bidding.number else [_no_bid(bidding)]
    return next(filter(room.holds, ways), [clip(bidding_in_a_line(bidding, faces), width)])


def bidding_in_a_line(bidding: Bidding, faces: Faces) -> Row:
    if not bidding.number:
        return [Span(bidding.title)]
    bid = [Span(f"{bidding.number} × ", "bold"), _small(_Die(bidding.face), faces)]
    if bidding.found is None:
        return [Span(f"{bidding.title} "), *bid]
    return [*bid, Span(f"  count {bidding.found}", "bold")]


def _no_bid(bidding: Bidding) -> list[Row]:
    return stacked([[[Span(bidding.title, "bold")]], [[Span(bidding.note)]]])


def _plaques(bidding: Bidding, faces: Faces, room: Box) -> Iterator[list[Row]]:
    """The count so far takes the caption's place, so that the bid holds still."""
    die, number, found = _Die(bidding.face), f"{bidding.number}", bidding.found
    caption: Row = [Span(bidding.title, "bold")]
    if found is not None:
        marks = "●" * found + "·" * (bidding.number - found)
        tally = [Span(" ".join(marks) + " ", "accent bold")] * (2 * len(marks) + 9 <= room.width)
        caption = [*tally, Span(f"count {found}", "bold")]
    for scale in (4, 3, 2, 1) if faces.painted else ():
        figure = block_letters(number, "on_felt", faces, room.width, -(-5 * scale // 2))
        times = paint(enlarged(("#.#", ".#.", "#.#"), scale), {"#": "on_felt"}, faces)
        bid = abreast([figure, times, _pixels(die, faces, scale)], gap=2 * scale)
        if found is not None and scale > 1:
            count = block_letters(str(found), "accent", faces, room.width, -(-5 * scale // 2))
            yield stacked([abreast([bid, count], gap=4 * scale), [caption]], gap=1)
        yield stacked([bid, [caption]], gap=1)
        yield stacked([bid, [caption]])
    figure = block_letters(number, "on_felt", faces, room.width, 3) or [[Span(number, "bold")]]
    for pips in (_framed(die, faces), _pips(die, faces)):
        bid = abreast([figure, [[Span("×", "bold")]], pips])
        yield stacked([bid, [caption]])
        words = bidding.title.rsplit(" ", 1) if found is None else ("count", f"{found}")
        side = [clip([Span(word, "bold")], room.width - breadth(bid) - 1) for word in words]
        yield abreast([side, bid] if found is None else [bid, side])


def _covered(dice: list[_Die], faces: Faces, height: int) -> Iterator[list[Row]]:
    small = [[_small(die, faces)] for die in dice]
    line, half = joined(small, Span(" ")), (len(dice) + 1) // 2
    two_rows = [joined(small[:half], Span(" ")), [], joined(small[half:], Span(" "))]
    if height > 12:
        large = [_pixels(die, faces, 1) for die in dice]
        yield abreast([draw_cup(faces, height), _in_two_rows(large)], gap=3)
    for tall in range(min(height - (height > 3), _TALLEST_CUP), 2, -1):
        if tall > 3:  # With less room than that, the seats would run into one another.
            yield abreast([draw_cup(faces, tall), two_rows if dice[2:] else [line]])
        yield abreast([draw_cup(faces, tall), [_tight(dice, faces)]])
    yield [line]


def _laid_out(dice: list[_Die], faces: Faces, height: int) -> Iterator[list[Row]]:
    for scale in range(min(height // 3, 2), 0, -1) if faces.painted else ():
        large = [_pixels(die, faces, scale) for die in dice]
        yield abreast(large, gap=scale)
        yield _in_two_rows(large)
    yield abreast([_framed(die, faces) for die in dice])
    yield abreast([_tile(die, faces, f" {die.face} ") for die in dice], gap=0)
    yield abreast([_tile(die, faces, f"{die.face}") for die in dice], gap=0)
    yield [joined([[_small(die, faces)] for die in dice], Span(" "))]


def _in_two_rows(dice: list[list[Row]]) -> list[Row]:
    half = (len(dice) + 1) // 2
    return stacked([abreast(dice[:half]), abreast(dice[half:])])


def _spots(die: _Die, pip: str, gap: str) -> list[str]:
    rows = SPOTS.get(die.face, "... ... ...").split()
    return [gap.join(row).replace("#", pip).replace(".", gap or " ") for row in rows]


def _pixels(die: _Die, faces: Faces, scale: int) -> list[Row]:
    top, middle, bottom = _spots(die, "#", ".")
    body = enlarged(overlaid(("o" * 7,) * 7, (top, ".", middle, ".", bottom), 1, 1), scale)
    if scale > 1:
        corners = f".{body[0][2:]}."
        body = (corners, *body[1:-1], corners)
    colours = {"o": _BODIES[die.light] if die.face else "ash", "#": "soot"}
    return paint(body, colours, faces)


def _framed(die: _Die, faces: Faces) -> list[Row]:
    if faces.painted:
        return _pixels(die, faces, 1)
    return _outlined(die, _spots(die, "●", " "))


def _pips(die: _Die, faces: Faces) -> list[Row]:
    if not faces.painted:
        return _outlined(die, [f" {die.face} "])
    return [[Span(row, _paint(die))] for row in _spots(die, "●", " ")]


def _tile(die: _Die, faces: Faces, text: str) -> list[Row]:
    return draw_tile(text, _BODIES[die.light], "soot") if faces.painted else _outlined(die, [text])


def _outlined(die: _Die, rows: list[str]) -> list[Row]:
    """One that counts has a heavy frame, which needs no colour."""
    a, b, c, d, across, down = "┏┓┗┛━┃" if die.light == "lit" else "╭╮╰╯─│"
    line = across * len(rows[0])
    texts = [a + line + b, *(down + row + down for row in rows), c + line + d]
    return [[Span(text, "dim" if die.light == "faded" else "bold")] for text in texts]


def _small(die: _Die, faces: Faces) -> Span:
    left, right = "**" if die.light == "lit" else "[]"
    if faces.painted:
        return Span(f" {die.face or '?'} ", _paint(die) if die.face else "back")
    return Span(f"{left}{die.face or '?'}{right}", "dim" if die.light == "faded" else "bold")


def _paint(die: _Die) -> str:
    return f"bold fg:soot bg:{_BODIES[die.light]}"


def _tight(dice: list[_Die], faces: Faces) -> Row:
    hidden = sum(not die.face for die in dice)
    known = [_small(die, faces) for die in dice if die.face]
    if faces.painted:
        known = joined([[span._replace(text=span.text.strip())] for span in known], Span(" "))
    return [*known, *[_small(_Die(0), faces), Span(f"×{hidden}", "bold")] * bool(hidden)]
