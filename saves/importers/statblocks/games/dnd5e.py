"""5e stat blocks, in the layouts of 2014 and 2024, and players' own sheets."""

import re

from engine.systems.dnd5e import PASSIVES, proficiency_bonus
from engine.words.text import quote
from saves.importers.origins import Figure, title
from saves.importers.statblocks.blocks import Block
from saves.importers.statblocks.reader.mentions import Mention
from saves.importers.statblocks.reader.reading import Reading
from saves.importers.statblocks.reader.vocabulary import FIFTH_EDITION, SAVING_THROWS
from saves.importers.systems import dnd5e
from saves.importers.systems.levels import level_in

SOURCE = "5e stat block"

_MARKS = dict.fromkeys([*"○◯☐□", "[ ]"], 0) | dict.fromkeys([*"●◉■✓✔☑☒", "[x]"], 1)
_ENDS_AN_ENTRY = re.compile(r" ?(?:\([^()\d]*\)|\))? ?(?:[,;.&\n]|and\b|$)", re.I)
_EXPERTISE = re.compile(r" ?\((?:expertise|e|x2)\)", re.I)
_CHALLENGE = re.compile(r"\b(?:Challenge(?: Rating)?|CR)\W{1,3}(\d\d?)\b", re.I)
SIGNS = re.compile(
    r"\b(?:Deception|Insight|Persuasion|Investigation)\b\W*+(?-i:[^a-z]|$)|\bPB \+\d|\bXP [\d,]+\)"
    r"|(?:Perception|Deception|Insight|Stealth|Persuasion)\W{0,9}\d|Passive\W+(?:Perception|Wis)"
    r"|Proficiency Bonus|Challenge\W{1,3}\d|Skills?\W[^.]{0,99}Deception|\b5e\b",
    re.I,
)
_LOWEST_PASSIVE = 8
# Under its own name, or after the score and its modifier.
_WISDOM_SAVE = re.compile(
    r"(?:\bwis(?:dom)? ?sav(?:e|ing throw)|\bsav(?:e|ing.throw)\W{1,2}wis(?:dom)?"
    r"|\bwis(?:dom)?\W{1,3}(?:total |misc )?\d\d?[\s(]{1,2}(?:mod |misc )?[+-]?\d\)?\s"
    r"(?:bonus|save)?)[:=\s]{0,3}([+-]\d\d?)\b",
    re.I,
)
_A_SCORE = re.compile(r"[:=\s]{1,3}(?:total )?(?:\d\d|\d \()")
_NAMES_SAVES = re.compile(
    r"^\W{0,3}sav(?:es?|ing throws?)\b.*|\b(?:mod\w*\W+saves?\b|(?-i:Sav(?:es|ing Throws))).*"
    r"|\bwis(?:dom)?\b[^\n,;.]{0,20}\b(?:save\W{0,3}[+-]\d|proficient).*"
    r"|(?<![(\w])wis(?:dom)?\W{1,2}[+-]\d.*|[+-]\d\d? \w+ wis(?:dom)?\b(?! ?[(\w])",
    re.I | re.M,
)


def figures(block: Block, reading: Reading) -> dict[str, Figure[int]]:
    modifiers = block.modifiers(*dnd5e.CHECKS.values())
    return checks(reading, modifiers, _proficiency(block, reading))


def checks(
    reading: Reading, modifiers: dict[str, Figure[int]], proficiency: Figure[int | None]
) -> dict[str, Figure[int]]:
    listing = dnd5e.Listing(modifiers, passives=passives(reading), proficiency=proficiency.value)
    for check in dnd5e.CHECKS.keys() & FIFTH_EDITION.figures:
        if bonus := reading.number(check):
            listing.bonuses[check] = _unless_passive(check, bonus, reading)
        elif times := max(map(_multiplier, reading.take(check, _is_listed)), default=0):
            listing.multipliers[check] = times
    unread = _wisdom_save(reading.text, listing)
    found = listing.figures(reading.assumed)
    found[dnd5e.SAVE] = found[dnd5e.SAVE].doubted(unread)
    # Tools are listed by name alone. Among skills, a bonus may have gone astray.
    for tool in dnd5e.TOOLS.keys() & listing.multipliers:
        as_a_tool = any(each.key == tool and each.section == "tools" for each in reading.mentions)
        unsure = f"{title(tool)} is listed with no bonus, so it is worked out from proficiency."
        found[tool] = found[tool].doubted(proficiency.doubt if as_a_tool else unsure)
    return found


def _wisdom_save(text: str, listing: dnd5e.Listing) -> str:
    """Adds it to the listing. Returns a doubt if the text has saves that cannot be read."""
    saves = Reading(text, SAVING_THROWS)
    saves.mentions = [
        each
        for each in saves.mentions
        if each.section == "saves" and not _A_SCORE.match(each.after)
    ]
    stated = [Figure(int(bonus)) for bonus in _WISDOM_SAVE.findall(text)]
    if stated := [*filter(None, [saves.number("wis")]), *stated]:
        listing.bonuses[dnd5e.SAVE] = stated[0]
        return "Wisdom save is given twice." * any(it.value != stated[0].value for it in stated)
    if named := saves.take("wis", bool):
        listing.multipliers[dnd5e.SAVE] = max(map(_multiplier, named))
    elif not saves.mentions and (line := _NAMES_SAVES.search(text)):
        return f"Wisdom save may be in {quote(line[0])}, which could not be read."
    return ""


def passives(reading: Reading) -> dict[str, int]:
    found = {check: reading.number(f"passive_{check}", listed=False) for check in PASSIVES}
    return {check: score.value for check, score in found.items() if score}


def _unless_passive(check: str, bonus: Figure[int], reading: Reading) -> Figure[int]:
    unsigned = all(each.choice.value[:1] != "+" for each in reading.mentions if each.key == check)
    if unsigned and bonus.value >= _LOWEST_PASSIVE:
        return bonus.doubted(
            f"{title(check)} {bonus.value} has no sign, so may be a passive score."
        )
    return bonus


def _is_listed(mention: Mention) -> bool:
    in_a_list = mention.section in FIFTH_EDITION.lists or mention.before.text in _MARKS
    return in_a_list and bool(_ENDS_AN_ENTRY.match(mention.after) or _multiplier(mention) == 2)


def _multiplier(mention: Mention) -> int:
    if mention.section == "expertise" or _EXPERTISE.match(mention.after):
        return 2
    return _MARKS.get(mention.before.text, 1)


def _proficiency(block: Block, reading: Reading) -> Figure[int | None]:
    if stated := reading.number("proficiency_bonus", listed=False):
        return stated
    rated = _CHALLENGE.search(block.words)
    level = Figure(int(rated[1])) if rated else level_in(block.text)
    if level is None:
        return Figure(None)
    return Figure(proficiency_bonus(level.value), doubt=level.doubt)
