"""Systems that a GM has written, as files in the data folder."""

import shutil
from contextlib import contextmanager

from engine.systems import forget_registered_systems
from saves.library.systems import load_own_systems
from saves.savefile import load_game, save_game
from tests.places import ROOT

FILES = ROOT / "tests/engine/systems/files"


@contextmanager
def installed(data_home):
    """Gives the folder that they are in."""
    folder = shutil.copytree(FILES, data_home / "systems")
    assert load_own_systems() == []
    yield folder
    forget_registered_systems()


def resumed_without(folder, game, path):
    save_game(game, path)
    shutil.rmtree(folder)
    load_own_systems()
    return load_game(path)
