import errno
import os
import re
import stat
import tomllib
import unicodedata

import pytest
import tomli_w

from engine.errors import Refused
from engine.events import GM_VIEWER
from engine.setup import new_game
from saves.games import decoding, encoding
from saves.games.decoding import Damaged, decode_save
from saves.games.encoding import Encoder
from saves.games.layout import FORMAT
from saves.games.stored import StoredMoment
from saves.savefile import SaveFile, load_game, previous_copy, save_game
from tests import random_play
from tests.engine.games.tournament import tournament
from tests.games import GAMES
from tests.saves.migrations.test_samples import SAMPLES
from tests.tables import random_table


def everything(game):
    history = game.history
    return (
        game.table,
        game.questions,
        game.view(GM_VIEWER),
        list(history.events()),
        len(history.undone),
    )


def reloaded(encoder):
    return decode_save(b"".join(encoder.encode()).decode(), "the save")


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("name", GAMES)
def test_saving_and_loading_at_any_step_changes_nothing(name, seed):
    game = new_game(random_table(name, seed), seed)
    encoder = Encoder(game)
    for rng in random_play.random_steps(game, seed, last_round=3):
        if rng.random() < 0.06 and game.history.moments[2:]:
            for _ in range(rng.randint(0, 2)):
                game.undo()
            loaded = reloaded(encoder)
            assert everything(loaded) == everything(game)
            assert everything(reloaded(Encoder(loaded))) == everything(game)
    assert everything(reloaded(encoder)) == everything(game)


def long_game(rounds=6):
    table = tournament(format="fixed", rounds=50, clubs_eliminate=False, real_dice=False)
    while table.table.round < rounds:
        table.defaults()
    table.defaults()
    return table


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.toml"
    save_game(long_game().game, path)
    return path


def test_a_resumed_game_has_the_same_future(save):
    game, resumed = long_game().game, load_game(save)
    for one in (game, resumed):
        one.autoplay(5)
    assert everything(resumed) == everything(game)


def test_a_resumed_game_undoes_through_the_previous_round_and_redoes(save):
    game, resumed = long_game().game, load_game(save)
    while resumed.history.moments[1:]:
        for one in (game, resumed):
            one.undo()
        assert resumed.table == game.table
    assert (resumed.table.round, resumed.table.between_rounds) == (4, True)
    again = reloaded(Encoder(resumed))
    while again.history.undone:
        again.redo()
    assert again.table == load_game(save).table


def test_an_undo_past_what_was_already_archived_is_saved_truly():
    table = long_game()
    encoder = Encoder(table.game)
    encoder.encode()
    while table.table.round > 2:
        table.game.undo()
    table.game.use("narrate", ["Another way."])
    table.game.autoplay(5)
    assert everything(reloaded(encoder)) == everything(table.game)


def test_an_answer_encodes_only_its_own_step_and_a_resume_parses_no_old_round(
    monkeypatch, tmp_path
):
    table = long_game(30)
    file = SaveFile.create(tmp_path / "long.toml", table.game)
    sizes = []

    def measuring(function):
        def measured(*arguments):
            result = function(*arguments)
            sizes.append(len(result if isinstance(result, str) else arguments[0]))
            return result

        return measured

    monkeypatch.setattr(encoding, "to_toml", measuring(encoding.to_toml))
    monkeypatch.setattr(decoding, "parse_toml", measuring(decoding.parse_toml))
    table.defaults()
    file.write()
    load_game(file.path)
    assert sum(sizes) < file.path.stat().st_size / 2


def test_a_save_is_private_toml_with_a_format_number(save):
    assert stat.S_IMODE(save.stat().st_mode) == 0o600
    assert tomllib.loads(save.read_text())["format"] == FORMAT


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "  \n\n").encode(),
        lambda text: tomli_w.dumps(tomllib.loads(text)).encode(),
    ],
)
def test_a_save_that_an_editor_saved_again_reads_the_same(save, resave):
    before = everything(load_game(save))
    save.write_bytes(resave(save.read_text()))
    assert everything(load_game(save)) == before


def edit(path, change):
    document = tomllib.loads(path.read_text())
    change(document["table"], document)
    path.write_text(tomli_w.dumps(document))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda t, _: t["seats"][0]["cards"].append(t["seats"][1]["cards"][0]), "appears twice"),
        (lambda t, _: t["deck"]["stock"].pop(), "card is missing"),
        (lambda t, _: t["deck"]["stock"].append("Zz"), "not a card"),
        (lambda t, _: t["seats"][0].update(chips=-1), "negative number of chips"),
        (lambda t, _: t["seats"][0].update(chips=40), "do not add up"),
        (lambda t, _: t["seats"][0].update(stack=5), "does not add up"),
        (lambda t, _: t["seats"][0].update(chips="two"), "Expected int"),
        (lambda t, _: t["seats"][0].update(chpis=2), "unknown field chpis"),
        (lambda t, _: t["seats"][0]["sheet"].update(gambling="d7"), "not a trait"),
        (lambda t, _: t["seats"][0]["sheet"].update(name="Bob"), "Two seats"),
        (lambda t, _: t["seats"][0]["sheet"].update(on_rail=True), "on the rail and in the game"),
        (lambda t, _: t["rules"].update(format="elimination"), "cannot end"),
        (lambda t, _: t.update(step="tango"), "step"),
        (lambda t, _: t.update(at_table=[0, 9]), "at the table|no seat number"),
        (lambda _, d: d["log"][0]["events"][0].update(seat=44), "no seat number"),
        (lambda _, d: d["steps"][0]["changes"][0].update(at=["no", "where"]), "do not fit"),
    ],
)
def test_an_edited_save_is_refused_with_its_cause_and_no_card(save, change, cause):
    edit(save, change)
    with pytest.raises(Damaged, match=cause) as refusal:
        load_game(save)
    assert not re.search(r"\b[2-9TJQKA][cdhs]\b| of (clubs|hearts|spades)", str(refusal.value))


@pytest.mark.parametrize("step", ["tango", "deal", ""])
@pytest.mark.parametrize("heat", [[], ["other_tables", 0]])
def test_a_heat_at_no_step_of_its_round_is_refused_though_only_undo_would_reach_it(
    save, heat, step
):
    save.write_bytes((SAMPLES / "format-2-riverboat.toml").read_bytes())
    change = {"at": [*heat, "heat_step"], "to": step}
    edit(save, lambda _, document: document["steps"][-1]["changes"].append(change))
    with pytest.raises(Damaged, match="A heat stops at a step"):
        load_game(save)


def test_an_escape_byte_edited_into_a_save_never_comes_out(save):
    edit(save, lambda table, _: table["seats"][0]["sheet"].update(name="A\x1b[2J"))
    assert load_game(save).table.seats[0].name == "A[2J"


def test_a_save_cut_short_anywhere_is_refused(save):
    text = save.read_text()
    for length in [
        *range(0, len(text) - 40, len(text) // 40),
        text.index("[[log]]"),
        text.index("[end]"),
    ]:
        save.write_text(text[:length])
        with pytest.raises(Damaged, match=r"cut short|empty"):
            load_game(save)


def test_a_save_from_a_newer_version_says_so(save):
    save.write_text(save.read_text().replace(f"format = {FORMAT}", f"format = {FORMAT + 1}"))
    with pytest.raises(Refused, match="newer version"):
        load_game(save)


def test_two_processes_cannot_play_one_save_even_by_another_name(save, tmp_path):
    (link := tmp_path / "link.toml").symlink_to(save)
    first = SaveFile.open(save)
    first.write()
    with pytest.raises(Refused, match="already being played"):
        SaveFile.open(link)
    first.close()
    SaveFile.open(link).close()


def test_the_previous_copy_is_one_step_back_and_restoring_it_keeps_the_damaged_file(save):
    file = SaveFile.open(save)
    before = everything(load_game(save))
    file.game.autoplay(1)
    file.write()
    file.close()
    save.write_text("oops")
    SaveFile.open(save, previous=True).close()
    assert everything(load_game(save)) == before
    assert save.with_name("game.toml.damaged").read_text() == "oops"


def test_going_back_twice_keeps_both_files_that_were_set_aside(save):
    file = SaveFile.open(save)
    file.game.autoplay(1)
    file.write()
    file.close()
    latest = save.read_bytes()
    for _ in range(2):
        SaveFile.open(save, previous=True).close()
    assert save.with_name("game.toml.damaged").read_bytes() == latest
    assert save.with_name("game.toml.damaged-2").read_bytes() == save.read_bytes() != latest


def test_a_resume_and_its_first_answer_unpack_no_undo_step(save, monkeypatch):
    unpacked, state = [], StoredMoment.state
    monkeypatch.setattr(StoredMoment, "state", lambda one: unpacked.append(one.place) or state(one))
    file = SaveFile.open(save)
    game = file.game
    game.answer(game.questions[0].id, "")
    file.write()
    assert len(game.history.moments) > 5
    assert set(unpacked) == {0}
    assert everything(load_game(save)) == everything(game)


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_three_failed_writes_harm_neither_the_save_nor_its_copy(save, monkeypatch, code, cause):
    file = SaveFile.open(save)
    file.write()
    before = save.read_bytes(), previous_copy(save).read_bytes()

    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    for _ in range(3):
        file.game.autoplay(1)
        with pytest.raises(Refused, match=cause):
            file.write()
    assert (save.read_bytes(), previous_copy(save).read_bytes()) == before
    assert not list(save.parent.glob("*.tmp"))


def test_a_new_game_never_replaces_a_file_or_a_folder(save):
    for path, cause in ((save, "already exists"), (save.parent, "folder"), (save / "x", "folder")):
        with pytest.raises(Refused, match=cause):
            save_game(long_game(1).game, path)


def test_a_save_whose_accents_an_editor_decomposed_opens_with_the_same_names(tmp_path):
    path = tmp_path / "game.toml"
    save_game(new_game({"game": "dnd5e", "seats": [{"name": "Zoë"}, {"name": "Bo"}]}, 1), path)
    path.write_text(unicodedata.normalize("NFD", path.read_text()))
    assert load_game(path).table.seats[0].name == "Zoë"
