"""A character's traits, and how a table file writes them."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache, wraps
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from engine.core.state.seats import Sheet
from engine.core.state.settings import BONUS, FLAG, Kind, Setting, scalar, whole, words
from engine.errors import Refused
from engine.words.money import Currency
from engine.words.text import plain, quote

P = ParamSpec("P")
R = TypeVar("R")

SIDES = (4, 6, 8, 10, 12)
UNTRAINED = "d4-2"

_TRAIT = re.compile(r"(?:1? ?[dwk] ?)?([0-9]{1,3})(?:\.0)?(?: ?([+-]) ?([0-9]{1,2}))?")
_NAMED_BONUS = re.compile(r"(.*?)[\s:=]*([+-]? ?[0-9]{1,3})")


@lru_cache(maxsize=256)
def split_trait(trait: str) -> tuple[int, int]:
    """A trait's die and modifier.

    >>> split_trait("D4 − 2")
    (4, -2)
    """
    match = _TRAIT.fullmatch(plain(trait))
    if not match or int(match[1]) not in SIDES:
        raise Refused(f"{quote(trait)} is not a trait. Use d4, d6, d8, d10 or d12, as in d8+1.")
    return int(match[1]), int(match[2] + match[3]) if match[2] else 0


def die(sides: int, modifier: int = 0) -> str:
    return f"d{sides}{modifier:+}" if modifier else f"d{sides}"


def _read_trait(raw: object, _: Currency) -> str:
    return die(*split_trait(scalar(raw)))


def _read_skill(raw: object, currency: Currency) -> str | None:
    untrained = plain(scalar(raw)) in ("untrained", "unskilled", "none", "-", "false")
    return None if untrained else _read_trait(raw, currency)


def _read_die(raw: object, _: Currency) -> str:
    sides, modifier = split_trait(scalar(raw))
    if modifier:
        raise Refused("A wild die has no modifier of its own.")
    return die(sides)


def _read_bonuses(raw: object, currency: Currency) -> dict[str, int]:
    if not isinstance(raw, dict):
        parts = [part.strip() for part in scalar(raw).replace("−", "-").split(",")]
        matches = [match for part in parts if (match := _NAMED_BONUS.fullmatch(part))]
        if len(matches) < len(parts):
            raise Refused(f'{quote(raw)} is not a list of bonuses, such as "Charisma +2".')
        raw = {match[1]: match[2] for match in matches}
    if len(raw) > 12:
        raise Refused("A skill has at most 12 bonuses.")
    return {
        words(40).read(name, currency).replace(",", "") or "bonus": BONUS.read(value, currency)
        for name, value in raw.items()
    }


TRAIT = Kind(_read_trait)
SKILL = Kind(_read_skill)
BONUSES = Kind(
    _read_bonuses, lambda named, _: ", ".join(f"{name} {n:+}" for name, n in named.items())
)
_SKILL_HELP = "A die such as d8 or d12+1. Blank is untrained."


def _bonuses(skill: str) -> Setting:
    return Setting(f"{skill} bonuses", BONUSES, 'By name: "Charisma +2, Rich +1".', advanced=True)


class Character(Sheet, frozen=True, kw_only=True, dict=True):
    wild_card: Annotated[bool, Setting("Wild Card", FLAG, "Rolls a wild die too.")] = False
    gambling: Annotated[str | None, Setting("Gambling", SKILL, _SKILL_HELP)] = None
    persuasion: Annotated[str | None, Setting("Persuasion", SKILL, _SKILL_HELP)] = None
    intimidation: Annotated[str | None, Setting("Intimidation", SKILL, _SKILL_HELP)] = None
    smarts: Annotated[str, Setting("Smarts", TRAIT, "Counters Persuasion if untrained.")] = "d6"
    spirit: Annotated[str, Setting("Spirit", TRAIT, "Counters Intimidation if untrained.")] = "d6"
    notice: Annotated[
        str, Setting("Notice", TRAIT, "Reads tells and spots cheats.", advanced=True)
    ] = "d4"
    stealth: Annotated[str, Setting("Stealth", TRAIT, "Signals from the rail.", advanced=True)] = (
        "d4"
    )
    bennies: Annotated[
        int | None,
        Setting("Bennies", whole(0, 99), "Blank: 3 for a Wild Card (2 if an NPC), else none."),
    ] = None
    wild_die: Annotated[str, Setting("Wild die", Kind(_read_die), advanced=True)] = "d6"
    gambling_bonuses: Annotated[dict[str, int], _bonuses("Gambling")] = {}
    persuasion_bonuses: Annotated[dict[str, int], _bonuses("Persuasion")] = {}
    intimidation_bonuses: Annotated[dict[str, int], _bonuses("Intimidation")] = {}

    @classmethod
    def extra_settings(cls) -> dict[str, Setting]:
        return {"charisma": Setting("Charisma", BONUS, "Adds to Persuasion.", advanced=True)}

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> "Character":
        values = dict(values)
        if charisma := values.pop("charisma", 0):
            values["persuasion_bonuses"] = values.get("persuasion_bonuses", {}) | {
                "Charisma": charisma
            }
        return cls(**values)

    @cached_property
    def traits(self) -> dict[str, tuple[str | None, dict[str, int]]]:
        """Each roll's die and named bonuses."""
        return {
            "Gambling": (self.gambling, self.gambling_bonuses),
            "Persuasion": (self.persuasion, self.persuasion_bonuses),
            "Intimidation": (self.intimidation, self.intimidation_bonuses),
            "Smarts": (self.smarts, {}),
            "Spirit": (self.spirit, {}),
            "Notice": (self.notice, {}),
            "Stealth": (self.stealth, {}),
        }

    @cached_property
    def figures(self) -> dict[str, int | str]:
        """Each roll as it is written, bonuses and all."""
        figures: dict[str, int | str] = {}
        for name, (trait, bonuses) in self.traits.items():
            sides, modifier = split_trait(trait or UNTRAINED)
            figures[name] = die(sides, modifier + sum(bonuses.values()))
        return figures

    @cached_property
    def worked_out(self) -> dict[object, Any]:
        """What `once_per_sheet` keeps. A sheet never changes: an edit makes a new one."""
        return {}

    def in_a_line(self) -> str:
        skills = {
            "Gambling": self.gambling or "untrained",
            "Persuasion": self.persuasion,
            "Intimidation": self.intimidation,
        }
        named = [f"{name} {trait}" for name, trait in skills.items() if trait]
        return ", ".join(["Wild Card"] * self.wild_card + named)

    @property
    def starting_bennies(self) -> int:
        if self.bennies is not None:
            return self.bennies
        return 0 if not self.wild_card else 2 if self.npc else 3


def once_per_sheet(
    work_out: Callable[Concatenate[Character, P], R],
) -> Callable[Concatenate[Character, P], R]:
    """Like `functools.cache`, which cannot hash a sheet's bonuses. Never change what it gives."""

    @wraps(work_out)
    def kept(sheet: Character, /, *args: P.args, **kwargs: P.kwargs) -> R:
        key = work_out, args, *kwargs.values()
        try:
            result: R = sheet.worked_out[key]
        except KeyError:
            result = sheet.worked_out[key] = work_out(sheet, *args, **kwargs)
        return result

    return kept
