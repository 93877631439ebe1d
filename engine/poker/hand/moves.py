"""What a seat may do on its turn, and asking which it does. Nothing here changes the table.

A game with rules of its own narrows the `Legal` before it asks, or the question before it is put:

    legal = legal_moves(table, seat).up_to(limit - seat.paid, bet=seat.bet)
    move = ask_move(play, seat, bet_question(table, seat, legal))
    act(play, seat, move)
"""

from functools import lru_cache
from typing import Literal

from msgspec import Struct, structs

from engine.core.play import Play
from engine.poker.state import Player, Poker
from engine.questions import Option, Question, Range
from engine.rulebook.standing_answers import StandingAnswer
from engine.words.money import currency_named

_FOLD = Option("fold", "Fold", "f")
_CHECK = Option("check", "Check", "k")
CHECK_OR_FOLD = StandingAnswer("check-or-fold", "Check or fold", ("bet",), ("check", "fold"))


class Move(Struct, frozen=True):
    """An opening bet is a raise from nothing, and an all-in is a call or a raise."""

    kind: Literal["fold", "check", "call", "raise"]
    to: int = 0
    """What a raise brings the seat's bet for this round up to."""


FOLD, CHECK, CALL = Move("fold"), Move("check"), Move("call")
_PLAIN_MOVES = {"fold": FOLD, "check": CHECK, "call": CALL}


class Legal(Struct, frozen=True, kw_only=True, gc=False, cache_hash=True):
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
    highest = seat.bet
    for rival in table.seats:
        if rival.in_hand and rival is not seat:
            if not rival.all_in:
                return table.betting.level - seat.bet
            highest = max(highest, rival.bet)
    # A blind that was posted short need only be matched, once nobody else can bet.
    return highest - seat.bet


def legal_moves(table: Poker, seat: Player) -> Legal:
    structure, betting, stack = table.structure, table.betting, seat.stack
    may_raise = _may_raise(table, seat)  # If so a rival can still bet, and the whole bet is owed.
    due = betting.level - seat.bet if may_raise else owed(table, seat)
    if stack <= due:
        return Legal(call=stack, all_in=stack)
    if not may_raise:
        return Legal(check=not due, call=due)
    base = 0 if betting.incomplete else betting.level
    least = base + betting.smallest_raise
    most = everything = seat.bet + stack
    limit = betting.largest_raise or structure.most_in(betting.number)
    if structure.pot_limit:
        limit = betting.level - base + table.pot + due
    if limit is not None and base + limit < everything and least < everything:
        most = base + limit if base + limit > least else least
    all_in = stack if most == everything else 0
    return _with_a_raise(due, least, most, structure.step, structure.least[0], all_in)


@lru_cache(maxsize=1024)
def _with_a_raise(
    due: int, least: int, most: int, step: int, usual_step: int, all_in: int
) -> Legal:
    amounts = Range(least, most, step or usual_step, strict=step > 0) if least <= most else None
    return Legal(check=not due, call=due, raise_to=amounts, all_in=all_in)


def _may_raise(table: Poker, seat: Player) -> bool:
    betting = table.betting
    level = betting.level
    if 0 < table.structure.raise_cap <= betting.raises:
        return False
    # A short all-in does not reopen the betting (C5), unless several add up to a full raise.
    if seat.acted_at is not None and level - seat.acted_at < betting.smallest_raise:
        return False
    for rival in table.seats:
        if (
            rival.in_hand
            and rival is not seat
            and rival.bet + rival.stack > level
            and not rival.all_in
        ):
            return True
    return False


def bet_question(table: Poker, seat: Player, legal: Legal) -> Question:
    opened, all_in = table.betting.level > 0, legal.call == seat.stack
    return _bet_question(seat.index, seat.sheet.name, legal, table.rules.currency, opened, all_in)


@lru_cache(maxsize=4096)  # The same few turns come up again and again in a simulation.
def _bet_question(
    seat: int, name: str, legal: Legal, coins: str, opened: bool, all_in: bool
) -> Question:
    cost = currency_named(coins).format(legal.call)
    return Question(
        seat=seat,
        topic="bet",
        prompt=f"{name} to act.",
        to_you="Your turn.",
        doing="to bet",
        options=_options(legal, opened),
        default="check" if legal.check else None,
        default_label="check" if legal.check else "",
        note=f"To call: {cost}{', all-in' * all_in}." if legal.call else "",
    )


def _options(legal: Legal, opened: bool) -> tuple[Option, ...]:
    options = [_FOLD] if legal.fold else []
    if legal.check:
        options.append(_CHECK)
    if legal.call:
        options.append(Option("call", "Call", "c", cost=legal.call))
    if legal.raise_to and opened:
        options.append(Option("raise", "Raise to", "r", legal.raise_to))
    elif legal.raise_to:
        options.append(Option("bet", "Bet", "b", legal.raise_to))
    if legal.all_in:
        options.append(Option("all-in", "All-in", "a", cost=legal.all_in))
    return tuple(options)


def ask_move(play: Play[Poker], seat: Player, question: Question) -> Move:
    answer = play.its_answer if question is play.just_answered else play.ask(question)
    if answer in _PLAIN_MOVES:
        return _PLAIN_MOVES[answer]
    if answer == "all-in":
        everything = seat.bet + seat.stack
        return Move("raise", everything) if everything > play.table.betting.level else CALL
    return Move("raise", play.ask_amount(question)[1])
