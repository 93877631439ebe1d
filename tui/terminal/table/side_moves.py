"""The moves that play never waits for. The screen knows none of them by name."""

from collections.abc import Callable
from functools import partial

from engine.view import Offer
from tui.present.table import opened_up
from tui.terminal.draw.table import Chrome
from tui.terminal.keys import Actions, when
from tui.terminal.table.menu import Menu
from tui.terminal.table.prompt import nudge
from tui.terminal.table.screen import Part, TableScreen

Shield = Callable[[Callable[[], object], int], object]
"""Runs a seat's secret move where nobody else can see it."""


class SideMoves(Part):
    def __init__(
        self,
        table: TableScreen,
        shield: Shield = lambda begin, _: begin(),
        unshield: Callable[[], None] = lambda: None,
        closed: Callable[[], list[Offer]] = list,
    ) -> None:
        super().__init__(table)
        self._shield, self._unshield, self._closed = shield, unshield, closed

    def actions(self) -> Actions:
        return when(("moves", self._open, self.table.picture.moves))

    def dress(self, chrome: Chrome, width: int) -> None:
        view = self.table.view
        elsewhere = view.room.connected if view.viewer.drives else ()
        pressing = [m for m in chrome.picture.moves if m.pressing and m.seat not in elsewhere]
        for move in () if self.table.overlay else pressing[:1]:
            chrome.notes += nudge("/", f"{move.group}: " * view.viewer.drives + move.title, width)

    def _open(self) -> None:
        moves, closed = self.table.picture.moves, self._closed()
        self.table.overlay = Menu("On the side", moves, self._begin, self.table.edit, closed)

    def _begin(self, move: Offer) -> object:
        if move.secret:
            return self._shield(partial(self._make_in_secret, move), move.seat)
        return self.table.converse(partial(self.table.link.side_move, move.id, move.seat))

    async def _make_in_secret(self, move: Offer) -> None:
        table, before = self.table, self.table.view

        def go_on() -> object:
            sequel = opened_up(before, table.link.view() or before, move.seat)
            return self._make_in_secret(sequel) if sequel else self._unshield()

        await table.converse(partial(table.link.side_move, move.id, move.seat), go_on)
