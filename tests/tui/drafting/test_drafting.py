import tomllib

import pytest

from engine.errors import Refused
from engine.rulebook.ruleset import GAMES, games_for
from engine.setup import read_setup
from engine.systems import SYSTEMS
from saves.characters import read_character
from saves.characters.cast import cast
from saves.characters.party import keep_party, last_parties
from saves.characters.roster import remove, roster_path, store
from saves.library import save_paths, summarise
from saves.library.opening import start_new
from saves.library.tablefile import demo_table, demos
from tests.tables import random_table
from tui.drafting.entries import character_entries
from tui.drafting.table import Draft


def gambler(name, **keys):
    return read_character("savage-worlds", {"name": name, **keys})


def drafted(game="savage-worlds", **typed):
    draft = Draft()
    draft.switch_game(game)
    draft.rules.typed |= typed
    draft.seat_generic_npc()
    draft.seat_generic_npc()
    return draft


def reopened(setup):
    draft = Draft()
    draft.take_up(setup)
    assert read_setup(tomllib.loads(draft.table_file().decode())) == draft.setup()
    return draft


@pytest.mark.parametrize("game", GAMES)
def test_set_up_suggests_a_brisk_evening_with_a_rail_and_tells_and_saves_it_so(game):
    draft = drafted(game)
    rules, night = draft.setup().rules, bool(draft.ruleset.night)
    assert (rules.brisk, rules.rail, rules.tells, rules.secret_cheats) == (
        True,
        night,
        night,
        False,
    )
    assert read_setup(tomllib.loads(draft.table_file().decode())) == draft.setup()


def test_heats_are_played_together_unless_the_gm_says_no():
    assert drafted().setup().rules.heats_together
    assert not drafted(heats_together="no").setup().rules.heats_together


def shown(draft):
    draft.follow_entries()
    usual, rare = draft.rules.entries.layout
    return usual + rare


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_of_a_systems_games_starts_from_six_rows_and_shows_no_rule_twice(system):
    for game in games_for(SYSTEMS[system]):
        draft = Draft(system, game)
        draft.seat_generic_npc()
        draft.seat(cast(system)[0])
        entries = draft.rules.entries
        labels = [entries.settings[key].label for key in shown(draft)]
        assert len(entries.layout.usual) == 6 and len(set(labels)) == len(labels)
        ruleset = draft.setup().start(1).ruleset
        assert (ruleset.id, ruleset.system.id) == (game, system)


def test_a_rule_is_shown_only_where_it_applies_or_has_been_typed():
    assert not {"chips_to_win", "stake", "advance"} & set(shown(drafted()))
    assert "chips_to_win" in shown(drafted(format="race"))
    assert "rounds" not in shown(drafted(format="race"))
    assert "advance" in shown(drafted(entrants="9"))
    assert "chips_to_win" in shown(drafted(chips_to_win="x"))


def test_each_new_table_has_a_name_that_no_save_has():
    for _ in range(3):
        start_new(drafted().setup()).close()
    assert len({summarise(path).name for path in save_paths()}) == 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_characters_form_takes_ratings_and_has_heats_only_where_they_are_played(system):
    key = SYSTEMS[system].keys("bluff")[0]
    character = read_character(system, {"name": "Ann", "bye": True})
    entries = character_entries(character, None, heats=False)
    entries.set(key, "Master")
    assert entries.tidied() == {"name": "Ann"} | SYSTEMS[system].rated({"bluff": "master"})
    assert "master" in entries.settings[key].help
    assert not {"table", "bye"} & entries.settings.keys()
    assert {"table", "bye"} <= character_entries(character, None, heats=True).settings.keys()


@pytest.mark.parametrize(
    ("typed", "currency"),
    [
        ({"buy_in": "$50"}, "$"),
        ({"buy_in": "50 credits"}, "credits"),
        ({"prize": "£20 and a hat"}, "£"),
        ({"prize": "3 horses", "name": "The $5 Room"}, "gp"),
        ({"prize": "3 horses", "buy_in": "5 euros"}, "€"),
    ],
)
def test_the_currency_is_that_of_the_first_amount(typed, currency):
    assert drafted(**typed).setup().rules.currency == currency


def test_a_dens_name_is_not_taken_for_an_amount():
    assert drafted(den="The 3 Dollar Saloon").setup().rules.currency == "gp"


def test_a_purse_names_the_currency_only_if_the_rules_do_not():
    draft = drafted()
    draft.seat(gambler("Ann", stack="$40"))
    assert draft.setup().rules.currency == "$"
    draft.rules.typed["buy_in"] = "5 gp"
    assert draft.rules.currency_name == "gp" and draft.is_foreign(draft.chairs[-1])


@pytest.mark.parametrize("name", demos())
def test_a_table_that_is_opened_is_the_same_table(name):
    assert reopened(demo_table(name)).setup() == demo_table(name)


@pytest.mark.parametrize("game", [game for game in GAMES if game in demos()])
def test_any_table_file_is_opened_as_it_stands_whatever_set_up_would_suggest(game):
    for seed in range(20):
        setup = read_setup(random_table(game, seed))
        assert reopened(setup).setup() == setup


def test_a_filled_field_is_opened_as_its_listed_seats_and_its_size():
    draft = reopened(demo_table("riverboat"))
    assert (len(draft.chairs), len(draft.extras())) == (5, 19)


def test_the_rail_takes_no_chair():
    draft = Draft("dnd5e")
    for _ in range(7):
        chair = draft.seat_generic_npc()
    draft.toggle_rail(chair)
    draft.seat_generic_npc()
    assert [sheet.on_rail for sheet in draft.setup().sheets] == [False] * 7 + [True]


def test_a_party_joins_the_roster_without_its_seating_and_overwrites_nobody():
    store([gambler("Bob", gambling="d4")])
    keep_party([gambler("Cy", on_rail=True, bye=True), gambler("bob", gambling="d12")])
    assert last_parties() == {"savage-worlds": [gambler("Cy"), gambler("Bob", gambling="d4")]}
    remove(gambler("Cy"))
    keep_party([read_character("dnd5e", {"name": "Spy"})])
    names = [(game, [one.name for one in party]) for game, party in last_parties().items()]
    assert names == [("dnd5e", ["Spy"]), ("savage-worlds", ["Bob"])]


def test_a_damaged_roster_never_stops_a_party_sitting_down():
    store([gambler("Bob")])
    roster_path().write_text("[[char")
    keep_party([gambler("Cy")])
    assert (last_parties(), roster_path().read_text()) == ({}, "[[char")


def test_a_rule_that_sets_two_values_is_saved_as_both():
    draft = Draft()
    draft.switch_game("dnd35")
    draft.rules.typed["big_blind"] = "1gp/3gp"
    assert b'big_blind = "3 gp"\nsmall_blind = "1 gp"' in draft.table_file()


def test_a_full_table_refuses_another_seat():
    draft = Draft()
    draft.switch_game("dnd5e")
    with pytest.raises(Refused, match="seats at most 7"):
        for _ in range(8):
            draft.seat_generic_npc()


def test_generic_names_are_not_repeated():
    draft = Draft()
    names = [draft.seat_generic_npc().character.name for _ in range(30)]
    assert len(set(names)) == 30
