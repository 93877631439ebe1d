"""The mechanism, standing answers (C10), the brisk interlude (C11) and the rail (C13)."""

import pytest

from engine.errors import Refused
from engine.events import GM_VIEWER, SHARED_VIEWER, SOMEONE, TABLE_VIEWER
from engine.setup import new_game
from tests.engine.games.tournament import gamble, show
from tests.engine.side.tables import Night, secret_totals
from tests.random_play import snapshot


def test_a_side_move_asks_its_actor_and_changes_nothing_until_its_last_answer():
    table = Night()
    before, rae = snapshot(table.game), table.seat("Rae").index
    assert table.game.side_move("help", rae).prompt == "Whom does Rae help?"
    roll = table.game.side_move("help", rae, ["Ann"])
    assert (roll.seat, roll.kind, snapshot(table.game)) == (rae, "roll", before)
    table.move("Rae", "help", "Ann", "=9")
    assert [event.kind for event in table.game.outcome] == ["rolled", "rail_helped"]
    table.game.undo()
    assert snapshot(table.game) == before


def test_help_changes_the_roll_that_a_seat_is_typing_and_so_its_questions_id():
    table = Night()
    table.until("roll Gambling")
    before = table.asked("Ann")
    table.move("Rae", "help", "Ann", "=4")
    after = table.asked("Ann")
    assert after.check.bonus == before.check.bonus + 1
    assert after.id != before.id


def test_side_moves_shift_neither_the_cards_nor_the_dice():
    quiet, busy = Night(real_dice=False), Night(real_dice=False)
    busy.move("Ann", "study", "Bob")
    busy.move("Rae", "signal", "Ann", "Bob")
    busy.move("Bob", "wager", "game", "Bob", "house", "5", "10", by_gm=True)
    for table in (quiet, busy):
        game = table.game
        while game.questions:
            first = game.questions[0]
            game.answer(first.id, game.thinker(first)() if game.plays_itself(first) else "")
    for kind in ("drew", "trait_rolled", "showed"):
        assert busy.events(kind) == quiet.events(kind) != []


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("Ann", "help", "Ann is in the game, not on the rail"),
        ("Rae", "study", "Rae is not at the table"),
        ("Ann", "take-npc", "whose character is out"),
        ("Ann", "answer-wager", "None is offered"),
        ("Ann", "dance", 'no side move "dance"'),
    ],
)
def test_a_move_that_is_not_open_is_not_listed_and_is_refused_with_the_reason(name, move, reason):
    table = Night()
    assert move not in table.offered(name)
    with pytest.raises(Refused, match=reason):
        table.move(name, move)


def test_the_gm_gets_every_persons_moves_a_player_their_own_and_the_table_none():
    table = Night({"Cy": {"npc": True}})

    def seats(viewer):
        return {offer.seat for offer in table.game.view(viewer).side_moves}

    assert seats(GM_VIEWER) == seats(SHARED_VIEWER) == {0, 1, 3}
    assert (seats(table.viewer("Bob")), seats(TABLE_VIEWER)) == ({1}, set())


def test_someone_on_the_rail_takes_no_chair_and_turns_the_rail_on():
    seats = [{"name": f"Seat {n}"} for n in range(7)]
    game = new_game({"game": "dnd5e", "seats": [{"name": "Rae", "on_rail": True}, *seats]}, 1)
    view = game.view(TABLE_VIEWER)
    assert [seat.name for seat in view.scene.seats] == [seat["name"] for seat in seats]
    assert [note.text for note in view.notes] == ["On the rail: Rae"]
    game.use("seat", ["Lou", "rail", "", ""])
    assert game.view(TABLE_VIEWER).notes[0].text == "On the rail: Rae, Lou"
    with pytest.raises(Refused, match="Every chair"):
        game.use("seat", ["Mo", "pc", "", ""])


def test_the_rail_tries_one_thing_a_round_and_a_seat_takes_one_help():
    table = Night({"Lou": {"on_rail": True}})
    table.move("Rae", "help", "Ann", "=4")
    with pytest.raises(Refused, match="One such thing"):
        table.move("Rae", "watch")
    with pytest.raises(Refused, match="not one of the choices: Bob or Cy"):
        table.move("Lou", "help", "Ann")
    show(table)
    assert "help" in table.offered("Rae")


def test_a_signal_shows_the_partner_one_card_and_looks_like_nothing_to_the_rest(monkeypatch):
    table, twin = Night(), Night()
    secret_totals(monkeypatch, 6, 5)
    table.move("Rae", "signal", "Ann", "Bob")
    assert table.scene(table.viewer("Ann")).seat(1).cards[0] in table.seat("Bob").cards
    assert "help" not in table.offered("Rae")
    table.assert_looks_like(twin, except_to=("Rae", "Ann"))


def test_the_gm_rules_on_both_when_a_signal_is_noticed(monkeypatch):
    table = Night()
    secret_totals(monkeypatch, 5, 5)
    table.move("Rae", "signal", "Ann", "Bob")
    assert not table.seat("Ann").seen
    assert table.notes(GM_VIEWER)[0] == "For the GM: a signal was noticed"
    assert table.last_told(table.viewer("Bob")) == "Bob notices Rae's signal. Tell the GM."
    assert table.notes(table.viewer("Bob")) == ["On the rail: Rae"]
    table.game.use("signal", ["eject"])
    assert table.seat("Ann").status == "out"
    assert table.notes() == ["On the rail: Ann"]


def test_a_secret_standing_answer_plays_last_and_nobody_else_can_tell():
    table, twin = Night(), Night()
    table.move("Ann", "standing", "never-cheat")
    table.assert_looks_like(twin, except_to=["Ann"])
    assert [wait.seat for wait in table.game.view(TABLE_VIEWER).waiting] == [SOMEONE]
    table.say(Bob="no")
    assert not table.game.plays_itself(table.asked("Ann"))
    table.say(Cy="no")
    assert table.game.plays_itself(table.asked("Ann"))
    assert table.game.thinker(table.asked("Ann"))() == "no"


def test_a_standing_answer_holds_until_it_is_taken_back():
    table = Night()
    table.move("Ann", "standing", "no-talk")
    gamble(table)
    table.until("start")
    assert table.game.plays_itself(table.asked("Ann"))
    assert "Ann's standing answers: Stay out of table talk" in table.notes(table.viewer("Ann"))
    table.move("Ann", "standing", "no-talk")
    assert not table.game.plays_itself(table.asked("Ann"))


def test_a_table_without_brisk_play_has_no_standing_answers_and_names_who_is_waited_for():
    game = new_game({"game": "sw", "brisk": False, "seats": [{"name": "Ann"}, {"name": "Bo"}]}, 1)
    assert [wait.seat for wait in game.view(TABLE_VIEWER).waiting] == [0, 1]
    with pytest.raises(Refused, match="takes no standing answers"):
        game.side_move("standing", 0)


@pytest.mark.parametrize("brisk", [False, True])
def test_a_brisk_round_leads_into_the_next_unless_the_gm_holds_it(brisk):
    table = Night(brisk=brisk)
    show(table)
    (question,) = table.game.view(SHARED_VIEWER).questions
    assert (question.interlude, question.automatic) == (True, brisk)
    if brisk:
        table.game.use("hold")
    assert not table.game.plays_itself(table.asked("GM"))


def test_a_noticed_signal_shows_in_neither_the_shared_screen_nor_its_menu(monkeypatch):
    table, twin = Night(hands="devices"), Night(hands="devices")
    secret_totals(monkeypatch, 5, 5)
    table.move("Rae", "signal", "Ann", "Bob")
    table.assert_looks_like(twin, except_to=("Rae", "Bob"))
    assert [one.id for one in table.game.powers()] == [one.id for one in twin.game.powers()]
    with pytest.raises(Refused, match="No signal"):
        twin.game.use("signal")
    for either in (table, twin):
        either.until("next")
        assert "A noticed signal shows only in the GM's peek" in either.notes(SHARED_VIEWER)


def test_a_secret_look_at_a_seat_does_not_use_up_the_gms_modifier_on_its_roll():
    table = Night()
    table.game.use("modifier", ["Bob", "Gambling", "3"])
    table.move("Ann", "study", "Bob")
    assert table.seat("Bob").nudges == {"Gambling": 3}


def test_a_move_that_is_not_open_is_listed_with_its_public_reason_alone():
    table = Night({"Ann": {"stack": 0}})
    table.move("Ann", "study", "Bob")
    barred = table.game.barred_moves(table.viewer("Ann"))
    reasons = {offer.id: offer.barred for offer in barred if offer.seat == 0}
    assert reasons["wager"] == "Ann has no money to spare."
    assert "study" not in reasons


@pytest.mark.parametrize("brisk", [False, True])
def test_the_table_is_told_whether_the_next_round_deals_itself(brisk):
    table = Night(brisk=brisk)
    table.until("next")
    assert [wait.itself for wait in table.game.view(TABLE_VIEWER).waiting] == [brisk]
