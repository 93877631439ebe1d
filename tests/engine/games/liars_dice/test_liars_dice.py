"""The rules of liar's dice (G4, G5), and what each seat may know of it."""

import pytest

from engine.errors import Refused
from engine.events import GM_VIEWER, TABLE_VIEWER, seat_viewer
from engine.recap import recap
from engine.setup import new_game
from tests import random_play
from tests.engine.games.liars_dice.disguise import disguise

PLAIN = {"game": "liars-dice", "knack": False, "cheating": False}


def table(*cups, seed=1, **rules):
    """Ann opens. A cup is written as its faces: "1446"."""
    seats = [{"name": name, "stack": "20gp"} for name in ("Ann", "Bo", "Cy")[: len(cups)]]
    game = new_game(PLAIN | {"dice": len(cups[0]), "seats": seats} | rules, seed)
    for seat, cup in zip(game.table.seats, cups, strict=True):
        seat.dice = tuple(map(int, cup))
    return game


def say(game, *answers):
    for answer in answers:
        game.answer(game.questions[0].id, answer)
    return game


def left(game):
    return [seat.left for seat in game.table.seats]


def dice_seen(game, viewer):
    return [seat.dice for seat in game.view(viewer).scene.seats]


@pytest.mark.parametrize("typed", ["3 4", "3x4", "3 X 4s", "three fours", "Three 4", "bid 3 4"])
def test_a_bid_is_typed_in_figures_or_words(typed):
    assert say(table("223", "456"), typed).table.standing == (3, 4)


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("2 4", "at least three fours"),
        ("2 3", "at least three threes"),
        ("3 1", "The face must be twos"),
        ("7 2", "most that can be named is six twos"),
        ("3 7", "how many and then the face"),
        ("spot on", "or liar"),
        ("", "no default"),
    ],
)
def test_a_bid_must_raise_the_count_or_the_face(typed, refusal):
    game = say(table("223", "456"), "2 4")
    with pytest.raises(Refused, match=refusal):
        say(game, typed)
    assert say(game, "2 5", "3 2").table.standing == (3, 2)


def test_nobody_can_call_before_a_bid_or_bid_after_the_highest():
    with pytest.raises(Refused):
        say(table("2", "3"), "liar")
    with pytest.raises(Refused, match="Liar!"):
        say(table("2", "3"), "2 6", "3 2")


@pytest.mark.parametrize(("wild", "after"), [(True, [3, 2]), (False, [2, 3])])
def test_ones_count_only_when_wild_and_whoever_was_wrong_loses_a_die_and_opens(wild, after):
    game = say(table("142", "456", ones_wild=wild), "3 4", "liar", "")
    assert left(game) == after
    assert game.questions[0].seat == after.index(2)


def test_the_seat_on_the_left_opens_after_a_last_die_and_the_last_seat_takes_the_pot():
    game = say(table("2", "3", "4"), "1 2", "3 3", "liar", "")
    assert (left(game), game.questions[0].seat) == ([1, 0, 1], 2)
    game.table.seats[0].dice = game.table.seats[2].dice = (5,)
    say(game, "2 5", "liar")
    assert [seat.net for seat in game.table.seats] == [-500, -500, 1000]
    assert [row.seat for row in game.view(TABLE_VIEWER).standings] == [2, 0, 1]
    assert recap(game, TABLE_VIEWER).fortunes.of(0)[:2] == [1, 1]


@pytest.mark.parametrize(("bid", "after"), [("2 4", [1, 2, 1]), ("1 4", [2, 1, 2])])
def test_spot_on_costs_everyone_else_a_die_or_else_the_caller(bid, after):
    assert left(say(table("42", "43", "56", spot_on=True), bid, "spot on")) == after


def test_with_real_dice_the_app_asks_only_how_many_there_were():
    seats = [{"name": "Ann"}, {"name": "Bo", "npc": True}]
    game = new_game(PLAIN | {"real_dice": True, "dice": 2, "seats": seats}, 1)
    game.table.seats[1].dice = (4, 2)
    assert dice_seen(game, GM_VIEWER)[0] == (0, 0)
    say(game, "3 4", "liar")
    assert "How many fours and ones" in game.questions[0].prompt
    assert left(say(game, "2")) == [2, 1]


def test_dice_are_secret_until_the_call():
    game = say(table("52", "43"), "1 2")
    assert dice_seen(game, seat_viewer(0)) == [(2, 5), (0, 0)]
    assert dice_seen(game, TABLE_VIEWER) == [(0, 0), (0, 0)]
    assert dice_seen(say(game, "liar"), TABLE_VIEWER) == [(2, 5), (3, 4)]


def test_the_knack_shows_one_die_to_one_seat():
    game = table("52", "44", knack=True)
    game.table.seats[0].lately["knack"] = 1
    assert game.side_move("knack", 0) is None
    assert dice_seen(game, seat_viewer(0))[1] == (4, 0)
    assert dice_seen(game, TABLE_VIEWER)[1] == (0, 0)


def test_a_cheat_that_works_turns_one_die():
    cups = set()
    for seed in range(12):
        game = table("52", "44", seed=seed, cheating=True)
        game.side_move("cheat", 0, ["2", "6"])
        cups.add(game.table.seats[0].dice)
    assert cups == {(5, 2), (5, 6)}


def test_a_hand_is_void_when_a_seat_is_taken_out_of_it():
    game = say(table("52", "44", "66"), "5 2")
    game.use("eject", ["Cy"])
    assert left(say(game, ""))[:2] == [2, 2]
    assert (game.table.total, game.table.pot) == (4, 1500)


def test_a_game_cut_short_goes_to_the_most_dice():
    game = say(table("52", "44", "66"), "5 2", "liar")
    game.use("end-game")
    assert [seat.net for seat in game.table.seats] == [-500, 250, 250]


def test_whoever_is_short_of_the_ante_owes_the_winner_the_rest():
    game = say(table("2", "3", ante="25gp"), "1 2", "liar")
    assert game.view(TABLE_VIEWER).standings[1].sheet_notes == ("subtract 20 gp", "owes Ann 5 gp")


def test_a_hint_gives_the_chance_that_the_bid_is_true():
    game = say(table("23", "56"), "3 4")
    assert game.adviser(game.questions[0])() == (
        "liar",
        "The chance that it is true: three fours 0%.",
    )


def test_a_party_that_is_here_to_lose_throws_its_dice_away():
    seats = [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}, {"name": "Hob", "npc": True}]
    keys = {"game": "liars-dice", "goal": "lose 5 to Hob", "dice": 3, "seats": seats}
    games = [new_game(keys, seed) for seed in range(6)]
    for game in games:
        game.autoplay()
    assert sum(game.table.caper.verdict == "met" for game in games) >= 5


def test_the_computer_does_not_look_at_open_dice():
    games = [say(table("23", cup, hands="open"), "1 2", "2 4") for cup in ("44", "56")]
    assert dice_seen(games[0], TABLE_VIEWER)[1] == (4, 4)
    assert len({game.adviser(game.questions[0])() for game in games}) == 1


@pytest.mark.parametrize("seed", range(8))
def test_random_play_with_the_gms_powers_and_side_moves_keeps_every_promise(seed):
    seats = [{"name": "Ann", "real_dice": seed % 4 == 3}, {"name": "Bo"}]
    seats += [
        {"name": "Cy", "npc": True, "temperament": "crooked"},
        {"name": "Di", "on_rail": True},
    ]
    rules = {"dice": 3, "spot_on": seed % 2 == 0, "tells": True, "wagers": "free"}
    game = new_game({"game": "liars-dice", "seats": seats} | rules, seed)
    for rng in random_play.random_steps(game, seed, powers=0.08, side_moves=0.35):
        random_play.assert_conserved(game)
        random_play.assert_undo_redo_changes_nothing(game)
        random_play.assert_keeps_secrets(game, rng, disguise)
    random_play.assert_worded(game)


def test_the_table_has_no_deck_and_an_edited_save_cannot_give_a_seat_cards():
    state = table("12", "34").table
    assert not hasattr(state, "deck")
    state.seats[0].cards = ["As"]
    with pytest.raises(Refused, match="Ann has cards, and this game has none"):
        state.check()
