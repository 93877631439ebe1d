"""Obsidian notes for the Fantasy Statblocks plugin, which keeps a 5e creature as YAML."""

import re
from contextlib import suppress
from functools import partial

import yaml

from engine.errors import Refused
from engine.words.text import quote, slug
from saves.importers.exports import srd
from saves.importers.exports.node import Node
from saves.importers.imported import Imported, check_count, gather
from saves.importers.kinds import WrongKind

SOURCE = "Fantasy Statblocks note"

_FENCED = re.compile(
    r"^([> \t]*+)(?:```|~~~)++ ?statblock *+\n((?:(?![> \t]*+(?:```|~~~)).*+\n?)*+)", re.I | re.M
)
_FRONT_MATTER = re.compile(r"\s*+--- *+\n((?:(?!---).*+\n)*+)---")
_ENTRY = re.compile(r"^[\"']?(\w[\w -]*+)[\"']?:.*+(?:\n(?:[ \t-].*+)?(?=\n|\Z))*+", re.M)
_LONGEST_ENTRY = 2000


def read(text: str) -> list[Imported]:
    """The creature in each `statblock` fence, or else in the front matter. There may be none."""
    fenced = [
        re.sub(f"(?m)^{re.escape(margin)}", "", body) for margin, body in _FENCED.findall(text)
    ]
    check_count(len(fenced))
    front = _FRONT_MATTER.match(text)
    properties = _entries(front[1]) if front else {}
    creatures = [entries for entries in map(_entries, fenced) if _has_scores(entries)]
    if not creatures and "stats" in properties:
        creatures = [properties]
    elif len(creatures) == 1 and "name" in properties:
        creatures[0].setdefault("name", properties["name"])
    return gather(partial(_creature, entries) for entries in creatures)


def _entries(yaml: str) -> dict[str, str]:
    """The source of each key that matters. A slip in a creature's actions then costs nothing."""
    entries = {slug(entry[1]): entry[0] for entry in _ENTRY.finditer(yaml)}
    return {key: source for key, source in entries.items() if key in srd.KEYS}


def _has_scores(entries: dict[str, str]) -> bool:
    return not entries.keys().isdisjoint(("stats", "dex", "dexterity"))


def _creature(entries: dict[str, str]) -> Imported:
    creature = Node({key: _value(key, source) for key, source in entries.items()})
    if not srd.recognises(creature):
        name = quote(creature.peek("name") or "Unnamed")
        raise WrongKind(f"a Fantasy Statblocks note for {name} without 5e's six ability scores")
    return srd.read(creature, SOURCE)


def _value(key: str, source: str) -> object:
    """Every scalar stays text. Aliases are refused, as a few lines of them can fill the memory."""
    source = source.replace("\t", "  ")
    if len(source) <= _LONGEST_ENTRY:
        with suppress(yaml.YAMLError, RecursionError):
            aliased = any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(source))
            if not aliased and isinstance(entry := yaml.load(source, yaml.BaseLoader), dict):
                return next(iter(entry.values()))
    if "\n" not in source.strip():
        return source.partition(":")[2].strip()
    raise Refused(f"The statblock's {quote(key)} is too long, or is not plain YAML.")
