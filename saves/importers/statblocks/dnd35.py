"""3.5 stat blocks: the SRD's table, the run-in NPC paragraph, and the layout of the later books."""

import re
from dataclasses import replace

from engine.text import listed, slug
from saves.importers.imported import DND35, Imported, character
from saves.importers.statblocks import dnd35_spells
from saves.importers.statblocks.blocks import Block, Scores, complete
from saves.importers.systems import dnd35
from saves.importers.systems.abilities import modifier

SOURCE = "3.5 stat block"

_BONUS = r":? ?([+-] ?\d{1,3}|\d\d?(?= ?(?:[,;]|$)))"
_FORTITUDE = re.compile(r"\bFort(?:itude)?:? ?([+-] ?\d\d?|0|[-–—])", re.I)
_WILL = re.compile(r"\bWill:? ?([+-] ?\d\d?|0|[-–—])", re.I)
_HIT_DICE = re.compile(r"\b(?:Hit Dice|HD)\W{1,3}(\d[^;:]{0,150}?)(?:\bhp\b|[;:]|$)", re.I)
_COUNTED_HIT_DICE = re.compile(r"\((\d\d?) HD\b")
_CLASS_LEVEL = re.compile(r"\b(?:Character )?Level\W{1,3}(\d\d?)\b", re.I)
_DICE = re.compile(r"(\d{1,3})(?:[/⁄]\d)? ?d\d")
_RATED = re.compile(r"\b(?:Challenge Rating|CR)\b")
_THIRD_EDITION = re.compile(r"\bBase At(?:tac)?k\b|\bSense Motive [+-]|\bflat-?footed \d", re.I)
_PATHFINDER = re.compile(r"\bCM[BD]:? [+-]?\d")
_GAMBLER = r"Profession \(gambl\w{2,3}\)"
_FEAT_BONUSES = {
    "bluff": "Persuasive",
    "intimidate": "Persuasive",
    "diplomacy": "Negotiator",
    "sense_motive": "Negotiator",
    "spellcraft": "Magical Aptitude",
}
# Five ranks in each of these give +2. The order is such that they are worked out first.
_SYNERGIES = {
    "bluff": (),
    "sense_motive": (),
    "spellcraft": (),
    "profession_gambler": (),
    "diplomacy": ("bluff", "sense_motive"),
    "intimidate": ("bluff",),
}


def recognises(block: Block) -> bool:
    saves = _FORTITUDE.search(block.words) and _WILL.search(block.words)
    return bool(saves or _THIRD_EDITION.search(block.words))


def is_pathfinder(block: Block) -> bool:
    second_edition = recognises(block) and re.search(r"\bPerception [+-]\d", block.words)
    return bool(_PATHFINDER.search(block.words) or second_edition)


def read(block: Block, scores: Scores) -> Imported:
    complete(block, scores, *dict.fromkeys(dnd35.SKILLS.values()))
    assumed: list[str] = []
    if len(_FORTITUDE.findall(block.words)) > 1:
        assumed.append("The block has several columns or forms, and the first is used.")
    words = _first_column(block).words
    modifiers = {name: 0 if score is None else modifier(score) for name, score in scores.items()}
    level = _level(words, assumed)
    printed = _printed_skills(words)
    if absent := [_title(skill) for skill in dnd35.SKILLS if skill not in printed]:
        assumed.append(f"Not listed, so taken as the ability modifier: {listed(absent)}.")
    figures = {
        **({"npc": True} if _RATED.search(words) else {}),
        "level": level,
        **_estimated_ranks(printed, modifiers, level, words, assumed),
        **{skill: printed.get(skill, modifiers[key]) for skill, key in dnd35.SKILLS.items()},
        "will": _save(_WILL, "Will", words, assumed),
        "fortitude": _save(_FORTITUDE, "Fortitude", words, assumed),
        **dnd35_spells.casting(words, level, modifiers, assumed),
    }
    return character(DND35, SOURCE, block.name, figures, assumed)


def _title(skill: str) -> str:
    if skill == "profession_gambler":
        return "Profession (gambler)"
    return skill.replace("_", " ").title().replace(" Of ", " of ")


def _first_column(block: Block) -> Block:
    rows = [line.split("\t") for line in block.text.split("\n")]
    lines = [" ".join(row[:2] if row[0].strip().endswith(":") else row) for row in rows]
    return replace(block, text="\n".join(lines))


def _save(pattern: re.Pattern[str], name: str, words: str, assumed: list[str]) -> int:
    found = pattern.search(words)
    bonus = found[1].replace(" ", "") if found else ""
    if bonus[-1:].isdigit():
        return int(bonus)
    assumed.append(f"No {name} save is given, so it is taken as +0.")
    return 0


def _level(words: str, assumed: list[str]) -> int:
    if counted := _COUNTED_HIT_DICE.search(words):
        return max(int(counted[1]), 1)
    field = _HIT_DICE.search(words)
    if field and (dice := _DICE.findall(field[1])):
        return max(sum(map(int, dice)), 1)
    if level := _CLASS_LEVEL.search(words):
        return max(int(level[1]), 1)
    assumed.append("No Hit Dice are given, so the level is taken as 1.")
    return 1


def _printed_skills(words: str) -> dict[str, int]:
    """The first bonus printed for each skill. Later ones are for special circumstances."""
    names = {skill: _title(skill).replace(" ", " ?") for skill in dnd35.SKILLS}
    names["profession_gambler"] = _GAMBLER
    return {
        skill: int(found[1].replace(" ", ""))
        for skill, name in names.items()
        if (found := re.search(rf"\b{name}(?: \(\w{{3}}\))?{_BONUS}", words, re.I))
    }


def _estimated_ranks(
    totals: dict[str, int], modifiers: dict[str, int], level: int, words: str, assumed: list[str]
) -> dict[str, int]:
    """Each total, less what the block shows to have come from elsewhere."""
    ranks = dict.fromkeys((*dnd35.RANKED, "profession_gambler"), 0)
    mentioned = slug(words)
    for skill, helpers in _SYNERGIES.items():
        if skill not in totals:
            continue
        other = modifiers[dnd35.SKILLS.get(skill, "wis")]
        other += 2 * sum(ranks[helper] >= 5 for helper in helpers)
        other += 2 * (skill in _FEAT_BONUSES and _FEAT_BONUSES[skill] in words)
        other += 3 * (slug(f"Skill Focus {skill}") in mentioned)
        ranks[skill] = min(max(totals[skill] - other, 0), level + 3)
    if estimated := [_title(skill) for skill in ranks if skill in totals]:
        assumed.append(
            f"Ranks in {listed(estimated)} are estimates: "
            "the total less ability, feats and synergy, and at most the level plus 3."
        )
    return {f"{skill}_ranks": count for skill, count in ranks.items()}
