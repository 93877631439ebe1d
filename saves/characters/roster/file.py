"""The roster's file: what it holds, and writing it back as its owner laid it out."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec

from engine.core.state.settings import true_keys
from engine.errors import Refused, refused_at
from engine.systems import SHIPPED, system_for, system_named
from engine.systems.system import System
from engine.words.money import currency_named
from engine.words.text import clean, listed, plain, quote, slug
from saves.characters import Character, Keys, character_settings, read_character, tidied
from saves.characters.roster.records import Record, Result, Totals, added_up
from saves.disk.reading import parse_toml, read_text
from saves.disk.sections import check_format, in_step, rewritten
from saves.migrations.roster import FORMAT, RENAMED, migrated

T = TypeVar("T")

MAX_ROSTER_BYTES = 2 * 2**20


@dataclass
class Roster:
    characters: dict[str, Character] = field(default_factory=dict)
    """By id, in the file's order."""
    results: dict[tuple[str, str], Result] = field(default_factory=dict)
    """By game and character."""
    totals: dict[int, Totals] = field(default_factory=dict)
    """By their place in the file."""
    written_back: list[str] = field(default_factory=list)
    """The games that are in the totals."""
    notes: list[str] = field(default_factory=list)
    """What stays in the file unused, for want of a system or of one of its figures."""

    def by_name(self) -> dict[tuple[str, str], Character]:
        return {one.identity: one for one in self.characters.values()}

    def find(self, character: Character) -> Character | None:
        """The one with this id, or else with this name."""
        return self.characters.get(character.id) or self.by_name().get(character.identity)

    def records(self) -> dict[str, Record]:
        return added_up(self.totals.values(), self.results.values())

    def forget(self, character: str) -> None:
        del self.characters[character]
        self.results = {key: one for key, one in self.results.items() if one.character != character}
        self.totals = {key: one for key, one in self.totals.items() if one.character != character}


class RosterFile:
    """Change its `roster`, and `written` gives the text with just those changes."""

    def __init__(self, path: Path | None) -> None:
        self.text = read_text(path, MAX_ROSTER_BYTES) if path else f"roster_format = {FORMAT}\n"
        name = clean(str(path))
        document = parse_toml(self.text, name)
        with refused_at(name):
            version = check_format(document.get("roster_format"), "roster_format", FORMAT)
            document = migrated(document, version)
            sections = document.pop("characters", [])
            results = _convert(document.pop("results", []), list[Result])
            totals = _convert(document.pop("records", []), list[Totals])
            marks = _convert(document.get("written_back", []), list[str])
            if unknown := document.keys() - {"roster_format", "system", "written_back"}:
                raise Refused(f"There is no key {quote(min(unknown))}.")
            for currency in {one.currency for one in results}.union(*(one.net for one in totals)):
                currency_named(currency)
            named = {(one.character, plain(one.name)) for one in totals}
            named |= {(one.character, plain(one.name)) for one in results}
            found, notes = _characters(sections, document.get("system", ""))
            characters = _with_ids(list(found.values()), named)
            self.roster = Roster(characters, written_back=marks, notes=notes)
            self.roster.totals = dict(enumerate(_claimed(totals, self.roster)))
        self.roster.results = {(one.game, one.character): one for one in results}
        self._head = document | {"roster_format": FORMAT}
        ids = dict(zip(found, characters, strict=True))
        self._as_read = {ids[at]: (characters[ids[at]], sections[at]) for at in ids}
        self._order = [ids.get(at, at) for at in range(len(sections))]
        self._set_aside = {at: one for at, one in enumerate(sections) if at not in ids}
        self._results = [(one.game, one.character) for one in results]
        self._totals = list(self.roster.totals)

    def written(self) -> bytes:
        roster = self.roster
        characters = {key: self._section(one) for key, one in roster.characters.items()}
        sections = {
            "characters": in_step(self._order, {**self._set_aside, **characters}),
            "records": in_step(self._totals, roster.totals),
            "results": in_step(self._results, roster.results),
        }
        data = rewritten(self.text, self._head, sections, RENAMED)
        if len(data) > MAX_ROSTER_BYTES:
            raise Refused(f"The roster is full at {MAX_ROSTER_BYTES >> 20} MB. Delete from it.")
        return data

    def _section(self, character: Character) -> Keys:
        """A key is left as it was typed, and so is its value unless that has changed."""
        wanted = _keys(character)
        if character.id not in self._as_read:
            return {"system": character.system} | wanted
        was, typed = self._as_read[character.id]
        true = true_keys(character_settings(character.system))
        section, before = dict(typed), _keys(was)
        for key in before | wanted:
            spellings = [name for name in typed if true.get(slug(name)) == key]
            if key not in wanted:
                section = {name: section[name] for name in section if name not in spellings}
            elif key == "id" or wanted[key] != before.get(key):
                section |= dict.fromkeys(spellings or [key], wanted[key])
        return section


def _keys(character: Character) -> Keys:
    described = {"description": character.description} if character.description else {}
    return {"name": character.name, "id": character.id, **described, **character.keys}


def _convert(value: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise Refused(f"Its records cannot be read: {clean(str(error))}.") from None


def _characters(sections: object, usual_system: object) -> tuple[dict[int, Character], list[str]]:
    """By their place, with notes of what a GM's own system no longer has a use for."""
    if not isinstance(sections, list) or not all(isinstance(one, dict) for one in sections):
        raise Refused("Each character must be a [[characters]] section.")
    found: dict[tuple[str, str], int] = {}
    characters, notes = {}, []
    waiting: dict[str, list[str]] = defaultdict(list)
    for at, section in enumerate(sections):
        keys = dict(section)
        name, system_name = quote(keys.get("name", "")), keys.pop("system", usual_system)
        if system_name and not system_named(system_name):
            waiting[quote(system_name)].append(name)
            continue
        with refused_at(f"Character {at + 1} ({name})"):
            system = system_for(system_name)
            if unused := _outdated(system, keys):
                figures = listed([quote(key) for key in unused])
                notes.append(f"{system.title} has no use for {name}'s {figures}, which is kept.")
            keys = {key: value for key, value in keys.items() if key not in unused}
            characters[at] = character = read_character(system.id, keys)
        if found.setdefault(character.identity, at) != at:
            raise Refused(f"Two characters are named {quote(character.name)}.")
    missing = [
        f"The system {system} is missing. Kept until it is back: {listed(names)}."
        for system, names in waiting.items()
    ]
    return characters, missing + notes


def _outdated(system: System, keys: Keys) -> list[str]:
    """A GM's own system can lose a figure, or narrow it, after a character was stored with it."""
    if system.id in SHIPPED:
        return []
    settings, outdated = character_settings(system.id), []
    for key, value in keys.items():
        try:
            tidied(settings, {key: value}, currency_named("gp"))
        except Refused:
            outdated.append(key)
    return outdated


def _with_ids(characters: list[Character], named: set[tuple[str, str]]) -> dict[str, Character]:
    """A repeated id stays with the name that its results bear, or else with the first to have it.

    Whoever is left with none gets one made from their name, the same at every reading.
    """
    holders: dict[str, Character] = {}
    for one in sorted(characters, key=lambda one: (one.id, plain(one.name)) not in named):
        holders.setdefault(one.id, one)
    found = {}
    for one in characters:
        if not one.id or holders[one.id] is not one:
            made = (blake2b(f"{one.identity}{n}".encode(), digest_size=4) for n in count())
            own = next(text for digest in made if (text := digest.hexdigest()) not in holders)
            holders[own] = one = replace(one, id=own)
        found[one.id] = one
    return found


def _claimed(totals: list[Totals], roster: Roster) -> list[Totals]:
    """Any that no character's name fits are kept as they are."""
    ids = {name: one.id for name, one in roster.by_name().items()}
    owners = (
        one.character or ids.get((system_for(one.system).id, plain(one.name)), "") for one in totals
    )
    return [
        msgspec.structs.replace(one, character=owner)
        for one, owner in zip(totals, owners, strict=True)
    ]
