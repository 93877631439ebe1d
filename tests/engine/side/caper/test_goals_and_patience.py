import pytest

from engine.core.state.goals import Goal
from engine.core.state.settings import as_text, write_values
from engine.errors import Refused
from engine.events import TABLE_VIEWER
from engine.recap.again import play_again
from engine.recap.forecast import Totals, forecast
from engine.setup import new_game, read_setup
from saves.library.tablefile import demo_table
from tests.driving import Driver
from tui.present.recap.report import report

BEST, WORST, POOR = "As Ks Qs Js Ts", "2c 3d 4h 5c 7d", "2d 3c 4d 5h 8c"


def keys(goal=None, fenwick=None, **rules):
    mark = {"name": "Fenwick", "npc": True, "run_by": "gm", "stack": 400} | (fenwick or {})
    seats = [{"name": "Ann", "stack": 400}, {"name": "Bo", "stack": 400}, mark]
    table = {"game": "poker", "knack": False, "brisk": False}
    return table | {"goal": goal, "seats": seats} | rules


def five_e(goal="take 300 from Fenwick", fenwick=None, **rules):
    table = keys(goal, fenwick)
    return Driver({"game": "dnd5e", "brisk": False, "goal": goal, "seats": table["seats"]} | rules)


def hand(table, winner, bet=0, *, shown=True):
    """All three go to a showdown for this bet, unless the losers fold."""
    table.until("bet")
    played = table.table.played
    while table.table.played == played:
        question = table.game.questions[0]
        name = table.table.seats[question.seat].name
        if question.topic == "bet" and table.table.betting.number:
            losers = iter((WORST, POOR))
            for seat in table.table.contenders():
                table.table.deck.discard(seat.cards)
                seat.cards = []
            for seat in table.table.contenders():
                table.hold(seat.name, BEST if seat.name == winner else next(losers))
            question = table.game.questions[0]
        moves = ["check", "call", "all-in"] if shown or name == winner else ["fold"]
        answer = next((move for move in moves if question.option(move)), "")
        if bet and name == winner and question.option("bet"):
            answer, bet = f"bet {bet}", 0
        table.game.answer(question.id, answer)
    table.table.check()


def patience(table):
    return table.seat("Fenwick").temper.left


def use(game, power, *answers):
    assert game.use(power, list(answers)) is None


def goal_of(table):
    return table.game.view(TABLE_VIEWER).goal


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ({"take": "200gp", "from": "Fenwick"}, "Take 200 gp off Fenwick"),
        ({"TAKE": 200}, "take 200"),
        ({"win": "a letter from the king"}, "win a letter from the king"),
        ({"win": "it", "from": "Fenwick", "worth": "50gp"}, "win it, from Fenwick, worth 50gp"),
        ({"keep": "Fenwick", "hands": 8}, "keep Fenwick for 8 hands"),
        ({"lose": "100gp", "to": "Fenwick"}, "lose 100gp to Fenwick"),
    ],
)
def test_a_goal_reads_alike_from_a_file_a_sentence_and_a_form(written, typed):
    setup = read_setup(keys(written))
    in_a_form = as_text(write_values(setup.rules, setup.start(1).table.currency)["goal"])
    assert isinstance(setup.rules.goal, Goal)
    assert {read_setup(keys(text)).rules.goal for text in (typed, in_a_form)} == {setup.rules.goal}


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (keys("take 10 from Fenwik"), 'Nobody at the table is called "Fenwik".*Fenwick'),
        (keys("take 10 from Bo"), "Bo is on the party's own side"),
        (keys("take 401 from Fenwick"), "only 400 gp to be won"),
        (keys("lose 801 to Fenwick"), "only 800 gp to be won"),
        (keys("keep Fenwick for 9 hands", hands_to_play=8), "lasts only 8 hands"),
        (keys("win the deed", hands_to_play=1), "lasts only 1 hand"),
        (keys("take 1", {"side": "the party"}), "Everyone is on the party's side"),
        (keys({"take": 1, "lose": 1}), "just one of"),
        (keys({"take": 1, "to": "Fenwick"}), "does not go with"),
        (keys({"keep": "Fenwick"}), 'needs "hands"'),
        (keys({"take": 0}), "more than nothing"),
        (keys("rob him"), "is not like"),
        ({"game": "liars-dice", "goal": "take 6", "seats": keys()["seats"]}, "only 5 gp to be won"),
        ({"game": "tournament", "patience": True, "seats": keys()["seats"]}, "nobody walks away"),
    ],
)
def test_a_goal_that_names_nobody_or_cannot_be_met_is_refused(table, reason):
    with pytest.raises(Refused, match=reason):
        read_setup(table)


def test_a_table_with_no_goal_has_no_sides_and_no_patience():
    view = new_game(keys(), 1).view(TABLE_VIEWER)
    assert view.goal is None
    assert {(seat.side, seat.patience) for seat in view.scene.seats} == {("", None)}


def test_the_scene_ends_with_the_hand_that_meets_the_goal():
    table = five_e("take 100 from Fenwick")
    hand(table, "Ann", 50)
    assert (goal_of(table).progress, goal_of(table).verdict) == ("55 gp of 100 gp", "open")
    hand(table, "Bo", 50)
    assert goal_of(table).verdict == report(table.game)["goal"] == "met"
    table.defaults()
    (side,) = table.game.view(TABLE_VIEWER).sides
    assert (side.name, side.seats, side.net) == ("The party", (0, 1), 11000)


def test_a_scene_can_be_played_on_and_its_verdict_stands():
    table = five_e("lose 20 to Fenwick")
    hand(table, "Fenwick", 20)
    table.say(GM="on")
    hand(table, "Ann", 100)
    assert (goal_of(table).verdict, table.topics()) == ("met", {"next"})


def test_a_mark_who_is_kept_busy_for_long_enough_meets_the_goal():
    table = five_e("keep Fenwick for 2 hands")
    hand(table, "Ann")
    assert goal_of(table).progress == "1 of 2 hands"
    hand(table, "Ann")
    assert goal_of(table).verdict == "met"


def test_an_owner_stakes_the_item_once_down_to_a_quarter():
    table = five_e("win the deed", {"temperament": "reckless"})
    hand(table, "Ann", 290)
    assert not table.table.items
    hand(table, "Ann")
    assert table.game.view(TABLE_VIEWER).items == ("the deed",)
    hand(table, "Bo")
    assert goal_of(table).verdict == "met"


def test_being_beaten_again_costs_patience_and_a_showdown_won_restores_it():
    table, seen = five_e(), []
    for winner in ("Ann", "Bo", "Ann", "Fenwick", "Ann"):
        hand(table, winner)
        seen.append(patience(table))
    assert seen == [6, 5, 4, 5, 5]


@pytest.mark.parametrize(("temperament", "left"), [("steady", 4), ("cautious", 3), ("reckless", 6)])
def test_each_quarter_lost_costs_patience_by_temperament(temperament, left):
    table = five_e(fenwick={"temperament": temperament})
    hand(table, "Ann", 200)
    assert patience(table) == left


def test_being_folded_to_three_hands_running_costs_patience():
    table, seen = five_e(), []
    for _ in range(3):
        hand(table, "Fenwick", shown=False)
        seen.append(patience(table))
    assert seen == [6, 6, 5]


@pytest.mark.parametrize(("sleight", "seen_by", "left"), [(40, [], 6), (-40, [(2,)], 4)])
def test_a_cheat_costs_two_only_if_caught_and_the_keenest_ally_looks_away(sleight, seen_by, left):
    ann, bo, fenwick = keys()["seats"]
    seats = [ann | {"sleight": sleight}, bo | {"spot": 90}, fenwick]
    table = five_e(secret_cheats=True, seats=seats)
    table.until("cheat")
    table.defaults(Ann="yes")
    while not (table.events("showed") or table.events("caught")):
        table.defaults()
    assert [event.seats for event in table.events("caught")] == seen_by
    assert min([6, *(event.amount for event in table.events("patience_lost"))]) == left


def test_an_accusation_costs_two():
    table = five_e(secret_cheats=True)
    assert table.game.side_move("accuse", 0, ["seat2"]) is None
    assert patience(table) == 4


def test_a_wary_mark_sees_more_and_shows_it():
    table = five_e(fenwick={"mannerism": "taps his cane"})
    at_ease = table.seat("Fenwick").passive_perception()
    use(table.game, "patience", "seat2", "to3")
    assert table.seat("Fenwick").passive_perception() == at_ease + 5
    assert table.scene().seat(2).manner == "taps his cane, eyes on every hand"
    assert table.story()[-1] == "Fenwick taps his cane, and now watches closely."


def test_with_no_patience_left_he_goes_when_the_hand_ends_and_the_goal_is_lost():
    table = five_e(rail=True)
    use(table.game, "patience", "seat2", "to0")
    assert table.seat("Fenwick").status == "in"
    hand(table, "Ann")
    assert table.story()[-2:] == [
        "Fenwick has had enough, and leaves with 395 gp.",
        "The goal is lost: Fenwick has gone.",
    ]
    assert "rail" not in str(table.game.view(TABLE_VIEWER).notes)
    use(table.game, "bench", "seat2")
    assert (goal_of(table).verdict, patience(table), table.topics()) == ("open", 1, {"next"})


def test_the_gm_can_keep_him_at_the_table():
    table = five_e()
    use(table.game, "patience", "seat2", "to1")
    use(table.game, "patience", "seat2", "keep")
    hand(table, "Ann", 100)
    assert (patience(table), table.seat("Fenwick").status) == (0, "in")


@pytest.mark.parametrize(("nerve", "left"), [(-40, 4), (40, 2)])
def test_a_side_smooths_things_over_once_a_hand(nerve, left):
    table = five_e(fenwick={"nerve": nerve})
    use(table.game, "patience", "seat2", "to3")
    assert table.game.side_move("smooth", 0, [""]) is None
    assert patience(table) == left
    with pytest.raises(Refused, match="once a hand"):
        table.game.side_move("smooth", 1)


def test_allies_help_and_signal_one_another_with_no_rail():
    table = five_e()
    for move, seat in (("help", 0), ("signal", 1)):
        whom = table.game.side_move(move, seat)
        assert [option.value for option in whom.options] == [f"seat{1 - seat}"]
    with pytest.raises(Refused, match="no rail"):
        table.game.side_move("distract", 0)


def test_the_computer_does_not_fight_its_own_side_for_a_pot():
    table = five_e()
    table.until("bet")
    table.hold("Ann", BEST)
    table.play("Ann check, Bo check, Fenwick fold")
    table.until("bet")
    assert table.game.adviser(table.asked("Ann"))().answer == "check"


@pytest.mark.parametrize("game", ["dnd5e", "dnd35", "poker", "twenty-one"])
def test_the_computer_loses_on_purpose(game):
    table = {"game": game, "hands_to_play": 20, "goal": "lose 40 to Fenwick"}
    table |= {"dealer": "Fenwick"} if game == "twenty-one" else {}
    seats = [seat | {"skill": "novice"} for seat in keys()["seats"]]
    setup = read_setup(table | {"seats": seats})
    totals = Totals.empty(setup)
    for seed in range(6):
        totals.play(setup, seed)
    assert forecast(setup, [totals]).goal > 0.5


def test_a_bribe_in_a_pot_that_lasts_the_game_is_paid_after_the_party_goes_out():
    verdicts = set()
    for seed in range(12):
        game = new_game(keys("lose 10 to Fenwick", game="liars-dice", dice=1), seed)
        game.autoplay()
        assert (game.table.caper.verdict == "met") == (game.table.winner == 2)
        verdicts.add(game.table.caper.verdict)
    assert "met" in verdicts


def test_the_heist_is_played_to_a_verdict_and_can_be_dealt_again():
    game = demo_table("heist").start(1)
    game.autoplay()
    shown = report(game)
    assert shown["goal"] in ("met", "failed")
    assert [(s["side"], s["patience"] is None) for s in shown["seats"]][::2] == [
        ("The party", True),
        (None, False),
    ]
    assert report(play_again(game, 2))["goal"] == "open"
    assert play_again(game, 2, ["purses"]).questions


def test_playing_again_says_why_a_goal_is_dropped():
    games = (new_game(keys("take 300 from Fenwick"), seed) for seed in range(20))
    game = next(g for g in games if not g.autoplay(40) and g.table.caper.verdict == "met")
    again = play_again(game, 2, ["purses"])
    (told,) = [event for event in again.log(TABLE_VIEWER) if event.kind == "goal_dropped"]
    assert again.table.rules.goal is None and "It cannot be met" in told.text


def test_a_party_that_is_knocked_out_may_still_take_a_lesser_prize():
    seats = [{"name": "Ann"}, *({"name": f"Rival {n}", "npc": True} for n in range(3))]
    rules = {"game": "tournament", "format": "elimination", "rounds": 2, "goal": "take 50"}
    lasted = set()
    for seed in range(12):
        game = new_game(rules | {"prizes": [100, 90, 80, 70], "seats": seats}, seed)
        game.autoplay()
        ann = game.table.seats[0]
        assert (game.table.caper.verdict == "met") == (not ann.ejected)
        lasted.add(ann.ejected or ann.status == "in" or ann.out_at == game.table.round)
    assert False in lasted


def test_a_party_that_is_knocked_out_may_still_win_the_item_of_its_place():
    seats = [{"name": "Ann"}, *({"name": f"Rival {n}", "npc": True} for n in range(3))]
    rules = {"game": "tournament", "format": "elimination", "rounds": 2, "goal": "win a mule"}
    verdicts = set()
    for seed in range(12):
        game = new_game(rules | {"prizes": [100, 90, "a mule"], "seats": seats}, seed)
        game.autoplay()
        (mule,) = game.table.items
        assert (game.table.caper.verdict == "met") == (mule.holder == 0)
        verdicts.add(game.table.caper.verdict)
    assert verdicts == {"met", "failed"}


def test_a_simulation_plays_the_partys_knack_and_cheats_too():
    crook = {"name": "Ann", "temperament": "crooked", "sleight_of_hand": 12, "playing_cards": 20}
    seats = [crook, {"name": "Hob", "npc": True}]
    game = new_game({"game": "poker", "system": "dnd5e", "seats": seats}, 1)
    game.autoplay(12)
    assert {"asked", "cheat"} <= game.table.seats[0].lately.keys()


def test_a_mark_who_goes_broke_leaves_without_first_growing_wary():
    kinds = set()
    for seed in range(8):
        game = new_game(keys("take 30 from Fenwick", {"stack": 30}), seed)
        game.autoplay(10)
        log = [event.kind for event in game.log(TABLE_VIEWER)]
        if "left_broke" in log:
            last_hand = log[: log.index("left_broke")][::-1]
            kinds |= set(last_hand[: last_hand.index("round_began")])
    assert kinds and not kinds & {"patience_lost", "grew_wary"}


def test_the_computer_does_not_raise_a_mark_whom_it_must_keep():
    game = new_game(keys({"keep": "Fenwick", "hands": 8}), 1)
    asked = 0
    while game.questions:
        question = game.questions[0]
        answer = game.thinker(question)()
        if question.topic == "bet" and question.seat < 2 and game.table.seats[2].in_hand:
            asked += 1
            assert answer in ("check", "call", "fold")
        game.answer(question.id, answer)
    assert asked
