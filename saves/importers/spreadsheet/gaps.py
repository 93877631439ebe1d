"""Filling in what a spreadsheet's row leaves out, by the rules of its game."""

import re
from collections.abc import Iterable
from typing import Any

from engine.systems import SYSTEMS
from engine.systems.abilities import ABILITIES, modifier
from engine.systems.dnd5e import PASSIVES, proficiency_bonus
from engine.systems.dnd35.character import WITH_RANKS
from engine.words.text import listed, quote
from saves.importers.imported import DND5E, DND35, SAVAGE_WORLDS
from saves.importers.origins import Figure, guessed, summed, title, worked_out
from saves.importers.systems import dnd5e, dnd35, savage_worlds

MOST_LISTED = 10
_EXPERTISE = re.compile(r"\b(?:expertise|expert|exp|e)\b|[x×] ?2|\*", re.I)


def _note_missing(figures: dict[str, Any], wanted: Iterable[str], assumed: list[str]) -> None:
    if missing := [key for key in wanted if key not in figures]:
        assumed.append(f"Not given, so left at the table's default: {listed(missing)}.")


def _complete_savage_worlds(figures: dict[str, Any], assumed: list[str]) -> None:
    figures |= savage_worlds.from_bot_rolls(figures)
    for skill in savage_worlds.SKILLS:
        figures.setdefault(skill, worked_out(None, "no die is given"))
    _note_missing(figures, ("wild_card", *savage_worlds.ATTRIBUTES, "bennies"), assumed)
    savage_worlds.note_side_skills(figures, assumed)


def _take_modifiers(figures: dict[str, Any], assumed: list[str]) -> dict[str, int]:
    """Ability columns hold scores, unless every value is too low to be one."""
    values = {ability: figures.pop(ability) for ability in ABILITIES if ability in figures}
    if values and max(values.values()) <= 5:
        assumed.append("The abilities are so low that they are read as modifiers, not scores.")
        return values
    return {ability: modifier(score) for ability, score in values.items()}


def _take_proficiencies(figures: dict[str, Any], assumed: list[str]) -> dict[str, int]:
    """How many times the proficiency bonus each check gets."""
    multipliers, unused = {}, []
    for key in ("proficient", "expertise"):
        for entry in figures.pop(key, ()):
            unmarked, marks = _EXPERTISE.subn("", entry)
            if not (checks := dnd5e.checks_named(unmarked)):
                unused.append(quote(entry))
            for check in checks:
                multipliers[check] = 2 if marks or key == "expertise" else 1
                if marks:
                    assumed.append(f"{quote(entry)} is taken to mean expertise.")
    if unused:
        assumed.append(f"Proficiencies not used: {listed(unused[:MOST_LISTED])}.")
    return multipliers


def _complete_dnd5e(figures: dict[str, Any], assumed: list[str]) -> None:
    """Derive each bonus that is not given from its ability and proficiency, if those are."""
    modifiers = _take_modifiers(figures, assumed)
    level, proficiency = figures.pop("level", None), figures.pop("proficiency", None)
    multipliers = _take_proficiencies(figures, assumed)
    unknown = proficiency is None and level is None
    proficiency = proficiency or proficiency_bonus(level or 1)
    bonuses = {check: Figure(figures[check]) for check in dnd5e.CHECKS if check in figures}
    for check, ability in dnd5e.CHECKS.items():
        times = multipliers.get(check, 0)
        if check in bonuses or not (ability in modifiers or times):
            continue
        bonus = summed(
            (ability.title(), modifiers.get(ability, 0)), dnd5e.proficiency_term(proficiency, times)
        )
        if times and unknown:
            bonus = bonus.doubted(f"With no level given, {title(check)} has a proficiency of +2.")
        if ability not in modifiers:
            bonus = bonus.doubted(
                f"With no {ability.title()} given, {title(check)} takes it as 10."
            )
        bonuses[check] = bonus
        assumed.append("Bonuses not given are worked out from abilities and proficiencies.")
    figures |= bonuses
    for check in PASSIVES:
        if check in bonuses and (passive := figures.pop(f"passive_{check}", None)) is not None:
            figures |= dnd5e.cross_checked(check, bonuses[check], passive)
    _note_missing(figures, dnd5e.CHECKS, assumed)


def _complete_dnd35(figures: dict[str, Any], assumed: list[str]) -> None:
    modifiers = _take_modifiers(figures, assumed)
    for skill, ability in dnd35.SKILLS.items():
        ranks = f"{skill}_ranks"
        if skill in WITH_RANKS and skill in figures and ranks not in figures:
            less = (ability.title(), modifiers.get(ability, 0))
            figures[ranks] = dnd35.ranks_from(skill, figures[skill], figures.get("level"), less)
        elif skill not in figures and ability in modifiers:
            figures[skill] = dnd35.total_from(skill, modifiers[ability], figures.get(ranks, 0))
            assumed.append("Totals not given are the ranks plus the ability modifier.")
            if skill in WITH_RANKS:
                # A sheet with a total and no ranks would count the whole total as ranks.
                figures.setdefault(ranks, guessed(0, "Ranks that are not given are taken as 0."))
    if "spells" in figures:
        figures["spells"] = _playable_spells(figures["spells"], assumed)
        if figures["spells"]:
            figures["slots"] = dnd35.slots_or_guess(figures.get("slots", []), figures["spells"])
    ranked = (f"{skill}_ranks" for skill in WITH_RANKS)
    unranked = (skill for skill in dnd35.SKILLS if skill not in WITH_RANKS)
    _note_missing(figures, ("level", *ranked, *unranked, "will", "fortitude"), assumed)


def _playable_spells(names: list[str], assumed: list[str]) -> list[str]:
    """A table refuses to seat a character with a spell that it does not know."""
    spells = {name: dnd35.spell_named(name) for name in names}
    if others := [quote(name) for name, spell in spells.items() if spell is None]:
        assumed.append(f"Spells that the game does not use: {listed(others[:MOST_LISTED])}.")
    return list(dict.fromkeys(filter(None, spells.values())))


def complete_any(game: str, figures: dict[str, Any], assumed: list[str]) -> None:
    _note_missing(figures, SYSTEMS[game].figures, assumed)


COMPLETE = {SAVAGE_WORLDS: _complete_savage_worlds, DND5E: _complete_dnd5e, DND35: _complete_dnd35}
