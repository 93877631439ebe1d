"""The players' characters who last sat down, to be seated again. The roster has their figures."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec
import tomli_w

from engine.dens.den import Den
from engine.errors import Refused
from engine.systems import SYSTEMS
from saves.characters import Character, fresh_id
from saves.characters.roster import changing_roster, roster_if_sound
from saves.characters.roster.file import Roster
from saves.disk.reading import parse_toml, read_text
from saves.disk.writing import write_private
from saves.library import data_folder

_MOST_BYTES = 256 * 1024


def keep_party(party: Sequence[Character]) -> list[Character]:
    """Add those whom the roster lacks, and any purse that it lacks. Returns all with their ids.

    Nothing is overwritten, and a fault never stops a game.
    """
    with suppress(Refused):
        if party:
            with changing_roster() as roster:
                kept = [replace(one, id=_keep(roster, one)) for one in party]
            party, latest = kept, {kept[0].system: [one.id for one in kept]}
            write_private(_path(), [tomli_w.dumps(latest | _ids() | latest).encode()])
    return list(party)


def _keep(roster: Roster, character: Character) -> str:
    kept = roster.find(character) or replace(for_the_roster(character), id=fresh_id())
    roster.characters[kept.id] = (
        kept if kept.purse else kept.with_purse(character.keys.get("stack"))
    )
    return kept.id


def players_characters() -> list[Character]:
    """All that the roster has."""
    return [one for one in roster_if_sound().characters.values() if not one.keys.get("npc")]


def last_parties() -> dict[str, list[Character]]:
    """Each system's, the latest first. Earlier releases listed names, where this one lists ids."""
    find = roster_if_sound().find
    found = {
        system: [find(Character(system, {"name": one}, id=one)) for one in ids]
        for system, ids in _ids().items()
    }
    return {system: list(filter(None, party)) for system, party in found.items() if any(party)}


def party_at(den: Den) -> list[Character]:
    """Those of its last visit: as the roster has them, or else as they left the table."""
    roster = roster_if_sound()
    party = []
    for one in (c for c in den.characters if any(v.share_of(c.id) for v in den.visits[-1:])):
        as_left = Character(den.system, {"name": one.name} | one.figures)
        by_id = (roster.characters.get(identity) for identity in reversed(one.known_as))
        party.append(next(filter(None, by_id), None) or roster.find(as_left) or as_left)
    return party


def not_written_back(den: Den, party: Sequence[Character]) -> dict[str, int]:
    """By name, what each won or lost here, on any visit, that their roster's purse lacks."""
    roster = roster_if_sound()
    known = den.recognise([one.sheet() for one in party])
    kept = ((party[n], who.id) for n, who in known.items() if party[n].id in roster.characters)
    lacking = {
        one.name: sum(
            share.net
            for visit in den.visits
            if (share := visit.share_of(who)) and (visit.id, one.id) not in roster.results
        )
        for one, who in kept
    }
    return {name: net for name, net in lacking.items() if net}


def namesake(character: Character) -> Character | None:
    """Whom the roster would take a player's character for, on the strength of the name alone."""
    if character.id or character.keys.get("npc"):
        return None
    return roster_if_sound().find(character)


def for_the_roster(character: Character) -> Character:
    """Without what holds for one table only."""
    settings = SYSTEMS[character.system].settings
    passing = {key for key, setting in settings.items() if setting.one_evening}
    keys = {key: value for key, value in character.keys.items() if key not in passing}
    return replace(character, keys=keys)


def _ids() -> dict[str, list[str]]:
    with suppress(Refused, msgspec.ValidationError):
        document = parse_toml(read_text(_path(), _MOST_BYTES), "party")
        ids = msgspec.convert(document, dict[str, list[str]])
        return {system: party for system, party in ids.items() if system in SYSTEMS}
    return {}


def _path() -> Path:
    return data_folder() / "party.toml"
