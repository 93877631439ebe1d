"""The dens that the party has been to: one file each, in the data folder (D7)."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

from engine.dens.den import Den
from engine.errors import Refused
from engine.words.text import plain, quote, slug, suggest
from saves.disk.reading import read_text
from saves.disk.writing import beside, locked, write_private
from saves.library import den_paths, dens_folder, file_stem, unused_in
from saves.library.dens.file import MAX_DEN_BYTES, DenFile, blank_file


@dataclass(frozen=True)
class Listed:
    path: Path
    den: Den | None
    problem: str = ""
    """Why it cannot be opened, if it cannot."""


def list_dens() -> list[Listed]:
    """The latest first."""
    return [listed_den(path) for path in den_paths()]


def find_den(name: str) -> Den | None:
    """By its name, or by one that it had. A damaged one is refused."""
    file = _find(name)
    return file.den if file else None


def open_den(name: str) -> Den:
    return _opened(name).den


def change_den(name: str, change: Callable[[Den], Den]) -> Den:
    """Read afresh, as another running app may have changed it, and written whole or not at all."""
    with _alone():
        file = _opened(name)
        den = change(file.den)
        if den.name != file.den.name and (other := _find(den.name)) and other.path != file.path:
            raise _taken(den.name)
        if den != file.den:
            _write(file, den)
    return den


def found_den(den: Den) -> None:
    with _alone():
        if _find(den.name):
            raise _taken(den.name)
        _write(blank_file(den, unused_in(dens_folder(), den.name, ".toml")), den)


def _taken(name: str) -> Refused:
    return Refused(f"There is already a den called {quote(name)}. Choose another name.")


def _write(file: DenFile, den: Den) -> None:
    data = file.written(den)
    DenFile(data.decode(), file.path)  # Nothing is written that could not be opened again.
    write_private(file.path, [data], keep_old_as=beside(file.path, "previous"))


def _alone() -> AbstractContextManager[None]:
    """One lock for all, since no two may take the same name."""
    return locked(dens_folder() / "dens")


def _read(path: Path) -> DenFile:
    try:
        return DenFile(read_text(path, MAX_DEN_BYTES), path)
    except Refused as refusal:
        raise Refused(f"{refusal} The den is left as it is: mend it or move it away.") from None


def listed_den(path: Path) -> Listed:
    try:
        return Listed(path, _read(path).den)
    except Refused as refusal:
        return Listed(path, None, str(refusal))


def _opened(name: str) -> DenFile:
    if found := _find(name):
        return found
    near = suggest(name, [one.den.name for one in list_dens() if one.den])
    raise Refused(f"There is no den called {quote(name)}.{near}")


def _find(name: str) -> DenFile | None:
    """A file keeps its name when its den is renamed, so any of them may be the one."""
    path, key = dens_folder() / f"{file_stem(name)}.toml", _key(name)
    likely = _read(path) if os.path.lexists(path) else None
    if likely and _key(likely.den.name) == key:
        return likely
    files = [likely] if likely else []
    for other in sorted(set(den_paths()) - {path}):
        try:
            files.append(_read(other))
        except Refused:
            if _mentions(other, name):
                raise
    named = [one for one in files if _key(one.den.name) == key]
    named += [one for one in files if key in map(_key, one.den.formerly)]
    if likely and slug(path.stem) == key and file_stem(likely.den.name) != path.stem:
        named.append(likely)  # It was renamed by hand.
    return named[0] if named else None


def _key(name: str) -> str:
    return slug(name) or plain(name)


def _mentions(path: Path, name: str) -> bool:
    """Whether a damaged file may be this den's, so that no second one is founded beside it."""
    with suppress(Refused):
        return f'"{plain(name)}"' in plain(read_text(path, MAX_DEN_BYTES)[:2000])
    return False
