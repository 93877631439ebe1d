"""Foundry VTT actors, told apart by their shape, as copies of a system go by other names."""

import re

from engine.errors import Refused
from engine.words.text import quote
from saves.importers.exports.foundry import d35e, dnd5e, pf2e, swade
from saves.importers.exports.foundry.actor import Actor, system_of
from saves.importers.exports.node import Node
from saves.importers.imported import Imported
from saves.importers.kinds import WrongKind

_NOT_PEOPLE = ("vehicle", "group", "encounter", "trap", "object", "hazard", "party", "loot")
_NEWEST_READ = {"dnd5e": (6, 0), "swade": (5,), "D35E": (2,), "pf2e": (7,)}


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
        return swade.read(_actor(document, "swade"))
    if system.has("skills.blf", "skills.spt") and made_for != "pf1":
        return d35e.read(_actor(document, "D35E"))
    if system.has("abilities") and (made_for == "dnd5e" or system.has("skills.dec.value")):
        return dnd5e.read(_actor(document, "dnd5e"))
    if not any(document.has(key) for key in ("items", "token", "prototypeToken")):
        raise WrongKind(f"a Foundry VTT item of type {quote(kind)}, not an actor")
    if made_for == "pf2e" or (not made_for and system.has("saves.fortitude", "saves.will")):
        return pf2e.read(_actor(document, "pf2e"))
    if str(made_for) in _NEWEST_READ:
        raise Refused("The export is damaged: the actor's abilities or skills are missing.")
    if made_for == "pf1" or system.has("skills.blf"):
        raise WrongKind("a Foundry VTT actor for Pathfinder 1e")
    which = f"the system {quote(made_for)}" if made_for else "another system"
    raise WrongKind(f"a Foundry VTT actor for {which}")


def _actor(document: Node, system: str) -> Actor:
    actor, newest = Actor(document), _NEWEST_READ[system]
    version = document.peek("_stats.systemVersion") or document.peek(
        "flags.exportSource.systemVersion"
    )
    if tuple(map(int, re.findall(r"\d{1,4}", str(version))))[: len(newest)] > newest:
        actor.assumed.append(
            f"This is from {system} {quote(version)}, which is newer than the "
            f"{'.'.join(map(str, newest))} that is known, so a bonus may be missed."
        )
    return actor
