"""The fourth game works on every face, and no file outside this folder knows of it."""

import json
import subprocess
import sys

import pytest
import tomli_w

from engine.setup import read_setup
from saves.library.opening import open_saved, start_new
from saves.savefile import load_game
from tests.dice_game import TABLE, registered
from tests.tui.hosting.serving import served
from tests.tui.terminal.piloting import playing, until
from tests.tui.terminal.real import ROOT
from tests.tui.terminal.screens.forms import from_home
from tui.cli import main
from tui.terminal.draw.ink import text_of
from tui.terminal.viewer import ViewerApp

WITH_HOG = """
from tests.dice_game import registered
from tui.cli import main
with registered():
    raise SystemExit(main())
"""


@pytest.fixture(autouse=True)
def hog():
    with registered():
        yield


@pytest.fixture
def table_file(tmp_path):
    (path := tmp_path / "hog.toml").write_text(tomli_w.dumps(TABLE))
    return str(path)


async def test_it_is_set_up_in_the_form():
    async with from_home("n") as gm:
        await gm.press("down", "h", "enter", "n", "n", "s")
        assert gm.player.game.ruleset.id == "hog"


async def test_it_is_played_on_the_screen_saved_and_resumed_to_its_recap():
    async with playing(TABLE) as gm:
        assert "Hog · Round 1 of 3" in gm.text
        await gm.press("question_mark", "q", "g", "escape", "3")
        assert "takes the point" in gm.text
        path = gm.app.host.file.path
    async with playing(file=open_saved(path)) as gm:
        await gm.press(*["enter"] * 5)
        assert "wins after 3 rounds" in gm.text


async def test_it_is_played_from_a_seat():
    async with served(file=start_new(read_setup(TABLE), seed=1)) as table:
        app = ViewerApp(table.link(0))
        async with app.run_test() as pilot:
            await until(lambda: "How many dice do you throw?" in text_of(app.table.canvas.rows))
            await pilot.press("1")
            await until(lambda: table.game.table.answers.get("dice:0") == "one")


def test_it_is_played_in_plain_mode(table_file, tmp_path):
    save = tmp_path / "save.toml"
    command = [sys.executable, "-c", WITH_HOG, "new", table_file, "--plain", "--save", save]
    done = subprocess.run(
        command, cwd=ROOT, input="1\n" * 5, capture_output=True, text=True, timeout=120
    )
    assert "How many dice does Ann throw?" in done.stdout and "wins the game!" in done.stdout
    assert load_game(save).table.finished


def test_it_is_simulated_and_exported(table_file, tmp_path, capsys):
    assert main(["simulate", table_file, "--games", "20", "--json"]) == 0
    forecast = json.loads(capsys.readouterr().out)
    assert (forecast["game"], forecast["games"], forecast["rounds"]) == ("hog", 20, 3)
    save = str(tmp_path / "save.toml")
    assert main(["autoplay", table_file, "--save", save]) == main(["export", save]) == 0
    assert "## Settle up" in capsys.readouterr().out
