"""The characters that are kept between games."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from engine.errors import Refused
from engine.systems import SYSTEMS
from engine.words.text import quote
from saves.characters import Character, fresh_id, read_character
from saves.characters.roster.file import Roster, RosterFile
from saves.disk.writing import beside, locked, write_private
from saves.library import data_folder


class Taken(Refused):
    def __init__(self, holder: Character) -> None:
        title = SYSTEMS[holder.system].title
        super().__init__(f"The roster already has {quote(holder.name)} for {title}.")
        self.holder = holder


def roster_path() -> Path:
    return data_folder() / "roster.toml"


def own_characters() -> list[Character]:
    return list(read_roster().characters.values())


def read_roster() -> Roster:
    return _open().roster


def roster_if_sound() -> Roster:
    """Or an empty one. Its own screen says what is wrong with it, to the GM alone."""
    with suppress(Refused):
        return read_roster()
    return Roster()


def store(
    characters: Sequence[Character], *, replacing: Sequence[Character] = ()
) -> list[Character]:
    """Add these, and drop those they replace. Any other of the same name raises `Taken`.

    One who replaces themselves, or a namesake, keeps that id and record. Returns them with ids.
    """
    with changing_roster() as roster:
        kept, names = roster.characters, roster.by_name()
        found = (kept.get(old.id) or names.get(old.identity) for old in replacing)
        leaving = {old.id: old for old in found if old}
        stored = []
        for character in characters:
            holder = names.get(character.identity)
            if holder and holder.id not in leaving:
                raise Taken(holder)
            was = leaving.pop(character.id, None) or (leaving.pop(holder.id) if holder else None)
            keys = character.keys | {"description": character.description}
            new = replace(read_character(character.system, keys), id=was.id if was else fresh_id())
            kept[new.id] = names[new.identity] = new
            stored.append(new)
        for old in leaving:
            roster.forget(old)
    return stored


@contextmanager
def changing_roster() -> Iterator[Roster]:
    """Read afresh, as another running app may have changed it, and written whole or not at all."""
    path = roster_path()
    with locked(path):
        file = _open()
        yield file.roster
        if (data := file.written()) != file.text.encode():
            write_private(path, [data], keep_old_as=beside(path, "previous"))


def store_while_new(characters: Sequence[Character]) -> int:
    """Add these, as far as the first with no name of their own, and say how many that was."""
    taken = {character.identity for character in own_characters()}
    new = []
    for character in characters:
        if character.identity in taken or not character.name:
            break
        taken.add(character.identity)
        new.append(character)
    if new:
        store(new)
    return len(new)


def remove(character: Character) -> None:
    store([], replacing=[character])


def _open() -> RosterFile:
    path = roster_path()
    try:
        return RosterFile(path if os.path.lexists(path) else None)
    except Refused as refusal:
        raise Refused(f"{refusal} The roster is left as it is: mend it or move it away.") from None
