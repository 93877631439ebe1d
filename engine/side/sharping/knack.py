"""The best gambling roll of each hand learns one hidden thing (G1)."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.seats import Seat
from engine.rulebook.side_moves import SideMove, by_default
from engine.rulebook.standing_answers import StandingAnswer, held_by
from engine.side.sharping.terms import Terms

ASK_AT_ONCE = StandingAnswer(
    "knack", "Use the knack at once", (), when=lambda table: table.rules.knack
)


def roll(terms: Terms, play: Play[Any], seats: Sequence[Seat]) -> None:
    """Once the hand has its number. It asks nothing."""
    table = play.table
    if not table.rules.knack or not seats:
        return
    system = table.system
    rolls = [play.roll_in_secret(seat, system.check(seat.sheet, terms.gamble)) for seat in seats]
    scores = list(map(system.dice.score, rolls))
    best = scores.index(max(scores)) if scores.count(max(scores)) == 1 else None
    for place, seat in enumerate(seats):
        if place != best:
            play.tell(Told.no_knack, seat, roll=rolls[place], to=(seat.index,))
    if best is None:
        play.tell(Told.knack_tied)
        return
    seats[best].lately["knack"] = table.round
    play.tell(Told.knack_won, seats[best], roll=rolls[best])
    if not terms.knack_help:
        by_default(partial(_use, terms), play, seats[best])


def has_it(table: Any, seat: Seat) -> bool:
    return seat.lately.get("knack") == table.round and not table.between_rounds


def move(terms: Terms) -> SideMove[Any]:
    return SideMove(
        "knack",
        "Use the knack",
        terms.knack_help,
        partial(_use, terms),
        barred=partial(_barred, terms),
        secret=True,
        pressing=lambda table, seat: True,
        announced=True,
    )


def use_unbidden(terms: Terms, play: Play[Any], seat: Seat) -> None:
    """For the computer, and for a seat that has left the standing answer."""
    table = play.table
    if not has_it(table, seat) or _used(table, seat):
        return
    by_computer = play.unattended or seat.sheet.computer or table.autopilot > table.played
    if held_by([ASK_AT_ONCE], table, seat) or (by_computer and terms.worth_asking(table, seat)):
        by_default(partial(_use, terms), play, seat)


def _barred(terms: Terms, table: Any, seat: Seat) -> str:
    if not table.rules.knack:
        return "This table plays without the knack."
    if not has_it(table, seat):
        return f"{seat.name} does not have the knack in this hand."
    return terms.out_of_turn(table, seat) or _used(table, seat)


def _used(table: Any, seat: Seat) -> str:
    """The table saw it earned, so only what it showed is a secret."""
    return "The knack shows one thing a hand." if seat.lately.get("asked") == table.round else ""


def _use(terms: Terms, play: Play[Any], seat: Seat) -> None:
    terms.show(play, seat)
    seat.lately["asked"] = play.table.round
