"""What players' devices ask of the GM at the table: to be let in, or to be waited for."""

from engine.errors import Refused
from engine.view import View
from engine.words.text import listed
from tui.hosting.gm_link import GmLink
from tui.terminal.draw.ink import Row
from tui.terminal.draw.table import Chrome
from tui.terminal.keys import Actions, when
from tui.terminal.page import Page
from tui.terminal.screens.phones import PhonesScreen
from tui.terminal.table.peeking import Peek
from tui.terminal.table.prompt import note, nudge
from tui.terminal.table.screen import Part, TableScreen

_COPIED = "Sent to the clipboard. Give each player only their own line: it shows their cards."


class Devices(Part):
    def __init__(self, table: TableScreen, link: GmLink, peek: Peek) -> None:
        super().__init__(table)
        self._link, self._services, self._peek = link, link.services, peek
        self._first_round = 0

    def actions(self) -> Actions:
        joining, room = self._services.joining, self.table.view.room
        return when(
            ("admit", joining.admit, joining.waiting),
            ("refuse", joining.refuse, joining.waiting),
            ("phones", self._serve_again if self._services.can_serve_again else self.invite, True),
            ("links", self._links, True),
            ("stand in", self._stand_in, room.away and not self.table.view.finished),
        )

    def invite(self) -> None:
        self.table.open(PhonesScreen(self._services))

    def on_view(self, before: View | None, view: View) -> None:
        self._first_round = self._first_round or view.round

    def dress(self, chrome: Chrome, width: int) -> None:
        if not self.table.overlay:
            joining = self._services.joining
            for knock in joining.waiting[:1]:
                admits = f'admits the phone that shows "{knock.word}" as {knock.name}.'
                chrome.notes += nudge("!", admits, width)
                chrome.notes += note(knock.about, "", width)
                chrome.notes += note(joining.rival(knock), "bad", width)
                chrome.notes += nudge("&", f"refuses it. {joining.others()}", width)
            for key, words in self._news():
                chrome.notes += nudge(key, words, width)

    def _news(self) -> list[tuple[str, str]]:
        services, view, news = self._services, self.table.view, []
        if missed := self._missed():
            names = listed([view.name_of(seat) for seat in missed])
            news.append(("*", f"lets the computer play for {names} until they return. Or wait."))
        if view.finished or services.ways or view.room.connected or view.round > self._first_round:
            return news
        if services.can_serve_again:
            where = listed([str(address) for address in services.last_time.addresses.values()])
            news.append(("@", f"serves players again as last time, on {where}."))
        elif services.wants_serving:
            news.append(("@", "lets phones in."))
        return news

    def _missed(self) -> list[int]:
        """Those who are away, and hold up play."""
        view = self.table.view
        waited_for = {question.seat for question in view.questions if not question.automatic}
        return sorted(waited_for.intersection(view.room.away).difference(view.room.stand_ins))

    def _stand_in(self) -> None:
        """For those who are missed, or else for all who are away. Once more takes it back."""
        room = self.table.view.room
        more = self._missed() or set(room.away) - set(room.stand_ins)
        self._services.host.computer.stand_in(frozenset([*room.stand_ins, *more] if more else []))

    def _links(self) -> object:
        def show() -> None:
            def draw(width: int, _: int) -> list[Row]:
                return [row for line in (_COPIED, *lines) for row in ([], *note(line, "", width))]

            lines = self._services.handouts()
            self.table.app.copy_to_clipboard("\n".join(lines))
            self.table.open(Page("Every player's link", draw), self._peek.end)

        if not self._services.ways:
            raise Refused("Seats are not being served. Press @ first.")
        return self._peek.in_private(show)

    async def _serve_again(self) -> None:
        await self._services.serve_again()
        self.table.say(" ".join(self._services.greeting()), "story")
