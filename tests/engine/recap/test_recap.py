from engine.events import GM_VIEWER, TABLE_VIEWER, seat_viewer
from engine.recap import MOST_TURNING_POINTS, recap
from engine.setup import new_game
from tests.driving import Driver
from tests.engine.games.tournament import crowd, show_everywhere
from tui.present.recap.roads import roads
from tui.present.recap.story import story_so_far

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


def test_a_nights_win_is_told_once():
    told = []
    for seed in range(6):
        driver = Driver({"game": "night", "system": "d20", "seats": SEATS}, seed=seed)
        while not driver.table.finished:
            driver.defaults()
        texts = [point.text for point in recap(driver.game, TABLE_VIEWER).turning_points]
        told += [sum(f"{seat['name']} wins 10 gp" in text for text in texts) for seat in SEATS]
    assert max(told) == 1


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


def heats():
    seats = {f"N{n}": {"table": n % 2 + 1, "npc": n > 2, "run_by": "gm"} for n in range(10)}
    table = crowd(10, seats=seats, real_dice=True, heats_together=True, prizes=["the boat"])
    show_everywhere(table, N0="As", N2="4c", N6="6c", N8="8c", N1="As")
    return table


def test_while_heats_play_together_the_chart_is_of_the_table_in_view():
    story = recap(heats().game, seat_viewer(1))
    assert story.fortunes.scores[1:] == [{1: 1, 3: 0, 5: 0, 7: 0, 9: 0}]


def test_the_recap_of_a_tournament_covers_the_heats_and_each_players_road():
    table = heats()
    show_everywhere(table, N3="As", N5="4c", N7="6c", N9="8c")
    show_everywhere(table, N1="As", N0="4c", N3="6c", N4="8c")
    story = recap(table.game, TABLE_VIEWER)
    assert [road.text for road in roads(story)] == [
        "Heat 2: went on with 1 chip. Final table: won with 1 chip. 1st place, winning the boat.",
        "Heat 1: went on with 1 chip. Final table: out to N1 in round 1. 2nd place.",
        "Heat 1: out to N0 in round 1. 8th place.",
    ]
    texts = [point.text for point in story.turning_points]
    assert "Heat 1: N2 went all in on four of clubs and is out." in texts
    assert [stage.title for stage in story.bracket.stages] == ["Heats", "Final"]


def test_the_story_so_far_gives_the_stage_who_is_left_the_last_turn_and_whose_decision_it_is():
    table = heats()
    table.game.use("eject", ["N9"])
    table.say(GM="")
    table.say(N3="", N5="")
    stage, left, out, turn, waits = story_so_far(table.game, TABLE_VIEWER)
    assert stage == "Heats: 1 of 2 tables in play, round 2."
    assert left.startswith("Still in: N0 (1 chip), N4 (0 chips), N1 (1 chip), N3")
    assert (out, turn) == ("Out: N2.", "Last time: N9 is thrown out.")
    assert waits == "Waiting for N1 and N7 to decide whether to cheat."


def test_the_story_so_far_names_the_finalists_once_and_without_their_equal_chips():
    table = crowd(10, people=10)
    while not table.events("final_began"):
        table.defaults()
    story = story_so_far(table.game, TABLE_VIEWER)
    assert "chip" not in story[1]
    assert "final table" not in " ".join(story[2:])


def test_any_game_has_a_story_so_far_until_it_is_over():
    game = new_game({"game": "dnd5e", "hands_to_play": 2, "seats": SEATS}, 1)
    game.autoplay(1)
    assert story_so_far(game, TABLE_VIEWER)[2].startswith("Last time: ")
    game.autoplay()
    assert story_so_far(game, TABLE_VIEWER) == []


def test_poker_players_have_places_once_the_game_is_over_and_equals_share_one():
    driver = Driver({"game": "dnd5e", "hands_to_play": 1, "seats": SEATS})
    driver.until("bet")
    assert {row.place for row in recap(driver.game, TABLE_VIEWER).view.standings} == {None}
    while driver.game.questions:
        question = driver.game.questions[0]
        driver.game.answer(question.id, "fold" if question.option("fold") else "")
    assert [row.place for row in driver.game.view(TABLE_VIEWER).standings] == [1, 2, 2]
