"""5e SRD monsters as JSON: the 5e API's layout, and the near relations of it in circulation."""

from engine.text import slug
from saves.importers.imported import DND5E, Imported, character
from saves.importers.node import Node
from saves.importers.systems import dnd5e
from saves.importers.systems.abilities import ABILITIES

SOURCE = "5e SRD monster"

_SCORE_GROUPS = ("abilityscores", "abilities", "stats")
_SKILL_GROUPS = ("skillbonuses", "skills", "skill")
_CHALLENGE = ("challengerating", "challenge", "cr", "challengeratingdecimal")
_LONGEST_LINE = 2000


def recognises(document: Node) -> bool:
    """Characters of many games have the six scores. A 5e monster also has a challenge rating."""
    if not isinstance(document.value, dict):
        return False
    fields = _fields(document)
    signs = (*_CHALLENGE, "proficiencies", "senses")
    third_edition = ("fort", "fortitude", "baseattack", "bab", "cmb", "cmd")
    return (
        bool(_scores(fields))
        and any(key in fields for key in signs)
        and not any(key in fields for key in third_edition)
    )


def read(document: Node) -> Imported:
    fields = _fields(document)
    scores = {ability: score.required().integer() for ability, score in _scores(fields).items()}
    assumed: list[str] = []
    figures = dnd5e.monster_figures(scores, _skills(fields), _passives(fields), assumed)
    name = fields["name"].text() if "name" in fields else ""
    return character(DND5E, SOURCE, name, {"npc": True, **figures}, assumed)


def _fields(group: Node) -> dict[str, Node]:
    return {slug(key): field for key, field in group.members().items()}


def _scores(fields: dict[str, Node]) -> dict[str, Node]:
    groups = [fields[key] for key in _SCORE_GROUPS if key in fields]
    for group in (fields, *(_fields(node) for node in groups if isinstance(node.value, dict))):
        for keys in (ABILITIES.values(), ABILITIES.keys()):
            if all(key in group for key in keys):
                return {ability: group[key] for ability, key in zip(ABILITIES, keys, strict=True)}
    return {}


def _skills(fields: dict[str, Node]) -> dict[str, int]:
    bonuses = {check: fields[slug(check)] for check in dnd5e.CHECKS if fields.get(slug(check))}
    for entry in fields.get("proficiencies", Node(None)).elements():
        proficiency = entry["proficiency"] or entry
        name = slug((proficiency["index"] or proficiency["name"]).text())
        bonuses[name.removeprefix("skill")] = entry["value"]
    group = next((fields[key] for key in _SKILL_GROUPS if fields.get(key)), Node(None))
    printed = {}
    if isinstance(group.value, str):
        printed = dnd5e.printed_bonuses(group.value[:_LONGEST_LINE])
    elif isinstance(group.value, list):
        for entry in group.elements():
            bonuses[entry["name"].text()] = entry["modifier"] or entry["bonus"] or entry["value"]
    else:
        bonuses |= group.members()
    wanted = {slug(check) for check in dnd5e.CHECKS}
    return printed | {
        name: bonus.required().integer()
        for name, bonus in bonuses.items()
        if slug(name) in wanted or dnd5e.is_cards(name)
    }


def _passives(fields: dict[str, Node]) -> dict[str, int]:
    senses = fields.get("senses", Node(None))
    if isinstance(senses.value, dict):
        fields = fields | _fields(senses)
    if score := fields.get("passiveperception") or fields.get("passive"):
        return {"perception": score.integer()}
    return dnd5e.printed_passives(str(senses.value))
