"""The knack and cheating at poker. A is far the best gambler, and acts second."""

import pytest

from engine.cards import UNKNOWN
from engine.core.play import Play
from engine.errors import Refused
from engine.events import GM_VIEWER, SHARED_VIEWER, TABLE_VIEWER, seat_viewer
from saves.savefile import load_game, save_game
from tests.engine.poker.tables import Plain

CARDS = "2c 7d As Ad Ks Kd"
SHARP = {"gamble": 50, "sleight": 50}


def table_of(*sheets, cards=CARDS, **rules):
    rules = {"knack": True, "cheating": True} | rules
    return Plain([200] * 3, cards, sheets=sheets or [SHARP], **rules)


def cheat(**rules):
    """A table at which A has just cheated, and not slipped."""
    for seed in range(20):
        table = table_of(seed=seed, **rules)
        table.play("C call")
        table.game.side_move("cheat", 0, [""])
        if not table.table.catches:
            return table
    raise AssertionError("every cheat slipped")


def noticed():
    table = table_of({"sleight": -50})
    table.play("C call")
    table.game.side_move("cheat", 0, [""])
    return table


def test_the_table_sees_who_has_the_knack_and_only_that_seat_sees_the_card():
    table = table_of()
    assert "knack" in [tag.text for tag in table.scene().seat(0).tags]
    table.play("C call")
    table.game.side_move("knack", 0, ["B"])
    assert table.scene(seat_viewer(0)).seat(1).cards in {("As", UNKNOWN), ("Ad", UNKNOWN)}
    assert table.scene(seat_viewer(2)).seat(1).cards == (UNKNOWN, UNKNOWN)
    assert not table.events("glimpsed", seat_viewer(1))


def test_the_knack_is_used_once_by_its_holder_and_on_their_turn():
    table = table_of()
    for seat, reason in ((0, "Only on A's turn"), (2, "does not have the knack")):
        with pytest.raises(Refused, match=reason):
            table.game.side_move("knack", seat, [""])
    table.play("C call")
    table.game.side_move("knack", 0, [""])
    with pytest.raises(Refused, match="one thing a hand"):
        table.game.side_move("knack", 0, [""])


def test_a_shared_screen_presses_the_knack_only_while_it_is_unused(tmp_path):
    def pressed(game):
        return [move.id for move in game.view(SHARED_VIEWER).side_moves if move.pressing]

    table = table_of()
    table.play("C call")
    assert pressed(table.game) == ["knack"]
    table.game.side_move("knack", 0, [""])
    save_game(table.game, tmp_path / "game.toml")
    resumed = load_game(tmp_path / "game.toml")
    assert pressed(resumed) == []
    resumed.undo()
    assert pressed(resumed) == ["knack"]


def test_a_tie_for_the_best_roll_earns_nothing():
    sure = {"gamble": 9}
    tables = [table_of(sure, sure, sure, system="blades", seed=seed) for seed in range(6)]
    tied = [table for table in tables if table.events("knack_tied")]
    assert tied
    assert not any(table.events("knack_won") for table in tied)


def test_the_standing_answer_looks_at_the_raiser_at_once():
    table = table_of()
    table.game.side_move("standing", 0, ["knack"])
    table.play("C raise 30")
    assert [event.seats for event in table.events("glimpsed")] == [(2,)]


def test_a_glimpse_does_not_tell_whether_the_card_was_discarded():
    table = table_of(style="draw", blinds="", cards="2c 3c 4c 5c 7d As Ad Ah Ks Kd")
    table.game.side_move("knack", 0, ["B"])
    table.check_down()
    other = next(card for card in table.seat("B").cards if card != table.seat("A").glimpses[0].card)
    table.defaults(B=other)
    assert set(table.scene(seat_viewer(0)).seat(1).cards) == {UNKNOWN}


def test_a_cheat_swaps_a_card_from_under_the_deck_and_the_table_is_none_the_wiser():
    table = cheat()
    before = [table.game.view(viewer) for viewer in (TABLE_VIEWER, SHARED_VIEWER)]
    bottom = table.table.deck.stock[-1]
    table.game.side_move("swap", 0, [bottom, "2c"])
    assert table.seat("A").cards == [bottom, "7d"]
    assert table.table.deck.stock[-1] == "2c"
    assert [table.game.view(viewer) for viewer in (TABLE_VIEWER, SHARED_VIEWER)] == before
    with pytest.raises(Refused, match="One cheat"):
        table.game.side_move("cheat", 0, [""])


def test_a_card_that_was_signalled_still_seems_to_be_there_once_it_is_swapped():
    table = cheat()
    signal = table.game.ruleset.night.glimpse
    for _ in "both":
        signal(Play(table.table, {}), table.seat("B"), table.seat("A"), table.seat("C"))
    before = table.game.view(seat_viewer(1))
    assert set(before.scene.seat(0).cards) == {"2c", "7d"}
    table.game.side_move("swap", 0, [table.table.deck.stock[-1], "2c"])
    assert table.game.view(seat_viewer(1)) == before


def test_the_swap_lapses_with_the_turn():
    table = cheat()
    table.play("A call, B check")
    with pytest.raises(Refused, match="must work first"):
        table.game.side_move("swap", 0, ["", ""])


def test_with_real_cards_the_gm_is_told_what_the_seat_may_do():
    table = cheat(hands="real")
    table.game.side_move("knack", 0, [""])
    assert table.events("may_swap")
    assert table.events("may_glimpse")


@pytest.mark.parametrize(
    ("verdict", "stacks"),
    [("carry-on", [195, 190, 190]), ("kill", [200] * 3), ("forfeit", [0, 288, 287])],
)
def test_the_gm_rules_on_a_cheat_who_is_noticed_while_the_table_waits_for_a_bet(verdict, stacks):
    table = noticed()
    assert [(wait.seat, wait.doing) for wait in table.game.view(TABLE_VIEWER).waiting] == [
        (0, "to bet")
    ]
    table.play(f"GM {verdict}, GM no")
    assert table.stacks() == stacks
    assert table.events("caught", GM_VIEWER)
    assert not table.events("caught", TABLE_VIEWER)


def test_an_accusation_that_is_proved_goes_to_the_gm():
    table = cheat()
    table.seat("B").nudges["Spot"] = 200
    table.game.side_move("accuse", 1, ["A"])
    table.play("GM eject")
    assert table.seat("A").status == "out"


def test_the_computer_uses_the_knack_and_cheats_by_temperament():
    def told(temperament):
        npc = {"npc": True, "temperament": temperament, "skill": "novice", "sleight": 10}
        table = Plain([9000] * 3, sheets=[npc] * 3, knack=True, cheating=True, betting="limit")
        table.game.autoplay(25)
        return {kind for kind in ("glimpsed", "saw_bottom", "swapped") if table.events(kind)}

    assert told("cautious") == {"glimpsed"}
    assert told("crooked") == {"glimpsed", "saw_bottom", "swapped"}


@pytest.mark.parametrize("style", ["holdem", "stud", "draw"])
def test_a_hand_stops_for_nothing_but_bets_and_the_draw_even_with_real_dice(style):
    table, topics = table_of(style=style, real_dice=True), set()
    while not table.table.played:
        topics |= table.topics()
        table.game.answer_all({q.id: "call" * bool(q.option("call")) for q in table.game.questions})
    assert topics == ({"bet", "discard"} if style == "draw" else {"bet"})
