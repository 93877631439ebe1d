"""The GM's controls, on a private screen or on the one that everybody shares."""

from collections.abc import Callable

from engine.events import SHARED_VIEWER
from engine.questions import Option, Question
from engine.view import View
from saves.library import at_home
from tui.hosting.gm_link import GmLink
from tui.terminal.draw.ink import Span, key_hint
from tui.terminal.draw.table import Chrome
from tui.terminal.keys import Actions, when
from tui.terminal.table.bracket import BracketPage
from tui.terminal.table.gm.devices import Devices
from tui.terminal.table.gm.lending import Lending
from tui.terminal.table.gm.menu import open_menu
from tui.terminal.table.motion import Motion
from tui.terminal.table.peeking import Peek
from tui.terminal.table.prompt import note, nudge
from tui.terminal.table.reading import Reading
from tui.terminal.table.screen import Part, TableScreen
from tui.terminal.table.side_moves import SideMoves


class Gm(Part):
    """It gives the table every other part that the GM's screen has."""

    def __init__(self, link: GmLink) -> None:
        table = TableScreen(link)
        self.motion = Motion(table, link.skip_show)  # First, to see each key before the rest.
        self.link, self._reading, self.peek = link, Reading(table), Peek(table, link)
        super().__init__(table)
        SideMoves(table, self.peek.in_private, self.peek.when_read, link.closed_moves)
        BracketPage(table, self.motion)
        self.devices = Devices(table, link, self.peek)
        Lending(table, link)

    def actions(self) -> Actions:
        link, picture, paused = self.link, self.table.picture, self.table.view.room.paused
        waits = (link.has_computer_seats or paused) and not picture.outcome
        return when(
            ("menu", self._open_menu, True),
            ("undo", link.undo, True),
            ("redo", link.redo, link.can_redo),
            ("go on" if paused else "pause", lambda: link.pause(not paused), waits),
            ("hurry", link.hurry, waits),
            ("skip", link.hurry, self._computers_turn),
            ("odds", self._odds, picture.odds and link.viewer == SHARED_VIEWER),
            ("settle up", self._recap, picture.outcome),
            ("deal now", link.deal_now, self._between_rounds),
            ("quit", self.leave, True),
        )

    @property
    def _between_rounds(self) -> bool:
        """The next deal will come by itself."""
        asking = self.table.asking
        return not asking.entry and any(question.interlude for question in asking.questions)

    @property
    def _computers_turn(self) -> bool:
        asking = self.table.asking
        return not asking.entry and any(question.automatic for question in asking.questions)

    def on_view(self, before: View | None, view: View) -> None:
        self.after_key()

    def after_key(self) -> None:
        """Of several tables in play, show the one that the prompt is about."""
        entry = self.table.asking.entry
        wanted = entry.question.table if entry else 0
        if wanted != self.link.table:
            self.link.table = wanted
            if wanted != self.table.view.scene.table:
                self.table.look_again()

    def before_key(self, key: str) -> bool:
        self.link.news.clear()
        return False

    def dress(self, chrome: Chrome, width: int) -> None:
        table, link = self.table, self.link
        staged = chrome.picture is not table.picture
        if table.asking.questions and not (table.asking.entry or table.overlay or staged):
            hints = key_hint("Enter", "skip") * self._computers_turn
            hints += key_hint("Tab", "answer for them")
            hints = key_hint("Enter", "deal now") if self._between_rounds else hints
            chrome.prompt.append([Span("   "), *hints])
        for power in () if table.overlay or staged else link.powers():
            if power.pressing:
                chrome.notes += nudge("g", power.title, width)
        for line in link.news:
            chrome.notes += note(line, "story", width)
        if link.save_error and not table.message.text:
            chrome.notes += note(f"Not saved. {link.save_error}", "bad", width)

    def leave(self) -> None:
        def quit_how(how: str) -> None:
            if how == "quit":
                self.table.app.exit()
            else:
                self.ask_where_to_save(then=self.table.app.exit)

        if self.link.make_sure_of_the_save():
            self.table.app.exit()
            return
        options = (Option("elsewhere", "Save elsewhere", "s"), Option("quit", "Quit anyway", "x"))
        text = "The latest steps are not saved."
        self.table.ask(
            Question(topic="", prompt=text, options=options, default="elsewhere"), quit_how
        )

    def ask_where_to_save(self, then: Callable[[], None] = lambda: None) -> None:
        def save(path: str) -> None:
            self.link.save_as(at_home(path))
            then()

        hint = "A new file, such as ~/tonight.toml. The game goes on saving there."
        self.table.ask(Question(topic="", kind="text", prompt="Save where?", note=hint), save)

    def _open_menu(self) -> None:
        open_menu(
            self.table, self.link, self.peek, save_as=self.ask_where_to_save, recap=self._recap
        )

    def _recap(self) -> None:
        from tui.terminal.screens.recap import recap_page  # No first frame needs a recap.

        self.table.open(recap_page(self.table, self.link))

    def _odds(self) -> object:
        return self.peek.in_private(lambda: self._reading.odds(then=self.peek.end))
