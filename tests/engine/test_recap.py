from engine.events import GM_VIEWER, TABLE_VIEWER
from engine.recap import MOST_TURNING_POINTS, recap
from engine.setup import new_game
from tests.driving import Driver

SEATS = [{"name": "Ann"}, {"name": "Bob"}, {"name": "Cy"}]


def tournament(*rounds):
    """Each round gives the one card that each seat shows."""
    keys = {"game": "savage-worlds", "format": "fixed", "rounds": len(rounds), "seats": SEATS}
    driver = Driver(keys)
    for cards in rounds:
        driver.until("show")
        for seat, card in zip(driver.table.hand(), cards.split(), strict=True):
            driver.hold(seat.name, card)
        driver.until("next")
    return recap(driver.game, TABLE_VIEWER)


def test_chips_are_followed_round_by_round_until_a_seat_goes_out():
    story = tournament("As 2h 3h", "2h As 3c", "2h As")
    assert [story.fortunes.of(seat) for seat in range(3)] == [
        [0, 1, 1, 1],
        [0, 0, 1, 2],
        [0, 0, None, None],
    ]
    assert story.fortunes.leaders == [None, 0, None, 1]
    assert story.charted() == [1, 0, 2]


def test_the_turning_points_tell_of_leads_exits_streaks_and_a_comeback():
    story = tournament("As 2h 3h", "As 2h 3c", "2h As", "2h As", "2h As")
    assert [(point.round, point.text) for point in story.turning_points] == [
        (1, "Ann takes the lead."),
        (2, "Bob is 2 chips behind, but will come back to win."),
        (2, "Cy went all in on three of clubs and is out."),
        (5, "Bob has won 3 rounds in a row."),
        (5, "Bob takes the lead from Ann."),
        (5, "Bob wins the game!"),
    ]


def test_in_poker_the_leader_is_whoever_has_gained_most_and_not_the_richest():
    seats = [{"name": "Ann", "stack": 1000}, {"name": "Bob", "stack": 50}]
    driver = Driver({"game": "dnd5e", "seats": seats})
    driver.until("bet")
    driver.say(Ann="fold")
    story = recap(driver.game, TABLE_VIEWER)
    assert story.fortunes.scores == [
        {0: 100_000, 1: 5000},
        {seat.index: seat.stack for seat in driver.table.seats},
    ]
    assert story.fortunes.leaders == [None, 1]
    assert story.view.standings[0].seat == 1


def test_a_long_game_keeps_its_weightiest_turning_points_in_order():
    game = new_game({"game": "dnd5e", "buy_in": 2000, "hands_to_play": 40, "seats": SEATS}, 1)
    game.autoplay()
    story = recap(game, TABLE_VIEWER)
    rounds = [point.round for point in story.turning_points]
    assert rounds == sorted(rounds)
    assert len(rounds) <= MOST_TURNING_POINTS
    assert any(point.text.startswith("The biggest pot") for point in story.turning_points)
    assert story.turning_points == recap(game, GM_VIEWER).turning_points


def test_after_heats_the_chart_is_of_the_final_table():
    seats = [{"name": f"Seat {n}", "npc": True} for n in range(12)]
    game = new_game({"game": "savage-worlds", "format": "race", "seats": seats}, 1)
    game.autoplay()
    story = recap(game, TABLE_VIEWER)
    assert sorted(story.charted()) == sorted(game.table.at_table)
    assert story.fortunes.first_round > 0
    assert story.fortunes.rounds[-1] == game.table.round
