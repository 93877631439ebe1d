"""Playing the app by keyboard in a test."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from textual.events import Paste

from engine.setup import read_setup
from saves.library.opening import start_new
from tui.terminal.app import TavernApp
from tui.terminal.table.asking import Asking

_NAP_SECONDS = 0.005
"""After each key the pilot naps twice or more, until the processor idles. Textual's are 20 ms."""


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.002)
    return result


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def game(self):
        return self.app.host.game

    @property
    def text(self):
        """What the terminal shows."""
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text.rstrip() for strip in strips)

    async def press(self, *keys):
        """Press each key, and let the computer make its moves after it."""
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        await self.pilot.press(*text)
        await self.press("enter")

    async def paste(self, text):
        self.app.post_message(Paste(text))
        await self.pilot.pause()

    async def services(self):
        """Once they are open, which is when they are told the theme."""
        services = self.app.gm.link.services
        await until(lambda: services.theme)
        return services

    async def settle(self):
        await until(lambda: not (self.app.host and self.app.host.computer.turns()))
        await self.pilot.pause(0)


@asynccontextmanager
async def playing(table=None, *, seed=1, size=(80, 24), file=None, **options):
    """The app at a new game of this table (a table file's keys), at `file`, or at home.

    Unless the table says otherwise it makes every stop, so that no question plays itself.
    """
    if table:
        file = start_new(read_setup({"brisk": False} | table), seed=seed)
    app = TavernApp(file, **{"pace": "instant"} | options)
    with (
        patch.object(Asking, "REACTION_SECONDS", 0),
        patch("textual._wait.SLEEP_GRANULARITY", _NAP_SECONDS),
    ):
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
