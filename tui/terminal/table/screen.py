"""The table: a link's view, its questions, and whatever parts the screen was given."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from engine.core.dialog import Answered
from engine.errors import Refused
from engine.questions import Option, Question
from engine.view import View
from tui.hosting.link import Link
from tui.present.parts import Picture
from tui.present.table import present
from tui.terminal.draw.ink import Row, Span, fit, key_hint, wrap
from tui.terminal.draw.table import Chrome, draw_table
from tui.terminal.drawn import DrawnScreen
from tui.terminal.keys import Actions, obey, settled
from tui.terminal.screen import PASTE
from tui.terminal.table.asking import Asking
from tui.terminal.table.dialogs import Dialog, Overlay
from tui.terminal.table.entry import Entry
from tui.terminal.table.keys import TABLE_KEYS
from tui.terminal.table.prompt import note


class Part:
    """Something that a table screen has. It overrides the hooks that it needs."""

    def __init__(self, table: "TableScreen") -> None:
        self.table = table
        table.parts.append(self)

    def actions(self) -> Actions:
        """For `TABLE_KEYS`. A later part's replace an earlier one's."""
        return {}

    def on_view(self, before: View | None, view: View) -> None:
        pass

    def before_key(self, key: str) -> bool:
        """True keeps the key from everything else."""
        return False

    def after_key(self) -> None:
        """Also called for a key pressed on a screen that was opened over the table."""

    def dress(self, chrome: Chrome, width: int) -> None:
        """Change what is about to be drawn."""


class TableScreen(DrawnScreen):
    SCROLLS = False
    keys = TABLE_KEYS

    view: View
    picture: Picture
    """Parts are called only once there is one."""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.link = link
        self.parts: list[Part] = []
        self.asking = Asking(link, self.edit)
        self.overlay: Overlay | None = None
        self._has_a_view = self._pressing = self._catching_up = False

    def on_mount(self) -> None:
        self._stop_listening = self.link.listen(self.look_again)
        self.look_again()
        self.say(" ".join(self.shell.theme_problems), "bad")

    def on_unmount(self) -> None:
        self._stop_listening()

    def look_again(self) -> None:
        before, was_asked = self.view if self._has_a_view else None, self.asking.entry
        if view := self.link.view():
            self.view, self.picture, self._has_a_view = view, present(view), True
            self.asking.follow(view, expected=self._pressing or before is None)
            if self.asking.entry is not was_asked:
                self.message = Span("")
                if view.viewer.role == "seat" and not (was_asked or self._pressing):
                    self.app.bell()
            for part in self.parts:
                part.on_view(before, view)
        if not self._pressing:  # Each key is followed by a redraw of its own.
            self.redraw_when_clear()

    def redraw_when_clear(self) -> None:
        """For a frame that no key asked for, which is better left out than queued."""

        def catch_up() -> None:
            self._catching_up = False
            self.redraw()

        if not (wait := self.shell.output.wait):
            self.redraw()
        elif not self._catching_up:
            self._catching_up = True
            # Not a Textual timer, which never fires if it is due before it has started.
            asyncio.get_running_loop().call_later(wait, self.call_later, catch_up)

    def ask(self, question: Question, then: Callable[[str], object], warning: str = "") -> None:
        """If `then` refuses the answer, the question stays open with the reason under it."""
        entry = Entry(question, self.view, self.edit, searchable=len(question.options) > 1)
        self.overlay = Dialog(entry, then, warning)

    def confirm(self, text: str, label: str, then: Callable[[], object], warning: str = "") -> None:
        question = Question(topic="", prompt=text, options=(Option("yes", label),), default="yes")
        self.ask(question, lambda _: then(), warning)

    async def converse(
        self,
        step: Callable[[Sequence[Answered]], Awaitable[Question | None]],
        done: Callable[[], object] = lambda: None,
        warning: str = "",
    ) -> None:
        """Give `step` one more answer each time, until it has no question left."""

        async def go_on(answers: Sequence[Answered]) -> None:
            if question := await step(answers):
                asked = partial(Answered, question.id)
                self.ask(question, lambda text: go_on([*answers, asked(text)]), warning)
            else:
                await settled(done())

        await go_on(())

    def actions(self) -> Actions:
        offers = [part.actions() for part in self.parts if self._has_a_view]
        return {"quit": self.app.exit} | {name: a for o in offers for name, a in o.items()}

    def note_a_key(self) -> None:
        for part in self.parts:
            part.after_key()
        self._pressing = False

    async def press(self, key: str, typed: str | None) -> None:
        self._pressing = True  # Until `note_a_key`: what changes meanwhile is no surprise.
        if not any(part.before_key(key) for part in self.parts):
            await (self._press_in if self.overlay else self._press_at_the_table)(key, typed)

    async def _press_at_the_table(self, key: str, typed: str | None) -> None:
        entry = self.asking.entry
        answers = key == PASTE or (entry and typed and entry.wants(typed))
        if key in ("tab", "shift+tab"):
            self.asking.seek(1 if key == "tab" else -1)
        elif answers or not await obey(self.keys, self.actions(), typed or key):
            await self.asking.press(key, typed)

    async def _press_in(self, key: str, typed: str | None) -> None:
        overlay = self.overlay
        assert overlay
        backs_out = key == "backspace" and overlay.untouched
        if key == "escape" or (key == "q" and not typed) or backs_out:
            self.overlay = None
        elif then := await overlay.press(key, typed):
            self.overlay = None
            try:
                await settled(then())
            except Refused:
                self.overlay = overlay
                raise

    def draw(self, width: int, height: int) -> list[Row]:
        if not self._has_a_view:
            waiting = wrap([Span(self.link.trouble() or "Connecting…", "story")], width - 4)
            rows: list[Row] = [[]] * (height // 3)
            rows += [fit(row, width, "centre") for row in waiting]
            return self.over_the_keys(rows, width, height)
        chrome = self._chrome(width)
        if self.overlay:
            self.overlay.dress(chrome, self.look.faces, width, height)
            chrome.warning = self.overlay.warning
        chrome.notes = note(self.message.text, self.message.style, width) or chrome.notes
        for part in self.parts:
            part.dress(chrome, width)
        return draw_table(chrome, self.look.faces, width, height)

    def _chrome(self, width: int) -> Chrome:
        picture = self.picture
        chrome = Chrome(picture, keys=self.footer(), warning=self.link.trouble())
        if entry := self.asking.entry:
            chrome.prompt = self.asking.draw(entry, self.look.faces, width)
            chrome.notes = note(entry.prompt.notes, "dim", width)
            chrome.prompted = entry.prompt.seat
            if not entry.prompt.blind:
                free = [(key, label) for key, label in chrome.keys if not entry.wants(key)]
                chrome.keys = free + [("Ctrl+C", "quit")] * entry.wants("q")
        elif picture.outcome:
            chrome.prompt = [
                [Span(" ▶ ", "accent"), Span(picture.outcome, "win")],
                [Span("   "), *key_hint("Enter", "settle up", "enter")],
            ]
        else:
            chrome.prompt = note(picture.waiting, "", width)
        return chrome
