import pytest

from engine.core.state.settings import check_values
from engine.errors import Refused
from engine.rulebook.ruleset import ruleset_for
from engine.rulebook.sheets import read_rules, read_sheet
from engine.setup import new_game

RULESET = ruleset_for("dnd5e")


def character(**keys):
    return read_sheet(RULESET, {"name": "Anya"} | keys)


def test_bonuses_are_derived_from_scores_proficiency_and_expertise():
    sheet = character(
        int=14,
        wis=9,
        charisma=17,
        dex=16,
        proficiency_bonus=3,
        proficient=["playing cards", "Insight", "deception"],
        expertise="Deception",
    )
    bonuses = [check.bonus for check in RULESET.system.skills(sheet).values()]
    assert bonuses == [5, 9, 2, -1, 3, 3, 3, 2, -1]


@pytest.mark.parametrize(("level", "bonus"), [(1, 2), (4, 2), (5, 3), (17, 6)])
def test_a_level_gives_the_proficiency_bonus(level, bonus):
    assert character(level=level, proficient="insight").insight == bonus


def test_a_final_bonus_overrides_a_derived_one():
    assert character(wisdom=18, insight=1).insight == 1


def test_a_passive_score_is_ten_plus_the_bonus_give_or_take_five():
    both = {"advantage": "insight, perception", "disadvantage": ["perception", "deception"]}
    sheet = character(deception=1, insight=2, perception=3, **both)
    assert [sheet.passive(skill) for skill in ("deception", "insight", "perception")] == [6, 17, 13]
    check_values(sheet, read_game().table.currency)


def test_a_typed_passive_does_not_change_the_roll():
    sheet = character(perception=3, passive_perception=18, advantage="perception")
    assert sheet.passive("perception") == 18
    assert sheet.check("perception").notation() == "d20+3"


def test_a_skill_that_the_game_lacks_is_refused_with_those_it_has():
    with pytest.raises(Refused, match="sleight_of_hand"):
        character(proficient="stealth")


def read_game(seats=2, **rules):
    sheets = [{"name": f"Seat {n}"} for n in range(seats)]
    return new_game({"game": "dnd5e", "seats": sheets} | rules, 1)


def test_the_ante_defaults_to_five_coins_and_a_stack_to_forty_antes():
    table = read_game().table
    assert (table.rules.ante, table.seats[0].brought) == (500, 20_000)


def test_an_ante_of_nothing_is_refused():
    with pytest.raises(Refused, match="ante"):
        read_rules(RULESET, {"ante": "0gp"})


def test_a_number_of_hands_is_taken_as_the_length_of_the_game():
    rules = read_rules(RULESET, {"hands": 10})
    assert (rules.hands, rules.hands_to_play) == ("peek", 10)


def test_the_table_seats_seven():
    with pytest.raises(Refused, match="at most 7"):
        read_game(seats=8)
