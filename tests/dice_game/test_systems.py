"""An open game is played in every system, and in those that a GM adds."""

import json
import pickle
import subprocess
import sys

import pytest

from engine.errors import Refused
from engine.events import TABLE_VIEWER
from engine.rulebook.ruleset import games_for
from engine.setup import new_game, read_setup
from engine.systems import SYSTEMS
from saves.characters import read_character
from saves.characters.roster import own_characters, roster_path, store
from saves.library.systems import load_own_systems
from saves.savefile import save_game
from tests import random_play
from tests.dice_game import TABLE, registered
from tests.own_systems import FILES, installed, resumed_without
from tests.places import ROOT
from tui.cli import main

OWN = ("gurps", "year-zero")
LIVELY = TABLE | {"rail": True, "tells": True, "secret_cheats": True, "real_dice": True}
LIVELY["seats"] = [*TABLE["seats"], {"name": "Cy", "on_rail": True, "charm": "master"}]


@pytest.fixture(autouse=True)
def folder(data_home):
    with installed(data_home) as folder, registered():
        yield folder


@pytest.mark.parametrize("system", [*SYSTEMS, *OWN])
def test_it_plays_saves_and_resumes_even_with_the_file_gone(system, folder, tmp_path):
    game = new_game(LIVELY | {"system": system}, 3)
    for rng in random_play.random_steps(game, 3, powers=0.1, side_moves=0.4):
        random_play.assert_undo_redo_changes_nothing(game)
        random_play.assert_keeps_secrets(game, rng)
        if game.table.played == 2:
            break
    random_play.assert_worded(game)
    resumed = resumed_without(folder, game, tmp_path / "hog.toml")
    assert random_play.snapshot(resumed) == random_play.snapshot(game)
    resumed.autoplay()
    assert resumed.table.finished and resumed.view(TABLE_VIEWER).system == system


@pytest.mark.parametrize("system", SYSTEMS)
def test_help_from_the_rail_is_an_edge_on_the_next_gamble(system):
    game = new_game(LIVELY | {"system": system}, 1)
    night, (ann, _, cy) = game.ruleset.night, game.table.seats
    assert game.table.test(ann, "gamble_at_dice").skill in night.help.edge.skills
    assert night.help.help.startswith(night.help.trial(game.table, cy, ann).check.skill)


def test_a_table_has_one_system():
    assert read_setup(TABLE).ruleset.system.id == "d20"
    assert read_setup(TABLE | {"system": "Call of Cthulhu"}).ruleset.system.id == "coc"
    assert read_setup({"game": "sw", "seats": TABLE["seats"]}).ruleset.system.id == "savage-worlds"
    own, *others = games_for(SYSTEMS["dnd5e"])
    assert own == "dnd5e" and "hog" in others and "dnd35" not in others
    with pytest.raises(Refused, match="not open to Call of Cthulhu"):
        read_setup(TABLE | {"game": "dnd5e", "system": "coc"})


def test_the_difficulty_follows_the_table_unless_it_is_given():
    seats = [{"name": name, "gamble": n} for name, n in (("Ann", 1), ("Bo", 12), ("Cy", 15))]
    notes = new_game(TABLE | {"seats": seats}, 1).view(TABLE_VIEWER).notes
    assert notes[-1].text == "Difficulty 20"
    assert new_game(TABLE | {"difficulty": 12}, 1).table.difficulty == 12
    with pytest.raises(Refused, match='no key "difficulty"'):
        read_setup(TABLE | {"system": "coc", "difficulty": 12})


def test_a_worker_is_sent_the_system(folder):
    play = "import pickle, sys; g = pickle.load(sys.stdin.buffer).start(1); g.autoplay()"
    done = subprocess.run(
        [sys.executable, "-c", play + "; print(g.table.seats[0].sheet.gambling)"],
        input=pickle.dumps(read_setup(TABLE | {"system": "gurps"})),
        capture_output=True,
        cwd=ROOT,
        timeout=60,
    )
    assert done.stdout.strip() == b"13", done.stderr


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"3d6"', '"3x6"', 'roll: dice: "3x6" is not'),
        ("wide_margin", "wide_margn", 'roll: There is no key "wide_margn". Did you mean'),
        ("edge = 2\n", "", 'roll: The key "edge" is missing'),
        ("edge = 2", "edge = 2\nhits = 6", 'roll: hits: It is only for way = "pool"'),
        ("[15, 18]", "[15, 19]", "roll: slip: The dice cannot show"),
        ("[0, 5, 10]", "[0, 9, 5]", "roll: degrees: Each must be more"),
        ("good = 13", "good = 3", "ratings: None may be lower"),
        ("Filch = 5", "Stack = 5", 'figures: "Stack": A character already has'),
        ("Filch = 5", "Filch = [5]", 'figures: "Filch": One value'),
        ('read = "Per"', 'read = "Pre"', 'roles: read: There is no figure "Pre"'),
        ('nerve = "Will"', "", 'roles: The key "nerve" is missing'),
        ('"GURPS"', '"Pathfinder"', "already means Pathfinder 2e"),
        ("[roll]", "[roll", "line 5"),
    ],
)
def test_a_mistake_is_named_by_its_key_and_the_others_load(folder, old, new, fault):
    (folder / "gurps.toml").write_text((FILES / "gurps.toml").read_text().replace(old, new))
    (found,) = load_own_systems()
    assert fault in found and "gurps.toml" in found
    assert "year-zero" in SYSTEMS and "gurps" not in SYSTEMS


def test_the_roster_keeps_the_characters_of_a_missing_system(folder):
    store([read_character("gurps", {"name": "Dai", "gamble": "good"})])
    text = (folder / "gurps.toml").read_text()
    (folder / "gurps.toml").unlink()
    load_own_systems()
    store([read_character("coc", {"name": "Harvey", "spot": 60})])
    assert [one.name for one in own_characters()] == ["Harvey"]
    (folder / "gurps.toml").write_text(text)
    load_own_systems()
    assert [one.keys for one in own_characters()] == [
        {"name": "Dai", "gambling": 13},
        {"name": "Harvey", "spot_hidden": 60},
    ]


def test_a_5e_character_from_an_older_roster_gets_the_nearest_figures():
    old = 'name = "Bard"\ngame = "dnd5e"\ndeception = 7\ninsight = 4\nperception = 2\n'
    roster_path().write_text(f"roster_format = 2\n[[characters]]\n{old}")
    store([read_character("coc", {"name": "Harvey"})])
    bard = own_characters()[0].sheet()
    assert (bard.persuasion, bard.intimidation, bard.wisdom_save) == (7, 7, 2)


def test_a_command_loads_them_and_reports_a_bad_one(folder, tmp_path, capsys):
    save_game(new_game(TABLE | {"system": "gurps"}, 1), tmp_path / "hog.toml")
    (folder / "fate.toml").write_text("title = 'Fate'")
    assert main(["show", str(tmp_path / "hog.toml"), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["system"] == "gurps" and "fate.toml" in printed.err


def test_each_takes_under_30_lines_and_the_manual_shows_one():
    assert all(len(path.read_text().splitlines()) < 30 for path in FILES.iterdir())
    assert (FILES / "gurps.toml").read_text() in (ROOT / "docs/systems.md").read_text()
