import random
from string import Formatter

import pytest
from msgspec import structs

from engine.core.lines import Told
from engine.dens.entries import put, read_den, read_entry, revised
from engine.dens.greetings import greetings, lines
from engine.dens.news import hooks, in_words, last_visit
from engine.dens.past import Keepsake, Marker, Meeting, Opinion, Patron, Share, Visit
from engine.dens.regulars import Regular
from engine.dens.tables import table_at
from engine.events import EVERYONE, GM_ONLY
from engine.recap.again import play_again
from engine.recap.ending import ending_of
from engine.recap.visit import with_visit
from engine.rulebook.ruleset import games_for
from engine.setup import Setup, read_setup
from engine.systems import SYSTEMS
from tests.dens import GOOSE, PARTY, told
from tests.random_play import assert_conserved, random_steps, twin

ANN, BO, PIKE, WREN = range(4)
CHEAT = Opinion(regular="pike", character="ann", liking=-3, caught=1)
DEBT = Marker(debtor="ann", creditor="pike", amount=1000)
MAP = Keepsake(name="the map", holder="pike", worth=2000, won_from="ann")


def a_den(*entries, system="dnd5e", purse="90gp"):
    den = read_den({"name": GOOSE, "system": system, "game": "poker"})
    pike = {"name": "Pike", "purse": purse, "usual": "90gp", "temperament": "reckless"}
    people = [(Regular, pike), (Regular, {"name": "Wren"})]
    for kind, keys in [*people, (Patron, {"name": "Ann"}), (Patron, {"name": "Bo"})]:
        den = put(den, read_entry(den, kind, keys))
    for entry in entries:
        den = put(den, entry)
    return den


def after(den, *meetings, **nets):
    shares = tuple(Share(who, net) for who, net in nets.items())
    visit = Visit(id="0", game="poker", rounds="3 hands", shares=shares, meetings=meetings)
    return structs.replace(den, ledger=(*den.ledger, visit))


def go_back(den, seed=1, party=PARTY, **rules):
    setup = read_setup(table_at(den, {"seats": party}) | rules)
    return Setup(setup.ruleset, setup.rules, setup.sheets, den).start(seed)


def answer(game, text):
    game.answer(game.questions[0].id, text)


def written(den, game, identity="1"):
    game.autoplay()
    return with_visit(den, ending_of(game, identity))


@pytest.mark.parametrize(
    ("purse", "brings", "line"),
    [
        ("0gp", 3000, "Since last time, the house has put 30 gp in Pike's purse."),
        ("180gp", 15000, "Since last time, 30 gp of Pike's has gone to the house."),
        ("80gp", 8300, "Since last time, the house has put 3 gp in Pike's purse."),
        ("-5gp", 3000, "Since last time, the house has put 35 gp in Pike's purse."),
    ],
)
def test_a_purse_moves_a_third_of_the_way_back_as_the_houses_money(purse, brings, line):
    game = go_back(a_den(purse=purse))
    assert game.table.seats[PIKE].brought == brings
    assert line in told(game)


def test_a_debt_that_is_collected_moves_coin_and_leaves_the_den():
    game = go_back(den := a_den(DEBT), hands_to_play=1)
    assert game.questions[0].prompt == "Ann owes Pike 10 gp."
    answer(game, "collect")
    assert [game.table.seats[seat].side_money for seat in (ANN, PIKE)] == [-1000, 1000]
    assert_conserved(game)
    den = written(den, game)
    assert not den.debts
    assert den.visits[0].net_of("ann") == game.table.seats[ANN].winnings
    assert "Ann paid Pike 10 gp of an old debt." in last_visit(den)


def test_a_debt_that_is_carried_stands_and_is_held_against_the_debtor():
    game = go_back(den := a_den(DEBT), hands_to_play=1)
    answer(game, "carry")
    den = written(den, game)
    assert (den.debts, den.opinion("pike", "ann").liking < 0) == ((DEBT,), True)


def test_a_debtor_pays_no_more_than_they_have():
    game = go_back(a_den(structs.replace(DEBT, amount=15000)))
    assert game.questions[0].default == "carry"
    answer(game, "collect")
    assert {"Ann pays Pike 100 gp of an old debt.", "Ann still owes Pike 50 gp."} <= set(told(game))


def test_an_item_is_staked_again_by_name_at_its_worth_and_can_be_won_back():
    for seed in range(20):
        game = go_back(den := a_den(MAP), seed, hands_to_play=1)
        answer(game, "sit")
        assert "the map" in [one.label for one in game.use("stake-item", ["3"]).options]
        assert game.use("stake-item", ["3", "the map"]) is None
        [item] = written(den, game).items
        assert item.holder == ["ann", "bo", "pike", "wren"][game.table.items[0].holder]
        if item.holder == "ann":
            assert item == Keepsake(name="the map", holder="ann", worth=2000, won_from="pike")
            return
    pytest.fail("Ann never won it")


def test_two_things_of_one_name_in_one_game_are_both_kept():
    game = go_back(den := a_den(), hands_to_play=1)
    for seat in "123":
        game.use("stake-item", [seat, "item", "a horse", "5gp"])
    assert [one.name for one in written(den, game).items][:2] == ["a horse", "a horse (2)"]


@pytest.mark.parametrize("system", ["savage-worlds", "dnd5e", "dnd35"])
@pytest.mark.parametrize("party", [PARTY, PARTY[:1]])
def test_a_known_cheat_can_be_turned_away_from_every_game(system, party):
    den = a_den(CHEAT, DEBT, system=system)
    den = put(den, structs.replace(den.regulars[1], retired=len(party) == 1), den.regulars[1])
    for name in games_for(SYSTEMS[system])[: None if system == "dnd5e" else 1]:
        game = go_back(den.playing(name), party=party)
        assert game.questions[0].prompt == "Ann was caught cheating here. Are they let in?"
        game.view(game.viewer_for(ANN))
        answer(game, "no")
        game.autoplay(1)
        assert_conserved(game)
        assert (game.table.seats[ANN].status, game.table.seats[ANN].net) == ("out", 0), name
        assert game.table.finished or len(party) > 1, name
        if game.table.finished:
            assert written(den, game).characters[0].visits == 0


def test_a_regular_has_less_patience_for_a_cheat_and_for_one_who_cleaned_them_out():
    ruin = Meeting("wren", "bo", cleaned_out=True)
    game = go_back(after(a_den(CHEAT), ruin, bo=900, wren=-900))
    assert [game.table.seats[seat].temper.left for seat in (PIKE, WREN)] == [3, 5]


@pytest.mark.parametrize(("let_in", "patience"), [("yes", 3), ("no", 6)])
def test_turning_a_cheat_away_gives_back_the_patience_that_they_cost(let_in, patience):
    game = go_back(a_den(CHEAT))
    answer(game, let_in)
    assert game.table.seats[PIKE].temper.left == patience


def test_a_regular_plays_by_last_times_habits_from_the_first_hand_and_a_newcomer_does_not():
    first = go_back(den := a_den(), hands_to_play=3)
    den = written(den, first)
    den = put(den, read_entry(den, Regular, {"name": "Newt"}))
    memory = go_back(den, 2).table.memory
    learnt = first.table.memory.recall(PIKE).habits[ANN]
    assert learnt
    assert (memory.recall(PIKE).habits[ANN], memory.recall(4).habits) == (learnt, {})
    assert play_again(first, 3).table.memory.recall(PIKE).habits[ANN] == learnt


@pytest.mark.parametrize(("audience", "caught"), [(EVERYONE, 1), (GM_ONLY, 0), ((ANN, BO), 0)])
def test_a_catch_is_held_against_someone_only_by_those_who_saw_it(audience, caught):
    game = go_back(den := a_den(), hands_to_play=1, cheating=False)
    game.use("narrate", [], lambda play: play.tell(Told.caught, play.table.seats[ANN], to=audience))
    assert written(den, game).opinion("pike", "ann").caught == caught


@pytest.mark.parametrize("name", ["poker", "dnd5e", "liars-dice", "twenty-one"])
def test_what_a_regular_remembers_is_the_same_whatever_was_hidden_from_them(name):
    den = a_den().playing(name)
    game = go_back(den, rail=True)
    list(random_steps(game, 5, powers=0, side_moves=0.1, last_round=3))
    for seat, regular in ((PIKE, "pike"), (WREN, "wren")):
        viewer = game.viewer_for(seat)
        other = twin(game, viewer, random.Random(seat))
        other.history.moments = [
            structs.replace(moment, events=tuple(game.heard(moment.events, viewer)))
            for moment in game.history.moments
        ]
        real, disguised = (
            [met for met in written(den, one).visits[0].meetings if met.regular == regular]
            for one in (game, other)
        )
        assert real == disguised != []


def test_good_company_makes_a_friend():
    den = a_den()
    for number in range(2):
        game = go_back(den)
        game.use("end-game", ["refund"] * (not game.table.between_rounds))
        den = written(den, game, str(number))
    assert in_words(den, den.opinion("pike", "ann")) == "Pike likes Ann."
    assert greetings(den, den.regulars, den.characters)[0].occasion == "friend"


@pytest.mark.parametrize(
    ("den", "occasion", "words"),
    [
        (a_den(CHEAT, DEBT), "cheat", "Ann"),
        (a_den(DEBT), "owes", "10 gp"),
        (a_den(Marker(debtor="pike", creditor="ann", amount=500)), "owed", "5 gp"),
        (a_den(MAP), "holds", "the map"),
        (a_den(structs.replace(MAP, holder="ann", won_from="pike")), "wants", "the map"),
        (after(a_den(), Meeting("pike", "ann", cleaned_out=True), ann=9), "cleaned out", "Ann"),
        (after(a_den(), Meeting("pike", "ann"), ann=700, pike=-100), "won", "7 gp"),
        (after(a_den(), Meeting("pike", "ann"), ann=-700, pike=-100), "lost", "7 gp"),
        (after(a_den(), Meeting("pike", "ann"), ann=700, pike=100), "met", "Ann"),
    ],
)
def test_a_greeting_fits_what_passed(den, occasion, words):
    [greeting] = greetings(den, den.regulars, den.characters)
    assert (greeting.regular.name, greeting.occasion) == ("Pike", occasion)
    assert words in greeting.text


def test_the_first_deal_waits_until_the_greetings_are_heard():
    game = go_back(a_den(MAP))
    assert (game.questions[0].topic, game.table.round) == ("sit down", 0)
    answer(game, "")
    assert game.table.round == 1


def test_the_greetings_come_last_so_that_lost_patience_does_not_push_them_off_the_screen():
    den = a_den(CHEAT)
    assert greetings(den, den.regulars, den.characters)[-1].text in told(go_back(den))[-1]


def test_nothing_is_said_at_the_door_but_the_greetings():
    game = go_back(a_den(CHEAT))
    said = [event for event in game.log(game.viewer_for(BO)) if event.kind == "said"]
    assert len(said) == len(game.table.memory.door.said)


def test_strangers_are_not_greeted_as_if_they_had_been_before():
    den = a_den()
    assert not greetings(den, den.regulars, den.characters)


def test_every_temperament_has_lines_for_every_occasion_and_each_names_who_is_meant():
    for voices in lines().values():
        assert sorted(map(len, voices.values())) >= [3] * 4
        for line in (line for voice in voices.values() for line in voice):
            assert "name" in {gap for _, gap, _, _ in Formatter().parse(line)}, line


def test_no_greeting_or_hook_repeats_over_four_visits_though_nothing_changes():
    den, heard = a_den(CHEAT, DEBT, MAP), []
    for number in range(4):
        game = go_back(den)
        said = [event.text for event in game.log(game.viewer_for(BO)) if event.kind == "said"]
        heard += said
        heard += hooks(den)
        answer(game, "yes")
        answer(game, "carry")
        game.use("end-game", ["refund"] * (not game.table.between_rounds))
        den = written(den, game, str(number))
    assert len(set(heard)) == len(heard) > 16


def test_a_fact_that_never_changes_rests_once_its_hooks_are_spent():
    den, heard = a_den(MAP), []
    for number in range(6):
        heard += hooks(den)
        game = go_back(den)
        game.use("end-game", ["refund"] * (not game.table.between_rounds))
        den = written(den, game, str(number))
    assert len(set(heard)) == len(heard)
    assert sum("the map" in hook for hook in heard) == 4


def test_the_gms_own_hooks_come_first_and_a_struck_one_or_a_retired_regulars_goes():
    den = a_den(CHEAT, DEBT, MAP)
    drawn = hooks(den)
    assert hooks(revised(den, {"hooks": "Fire!", "struck": [drawn[0]]})) == ["Fire!", *drawn[1:]]
    assert not hooks(put(den, structs.replace(den.regulars[0], retired=True), den.regulars[0]))
