"""Older saves are brought up to date as they are opened, undo steps and all."""

import os
import shutil
from contextlib import closing

import pytest

from engine.core.history import Origin
from engine.games.tournament.state import Leg
from saves.games.encoding import to_plain
from saves.library import summarise
from saves.library.keyring import Keyring, host_key_path
from saves.library.opening import open_saved
from saves.migrations.format_2 import restore_results
from saves.savefile import identity_of, load_game, previous_copy, save_game
from tests.engine.games.tournament import crowd
from tests.saves.migrations.test_samples import SAMPLES

OLD_SAVES = sorted(SAMPLES.glob("format-[12]-*.toml"))


def every_table(game):
    history = game.history
    return [game.unpack(moment.state()) for moment in history.moments + history.undone]


@pytest.mark.parametrize("sample", OLD_SAVES, ids=lambda path: path.stem)
def test_an_old_save_is_listed_and_is_the_same_game_once_it_is_written_again(sample, tmp_path):
    assert not summarise(sample).problem
    game = load_game(sample)
    game.undo()
    save_game(game, tmp_path / "new.toml")
    again = load_game(tmp_path / "new.toml")
    assert every_table(again)[-10:] == every_table(game)[-10:]
    assert list(again.history.events()) == list(game.history.events())
    assert again.history.origin == game.history.origin != Origin()


def test_an_old_save_has_one_identity_however_often_and_wherever_it_is_opened(tmp_path):
    sample = SAMPLES / "format-2-dnd5e.toml"
    copy = shutil.copy(sample, tmp_path / "copy.toml")
    assert identity_of(load_game(sample)) == identity_of(load_game(copy)) == "5fb35f57f11fc63d"


def test_a_format_1_save_keeps_its_pace_in_every_state_that_undo_reaches():
    tables = every_table(load_game(SAMPLES / "format-1-heats.toml"))
    assert {(table.rules.brisk, table.rules.heats_together) for table in tables} == {(False, False)}


@pytest.mark.parametrize("seed", range(3))
def test_the_results_that_format_1_did_not_keep_are_all_in_its_log(seed):
    game = crowd(40, seed=seed, prize="10 gp").game
    game.autoplay()
    seats = [{} for _ in game.table.seats]
    restore_results(seats, to_plain(list(game.history.events())))
    for found, seat in zip(to_plain(seats), game.table.seats, strict=True):
        assert (found.get("out_to"), found.get("won", 0)) == (seat.out_to, seat.won)
        assert [Leg(**leg) for leg in found.get("road", [])] == seat.road


@pytest.fixture
def served(tmp_path):
    """A format 2 save whose first seat's code was revoked at its last step, and its copies."""
    text = (SAMPLES / "format-2-dnd5e.toml").read_text()
    folder = tmp_path / "old"
    folder.mkdir()
    for suffix, code in {"": "SECRET-NEW", ".previous": "SECRET-OLD", ".damaged": "SECRET"}.items():
        section = f'[hosting]\n"code 0" = "{code}"\n"host key" = "SECRET-KEY"\n'
        whole = text.replace("[hosting]\n", section)
        (folder / f"game.toml{suffix}").write_text(whole[:900] if "dam" in suffix else whole)
    return folder / "game.toml"


@pytest.mark.parametrize("previous", [False, True])
def test_codes_and_the_host_key_move_from_an_old_save_and_its_copies_to_the_keyring(
    served, previous
):
    with closing(open_saved(served, previous=previous)) as file:
        assert not [path for path in served.parent.iterdir() if "SECRET" in path.read_text()]
        assert load_game(previous_copy(served)).table == load_game(served).table
        assert file.write() is None
    codes = Keyring().keys.games[identity_of(file.game)].codes
    assert (list(codes.values()), host_key_path().read_text()) == (["SECRET-NEW"], "SECRET-KEY")


def test_opening_an_old_save_does_not_make_it_the_one_played_last(served):
    os.utime(served, (1000, 1000))
    open_saved(served).close()
    assert served.stat().st_mtime == 1000


def test_an_old_save_that_was_reseeded_is_still_known_by_its_first_seed(tmp_path):
    sample = SAMPLES / "format-2-dnd5e.toml"
    reseeded = sample.read_text().replace("\nseed = ", '\nseed = "another"\nfirst_seed = ', 1)
    (path := tmp_path / "reseeded.toml").write_text(reseeded)
    game = load_game(path)
    assert (game.table.chance.seed, identity_of(game)) == (
        "another",
        identity_of(load_game(sample)),
    )
