"""A poker table as each viewer sees it, with the shape of its style."""

from engine.cards import UNKNOWN, Card
from engine.events import Viewer
from engine.poker.hand.draw import MOST_KEPT
from engine.poker.scene import poker_scene
from engine.poker.streets.state import StreetPlayer, Streets
from engine.view import Scene


def street_scene(table: Streets, viewer: Viewer) -> Scene:
    shown = poker_scene(table, viewer)
    shown.hand_size, shown.board_size = table.hand_size, table.board_size
    own = (card for index in viewer.seats for card in remembered_cards(table, table.seats[index]))
    shown.remembered = tuple(sorted({*table.exposed, *own}))
    for seat in shown.seats if any(street.draw for street in table.streets) else ():
        seat.draws_to = MOST_KEPT
    return shown


def remembered_cards(table: Streets, seat: StreetPlayer) -> list[Card]:
    """Every card that this seat has set eyes on, besides those that it can see now."""
    return [card for card in (*table.exposed, *seat.thrown, *seat.seen) if card != UNKNOWN]
