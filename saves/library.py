"""The user's own saves, which live in the platform's data directory."""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from engine.errors import Refused
from engine.text import clean, listed, plain, quote, slug, suggest
from saves.decoding import decode_table
from saves.savefile import read_save_text

EXAMPLES = Path(__file__).parent / "examples"
EXAMPLE_SAVE = Path(__file__).parent / "example-tournament.toml"


@dataclass(frozen=True)
class Summary:
    path: Path
    last_played: datetime
    name: str
    game: str = ""
    progress: str = ""
    leader: str = ""
    problem: str = ""
    """Why it cannot be opened, if it cannot."""


def data_folder() -> Path:
    # platformdirs heeds XDG_DATA_HOME on some systems only.
    moved = os.environ.get("XDG_DATA_HOME", "").strip()
    return Path(moved, "tavern-poker") if moved else user_data_path("tavern-poker")


def saves_folder() -> Path:
    return data_folder() / "saves"


def file_stem(name: str) -> str:
    """A name as part of a file's: letters and digits only, so it can lead nowhere else.

    >>> file_stem("../The Gilded Goose")
    'the-gilded-goose'
    """
    return "-".join(re.findall(r"[^\W_]+", plain(name)))[:48].strip("-") or "game"


def at_home(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises on "~nobody".


def unused_path(name: str) -> Path:
    return unused_in(saves_folder(), name, ".toml")


def unused_in(folder: Path, name: str, suffix: str) -> Path:
    stem = file_stem(name)
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def resume_name(path: Path) -> str:
    """The shortest thing to call a save that `find_save` will find."""
    return clean(path.stem if path.parent.resolve() == saves_folder().resolve() else str(path))


def remember(path: Path) -> None:
    """Have a save that is played outside the saves folder listed with the others."""
    path = path.resolve()
    if path.parent != saves_folder().resolve():
        with suppress(OSError):  # Known already, or there is nowhere to note it. It still plays.
            _links_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            (_links_folder() / hashlib.sha256(bytes(path)).hexdigest()[:16]).symlink_to(path)


def _links_folder() -> Path:
    return data_folder() / "elsewhere"


def save_paths() -> list[Path]:
    """Latest first."""
    elsewhere = [link.resolve() for link in _links_folder().glob("*") if os.path.isfile(link)]  # noqa: PTH113
    return sorted([*saves_folder().glob("*.toml"), *elsewhere], key=_modified, reverse=True)


def summarise(path: Path) -> Summary:
    when = datetime.fromtimestamp(_modified(path))
    try:
        ruleset, table = decode_table(read_save_text(path), clean(path.name))
    except Refused as refusal:
        return Summary(path, when, clean(path.stem), problem=str(refusal))
    if table.finished:
        winner = "nobody" if table.winner is None else table.seats[table.winner].name
        progress, leader = "finished", f"{winner} won"
    else:
        (first, score), (_, runner_up) = ruleset.ranking(table)[:2]
        progress = f"{ruleset.round_name} {table.round}"
        leader = "level" if score == runner_up else f"{first.name} leads"
    return Summary(path, when, table.rules.name, ruleset.title, progress, leader)


def find_save(wanted: str | None) -> Path:
    """A save by its file, its file's name or its game's name. With none of them, the latest."""
    paths = save_paths()
    if not wanted:
        if not paths:
            raise Refused("There is no saved game yet. Try: tavern-poker demo")
        return paths[0]
    named = [
        path
        for path in paths
        if path.parent == saves_folder() and plain(wanted) in (plain(path.stem), plain(path.name))
    ]
    file = at_home(wanted)
    if os.path.isfile(file) or (os.path.lexists(file) and not named):  # noqa: PTH113
        return file
    if named:
        return named[0]
    if wanted == "example":
        return EXAMPLE_SAVE
    summaries = [summarise(path) for path in paths]
    matches = [one.path for one in summaries if plain(one.name) == plain(wanted)] or [
        one.path for one in summaries if slug(wanted) and slug(one.name) == slug(wanted)
    ]
    if len(matches) > 1:
        stems = listed([resume_name(path) for path in matches], "or")
        raise Refused(f"Several games are called {quote(wanted)}. Say which: {stems}.")
    if not matches:
        near = suggest(wanted, [one.name for one in summaries])
        raise Refused(f'There is no saved game or file called "{clean(wanted[:300])}".{near}')
    return matches[0]


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
