"""Keeping a game in play on disk, whatever becomes of the disk or the file."""

import glob
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import Refused
from engine.game import Game
from saves.disk.writing import first_unused
from saves.library import remember, resume_command, saves_folder
from saves.savefile import SaveFile, save_game

if TYPE_CHECKING:  # A game in no den never loads them.
    from saves.library.dens.visits import Scribe


class Keeper:
    """A failed write never stops play. It is tried again at the next step, and on the way out."""

    def __init__(self, file: SaveFile) -> None:
        self.file = file
        remember(file.path)
        self.behind = False
        """The game has changed, and no write has been tried since."""
        self.seconds_to_write = 0.0
        self.error = ""
        """Why the last write failed, until one succeeds."""
        self.news = _rescue_notices(file.path)
        """What the GM should hear, until they have."""
        self._scribe: Scribe | None = None
        self._den_error = ""
        self._tell_the_den(lambda scribe: scribe.put_in())

    def catch_up(self) -> None:
        if not self.behind:
            return
        self.behind, self.error = False, ""
        began = time.monotonic()
        self._tell_the_den(lambda scribe: scribe.take_out_if_changed())
        try:
            if kept := self.file.write():
                self.news.append(
                    "Something else had replaced the save. Play goes on from this table, and the "
                    f"other version is kept: {resume_command(kept)}"
                )
        except Refused as refusal:
            self.error = str(refusal)
        self._tell_the_den(lambda scribe: scribe.put_in())
        self.seconds_to_write = time.monotonic() - began

    def keep_as_den(self, name: str) -> str:
        self._the_scribe().keep_as_den(name)
        self.behind = True
        self.catch_up()
        return f"{self.file.game.den} will remember this. Go back to it from the home screen."

    def _the_scribe(self) -> "Scribe":
        from saves.library.dens.visits import Scribe

        if not self._scribe or self._scribe.game is not self.file.game:
            self._scribe = Scribe(self.file.game)
        return self._scribe

    def _tell_the_den(self, tell: Callable[["Scribe"], None]) -> None:
        """A den that cannot be written stops play no more than a save does."""
        if not self.file.game.den:
            return
        try:
            tell(self._the_scribe())
            self._den_error = ""
        except Refused as refusal:
            error = f"The den is not up to date. {refusal} Resuming this game tries again."
            self.news += [error] * (error != self._den_error)
            self._den_error = error

    def make_sure(self) -> bool:
        """Whether the file holds the latest step, once it has been written again if need be."""
        self.behind |= bool(self.error or self._den_error) or not self.file.is_as_written()
        self.catch_up()
        return not self.error

    def move_to(self, path: Path, game: Game | None = None) -> None:
        """Go on in a new file, with this game or with the next."""
        file = SaveFile.create(path, game or self.file.game)
        self.file.close()
        self.file, self.error = file, ""
        remember(file.path)

    def close(self) -> str:
        """Let go of the game, and say where it was left."""
        heard = len(self.news)
        with closing(self.file):
            if self.make_sure():
                where = f"Saved. To come back: {resume_command(self.file.path)}"
            elif copy := _rescue(self.file.game, self.file.path):
                where = f"{self.error} The game is saved elsewhere: {resume_command(copy)}"
            else:
                where = f"The latest steps were not saved. {self.error}"
        return "\n".join(filter(None, dict.fromkeys([*self.news[heard:], self._den_error, where])))


def _rescue(game: Game, path: Path) -> Path | None:
    """Where the game of this save was written instead, if anywhere would take it."""
    for folder in _havens():
        with suppress(Refused):
            copy = first_unused(folder, f"{path.stem}-rescued", ".toml")
            save_game(game, copy)
            remember(copy)
            return copy
    return None


def _rescue_notices(path: Path) -> list[str]:
    """After a hang-up there was no screen to say it on, so it is said when the save is opened."""
    notices = []
    for folder in _havens():
        with suppress(OSError):
            for copy in folder.glob(f"{glob.escape(path.stem)}-rescued*.toml"):
                if copy.stat().st_mtime >= path.stat().st_mtime:
                    notices.append(f"Later steps were saved elsewhere: {resume_command(copy)}")
    return notices


def _havens() -> Iterator[Path]:
    with suppress(Refused):
        yield saves_folder()
    with suppress(OSError):
        yield Path(tempfile.gettempdir(), f"tavern-poker-rescued-{os.getuid()}")
