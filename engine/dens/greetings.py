"""What the regulars say to those who come back (D8). The lines are in greetings.toml."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from operator import attrgetter
from pkgutil import get_data
from typing import NamedTuple

from msgspec import toml

from engine.core.state.seats import Temperament
from engine.dens.den import Den
from engine.dens.past import FRIEND, Patron
from engine.dens.regulars import Regular
from engine.words.text import mark_of


class Greeting(NamedTuple):
    regular: Regular
    character: Patron
    occasion: str
    text: str
    mark: int
    """The same for a line whoever it is said to."""


@cache
def lines() -> dict[str, dict[Temperament, list[str]]]:
    """By occasion, the most pressing first."""
    data = get_data(__name__, "greetings.toml") or b""
    return toml.decode(data, type=dict[str, dict[Temperament, list[str]]])


def greetings(den: Den, regulars: Sequence[Regular], party: Sequence[Patron]) -> list[Greeting]:
    """Each character is greeted and each regular speaks, where they have met.

    No line is used again while any that fits is unused, and then the oldest goes first.
    """
    last_said = {mark: n for n, visit in enumerate(den.visits, 1) for mark in visit.said}
    rank = {occasion: n for n, occasion in enumerate(lines())}
    fitting = [one for pair in product(regulars, party) for one in _fitting(den, *pair)]
    fitting.sort(key=lambda one: (last_said.get(one.mark, 0), rank[one.occasion]))
    said: list[Greeting] = []
    for part in (attrgetter("character"), attrgetter("regular")):
        for one in fitting:
            if all(part(one) is not part(other) and one.mark != other.mark for other in said):
                said.append(one)
    return said


def _fitting(den: Den, regular: Regular, character: Patron) -> Iterator[Greeting]:
    for occasion, gaps in _occasions(den, regular.id, character.id):
        for line in lines()[occasion][regular.temperament]:
            text = line.format(name=character.name, **gaps)
            yield Greeting(regular, character, occasion, text, mark_of(line))


def _occasions(den: Den, regular: str, character: str) -> Iterator[tuple[str, dict[str, str]]]:
    money, opinion = den.coins.format, den.opinion(regular, character)
    for debt in den.debts:
        if debt.id == {regular, character}:
            yield "owes" if debt.debtor == character else "owed", {"money": money(debt.amount)}
    for item in den.items:
        if {item.holder, item.won_from} == {regular, character}:
            yield "holds" if item.holder == regular else "wants", {"item": item.name}
    if opinion.caught:
        yield "cheat", {}
        return
    if opinion.liking >= FRIEND:
        yield "friend", {}
    for visit, meeting in den.meetings(regular, character):
        theirs, own = visit.net_of(character), visit.net_of(regular)
        if meeting.cleaned_out:
            yield "cleaned out", {}
        if theirs < 0 or own < 0 < theirs:
            yield "won" if theirs > 0 else "lost", {"money": money(abs(theirs))}
        yield "met", {}
        return
