"""The GM's app. It only wires screens together."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from textual.screen import Screen

from engine.errors import Refused
from engine.setup import Setup
from saves.library.opening import start_new
from saves.library.preferences import Preferences
from saves.savefile import SaveFile
from tui.hosting.host import Host
from tui.hosting.pacing import PACES
from tui.hosting.ways.options import NOTHING_SERVED, ServeOptions
from tui.terminal.base_app import BaseApp

if TYPE_CHECKING:  # Home and the table each start without the other.
    from tui.hosting.lobby.reception import Reception
    from tui.terminal.table.gm import Gm

_LONGEST_START_SECONDS = 1.0
_WRITING_SECONDS = 0.05
"""Textual writes a frame from another thread, which needs the interpreter for a moment."""


class TavernApp(BaseApp):
    def __init__(
        self,
        file: SaveFile | None = None,
        *,
        private: bool = False,
        theme: str | None = None,
        pace: str | None = None,
        ascii_only: bool = False,
        serving: ServeOptions = NOTHING_SERVED,
    ) -> None:
        """Opens at the table if given a file, else at home. A private screen shows every hand."""
        super().__init__(theme=theme or Preferences.load().theme, ascii_only=ascii_only)
        self.host: Host | None = None
        self.gm: Gm | None = None
        self.phones, self._named_address = bool(serving.web), serving.web
        self.reception: Reception | None = None
        """The lobby, while phones are let in to a table that is being chosen."""
        self.farewell = ""
        """Where the last game was left, to print once the screen has gone."""
        self._first_file, self.private, self._pace, self.serving = file, private, pace, serving

    def on_mount(self) -> None:
        if self._first_file:
            self.play(self._first_file)
        else:
            self.go_home()

    def on_unmount(self) -> None:
        self.let_go()

    async def action_quit(self) -> None:
        """Every way out passes the table's check for unsaved steps."""
        if self.gm is None or not self.gm.link.save_error:
            self.exit()
            return
        while self.screen is not self.gm.table:
            self.pop_screen()
        self.gm.leave()
        self.gm.table.redraw()

    def play(self, file: SaveFile) -> None:
        from tui.hosting.gm_link import GmLink
        from tui.terminal.table.gm import Gm

        promised = {}
        if self.reception:
            promised, self.serving = self.reception.venue.codes, self.reception.options
        self.let_go()
        preferences = Preferences.load()
        pace = PACES.get(self._pace or preferences.pace, PACES["normal"])
        self.host = Host(file, pace=pace, motion=preferences.motion)
        self.gm = Gm(GmLink(self.host, self.serving, private=self.private))
        if promised:
            self.gm.link.services.codes.honour(promised)
        self._show_only(self.gm.table)
        self.run_worker(self.host.computer.run())
        self.run_worker(self._serve(self.gm))

    def start(self, setup: Setup) -> None:
        self.play(start_new(setup))

    def go_home(self) -> None:
        from tui.terminal.screens.home import HomeScreen

        if self.host and not self.host.keeper.make_sure():
            raise Refused("The latest steps are not saved. Save elsewhere first.")
        self.let_go()
        self._show_only(HomeScreen())

    def next_theme(self) -> str:
        Preferences.change(theme=(theme := super().next_theme()))
        if self.gm:
            self.gm.link.services.set_theme(self.look.theme)
        return theme

    def allow_phones(self, allowed: bool) -> None:
        """An address that the GM named is used again: a guess might reach a wider network."""
        address = self.serving.web or self._named_address
        self.phones, self.serving = allowed, self.serving._replace(web=address if allowed else None)
        if not allowed:
            self.shut_the_lobby()

    def shut_the_lobby(self) -> None:
        if self.reception:
            self.reception.close()
            self.reception = None

    def let_go(self) -> None:
        self.shut_the_lobby()
        if self.host and self.gm:
            self.workers.cancel_all()
            self.serving = self.gm.link.services.options
            self.gm.link.services.close()
            self.farewell = self.host.close()
            self.host = self.gm = None

    async def _serve(self, gm: "Gm") -> None:
        with suppress(TimeoutError):  # In too small a terminal there is no first frame to wait for.
            await asyncio.wait_for(gm.table.canvas.painted.wait(), _LONGEST_START_SECONDS)
        await asyncio.sleep(_WRITING_SECONDS)
        gm.link.tell_the_story_so_far()
        async with gm.link.services as services:
            gm.link.news += services.greeting()
            services.set_theme(self.look.theme)
            if self.phones and not services.ways and not services.can_serve_again:
                gm.devices.invite()
            await asyncio.Event().wait()

    def _show_only(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.show_first(screen)
