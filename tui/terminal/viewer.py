"""The app of a watcher or a seat. Run as a module, it is what an SSH player is given."""

import os
import socket
import sys
import threading
import time
from collections.abc import Callable

from saves.library.crashlog import report_crash
from themes import DEFAULT_THEME
from tui.hosting.viewers.remote import RETRY_SECONDS, RemoteLink
from tui.terminal.base_app import BaseApp
from tui.terminal.table.bracket import BracketPage
from tui.terminal.table.motion import Motion
from tui.terminal.table.public import Public
from tui.terminal.table.reading import Reading
from tui.terminal.table.screen import TableScreen
from tui.terminal.table.side_moves import SideMoves

_CRASHED = "Your screen stopped on an internal error. Connect again to carry on."
_SECONDS_TO_SAY_WHY = 5.0


class ViewerApp(BaseApp):
    """Holds a link and nothing else: no save, no preferences and no menu."""

    def __init__(
        self,
        link: RemoteLink,
        *,
        theme: str = DEFAULT_THEME,
        ascii_only: bool = False,
        hands_off: bool = False,
        guest: bool = False,
        lobby: Callable[[], str] | None = None,
    ) -> None:
        """A `guest` has no account here, so is told no path, and their crash writes no file.

        In the shared tmux session, which is `hands_off`, no key gets through. While it has
        no game, it asks the `lobby` where phones join.
        """
        report = (lambda _: _CRASHED) if guest else report_crash
        super().__init__(theme=theme, ascii_only=ascii_only, report=report)
        self.link, self.table = link, TableScreen(link)
        BracketPage(self.table, Motion(self.table))
        self._public, self._lobby = Public(self.table, link.screen), lobby
        if not hands_off:
            Reading(self.table)
            SideMoves(self.table)
        if guest:
            self.theme_problems = []

    def on_mount(self) -> None:
        self.run_worker(self._follow_the_game())

    async def _follow_the_game(self) -> None:
        async with self.link:
            self.show_first(self.table)
            if self._lobby:
                self.set_interval(RETRY_SECONDS, self._mind_the_lobby)
            await self.link.wait_ended()
            self.exit()

    def _mind_the_lobby(self) -> None:
        if self._lobby and self.link.trouble():
            self._public.invite(self._lobby(), "Join the table")


def _end_with_the_host(lifeline: int) -> None:
    """Even if the app is stuck writing to a terminal that went with it."""
    os.read(lifeline, 1)
    time.sleep(_SECONDS_TO_SAY_WHY)
    os._exit(1)


def _serve_guest(descriptor: int, lifeline: int) -> int:
    sys.excepthook = lambda *_: print(_CRASHED)
    threading.Thread(target=_end_with_the_host, args=[lifeline], daemon=True).start()
    link = RemoteLink(socket.socket(fileno=descriptor))
    status = ViewerApp(link, guest=True).run_in_terminal()
    if link.ended:
        print(link.ended)
    return status


if __name__ == "__main__":
    raise SystemExit(_serve_guest(*map(int, sys.argv[1:])))
