"""The NPCs of a den, with their figures set against the party's (D4)."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, cycle
from typing import Annotated, NamedTuple, TypeVar, get_args

from msgspec import Struct

from engine.core.state.rules import House
from engine.core.state.seats import Sheet, Skill, Temperament
from engine.core.state.settings import FLAG, MONEY, Setting, settings_of
from engine.dens.flavours import Person, extras_names, lore_of
from engine.dens.past import BALANCE, Description, Id, KnownAs, Name, new_id
from engine.dice.chance import Stream
from engine.systems.system import ROLES, System
from engine.words.money import Currency, currency_named
from engine.words.text import plain

T = TypeVar("T")

USUAL_HOUSE: House = "tavern"
REGULARS = 3
"""In a den."""


class _Standard(NamedTuple):
    better_by: float
    """Than the party, in ratings."""
    skill: Skill
    sharks_skill: Skill


_STANDARDS: dict[House, _Standard] = {
    "dive": _Standard(-1.1, "novice", "average"),
    "tavern": _Standard(0, "average", "expert"),
    "salon": _Standard(0.6, "average", "master"),
    "palace": _Standard(1.2, "expert", "master"),
}
_SHARKS_LEAD = 1.5
_OTHERS_LEADS = (-0.5, -1)
"""With the shark's they come to nothing, so a tavern is a match for the party."""
_PURSES_IN_STAKES = range(30, 65, 5)
_SHARKS_PURSES = 2
_SHEET = settings_of(Sheet)


class Regular(Struct, frozen=True, kw_only=True):
    name: Name
    id: Id = ""
    known_as: KnownAs = ()
    description: Description = ""
    temperament: Annotated[Temperament, _SHEET["temperament"]] = "steady"
    skill: Annotated[Skill, _SHEET["skill"]] = "average"
    mannerism: Annotated[str, _SHEET["mannerism"]] = ""
    figures: dict[str, object] = {}
    """Under the keys of a table file's seat."""
    purse: Annotated[
        int, Setting("Purse", BALANCE, "Below 0, they owe the house.", ("stack", "money", "gold"))
    ]
    usual: Annotated[
        int, Setting("Usual purse", MONEY, "It drifts back to this.", ("usual_purse",))
    ]
    shark: Annotated[bool, Setting("The shark", FLAG, advanced=True)] = False
    retired: Annotated[bool, Setting("Retired", FLAG, "They no longer take a seat.")] = False

    def seat_keys(self, currency: Currency) -> dict[str, object]:
        return self.figures | {
            "name": self.name,
            "npc": True,
            "stack": currency.format(max(self.purse, 0)),
            "temperament": self.temperament,
            "skill": self.skill,
            "mannerism": self.mannerism,
        }


def regulars(
    system: System,
    house: House,
    party: Sequence[Sheet],
    *,
    stake: int,
    seed: str,
    taken: Collection[str] = (),
) -> Iterator[Regular]:
    """As many as are wanted. The shark is second, so that a table with one chair is spared."""
    standard, luck = _STANDARDS[house], Stream(seed, "regulars")
    leads = chain((_OTHERS_LEADS[0], _SHARKS_LEAD), cycle(reversed(_OTHERS_LEADS)))
    for person, lead in zip(_people(system, seed, taken), leads, strict=False):
        shark = lead == _SHARKS_LEAD
        purse = stake * luck.pick(_PURSES_IN_STAKES) * (_SHARKS_PURSES if shark else 1)
        yield Regular(
            **person._asdict(),
            id=new_id(person.name, ()),
            skill=standard.sharks_skill if shark else standard.skill,
            figures=_figures(system, party, standard.better_by + lead),
            purse=purse,
            usual=purse,
            shark=shark,
        )


def shuffled(choices: Sequence[T], seed: str) -> list[T]:
    mixed = list(choices)
    Stream(seed, "order").shuffle(mixed)
    return mixed


def _people(system: System, seed: str, taken: Collection[str]) -> Iterator[Person]:
    """When the written ones run out, the rest are faces in the crowd."""
    used = set(map(plain, taken))
    yield from (p for p in shuffled(lore_of(system).people, seed) if plain(p.name) not in used)
    for name, temperament in zip(extras_names(system, taken), cycle(get_args(Temperament))):
        yield Person(name, temperament, "", "")


def _figures(system: System, party: Sequence[Sheet], better_by: float) -> dict[str, object]:
    """What makes a hero, such as a wild die, they have too if most of the party does."""
    if not party:
        fair = system.rated(dict.fromkeys(ROLES, "fair")) | system.new_hero
        party = [system.read_sheet(fair | {"name": "Anyone"}, currency_named("gp"))]
    heroic = {
        key: value
        for key, value in system.new_hero.items()
        if 2 * sum(getattr(one, key) == value for one in party) > len(party)
    }
    return system.matched(party, better_by) | heroic
