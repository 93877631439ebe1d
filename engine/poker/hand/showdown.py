"""Showing the hands, and finding the best of them for each pot (C2, C4, C5)."""

from collections.abc import Sequence
from typing import Any

from engine.cards import UNKNOWN, Card
from engine.cards.hands import describe, strength
from engine.core.play import Play, Stage
from engine.poker.hand.dealing import claim_real_cards, top_cards
from engine.poker.hand.payout import Award, is_shown, pay_pots
from engine.poker.lines import Told
from engine.poker.pots import Pot, pots
from engine.poker.state import Player, Poker
from engine.powers.asking import seat_options, seat_value
from engine.questions import Question


def show_hands(play: Play[Poker]) -> None:
    """A step: every hand that is still in is turned up."""
    turn_up(play, play.table.contenders())


def award_pots(play: Play[Poker]) -> str:
    """The step after `show_hands`: each pot goes to the best hand in it."""
    table = play.table
    awards: list[Award] = []
    for pot in pots(table):
        awards.append(by_the_cards(play, pot, [table.seats[n] for n in pot.seats], awards))
    return pay_pots(play, awards)


def turn_up(play: Play[Poker], seats: Sequence[Player]) -> None:
    show(play, seats, learn_real_hands(play, seats))


def show(play: Play[Poker], seats: Sequence[Player], typed: dict[int, list[Card]]) -> None:
    table = play.table
    for seat in seats:
        seat.face_up = [card for card in seat.cards if card != UNKNOWN]
        if is_shown(table, seat):
            name = describe(seat.cards + table.board) + " (typed)" * bool(typed.get(seat.index))
            play.tell(Told.showed, seat, cards=seat.cards, text=name)
        elif seat.face_up == seat.cards != []:
            play.tell(Told.showed, seat, cards=seat.cards)


def learn_real_hands(play: Play[Poker], seats: Sequence[Player]) -> dict[int, list[Card]]:
    """Fill in the real cards of hands that are about to be shown. Returns those that were typed."""
    if play.table.rules.gm_names_winners:
        return {}
    real = [(seat, seat.cards.count(UNKNOWN)) for seat in seats if UNKNOWN in seat.cards]
    typed = claim_real_cards(play, real, "Name the cards that {seat} turn[s] up.")
    for seat, hidden in real:
        cards = iter(typed[seat.index] or top_cards(play, hidden))
        filled = (next(cards, "") if card == UNKNOWN else card for card in seat.cards)
        seat.cards = list(filter(None, filled))
    return typed


def by_the_cards(
    play: Play[Poker], pot: Pot, seats: Sequence[Player], earlier: Sequence[Award]
) -> Award:
    """The best of these hands takes the pot. `earlier` holds the awards of the pots below it."""
    table = play.table
    if len(seats) == 1:
        return Award(pot, seats)
    if all(is_shown(table, seat) for seat in seats):
        strengths = [strength(seat.cards + table.board) for seat in seats]
        best = max(strengths)
        return Award(pot, [seat for seat, own in zip(seats, strengths, strict=True) if own == best])
    # Whoever beat a larger field for a pot below has beaten this one too.
    for award in earlier:
        if award.won and not award.means and (again := [s for s in seats if s in award.takers]):
            return Award(pot, again)
    named = play.ask_several(_who_is_best(table, pot, seats, len(earlier)))
    return Award(pot, [seat for seat in seats if seat_value(seat) in named])


def _who_is_best(table: Poker, pot: Pot, seats: Sequence[Player], place: int) -> Question:
    name = f"side pot {place}" if place else "the pot"
    return Question(
        topic=f"real best {place}",
        kind="many",
        prompt=f"Who shows the best hand for {name} of {table.currency.format(pot.amount)}?",
        doing="to name the best hand",
        options=seat_options(seats),
        least=1,
        most=len(seats),
        note="Name several if they tie.",
    )


SHOWDOWN: Stage[Any] = Stage(
    "Showdown",
    "The hands that are left turn face up, and each pot goes to the best five cards in it. "
    "A tie splits the pot.",
    (show_hands, award_pots),
)
