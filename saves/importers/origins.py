"""Where a figure came from, and whether it may be wrong."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, Self, TypeVar

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")

Term = tuple[str, int]


class How(StrEnum):
    READ = "read"
    WORKED_OUT = "worked out"
    ASSUMED = "assumed"


@dataclass(frozen=True)
class Figure(Generic[T_co]):
    value: T_co
    how: How = How.READ
    working: str = ""
    """The sum or the rule behind a figure that was worked out."""
    doubt: str = ""
    """Why it may be wrong, in sentences that name the figure."""
    for_a_hero: "Figure[T_co] | None" = None
    """What it is instead, if it rests on a guess that the character is no player's own."""

    def doubted(self, sentence: str) -> Self:
        return replace(self, doubt=f"{self.doubt} {sentence}".strip())


def worked_out(value: T, working: str) -> Figure[T]:
    return Figure(value, How.WORKED_OUT, working)


def guessed(value: T, sentence: str) -> Figure[T]:
    return Figure(value, How.ASSUMED, doubt=sentence)


def summed(first: Term, *others: Term) -> Figure[int]:
    """
    >>> total = summed(("Cha", 3), ("proficiency", 2), ("items", 0))
    >>> total.value, total.working
    (5, 'Cha +3, proficiency +2')
    """
    terms = [first, *(term for term in others if term[1])]
    return worked_out(sum(amount for _, amount in terms), written(terms))


def written(terms: Iterable[Term]) -> str:
    return ", ".join(f"{label} {amount:+}" for label, amount in terms)


def traced(figures: Mapping[str, object]) -> dict[str, Figure[object]]:
    """A bare value is one that was read as it stands."""
    return {key: one if isinstance(one, Figure) else Figure(one) for key, one in figures.items()}


def values(figures: Mapping[str, object]) -> dict[str, object]:
    return {key: figure.value for key, figure in traced(figures).items()}


def title(key: str) -> str:
    """
    >>> title("sleight_of_hand")
    'Sleight of Hand'
    """
    return key.replace("_", " ").title().replace(" Of ", " of ").replace("Gambler", "(gambler)")
