"""5e creatures as keys and values: the 5e API's layout, and its near relations in circulation."""

from collections.abc import Iterator
from itertools import starmap

from engine.systems.abilities import ABILITIES, modifier
from engine.systems.dnd5e import proficiency_bonus
from engine.words.text import slug
from saves.importers.exports.node import Node
from saves.importers.imported import DND5E, Doubt, Imported, character
from saves.importers.origins import Figure, worked_out
from saves.importers.statblocks.games.dnd5e import checks
from saves.importers.statblocks.layout.markup import lines_of
from saves.importers.statblocks.reader.reading import Reading
from saves.importers.statblocks.reader.vocabulary import FIFTH_EDITION
from saves.importers.systems import dnd5e
from saves.importers.systems.numbers import to_number

SOURCE = "5e SRD monster"

_SCORE_GROUPS = ("abilityscores", "abilities", "stats")
_SKILL_GROUPS = ("proficiencies", "skillbonuses", "skills", "skill", "skillsaves")
_SAVE_GROUPS = ("saves", "save", "savingthrows")
_CHALLENGE = ("challengerating", "challenge", "cr", "challengeratingdecimal")
_PASSIVE = ("passiveperception", "passive")
_SIGNS = (*_CHALLENGE, *_PASSIVE, "proficiencies", "senses", "skillsaves")
_THIRD_EDITION = ("fort", "fortitude", "baseattack", "bab", "cmb", "cmd")
_LONGEST = 20_000
_UNKNOWN_LAYOUT = Doubt(
    "format",
    "This has six ability scores, but is in no layout that is known. How should it be read?",
    "The layout is not a known one, so it is read as a 5e monster and skills may be missed.",
    (SOURCE,),
)

KEYS = {"name", *_SCORE_GROUPS, *_SKILL_GROUPS, *_SAVE_GROUPS, *_SIGNS, *_THIRD_EDITION}
KEYS |= {*ABILITIES, *ABILITIES.values(), *map(slug, dnd5e.CHECKS)}
"""The slug of every key that is looked at."""


def recognises(document: Node) -> bool:
    if not isinstance(document.value, dict):
        return False
    fields = _fields(document)
    return bool(_scores(fields)) and not any(key in fields for key in _THIRD_EDITION)


def read(document: Node, source: str = SOURCE) -> Imported:
    fields = _fields(document)
    modifiers = {
        ability: Figure(modifier(_score(score))) for ability, score in _scores(fields).items()
    }
    skills = [_printed(key, fields[key]) for key in map(slug, dnd5e.CHECKS) if key in fields]
    skills += _entries(fields, _SKILL_GROUPS)
    saves = ", ".join(_entries(fields, _SAVE_GROUPS))
    block = f"Skills: {', '.join(skills)}\n\nSenses: {_senses(fields)}"
    lines = lines_of((block + f"\n\nSaves: {saves}" * bool(saves))[:_LONGEST])
    reading = Reading("\n".join(line.text for line in lines), FIFTH_EDITION)
    found = checks(reading, modifiers, Figure(proficiency(document)))
    figures = {"npc": worked_out(True, "it is a monster"), **reading.accounted(found)}
    name = fields["name"].text() if "name" in fields else ""
    creature = character(DND5E, source, name, figures, reading.assumed)
    # Characters of many games have the six scores.
    return creature if fields.keys() & _SIGNS else creature.in_doubt(_UNKNOWN_LAYOUT)


def proficiency(document: Node) -> int | None:
    """The bonus that goes with a creature's challenge rating, if it has one."""
    fields = _fields(document)
    ratings = (fields[key].peek("cr") or fields[key].value for key in _CHALLENGE if key in fields)
    known = [number for rating in ratings if (number := to_number(rating)) is not None]
    return proficiency_bonus(known[0]) if known else None


def _fields(group: Node) -> dict[str, Node]:
    return {slug(key): field for key, field in group.members().items()}


def _scores(fields: dict[str, Node]) -> dict[str, Node]:
    groups = [fields[key] for key in _SCORE_GROUPS if key in fields]
    for group in (fields, *(_fields(node) for node in groups if isinstance(node.value, dict))):
        for keys in (ABILITIES.values(), ABILITIES.keys()):
            if all(key in group for key in keys):
                return {ability: group[key] for ability, key in zip(ABILITIES, keys, strict=True)}
    for node in groups:
        row = node.value if isinstance(node.value, list) else []
        if len(row) == len(ABILITIES) and None not in map(to_number, row):
            return dict(zip(ABILITIES, node.elements(), strict=True))
    return {}


def _score(stated: Node) -> int:
    """It may be written "14 (+2)", or be an object with the score in it."""
    if isinstance(stated.value, dict):
        stated = stated["score"] or stated["value"]
    return Node(stated.required().text().partition("(")[0], stated.path).required().integer()


def _entries(fields: dict[str, Node], groups: tuple[str, ...]) -> Iterator[str]:
    """Each entry as a stat block would print it, whatever shape the lists have."""
    for group in (fields[key] for key in groups if fields.get(key)):
        for entry in group.elements() if isinstance(group.value, list) else [group]:
            if not isinstance(entry.value, dict):
                yield entry.text()
                continue
            entry = Node({key.lower(): value for key, value in entry.value.items()}, entry.path)
            named = entry["proficiency"] or entry
            if name := (named["index"] or named["name"]).text():
                bonus = entry["modifier"] or entry["bonus"] or entry["value"] or entry["desc"]
                yield _printed(name, bonus or Node(True))
            else:
                yield from starmap(_printed, entry.members().items())


def _printed(name: str, stated: Node) -> str:
    if isinstance(stated.value, bool) or not stated:
        return name if stated.value else ""
    bonus = to_number(stated.value)
    return f"{name} or {stated.value}" if bonus is None else f"{name} {int(bonus):+}"


def _senses(fields: dict[str, Node]) -> str:
    senses = fields.get("senses", Node(""))
    if isinstance(senses.value, dict):
        fields = fields | _fields(senses)
    stated = [
        score for key in _PASSIVE if key in fields and (score := to_number(fields[key].value))
    ]
    return f"passive Perception {int(stated[0])}" if stated else str(senses.value)
