"""Savage Worlds: a character's traits, and what their dice mean."""

from engine.dice.checks import Roll
from engine.systems.rolling import Dice
from engine.systems.savage_worlds import traits
from engine.systems.savage_worlds.character import SIDES, Character, die
from engine.systems.system import Luck, System

_TRAITS = ("gambling", "persuasion", "intimidation", "smarts", "spirit", "notice", "stealth")


class _TraitDice(Dice, frozen=True):
    """Each trait has a die of its own, and two 1s fail whatever is added."""

    def degrees(self, roll: Roll) -> int:
        return traits.successes(roll)

    def score(self, roll: Roll) -> int:
        return traits.score(roll)


def _trait_of(strength: int) -> str:
    """Its sides, where each +1 counts as two more.

    >>> _trait_of(0), _trait_of(8), _trait_of(14)
    ('d4-2', 'd8', 'd12+1')
    """
    sides = min(max(strength // 2 * 2, SIDES[0]), SIDES[-1])
    return die(sides, (strength - sides) // 2)


SYSTEM = System(
    id="savage-worlds",
    title="Savage Worlds",
    spellings=("sw", "savage", "swade", "swd"),
    flavour="west",
    sheet_type=Character,
    generic_npc={"gambling": "d6", "persuasion": "d6", "intimidation": "d6"},
    new_hero={"wild_card": True},
    sum_up=Character.in_a_line,
    figures={key: key.title() for key in _TRAITS},
    roles={
        "gamble": ("gambling",),
        "bluff": ("gambling",),
        "read": ("notice",),
        "spot": ("notice",),
        "sleight": ("gambling",),
        "charm": ("persuasion",),
        "menace": ("intimidation",),
        "nerve": ("spirit",),
        "signal": ("stealth",),
        "nerve_against_charm": ("smarts",),
    },
    roll=lambda sheet, key: traits.trait_check(sheet, key.title(), *sheet.traits[key.title()]),
    dice=_TraitDice(
        sides=6,
        steps=(traits.SUCCESS,),
        each_more=traits.RAISE,
        wide_margin=traits.RAISE,
        edge=2,
        slip=(1, 1),
    ),
    luck=Luck("Bennies", "Benny", "better", lambda sheet: sheet.starting_bennies),
    ratings=(4, 6, 8, 12),
    strength_of=lambda check: check.dice[0] + 2 * check.bonus,
    figure_of=_trait_of,
)
