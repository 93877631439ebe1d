"""What must hold when a step goes wrong, a game runs long, or the table is set up unusually."""

import pytest
from msgspec import structs

from engine.cards import UNKNOWN
from engine.core.history import History
from engine.core.play import Flow, Stage
from engine.errors import Refused
from engine.events import GM_VIEWER
from engine.game import Game
from engine.npcs.temperament import Choice
from engine.rulebook.ruleset import GROUPS
from engine.setup import new_game
from saves.savefile import load_game, save_game
from tests.engine.games.tournament import tournament
from tests.random_play import snapshot

NPCS = [{"name": name, "npc": True, "temperament": "cautious"} for name in ("Ann", "Bob", "Cy")]


def break_the_rolls(table, monkeypatch):
    def roll_gambling(play):
        play.table.seats[0].chips += 1
        raise RuntimeError("A fault")

    monkeypatch.setitem(table.game.ruleset.flow._steps, "roll_gambling", roll_gambling)


@pytest.mark.parametrize("by", ["answer", "power"])
def test_a_step_that_raises_leaves_the_game_as_it_was(monkeypatch, by):
    table = tournament(real_dice=False)
    table.say(Ann="no", Bob="no")
    before, asked = snapshot(table.game), table.asked("Cy")
    break_the_rolls(table, monkeypatch)
    with pytest.raises(RuntimeError):
        table.say(Cy="no") if by == "answer" else table.game.use("eject", ["Cy"])
    assert snapshot(table.game) == before
    monkeypatch.undo()
    table.game.answer(asked.id, "no")
    assert len(table.events("trait_rolled")) == 3


def test_two_steps_of_one_name_are_refused():
    def deal(play):
        return None

    with pytest.raises(ValueError, match="two steps named deal"):
        Flow(Stage("One", "", (deal,)), Stage("Two", "", (deal,)))


@pytest.mark.parametrize("hint", [False, True])
@pytest.mark.parametrize("name", ["savage-worlds", "dnd5e", "dnd35", "poker"])
def test_the_computer_does_not_look_at_open_hands(name, hint):
    dealt = new_game({"game": name, "hands": "open", "seats": NPCS}, 1)
    while not dealt.table.seats[0].cards or dealt.questions[0].seat < 0:
        dealt.answer(dealt.questions[0].id, "")
    ruleset = structs.replace(dealt.ruleset, advise=lambda view, *_: Choice(view))
    game = Game(ruleset, dealt.table, History())
    question = game.questions[0]
    for seat in game.thinker(question, hint=hint)().scene.seats:
        assert (set(seat.cards) == {UNKNOWN}) == (seat.index != question.seat)


def test_a_power_has_an_outcome_of_its_own_without_what_play_did_next():
    table = tournament(real_dice=False)
    table.say(Ann="no", Bob="no")
    table.game.use("eject", ["Cy"])
    assert table.events("trait_rolled")
    assert [event.kind for event in table.game.outcome] == ["ejected"]


def test_powers_come_in_groups_and_one_that_is_not_on_offer_says_why():
    game = tournament().game
    groups = [power.group for power in game.powers()]
    assert groups == sorted(groups, key=GROUPS.index)
    reasons = {offer.id: offer.barred for offer in game.power_offers()}
    assert reasons["hold"] == "Without brisk play, every deal waits for you."
    with pytest.raises(Refused, match=reasons["hold"]):
        game.use("hold")


def test_a_seat_keeps_its_number_whoever_else_is_on_offer():
    game = tournament().game
    game.use("eject", ["1"])
    assert [(one.key, one.label) for one in game.use("money").options] == [
        ("2", "Bob"),
        ("3", "Cy"),
    ]


@pytest.mark.parametrize(
    ("role", "figures", "wild_card"),
    [
        ("pc", "", True),
        ("pc", "gambling = d8", True),
        ("pc", "Wild Card = no", False),
        ("npc", "", False),
    ],
)
def test_a_players_character_who_is_seated_late_is_a_wild_card_unless_said(
    role, figures, wild_card
):
    table = tournament()
    table.game.use("seat", ["Di", role, figures])
    assert table.seat("Di").sheet.wild_card == wild_card


def test_playing_to_the_end_goes_past_a_thousand_rounds_unless_the_game_has_no_end():
    for keys, capped in (
        ({"game": "sw"}, False),
        ({"game": "5e", "rounds": 2000}, False),
        ({"game": "5e"}, True),
    ):
        game = new_game(keys | {"seats": NPCS}, 1)
        game.use("play-out", ["end"])
        assert (game.table.autopilot == 1000) == capped
        assert game.table.autopilot >= 1000


def test_a_long_play_out_is_one_undo_and_after_a_resume_goes_back_by_rounds(tmp_path):
    keys = {"game": "sw", "format": "fixed", "clubs_eliminate": False, "rounds": 40}
    game = new_game(keys | {"seats": NPCS}, 1)
    start = snapshot(game)
    game.use("play-out", ["end"])
    game.autoplay()
    end = snapshot(game)
    assert max(len(moment.events) for moment in game.history.moments) < 100
    save_game(game, tmp_path / "long.toml")
    game.undo()
    assert snapshot(game) == start
    game.redo()
    assert snapshot(game) == end
    resumed = load_game(tmp_path / "long.toml")
    assert list(resumed.latest_first(GM_VIEWER)) == list(game.log(GM_VIEWER))[::-1]
    resumed.undo()
    assert resumed.table.round == 39


def playing_out():
    game = new_game({"game": "sw", "format": "fixed", "seats": NPCS}, 1)
    game.use("play-out", ["end"])
    return game


def one_step(game):
    game.answer_all({q.id: game.thinker(q)() for q in game.questions}, by_computer=True)


def test_a_play_out_is_saved_and_logged_whole_at_any_step(tmp_path):
    game = playing_out()
    for _ in range(12):
        one_step(game)
        now, log = snapshot(game), list(game.log(GM_VIEWER))
        save_game(game, tmp_path / "game.toml", overwrite=True)
        saved = load_game(tmp_path / "game.toml")
        assert (snapshot(saved), list(saved.log(GM_VIEWER))) == (now, log)


def test_a_step_that_raises_in_a_play_out_goes_back_to_a_state_that_fits_the_log(monkeypatch):
    game = playing_out()
    before = snapshot(game)
    one_step(game)
    monkeypatch.setitem(game.ruleset.flow._steps, "show_cards", lambda play: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        while True:
            one_step(game)
    assert snapshot(game) == before
