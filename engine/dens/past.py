"""What a den keeps of those who have played in it (D7, D8). People are named by their ids."""

import re
from collections.abc import Collection
from itertools import count
from typing import Annotated

from msgspec import Struct

from engine.core.state.door import MAX_ITEM_NAME
from engine.core.state.memory import Habits
from engine.core.state.rules import MAX_NAME
from engine.core.state.settings import MONEY, Kind, Setting, scalar, several, whole, words
from engine.words.money import Currency
from engine.words.text import plain

MAX_NOTE = 400
FRIEND = 2
"""The liking at which a regular counts a character as one."""


def _signed(raw: object, currency: Currency) -> int:
    text = plain(scalar(raw))
    return -currency.parse(text[1:]) if text.startswith("-") else currency.parse(text)


def _texts(raw: object, currency: Currency) -> tuple[str, ...]:
    items = raw if isinstance(raw, list | tuple) else str(raw).split("|")
    return tuple(filter(None, (words(MAX_NOTE).read(item, currency) for item in items)))


NOTES = Kind(_texts, lambda notes, _: list(notes))
"""A list, or one text with "|" between its items."""
BALANCE = Kind(_signed, MONEY.write, money=True)
"""Money that may be below zero."""
PERSON = words(2 * MAX_NAME)
"""A regular's or a character's id. Where one is typed, their name does as well."""

Name = Annotated[str, Setting("Name", words(MAX_NAME))]
Description = Annotated[str, Setting("Description", words(MAX_NOTE))]
Id = Annotated[str, Setting("Id", PERSON, advanced=True, changes="never")]
KnownAs = Annotated[
    tuple[str, ...], Setting("Known as", several(words(400), 1000), advanced=True, changes="never")
]
"""The identities that they have sat down under, so that a change of name loses nobody."""


def new_id(name: str, taken: Collection[str]) -> str:
    """
    >>> new_id("Colonel Pike", ["colonel-pike"])
    'colonel-pike-2'
    """
    stem = "-".join(re.findall(r"[^\W_]+", plain(name)))[:MAX_NAME] or "someone"
    return next(one for n in count(1) if (one := stem + f"-{n}" * (n > 1)) not in taken)


class Patron(Struct, frozen=True, kw_only=True):
    """A player's character who has been here."""

    name: Name
    id: Id = ""
    known_as: KnownAs = ()
    visits: Annotated[int, Setting("Visits", whole(0, 10**6))] = 0
    net: Annotated[int, Setting("Winnings", BALANCE, "Over all their visits.")] = 0
    figures: dict[str, object] = {}
    """Their seat as they last left it, for when the roster does not have them."""


class Keepsake(Struct, frozen=True, kw_only=True):
    """An item that could be staked."""

    name: Annotated[str, Setting("Item", words(MAX_ITEM_NAME))]
    holder: Annotated[str, Setting("Held by", PERSON)]
    worth: Annotated[int, Setting("Worth", MONEY, aliases=("value",))] = 0
    won_from: Annotated[str, Setting("Won from", PERSON, "Who would like it back.")] = ""

    @property
    def id(self) -> str:
        return plain(self.name)


class Marker(Struct, frozen=True, kw_only=True):
    """A debt that stands."""

    debtor: Annotated[str, Setting("Owed by", PERSON)]
    creditor: Annotated[str, Setting("Owed to", PERSON)]
    amount: Annotated[int, Setting("Amount", MONEY)]

    @property
    def id(self) -> frozenset[str]:
        return frozenset((self.debtor, self.creditor))


class Opinion(Struct, frozen=True, kw_only=True):
    """What a regular thinks of a character."""

    regular: Annotated[str, Setting("Regular", PERSON)]
    character: Annotated[str, Setting("Character", PERSON)]
    liking: Annotated[
        int, Setting("Liking", whole(-(10**6), 10**6), "From 2 a friend. Below 0, a grudge.")
    ] = 0
    caught: Annotated[
        int, Setting("Caught cheating", whole(0, 10**6), "How many times. 0 forgives them.")
    ] = 0
    note: Annotated[str, Setting("Note", words(MAX_NOTE))] = ""

    @property
    def id(self) -> tuple[str, str]:
        return self.regular, self.character


class Share(Struct, frozen=True, array_like=True):
    """How one person came out of a visit."""

    who: str
    net: int
    from_the_house: int = 0
    """What their purse had drifted by since the visit before (D9)."""


class Transfer(Struct, frozen=True, array_like=True):
    """An item changed hands."""

    item: Keepsake
    before: Keepsake | None = None
    """How the den had it before any visit moved it, to go back to if none does after all."""


class Meeting(Struct, frozen=True, omit_defaults=True):
    """What a regular saw of a character in one visit."""

    regular: str
    character: str
    liking: int = 0
    caught: bool = False
    cleaned_out: bool = False
    habits: Habits = {}
    """All that they know by now. Only the latest meetings of each pair keep it."""


class Visit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """All that one game added to the den, so that it can be taken off again."""

    id: str
    game: str
    rounds: str
    """In words: "12 hands"."""
    shares: tuple[Share, ...]
    """There are none while its ending is undone. It keeps its place among the others."""
    transfers: tuple[Transfer, ...] = ()
    debts: tuple[Marker, ...] = ()
    """What each grew by. A payment is below zero."""
    meetings: tuple[Meeting, ...] = ()
    said: tuple[int, ...] = ()
    """The checksums of its greetings."""
    hooks: tuple[int, ...] = ()
    """And of the hooks that the GM had for it."""

    def share_of(self, who: str) -> Share | None:
        return next((share for share in self.shares if share.who == who), None)

    def net_of(self, who: str) -> int:
        """What they won at play. An old debt that was paid is neither won nor lost."""
        paid = (one for one in self.debts if one.amount < 0)
        received = sum(one.amount * ((one.debtor == who) - (one.creditor == who)) for one in paid)
        return sum(share.net for share in self.shares if share.who == who) - received
