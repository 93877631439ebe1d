"""The spell lists of a 3.5 stat block."""

import re

from engine.words.text import listed
from saves.importers.origins import Figure, guessed, worked_out
from saves.importers.statblocks.blocks import Block
from saves.importers.systems import dnd35

# A list's heading has a colon or a bracket after it, which a mention in passing has not.
_HEADING = re.compile(
    r"(?:Spells(?:\sKnown|\sPrepared|\sper\sDay)?|Spell-?\s?Like\sAbilities|Psionics)\s?[:(]"
    r"|^(?-i:S)pells(?: Known| Prepared)?$|Special\sAttacks:?(?=[^:]{0,80}Detect\sThoughts)",
    re.I | re.M,
)
_LONGEST_LIST = 2500
_SLOT_RUN = re.compile(
    r"(?:\((?:cast )?|per [Dd]ay: ?)(\d\d?(?:\+\d)?(?:/\d\d?(?:\+\d)?){1,9})(?![\d/])", re.I
)
_SLOTS_OF_LEVEL = re.compile(r"\b(\d)(?:st|nd|rd|th)? \((\d\d?)/day\)", re.I)
_BASE_DC = re.compile(r"DC:? ?(\d\d) ?\+ ?spell level|\b0(?:th)? \(DC ?(\d\d)\)", re.I)
# It outranks any other caster level in the block, which is a spell-like ability's.
_CASTS_AS = re.compile(r"\bcasts? (?:\w+ )?spells as an? (\d\d?)", re.I)
_CASTER_LEVEL = re.compile(
    r"\b(?:caster level|CL):? (\d\d?)|(\d\d?)(?:st|nd|rd|th)-level (?:sorc|wiz|bard|cler)", re.I
)


def casting(
    block: Block, level: int, modifiers: dict[str, int], assumed: list[str]
) -> dict[str, object]:
    words, starts = block.words, [found.start() for found in _HEADING.finditer(block.text)]
    lists = " ".join(block.text[starts[0] : starts[-1] + _LONGEST_LIST].split()) if starts else ""
    named = sorted(spell for spell in dnd35.SPELL_LEVELS if _mention(spell, words))
    spells = [spell for spell in named if _mention(spell, lists)]
    if strays := [spell for spell in named if spell not in spells]:
        assumed.append(f"Named in no list of spells, so left out: {listed(strays)}.")
    if not spells:
        return {}
    printed_level = _CASTS_AS.search(words) or _CASTER_LEVEL.search(words)
    caster_level = int(printed_level[1] or printed_level[2]) if printed_level else 0
    dc = _save_dc(lists, spells, modifiers)
    return {"spell_dc": dc, **dnd35.casting(spells, _slots(lists), caster_level, level, [words])}


def _mention(spell: str, lists: str) -> re.Match[str] | None:
    return re.search(rf"\b{spell}(?![a-z]{{2}}|d| monster)(?: \(DC (\d\d))?", lists, re.I)


def _save_dc(lists: str, spells: list[str], modifiers: dict[str, int]) -> Figure[int]:
    if base := _BASE_DC.search(lists):
        return Figure(int(base[1] or base[2]))
    for spell in spells:
        found = _mention(spell, lists)
        if found and found[1]:
            level = dnd35.SPELL_LEVELS[spell]
            working = f"DC {found[1]} of {spell}, less level {level}"
            return worked_out(int(found[1]) - level, working)
    best = max(modifiers[ability] for ability in ("int", "wis", "cha"))
    return guessed(10 + best, "No save DC is given, so it is 10 plus the best mental modifier.")


def _slots(lists: str) -> list[int]:
    """Slots printed as "(6/7/4)", where a cleric's "3+1" has a domain slot, or level by level."""
    if run := _SLOT_RUN.search(lists):
        return [sum(map(int, count.split("+"))) for count in run[1].split("/")]
    by_level = {int(level): int(count) for level, count in _SLOTS_OF_LEVEL.findall(lists)}
    return [by_level.get(level, 0) for level in range(max(by_level, default=-1) + 1)]
