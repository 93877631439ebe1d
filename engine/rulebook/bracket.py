"""A tournament at a glance, as plain data. It is all public, worded, and in the order to show."""

from typing import Literal

from msgspec import Struct

Fate = Literal["playing", "goes on", "out", "won"]


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One character at one table."""

    seat: int
    name: str
    npc: bool = False
    chips: int = 0
    fate: Fate = "playing"
    note: str = ""
    """The fate in a few words, such as "out to Ann" or "goes on". Empty while they play."""
    out_in: int = 0
    """The round that put them out, if one did."""


class BracketTable(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    """Such as "Heat 2" or "Final table"."""
    status: str
    """Such as "round 3", "over after 7 rounds" or "to come"."""
    entries: tuple[Entry, ...] = ()
    """Best first."""


class BracketStage(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    """Such as "Heats", "Semi-finals" or "Final"."""
    note: str = ""
    """Such as "2 go on from each table"."""
    tables: tuple[BracketTable, ...] = ()


class Placing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One step of the podium. A prize that nobody has won yet has no seat."""

    place: int
    seat: int | None = None
    name: str = ""
    prize: str = ""


class Bracket(Struct, frozen=True, kw_only=True, omit_defaults=True):
    stages: tuple[BracketStage, ...]
    """First to last. A final that is still to come holds those who are sure of a chair at it."""
    current: int = 0
    """The index of the stage in play."""
    places: tuple[Placing, ...] = ()
    """Best first: the prizes still to be won, and everyone whose place is settled."""


def ordinal(place: int) -> str:
    """
    >>> [ordinal(place) for place in (1, 2, 3, 11, 22, 113)]
    ['1st', '2nd', '3rd', '11th', '22nd', '113th']
    """
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"
