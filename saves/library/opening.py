"""Opening the save that a game will be played in, new or old."""

import secrets
import shlex
from contextlib import suppress
from pathlib import Path

from engine.core.history import Origin
from engine.errors import Refused
from engine.game import Game
from engine.setup import Setup
from saves.games.decoding import Damaged
from saves.library import EXAMPLE_SAVE, Summary, save_paths, summarise, unused_path
from saves.library.keyring import adopt
from saves.migrations.hosting import hosting_in, without_hosting
from saves.savefile import (
    SaveFile,
    has_good_previous_copy,
    identity_of,
    load_game,
    read_save_text,
)


def fresh_seed() -> str:
    return secrets.token_hex(16)


def start_new(
    setup: Setup, *, save: Path | None = None, seed: int | None = None, overwrite: bool = False
) -> SaveFile:
    from saves.library.dens.visits import found_if_new, in_its_den  # Resuming does without.

    setup = in_its_den(setup)
    game = setup.start(fresh_seed() if seed is None else seed)
    file = SaveFile.create(save or unused_path(setup.rules.name), game, overwrite=overwrite)
    found_if_new(setup)
    return file


def open_saved(path: Path, *, previous: bool = False) -> SaveFile:
    """The shipped example is played as a game of its own, so that it is there for the next time."""
    if path.resolve() == EXAMPLE_SAVE.resolve():
        game = load_game(path)
        game.history.origin = Origin()
        file = SaveFile.create(unused_path(game.table.rules.name), game)
    else:
        file = _open_without_credentials(path, previous=previous)
    file.resumed = True
    return file


def _open_without_credentials(path: Path, *, previous: bool) -> SaveFile:
    """Any in an older save go to the keyring. Not its previous copy's, which may be revoked."""
    hosting = None
    with suppress(Refused):
        hosting = hosting_in(read_save_text(path))
    file = SaveFile.open(path, previous=previous)
    game = file.game
    with suppress(Refused):  # Players then ask for their seats again.
        if hosting:
            adopt(identity_of(game), [seat.sheet.identity for seat in game.table.seats], hosting)
    file.amend(without_hosting)
    return file


def read_game(path: Path) -> Game:
    """A save to look at. If it is damaged, the refusal says how to open its previous copy."""
    try:
        return load_game(path)
    except Damaged as damage:
        if not has_good_previous_copy(path):
            raise
        command = f"tavern-poker resume --previous {shlex.quote(str(path))}"
        raise Refused(f"{damage} Its previous copy is good. To open that: {command}") from None


def refuse_same_file(source: Path, save: Path | None) -> None:
    with suppress(OSError, ValueError):
        if save and save.samefile(source):
            raise Refused("--save names the file being read, which is never written. Name another.")


def unfinished_game(setup: Setup) -> Summary | None:
    """The latest game of this name with these characters, unless it is over."""
    names = {seat.name for seat in setup.start(0).table.seats}
    for summary in map(summarise, save_paths()):
        if (summary.name, summary.game) == (setup.rules.name, setup.ruleset.title):
            table = load_game(summary.path).table
            if names <= {seat.name for seat in table.seats}:
                return None if table.finished else summary
    return None
