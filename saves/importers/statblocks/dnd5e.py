"""5e stat blocks, in the layouts of 2014 and 2024."""

import re
from itertools import islice

from saves.importers.imported import DND5E, Imported, character
from saves.importers.statblocks.blocks import Block, Scores, complete
from saves.importers.systems import dnd5e
from saves.importers.systems.abilities import modifier

SOURCE = "5e stat block"

_NEXT_LABEL = (
    r"\b(?:Damage|Condition|Vulnerabilities|Resistances|Immunities|Gear|Senses|Languages|Challenge"
    r"|CR|Saving Throws|Tools?|Skills|Actions|Traits|Proficiency Bonus|Passive)\b|$"
)
_SKILLS = re.compile(rf"\bSkills?\b\W{{1,3}}(.{{0,600}}?)(?={_NEXT_LABEL})", re.I)
_MENTIONS_OF_SKILLS = 3
_UNLABELLED_SKILL = re.compile(
    r"(?<!passive )\b(?:Deception|Insight|Perception|Sleight of Hand)(?:: ?[+-]?| [+-])\d\d?", re.I
)
_CARD_TOOL = re.compile(
    r"\b(?:Tools?|Proficiencies|proficient with)\b[^.]{0,120}?playing[- ]?cards?(?: set)?\)?"
    r"(?: \(?([+-]\d\d?))?",
    re.I,
)
_PROFICIENCY = re.compile(r"\b(?:Proficiency Bonus|PB)\W{1,3}(\d\d?)\b", re.I)
_CHALLENGE = re.compile(r"\b(?:Challenge(?: Rating)?|CR)\W{1,3}(\d\d?)\b", re.I)
_FIFTH_EDITION = re.compile(r"Perception|Deception|Insight|Proficiency|Challenge \d", re.I)
_FOURTH_EDITION = re.compile(r"Fortitude \d\d?\W{1,3}Reflex \d")


def is_fourth_edition(block: Block) -> bool:
    return bool(_FOURTH_EDITION.search(block.words))


def read(block: Block, printed: Scores) -> Imported:
    complete(block, printed, *dict.fromkeys(dnd5e.CHECKS.values()))
    scores = {ability: 10 if score is None else score for ability, score in printed.items()}
    assumed: list[str] = []
    if not _FIFTH_EDITION.search(block.words):
        assumed.append("Only the ability scores show the game, which is taken to be D&D 5e.")
    if None in printed.values():
        assumed.append("An ability with no score is taken as 10.")
    lines = (line[1] for line in islice(_SKILLS.finditer(block.words), _MENTIONS_OF_SKILLS))
    skills = next(filter(None, map(dnd5e.printed_bonuses, lines)), {})
    skills = skills or dnd5e.printed_bonuses(", ".join(_UNLABELLED_SKILL.findall(block.words)))
    if tool := _CARD_TOOL.search(block.words):
        bonus = int(tool[1]) if tool[1] else modifier(scores["int"]) + _proficiency(block, assumed)
        skills = {"playing cards": bonus} | skills
    figures = dnd5e.monster_figures(scores, skills, dnd5e.printed_passives(block.words), assumed)
    npc = {"npc": True} if _CHALLENGE.search(block.words) else {}
    return character(DND5E, SOURCE, block.name, npc | figures, assumed)


def _proficiency(block: Block, assumed: list[str]) -> int:
    if printed := _PROFICIENCY.search(block.words):
        return int(printed[1])
    if challenge := _CHALLENGE.search(block.words):
        return dnd5e.proficiency_bonus(int(challenge[1]))
    assumed.append("No proficiency bonus is given, so it is taken as +2.")
    return dnd5e.proficiency_bonus(1)
