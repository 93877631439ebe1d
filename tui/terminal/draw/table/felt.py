"""The table itself: seats around the felt, or a line for each where there is no room for that."""

from tui.present.beats import Frame
from tui.terminal.draw.ink import Row, Span, fit, under
from tui.terminal.draw.pieces.card_faces import HEIGHTS, Size
from tui.terminal.draw.pieces.cloth import bare_table
from tui.terminal.draw.pieces.dice import draw_throw
from tui.terminal.draw.sheet import Box
from tui.terminal.draw.table.layout import MOST_SEATS, Layout, lay_out
from tui.terminal.draw.table.middle import banner_box, draw_banner, draw_middle, stakes_in_words
from tui.terminal.draw.table.moving import draw_moving
from tui.terminal.draw.table.seats import SeatPainter
from tui.terminal.draw.table.spots import draw_spot

_NARROWEST_TABLE = 60
_MIDDLE_ROWS = 2
_BID_IN_CARDS = 4
"""A standing bid takes the place of a board of so many."""


def draw_felt(painter: SeatPainter, width: int, height: int, frame: Frame | None) -> list[Row]:
    """A table fills the height. A list of seats takes what it needs, which may be more."""
    picture, faces = painter.picture, painter.faces
    board = _BID_IN_CARDS if picture.bidding else len(picture.board) + picture.board_to_come
    layout = lay_out(width, height, len(picture.seats), board, painted=faces.painted)
    if layout and width >= _NARROWEST_TABLE:
        return _table(painter, layout, width, height, frame)
    return _listed(painter, width, height, frame)


def _table(
    painter: SeatPainter, layout: Layout, width: int, height: int, frame: Frame | None
) -> list[Row]:
    sheet = bare_table(width, height, layout.cloth, layout.corner, painter.faces)
    throwing = frame.beat.seats if frame and frame.beat.kind == "roll" else ()
    for seat, spot in zip(painter.picture.seats, layout.spots, strict=True):
        tick = frame.tick if frame and seat.index in throwing else None
        covered = bool(painter.picture.banner) and banner_box(painter, layout).meets(spot.apron)
        draw_spot(sheet, painter, seat, spot, layout.size, tick, covered=covered)
    draw_middle(sheet, painter, layout)
    if frame:
        draw_moving(sheet, painter, layout, frame)
    return sheet.rows()


def _listed(painter: SeatPainter, width: int, height: int, frame: Frame | None) -> list[Row]:
    picture = painter.picture
    middle = stakes_in_words(painter, width, with_board=True)
    middle += draw_banner(picture.banner, painter.faces, width, 2) if picture.banner else []
    middle += [[]] * (_MIDDLE_ROWS - len(middle))
    seats = list(picture.seats)
    room = max(height - len(middle), MOST_SEATS)
    if len(seats) > room:
        seats.sort(key=lambda seat: (not seat.own, not seat.waited_on))
        middle.insert(0, [Span(f"and {len(seats) - room + 1} more")])
        del seats[room - 1 :]
    for seat in seats:
        spare = Box(0, 0, width - 2, height - len(seats) - len(middle))
        sizes: list[Size] = [size for size in ("large", "medium") if HEIGHTS[size] <= spare.height]
        if seat.own and seat.throw and frame and frame.beat.kind == "roll":
            middle += draw_throw(seat.throw, painter.faces, spare.width, spare.height, frame.tick)
        elif seat.own and (seat.cards or seat.dice) and sizes:
            middle += painter.hand(seat, sizes[0], spare.width)
    cloth = [under("felt", fit(row, width, "centre")) for row in middle]
    return [painter.line(seat, width, frame.tick if frame else 0) for seat in seats] + cloth
