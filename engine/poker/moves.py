"""What a seat may do on its turn, and asking which it does. Nothing here changes the table.

A game with rules of its own narrows the `Legal` before it asks, or the question before it is put:

    legal = legal_moves(table, seat).up_to(limit - seat.paid, bet=seat.bet)
    move = ask_move(play, seat, bet_question(table, seat, legal))
    act(play, seat, move)
"""

from typing import Literal, NamedTuple

from msgspec import Struct, structs

from engine.play import Play
from engine.poker.state import Player, Poker
from engine.questions import Option, Question, Range

_FOLD = Option("fold", "Fold", "f")
_CHECK = Option("check", "Check", "k")


class Move(NamedTuple):
    """An opening bet is a raise from nothing, and an all-in is a call or a raise."""

    kind: Literal["fold", "check", "call", "raise"]
    to: int = 0
    """What a raise brings the seat's bet for this round up to."""


FOLD, CHECK, CALL = Move("fold"), Move("check"), Move("call")
_PLAIN_MOVES = {"fold": FOLD, "check": CHECK, "call": CALL}


class Legal(Struct, frozen=True, kw_only=True):
    fold: bool = True
    check: bool = False
    call: int = 0
    """What a call costs, or 0 if there can be none."""
    raise_to: Range | None = None
    """The totals for this round that a full bet or raise may go to."""
    all_in: int = 0
    """What going all-in costs, or 0 if they may not. It can be short of a call, or of a raise."""

    def up_to(self, spare: int, *, bet: int) -> "Legal":
        """The moves that cost no more than `spare`, for a seat that has already `bet` this much."""
        span = self.raise_to
        if span is not None:
            top = bet + spare
            span = structs.replace(span, most=span.nearest(top)) if top >= span.least else None
        return structs.replace(
            self,
            call=self.call if self.call <= spare else 0,
            raise_to=span,
            all_in=self.all_in if self.all_in <= spare else 0,
        )


def owed(table: Poker, seat: Player) -> int:
    """What it takes to stay in, though the seat may have less."""
    rivals = [other for other in table.seats if other.in_hand and other is not seat]
    for rival in rivals:
        if not rival.all_in:
            return table.betting.level - seat.bet
    # A blind that was posted short need only be matched, once nobody else can bet.
    return max(max([rival.bet for rival in rivals], default=0) - seat.bet, 0)


def legal_moves(table: Poker, seat: Player) -> Legal:
    due, stack = owed(table, seat), seat.stack
    if stack <= due:
        return Legal(call=stack, all_in=stack)
    if not _may_raise(table, seat):
        return Legal(check=not due, call=due)
    structure, betting = table.structure, table.betting
    base = 0 if betting.incomplete else betting.level
    least = base + betting.smallest_raise
    everything = seat.bet + stack
    limit = structure.most_in(betting.number)
    most = everything if limit is None else min(everything, max(least, base + limit))
    return Legal(
        check=not due,
        call=due,
        raise_to=_amounts(table, least, most) if least <= most else None,
        all_in=stack if most == everything else 0,
    )


def _amounts(table: Poker, least: int, most: int) -> Range:
    structure = table.structure
    if structure.step:
        return Range(least, most, structure.step)
    return Range(least, most, structure.least[0], strict=False)


def _may_raise(table: Poker, seat: Player) -> bool:
    betting = table.betting
    level = betting.level
    if 0 < table.structure.raise_cap <= betting.raises:
        return False
    # A short all-in does not reopen the betting (C5), unless several add up to a full raise.
    if seat.acted_at is not None and level - seat.acted_at < betting.smallest_raise:
        return False
    for rival in table.seats:
        can_bet = rival.in_hand and not rival.all_in and rival is not seat
        if can_bet and rival.bet + rival.stack > level:
            return True
    return False


def bet_question(table: Poker, seat: Player, legal: Legal) -> Question:
    money = table.currency.format
    options = [_FOLD] if legal.fold else []
    note = f"Pot: {money(table.pot)}."
    if legal.check:
        options.append(_CHECK)
    if legal.call:
        options.append(Option("call", "Call", "c", cost=legal.call))
        note = f"To call: {money(legal.call)}{', all-in' * (legal.call == seat.stack)}. {note}"
    if legal.raise_to and table.betting.level:
        options.append(Option("raise", "Raise to", "r", legal.raise_to))
    elif legal.raise_to:
        options.append(Option("bet", "Bet", "b", legal.raise_to))
    if legal.all_in:
        options.append(Option("all-in", "All-in", "a", cost=legal.all_in))
    return Question(
        seat=seat.index,
        topic="bet",
        prompt=f"{seat.sheet.name} to act.",
        doing="to bet",
        options=tuple(options),
        default="check" if legal.check else None,
        default_label="check" if legal.check else "",
        note=note,
    )


def ask_move(play: Play[Poker], seat: Player, question: Question) -> Move:
    value, amount = play.ask_amount(question)
    if value == "all-in":
        everything = seat.bet + seat.stack
        return Move("raise", everything) if everything > play.table.betting.level else CALL
    return _PLAIN_MOVES.get(value) or Move("raise", amount)
