"""The lobby, as the screens on which a table is chosen show it."""

from engine.errors import Refused
from tui.drafting.table import Draft
from tui.drafting.walk_in import WalkIn
from tui.hosting.lobby.gathering import Gathering
from tui.hosting.lobby.reception import Reception
from tui.terminal.draw.ink import Row, Span, wrap
from tui.terminal.draw.invitation import code_over_address, draw_knock
from tui.terminal.keys import Actions, when
from tui.terminal.screen import BaseScreen
from tui.terminal.screens.phones import PhonesScreen


class LobbyPart:
    """The app keeps the doors open from one screen to the next."""

    def __init__(self, screen: BaseScreen, draft: Draft | WalkIn) -> None:
        self._screen, self._app, self._draft = screen, screen.tavern, draft

    @property
    def doors(self) -> Reception | None:
        return self._app.reception

    async def enter(self) -> None:
        """The doors open unasked only if the GM has asked since the program began."""
        if not self.doors and (self._app.phones or self._app.serving.web):
            try:
                await self.open()
            except Refused as refusal:
                self._screen.say(str(refusal), "bad")
        self.follow()
        self._screen.redraw()

    def follow(self) -> None:
        """After anything that may have changed the table."""
        if self.doors:
            self.doors.venue.follow(self._draft)

    async def open(self) -> None:
        self._app.allow_phones(True)
        doors = Reception(Gathering(self._draft), self._app.serving)
        doors.set_theme(self._screen.look.theme)
        await doors.open()
        doors.venue.listen(self._redraw_the_top)
        self._app.reception = doors

    def shut(self) -> None:
        self._app.allow_phones(False)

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

    def _redraw_the_top(self) -> None:
        """Any other screen is drawn again when it comes back into sight."""
        for screen in self._screen.beneath():
            if screen.is_active and screen.is_mounted:
                screen.redraw()
