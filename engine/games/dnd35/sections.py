"""What a table file lists in named sections: distractions (T8), and spells of its own (T18)."""

from collections.abc import Iterable, Mapping
from typing import Annotated, TypeVar

from msgspec import Struct, structs

from engine.core.state.settings import (
    Kind,
    Setting,
    read_values,
    settings_of,
    several,
    whole,
    write_values,
)
from engine.errors import Refused
from engine.systems.dnd35.spellbook import NAME, Spell
from engine.words.money import Currency
from engine.words.text import quote, slug

LARGEST_DISTRACTION = 99
_MOST_SECTIONS = 50


class Distraction(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Annotated[str, Setting("Name", NAME)]
    size: Annotated[
        int,
        Setting("Size", whole(0, LARGEST_DISTRACTION), "A bar brawl is 10.", aliases=("amount",)),
    ] = 0
    seat: int | None = None
    """Whom it distracts once it has begun, if not everyone."""


DISTRACTIONS = (
    Distraction(name="Table talk", size=0),
    Distraction(name="Talk across the room", size=5),
    Distraction(name="A bar brawl", size=10),
    Distraction(name="Drunk", size=10),
    Distraction(name="Covered in spiders", size=15),
    Distraction(name="Very drunk", size=20),
    Distraction(name="A swarm of bats", size=25),
)

Named = TypeVar("Named", Spell, Distraction)


def by_name(entries: Iterable[Named]) -> dict[str, Named]:
    return {slug(entry.name): entry for entry in entries}


def sections(key: str, usual: tuple[Named, ...]) -> Kind:
    """[[key]] sections. One that has the name of a usual entry changes only what it mentions."""
    entry_type, known = type(usual[0]), by_name(usual)

    def read(raw: object, currency: Currency) -> Named:
        if not isinstance(raw, Mapping):
            raise Refused(f"Each is a [[{key}]] section of the table file, with a name.")
        values = read_values(settings_of(entry_type), raw, currency)
        name = values.get("name", "")
        if slug(name) in ("", "none") or {",", ";", "="} & set(name):
            raise Refused(f"Each needs a name in plain words, which {quote(name)} is not.")
        return structs.replace(known.get(slug(name), entry_type(name=name)), **values)

    return structs.replace(several(Kind(read, write_values), _MOST_SECTIONS), sections=usual)
