"""The table with the GM's controls, on a private screen or on the one that everybody shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from textual.timer import Timer

from engine.answers import read_answer
from engine.errors import Refused
from engine.events import GM, GM_VIEWER, SHARED_VIEWER, Viewer, seat_viewer
from engine.powers.asking import seat_number, seat_value
from engine.questions import Option, Question, numbered
from engine.ruleset import Power
from engine.view import View
from saves.library import typed_path
from tui.draw.ink import Row, Span, wrap
from tui.draw.table import Chrome
from tui.entry import Entry
from tui.host import Host
from tui.link import LocalLink
from tui.screens.table import Command, TableScreen

if TYPE_CHECKING:
    from tui.app import TavernApp


@dataclass
class Dialog:
    """A question of the screen's own. It borrows the prompt, so the table stays in sight."""

    entry: Entry
    then: Callable[[str], None]
    warning: str = ""


class GmScreen(TableScreen):
    PEEK_SECONDS = 20.0
    """How long a peek lasts with no key pressed."""

    link: LocalLink

    def __init__(self, host: Host, *, private: bool) -> None:
        super().__init__(LocalLink(host, GM_VIEWER if private else SHARED_VIEWER))
        self.host = host
        self.private = private
        self.dialog: Dialog | None = None
        self._greeting: Sequence[str] = ()
        self._peek_timer: Timer | None = None

    @property
    def tavern(self) -> "TavernApp":
        return cast("TavernApp", self.app)

    @property
    def peeking(self) -> bool:
        return not self.private and self.link.viewer != SHARED_VIEWER

    def on_mount(self) -> None:
        self.run_worker(self.host.run_computer(), name="computer")

    def greet(self, greeting: Sequence[str]) -> None:
        """Shown under the prompt until the first key."""
        self._greeting = greeting
        self.redraw()

    def questions(self) -> list[Question]:
        connected = self.host.connected
        return sorted(super().questions(), key=lambda q: (q.automatic, q.seat in connected))

    def comes_unbidden(self, question: Question) -> bool:
        if question.automatic:
            return self.host.paused or self.host.held
        return question.seat not in self.host.connected

    def should_leave(self, question: Question, asked: list[Question]) -> bool:
        """A player has just sat down at their own device."""
        untouched = self.entry is not None and self.entry.untouched
        return untouched and not self.comes_unbidden(question) and question.id != self.sought

    def commands(self) -> list[Command]:
        host = self.host
        waiting = host.paused or host.held
        computers = any(seat.sheet.computer for seat in host.game.table.seats) or waiting
        peek = Command("v", "hide" if self.peeking else "peek", _PEEK_HELP, self._peek)
        pause = Command(
            "w",
            "go on" if waiting else "pause",
            "Make the computer wait, or let it go on. While it waits you can answer for it.",
            lambda: host.pause(not waiting),
        )
        explain, *rest, leave = super().commands()
        return [
            *[peek] * (not self.private),
            Command("g", "GM", "Open the GM's menu.", self._open_menu),
            Command("u", "undo", "Take back the last step.", host.undo),
            *[Command("U", "redo", "Play it again.", host.redo)] * bool(host.game.history.undone),
            explain,
            *[pause] * computers,
            *[Command("o", "odds", _ODDS_HELP, self._odds)] * bool(host.game.ruleset.situation),
            *rest,
            *[Command(">", "skip", "Skip the computer's pauses.", host.hurry)] * computers,
            leave,
        ]

    def active_entry(self) -> Entry | None:
        return self.dialog.entry if self.dialog else self.entry

    async def handle(self, key: str, character: str | None) -> None:
        self._greeting = ()
        self.prolong_peek()
        if self.dialog:
            self._handle_dialog(self.dialog, key, character)
            return
        was_deciding = self.entry.question.id if self.entry and self.peeking else None
        await super().handle(key, character)
        still_open = any(question.id == was_deciding for question in self.host.game.questions)
        if was_deciding and not still_open and not self._has_more_to_hide():
            self.end_peek()

    def _handle_dialog(self, dialog: Dialog, key: str, character: str | None) -> None:
        entry = dialog.entry
        interrupt = key == "q" and character is None
        if interrupt or (key in ("escape", "backspace") and entry.untouched):
            self.dialog = None
            return
        picked = key.startswith("option:")
        answer = entry.pick(int(key[7:])) if picked else entry.press(key, character)
        if answer is not None:
            answer = read_answer(entry.question, answer, entry.currency)
            self.dialog = None
            try:
                dialog.then(answer)
            except Refused:
                self.dialog = dialog
                raise

    def ask(self, question: Question, then: Callable[[str], None], warning: str = "") -> None:
        entry = Entry(question, self.host.game.table.currency, searchable=True)
        self.dialog = Dialog(entry, then, warning)

    def chrome(self, view: View, width: int) -> Chrome:
        chrome = super().chrome(view, width)
        host = self.host
        chrome.connected = host.connected
        words = ["GM only" if self.private else "", "paused" if host.paused or host.held else ""]
        words += [f"{host.watchers} watching" if host.watchers else "", "saved"]
        chrome.status = [Span(" · ".join(filter(None, words)) + " ", "dim")]
        if self.dialog:
            chrome.keys = [("Backspace", "or Esc cancels")]
            chrome.warning = self.dialog.warning
        if self.peeking:
            who = view.name_of(view.viewer.seats[0] if view.viewer.seats else GM)
            chrome.warning = f"Look away! This is for {who} only. Press v to hide it."
        services = self.tavern.services
        unserved = services and services.wants_serving and not (self.dialog or host.connected)
        for advice in (*self._greeting, *[_HOW_TO_SERVE] * bool(unserved)):
            chrome.prompt += wrap([Span(f"   {advice}", "story")], width, 3)
        if host.save_error and not self.message.text:
            chrome.prompt += wrap([Span(f"   Not saved. {host.save_error}", "bad")], width, 3)
        return chrome

    def prompt(self, view: View, entry: Entry | None, width: int) -> list[Row]:
        rows = super().prompt(view, entry, width)
        if entry is None and self.questions():
            rows.append([Span("   Tab", "key", "key:tab"), Span(" answer for them", "dim")])
        return rows

    def _open_menu(self) -> None:
        from tui.screens.menu import GmMenu, menu_items  # Its widgets are slow to import.

        self.app.push_screen(GmMenu(menu_items(self)), self._run_menu_item)

    def _run_menu_item(self, run: Callable[[], None] | None) -> None:
        try:
            if run:
                run()
        except Refused as refusal:
            self.message = Span(str(refusal), "bad")
        self.redraw()

    def start_power(self, power: Power[Any]) -> None:
        if power.secret:
            self.in_private(partial(self._use_power, power, []))
        else:
            self._use_power(power, [])

    def _use_power(self, power: Power[Any], answers: Sequence[str]) -> None:
        question = self.host.use(power.id, answers)
        if question:
            self.ask(question, lambda answer: self._use_power(power, [*answers, answer]))

    def in_private(self, then: Callable[[], None]) -> None:
        """Do something for the GM's eyes only, after a warning if the screen is shared."""
        if self.link.viewer == GM_VIEWER:
            then()
            return

        def begin(_: str) -> None:
            self._show(GM_VIEWER)
            then()

        option = Option("ready", "Everyone else has looked away", "y")
        prompt = "What follows is for the GM only."
        question = Question(topic="ready", prompt=prompt, options=(option,), default="ready")
        self.ask(question, begin, _LOOK_AWAY)

    def _peek(self) -> None:
        if self.peeking:
            self.end_peek()
            return
        seats = self.host.game.table.seats
        shown = [seats[seat.index] for seat in self.link.view().scene.seats]
        labels = {seat_value(seat): seat.name for seat in shown if seat.status != "out"}
        asked = self.entry.question if self.entry else None
        default = seat_value(seats[asked.seat]) if asked and asked.seat != GM else "gm"
        if asked and asked.secrecy == "private" and asked.default is None:
            default = "gm"
        question = Question(
            topic="Who peeks?",
            prompt="Everyone else, look away. Who peeks?",
            options=(*numbered(labels), Option("gm", "The GM: every hand", "g")),
            default=default if default in labels else "gm",
        )
        self.ask(question, self._start_peek, _LOOK_AWAY)

    def _start_peek(self, who: str) -> None:
        self._show(GM_VIEWER if who == "gm" else seat_viewer(seat_number(who)))

    def _show(self, viewer: Viewer) -> None:
        if self._peek_timer:
            self._peek_timer.stop()
        self._peek_timer = None
        if viewer != SHARED_VIEWER:
            self._peek_timer = self.set_interval(self.PEEK_SECONDS, self.end_peek)
        self.link.viewer = viewer
        self.entry = None
        self.look_again()

    def prolong_peek(self) -> None:
        if self._peek_timer:
            self._peek_timer.reset()

    def end_peek(self) -> None:
        self.dialog, self.message = None, Span("")
        if self.peeking:
            while self.app.screen is not self and self in self.app.screen_stack:
                self.app.pop_screen()  # A log or the odds, opened during the peek.
            self._show(SHARED_VIEWER)

    def _has_more_to_hide(self) -> bool:
        """A secret decision with a second part keeps the peek open."""
        return any(q.secrecy == "private" and not q.automatic for q in self.questions())

    def _odds(self) -> None:
        from tui.screens.odds import OddsPage  # NumPy is loaded only when odds are asked for.

        def show() -> None:
            self.app.push_screen(OddsPage(self.host, self.link.viewer))

        if self.peeking:
            show()
        else:
            self.in_private(show)

    def show_results(self, view: View) -> None:
        self.tavern.show_recap(self.host, self.link.viewer)

    async def leave(self) -> None:
        host = self.host
        if host.save_error:
            host.save()
        if not host.save_error:
            self.app.exit()
            return
        options = (Option("elsewhere", "Save elsewhere", "s"), Option("quit", "Quit anyway", "x"))
        prompt = "The latest steps are not saved."
        self.ask(
            Question(topic="quit", prompt=prompt, options=options, default="elsewhere"), self._quit
        )

    def _quit(self, how: str) -> None:
        if how == "quit":
            self.app.exit()
        else:
            self.ask_where_to_save(then=self.app.exit)

    def ask_where_to_save(self, then: Callable[[], None] = lambda: None) -> None:
        def save(path: str) -> None:
            self.host.save_as(typed_path(path))
            then()

        note = "A new file, such as ~/tonight.toml. The game goes on saving there."
        self.ask(Question(topic="path", kind="text", prompt="Save where?", note=note), save)


_LOOK_AWAY = "Look away! A secret is about to be shown."
_HOW_TO_SERVE = "To let players in, press g and choose Players' devices."
_PEEK_HELP = "Show one seat its cards and choices while the rest look away. It hides itself again."
_ODDS_HELP = "Work out each hand's chance to win."
