"""Foundry VTT actors, told apart by their shape, as copies of a system go by other names."""

import re

from engine.errors import Refused
from engine.words.text import quote
from saves.importers.exports.foundry import d35e, dnd5e, pf2e, swade
from saves.importers.exports.foundry.actor import Actor, system_of
from saves.importers.exports.node import Node
from saves.importers.imported import DND5E, DND35, PF2E, SAVAGE_WORLDS, Imported, character
from saves.importers.kinds import WrongKind

_NOT_PEOPLE = ("vehicle", "group", "encounter", "trap", "object", "hazard", "party", "loot")
# By Foundry's id: the game, its name in a report, its rules, and the newest version that is known.
_SYSTEMS = {
    "dnd5e": (DND5E, "dnd5e", dnd5e.figures, (6, 0)),
    "swade": (SAVAGE_WORLDS, "SWADE", swade.figures, (5,)),
    "D35E": (DND35, "D35E", d35e.figures, (2,)),
    "pf2e": (PF2E, "pf2e", pf2e.figures, (7,)),
}


def recognises(document: Node) -> bool:
    return document.has("type") and any(
        isinstance(document.peek(root), dict) for root in ("system", "data")
    )


def read(document: Node) -> Imported:
    kind = document["type"].text()
    system = system_of(document)
    made_for = document.peek("_stats.systemId") or document.peek("flags.exportSource.system")
    if kind in _NOT_PEOPLE:
        raise WrongKind(f"a Foundry VTT {kind}, not a character")
    if system.has("attributes.smarts"):
        return _read_as("swade", document)
    if system.has("skills.blf", "skills.spt") and made_for != "pf1":
        return _read_as("D35E", document)
    if system.has("abilities") and (made_for == "dnd5e" or system.has("skills.dec.value")):
        return _read_as("dnd5e", document)
    if not any(document.has(key) for key in ("items", "token", "prototypeToken")):
        raise WrongKind(f"a Foundry VTT item of type {quote(kind)}, not an actor")
    if made_for == "pf2e" or (not made_for and system.has("saves.fortitude", "saves.will")):
        return _read_as("pf2e", document)
    if str(made_for) in _SYSTEMS:
        raise Refused("The export is damaged: the actor's abilities or skills are missing.")
    if made_for == "pf1" or system.has("skills.blf"):
        raise WrongKind("a Foundry VTT actor for Pathfinder 1e")
    which = f"the system {quote(made_for)}" if made_for else "another system"
    raise WrongKind(f"a Foundry VTT actor for {which}")


def _read_as(system: str, document: Node) -> Imported:
    game, title, figures_of, newest = _SYSTEMS[system]
    actor = Actor(document)
    version = document.peek("_stats.systemVersion") or document.peek(
        "flags.exportSource.systemVersion"
    )
    if tuple(map(int, re.findall(r"\d{1,4}", str(version))))[: len(newest)] > newest:
        actor.assumed.append(
            f"This is from {system} {quote(version)}, which is newer than the "
            f"{'.'.join(map(str, newest))} that is known, so a bonus may be missed."
        )
    figures = {"npc": actor.npc, **figures_of(actor)}
    return character(game, f"Foundry VTT actor ({title})", actor.name, figures, actor.assumed)
