"""Savage Worlds stat blocks, of the Deluxe and Adventure editions."""

import re
from dataclasses import replace

from engine.words.text import quote, slug
from saves.importers.origins import Figure, guessed, values, worked_out
from saves.importers.statblocks.blocks import Block
from saves.importers.statblocks.reader.mentions import Mention
from saves.importers.statblocks.reader.reading import Reading
from saves.importers.systems import savage_worlds
from saves.importers.systems.savage_worlds import ATTRIBUTES, BENNIES, SKILL_NAMES, SKILLS

SOURCE = "Savage Worlds stat block"

_MAJOR = re.compile(r"\s?[(,:—–\t-][^,;()\n]{0,30}?(?:, )?\bmajor\b", re.I)
_ENDS_AN_ENTRY = re.compile(r" ?(?:[^\w ]|$|and\b)", re.I)
_A_DASH = re.compile(r" ?: ?[-–—]")
_SKILL = "|".join(SKILL_NAMES)
_WORDED_BONUS = re.compile(
    rf"(?<!\w)[+-]\d (?:bonus )?(?:to |on )?(?:\w+,? ){{0,3}}?(?:{_SKILL})|(?:{_SKILL}) [+-]\d",
    re.I,
)
# Books mark a Wild Card with a dingbat, which copies as some symbol or private character.
_NAME_MARK = re.compile(
    r"^[\u2600-\u27bf\ue000-\uf8ff\U0001f0a0-\U0001f0ff]+|[\u2600-\u27bf\ue000-\uf8ff]+$"
    r"|[(\[](?:WC|Wild ?Card)[)\]]|^(?:WC|Wild ?Card)\b:?|(?:[,–—-] ?)?\b(?:WC|Wild ?Card)$",
    re.I,
)
_LONE_LETTER = re.compile(r"(?![AIO] )[A-Za-z] (?=[A-Z])")
_SAYS_WILD_CARD = re.compile(
    r"(?:^|[.,;:\t] ?)[^\w☐○]{0,3}(?:Wild ?Card|WC)(?:[!)\]]?$|[.,;]|[:\t] ?(?:y|true|x\b|[✓✔☑]))"
    r"|\(Wild ?Card\)",
    re.I | re.M,
)
_SAYS_EXTRA = re.compile(
    r"[(\[]Extra[)\]]|(?:[,–—-] ?|^)Extra$|\bWild ?Card[:\t] ?(?:no|false)\b", re.I | re.M
)
_NAMES_WILD_CARD = re.compile(r"(\bis\san?\s)?\bWild\s?Card.*", re.I)
_MOST_MENTIONED = 5
_USUAL_BENNIES = 3


def named(block: Block) -> Block:
    """The block with no mark in its name. A lone letter may be one, or a part of the name."""
    block = replace(block, heading=f"{block.name}\n{block.heading}")
    unmarked = (_NAME_MARK.sub("", each) for each in block.names or [block.name])
    name, *rivals = (_SAYS_EXTRA.sub("", each).strip() for each in unmarked)
    if _LONE_LETTER.match(name) and _wild_card(block).doubt:
        name, rivals = name[2:], [name, *rivals]
    return replace(block, name=name, names=(name, *rivals) if rivals or block.names else ())


def figures(block: Block, reading: Reading) -> dict[str, object]:
    edges = [
        f"{edge} (Major)" if _MAJOR.match(mention.after) else edge
        for edge in savage_worlds.EDGES
        for mention in reading.take(edge, _is_held)
    ]
    wild_card = _wild_card(block)
    # Only Deluxe and earlier editions have Charisma.
    charisma = reading.number("charisma", listed=False)
    deluxe = bool(charisma or reading.take("charisma", lambda it: _A_DASH.match(it.after)))
    dice = _skills(reading, edges, deluxe=deluxe)
    bonuses = savage_worlds.edge_bonuses(edges, values(dice), reading.assumed, deluxe=deluxe)
    if charisma and charisma.value:
        bonuses["persuasion"]["Charisma"] = charisma.value
    reading.assumed += [
        f"{quote(bonus)} is mentioned, and is not counted."
        for bonus in _WORDED_BONUS.findall(block.words)[:_MOST_MENTIONED]
    ]
    savage_worlds.note_side_skills(dice, reading.assumed)
    attributes = block.stated(*ATTRIBUTES)
    return {
        "wild_card": wild_card,
        **dice,
        **{key: _die(attributes[key].value, attributes[key].doubt) for key in ATTRIBUTES},
        "bennies": reading.number("bennies", listed=False) or _bennies(edges, wild_card),
        **savage_worlds.bonus_figures(bonuses),
    }


def _is_held(mention: Mention) -> bool:
    """Whether it is a whole entry in a list of Edges or Hindrances."""
    return mention.section == "edges" and bool(_ENDS_AN_ENTRY.match(mention.after))


def _wild_card(block: Block) -> Figure[bool]:
    printed_name = block.heading.partition("\n")[0]
    if _NAME_MARK.search(printed_name) or _SAYS_WILD_CARD.search(block.text):
        return Figure(True)
    if _SAYS_EXTRA.search(block.heading):
        return Figure(False)
    if glyph := _LONE_LETTER.match(printed_name):
        return guessed(True, f"The {glyph[0]}before the name is taken for a Wild Card symbol.")
    if said := _NAMES_WILD_CARD.search(block.text):
        taken = "a Wild Card" if said[1] else "an Extra"
        return guessed(bool(said[1]), f"This is taken for {taken}, from {quote(said[0])}.")
    return savage_worlds.UNMARKED


def _die(written: str, doubt: str) -> Figure[str]:
    return Figure(savage_worlds.read_die(written) or written, doubt=doubt)


def _skills(reading: Reading, edges: list[str], *, deluxe: bool) -> dict[str, Figure[str | None]]:
    dice: dict[str, Figure[str | None]] = {}
    for skill in SKILL_NAMES:
        stated = reading.stated(skill)
        die = _die(stated.value.value, stated.doubt) if stated else None
        own = die or Figure("d4")
        if skill == "notice" and (terms := savage_worlds.notice_edges(edges, own.value, deluxe)):
            die = savage_worlds.with_bonuses(own, terms)
        if die and (die.value != "d4-2" or skill not in SKILLS):
            dice[skill] = die
        elif skill in SKILLS:
            untrained = worked_out(None, "it is d4-2" if die else "it is not listed")
            dice[skill] = untrained.doubted(die.doubt if die else "")
        elif any(each.key == skill and not each.in_prose for each in reading.mentions):
            dice[skill] = guessed("d4", "")
    if not any(values(dice).values()) and "skills" not in reading.text.lower():
        return dict.fromkeys(SKILLS, guessed(None, "No skills were found, so all are untrained."))
    return dice


def _bennies(edges: list[str], wild_card: Figure[bool]) -> Figure[int]:
    # Great Luck builds on Luck, which a block may not trouble to list as well.
    held = savage_worlds.names_held([*edges, *["Luck"] * ("Great Luck" in edges)])
    count = _USUAL_BENNIES + sum(n for edge, n in BENNIES.items() if slug(edge) in held)
    heros = guessed(count, f"No Bennies are given, so a hero's {count} are assumed.")
    if wild_card.value:
        return heros
    none = worked_out(0, "an Extra has none")
    return replace(none, for_a_hero=heros) if wild_card.doubt else none
