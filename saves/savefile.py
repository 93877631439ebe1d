"""One game's file: its lock, its previous copy, and writing it after every answer."""

import fcntl
import glob
import os
import secrets
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from engine.errors import Refused
from engine.game import Game
from engine.words.text import clean
from saves.disk.reading import decode, read_bytes
from saves.disk.writing import beside, cannot_write, first_unused, write_private
from saves.games.decoding import Damaged, decode_save, is_save
from saves.games.encoding import Encoder, checksum
from saves.games.layout import MAX_SAVE_BYTES


def load_game(path: Path) -> Game:
    """Read a save without locking it."""
    return decode_save(read_save_text(path), clean(str(path)))


def save_game(game: Game, path: Path, *, overwrite: bool = False) -> None:
    """Write a game once."""
    SaveFile.create(path, game, overwrite=overwrite).close()


def identity_of(game: Game) -> str:
    """What tells this game from every other. It is given one when it is first saved, or asked."""
    origin = game.history.origin
    origin.identity = origin.identity or secrets.token_hex(8)
    return origin.identity


def read_save_text(path: Path) -> str:
    data = read_bytes(path, MAX_SAVE_BYTES)
    try:
        return decode(data)
    except Refused:
        raise Damaged(f"{clean(str(path))} is not a saved game: it is not text.") from None


def looks_like_a_save(path: Path) -> bool:
    """From its first lines alone, so that a file of the wrong kind is not read to its end."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return is_save(file.read(4096).replace(b"\0", b"").decode(errors="replace"))
    return False


def previous_copy(path: Path) -> Path:
    return beside(path.resolve(), "previous")


def has_good_previous_copy(path: Path) -> bool:
    try:
        load_game(previous_copy(path))
    except Refused:
        return False
    return True


class SaveFile:
    """A save that this process is playing. Close it to let another have it."""

    def __init__(self, path: Path, game: Game, lock: "_Lock") -> None:
        identity_of(game)
        self.path = path
        self.game = game
        self.resumed = False
        """Its game was begun on another day, or at least by another process."""
        self._lock = lock
        self._encoder = Encoder(game)
        self._stamp: tuple[int, ...] | None = None
        self._checksum = _checksum_of(path)

    @classmethod
    def create(cls, path: Path, game: Game, *, overwrite: bool = False) -> Self:
        file = cls.claim(path, game, overwrite=overwrite)
        try:
            file.write()
        except Refused:
            file.close()
            raise
        return file

    @classmethod
    def claim(cls, path: Path, game: Game, *, overwrite: bool = False) -> Self:
        """Check and lock a new save's place, and write nothing there yet."""
        name = clean(str(path))
        try:
            path = path.resolve()
            if path.exists() and not path.is_file():
                raise Refused(
                    f"{name} is a {'folder' if path.is_dir() else 'device'}. Name a file."
                )
            if path.exists() and path.stat().st_size and not overwrite:
                raise Refused(f"{name} already exists. Choose another name, or add --force.")
        except (OSError, RuntimeError, ValueError):
            raise Refused(f"{name} cannot be used as a file's name.") from None
        file = cls(path, game, _Lock(path))
        file._take_the_lock()
        return file

    @classmethod
    def open(cls, path: Path, *, previous: bool = False) -> Self:
        """`previous` goes back to the previous copy, and sets the save itself aside."""
        if not previous and not path.is_file():
            load_game(path)  # Says what is wrong, before any lock file is made.
        path = path.resolve()
        lock = _Lock(path)
        with suppress(OSError):  # On a read-only disk play goes on, marked "not saved".
            lock.acquire()
        try:
            file = cls(path, load_game(previous_copy(path) if previous else path), lock)
            if previous:
                file.write(keep_old_as=first_unused(path.parent, f"{path.name}.damaged", ""))
        except BaseException:
            lock.release()
            raise
        return file

    @property
    def is_locked(self) -> bool:
        """False only where no lock could be made, as on a read-only disk."""
        return self._lock.is_held()

    def is_as_written(self) -> bool:
        """False once something else has deleted, replaced or edited the file."""
        stamp = _stamp_of(self.path)
        return stamp is not None and (
            stamp == self._stamp or _checksum_of(self.path) == self._checksum
        )

    def write(self, *, keep_old_as: Path | None = None) -> Path | None:
        """What was there is kept as the previous copy, unless another place is given.

        If it was not ours, it is kept as a save of its own, which is returned.
        """
        self._take_the_lock()
        pieces = self._encoder.encode()
        foreign = _stamp_of(self.path) and not self.is_as_written()
        other = (
            first_unused(self.path.parent, f"{self.path.stem}-other", ".toml") if foreign else None
        )
        copy = other or keep_old_as or previous_copy(self.path)
        write_private(self.path, pieces, keep_old_as=copy)
        self._stamp = _stamp_of(self.path)
        self._checksum = checksum(pieces)
        return other

    def amend(self, change: Callable[[str], str]) -> None:
        """Change the text of the save and of each copy beside it, and leave their dates alone."""
        copies = self.path.parent.glob(f"{glob.escape(self.path.name)}.*")
        for path in (self.path, *copies):
            with suppress(OSError, Refused):  # On a read-only disk play goes on.
                text, was = read_save_text(path), path.stat()
                if is_save(text) and (changed := change(text)) != text:
                    write_private(path, [changed.encode()])
                    os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))
        self._checksum = _checksum_of(self.path)

    def _take_the_lock(self) -> None:
        try:
            self._lock.acquire()
        except OSError as error:
            raise cannot_write(self.path, error) from None

    def close(self) -> None:
        self._lock.release()


def _stamp_of(path: Path) -> tuple[int, ...] | None:
    """None if there is nothing there to lose."""
    with suppress(OSError):
        if (found := path.stat()).st_size:
            return found.st_ino, found.st_size, found.st_mtime_ns
    return None


def _checksum_of(path: Path) -> int | None:
    with suppress(Refused):
        return zlib.crc32(read_bytes(path, MAX_SAVE_BYTES))
    return None


class _Lock:
    """Held on a file beside the save, which is itself replaced at every write.

    The system frees it when the process dies, however that happens.
    """

    def __init__(self, save: Path) -> None:
        self._save = save
        self._path = beside(save, "lock")
        self._descriptor: int | None = None

    def acquire(self) -> None:
        while not self.is_held():
            self._close()
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
            try:
                fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                self._close()
                name = clean(str(self._save))
                raise Refused(f"{name} is already being played in another terminal.") from None

    def release(self) -> None:
        if self.is_held():
            with suppress(OSError):
                self._path.unlink()
        self._close()

    def is_held(self) -> bool:
        """False too if the last holder removed the file just as we opened it."""
        try:
            held = self._descriptor
            return held is not None and os.path.samestat(os.fstat(held), self._path.stat())
        except FileNotFoundError:
            return False

    def _close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
