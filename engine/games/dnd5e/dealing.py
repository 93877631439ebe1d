"""The Playing Cards roll, and the deal and the draw that it decides (E3, E7)."""

from typing import NamedTuple

from engine.core.play import Play
from engine.games.dnd5e.lines import Told
from engine.games.dnd5e.state import DrawTable
from engine.poker.hand.dealing import deal
from engine.poker.hand.draw import arrange, refill, take_discards
from engine.poker.hand.forced import post_forced_bets


class Allowance(NamedTuple):
    cards: int
    free_ante: bool = False
    draws_to: int = 5

    def in_words(self) -> str:
        extras = ["no ante"] * self.free_ante + [f"draws to {self.draws_to}"] * (self.draws_to > 5)
        return ", ".join([f"{self.cards} cards", *extras])


_FROM_TOTAL = {
    30: Allowance(7, free_ante=True, draws_to=6),
    25: Allowance(7, free_ante=True),
    20: Allowance(6, free_ante=True),
    15: Allowance(6),
    10: Allowance(5),
}


def allowance_for(total: int) -> Allowance:
    return next((due for least, due in _FROM_TOTAL.items() if total >= least), Allowance(4))


def roll_and_deal(play: Play[DrawTable]) -> None:
    seats = play.table.contenders()
    rolls = play.roll([(seat, seat.sheet.check("playing_cards")) for seat in seats])
    allowances = [allowance_for(roll.total) for roll in rolls]
    for seat, roll, due in zip(seats, rolls, allowances, strict=True):
        seat.free_ante, seat.draws_to = due.free_ante, due.draws_to
        play.tell(Told.skill_rolled, seat, roll=roll, amount=due.cards, text=due.in_words())
    post_forced_bets(play, excused=[seat.index for seat in seats if seat.free_ante])
    for seat, due in zip(seats, allowances, strict=True):
        deal(play, seat, due.cards)
        arrange(seat)


def draw_cards(play: Play[DrawTable]) -> None:
    seats = play.table.seats
    before = {(seat.index, card) for seat in seats for card in seat.cards}
    for seat, thrown in take_discards(play, lambda seat: seat.draws_to):
        refill(play, seat, seat.draws_to, thrown)
    kept = {card for seat in seats for card in seat.cards if (seat.index, card) in before}
    for seat in seats:  # A signalled card that was thrown away may come round to another hand.
        seat.seen = [card for card in seat.seen if card in kept]
