"""Going back to a den, its page for the GM, and keeping a game as one."""

import asyncio

import pytest
from msgspec import structs

from engine.dens.entries import put
from engine.dens.news import hooks, last_visit
from engine.dens.past import Keepsake
from engine.setup import read_setup
from saves.characters import Character
from saves.characters.party import keep_party
from saves.characters.winnings import write_back
from saves.library import den_paths
from saves.library.dens import change_den, found_den, open_den
from saves.library.opening import start_new
from tests.saves.importers.samples import DND5E_BLOCK
from tests.tui.plain.test_plain import plainly
from tests.tui.terminal.piloting import playing
from tests.tui.terminal.screens.forms import Typist, from_home
from tui.drafting.walk_in import WalkIn
from tui.hosting.host import Host
from tui.terminal.table.peeking import Peek

GOOSE = "The Goose"
SEATS = [{"name": "Ann", "stack": 90}, {"name": "Pike", "stack": 120, "npc": True}]
TABLE = {"game": "dnd5e", "name": GOOSE, "ante": 3, "seats": SEATS}


def finished(**keys):
    """The host of a game that is over."""
    host = Host(start_new(read_setup(TABLE | keys), seed=1), pace=0)
    host.use("last-round", ["yes"])
    host.game.autoplay()
    host.commit()
    return host


@pytest.fixture
def den():
    finished(den=GOOSE).close()
    return open_den(GOOSE)


async def point_at(gm, words):
    while not any("▶" in row and words in row for row in gm.player.text.splitlines()):
        at = gm.app.screen.part.highlighted
        await gm.press("down")
        assert gm.app.screen.part.highlighted > at, f"No line says {words}"


async def test_one_key_goes_back_to_the_den_as_it_was_left_with_its_hooks_out_of_sight(den):
    async with from_home("b") as gm:
        assert last_visit(den)[0] in gm.text
        assert " . " not in gm.text
        assert hooks(den)
        assert not any(hook[:30] in gm.text for hook in hooks(den))
        await gm.press("enter")
        table = gm.player.game.table
        assert [seat.name for seat in table.seats] == ["Ann", "Pike"]
        assert (table.rules.den, table.rules.ante) == (GOOSE, 300)


def test_the_door_says_so_until_the_last_visit_is_in_the_rosters_purses():
    keep_party([Character("dnd5e", SEATS[0])])
    (host := finished(den=GOOSE)).close()
    assert WalkIn(open_den(GOOSE)).caution
    write_back(host.game)
    door = WalkIn(open_den(GOOSE))
    assert not door.caution
    assert door.party[0].purse_in(door.den.coins) == 9000 + door.den.characters[0].net


def test_an_earlier_visit_that_was_never_written_back_is_given_with_its_figure():
    keep_party([Character("dnd5e", SEATS[0])])
    finished(den=GOOSE).close()
    first = open_den(GOOSE)
    (host := finished(den=GOOSE)).close()
    write_back(host.game)
    lacking = first.coins.signed(first.characters[0].net)
    assert WalkIn(open_den(GOOSE)).caution.endswith(f": Ann {lacking}.")


async def test_the_door_offers_to_win_back_what_a_regular_took(den):
    lost = Keepsake(name="the map", holder="pike", worth=2000, won_from="ann")
    change_den(GOOSE, lambda den: put(den, lost))
    async with from_home("b") as gm:
        assert "w plays to win back the map from Pike." in gm.text
        await gm.press("w", "enter")
        goal = gm.player.game.table.rules.goal
        assert (goal.item, goal.amount) == ("the map", 2000)


async def test_at_a_shared_door_the_dens_page_comes_after_a_warning(den):
    async with from_home("b") as gm:
        await gm.press("g", "g")
        assert "Look away" in gm.text
        assert "Hooks" not in gm.text
        await gm.press("q")
        assert "Go back" in gm.text
        await gm.press("g", "enter")
        assert "Hooks" in gm.text


async def test_at_a_private_door_the_dens_page_needs_no_warning(den):
    async with from_home("b", private=True) as gm:
        await gm.press("g")
        assert "Hooks" in gm.text


async def test_left_alone_on_a_shared_screen_the_page_hides_itself(den, monkeypatch):
    async with from_home("b") as gm:
        await gm.press("g", "enter")
        monkeypatch.setattr(Peek, "SECONDS", 0.01)
        await gm.press("x")
        await asyncio.sleep(0.1)
        monkeypatch.setattr(Peek, "SECONDS", 60)
        await gm.press("x")
        assert "has hidden itself" in gm.text
        assert "Hooks" not in gm.text
        await gm.press("q")
        assert "Go back" in gm.text


async def test_another_of_the_dens_games_can_be_played(den):
    async with from_home("b") as gm:
        await gm.press("right", "enter")
        assert gm.player.game.ruleset.id != den.game
        assert gm.player.game.table.rules.den == GOOSE


async def test_home_fits_fifty_dens_and_reports_a_damaged_one_without_touching_it(den):
    for number in range(48):
        found_den(structs.replace(den, name=f"Den {number}"))
    (broken := den_paths()[0].with_name("broken.toml")).write_text("name = ")
    async with playing() as gm:
        for words in ("Walk in", "Resume", "Go back (50 dens)", "cannot be opened", "riverboat"):
            assert words in gm.text
        await gm.press("tab", "enter")
        assert "mend it or move it away" in " ".join(gm.text.split())
        await gm.press("down", "enter")
        assert "Last visit" in gm.text
    assert broken.read_text() == "name = "


async def test_the_gm_adds_edits_and_removes_a_debt(den):
    async with from_home("b") as gm:
        await gm.press("g", "enter")
        await point_at(gm, "No debt")
        await gm.press("enter", "P", "down", "P")
        await gm.fill("Amount", "7")
        await gm.press("enter")
        assert "Pike cannot owe themselves" in gm.text
        await gm.press("up", "A", "enter")
        assert "Pike owes Ann 7 gp." in gm.text
        await point_at(gm, "Pike owes Ann 7 gp.")
        await gm.press("d", "y")
        assert not open_den(GOOSE).debts


async def test_an_edit_changes_only_what_was_typed_though_the_den_has_moved_on(den):
    (pike,) = den.regulars
    async with from_home("b") as gm:
        await gm.press("g", "enter")
        await point_at(gm, "usually")
        await gm.press("enter")
        await gm.fill("Name", "Colonel Pike")
        change_den(GOOSE, lambda den: put(den, structs.replace(pike, purse=1), pike))
        await gm.press("enter", "q")
        assert "Colonel Pike" in gm.text
    (now,) = open_den(GOOSE).regulars
    assert (now.id, now.name, now.purse, now.figures) == (pike.id, "Colonel Pike", 1, pike.figures)


async def test_regulars_come_from_the_roster_and_a_pasted_block_and_one_retires(den):
    async with from_home("b") as gm:
        await gm.press("g", "enter")
        await point_at(gm, "usually")
        await gm.press("d", "r", "enter", "i")
        await gm.paste(DND5E_BLOCK)
        await gm.press("enter", "q", "enter")
        _, from_the_cast, _ = (one.name for one in open_den(GOOSE).regulars)
        assert [seat.name for seat in gm.player.game.table.seats] == [
            "Ann",
            from_the_cast,
            "Ferryman",
        ]


async def test_a_hook_that_is_reworded_stays_and_is_not_drawn_again(den):
    async with from_home("b") as gm:
        await gm.press("g", "enter")
        await point_at(gm, hooks(den)[0][:30])
        await gm.press("enter")
        await gm.fill("Hook", "A map.")
        await gm.press("enter")
    assert hooks(open_den(GOOSE))[0] == "A map."
    assert hooks(den)[0] not in hooks(open_den(GOOSE))


async def test_at_a_shared_table_the_dens_page_comes_after_a_warning(den):
    async with from_home("b") as gm:
        await gm.press("enter", "g", *"den", "enter")
        assert "for the GM only" in gm.text
        assert "Hooks" not in gm.text
        await gm.press("enter")
        assert "Hooks" in gm.text


async def test_the_recap_keeps_a_finished_game_as_a_den_once():
    async with playing(file=finished().file) as player:
        gm = Typist(player)
        await gm.press("enter")
        assert "keep as den" in gm.text
        await gm.press("k", "enter")
        assert "The Goose will remember this" in gm.text
        await gm.press("enter")
        assert "keep as den" not in gm.text
    assert [one.name for one in open_den(GOOSE).regulars] == ["Pike"]


async def test_a_recap_that_is_long_enough_to_scroll_can_still_be_kept_as_a_den():
    async with playing(file=finished().file, size=(40, 16)) as player:
        gm = Typist(player)
        await gm.press("enter")
        assert "scroll" in gm.text
        await gm.press("k", "enter")
    assert [one.name for one in open_den(GOOSE).regulars] == ["Pike"]


def test_plain_mode_keeps_a_den_and_goes_back_to_it():
    (host := finished()).close()
    assert "The Swan will remember" in plainly("resume", host.file.path, lines="den\nThe Swan\n")
    den = open_den("The Swan")
    door, table = plainly("walk-in", "--den", "the swan", lines="den\n\n").split("Look away")
    assert last_visit(den)[0] in door
    assert hooks(den)[0] in table
    assert hooks(den)[0] not in door
