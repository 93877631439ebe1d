"""What lets players' devices in. It stays in the data folder, so that a save can be passed on."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import msgspec
import tomli_w

from engine.errors import Refused
from engine.words.text import plain
from saves.disk.reading import parse_toml, read_text
from saves.disk.writing import locked, write_private
from saves.library import data_folder
from saves.migrations.hosting import Credentials

_MAX_BYTES = 16 * 1024 * 1024
_PREAMBLE = b"# Whoever reads this can sit in your players' seats. Keep it to yourself.\n"
_PLACEHOLDER = re.compile(r"(player|seat|character|pc|unnamed) ?[0-9]*")


class GameKeys(msgspec.Struct, omit_defaults=True):
    codes: dict[str, str] = msgspec.field(default_factory=dict)
    """By each seat's character."""
    served: dict[str, str] = msgspec.field(default_factory=dict)
    """Where and how it was last served."""
    inherited: set[str] = msgspec.field(default_factory=set)
    """The codes that it took over from an earlier game, which may have been another group's."""


class Keys(msgspec.Struct, omit_defaults=True):
    """Characters and games go by their identities."""

    room: str = ""
    used: set[str] = msgspec.field(default_factory=set)
    """The codes that some device has."""
    revoked: set[str] = msgspec.field(default_factory=set)
    """So that no copy of an older save brings one back."""
    characters: dict[str, str] = msgspec.field(default_factory=dict)
    """The code that each player's character takes to a new game."""
    games: dict[str, GameKeys] = msgspec.field(default_factory=dict)

    def assign(self, game: GameKeys, character: str, code: str) -> None:
        if any(code in other.codes.values() for other in self.games.values() if other is not game):
            game.inherited.add(code)
        game.codes[character] = code

    def renew(self, game: GameKeys, code: str, new: str) -> None:
        """In this game, and in those to come. Its seats go to the `new` one."""
        for codes in (self.characters, game.codes):
            codes.update({character: new for character in codes if codes[character] == code})


class Keyring:
    """The file, which every running game shares. If it is lost, players only have to ask again."""

    def __init__(self) -> None:
        self._keys = Keys()
        self._stamp: tuple[int, int] | None = None

    @property
    def keys(self) -> Keys:
        with suppress(OSError, Refused, msgspec.ValidationError):
            found = _path().stat()
            if self._stamp != (stamp := (found.st_ino, found.st_mtime_ns)):
                self._stamp = stamp
                text = read_text(_path(), _MAX_BYTES)
                self._keys = msgspec.convert(parse_toml(text, "the keyring"), Keys)
        return self._keys

    @contextmanager
    def changing(self) -> Iterator[Keys]:
        """If the change cannot be written, that is `Refused`, but it holds in this process."""
        with ExitStack() as held:
            with suppress(Refused):  # The write will fail too, and say why.
                held.enter_context(locked(_path()))
            before = msgspec.to_builtins(keys := self.keys, order="sorted")
            yield keys
            if (after := msgspec.to_builtins(keys, order="sorted")) != before:
                write_private(_path(), [_PREAMBLE, tomli_w.dumps(after).encode()])


def host_key_path() -> Path:
    return data_folder() / "host-key"


def adopt(game: str, characters: Sequence[str], found: Credentials) -> None:
    """Take over what lets devices into this game. What is known already stands."""
    if found.host_key and not host_key_path().exists():
        write_private(host_key_path(), [found.host_key.encode()])
    with Keyring().changing() as keys:
        codes = {
            characters[seat]: code
            for seat, code in found.codes.items()
            if seat < len(characters) and code not in keys.revoked
        }
        keys.games.setdefault(game, GameKeys(codes, found.served))


def is_stock_name(name: str) -> bool:
    """Whether any group might play under it, having been handed it."""
    return plain(name) in _shipped_names() or bool(_PLACEHOLDER.fullmatch(plain(name)))


@cache
def _shipped_names() -> set[str]:
    """Those of the demos and the ready cast. Reading them as characters would load every system."""
    names = []
    for folder in ("library/examples", "characters/cast"):
        for path in (Path(__file__).parents[1] / folder).glob("*.toml"):
            keys = tomllib.loads(path.read_text("utf-8"))
            names += [one["name"] for one in keys.get("seats", []) + keys.get("characters", [])]
            names += [by[0] for part in keys.get("parts", []) for by in part["played_by"].values()]
    return set(map(plain, names))


def _path() -> Path:
    return data_folder() / "keyring.toml"
