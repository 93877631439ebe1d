"""The bracket, which is one key away and comes up by itself between stages."""

from engine.view import View
from tui.terminal.draw.bracket import draw_bracket
from tui.terminal.draw.ink import Row
from tui.terminal.keys import Actions, Key, when
from tui.terminal.page import ENTER_GOES_BACK, Page
from tui.terminal.table.motion import Motion
from tui.terminal.table.screen import Part, TableScreen


class BracketPage(Part):
    SECONDS = 12.0
    """How long it stays once play has gone on, if nobody asked for it."""

    def __init__(self, table: TableScreen, motion: Motion) -> None:
        super().__init__(table)
        self._motion = motion
        self._page: Page | None = None

    def actions(self) -> Actions:
        return when(("bracket", self._open, self.table.view.scene.has_bracket))

    def on_view(self, before: View | None, view: View) -> None:
        was_between = before is None or before.scene.between_stages
        if view.scene.between_stages and not was_between and not view.notice:
            self.table.run_worker(self._come_up())
        elif self._page and before and was_between and not view.scene.between_stages:
            self.table.set_timer(self.SECONDS if view.room.pace else 0.01, self._go_away)

    async def _come_up(self) -> None:
        await self._motion.shown()
        if self.table.is_active and not (self.table.overlay or self.table.warning):
            self._page = await self._open()

    def _go_away(self) -> None:
        page, self._page = self._page, None
        if page and page.is_active:
            page.close()

    async def _open(self) -> Page:
        bracket, view = await self.table.link.bracket(), self.table.view

        def draw(width: int, _: int) -> list[Row]:
            return draw_bracket(bracket, width, view.viewer.seats) if bracket else []

        page = Page(f"{view.name} · The bracket", draw, (ENTER_GOES_BACK, Key("#", "back")))
        self.table.open(page)
        return page
