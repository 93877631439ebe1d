"""The five checks of the 5e game, and how their bonuses are made up."""

import math
import re
from collections.abc import Mapping

from engine.text import slug
from saves.importers.systems.abilities import modifier

CHECKS = {
    "playing_cards": "int",
    "deception": "cha",
    "insight": "wis",
    "perception": "wis",
    "sleight_of_hand": "dex",
}
PASSIVES = ("deception", "insight", "perception")
ADVANTAGE = 5
NO_CARDS = "No proficiency with playing cards is shown, so none is assumed."

_CARDS = re.compile(r"playingcard|^(?:cards?|cardset|allgamingsets|gamingsets)$")
_PRINTED_BONUS = re.compile(
    r"([A-Za-z][A-Za-z' ]{0,40}+(?:\([A-Za-z' -]{1,40}+\) ?)?)[:(]? ?([+-]? ?\d{1,2})\b"
)
_PRINTED_PASSIVE = re.compile(rf"passive ({'|'.join(PASSIVES)})\W{{0,3}}(\d{{1,2}})\b", re.I)


def proficiency_bonus(level_or_challenge: float) -> int:
    return (max(int(level_or_challenge), 1) + 7) // 4


def proficiency_share(bonus: int, multiplier: float, *, round_up: bool = False) -> int:
    return (math.ceil if round_up else math.floor)(bonus * multiplier)


def is_cards(tool: str) -> bool:
    return bool(_CARDS.search(slug(tool)))


def check_named(text: str) -> str | None:
    """Which of the five checks this is, whatever stands beside it in brackets or figures.

    >>> check_named("Deception (Cha) +3"), check_named("Intelligence (playing cards)")
    ('deception', 'playing_cards')
    """
    by_slug = {slug(check): check for check in CHECKS}
    for part in re.split(r"[()\[\]:\d]", text):
        if check := "playing_cards" if is_cards(part) else by_slug.get(slug(part)):
            return check
    return None


def figures(bonuses: Mapping[str, int], passives: Mapping[str, int]) -> dict[str, object]:
    """The bonuses, with those passive scores that do not follow from them."""
    unusual = {
        f"passive_{check}": passives[check]
        for check in PASSIVES
        if passives.get(check, 10 + bonuses[check]) != 10 + bonuses[check]
    }
    return {**bonuses, **unusual}


def printed_bonuses(skills: str) -> dict[str, int]:
    """
    >>> printed_bonuses("Insight +4, Sleight of Hand -1")
    {'Insight': 4, 'Sleight of Hand': -1}
    """
    found: dict[str, int] = {}
    for name, bonus in _PRINTED_BONUS.findall(skills):
        found.setdefault(name.strip(), int(bonus.replace(" ", "")))
    return found


def printed_passives(senses: str) -> dict[str, int]:
    found = _PRINTED_PASSIVE.findall(senses)
    return {check.casefold(): int(score) for check, score in reversed(found)}


def monster_figures(
    scores: Mapping[str, int],
    skills: Mapping[str, int],
    passives: Mapping[str, int],
    assumed: list[str],
) -> dict[str, object]:
    """A monster lists final bonuses for some skills; the rest are its ability modifiers."""
    listed = {check_named(name): bonus for name, bonus in skills.items()}
    if "playing_cards" not in listed:
        assumed.append(NO_CARDS)
    bonuses = {
        check: listed.get(check, modifier(scores[ability])) for check, ability in CHECKS.items()
    }
    return figures(bonuses, passives)
