"""Showing a secret on the one screen that everybody shares, and hiding it again."""

from collections.abc import Callable

from textual.timer import Timer

from engine.errors import Refused
from engine.events import GM, GM_VIEWER, SHARED_VIEWER, Viewer, seat_viewer
from engine.powers.asking import seat_number
from engine.questions import Option, Question
from engine.view import View
from tui.hosting.gm_link import GmLink
from tui.present.log import log_lines, sentences
from tui.present.moments import fresh_events
from tui.present.prompts import who_peeks
from tui.terminal.draw.table import Chrome
from tui.terminal.keys import Actions, settled
from tui.terminal.table.screen import Part, TableScreen

GM_ONLY = "Look away! This is for the GM only."
_LOOK_AWAY = "Look away! A secret comes next."


class Peek(Part):
    """A peek only changes whose view the link gives. A private screen has the GM's all along."""

    SECONDS = 20.0
    """How long it lasts with no key pressed."""

    def __init__(self, table: TableScreen, link: GmLink) -> None:
        super().__init__(table)
        self._link = link
        self._timer: Timer | None = None
        self._deciding: tuple[Question, View] | None = None
        self._for_one_errand = False
        """The peek ends with its questions, even if they are cancelled."""

    def actions(self) -> Actions:
        if self._link.peeking:
            return {"hide": self.end}
        return {"peek": self._ask_who} if self._link.viewer == SHARED_VIEWER else {}

    def dress(self, chrome: Chrome, width: int) -> None:
        if self._link.peeking:
            chrome.warning = self.table.warning + " Press v to hide it." * (not self.table.overlay)

    def before_key(self, key: str) -> bool:
        entry = None if self.table.overlay else self.table.asking.entry
        if entry and self._link.peeking:
            self._deciding = entry.question, self.table.view
        elif entry and key == "enter" and entry.prompt.blind and entry.question.needs_a_peek:
            self._ask_who()
            return True
        return False

    def after_key(self) -> None:
        deciding, self._deciding = self._deciding, None
        if deciding and self._link.peeking and not (self.table.overlay or self._more_to_hide()):
            self._hide_if_decided(*deciding)
        if self._for_one_errand and self.table.is_active and not self.table.overlay:
            self.end()
        if self._timer:
            self._timer.stop()
        if self._link.peeking or (self.table.overlay and self.table.overlay.warning == GM_ONLY):
            self._timer = self.table.set_timer(self.SECONDS, self._hide_unattended)

    def after_a_warning(self, then: Callable[[], object], seat: int = GM) -> object:
        """Go on to something for one person's eyes, once everyone else has looked away."""

        async def go_on() -> None:
            try:
                await settled(then())
            except Refused as refusal:  # The reason is as secret as a result.
                self.table.confirm(str(refusal), "hide this", self.end, GM_ONLY)

        if self._link.viewer.knows(seat):
            return then()
        text = f"What follows is for {self.table.view.name_of(seat)} only."
        self.table.confirm(text, "everyone else has looked away", go_on, _LOOK_AWAY)
        return None

    def in_private(self, then: Callable[[], object], seat: int = GM) -> object:
        """The same, and with that person's view."""

        def begin() -> object:
            if not self._link.viewer.knows(seat):
                self._show(seat_viewer(seat))
                self._for_one_errand = True
            return then()

        return self.after_a_warning(begin, seat)

    def when_read(self) -> None:
        """End a peek once its side move's result has been read."""
        if self._link.peeking:
            result = sentences(self.table.view, self._link.outcome_heard)
            self.table.confirm(" ".join(result) or "Done.", "hide", self.end)

    def end(self) -> None:
        table = self.table
        table.overlay, self._for_one_errand = None, False
        if self._link.peeking:
            while table.app.screen is not table and table in table.app.screen_stack:
                table.app.pop_screen()  # A log or the odds, opened during the peek.
            self._show(SHARED_VIEWER)

    def _ask_who(self) -> None:
        def show(who: str) -> None:
            self._show(GM_VIEWER if who == "gm" else seat_viewer(seat_number(who)))

        entry = self.table.asking.entry
        asked = f"seat{who_peeks(entry.question, entry.view)}" if entry else ""
        seats = [seat for seat in self.table.picture.seats if seat.status != "out"]
        options = (
            *(Option(f"seat{s.index}", s.name, str(s.index + 1)) for s in seats),
            Option("gm", "The GM: every hand", "g"),
        )
        default = asked if any(option.value == asked for option in options) else "gm"
        prompt = "Everyone else, look away. Who peeks?"
        who = Question(topic="peek", prompt=prompt, options=options, default=default)
        self.table.ask(who, show, _LOOK_AWAY)

    def _show(self, viewer: Viewer) -> None:
        who = self.table.view.name_of(viewer.seats[0]) if viewer.seats else "the GM"
        self._link.viewer = viewer
        self.table.warning = f"Look away! This is for {who} only." * self._link.peeking
        self.table.look_again()

    def _hide_if_decided(self, question: Question, before: View) -> None:
        view = self.table.view
        if any(still.id == question.id for still in view.questions):
            return
        fresh = log_lines(view, fresh_events(before.log, view.log))
        if question.secrecy == "private" and any(
            line.secret and line.tone != "dim" for line in fresh
        ):
            self.table.confirm("Done. The log says what came of it.", "hide", self.end)
        else:
            self.end()

    def _hide_unattended(self) -> None:
        """The notice takes the next key, which was meant for whatever has just been hidden."""
        table = self.table
        unfinished = table.overlay if table.overlay and table.overlay.warning == GM_ONLY else None
        # Enter on the shared screen would pass over a private question that was half answered.
        viewer = self._link.viewer if self._link.peeking and self._more_to_hide() else None

        def carry_on() -> None:
            self._show(viewer or SHARED_VIEWER)
            table.overlay = unfinished

        self.end()
        label = "look away, and show it again" if unfinished or viewer else "go on"
        table.confirm("The secret has hidden itself.", label, carry_on)
        table.redraw()

    def _more_to_hide(self) -> bool:
        """A secret decision with a second part keeps the peek open."""
        return any(q.secrecy == "private" and not q.automatic for q in self.table.view.questions)
