"""What NPCs say, and what it may and may not depend on."""

import random
from collections import Counter

import pytest

from engine.core.state.script import LONGEST_LINE
from engine.errors import Refused
from engine.events import GM_VIEWER, TABLE_VIEWER, Event
from engine.games.tournament import lines as savage_worlds
from engine.npcs.mannerisms import mannerism, tell_in_words
from engine.npcs.speaking import with_talk
from engine.npcs.voices import VOICES
from engine.poker import lines as poker
from engine.rulebook.ruleset import ruleset_for
from engine.rulebook.sheets import read_sheet
from engine.setup import new_game
from tests.driving import Driver
from tests.random_play import twin

PLAIN = {"game": "dnd35", "blinds": "1/2", "max_raise": 500, "buy_in": 200}
PLAIN |= dict.fromkeys(("limits", "bluffs", "cheating", "magic"), False)
TABLES = {
    "savage-worlds": {"game": "savage-worlds", "format": "fixed", "rounds": 12},
    "dnd5e": {"game": "dnd5e", "hands_to_play": 12},
    "dnd35": {"game": "dnd35", "hands_to_play": 12, "buy_in": 300},
}


def four_npcs(game, **rules):
    seats = [{"name": n.title(), "npc": True, "temperament": n, "skill": "novice"} for n in VOICES]
    return TABLES[game] | rules | {"seats": seats}


def ann_and_bob(**ann):
    return Driver(PLAIN | {"seats": [{"name": "Ann", "npc": True} | ann, {"name": "Bob"}]})


def evening(keys, seed=1):
    game = new_game(keys, seed)
    game.autoplay()
    return list(game.log(GM_VIEWER))


def remarks(events):
    return [event.text for event in events if event.kind == "said"]


def sheet(**keys):
    return read_sheet(ruleset_for("dnd5e"), {"name": "Ann"} | keys)


@pytest.mark.parametrize("game", TABLES)
def test_turning_talk_down_or_off_changes_nothing_but_the_talk(game):
    full, less, off = (evening(four_npcs(game, talk=talk)) for talk in ("full", "less", "off"))
    assert len(remarks(full)) > len(remarks(less)) >= len(remarks(off)) == 0
    assert [event for event in full if event.kind != "said"] == off


@pytest.mark.parametrize("game", TABLES)
def test_no_line_is_heard_twice_in_an_evening(game):
    lines = Counter(remarks(evening(four_npcs(game), seed=2)))
    assert len(lines) >= 8
    assert max(lines.values()) == 1
    assert not any("{" in line for line in lines)


@pytest.mark.parametrize("game", TABLES)
def test_changing_every_hidden_card_changes_nothing_that_is_said(game):
    played, rng, compared = new_game(four_npcs(game), 3), random.Random(0), 0
    while played.questions:
        question = played.questions[0]
        answer = played.thinker(question)()
        other = twin(played, TABLE_VIEWER, rng)
        other.table.chance.seed = played.table.chance.seed
        played.answer(question.id, answer)
        try:
            other.answer(question.id, answer)
        except Refused:  # The answer named a card.
            continue
        ours, theirs = (
            [event for event in one.history.moments[-1].events if event.audience is None]
            for one in (played, other)
        )
        if [e for e in ours if e.kind != "said"] == [e for e in theirs if e.kind != "said"]:
            assert ours == theirs
            compared += len(remarks(ours))
    assert compared >= 4


def test_an_npc_remembers_being_run_off_a_pot():
    driver = ann_and_bob(says={"grudge": "That's {times}, {name}."}, temperament="reckless")
    for _ in range(4):
        driver.play("Bob raise 6, Ann raise 12, Bob raise 24, Ann fold")
        driver.defaults()
        driver.play("Ann fold")
        driver.defaults()
    assert {"That's twice, Bob.", "That's three times, Bob."} & {*remarks(driver.events("said"))}


def test_a_characters_own_line_comes_first_and_is_undone_with_its_step():
    driver = ann_and_bob(says=["raise: All of it, [b]friend[/b] {0}."])
    driver.play("Bob call, Ann all-in")
    assert driver.story(TABLE_VIEWER)[-1] == 'Ann: "All of it, [b]friend[/b] {0}."'
    driver.game.undo()
    assert "All of it" not in " ".join(driver.story())
    driver.play("Ann all-in")
    assert "All of it" in driver.story()[-1]


@pytest.mark.parametrize(
    ("event", "cue"),
    [
        (Event("accused", 1, (0,)), "accused"),
        (Event("contest_began", 0), "banter"),
        (Event("caught", 0), "caught"),
        (Event("broke", 0), "out"),
        (Event("clubbed", 0), "out"),
    ],
)
def test_a_big_moment_always_draws_a_line_unless_it_is_secret(event, cue):
    table = ann_and_bob(says={cue: "Well!"}).table
    lines = poker.Told.by_kind() | savage_worlds.LINES
    secret = Event(event.kind, event.seat, event.seats, audience=(0,))
    assert with_talk(table, [secret], lines) == [secret]
    assert with_talk(table, [event], lines) == [event, Event("said", 0, text="Well!")]


def test_a_heavy_loss_draws_a_line():
    driver = ann_and_bob(says="lose: Ouch, {name}.")
    driver.hold("Ann", "3c 2d")
    driver.hold("Bob", "Ah Kh")
    driver.stack_deck("Ks Qd 9h 7c 6s")
    driver.play("Bob raise 90, Ann call" + ", Ann check, Bob check" * 3)
    assert "Ouch, Bob." in remarks(driver.events("said"))


@pytest.mark.parametrize("ann", [{"run_by": "gm"}, {"npc": False, "run_by": "computer"}])
def test_no_words_are_put_in_the_mouth_of_a_persons_character(ann):
    driver = ann_and_bob(**ann)
    driver.play("Bob call, Ann all-in")
    assert not driver.events("said")


@pytest.mark.parametrize(
    "written",
    [
        ["raise: Too rich, eh?", "Out : Bah: bah."],
        {"bet": ["Too rich, eh?"], "out": "Bah: bah."},
        "raise: Too rich, eh? | out: Bah: bah.\x1b |",
    ],
)
def test_lines_may_be_a_list_a_section_or_one_text(written):
    assert sheet(says=written).says == ("raise: Too rich, eh?", "out: Bah: bah.")


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("Hello there", "needs a cue and words"),
        ("sneeze: Achoo", "is not raise, fold"),
        ([3], "not a line of text"),
        ("win: " + "ha" * 50, "longer than 80"),
        (["win: Ha"] * 61, "more than 60"),
    ],
)
def test_a_line_that_cannot_be_used_is_refused_with_the_reason(written, message):
    with pytest.raises(Refused, match=message):
        sheet(says=written)


def test_every_temperament_has_short_lines_of_its_own_for_every_cue():
    assert len({tuple(voice) for voice in VOICES.values()}) == 1
    lines = [line for voice in VOICES.values() for lines in voice.values() for line in lines]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= LONGEST_LINE


def test_a_tell_is_worded_in_the_characters_mannerism():
    words = tell_in_words(sheet(mannerism="tugs an earring."), "weak")
    assert words == "Ann tugs an earring, a shade too quickly: a weak hand."
    assert mannerism(sheet()) != mannerism(sheet(temperament="crooked"))
