"""A betting round (C5): who is to act, what their move does, and when it is over."""

from operator import attrgetter

from engine.cards import UNKNOWN
from engine.cards.hands import strength
from engine.core.play import Play
from engine.events import Event
from engine.poker.hand.dealing import muck
from engine.poker.hand.forced import post_bring_in
from engine.poker.hand.moves import Move, ask_move, bet_question, legal_moves, owed
from engine.poker.hand.notes import note_move
from engine.poker.lines import Told
from engine.poker.state import Betting, P, Player, Poker, PokerTable

UNCONTESTED = "win_uncontested"
"""The step to go to when no more than one hand is left."""


def open_round(play: Play[Poker], first: Player | None = None) -> None:
    """Begin a round. `first` opens it, where the app cannot see the cards that would decide."""
    table = play.table
    structure, betting = table.structure, table.betting
    betting.smallest_raise = structure.least_in(betting.number)
    betting.largest_raise = structure.most_in(betting.number) or 0
    if structure.bring_in and not betting.number:
        post_bring_in(play)
    elif first or structure.best_showing_opens:
        betting.turn = table.order.index((first or best_showing(table)).index)


def best_showing(table: Poker) -> Player:
    """Ties go to the first from the dealer's left."""
    return max(
        table.contenders(),
        key=lambda seat: strength([card for card in seat.face_up if card != UNKNOWN]),
    )


def take_turn(play: Play[Poker], again: str) -> str | None:
    """The body of a betting step named `again`: one move each time, until the round is over."""
    table = play.table
    seat = to_act(table)
    if seat is None:
        return close_round(play)
    act(play, seat, ask_move(play, seat, bet_question(table, seat, legal_moves(table, seat))))
    return again


def to_act(table: PokerTable[P]) -> P | None:
    """Whose turn it is, or None when the round is over."""
    seats, order, betting = table.seats, table.order, table.betting
    for index in order[betting.turn :] + order[: betting.turn]:
        seat = seats[index]
        if seat.in_hand and (seat.acted_at is None or seat.bet < betting.level) and not seat.all_in:
            for rival in seats:
                if rival.in_hand and not rival.all_in and rival is not seat:
                    return seat
            if seat.bet < betting.level and owed(table, seat):
                return seat
    return None


def act(play: Play[Poker], seat: Player, move: Move) -> None:
    """Make a move that `legal_moves` allows."""
    table = play.table
    betting = table.betting
    if table.takes_notes:
        note_move(table, seat, move)
    # The busiest path of all, so its events are made without the conversions of `Play.tell`.
    match move.kind:
        case "check":
            seat.did = "checked"
            told = Event(Told.checked.kind, seat.index)
        case "fold":
            muck(table, seat)
            seat.did = "folded"
            told = Event(Told.folded.kind, seat.index)
        case "call":
            cost = seat.pay(owed(table, seat))
            seat.bet += cost
            seat.did = "called"
            told = Event(Told.called.kind, seat.index, amount=cost, text="all-in" * seat.all_in)
        case "raise":
            seat.did = "raised" if betting.level else "bet"
            line = Told.raised if betting.level else Told.bet
            _raise(table, seat, move.to)
            told = Event(line.kind, seat.index, amount=move.to, text="all-in" * seat.all_in)
    play.events.append(told)
    seat.acted_at = betting.level
    betting.turn = table.order.index(seat.index) + 1


def _raise(table: Poker, seat: Player, total: int) -> None:
    betting = table.betting
    base = 0 if betting.incomplete else betting.level
    seat.bet += seat.pay(total - seat.bet)
    betting.level, table.last_raiser = total, seat.index
    if total - base < betting.smallest_raise:
        return
    betting.raises += base > 0
    betting.incomplete = False
    if table.structure.raises_grow:
        betting.smallest_raise = total - base
    for other in table.seats:
        other.acted_at = None


def close_round(play: Play[Poker]) -> str | None:
    """Gather the bets in. Returns `UNCONTESTED` if that ends the hand, as a step would."""
    table = play.table
    if table.betting.level or not table.betting.number:  # Antes too can go unmatched.
        _return_uncalled(play)
    contenders = 0
    for seat in table.seats:
        seat.bet, seat.acted_at = 0, None
        if seat.in_hand:
            seat.did = ""
            contenders += 1
    table.betting = Betting(table.betting.number + 1)
    return UNCONTESTED if contenders < 2 else None


def _return_uncalled(play: Play[Poker]) -> None:
    *_, second, top = sorted(play.table.seats, key=attrgetter("live"))
    if excess := top.live - second.live:
        top.live -= excess
        top.stack += excess
        top.all_in = False
        play.tell(Told.bet_returned, top, amount=excess)
