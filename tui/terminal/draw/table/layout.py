"""Where everything goes on a table of a given size. Nothing here depends on the state of play."""

from typing import Literal, NamedTuple

from tui.terminal.draw.pieces.card_faces import HEIGHTS, WIDTHS, Size
from tui.terminal.draw.sheet import Box

Side = Literal["top", "right", "bottom", "left"]
Shape = Literal["ring", "rows", "beside"]
"""Seats all round; along the two long sides; or there, with each hand beside its plate."""

MOST_SEATS = 8
_NARROWEST_PLATE = 19
_NARROWEST_POT = 12
_PLATES: dict[Size, tuple[int, int]] = {
    "inline": (24, 3),
    "medium": (26, 3),
    "large": (36, 3),
    "grand": (38, 4),
    "giant": (64, 8),
}
"""The width that a name plate grows to, and its height."""
_DEEPEST_APRON = 5


class Spot(NamedTuple):
    side: Side
    plate: Box
    hand: Box
    apron: Box
    """The cloth in front of the cards, for bets, dice and the button. It may have no height."""


class Layout(NamedTuple):
    size: Size
    board_size: Size
    cloth: Box
    corner: int
    """The radius of the cloth's corners."""
    spots: tuple[Spot, ...]
    board: Box
    pot: Box
    banner: Box


class Plan(NamedTuple):
    shape: Shape
    size: Size
    board: Size
    apron: int
    """The fewest rows of apron that it is worth having with."""


_RICHEST_FIRST = (
    Plan("ring", "giant", "giant", 4),
    Plan("rows", "giant", "giant", 4),
    Plan("ring", "grand", "grand", 4),
    Plan("rows", "grand", "grand", 1),
    Plan("ring", "large", "large", 3),
    Plan("rows", "large", "grand", 1),
    Plan("rows", "large", "large", 1),
    Plan("beside", "large", "large", 1),
    Plan("rows", "medium", "medium", 1),
    Plan("beside", "large", "medium", 0),
    Plan("beside", "medium", "medium", 0),
    Plan("rows", "medium", "medium", 0),
    Plan("rows", "medium", "inline", 0),
    Plan("rows", "inline", "inline", 0),
)


def lay_out(width: int, height: int, seats: int, board: int, *, painted: bool) -> Layout | None:
    """The richest layout that fits, if any does. `board` is how many shared cards there can be."""
    plans = (plan for plan in _RICHEST_FIRST if painted or plan.size != "giant")
    layouts = (_attempt(plan, Box(0, 0, width, height), seats, board) for plan in plans)
    return next(filter(None, layouts), None) if 0 < seats <= MOST_SEATS else None


def _attempt(plan: Plan, room: Box, seats: int, board: int) -> Layout | None:
    ring = plan.shape == "ring"
    plate_height, card_height = _PLATES[plan.size][1], HEIGHTS[plan.size]
    depth = max(plate_height, card_height) if plan.shape == "beside" else plate_height + card_height
    board_height = HEIGHTS[plan.board] if board and plan.board != "inline" else 0
    least_middle = max(board_height or 2 - bool(plan.apron), depth * ring)
    spare = room.height - 2 * depth - least_middle
    if spare < 2 * plan.apron or (ring and seats < (4 if board > 1 else 5)):
        return None
    apron = min(spare // 2, _DEEPEST_APRON) if plan.apron else 0
    air = (spare - 2 * apron) // 7  # Between a plate and its cards, on a very tall screen.
    reach = depth + air * (plan.shape != "beside") + apron
    middle = Box(0, reach, room.width, room.height - 2 * reach)

    inset = room.width // 16 if ring else 0 if room.width < 100 else room.width // 30
    along = seats - 2 * ring
    top = _shares(Box(inset, 0, room.width - 2 * inset, reach), (along + 1) // 2)
    bottom = _shares(Box(inset, middle.bottom, room.width - 2 * inset, reach), along // 2)
    hand_width = _hand_width(plan.size, 2 if board > 1 else 7)
    least = _NARROWEST_PLATE + hand_width if plan.shape == "beside" else hand_width
    if top[0].width < max(least, _NARROWEST_PLATE):
        return None
    # Play goes clockwise, so the near side reads from right to left.
    spots = [_along(plan, box, "top", apron) for box in top]
    near = [_along(plan, box, "bottom", apron) for box in reversed(bottom)]
    board_width = board * (WIDTHS[plan.board] + 1) - 1 if board_height else 0
    if ring:
        end = max(hand_width + 2, 30) if board > 1 else max(hand_width, room.width // 4 - 2)
        centre = middle.centred(max(board_width + 2, room.width // 6), middle.height)
        if centre.x - end < (12 if board > 1 else 24):
            return None
        spots = [_at_end(plan, middle, centre, "left", end), *spots]
        spots.append(_at_end(plan, middle, centre, "right", end))
    else:
        end, centre = 0, middle.centred(room.width - 6, middle.height)
    rim = plate_height // 2 * (plan.shape != "beside")
    cloth = Box(2 * ring, rim, room.width - 4 * ring, room.height - 2 * rim)
    oval = ring or (plan.shape == "rows" and seats < 5)  # No seat is near a corner.
    corner = min(cloth.height * (4 if oval else 2) // 5, cloth.width // 4)
    shared, pot, banner = _centre(centre, board_width, board_height, apron, end)
    if shared.width > centre.width or pot.width < _NARROWEST_POT:
        return None
    return Layout(plan.size, plan.board, cloth, corner, (*spots, *near), shared, pot, banner)


def _hand_width(size: Size, cards: int) -> int:
    """Two cards lie apart. More may overlap as far as their indexes."""
    step = WIDTHS[size] + 1 if cards == 2 else 7 if size == "giant" else 2
    return WIDTHS[size] + step * (cards - 1)


def _shares(box: Box, count: int) -> list[Box]:
    width = box.width // max(count, 1)
    first = box.x + (box.width - width * count) // 2
    return [Box(first + width * place, box.y, width, box.height) for place in range(count)]


def _along(plan: Plan, share: Box, side: Side, apron: int) -> Spot:
    (widest, plate_height), card_height = _PLATES[plan.size], HEIGHTS[plan.size]
    margin = 1 if plan.shape == "beside" else share.width // 24 + share.width // 40
    x, _, width, height = share.centred(share.width - 2 * margin, share.height)

    def box(x: int, from_rail: int, width: int, rows: int) -> Box:
        y = share.y + from_rail if side == "top" else share.bottom - from_rail - rows
        return Box(x, y, width, rows)

    front = box(x, height - apron, width, apron)
    if plan.shape == "beside":
        plate = max(min(widest, width * 2 // 5), _NARROWEST_PLATE)
        hand = min(width - plate, 6 * WIDTHS[plan.size])
        x += (width - plate - hand) // 2
        level = (card_height - plate_height) // 2
        cards = box(x + plate + 1, 0, hand, card_height)
        return Spot(side, box(x, level, plate, plate_height), cards, front)
    plate = min(widest, width)
    cards = box(x, height - apron - card_height, width - (width == share.width), card_height)
    return Spot(side, box(x + (width - plate) // 2, 0, plate, plate_height), cards, front)


def _at_end(plan: Plan, middle: Box, centre: Box, side: Side, width: int) -> Spot:
    (widest, plate_height), card_height = _PLATES[plan.size], HEIGHTS[plan.size]
    _, y, _, height = middle.centred(width, card_height + plate_height)
    x = 1 if side == "left" else middle.right - width - 1
    plate = Box(x, y + card_height, width, plate_height).centred(min(widest, width), plate_height)
    gap = centre.x - width - 2
    front = Box(x + width + 1 if side == "left" else x - gap - 1, y, gap, height)
    return Spot(side, plate, Box(x, y, width, card_height), front)


def _centre(centre: Box, width: int, height: int, apron: int, end: int) -> tuple[Box, Box, Box]:
    """The board, the pot and the banner. The pot goes under the board if it can, or beside it."""
    x, y, across, down = centre
    news = 3 if apron > 2 else 1
    wide = Box(end + 1, 0, 2 * (x - end - 1) + across, news)
    if not height:  # In a shallow middle, the banner lies on the near aprons.
        pot = Box(x, y, across, down - (news if down > 8 or not apron else 0))
        return Box(x, y, across, 0), pot, wide._replace(y=pot.bottom)
    if down > height and apron:
        gap = int(down - height > 3)
        pot_height = min(down - height - gap, max(height // 2, 1))
        top = y + (down - height - gap - pot_height) // 2
        board = Box(x + (across - width) // 2, top, width, height)
        return board, Box(x, board.bottom + gap, across, pot_height), wide._replace(y=top - news)
    board = centre.centred(width, height)
    flank = board.x - x - 1
    return board, Box(x, y, flank, down), Box(board.right + 1, y, flank, down)
