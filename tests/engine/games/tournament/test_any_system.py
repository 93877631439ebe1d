"""The tournament in systems other than Savage Worlds (Y6)."""

import re

import pytest

from engine.errors import Refused
from engine.events import GM_VIEWER, TABLE_VIEWER
from engine.setup import new_game, read_setup
from engine.systems import SYSTEMS
from tests import random_play
from tests.driving import Driver
from tests.engine.games.tournament.test_properties import disguise
from tests.own_systems import installed, resumed_without

WITH_FILES = ["gurps", "year-zero", "pf2e"]
"""`test_open_games.py` plays all that are built in."""
SAVAGE_WORDS = re.compile(r"Benn(y|ies)|\braises?\b|[Ee]dition|SWADE|Wild Card")


@pytest.fixture
def folder(data_home):
    with installed(data_home) as folder:
        yield folder


def lively(system, **rules):
    luck = SYSTEMS[system].luck
    lucky = {luck.name: 2} if luck else {}
    seats = [
        {"name": "Ann", "gamble": "good", "stack": 20} | lucky,
        {"name": "Bo", "sleight": "master", "npc": True, "hide_figures": True} | lucky,
        {"name": "Cy", "on_rail": True, "charm": "master"},
    ]
    keys = {"game": "tournament", "system": system, "seats": seats, "entrants": 4, "rounds": 2}
    return keys | {"tells": True, "hints": True, "real_dice": True, "wagers": "free"} | rules


def table_in(system, ann=None, bob=None, **rules):
    seats = [{"name": "Ann"} | (ann or {}), {"name": "Bob"} | (bob or {})]
    keys = {"game": "tournament", "system": system, "real_dice": True, "brisk": False}
    return Driver(keys | {"seats": seats} | rules, 1)


def gamble(table, cheat="no", **dice):
    table.defaults(Ann=cheat)
    table.defaults(**dice)


def log(table):
    return " ".join(map(table.game.narrator().sentence, table.game.log(GM_VIEWER)))


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("system", WITH_FILES)
def test_random_play_keeps_every_promise_and_resumes_with_the_file_gone(
    system, secret, folder, tmp_path
):
    seed = 2 * WITH_FILES.index(system) + secret
    form = ("fixed", "elimination", "quick")[seed % 3]
    game = new_game(lively(system, secret_cheats=secret, format=form, brisk=seed % 4 < 2), seed)
    for rng in random_play.random_steps(game, seed, side_moves=0.2):
        random_play.assert_conserved(game)
        if rng.random() < 0.3:
            random_play.assert_undo_redo_changes_nothing(game)
            random_play.assert_keeps_secrets(game, rng, disguise)
        if game.table.played == 2:
            break
    random_play.assert_worded(game)
    resumed = resumed_without(folder, game, tmp_path / "game.toml")
    assert resumed.table == game.table
    resumed.autoplay()
    assert resumed.table.finished and resumed.view(TABLE_VIEWER).system == system


@pytest.mark.parametrize("system", ["coc", "dnd5e", "pf2e", "blades"])
def test_no_word_is_borrowed_from_savage_worlds(system):
    game = new_game(lively(system, brisk=False), 4)
    ruleset, said = game.ruleset, []
    for _ in random_play.random_steps(game, 4, side_moves=0.2, last_round=2):
        view = game.view(GM_VIEWER)
        said += [view.stage, *(tag.text for seat in view.scene.seats for tag in seat.tags)]
        for asked in view.questions:
            said += [asked.prompt, asked.doing, asked.note, *(one.label for one in asked.options)]
    said += map(game.narrator().sentence, game.log(GM_VIEWER))
    said += [stage.help for stage in ruleset.flow.stages] + [one.title for one in ruleset.powers]
    said += [one.label for one in ruleset.standing_answers] + [ruleset.spends]
    assert not SAVAGE_WORDS.search(" ".join([*said, *ruleset.rules_type.__struct_fields__]))


def test_with_savage_worlds_it_is_that_game():
    assert read_setup(lively("savage-worlds", seats=[])).ruleset.id == "savage-worlds"
    with pytest.raises(Refused, match='no key "edition"'):
        read_setup(lively("coc", edition="swade"))


@pytest.mark.parametrize(
    ("system", "figure", "dice", "cards"),
    [
        ("coc", 60, "61", 0),
        ("coc", 60, "30", 2),
        ("coc", 60, "12", 3),
        ("blades", 2, "6 6", 3),
        ("blades", 0, "6 4", 1),
        ("2d6", 1, "4 5", 2),
        ("d20", 4, "16", 3),
    ],
)
def test_each_degree_earns_a_card(system, figure, dice, cards):
    table = table_in(system, {"gamble": figure})
    gamble(table, Ann=dice)
    assert sum(earned(table)) == cards


def earned(table):
    events = table.game.log(GM_VIEWER)
    return [event.amount for event in events if event.kind == "earned" and event.seat == 0]


def test_a_cheat_rolls_their_better_skill_with_an_edge_and_is_caught_by_the_first_die():
    table = table_in("dnd5e", {"gamble": 1, "sleight": 7})
    gamble(table, "yes", Ann="3 19", Bob="10")
    assert "Sleight of Hand d20 [3] d20 [19] keep higher" in log(table)
    assert table.game.questions[0].topic == "caught"


def test_the_app_rolls_where_a_cheats_dice_would_give_them_away():
    table = table_in("coc", {"sleight": 80}, secret_cheats=True)
    table.defaults(Ann="yes")
    assert all(asked.kind != "roll" for asked in table.game.questions)
    assert "Sleight" not in str(table.game.view(TABLE_VIEWER).log)


@pytest.mark.parametrize(("system", "cards"), [("dnd5e", [1]), ("pf2e", [])])
def test_inspiration_keeps_the_better_roll_and_a_hero_point_the_new(system, cards):
    luck = SYSTEMS[system].luck.name
    table = table_in(system, {luck: 1}, {luck: 0}, difficulty=10)
    gamble(table, Ann="12", Bob="5")
    table.defaults(Ann="yes")
    table.defaults(Ann="4")
    assert earned(table) == cards and table.seat("Ann").bennies == 0


@pytest.mark.parametrize(
    ("counters", "dice", "wins"),
    [
        ("no", {"Ann": "55 10"}, True),
        ("no", {"Ann": "55 90"}, False),
        ("yes", {"Ann": "25 10", "Bob": "90"}, True),
        ("yes", {"Ann": "25 10", "Bob": "50"}, False),
    ],
)
def test_table_talk_needs_the_wide_margin_or_unopposed_any_success(counters, dice, wins):
    table = table_in("coc", {"charm": 60})
    gamble(table, Ann="80", Bob="80")
    table.defaults(Ann="charm")
    assert table.game.questions[0].options[0].label == "Counter with POW 50"
    table.defaults(Bob=counters)
    table.defaults(**dice)
    assert ("Ann wins the table talk" in log(table)) == wins


def test_a_quick_payout_is_a_stake_for_each_degree():
    table = table_in("coc", format="quick", stake=5)
    gamble(table, Ann="10", Bob="45")
    assert table.seat("Ann").winnings == 2 * table.table.stake


@pytest.mark.parametrize("system", ["coc", "dnd35"])
def test_a_crowd_made_from_ratings_plays_its_heats_to_a_winner(system):
    game = new_game({"game": "tournament", "system": system, "entrants": 12, "rounds": 2}, 1)
    figures = {game.table.system.strength(seat.sheet, "gamble") for seat in game.table.seats}
    assert figures >= set(SYSTEMS[system].ratings)
    game.autoplay()
    assert game.table.winner is not None and game.view(TABLE_VIEWER).scene.has_bracket
