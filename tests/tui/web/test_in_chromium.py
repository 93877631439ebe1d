"""The page in a real browser, at a phone's size, over plain http."""

import asyncio
import re
import shutil
import subprocess
import textwrap
from contextlib import suppress

import pytest
import tomli_w
from playwright.async_api import expect

from engine.events import GM, GM_VIEWER, seat_viewer
from engine.setup import read_setup
from saves.library import find_save
from saves.savefile import load_game
from tests.engine.games.tournament import show
from tests.engine.side.tables import Night
from tests.tui.hosting.serving import ANN, BOB, CY, TABLE, free_address
from tests.tui.hosting.test_ssh import at_the_prompt
from tests.tui.terminal.piloting import until
from tests.tui.terminal.real import PROGRAM, ROOT
from tests.tui.web.browsing import (
    IN_CHROMIUM,
    NAME,
    TV,
    button,
    misfits,
    page_for,
    seated,
    site_at,
    stop_the_clock,
    url_at,
    with_the_page,
)

pytestmark = IN_CHROMIUM

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SEATS = [{"name": name} for name in ("Ann", "Bob", "Cy")]
SHORT_GAMES = [
    TABLE | {"rounds": 1},
    {"game": "dnd5e", "hands_to_play": 1, "seats": SEATS},
    {"game": "dnd35", "hands_to_play": 1, "brisk": True, "seats": SEATS},
]


def staying_in(question):
    return question.option("check") or question.option("call")


async def answer_on(page, question):
    """Stay in the hand, tap a card where there is one, and otherwise take the default."""
    await expect(page.locator(f'.question[data-id="{question.id}"]')).to_be_visible()
    assert not await misfits(page)
    if any(option.card for option in question.options):
        await page.locator(".pick").last.tap()
        await page.locator(".confirm").tap()
    elif stay := staying_in(question):
        await button(page, re.compile(f"^{stay.label}")).tap()
    else:
        await page.locator(".dock .main").tap()


async def answer_by_keys(player, question, game):
    """A key that comes with a question's first frame is ignored, as a person's would be."""
    stay = staying_in(question)
    for _ in range(60):
        player.type(stay.key if stay else "\r")
        with suppress(TimeoutError):
            return await until(lambda: question not in game.questions, 0.5)
    raise AssertionError(question)


@pytest.mark.parametrize("keys", SHORT_GAMES, ids=lambda keys: keys["game"])
async def test_two_phones_and_an_ssh_seat_finish_a_game(browser, keys):
    async with (
        with_the_page(keys, ssh=free_address()) as table,
        at_the_prompt(table) as cy,
    ):
        cy.type(f"{table.code(CY)}\r")
        phones = {seat: await seated(browser, table, seat) for seat in (ANN, BOB)}
        await until(lambda: table.host.connected == {ANN, BOB, CY})
        game, answered = table.game, set()

        while game.questions:
            question = game.questions[0]
            if question.seat == GM or game.plays_itself(question):
                table.host.answer({question.id: game.thinker(question)()})
                continue
            answered.add(question.seat)
            if question.seat == CY:
                await answer_by_keys(cy, question, game)
            else:
                await answer_on(phones[question.seat], question)
                await until(lambda asked=question: asked not in game.questions)
        assert answered == {ANN, BOB, CY}
        for phone in phones.values():
            await expect(phone.locator(".slip")).to_be_visible()
        await cy.sees("Game over")


async def test_a_phone_is_admitted_and_keeps_its_seat_through_a_reload_and_a_killed_host(
    browser, tmp_path
):
    address, file = free_address(), tmp_path / "table.toml"
    file.write_text(tomli_w.dumps(TABLE))
    flags = ["--plain", "--web", str(address.port), "--public-url", site_at(address)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}

    async def says(gm, text):
        return (await asyncio.wait_for(gm.stdout.readuntil(text.encode()), 60)).decode()

    gm = await asyncio.create_subprocess_exec(*PROGRAM, "new", file, *flags, **pipes)
    try:
        await says(gm, site_at(address))
        phone = await browser.open(url_at(address))
        assert not await phone.evaluate("isSecureContext")
        await button(phone, "Bob").tap()
        asked = await says(gm, "asks to play Bob")
        await expect(phone.locator(".word")).to_have_text(asked.split()[-5])
        gm.stdin.write(b"admit\n")
        await expect(phone.get_by_role("heading", name="Do you cheat?")).to_be_visible()
        await phone.reload()
        await button(phone, "Cheat").tap()
        await expect(phone.locator(".waiting")).to_contain_text("Waiting for")

        gm.kill()
        await gm.wait()
        await expect(phone.locator(".trouble")).to_contain_text("Waiting for the GM")
        gm = await asyncio.create_subprocess_exec(*PROGRAM, "resume", "--plain", **pipes)
        await says(gm, "Type phones to serve players again")
        gm.stdin.write(b"phones\n")
        await expect(phone.locator(".trouble")).to_have_count(0)
        await expect(phone.locator(".own")).to_contain_text("Bob")
        assert load_game(find_save(None)).table.answers == {"cheat:1": "yes"}
        await phone.close()
        await says(gm, "Away: Bob")
        gm.stdin.write(b"standin\ndrop\n2\n")
        assert "The computer plays for Bob" in await says(gm, "no longer works")
    finally:
        with suppress(ProcessLookupError):
            gm.kill()
        await gm.wait()


async def test_a_phone_bets_covers_its_cards_and_shows_names_as_text(browser):
    name = "<img src=x onerror=alert(1)>"
    keys = {"game": "dnd5e", "hints": True, "seats": [*SEATS[:2], {"name": name}]}
    async with with_the_page(keys) as table:
        while not table.game.questions[0].option("bet"):
            table.take_defaults()
        [question] = table.game.questions
        phone = await seated(browser, table, question.seat)
        assert "#" not in phone.url
        table.host.use("narrate", ["<b>Thunder</b>"])
        await expect(phone.get_by_role("log")).to_contain_text("<b>Thunder</b>")
        await expect(phone.get_by_role("group", name=name)).to_be_visible()

        await button(phone, "Cover cards").tap()
        held = len(table.game.table.seats[question.seat].cards)
        await expect(phone.locator(".own").get_by_label("face-down card")).to_have_count(held)
        await button(phone, "Show cards").tap()
        for sheet, text in {"Odds": "wins", "Log": "Thunder", "Help": "Seats"}.items():
            await button(phone, sheet).tap()
            await expect(phone.get_by_role("dialog")).to_contain_text(text)
            assert not await misfits(phone)
            await button(phone, "Your turn").tap()
        await button(phone, "Hint").tap()
        await expect(phone.locator(".question")).to_contain_text("Hint:")

        await button(phone, re.compile("^Bet")).tap()
        await phone.get_by_label("Amount", exact=True).fill("a lot")
        await phone.locator(".confirm").tap()
        await expect(phone.locator(".question")).to_contain_text("is not an amount")
        await button(phone, "least").tap()
        await button(phone, "More").tap()
        assert not await misfits(phone)
        table.host.use("narrate", ["It does not disturb a half-made bet."])
        await phone.locator(".confirm").dblclick()
        await expect(phone.locator(".question")).to_have_count(0)
        span = question.option("bet").amount
        assert table.host.view(GM_VIEWER).scene.seat(question.seat).bet == span.least + span.step


async def test_real_dice_are_typed_and_a_side_move_is_made_on_a_phone(browser):
    seats = [{"name": "Ann", "gambling": "d8", "wild_card": False, "real_dice": True}, *SEATS[1:]]
    async with with_the_page(TABLE | {"seats": seats, "brisk": True}) as table:
        while table.game.questions[0].kind != "roll":
            table.take_defaults()
        phone = await seated(browser, table, ANN)
        for key in ("8", "+", "3"):
            await button(phone, key).tap()
        assert not await misfits(phone)
        await button(phone, "Moves").tap()
        await button(phone, re.compile("standing answer")).tap()
        await phone.locator("dialog .choice").first.tap()
        await until(lambda: table.host.view(seat_viewer(ANN)).notes)
        await phone.keyboard.press("Escape")
        await button(phone, "Confirm").tap()
        rolls = await until(lambda: [e.roll for e in table.game.log(GM_VIEWER) if e.roll])
        assert (rolls[0].total, rolls[0].typed) == (11, True)


async def test_one_who_is_out_wins_with_an_npc_while_the_rail_helps_and_collects(browser, tmp_path):
    night = Night({"Jeb": {"npc": True}}, rounds=2, hand_over="free", wagers="free")
    night.game.use("run-by", ["Jeb", "gm"])
    rae_seat, jeb_seat = night.seat("Rae").index, night.seat("Jeb").index

    async def choose(page, *names):
        for name in names:
            await page.get_by_role("dialog").get_by_role("button", name=name).last.tap()
            assert not await misfits(page)

    async with page_for(night, tmp_path) as table:
        ann = await seated(browser, table, ANN)
        rae = await browser.open(table.page_url(rae_seat))
        show(night, Ann="2c", Bob="As")
        table.host.announce()
        await ann.locator(".dock .pressing").tap()
        await choose(ann, "Jeb")
        await expect(ann.get_by_role("dialog")).to_contain_text("true to form")
        await ann.keyboard.press("Escape")
        await expect(ann.locator(".own")).to_contain_text("Jeb")

        await button(rae, "Moves").tap()
        await choose(rae, "wager", "round", "Jeb", "house")
        await rae.get_by_label("Amount", exact=True).fill("10")
        await rae.locator(".confirm").tap()
        await expect(ann.locator(".asides")).to_contain_text("Rae has 10 gp on Jeb")
        await button(rae, "Moves").tap()
        await choose(rae, "Help", "Jeb", "=", "4", "Confirm")
        await expect(rae.get_by_role("dialog")).to_be_hidden()

        night.until("cheat")
        table.host.announce()
        await button(ann, "Play fair").tap()
        await until(lambda: not night.asked("Jeb"))
        show(night, Jeb="Ah")
        table.host.announce()
        assert night.events("round_won")[-1].seat == jeb_seat
        assert any("+1 help" in line for line in night.story())
        await expect(rae.get_by_role("log")).to_contain_text("You collect 30 gp")
        while table.game.questions:
            table.take_defaults()
        await expect(rae.locator(".slip")).to_contain_text("20 gp")


async def test_a_tv_holds_a_result_back_until_its_moment_and_follows_the_gm_to_the_next_game(
    browser,
):
    address = free_address()
    async with with_the_page(SHORT_GAMES[0], address, allow_watchers=True) as table:
        twin = read_setup(SHORT_GAMES[0]).start(1)
        twin.answer_all({question.id: "" for question in twin.questions})
        while twin.questions:  # Until the table is one step from its end.
            twin.answer_all({question.id: "" for question in twin.questions})
            table.take_defaults()
        table.host.pacing.pace = 0.9
        tv = await browser.open(url_at(address), TV)
        await expect(tv.get_by_role("img", name="QR code")).to_be_visible()
        await expect(tv.locator(".waiting")).not_to_be_empty()
        await stop_the_clock(tv)
        table.take_defaults()
        assert table.game.table.finished
        await expect(tv.locator(".waiting")).to_be_empty()
        await expect(tv.locator("body")).not_to_contain_text("wins the game")
        await tv.clock.resume()
        await expect(tv.locator(".headline")).to_be_visible()
        await expect(tv.locator(".standings")).to_be_visible()
        assert not await tv.evaluate("document.getAnimations().length")
    async with with_the_page(TABLE | {"name": "Later"}, address, allow_watchers=True):
        await expect(tv.get_by_role("heading", name="Later")).to_be_visible()


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
async def test_the_manuals_nginx_recipe_serves_a_seat_under_a_path_prefix(browser, tmp_path):
    ours, proxy = free_address(), free_address()
    manual = (ROOT / "docs" / "players.md").read_text(encoding="utf-8")
    recipe = textwrap.dedent(re.search(r"(?s)    location /poker/ .*?\n    }", manual)[0])
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ access_log off;"
        f"{folders} server {{ listen {proxy}; {recipe.replace('8052', str(ours.port))} }} }}"
    )
    command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            await until((tmp_path / "pid").exists)
            url = f"http://{NAME}:{proxy.port}/poker/"
            async with with_the_page(address=ours, public_url=url) as table:
                phone = await seated(browser, table, ANN)
                await button(phone, "Cheat").tap()
                assert await until(lambda: table.game.table.answers) == {"cheat:0": "yes"}
        finally:
            nginx.terminate()
