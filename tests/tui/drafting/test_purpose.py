"""What the party is here to do, as set-up asks it."""

import tomllib

import pytest

from engine.core.state.goals import THE_PARTY, Goal
from engine.errors import Refused
from engine.setup import read_setup
from saves.characters import Character
from tui.drafting.purpose import PURPOSES, TEAM
from tui.drafting.table import Draft

SEATS = [
    {"name": "Ann", "stack": "120gp"},
    {"name": "Bo", "stack": "80gp"},
    {"name": "Hob", "npc": True, "stack": "50gp"},
    {"name": "Fenwick", "npc": True, "stack": "400gp"},
]


def draft_to(purpose, seats=SEATS):
    draft = Draft("dnd5e")
    for keys in seats:
        draft.seat(Character("dnd5e", keys))
    choose(draft, "goal", purpose)
    return draft


def choose(draft, row, text):
    draft.rules.entries.set(row, text)
    draft.follow_entries()


def test_a_first_evening_has_one_more_row_and_no_goal():
    draft = draft_to("")
    assert draft.rules.entries.layout.usual[5:] == ["goal"]
    assert draft.rules.entries.choices("goal") == tuple(PURPOSES)
    setup = draft.setup()
    assert setup.rules.goal is None
    assert not any(sheet.side for sheet in setup.sheets)


@pytest.mark.parametrize(
    ("purpose", "goal"),
    [
        ("take someone's money", Goal(aim="take", mark="Fenwick", amount=5000)),
        ("win an item", Goal(aim="win", mark="Fenwick", item="the deed")),
        ("keep someone busy", Goal(aim="keep", mark="Fenwick", amount=8)),
        ("lose on purpose", Goal(aim="lose", mark="Fenwick", amount=5000)),
    ],
)
def test_the_one_choice_is_enough_to_set_a_goal(purpose, goal):
    draft = draft_to(purpose)
    assert draft.setup().rules.goal == goal
    assert draft.rules.entries.choices("goal mark")[:2] == ("Hob", "Fenwick")


def test_a_shark_is_not_the_usual_mark_however_rich():
    shark = {"name": "Quill", "npc": True, "stack": "900gp", "skill": "expert"}
    assert draft_to("keep someone busy", [*SEATS, shark]).setup().rules.goal.mark == "Fenwick"


def test_a_bribe_goes_to_the_best_player_who_is_likeliest_to_win_it():
    shark = {"name": "Quill", "npc": True, "stack": "90gp", "skill": "expert"}
    assert draft_to("lose on purpose", [*SEATS, shark]).setup().rules.goal.mark == "Quill"


def test_at_twenty_one_the_money_is_taken_from_the_dealer_who_has_it_to_lose():
    draft = draft_to("take someone's money")
    choose(draft, "game", "Twenty-one")
    choose(draft, "dealer", "Hob")
    assert draft.setup().rules.goal == Goal(aim="take", mark="Hob", amount=1200)


def test_a_team_is_the_players_characters():
    assert [sheet.side for sheet in draft_to(TEAM).setup().sheets] == [THE_PARTY] * 2 + [""] * 2


@pytest.mark.parametrize("purpose", PURPOSES)
def test_a_purpose_outlasts_a_change_of_game_and_a_table_file(purpose):
    draft, other = draft_to(purpose), Draft()
    choose(draft, "game", "Poker")
    other.take_up(read_setup(tomllib.loads(draft.table_file().decode())))
    assert other.rules.entries.choice("goal") == purpose
    assert (other.setup().rules, other.setup().sheets) == (
        draft.setup().rules,
        draft.setup().sheets,
    )


@pytest.mark.parametrize(
    "goal", [{"take": "30gp"}, {"win": "a map", "from": "Hob", "worth": "9gp"}]
)
def test_a_files_goal_is_taken_up_whole(goal):
    setup, draft = read_setup({"game": "dnd5e", "goal": goal, "seats": SEATS}), Draft()
    draft.take_up(setup)
    assert draft.setup().rules.goal == setup.rules.goal


def test_a_goal_that_cannot_be_met_says_why():
    draft = draft_to("take someone's money")
    choose(draft, "goal sum", "9000gp")
    assert any(text.startswith("The goal: It cannot be met") for text in draft.cautions())
    with pytest.raises(Refused, match="Seat an NPC"):
        draft_to("keep someone busy", SEATS[:2]).setup()


def test_a_mark_who_leaves_is_not_replaced_in_silence():
    draft = draft_to("keep someone busy")
    choose(draft, "goal mark", "Hob")
    draft.remove(draft.chairs[2])
    draft.follow_entries()
    assert "not seated" in draft.rules.entries.errors["goal mark"]


@pytest.mark.parametrize("game", ["tournament", "liars-dice"])
@pytest.mark.parametrize("purpose", ["take someone's money", "lose on purpose"])
def test_the_usual_sum_can_be_met_where_only_a_buy_in_is_at_stake(game, purpose):
    draft = draft_to(purpose)
    draft.switch_game(game)
    choose(draft, {"tournament": "buy_in", "liars-dice": "ante"}[game], "5 gp")
    assert draft.setup().rules.goal.amount == (500 if purpose.startswith("take") else 1000)


@pytest.mark.parametrize(
    ("system", "game", "coin"),
    [("coc", "poker", "$"), ("2d6", "poker", "credits"), ("savage-worlds", "", "gp")],
)
def test_an_open_game_is_played_for_its_settings_coin_until_a_purse_names_one(system, game, coin):
    draft = Draft(system, game)
    for name in ("Ann", "Bo"):
        draft.seat(Character(system, {"name": name}))
    assert read_setup(tomllib.loads(draft.table_file().decode())).rules.currency == coin
    draft.seat(Character(system, {"name": "Cy", "stack": "500 gp"}))
    assert draft.setup().rules.currency == "gp"
