"""A tap on the page does what the player saw."""

import re
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.engine.games.tournament import show
from tests.engine.side.tables import Night
from tests.tui.hosting.serving import ANN, BOB, TABLE
from tests.tui.terminal.piloting import until
from tests.tui.web.browsing import (
    IN_CHROMIUM,
    PHONE,
    button,
    page_for,
    seated,
    stop_the_clock,
    with_the_page,
)

pytestmark = IN_CHROMIUM

POKER = {"game": "dnd5e", "seats": [{"name": name, "stack": 90} for name in ("Ann", "Bob", "Cy")]}


@asynccontextmanager
async def about_to_bet(browser):
    async with with_the_page(POKER) as table:
        while not table.game.questions[0].option("bet"):
            table.take_defaults()
        seat = table.game.questions[0].seat
        phone = await seated(browser, table, seat)
        await button(phone, re.compile("^Bet")).tap()
        yield table, phone, lambda: table.game.table.seats[seat]


def amount(phone):
    return phone.get_by_label("Amount", exact=True)


async def tap_at_once(phone, target):
    """As a thumb would, where Playwright would wait until the button was ready."""
    box = await target.bounding_box()
    await phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def test_a_half_made_bet_outlasts_an_undo_and_a_change_of_its_figures(browser):
    async with about_to_bet(browser) as (table, phone, seat):
        await amount(phone).fill("10")
        table.host.use("narrate", ["Thunder"])
        await expect(phone.get_by_role("log")).to_contain_text("Thunder")
        table.host.undo()
        await expect(phone.get_by_role("log")).not_to_contain_text("Thunder")
        await expect(amount(phone)).to_have_value("10")
        seat().stack -= 500
        table.host.use("narrate", ["A cutpurse"])
        await expect(phone.get_by_role("log")).to_contain_text("A cutpurse")
        await button(phone, re.compile("^Bet 10")).tap()
        assert await until(lambda: seat().bet) == 1000


async def test_a_yes_to_a_wager_that_has_changed_shows_the_new_terms(browser, tmp_path):
    night = Night()
    show(night, Ann="As")
    night.move("Ann", "wager", "round", "Cy", "Bob", "5", "1")
    async with page_for(night, tmp_path) as table:
        phone = await seated(browser, table, BOB)
        await phone.locator(".dock .pressing").tap()
        await expect(phone.get_by_role("dialog")).to_contain_text("against 1 gp")
        table.host.undo()
        night.move("Ann", "wager", "round", "Cy", "Bob", "1", "90")
        table.host.announce()
        await button(phone, "It is on").tap()
        await expect(phone.get_by_role("dialog")).to_contain_text(re.compile("changed.*90 gp"))
        assert not night.events("wager_taken")
        await button(phone, "Turn it down").tap()
        assert await until(lambda: night.events("wager_declined"))


async def test_a_step_goes_on_from_the_amount_that_was_typed(browser):
    async with about_to_bet(browser) as (_, phone, _):
        for typed, way, stop in [("40", "More", 45), ("22 GP", "Less", 20), ("125sp", "More", 15)]:
            await amount(phone).fill(typed)
            await button(phone, way).tap()
            await expect(amount(phone)).to_have_value(f"{stop} gp")


async def test_all_in_asks_once_more_and_no_button_takes_a_tap_as_it_appears(browser):
    browser.guards_taps = True
    async with about_to_bet(browser) as (_, phone, seat):
        await stop_the_clock(phone)
        for name, then in (("Back", "Check"), (re.compile("^All-in"), "Yes, all-in")):
            await button(phone, name).tap()
            await expect(button(phone, then)).to_be_visible()
            for each in await phone.locator(".dock button").all():
                await tap_at_once(phone, each)
            await expect(button(phone, then)).to_be_visible()
            assert not seat().bet
            await phone.clock.run_for(600)
        await expect(phone.locator(".dock")).to_contain_text("all-in for 85 gp")
        await button(phone, "Yes, all-in").tap()
        assert await until(lambda: seat().all_in)


async def test_a_button_that_a_closing_sheet_uncovers_takes_no_tap(browser):
    browser.guards_taps = True
    async with with_the_page() as table:
        phone = await seated(browser, table, ANN)
        await button(phone, "Log").tap()
        await expect(phone.locator("[aria-busy=false]")).to_be_visible()
        await stop_the_clock(phone)
        await button(phone, "Your turn").tap()
        await tap_at_once(phone, button(phone, "Cheat"))
        await phone.clock.run_for(600)
        await button(phone, "Play fair").tap()
        assert await until(lambda: table.game.table.answers) == {"cheat:0": "no"}


@pytest.mark.parametrize(
    ("real", "kind", "keys", "left"),
    [
        ({"hands": "real"}, "cards", ["K", "suit s"], "K"),
        ({"real_dice": True}, "roll", ["8", "+"], "8"),
    ],
)
async def test_erase_takes_back_one_key_of_the_pad(browser, real, kind, keys, left):
    async with with_the_page(TABLE | real) as table:
        game = table.game
        while (asked := game.questions[0]).kind != kind:
            table.host.answer({asked.id: asked.default or game.thinker(asked)()})
        phone = await seated(browser, table, asked.seat)
        for key in (*keys, "Erase"):
            await button(phone, key).tap()
        await expect(phone.get_by_role("textbox")).to_have_value(left)


async def test_the_steppers_for_dice_start_at_the_least_bid_and_only_ones_own_dice_show(browser):
    keys = {"game": "liars-dice", "knack": False, "seats": [{"name": "Ann"}, {"name": "Bo"}]}
    async with with_the_page(keys, seed=1) as table:
        table.host.answer({table.game.questions[0].id: "3 6"})
        page = await browser.open(table.page_url(1), PHONE)
        await page.get_by_role("button", name="Bid 4 × 2s").wait_for()
        assert await page.get_by_label("Fewer").is_disabled()
        assert await page.get_by_label("hidden die").count() == 5
        await page.get_by_text("Cover dice").click()
        await page.get_by_label("hidden die").nth(9).wait_for()
        for name in ("More", "Higher face", "Bid 5 × 3s"):
            await page.wait_for_timeout(600)  # A tap just after a change of layout is ignored.
            await page.get_by_role("button", name=name).click()
        await until(lambda: table.game.table.standing == (5, 3), 5)
