"""The page in the system's Chromium, over plain http and under a name that is not localhost."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from saves.library.keyring import Keyring
from saves.savefile import SaveFile
from tests.tui.hosting.serving import TABLE, free_address, served
from tui.commands.play.playing import open_web

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NAME = "table.test"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}

# One browser serves every test, so they share its loop.
IN_CHROMIUM = [
    pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed"),
    pytest.mark.asyncio(loop_scope="session"),
]
expect.set_options(timeout=30_000)

_FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# The page times its guard against hasty taps by this clock, and nothing else.
_NO_TAP_IS_HASTY = "{ let now = 0; performance.now = () => (now += 1000); }"
_MISFITS = """() => {
    const wide = document.documentElement.clientWidth;
    const scope = document.querySelector("dialog[open]") ?? document;
    const wrong = [...scope.querySelectorAll("button, input, .seat, .card")].filter((each) => {
        const box = each.getBoundingClientRect(), touched = each.matches("button, input");
        const small = touched && Math.min(each.offsetWidth, each.offsetHeight) < 44;
        return small || box.left < -1 || box.right > wide + 1;
    });
    const scrolls = document.documentElement.scrollWidth > wide;
    return [...wrong.map((each) => each.outerHTML.slice(0, 120)), ...(scrolls ? ["scrolls"] : [])];
}"""


def site_at(address):
    return f"http://{NAME}:{address.port}/"


def url_at(address):
    """As in the QR code, once the page is being served."""
    return f"{site_at(address)}#{Keyring().keys.room}"


def with_the_page(table=TABLE, address=None, **options):
    address = address or free_address()
    options.setdefault("public_url", site_at(address))
    return served(table, web=address, open_web=open_web, **options)


def page_for(driver, folder):
    """Serves a game that a test has brought to the point."""
    return with_the_page(file=SaveFile.create(folder / "game.toml", driver.game))


class Browser:
    def __init__(self, chromium):
        self.chromium, self.errors = chromium, []
        self.guards_taps = False
        """Whether a new button waits before it takes a tap, which costs a test a second each."""

    async def open(self, url, device=PHONE, **options):
        """Each page has storage of its own, as a phone does."""
        context = await self.chromium.new_context(**{"reduced_motion": "reduce"} | device | options)
        await context.clock.install()
        if not self.guards_taps:
            await context.add_init_script(_NO_TAP_IS_HASTY)
        page = await context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note_a_blocked_load)
        await page.goto(url)
        return page

    def _note_a_blocked_load(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


@asynccontextmanager
async def launched():
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield chromium
        finally:
            await chromium.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


async def seated(browser, table, seat, **options):
    page = await browser.open(table.page_url(seat), **options)
    await expect(page.locator(".own").first).to_be_visible()
    return page


async def stop_the_clock(page):
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 2"))


async def misfits(page):
    """Whatever is too small to touch, or is off the side of the screen."""
    return await page.evaluate(_MISFITS)
