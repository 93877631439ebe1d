import errno
import os
import re

import pytest
from rich.cells import cell_len

from engine.events import GM_VIEWER
from engine.rulebook.ruleset import GAMES
from saves.characters.cast import cast
from saves.library.opening import open_saved
from saves.savefile import load_game
from tests.tui.terminal.piloting import playing, until
from tui.terminal.canvas import Canvas
from tui.terminal.draw.ink import text_of
from tui.terminal.table.asking import Asking
from tui.terminal.table.peeking import Peek

CARD = re.compile(r"[♠♥♦♣]")


def table(*names, npcs=0, **rules):
    seats = [
        {"name": name, "wild_card": True, "gambling": "d8", "npc": place >= len(names) - npcs}
        for place, name in enumerate(names)
    ]
    return {"game": "savage-worlds", "seats": seats} | rules


FOUR = table("Ann", "Bob", "Cy", "Di")


async def test_a_tournament_is_played_to_its_winner_by_keyboard():
    async with playing(table("Ann", "Bob", "Cy", "Di", npcs=2, format="race")) as gm:
        while not gm.game.table.finished:
            await gm.press("enter")
        winner = gm.game.table.seats[gm.game.table.winner]
        assert "Standings" in gm.text
        assert f"{winner.name} wins the game!" in gm.text


@pytest.mark.parametrize("npcs", [0, 2])
async def test_a_round_for_four_seats_takes_at_most_eight_keys(npcs):
    keys = table("Ann", "Bob", "Cy", "Di", npcs=npcs, format="fixed", clubs_eliminate=False)
    async with playing(keys) as gm:
        for number in (1, 2, 3):
            presses = 0
            while gm.game.table.round == number:
                await gm.press("enter")
                presses += 1
            assert presses <= 8


async def test_the_shared_screen_is_the_same_whatever_the_cards_and_secret_choices():
    screens = []
    for seed, key in ((1, "y"), (2, "n")):
        async with playing(FOUR, seed=seed) as gm:
            await gm.press(key, "down")
            screens.append(gm.app.screen.canvas.rows)
            assert not CARD.search(gm.text)
    assert screens[0] == screens[1]


async def test_a_peek_warns_first_shows_one_seat_and_hides_after_the_answer():
    async with playing(FOUR) as gm:
        await gm.press("v")
        assert "Look away" in gm.text
        assert not CARD.search(gm.text)
        await gm.press("enter")
        seen = [seat.cards for seat in gm.app.screen.view.scene.seats]
        assert seen == [tuple(gm.game.table.seats[0].cards), ("??",), ("??",), ("??",)]
        assert CARD.search(gm.text)
        await gm.press("y")
        assert not CARD.search(gm.text)


async def test_a_peek_hides_itself_and_whatever_was_opened_during_it(monkeypatch):
    async with playing(FOUR) as gm:
        await gm.press("v", "g", "l")
        assert CARD.search(gm.text)
        assert "Look away" in gm.text
        screen = gm.app.screen_stack[1]
        monkeypatch.setattr(Peek, "SECONDS", 0.01)
        await gm.press("up")
        await until(lambda: not screen.link.peeking)
        await gm.pilot.pause()
        await gm.press("q")
        assert gm.app.screen is screen
        assert "has hidden itself" in gm.text
        assert not CARD.search(gm.text)


async def test_a_secret_left_half_typed_is_hidden_and_kept(monkeypatch):
    async with playing(FOUR) as gm:
        await gm.press("g")
        await gm.type("whisper")
        await gm.press("enter", "1", "p", "s")
        with monkeypatch.context() as idle:
            idle.setattr(Peek, "SECONDS", 0.01)
            await gm.press("t")
            await until(lambda: "pst" not in gm.text)
        await gm.press("enter")
        assert "pst" in gm.text
        assert gm.game.table.moves == 0


SHARP = {"name": "Jory", "sleight_of_hand": 60}


async def test_a_cheat_chosen_in_a_peek_stays_up_until_what_was_seen_has_been_read():
    async with playing({"game": "dnd35", "seats": [{"name": "Ann"}, SHARP]}) as gm:
        await gm.press("v", "enter", "4")
        while "Done." not in gm.text:
            await gm.press("1")
        assert "for Jory only" in gm.text
        await gm.press("enter")
        assert not CARD.search(gm.text)


async def test_a_stray_digit_in_a_blind_answer_does_not_disable_the_peek():
    async with playing({"game": "dnd35", "seats": [{"name": "Ann"}, SHARP]}) as gm:
        await gm.press("enter", "1", "v")
        assert "Who peeks?" in gm.text


@pytest.mark.parametrize("amount", ["-10", ".5", "5 bananas"])
async def test_a_bet_that_is_not_legal_is_refused_with_the_range(amount):
    keys = {"game": "dnd5e", "ante": "5gp", "seats": [{"name": "Ann"}, {"name": "Bob"}]}
    async with playing(keys) as gm:
        await gm.press("enter")
        await gm.type(amount)
        assert "It can be 5 gp to 195 gp" in " ".join(gm.text.split())
        assert "Ann to act" in gm.text


async def test_a_private_screen_shows_every_hand():
    async with playing(FOUR, private=True) as gm:
        assert all("??" not in seat.cards for seat in gm.app.screen.view.scene.seats)
        assert "GM only" in gm.text


async def test_a_key_that_comes_just_as_the_question_changes_does_not_answer_it(monkeypatch):
    async with playing(FOUR) as gm:
        monkeypatch.setattr(Asking, "REACTION_SECONDS", 60)
        gm.app.host.answer({gm.game.questions[0].id: "no"})
        await gm.press("y", "enter")
        assert len(gm.game.questions) == 3


async def test_undo_holds_the_computer_until_it_is_let_go():
    async with playing(table("Ann", "Bob", npcs=2)) as gm:
        before = gm.game.table.step
        await gm.press("u")
        assert gm.game.table.step != before
        assert "The GM undid a step" in gm.text
        assert "paused" in gm.text
        await gm.press("w")
        assert gm.game.table.step == before


async def test_the_gm_finds_a_power_by_typing_and_answers_it_at_the_prompt():
    async with playing(FOUR) as gm:
        await gm.press("g")
        await gm.type("chips")
        await gm.press("2")
        await gm.type("-1")
        assert "It can be 0 to 999" in gm.text
        await gm.press("backspace", "backspace")
        await gm.type("2")
        assert "The GM changes Bob's chips by +2." in gm.text


@pytest.mark.parametrize("game", GAMES)
async def test_one_of_the_cast_can_be_seated_in_mid_game(game):
    async with playing({"game": game, "seats": [{"name": "Ann"}, {"name": "Bob"}]}) as gm:
        await gm.press("g")
        await gm.type("from the roster")
        await gm.press("1")
        assert gm.game.table.seats[-1].sheet == cast(gm.game.ruleset.system.id)[0].sheet()


async def test_a_secret_power_on_a_shared_screen_warns_and_leaves_no_trace():
    async with playing(FOUR) as gm:
        before = gm.text
        await gm.press("g")
        await gm.type("whisper")
        assert "Look away" in gm.text
        await gm.press("enter", "1")
        await gm.type("psst")
        assert "Whispered to Ann: psst" in gm.text
        assert not CARD.search(gm.text)
        await gm.press("enter")
        assert gm.text == before


async def test_real_dice_are_typed_and_a_bad_roll_keeps_the_prompt():
    async with playing(FOUR | {"real_dice": True}) as gm:
        await gm.press("enter")
        await gm.type("8")
        assert "is rolled again" in gm.text
        await gm.type("+3 2")
        await gm.press("enter")
        assert "Ann Gambling d8 [8!+3] wild [2] = 11 vs 4 (typed): raise" in gm.text
        assert " 8!   3   2 " in gm.text


async def test_the_mouse_answers_too():
    async with playing(FOUR, private=True) as gm:
        row, line = next(pair for pair in enumerate(gm.text.splitlines()) if "y Cheat" in pair[1])
        await gm.pilot.click(offset=(line.index("Cheat"), row))
        assert gm.game.table.answers == {"cheat:0": "yes"}


async def test_help_explains_the_step_and_the_keys():
    async with playing(FOUR) as gm:
        await gm.press("question_mark")
        assert "decide in secret whether to cheat" in gm.text
        assert "Take back the last step" in gm.text


async def test_themes_switch_in_play_and_the_choice_is_kept():
    async with playing(FOUR) as gm:
        await gm.press("t")
        chosen = gm.app.look.theme.name
    async with playing(FOUR) as gm:
        assert gm.app.look.theme.name == chosen != "saloon"


async def test_quitting_and_resuming_gives_the_same_screen():
    async with playing(FOUR) as gm:
        await gm.press("y", "enter", "enter", "p")
        before, path = gm.app.screen.view, gm.app.host.file.path
        await gm.press("q")
    async with playing(file=open_saved(path)) as gm:
        assert gm.app.screen.view == before


async def test_a_failed_write_says_not_saved_and_quitting_offers_another_place(
    monkeypatch, tmp_path
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with playing(FOUR) as gm:
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            await gm.press("y", "n", "n")
            assert "not saved" in gm.text
            assert "the disk is full" in gm.text
            await gm.press("ctrl+q", "enter")
        await gm.paste(str(tmp_path / "rescued.toml"))
        await gm.press("enter")
    assert len(load_game(tmp_path / "rescued.toml").table.answers) == 3


@pytest.mark.parametrize("size", [(80, 24), (160, 48), (40, 16)])
async def test_awkward_names_are_text_and_eight_seats_fit(size):
    names = [
        "[bold]Kid[/]",
        "Bob [/",
        "../x",
        "李小龍",
        "Esc\x1b[2J",
        "W" * 60,
        "{seat}",
        "e\u0301",
    ]
    async with playing(table(*names), size=size) as gm:
        for name in ("[bold]Kid", "Bob [/", "../x", "李小龍", "Esc[2J", "{seat}"):
            assert name in gm.text
        for _ in range(6):
            rows = text_of(gm.app.screen.canvas.rows).split("\n")
            assert len(rows) == size[1]
            assert max(map(cell_len, rows)) <= size[0]
            assert "\x1b" not in gm.text
            await gm.press("enter")


async def test_a_terminal_that_is_too_small_says_so_and_takes_no_answer():
    async with playing(FOUR, size=(30, 10)) as gm:
        await gm.press("enter")
        assert "too small" in gm.text
        assert gm.game.table.moves == 0
        await gm.pilot.resize_terminal(80, 24)
        await gm.pilot.pause()
        assert "Does Ann cheat?" in gm.text


async def test_home_lists_saves_and_resumes_the_latest():
    async with playing(FOUR | {"name": "[b]Goose"}) as gm:
        await gm.press(*["enter"] * 4)
        leader = gm.game.table.seats[gm.game.table.round_winner].name
    async with playing() as gm:
        assert re.search(rf"\[b\]Goose +Savage Worlds +round 1 +{leader} leads +today", gm.text)
        await gm.press("enter")
        assert "Round 1 is over" in gm.text


async def test_home_offers_the_previous_copy_of_a_damaged_save():
    async with playing(FOUR) as gm:
        await gm.press("y", "n")
        path = gm.app.host.file.path
    path.write_text(path.read_text()[:900])
    async with playing() as gm:
        await gm.press("enter")
        assert "cut short" in gm.text
        await gm.press("y")
        assert "Does Bob cheat?" in gm.text


async def test_a_secret_power_shows_its_own_result_and_not_the_deal_that_followed():
    seats = [{"name": "Ann", "real_dice": True}, {"name": "Bob"}]
    async with playing({"game": "dnd5e", "seats": seats}) as gm:
        await gm.press("g")
        await gm.type("edit a character")
        await gm.press("enter", "1")
        await gm.type("real dice")
        await gm.type("no")
        assert gm.game.table.seats[0].cards
        assert "The GM changes Ann's Real dice." in gm.text
        assert " is dealt " not in gm.text and not CARD.search(gm.text)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("rig an npc's hand", "Not now."), ("undo", "Nothing has that name.")],
)
async def test_the_name_of_an_action_that_is_not_on_offer_runs_no_other(typed, said):
    async with playing(FOUR, private=True) as gm:
        await gm.press("g", *typed)
        assert said in gm.text
        await gm.press("enter")
        assert "The GM's menu" in gm.text


async def test_a_name_that_matches_no_choice_picks_none():
    async with playing(FOUR) as gm:
        await gm.press("g")
        await gm.type("eject")
        await gm.type("Bobo")
        assert 'No choice is called "Bobo"' in gm.text
        assert all(seat.status == "in" for seat in gm.game.table.seats)


async def test_a_peek_that_ends_with_nothing_to_read_just_hides():
    async with playing({"game": "dnd35", "seats": [{"name": "Ann"}, SHARP]}) as gm:
        await gm.press("v", "enter", "enter")
        assert gm.game.table.moves and "The log says" not in gm.text


async def test_typed_text_has_home_end_arrows_and_paste():
    async with playing(FOUR) as gm:
        await gm.press("g")
        await gm.paste("narrate")
        await gm.press("enter", *"sht", "left", "o", "home", "A", "space", "end")
        await gm.paste(" rings\nout\x1b")
        assert "A shot rings out" in gm.text
        await gm.press("enter")
        assert gm.game.view(GM_VIEWER).log[-1].text == "A shot rings out"


async def test_the_log_opens_at_its_end_and_reaches_its_start():
    async with playing(table("Ann", "Bob", format="fixed", rounds=60, clubs_eliminate=False)) as gm:
        gm.game.autoplay(50)
        await gm.press("l")
        assert "Round 1 " not in gm.text and "Round 50 " in gm.text
        await gm.press("home")
        assert "Round 1 " in gm.text


async def test_a_click_on_what_a_key_has_just_taken_away_does_nothing():
    async with playing(FOUR, private=True) as gm:
        await gm.press("g")
        screen = gm.app.screen
        row = next(
            row for row in screen.canvas.rows if any("Take someone" in span.text for span in row)
        )
        await gm.press(*"narr")
        screen.post_message(
            Canvas.Clicked(next(s.click for s in row if "Take someone" in s.text), row)
        )
        await gm.pilot.pause()
        assert "The GM's menu" in gm.text
