"""What a first frame does without. How long it takes is in `benchmarks.budgets`."""

import subprocess
import sys

from engine.setup import new_game
from saves.savefile import save_game
from tests.places import ROOT

RESUMING = """
import pathlib, sys
import tui.cli, tui.commands.play.resume, tui.terminal.app, tui.terminal.table.gm
from saves.library.opening import open_saved
from tui.hosting.host import Host

Host(open_saved(pathlib.Path(sys.argv[1])))
print(*sys.modules)
"""
UNUSED = (
    "engine.dens",
    "engine.games.tournament",
    "engine.recap",
    "engine.systems.dnd35",
    "engine.systems.savage_worlds",
    "saves.importers",
    "saves.library.dens",
    "tui.plain",
    "tui.terminal.forms",
    "tui.terminal.screens.home",
    "tui.web",
)


def test_resuming_a_game_loads_no_other_game_or_system_and_no_den_or_recap(tmp_path):
    save = tmp_path / "game.toml"
    save_game(new_game({"game": "dnd5e", "seats": [{"name": "Ann"}, {"name": "Bo"}]}, 1), save)
    command = [sys.executable, "-c", RESUMING, save]
    loaded = subprocess.check_output(command, cwd=ROOT, text=True).split()
    assert "engine.games.dnd5e" in loaded
    assert [name for name in loaded if name.startswith(UNUSED)] == []
