"""Screens that are drawn as rows on one canvas."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from engine.errors import Refused
from tui.terminal.canvas import Canvas
from tui.terminal.draw.ink import FIELD, Row, Span, wrap
from tui.terminal.keys import Actions, Key, footer, obey, offered
from tui.terminal.look import Look
from tui.terminal.shell import Shell, Tavern

if TYPE_CHECKING:
    from tui.terminal.field import Field

SMALLEST = (40, 16)
PASTE = "paste"
"""The key that a pasted text comes under."""


class DrawnScreen(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = "DrawnScreen { layers: default field; }"
    keys: Sequence[Key] = ()

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        self.message = Span("")
        """A refusal or a piece of news, until the next key."""
        self._field: Field | None = None
        self._drawn_for = (0, 0)

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def tavern(self) -> Tavern:
        return cast(Tavern, self.app)

    @property
    def look(self) -> Look:
        return self.shell.look

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def actions(self) -> Actions:
        return {}

    def footer(self) -> list[tuple[str, str]]:
        return footer(offered(self.keys, self.actions()))

    async def press(self, key: str, typed: str | None) -> None:
        """A key was pressed, its hint was clicked, or a text was pasted. It may be refused."""
        if key != PASTE:
            await obey(self.keys, self.actions(), typed or key)

    async def click(self, action: str, argument: str) -> None:
        if action in ("key", "wheel"):
            named = argument.lower() if len(argument) > 1 else argument
            await self.press(named, argument if len(argument) == 1 else None)

    async def edit(self, text: str, key: str, typed: str | None) -> str:
        """What this key makes of a text. The cursor shows wherever a `FIELD` span is drawn."""
        if self._field is None:
            from tui.terminal.field import Field  # The first frame can do without it.

            self._field = Field()
            await self.mount(self._field)
        return await self._field.edit(text, key, typed)

    def open(self, screen: Screen[None], then: Callable[[], None] = lambda: None) -> None:
        self.app.push_screen(screen, lambda _: then())

    def close(self) -> None:
        self.dismiss()

    def note_a_key(self) -> None:
        """Someone is at the keyboard, on this screen or on one opened over it."""

    def warning(self) -> str:
        """What the screens opened over this one must keep in sight."""
        return ""

    def beneath(self) -> list["DrawnScreen"]:
        """This screen and those it was opened over."""
        return [screen for screen in self.app.screen_stack if isinstance(screen, DrawnScreen)]

    def redraw(self) -> None:
        width, height = self._drawn_for = self.app.size
        self.canvas.show(self.draw(max(width, SMALLEST[0]), max(height, SMALLEST[1])), self.look)
        if field := self._field:
            found = self.canvas.find(FIELD)
            field.display = found is not None
            if found:
                region, span = found
                field.styles.offset, field.styles.width = region.offset, region.width
                field.hold(span.click.removeprefix(FIELD))

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_resize(self) -> None:
        if self._drawn_for != self.app.size:  # A new screen is told its size more than once.
            self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        # Ctrl+C is a q that no field can take as a letter.
        key = "q" if event.key == "ctrl+c" else event.key
        typed = event.character if event.is_printable else None
        await self._take_input(lambda: self.press(key, typed))

    async def on_paste(self, event: events.Paste) -> None:
        await self._take_input(lambda: self.press(PASTE, event.text))

    async def on_mouse_scroll_up(self) -> None:
        await self._take_input(lambda: self.click("wheel", "up"))

    async def on_mouse_scroll_down(self) -> None:
        await self._take_input(lambda: self.click("wheel", "down"))

    async def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        self.redraw()
        # A key or a step may have come between, and put something else in that place.
        if message.row in self.canvas.rows:
            action, _, argument = message.click.partition(":")
            await self._take_input(lambda: self.click(action, argument))

    async def _take_input(self, act: Callable[[], Awaitable[None]]) -> None:
        if not self.is_active:  # What was typed ahead of a change of screen is not for the old one.
            return
        self.message = Span("")
        try:
            await act()
        except Refused as refusal:
            self.message = Span(str(refusal), "bad")
        for screen in self.beneath():
            screen.note_a_key()
        self.redraw()


class TooSmall(DrawnScreen):
    keys = (Key("q", "quit"),)

    def actions(self) -> Actions:
        return {"quit": self.app.action_quit}

    def draw(self, width: int, height: int) -> list[Row]:
        now = self.app.size
        sentence = (
            f"The terminal is too small: {now.width}x{now.height}, and it needs "
            f"{SMALLEST[0]}x{SMALLEST[1]}. Enlarge it, or press q to quit."
        )
        return wrap([Span(sentence)], max(now.width, 4))
