"""A den from three choices, and what `house` and `entrants` do in a table file (D4)."""

from itertools import islice
from typing import get_args

import pytest
from msgspec import structs

from engine.core.state.rules import HOUSES, MAX_SEATS
from engine.dens.den import roll_den
from engine.dens.flavours import extras_names, lore_of
from engine.dens.tables import table_at
from engine.errors import Refused
from engine.events import TABLE_VIEWER
from engine.rulebook.ruleset import games_for, ruleset_for
from engine.setup import read_setup
from engine.systems import SYSTEMS
from engine.systems.definition import defined
from engine.systems.system import ROLES, Flavour
from engine.words.money import currency_named

D20 = SYSTEMS["d20"]
ONE_OF_EACH_FLAVOUR = {system.flavour: system for system in SYSTEMS.values()}
ANN = {"name": "Ann", "gamble": 5}


def hero(system, rating="fair"):
    return system.rated(dict.fromkeys(ROLES, rating)) | system.new_hero | {"name": "Ann"}


def den_for(system, house="tavern", game="night", rating="fair"):
    sheet = system.read_sheet(hero(system, rating), currency_named("gp"))
    return roll_den(ruleset_for(game, system), house, [sheet], "seed")


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_every_game_can_be_dealt_in_every_house_at_that_houses_stakes(system):
    for game in games_for(system):
        for house in HOUSES:
            den = den_for(system, house, game)
            rules = (
                read_setup(table_at(den, {"seats": [hero(system)]}))
                .start(1, undoable=False)
                .table.rules
            )
            stakes = rules.at_stakes(den.stake)
            assert stakes and stakes == {key: getattr(rules, key) for key in stakes}
            assert not rules.open_ended


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_a_dives_regulars_are_worse_than_the_party_a_palaces_better_and_one_is_a_shark(system):
    def leads(house):
        den = den_for(system, house, rating="good")
        own, *others = read_setup(table_at(den, {"seats": [hero(system, "good")]})).sheets
        found = [system.strength(one, "gamble") - system.strength(own, "gamble") for one in others]
        assert [one.shark for one in den.regulars] == [lead == max(found) for lead in found]
        return sum(found)

    assert leads("dive") < 0 < leads("palace")


def test_regulars_are_wild_cards_if_the_party_are():
    assert all(one.figures["wild_card"] for one in den_for(SYSTEMS["savage-worlds"]).regulars)


def test_another_game_or_house_keeps_the_same_place_and_people():
    assert den_for(D20, "dive", "poker").names == den_for(D20, "palace", "night").names


def test_no_name_is_in_two_flavours_and_each_has_enough_for_ten_dens_and_the_largest_field():
    assert set(ONE_OF_EACH_FLAVOUR) == set(get_args(Flavour))
    names = []
    for system in ONE_OF_EACH_FLAVOUR.values():
        lore, crowd = lore_of(system), set(islice(extras_names(system), MAX_SEATS))
        assert len(lore.people) >= 30 and len(lore.signs) >= 10 and set(lore.rooms) == set(HOUSES)
        assert len(crowd) == MAX_SEATS and not any(name[-1].isdigit() for name in crowd)
        names += [*lore.signs, *(person.name for person in lore.people)]
    assert len(names) == len(set(names))


def test_a_gms_own_system_declares_its_flavour_and_gets_its_coins():
    own = defined("own", D20.definition | {"flavour": "Old West"})
    assert (own.flavour, den_for(own).currency) == ("west", "$")


@pytest.mark.parametrize("game", ["dnd5e", "dnd35", "poker", "liars-dice", "twenty-one", "night"])
def test_entrants_fills_any_game(game):
    sheets = read_setup({"game": game, "entrants": 5, "seats": [ANN]}).sheets
    assert len([sheet for sheet in sheets if sheet.npc and sheet.mannerism]) == 4


def test_a_tournament_in_a_palace_is_filled_with_better_players_however_many():
    keys = {"game": "tournament", "house": "palace", "entrants": 60, "seats": [ANN]}
    _, *field = read_setup(keys).sheets
    assert len(field) == 59 and min(sheet.gamble for sheet in field) > ANN["gamble"]


def test_stakes_that_a_file_gives_stand_and_its_regulars_can_afford_them():
    keys = {"game": "poker", "house": "dive", "blinds": "50/100", "entrants": 3, "seats": [ANN]}
    table = read_setup(keys).start(1).table
    assert table.rules.structure().least == (100_00,)
    assert {seat.brought for seat in table.seats} == {table.rules.usual_buy_in}


def test_more_entrants_than_chairs_are_refused():
    with pytest.raises(Refused, match="seats at most 7, and this has 9"):
        read_setup({"game": "dnd5e", "entrants": 9})


def test_the_table_is_told_what_each_regular_is_like():
    den = den_for(D20)
    game = structs.replace(read_setup(table_at(den, {"seats": [ANN]})), den=den).start(1)
    told = [event.text for event in game.log(TABLE_VIEWER) if event.kind == "narrated"]
    assert told == [f"{one.name}: {one.description}" for one in den.regulars]
