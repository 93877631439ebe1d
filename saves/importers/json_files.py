"""Finding the characters in a JSON file, and the importer for each."""

import re

from engine.errors import Refused
from engine.text import counted, listed, quote
from saves.importers import dndbeyond, foundry, savaged, srd
from saves.importers.imported import Imported, check_count, with_note
from saves.importers.kinds import WrongKind, wrong_kind
from saves.importers.node import Node
from saves.reading import parse_json

_OPENING = re.compile(
    r'\s*+(?:\{\s*+(?:["“}]|\Z)|\[\s*+(?:[]{"]|\[(?!\s*+[A-Za-z])|\d++\s*+[],]|\Z))'
)
_IMPORTERS = (
    (dndbeyond.recognises, dndbeyond.read),
    (savaged.recognises, savaged.read),
    (foundry.recognises, foundry.read),
    (srd.recognises, srd.read),
)
_WRAPPERS = ("data", "character", "characters", "results", "monster", "monsters", "actors")
_OTHER_KINDS = (
    (("walls", "tokens"), "a Foundry VTT scene"),
    (("pages", "name"), "a Foundry VTT journal entry"),
    (("command", "name"), "a Foundry VTT macro"),
    (("results", "formula"), "a Foundry VTT roll table"),
    (("manifest", "version"), "a Foundry VTT module's manifest"),
    (("build.ancestry",), "a Pathfinder character from Pathbuilder"),
    (("attribs",), "a Roll20 character"),
    (("index", "school"), "a 5e SRD spell"),
    (("index", "url"), "a 5e SRD entry with no monster's figures in it"),
)


def recognises(text: str) -> bool:
    return bool(_OPENING.match(text))


def read(text: str) -> list[Imported]:
    entries = _entries(Node(_parse(text)))
    if not entries:
        raise wrong_kind("an empty JSON list")
    found: list[Imported] = []
    passed_over: list[WrongKind] = []
    for entry in entries:
        try:
            found.append(_character(entry))
        except WrongKind as refusal:
            passed_over.append(refusal)
    if not found:
        raise passed_over[0]
    if passed_over:
        others = counted(len(passed_over), "other entry", "other entries")
        return with_note(found, f"Left out as no character of these games: {others} in the file.")
    return found


def _parse(text: str) -> object:
    """One value or, as in Foundry's older compendium packs, an object on each line."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    if len(lines) > 1 and all(line[0] == "{" and line[-1] == "}" for line in lines):
        text = "[" + ",\n".join(lines) + "]"
    return parse_json(text, "The text")


def _entries(document: Node) -> list[Node]:
    """The would-be characters, out of whatever list or envelope holds them."""
    if isinstance(document.value, list):
        check_count(len(document.value))
        return [_unwrapped(entry) for entry in document.elements()]
    inner = _unwrapped(document)
    return _entries(inner) if isinstance(inner.value, list) else [inner]


def _unwrapped(document: Node) -> Node:
    if document.has("name"):
        return document
    for key in _WRAPPERS:
        if isinstance(document.peek(key), list | dict) and not foundry.recognises(document):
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
            raise wrong_kind(what)
    if isinstance(document.value, dict) and document:
        keys_seen = listed([quote(key) for key in list(document.value)[:3]])
        raise wrong_kind(f"JSON of an unknown kind, beginning with {keys_seen}")
    raise wrong_kind("JSON with no character in it")
