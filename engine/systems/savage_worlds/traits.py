"""Trait rolls, and what their dice mean (SW1, SW2, SW10)."""

from typing import Literal

from engine.dice.checks import Check, Roll
from engine.dice.pools import Pool
from engine.systems.savage_worlds.character import Character, once_per_sheet, split_trait

Social = Literal["Persuasion", "Intimidation"]

SUCCESS = 4
RAISE = 4
CHEAT_BONUS = 2
_PENALTY = -2
CONFIRMATION = Check(skill="Critical failure check", pools=(Pool(dice=(6,)),), needs_faces=True)
"""In SWADE, an Extra's natural 1 is a critical failure only if this shows 1 too."""


def trait_check(sheet: Character, name: str, trait: str | None, bonuses: dict[str, int]) -> Check:
    sides, modifier = split_trait(trait) if trait else (4, 0)
    wild = (split_trait(sheet.wild_die)[0],) if sheet.wild_card else ()
    modifiers = {"": modifier, "untrained": 0 if trait else _PENALTY} | bonuses
    return Check(
        skill=name,
        pools=(Pool(dice=(sides, *wild), aces=True, keep=1),),
        modifiers={name: value for name, value in modifiers.items() if value},
        wild=sheet.wild_card,
        needs_faces=sheet.wild_card,
    )


@once_per_sheet
def gambling(sheet: Character, *, cheating: bool) -> Check:
    check = trait_check(sheet, "Gambling", sheet.gambling, sheet.gambling_bonuses)
    return check.plus({"cheat": CHEAT_BONUS}).by_its_faces() if cheating else check


@once_per_sheet
def starting(sheet: Character, skill: Social) -> Check:
    return trait_check(sheet, skill, *sheet.traits[skill]).plus({"starting": _PENALTY})


@once_per_sheet
def countering(sheet: Character, skill: Social) -> Check:
    trait, bonuses = sheet.traits[skill]
    if trait:
        return trait_check(sheet, skill, trait, bonuses)
    name, attribute = (
        ("Smarts", sheet.smarts) if skill == "Persuasion" else ("Spirit", sheet.spirit)
    )
    return trait_check(sheet, name, attribute, {f"no {skill}": _PENALTY})


def natural_one(roll: Roll) -> bool:
    """The trait die showed 1 on its first throw."""
    return bool(roll.faces) and roll.faces[0][:1] == (1,)


def critical_failure(roll: Roll) -> bool:
    return roll.check.wild and roll.faces == ((1,), (1,))


def score(roll: Roll) -> int:
    """The total as a contest or a payout counts it."""
    return 0 if critical_failure(roll) else roll.total


def successes(roll: Roll) -> int:
    """One for a success and one more for each raise."""
    return (
        0 if roll.total < SUCCESS or critical_failure(roll) else 1 + (roll.total - SUCCESS) // RAISE
    )
