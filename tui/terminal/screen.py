"""What every screen does: take keys, pastes and clicks, show a refusal, and draw again."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol, cast

from textual import events
from textual.screen import Screen

from engine.errors import Refused
from engine.setup import Setup
from saves.savefile import SaveFile
from tui.terminal.canvas import Canvas
from tui.terminal.draw.ink import Span
from tui.terminal.keys import Actions, Key, footer, obey, offered
from tui.terminal.look import Look
from tui.terminal.tty.output import Output

if TYPE_CHECKING:
    from tui.hosting.lobby.reception import Reception
    from tui.hosting.ways.options import ServeOptions

PASTE = "paste"
"""The key that a pasted text comes under."""


class Shell(Protocol):
    """What a screen may ask of the app that it is in, whose class it never knows."""

    look: Look
    output: Output
    theme_problems: list[str]

    def next_theme(self) -> str: ...


class Tavern(Protocol):
    """The same, of the GM's app."""

    phones: bool
    """Whether the GM has asked for phones to be let in."""
    private: bool
    """Whether only the GM sees this screen."""
    serving: "ServeOptions"
    reception: "Reception | None"
    """The lobby, while phones are let in to a table that is being chosen."""

    def play(self, file: SaveFile) -> None: ...

    def start(self, setup: Setup) -> None: ...

    def go_home(self) -> None: ...

    def allow_phones(self, allowed: bool) -> None: ...

    def shut_the_lobby(self) -> None: ...


class BaseScreen(Screen[None], inherit_bindings=False):
    CTRL_C = "q"
    """The key that it stands for, and that no field can take as a letter."""
    SCROLLS = True
    """Whether the wheel stands for the arrows."""

    keys: Sequence[Key] = ()
    message = Span("")
    """A refusal or a piece of news, until the next key."""
    warning = ""
    """What the screens opened over this one must keep in sight."""
    _on_yes: Callable[[], object] | None = None

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def tavern(self) -> Tavern:
        return cast(Tavern, self.app)

    @property
    def look(self) -> Look:
        return self.shell.look

    def redraw(self) -> None:
        raise NotImplementedError

    def actions(self) -> Actions:
        return {"back": self.close}

    def footer(self) -> list[tuple[str, str]]:
        return footer(offered(self.keys, self.actions()))

    async def press(self, key: str, typed: str | None) -> None:
        """A key, a paste, or the `click` of a span. It may be refused."""
        if key != PASTE:
            await obey(self.keys, self.actions(), typed or key)

    def say(self, sentence: str, style: str = "good") -> None:
        self.message = Span(sentence, style)

    def yes_or_no(self, question: str, on_yes: Callable[[], object]) -> None:
        self.say(f"{question} y/n", "accent bold")
        self._on_yes = on_yes

    def open(self, screen: Screen[None], then: Callable[[], None] = lambda: None) -> None:
        self.app.push_screen(screen, lambda _: then())

    def close(self) -> None:
        self.dismiss()

    def note_a_key(self) -> None:
        """Someone is at the keyboard, on this screen or on one opened over it."""

    def beneath(self) -> list["BaseScreen"]:
        """This screen and those it was opened over."""
        return [screen for screen in self.app.screen_stack if isinstance(screen, BaseScreen)]

    def on_screen_resume(self) -> None:
        self.redraw()

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        key = self.CTRL_C if event.key == "ctrl+c" else event.key
        await self._take(key, event.character if event.is_printable else None)

    async def on_paste(self, event: events.Paste) -> None:
        await self._take(PASTE, event.text)

    async def on_mouse_scroll_up(self) -> None:
        if self.SCROLLS:
            await self._take("up")

    async def on_mouse_scroll_down(self) -> None:
        if self.SCROLLS:
            await self._take("down")

    async def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        self.redraw()
        # A key or a step may have come between, and put something else in that place.
        if message.row and not any(message.row in canvas.rows for canvas in self.query(Canvas)):
            return
        kind, _, name = message.click.partition(":")
        if kind == "key":
            await (self._take(name, name) if len(name) == 1 else self._take(name.lower()))
        else:
            await self._take(message.click)

    async def _take(self, key: str, typed: str | None = None) -> None:
        if not self.is_active:  # What was typed ahead of a change of screen is not for the old one.
            return
        on_yes, self._on_yes, self.message = self._on_yes, None, Span("")
        try:
            if on_yes is None:
                await self.press(key, typed)
            elif typed in ("y", "Y"):
                on_yes()
        except Refused as refusal:
            self.say(str(refusal), "bad")
        for screen in self.beneath():
            screen.note_a_key()
        self.redraw()
