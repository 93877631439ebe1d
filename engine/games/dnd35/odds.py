"""A hand's chances from only what its character knows (T7)."""

from functools import lru_cache

from engine.cards import UNKNOWN
from engine.cards.odds.calculator import chances
from engine.cards.odds.quick import quick_equity
from engine.cards.odds.situation import Situation
from engine.games.dnd35.state import Gambler, GamingTable
from engine.poker.situation import at_showdown
from engine.poker.streets.scene import remembered_cards

_QUICK_SAMPLES = 600
_TOO_CLOSE_TO_CALL = 0.08
"""Four standard errors of the quick figure, at its worst."""


def call_is_favourable(table: GamingTable, seat: Gambler, cost: int) -> bool:
    """Whether the hand's share is better than the pot odds. Open hands tell a character nothing."""
    known = {*seat.cards, *seat.seen, *table.shown_cards()}
    hands = {
        other.index: tuple(card if card in known else UNKNOWN for card in other.cards)
        for other in table.contenders()
    }
    coming, remembered = seat.known_run(table.deck.stock), remembered_cards(table, seat)
    sizes = table.hand_size, table.board_size
    hand = at_showdown(*sizes, hands, seat.index, tuple(table.board), coming, remembered)
    within_reach = sum(min(other.live, seat.live + cost) + other.dead for other in table.seats)
    return _beats(hand, cost / (within_reach + cost))


@lru_cache(maxsize=16)  # A step runs again for each answer.
def _beats(hand: Situation, pot_odds: float) -> bool:
    equity = quick_equity(hand, _QUICK_SAMPLES, seed=0)
    if abs(equity - pot_odds) < _TOO_CLOSE_TO_CALL:
        equity = chances(hand).equity
    return equity > pot_odds
