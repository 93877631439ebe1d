"""Foundry VTT actors, told apart by their shape, as copies of a system go by other names."""

from engine.errors import Refused
from engine.text import quote
from saves.importers.foundry import d35e, dnd5e, swade
from saves.importers.foundry.actor import Actor, system_of
from saves.importers.imported import Imported
from saves.importers.kinds import wrong_kind
from saves.importers.node import Node

_NOT_PEOPLE = ("vehicle", "group", "encounter", "trap", "object", "hazard", "party")


def recognises(document: Node) -> bool:
    return document.has("type") and any(
        isinstance(document.peek(root), dict) for root in ("system", "data")
    )


def read(document: Node) -> Imported:
    kind = document["type"].text()
    system = system_of(document)
    made_for = document.peek("_stats.systemId") or document.peek("flags.exportSource.system")
    if kind in _NOT_PEOPLE:
        raise wrong_kind(f"a Foundry VTT {kind}, not a character")
    if system.has("attributes.smarts"):
        return swade.read(Actor(document))
    if system.has("skills.blf", "skills.spt") and made_for != "pf1":
        return d35e.read(Actor(document))
    if system.has("abilities") and (made_for == "dnd5e" or system.has("skills.dec.value")):
        return dnd5e.read(Actor(document))
    if not any(document.has(key) for key in ("items", "token", "prototypeToken")):
        raise wrong_kind(f"a Foundry VTT item of type {quote(kind)}, not an actor")
    if made_for in ("dnd5e", "swade", "D35E"):
        raise Refused("The export is damaged: the actor's abilities or skills are missing.")
    if made_for in ("pf1", "pf2e") or system.has("skills.blf") or system.has("saves.fortitude"):
        raise wrong_kind("a Foundry VTT actor for Pathfinder")
    which = f"the system {quote(made_for)}" if made_for else "another system"
    raise wrong_kind(f"a Foundry VTT actor for {which}")
