"""Emptying the pots: to their winners, or back to those who paid."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from engine.cards import UNKNOWN
from engine.cards.hands import best_five, describe
from engine.core.play import Play
from engine.poker.hand import items
from engine.poker.hand.dealing import muck
from engine.poker.lines import Told
from engine.poker.pots import Pot
from engine.poker.state import Betting, Player, Poker
from engine.words.money import split_evenly

END_HAND = "end_hand"
"""The step to go to once the pots are empty."""


class Award(NamedTuple):
    pot: Pot
    takers: Sequence[Player]
    """From the dealer's left, which is how the odd coins go (C4)."""
    means: str = ""
    """What it was won with, if not with the cards."""
    won: bool = True
    """False for a pot that is only shared out."""


def pay_pots(
    play: Play[Poker], awards: list[Award], claims: Sequence[items.Claim] | None = None
) -> str:
    """Pay one award for each pot, and return `END_HAND`.

    It may ask who keeps an item. A step that must change something first gets the `claims` itself.
    """
    claims = ask_claims(play, awards) if claims is None else claims
    awards = _with_items_whole(play, awards, claims)
    # Pots that go the same way are split as one, so that nobody gets several odd coins.
    runs = [list(run) for _, run in groupby(awards, key=_destination)]
    for place, run in enumerate(runs):
        amount = sum([award.pot.amount for award in run])
        if len(runs) > 1:
            play.tell(Told.side_pot if place else Told.main_pot, amount=amount)
        takers = run[0].takers
        for seat, share in zip(takers, split_evenly(amount, len(takers)), strict=True):
            _pay(play, seat, share, run[0])
    if awards[0].won:
        play.table.pot_winners = [seat.index for seat in awards[0].takers]
    _empty_pots(play.table)
    for claim in claims:
        items.settle(play, claim)
    return END_HAND


def ask_claims(play: Play[Poker], awards: list[Award]) -> list[items.Claim]:
    table = play.table
    claims = []
    for item in table.staked_items():
        owner = items.owner(table, item)
        award = awards[_place_of_items(awards, owner)]
        takers = award.takers if owner.index in table.order else [owner]
        claims.append(items.ask_claim(play, item, takers))
    return claims


def _place_of_items(awards: list[Award], owner: Player) -> int:
    """They lie in the largest pot that their owner paid into, which can best make change.

    That is the main pot, for a seat that has bet nothing.
    """
    reached = 1 + sum(owner.live > award.pot.floor for award in awards[1:])
    return max(range(reached), key=lambda place: awards[place].pot.amount)


def _with_items_whole(
    play: Play[Poker], awards: list[Award], claims: Sequence[items.Claim]
) -> list[Award]:
    """What was lent against an item and never bet joins its pot, or its winner would buy it."""
    whole = list(awards)
    for seat in play.table.seats if claims else ():
        if unbet := items.take_unbet(play, seat, claims):
            place = _place_of_items(awards, seat)
            pot = whole[place].pot
            whole[place] = whole[place]._replace(pot=pot._replace(amount=pot.amount + unbet))
    return whole


def _destination(award: Award) -> tuple[list[int], str, bool]:
    return [seat.index for seat in award.takers], award.means, award.won


def _pay(play: Play[Poker], seat: Player, share: int, award: Award) -> None:
    seat.stack += share
    seat.won += share
    if not award.won:
        if share:
            play.tell(Told.grabbed, seat, amount=share)
        return
    by_cards = not award.means and is_shown(play.table, seat)
    cards = best_five(seat.cards + play.table.board) if by_cards else ()
    seat.won_with = describe(cards) if cards else award.means
    play.tell(Told.pot_won, seat, amount=share, cards=cards, text=seat.won_with)


def is_shown(table: Poker, seat: Player) -> bool:
    """Whether the table can read this whole hand."""
    return len(seat.face_up) == len(seat.cards) > 0 and UNKNOWN not in seat.cards + table.board


def void_hand(play: Play[Poker]) -> str:
    """Give every coin and item back, and return `END_HAND`."""
    table = play.table
    for seat in table.seats:
        if seat.paid:
            seat.stack += seat.paid
            play.tell(Told.refunded, seat, amount=seat.paid)
    _empty_pots(table)
    items.give_back(play)
    throw_in_hands(table)
    return END_HAND


def throw_in_hands(table: Poker) -> None:
    for seat in table.contenders():
        muck(table, seat)
        seat.did = ""


def forfeit_stack(play: Play[Poker], seat: Player, takers: Sequence[Player]) -> None:
    """Divide what a seat has in front of it. If it is still in the hand, take it out next.

    A taker who is all-in stays so.
    """
    if not seat.stack or not takers:
        return
    play.tell(Told.forfeited, seat, amount=seat.stack)
    for taker, share in zip(takers, split_evenly(seat.stack, len(takers)), strict=True):
        taker.stack += share
        if share:
            play.tell(Told.compensated, taker, amount=share)
    seat.stack = 0


def forfeit_to_the_table(play: Play[Poker], seat: Player) -> None:
    forfeit_stack(play, seat, [other for other in play.table.dealt_in() if other is not seat])


def _empty_pots(table: Poker) -> None:
    table.betting = Betting(table.betting.number)
    for seat in table.seats:
        seat.bet = seat.live = seat.dead = 0
        seat.all_in = False
