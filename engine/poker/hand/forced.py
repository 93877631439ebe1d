"""Money that goes in unasked: antes, blinds and the bring-in."""

from collections.abc import Container

from engine.cards import SUITS, rank, suit
from engine.core.kinds import Line
from engine.core.play import Play
from engine.poker.lines import Told
from engine.poker.state import Player, Poker


def post_forced_bets(play: Play[Poker], excused: Container[int] = ()) -> None:
    """Antes, then blinds. The seats numbered in `excused` pay no ante."""
    table = play.table
    structure = table.structure
    seats = table.contenders()
    if structure.ante:
        _collect_antes(play, [seat for seat in seats if seat.index not in excused])
    if structure.blinds:
        place = big_blinds_place(len(seats))
        small, big = seats[place - 1], seats[place]
        if structure.big_blind_ante:
            _tell(play, Told.anted, big, big.pay(structure.big_blind_ante, dead=True))
        if len(structure.blinds) > 1:
            _post(play, Told.small_blind, small, structure.blinds[0])
        _post(play, Told.big_blind, big, structure.blinds[-1])
        table.betting.turn = table.order.index(big.index) + 1


def big_blinds_place(seats: int) -> int:
    """With two seats the dealer, who is last, posts the small blind (C5)."""
    return 0 if seats == 2 else 1


def post_bring_in(play: Play[Poker]) -> None:
    table = play.table
    showing = [seat for seat in table.bettors() if seat.face_up]
    if not showing:
        return
    seat = min(showing, key=lambda s: (rank(s.face_up[0]), SUITS.index(suit(s.face_up[0]))))
    _post(play, Told.brought_in, seat, table.structure.bring_in)
    seat.acted_at = table.betting.level  # Unlike a blind, it gets no turn if all merely call.
    table.betting.incomplete = True
    table.betting.turn = table.order.index(seat.index) + 1


def _collect_antes(play: Play[Poker], seats: list[Player]) -> None:
    structure = play.table.structure
    paid = [(seat, seat.pay(structure.ante, dead=structure.dead_antes)) for seat in seats]
    if with_money_left := [seat for seat in seats if not seat.all_in]:
        play.tell(Told.antes, seats=with_money_left, amount=structure.ante)
    for seat, amount in paid:
        if seat.all_in:
            _tell(play, Told.anted, seat, amount)


def _post(play: Play[Poker], kind: Line, seat: Player, amount: int) -> None:
    """The others must match the whole amount, even if this seat cannot."""
    betting = play.table.betting
    betting.level = max(betting.level, amount)
    if not seat.all_in:
        seat.bet = seat.pay(amount)
        _tell(play, kind, seat, seat.bet)


def _tell(play: Play[Poker], kind: Line, seat: Player, amount: int) -> None:
    play.tell(kind, seat, amount=amount, text="all-in" if seat.all_in else "")
