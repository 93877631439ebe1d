"""What a character brings: the knack, cheating, tells and insults (G1, G2, C16, C17)."""

from functools import partial

from engine.cards import UNKNOWN
from engine.core.play import Play
from engine.games.twenty_one import bank
from engine.games.twenty_one.counting import BEST, HIGH, POINTS, total_of
from engine.games.twenty_one.state import House, Player, Told
from engine.rulebook.side_rolls import Grade
from engine.side.book import pay_for_the_insult
from engine.side.sharping import Sharping

_STIFF = range(12, 17)
"""The totals that lose if they stand, and may bust if they draw."""
_STRONG = 19


def _glimpse(play: Play[House], seat: Player) -> None:
    if seat is play.table.dealer:
        return
    card = play.table.dealer.cards[0]
    if card == UNKNOWN:
        play.tell(Told.real_glimpse, seat)
        return
    seat.glimpse = "high" if POINTS[card] in HIGH else "low"
    play.tell(Told.may_peek, seat)
    play.tell(Told.glimpsed, seat, text=seat.glimpse, to=(seat.index,))


def _spy(play: Play[House], seat: Player) -> None:
    card = play.table.dealer.cards[0]
    if card == UNKNOWN:
        play.tell(Told.real_spied, seat, to=(seat.index,))
        return
    seat.seen.append(card)
    play.tell(Told.spied, seat, cards=[card], to=(seat.index,))


def _to_act(table: House) -> list[Player]:
    if table.step != "play_hands":
        return []
    return [seat for seat in table.dealt_in() if seat.open_hand is not None]


def _pays(table: House, seat: Player) -> bool:
    return seat.hands[seat.open_hand or 0].total.points in _STIFF and not seat.seen


def grade(table: House, seat: Player) -> Grade | None:
    """The dealer is the one worth studying."""
    if UNKNOWN in seat.cards:
        return None
    points = total_of(seat.hands[0].cards if seat.hands else seat.cards).points
    if _STRONG <= points <= BEST:
        return "strong"
    return "weak" if points in _STIFF or points > BEST else "middling"


def pay_one_bet(play: Play[House], accuser: Player, accused: Player) -> None:
    pay_for_the_insult(play, accuser, accused, play.table.rules.min_bet)


SHARPING = Sharping(
    to_act=_to_act,
    show=_glimpse,
    trick_help="Learn the dealer's hidden card.",
    trick=lambda play, seat: partial(_spy, play, seat),
    pays=_pays,
    kill=bank.void_hand,
    forfeit=partial(bank.forfeit, everything=True),
    withdraw=bank.withdraw,
)
