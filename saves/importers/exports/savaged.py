"""Savaged.us exports, whose dice already include what Edges and Hindrances give."""

from engine.systems.savage_worlds.character import UNTRAINED, die, split_trait
from saves.importers.exports.node import Node
from saves.importers.imported import SAVAGE_WORLDS, Imported, character
from saves.importers.kinds import WrongKind
from saves.importers.systems import purse, savage_worlds
from saves.importers.systems.savage_worlds import ATTRIBUTES, SKILLS

SOURCE = "Savaged.us character"

_NO_DIE = ("", "-", UNTRAINED)


def recognises(document: Node) -> bool:
    return isinstance(document.peek("attributes"), list) and any(
        document.has(key) for key in ("wildcard", "savagedUsShareURL", "paceTotal")
    )


def read(document: Node) -> Imported:
    assumed: list[str] = []
    wild_card = document["wildcard"].flag()
    marked = wild_card if document["wildcard"] else savage_worlds.UNMARKED
    figures: dict[str, object] = {}
    if document["playerCharacter"]:
        figures["npc"] = not document["playerCharacter"].flag()
    figures |= {"wild_card": marked, **_skills(document), **_attributes(document)}
    savage_worlds.note_side_skills(figures, assumed)
    if bennies := document["benniesMax"] or document["bennies"]:
        figures["bennies"] = bennies.integer() if wild_card else 0
        if bennies.integer() and not wild_card:
            assumed.append("An Extra has no Bennies, so those in the file are left out.")
    charisma = document["charisma"].integer()
    if charisma and document["usesCharisma"].flag(default=True):
        figures["persuasion_bonuses"] = {"Charisma": charisma}
    if wealth := document["wealthFormatted"] or document["wealth"]:
        figures |= purse.as_written(wealth.text(), assumed)
    return character(SAVAGE_WORLDS, SOURCE, document["name"].text(), figures, assumed)


def _skills(document: Node) -> dict[str, str | None]:
    dice: dict[str, str | None] = dict.fromkeys(SKILLS)
    for entry in (document["skills"] or document["allSkills"]).elements():
        skill = savage_worlds.skill_named(entry["name"].text())
        if skill and entry["value"].text().strip() not in _NO_DIE:
            dice[skill] = dice.get(skill) or _die(entry["value"])
    return dice


def _attributes(document: Node) -> dict[str, str]:
    values = {
        entry["name"].text().strip().lower(): entry for entry in document["attributes"].elements()
    }
    if not values.keys() >= set(ATTRIBUTES):
        raise WrongKind("a Savaged.us export with no Smarts or Spirit, such as a vehicle")
    return {attribute: _modified(values[attribute]) for attribute in ATTRIBUTES}


def _modified(attribute: Node) -> str:
    """Unlike a skill's, an attribute's modifier may be only in `mod`."""
    sides, own = split_trait(_die(attribute["value"]))
    return die(sides, own or attribute["mod"].integer())


def _die(value: Node) -> str:
    # An animal's Smarts is written "d6 (A)".
    if trait := savage_worlds.read_die(value.text().partition("(")[0]):
        return trait
    raise value.wrong("a die such as d8")
