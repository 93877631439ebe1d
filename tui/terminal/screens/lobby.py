"""The lobby, as the screens on which a table is chosen show it."""

from collections.abc import Callable
from typing import Protocol, cast

from engine.errors import Refused
from tui.drafting.table import Draft
from tui.drafting.walk_in import WalkIn
from tui.hosting.lobby.gathering import Gathering
from tui.hosting.lobby.reception import Reception
from tui.hosting.ways.options import ServeOptions
from tui.terminal.draw.ink import Row, Span, wrap
from tui.terminal.draw.invitation import code_over_address, draw_knock
from tui.terminal.keys import Actions, when
from tui.terminal.screen import BaseScreen
from tui.terminal.screens.phones import PhonesScreen


class _Keeper(Protocol):
    """The app, which keeps the doors open from one screen to the next."""

    phones: bool
    serving: ServeOptions
    reception: Reception | None


class LobbyPart:
    def __init__(self, screen: BaseScreen, draft: Draft | WalkIn) -> None:
        self._screen, self._draft = screen, draft
        self._listening_to: Reception | None = None
        self._stop_listening: Callable[[], None] = lambda: None

    @property
    def doors(self) -> Reception | None:
        return self._app.reception

    @property
    def _app(self) -> _Keeper:
        return cast(_Keeper, self._screen.app)

    async def enter(self) -> None:
        """The doors open unasked only if the GM has asked since the program began."""
        if not self.doors and (self._app.phones or self._app.serving.web):
            try:
                await self.open()
            except Refused as refusal:
                self._screen.say(str(refusal), "bad")
        self.follow()
        self._screen.redraw()

    def leave(self) -> None:
        self._stop_listening()
        self._listening_to, self._stop_listening = None, lambda: None

    def follow(self) -> None:
        """After anything that may have changed the table."""
        if doors := self.doors:
            if doors is not self._listening_to:
                self.leave()
                self._listening_to = doors
                self._stop_listening = doors.venue.listen(self._screen.redraw)
            doors.venue.follow(self._draft)

    async def open(self) -> None:
        doors = Reception(Gathering(self._draft), self._app.serving)
        doors.set_theme(self._screen.look.theme)
        await doors.open()
        self._app.reception, self._app.phones = doors, True

    def shut(self) -> None:
        if self.doors:
            self.doors.close()
        self._app.reception, self._app.phones = None, False
        self._app.serving = self._app.serving._replace(web=None)

    async def enlarge(self) -> None:
        if not self.doors:
            await self.open()
        assert self.doors
        self._screen.open(PhonesScreen(self.doors))

    def actions(self) -> Actions:
        doors = self.doors
        actions = when(
            ("phones on", self.open, not self._app.phones),
            ("phones off", self.shut, self._app.phones),
            ("invite", self.enlarge, True),
        )
        if doors and doors.joining.waiting:
            return {**actions, "admit": doors.joining.admit, "refuse": doors.joining.refuse}
        return actions

    def knock(self, width: int, admit: str, refuse: str) -> list[Row]:
        rows = draw_knock(self.doors.joining, admit, refuse) if self.doors else []
        return [line for row in rows for line in wrap(row, width)]

    def code(self, width: int, height: int) -> list[Row]:
        """The QR code, if the doors are open and it fits."""
        if not (self.doors and self.doors.ways and self._screen.look.faces.blocks):
            return []
        return code_over_address(self.doors.join_url, width, height)

    def mark(self, name: str) -> Span:
        """For a character whose phone is here."""
        venue = self.doors and self.doors.venue
        here = venue and any(venue.people()[seat] == name for seat in venue.here())
        return Span("● " * bool(here), "good")
