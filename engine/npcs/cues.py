"""Who has cause to speak after each public event, and the grudges that build up on the way."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards.grading import grade
from engine.core.kinds import Means
from engine.core.state.goals import WARY_AT
from engine.core.state.memory import TILT_HANDS, Chatter
from engine.core.state.table import Table
from engine.events import Event

BIG_MOMENT = 1


class Cause(NamedTuple):
    seat: int
    cue: str
    urge: float
    """How likely the seat is to speak, up to `BIG_MOMENT`."""
    other: int | None = None
    times: int = 0


def causes(table: Table, chatter: Chatter, means: Means, event: Event) -> Iterator[Cause]:
    """The most pressing come first."""
    seat, bettor = event.seat, chatter.bettor
    match means:
        case Means.NEW_ROUND:
            chatter.bettor, chatter.staked, chatter.shown, chatter.winners = None, [], [], []
            for other in _present(table, seat):
                deals = other == table.banker
                yield Cause(other, "house deals", 0.2) if deals else Cause(other, "banter", 0.04)
        case Means.BET | Means.RAISE:
            chatter.bettor = seat
            chatter.staked.append(seat)
            urge = BIG_MOMENT if event.text else 0.5 if means is Means.RAISE else 0.25
            yield Cause(seat, "raise", urge, bettor if bettor != seat else None)
        case Means.BID:
            chatter.bettor = seat
            yield Cause(seat, "bid", 0.12, bettor)
        case Means.CHALLENGE:
            yield Cause(seat, "challenge", 0.4, bettor)
        case Means.CALL:
            chatter.staked.append(seat)
            if bettor is not None and (times := _held(chatter, "bluffer", seat, bettor)):
                yield Cause(seat, "bluffer", 0.4, bettor, times)
        case Means.FOLD if bettor is not None:
            if seat in chatter.staked and (times := _add(chatter, "run off", seat, bettor)) > 1:
                yield Cause(seat, "run off", 0.8, bettor, times)
            yield Cause(seat, "fold", 0.1, bettor)
        case Means.SHOWDOWN:
            chatter.shown.append(seat)
            if seat == bettor and grade(event.cards, table.cards_in_the_middle()) == "weak":
                _all_note(table, chatter, "bluffer", seat)
        case Means.WIN:
            chatter.winners.append(seat)
            for other in _present(table, seat):
                if _held(chatter, "cheat", other, seat):
                    yield Cause(other, "cheat", 0.4, seat)
            cue = "house wins" if seat == table.banker else "win"
            yield Cause(seat, cue, 0.3 if chatter.shown else 0.12)
        case Means.TALLY:
            yield from _losers(table, chatter, event.seats)
        case Means.CONTEST | Means.BLUFF:
            yield Cause(seat, "banter", BIG_MOMENT if means is Means.CONTEST else 0.2)
        case Means.ACCUSATION:
            yield from (Cause(accused, "accused", BIG_MOMENT, seat) for accused in event.seats)
        case Means.CATCH:
            _all_note(table, chatter, "cheat", seat)
            yield Cause(seat, "caught", BIG_MOMENT)
        case Means.PATIENCE | Means.WARY if not table.round:
            pass  # At a den's door, the greetings say it.
        case Means.PATIENCE:
            yield from _moods(event)
        case Means.WARY:
            yield Cause(seat, "wary", BIG_MOMENT)
        case Means.GETS_UP if event.amount:
            yield Cause(seat, "leaving", BIG_MOMENT)
        case Means.OUT | Means.EJECTION:
            yield Cause(seat, "out", BIG_MOMENT)


def _moods(event: Event) -> Iterator[Cause]:
    """Growing wary and leaving have events of their own."""
    left, change, other = event.amount, sum(event.amounts), next(iter(event.seats), None)
    if change > 0 and other is not None:
        yield Cause(event.seat, "soothed", 0.7, other)
    elif change < 0 and left > WARY_AT:
        yield Cause(event.seat, "restless", 0.7)
    elif change < 0 < left and left - change <= WARY_AT:
        yield Cause(event.seat, "last straw", BIG_MOMENT)


def _losers(table: Table, chatter: Chatter, seats: tuple[int, ...]) -> Iterator[Cause]:
    """One who has gone out, or is about to be told so, has other words for it.

    Where there is a banker, the others lose only to them.
    """
    first = next((seat for seat in chatter.winners if seat in seats), None)
    winner = first if table.banker is None else table.banker
    for seat in (s for s in seats if table.seats[s].status == "in" and s != table.banker):
        if table.memory.tilt.get(seat) == TILT_HANDS and table.seats[seat].stack:
            yield Cause(seat, "lose", BIG_MOMENT, winner)
        if winner is not None and seat in chatter.shown and seat not in chatter.winners:
            times = _add(chatter, "beaten", seat, winner)
            yield Cause(seat, "beaten" if times > 1 else "lose", 0.2, winner, times)
    if table.banker in chatter.shown and table.banker not in chatter.winners:
        yield Cause(table.banker, "house pays", 0.3, first)


def _present(table: Table, beside: int) -> list[int]:
    """Those who are playing at the same table as this seat, or else at the first table."""
    tables = [[seat.index for seat in felt.seats] for felt in table.felts()]
    tables = tables or [list(range(len(table.seats)))]
    here = next((seats for seats in tables if beside in seats), tables[0])
    return [seat for seat in here if table.seats[seat].status == "in"]


def _held(chatter: Chatter, grudge: str, seat: int, other: int) -> int:
    return chatter.grudges.get(f"{grudge} {seat} {other}", 0)


def _add(chatter: Chatter, grudge: str, seat: int, other: int) -> int:
    times = chatter.grudges[f"{grudge} {seat} {other}"] = _held(chatter, grudge, seat, other) + 1
    return times


def _all_note(table: Table, chatter: Chatter, grudge: str, culprit: int) -> None:
    for seat in _present(table, culprit):
        if seat != culprit:
            _add(chatter, grudge, seat, culprit)
