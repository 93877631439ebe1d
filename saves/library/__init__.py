"""The user's own saves, which live in the platform's data directory."""

import hashlib
import os
import re
import shlex
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct
from platformdirs import user_data_path

from engine.errors import Refused
from engine.words.text import clean, listed, plain, quote, slug, suggest
from saves.disk.writing import first_unused
from saves.games.decoding import decode_table
from saves.savefile import previous_copy, read_save_text

EXAMPLES = Path(__file__).parent / "examples"
EXAMPLE_SAVE = Path(__file__).parent / "example-tournament.toml"


class Summary(Struct, frozen=True):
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
    with suppress(RuntimeError):
        folder = Path(moved, "tavern-poker") if moved else user_data_path("tavern-poker")
        if folder.parts[0] != "~":
            return folder
    raise Refused("There is no home folder to keep games in. Set HOME or XDG_DATA_HOME.")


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
    return first_unused(folder, file_stem(name), suffix)


def resume_name(path: Path) -> str:
    """The shortest thing to call a save that `find_save` will find."""
    name = path.stem if _is_among_the_saves(path) else str(path)
    return name if name.isprintable() else clean(name)  # Cleaning would join two spaces.


def resume_command(path: Path) -> str:
    return f"tavern-poker resume {shlex.quote(resume_name(path))}"


def _is_among_the_saves(path: Path) -> bool:
    with suppress(Refused):
        return path.parent.resolve() == saves_folder().resolve()
    return False


def remember(path: Path) -> None:
    """Have a save that is played outside the saves folder listed with the others."""
    path = path.resolve()
    if not _is_among_the_saves(path):
        with suppress(OSError, Refused):  # Known already, or nowhere to note it. It still plays.
            _links_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            (_links_folder() / hashlib.sha256(bytes(path)).hexdigest()[:16]).symlink_to(path)


def _links_folder() -> Path:
    return data_folder() / "elsewhere"


def save_paths(*, deleted_too: bool = False) -> list[Path]:
    """Latest first. A deleted save counts only while its previous copy is left."""
    here = {Path(str(path).removesuffix(".previous")) for path in _listed(saves_folder())}
    known = {path for path in here if path.suffix == ".toml"}
    known |= {Path(os.path.realpath(link)) for link in _listed(_links_folder())}
    times = {one: _modified(one) or deleted_too * _modified(previous_copy(one)) for one in known}
    return sorted(filter(times.__getitem__, known), key=times.__getitem__, reverse=True)


def dens_folder() -> Path:
    return data_folder() / "dens"


def den_paths() -> list[Path]:
    """Latest first."""
    paths = (path for path in _listed(dens_folder()) if path.suffix.lower() == ".toml")
    return sorted(paths, key=_modified, reverse=True)


def _listed(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise Refused(f"{clean(str(folder))} cannot be read: {error.strerror}.") from None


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


def find_save(wanted: str | None, *, deleted_too: bool = False) -> Path:
    """A save by its file, its file's name or its game's name. With none of them, the latest."""
    file = at_home(wanted or "")
    if os.path.isfile(file):  # noqa: PTH113
        return file
    paths = save_paths(deleted_too=deleted_too)
    if not wanted:
        if not paths:
            raise Refused("There is no saved game yet. Try: tavern-poker demo")
        return paths[0]
    named = [
        path
        for path in paths
        if path.parent == saves_folder() and plain(wanted) in (plain(path.stem), plain(path.name))
    ]
    if not named and (os.path.lexists(file) or (deleted_too and _modified(previous_copy(file)))):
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
