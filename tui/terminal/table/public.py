"""What a watcher's screen shows for the GM: the way to join, and a lent peek."""

from functools import partial

from msgspec import structs

from engine.view import View
from tui.terminal.draw.ink import Row
from tui.terminal.draw.invitation import draw_invitation
from tui.terminal.draw.table import Chrome
from tui.terminal.keys import Key
from tui.terminal.page import Page
from tui.terminal.table.screen import Part, TableScreen

_BACK = Key("q", "back", also=("escape", "enter"))
"""The footer does not offer it, since a watcher's screen may take no keys."""


class Public(Part):
    def __init__(self, table: TableScreen, name: str) -> None:
        """Only a screen with a `name` can be lent a peek."""
        super().__init__(table)
        self._name, self._url = name, ""
        self._invitation: Page | None = None

    def on_view(self, before: View | None, view: View) -> None:
        self.invite(view.room.invitation * (view.viewer.role == "table"), view.name)

    def invite(self, url: str, title: str) -> None:
        if url == self._url:
            return
        self._url = url
        if self._invitation and self._invitation.is_active:
            self._invitation.close()
        self._invitation = Page(title, partial(self._draw_invitation, url)) if url else None
        if self._invitation:
            self._invitation.keys = (_BACK,)
            self.table.open(self._invitation)

    def dress(self, chrome: Chrome, width: int) -> None:
        view = self.table.view
        if self._name and view.viewer.seats:
            chrome.warning = f"Look away! This is for {view.name_of(view.viewer.seats[0])} only."
        elif self._name:
            status = f"{chrome.picture.status} on {self._name}"
            chrome.picture = structs.replace(chrome.picture, status=status)

    def _draw_invitation(self, url: str, width: int, height: int) -> list[Row]:
        return draw_invitation(url, [], width, height, blocks=self.table.look.faces.blocks)
