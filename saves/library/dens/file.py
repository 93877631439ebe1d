"""A den's file: what it holds, and writing it back as its owner laid it out."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import tomli_w
from msgspec import structs

from engine.dens.den import Den
from engine.dens.entries import LISTS, checked, keys_of, read_den, read_entry
from engine.dens.past import Patron, Visit, new_id
from engine.dens.regulars import Regular
from engine.errors import Refused, refused_at
from engine.rulebook.fewest import Keys
from engine.rulebook.sheets import read_rules
from engine.words.text import clean, quote, slug
from saves.disk.reading import parse_toml
from saves.disk.sections import check_format, in_step, rewritten

FORMAT = 1
MAX_DEN_BYTES = 8 * 2**20
MOST_ENTRIES = 2000

_SECTIONS = ("games", *LISTS.values(), "ledger")
_LEDGER = re.compile(r"(?m)^visits = '''\n((?:\{.*\n)*)'''")
_HEADING = re.compile(r"(?m)^[ \t]*\[\[[ \t]*\w+")
_SET_ASIDE = "the visits, set aside"
"""They are most of an old den's text, and a TOML parser would take long over them."""
_VISITS = msgspec.json.Decoder(Visit)


class DenFile:
    """`written` gives the text with no more changes than a changed den needs."""

    def __init__(self, text: str, path: Path) -> None:
        self.path, name = path, clean(str(path))
        ledger = _LEDGER.search(text)
        self._text = _LEDGER.sub(f'visits = "{_SET_ASIDE}"', text, count=1)
        self._text = _HEADING.sub(lambda found: found[0].lower(), self._text)
        document = parse_toml(self._text, name)
        with refused_at(name):
            version = next((document[key] for key in document if slug(key) == "denformat"), None)
            check_format(version, "den_format", FORMAT)
            self._typed = {key: _sections(document, key) for key in _SECTIONS}
            self._head = document
            den = read_den({key: one for key, one in document.items() if slug(key) != "denformat"})
            den = _with_entries(_with_rules(den, self._typed["games"]), self._typed)
            lines = [one.get("visits", "") for one in self._typed["ledger"]]
            visits = _visits([ledger[1] if ledger and one == _SET_ASIDE else one for one in lines])
            self.den = structs.replace(den, ledger=visits)

    def written(self, den: Den) -> bytes:
        """What has not changed is left as it was typed."""
        was, now = _as_sections(self.den), _as_sections(den)
        sections = {}
        for name, entries in now.items():
            typed = dict(zip(was[name], self._typed[name], strict=True))
            same = {key: typed[key] for key in entries if entries[key] == was[name].get(key)}
            sections[name] = in_step(list(typed), entries | same)
        sections["ledger"] = [{"visits": _SET_ASIDE}, *[None] * len(self._typed["ledger"][1:])]
        head = self._head if _head(den) == _head(self.den) else _head(den)
        data = _with_the_visits(rewritten(self._text, head, sections), den.ledger)
        if len(data) > MAX_DEN_BYTES:
            raise Refused(f"{den.name} is full at {MAX_DEN_BYTES >> 20} MB. Empty its [[ledger]].")
        return data


def blank_file(den: Den, path: Path) -> DenFile:
    """For a den that is being founded: its own settings, and nobody in it yet."""
    return DenFile(tomli_w.dumps(_head(den)), path)


def _head(den: Den) -> Keys:
    return {"den_format": FORMAT} | keys_of(den, den.coins)


def _as_sections(den: Den) -> dict[str, dict[Any, Keys]]:
    games: dict[Any, Keys] = {game: {"game": game} | keys for game, keys in den.rules.items()}
    entries = {
        key: {one.id: keys_of(one, den.coins) for one in getattr(den, key)}
        for key in LISTS.values()
    }
    return {"games": games} | entries


def _with_the_visits(text: bytes, visits: Sequence[Visit]) -> bytes:
    lines = msgspec.json.Encoder().encode_lines(visits).replace(b"'''", rb"''\u0027")
    before, _, after = text.rpartition(f'"{_SET_ASIDE}"'.encode())
    return b"".join([before, b"'''\n", lines, b"'''", after])


def _sections(document: Keys, name: str) -> list[Keys]:
    sections = document.pop(name, [])
    if not isinstance(sections, list) or not all(isinstance(one, dict) for one in sections):
        raise Refused(f"Each of its {name} must be a [[{name}]] section.")
    if len(sections) > MOST_ENTRIES:
        raise Refused(f"It has more than {MOST_ENTRIES:,} {name}.")
    return sections


def _with_rules(den: Den, sections: list[Keys]) -> Den:
    rules: dict[str, Keys] = {}
    for number, section in enumerate(sections, 1):
        with refused_at(f"[[games]] {number}"):
            keys = {key: value for key, value in section.items() if slug(key) != "game"}
            game = next((section[key] for key in section.keys() - keys.keys()), "")
            ruleset = den.playing(str(game)).ruleset
            read_rules(ruleset, keys | {"currency": den.currency})
            if rules.setdefault(ruleset.id, keys) is not keys:
                raise Refused(f"{ruleset.title} is listed twice.")
    return structs.replace(den, rules=rules)


def _with_entries(den: Den, typed: dict[str, list[Keys]]) -> Den:
    """People come first, since the rest name them. One with no id goes by their name."""
    taken = {str(one.get("id")) for one in typed["regulars"] + typed["characters"]}
    for kind, name in LISTS.items():
        entries = []
        for number, section in enumerate(typed[name], 1):
            called = f" ({quote(section['name'])})" if "name" in section else ""
            with refused_at(f"[[{name}]] {number}{called}"):
                entry = read_entry(den, kind, section)
            if isinstance(entry, Regular | Patron) and not entry.id:
                entry = structs.replace(entry, id=new_id(entry.name, taken))
                taken.add(entry.id)
            entries.append(entry)
        den = structs.replace(den, **{name: tuple(entries)})
    return checked(den)


def _visits(ledgers: list[object]) -> tuple[Visit, ...]:
    try:
        return tuple(_VISITS.decode_lines("\n".join(msgspec.convert(ledgers, list[str]))))
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"Its [[ledger]] cannot be read: {clean(str(error))}.") from None
