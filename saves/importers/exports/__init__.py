"""Finding the characters in a JSON file, and the importer for each."""

import re
from dataclasses import replace
from functools import partial

from engine.errors import Refused
from engine.words.text import listed, quote
from saves.disk.reading import parse_json
from saves.importers.exports import dndbeyond, foundry, pathbuilder, roll20, savaged, srd
from saves.importers.exports.copies import Bestiary
from saves.importers.exports.node import Node
from saves.importers.imported import Imported, check_count, gather
from saves.importers.kinds import WrongKind

_OPENING = re.compile(
    r'\s*+(?:\{\s*+(?:["“}]|\Z)|\[\s*+(?:[]{"]|\[(?!\s*+[A-Za-z])|\d++\s*+[],]|\Z))'
)
_IMPORTERS = (
    (dndbeyond.recognises, dndbeyond.read),
    (savaged.recognises, savaged.read),
    (foundry.recognises, foundry.read),
    (pathbuilder.recognises, pathbuilder.read),
    (roll20.recognises, roll20.read),
    (srd.recognises, srd.read),
)
_WRAPPERS = ["data", "results", "build", "character", "characters"]
_WRAPPERS += ["monster", "monsters", "actor", "actors"]
_OTHER_KINDS = (
    (("walls", "tokens"), "a Foundry VTT scene"),
    (("pages", "name"), "a Foundry VTT journal entry"),
    (("command", "name"), "a Foundry VTT macro"),
    (("results", "formula"), "a Foundry VTT roll table"),
    (("manifest", "version"), "a Foundry VTT module's manifest"),
    (("index", "school"), "a 5e SRD spell"),
    (("index", "url"), "a 5e SRD entry with no monster's figures in it"),
)


def recognises(text: str) -> bool:
    return bool(_OPENING.match(text))


def read(text: str) -> list[Imported]:
    entries = _entries(Node(_parse(text)))
    if not entries:
        raise WrongKind("an empty JSON list")
    bestiary = Bestiary(entries)
    return gather(partial(_entry, bestiary, entry) for entry in entries)


def _entry(bestiary: Bestiary, entry: Node) -> Imported:
    notes: list[str] = []
    try:
        found = _character(bestiary.whole(entry, notes))
    except WrongKind:
        raise
    except Refused as refusal:
        name = entry.peek("name")
        raise Refused(f"{quote(name)}: {refusal}" if name else str(refusal)) from None
    return replace(found, remarks=(*dict.fromkeys(notes), *found.remarks))


def _parse(text: str) -> object:
    """One value or, as in Foundry's older compendium packs, an object on each line."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    if len(lines) > 1 and all(line[0] == "{" and line[-1] == "}" for line in lines):
        return _replayed(parse_json("[" + ",\n".join(lines) + "]", "The text"))
    return parse_json(text, "The text")


def _replayed(log: list[object]) -> list[object]:
    """A pack is a log: the last line with an id stands, unless it deletes that id."""
    latest = {str(Node(entry).peek("_id") or at): Node(entry) for at, entry in enumerate(log)}
    bookkeeping = ("$$deleted", "$$indexCreated", "$$indexRemoved")
    return [entry.value for entry in latest.values() if not any(map(entry.peek, bookkeeping))]


def _entries(document: Node) -> list[Node]:
    """The would-be characters, out of whatever list or envelope holds them."""
    if isinstance(document.value, list):
        check_count(len(document.value))
        return [_unwrapped(entry) for entry in document.elements()]
    inner = _unwrapped(document)
    return _entries(inner) if isinstance(inner.value, list) else [inner]


def _unwrapped(document: Node) -> Node:
    """An envelope may repeat the name of the actor in it. A named entry's `data` is its own."""
    if foundry.recognises(document):
        return document
    for key in ("actor", "character") if document.has("name") else _WRAPPERS:
        if isinstance(document.peek(key), list | dict):
            return _unwrapped(document[key])
    return document


def _character(document: Node) -> Imported:
    for recognises_format, read_format in _IMPORTERS:
        if recognises_format(document):
            return read_format(document)
    if document.peek("success") is False or document.has("serverMessage"):
        raise Refused(
            "This is an error page from D&D Beyond. Make the character public and save it again."
        )
    for keys, what in _OTHER_KINDS:
        if document.has(*keys):
            raise WrongKind(what)
    if isinstance(document.value, dict) and document:
        keys_seen = listed([quote(key) for key in list(document.value)[:3]])
        raise WrongKind(f"JSON of an unknown kind, beginning with {keys_seen}")
    raise WrongKind("JSON with no character in it")
