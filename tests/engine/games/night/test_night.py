"""A night in a minute (D6)."""

import pytest

from engine.errors import Refused
from engine.events import SHARED_VIEWER, TABLE_VIEWER
from engine.setup import new_game
from tests.driving import Driver
from tui.present.table import present

SEATS = [{"name": "Ann", "stack": 50}, {"name": "Rex", "npc": True, "stack": 5}]


def night(seed=1, **rules):
    return Driver({"game": "night", "seats": SEATS} | rules, seed)


def rolled(own, other, *, cheat="no", seed=1, twists=False):
    seats = [seat | {"real_dice": True} for seat in SEATS]
    table = night(seed, seats=seats, twists=twists)
    table.play(f"Ann risk 20, Ann {cheat}, Ann {own}, Rex {other}")
    return table


def at_a_twist(*, marker):
    tables = (rolled(20, 2, seed=seed, twists=True) for seed in range(200))
    return next(t for t in tables if t.seat("Ann").twist and t.seat("Ann").marker == marker)


@pytest.mark.parametrize(
    ("own", "other", "gain"), [(14, 10, 10), (15, 10, 20), (10, 10, 0), (6, 10, -10), (5, 10, -20)]
)
def test_the_winner_gains_half_the_sum_or_all_of_it_by_the_wide_margin(own, other, gain):
    table = rolled(own, other)
    assert [seat.net for seat in table.table.seats] == [gain * 100, -gain * 100]


def test_a_cheat_has_an_edge_and_if_caught_loses_the_sum_whatever_was_rolled():
    assert rolled(9, 10, cheat="yes").seat("Ann").net == 10_00
    assert rolled(3, 1, cheat="yes").seat("Ann").net == -20_00


def test_one_character_is_enough_and_leaves_with_a_tale_and_a_slip():
    table = night(seats=SEATS[:1])
    table.until("dawn")
    ann = table.seat("Ann")
    assert table.table.rival_of(ann).name in ann.tale and ann.tale in table.asked("GM").note
    table.defaults()
    (slip,) = [one for one in table.game.view(TABLE_VIEWER).standings if one.seat == ann.index]
    verb = "add" if ann.net > 0 else "subtract"
    assert slip.sheet_notes == (f"{verb} {abs(ann.net) // 100} gp",)
    assert present(table.game.view(table.game.viewer_for(0))).slips[0].text.startswith(ann.tale)


@pytest.mark.parametrize(("rules", "typed"), [({}, "risk 51"), ({"limit": 20}, "risk 21")])
def test_nobody_risks_more_than_their_purse_or_the_limit(rules, typed):
    with pytest.raises(Refused):
        night(**rules).say(Ann=typed)


def test_one_who_only_watches_is_asked_no_more():
    table = night()
    table.say(Ann="watch")
    assert table.table.finished and table.seat("Ann").net == 0


def test_a_twist_that_is_struck_never_reaches_the_players():
    table = at_a_twist(marker=False)
    twist = table.seat("Ann").twist
    assert twist in table.asked("GM").note
    for answer in ("Ann", "on"):
        for viewer in (SHARED_VIEWER, table.game.viewer_for(0)):
            assert twist[:25] not in repr(table.game.view(viewer))
        table.say(GM=answer)
    assert not table.events("twist")


def test_a_marker_turns_the_winnings_into_a_debt():
    table = at_a_twist(marker=True)
    table.play("GM none, GM on")
    best = table.game.view(TABLE_VIEWER).standings[0]
    assert (best.seat, best.sheet_notes) == (0, ("is owed 20 gp by Rex",))


def test_about_one_night_in_four_has_a_twist():
    seats = [SEATS[0] | {"stack": 100_000}]
    game = new_game({"game": "night", "nights": 300, "seats": seats}, 1)
    game.autoplay()
    assert 55 < sum(event.kind == "twist" for event in game.log(TABLE_VIEWER)) < 95


def test_where_cheats_are_secret_the_table_sees_no_roll_that_would_show_one():
    table = night(secret_cheats=True)
    table.play("Ann risk 20, Ann yes")
    assert [event.seat for event in table.events("rolled", TABLE_VIEWER)] == [1]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("others", [[], SEATS[1:]])
def test_nobody_spends_the_night_against_an_ally(seed, others):
    crew = [{"name": "Ann", "side": "Crew"}, {"name": "Pal", "npc": True, "side": "crew"}]
    game = new_game({"game": "night", "seats": crew + others}, seed)
    game.autoplay()
    (met,) = [event.seats for event in game.log(TABLE_VIEWER) if event.kind == "risked"]
    assert met[0] >= len(crew)
