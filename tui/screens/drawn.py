"""Screens that are drawn as rows, with no widget but one canvas."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from tui.canvas import Canvas
from tui.draw.ink import Row, Span, fit, spread, under, wrap
from tui.draw.table import draw_keys
from tui.look import Look

if TYPE_CHECKING:
    from tui.base_app import BaseApp

SMALLEST = (40, 16)


class DrawnScreen(Screen[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()

    @property
    def base_app(self) -> "BaseApp":
        return cast("BaseApp", self.app)

    @property
    def look(self) -> Look:
        return self.base_app.look

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    async def press(self, key: str, character: str | None) -> None:
        """A key was pressed, or its hint was clicked."""

    async def click(self, action: str, argument: str) -> None:
        if action == "key":
            named = argument.lower() if len(argument) > 1 else argument
            await self.press(named, argument if len(argument) == 1 else None)

    def note_a_key(self) -> None:
        """Someone is at the keyboard, on this screen or on one opened over it."""

    def warning(self) -> str:
        """What the screens opened over this one must keep in sight."""
        return ""

    def beneath(self) -> list["DrawnScreen"]:
        """This screen and those it was opened over."""
        return [screen for screen in self.app.screen_stack if isinstance(screen, DrawnScreen)]

    def redraw(self) -> None:
        width, height = self.app.size
        self.canvas.show(self.draw(max(width, SMALLEST[0]), max(height, SMALLEST[1])), self.look)

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        # Keys that were typed ahead of a change of screen must not act on the old one.
        if self.is_active:
            character = event.character if event.is_printable else None
            await self.press("q" if event.key == "ctrl+c" else event.key, character)
            self._after_input()

    async def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if self.is_active:
            action, _, argument = message.click.partition(":")
            await self.click(action, argument)
            self._after_input()

    def _after_input(self) -> None:
        for screen in self.beneath():
            screen.note_a_key()
        self.redraw()


class TooSmall(DrawnScreen):
    def draw(self, width: int, height: int) -> list[Row]:
        now = self.app.size
        sentence = (
            f"The terminal is too small: {now.width}x{now.height}, and it needs "
            f"{SMALLEST[0]}x{SMALLEST[1]}. Enlarge it, or press q to quit."
        )
        return wrap([Span(sentence)], max(now.width, 4))

    async def press(self, key: str, character: str | None) -> None:
        if key == "q":
            await self.app.action_quit()


class Page(DrawnScreen):
    """Something to read, which scrolls. `content` draws it for a given width."""

    def __init__(
        self, title: str, content: Callable[[int], list[Row]], *, from_the_end: bool = False
    ) -> None:
        super().__init__()
        self.heading = title
        self.keys = [("q", "back")]
        self._content = content
        self._drawn: tuple[int, list[Row]] = (0, [])
        self._top = 10**9 if from_the_end else 0

    def forget_drawing(self) -> None:
        self._drawn = (0, [])

    def draw(self, width: int, height: int) -> list[Row]:
        if self._drawn[0] != width:
            self._drawn = (width, self._content(width))
        rows, room = self._drawn[1], height - 2
        self._top = max(0, min(self._top, len(rows) - room))
        shown = rows[self._top : self._top + room]
        scrolls = len(rows) > room
        place = f"{self._top + len(shown)}/{len(rows)} " if scrolls else ""
        title = spread([Span(f" {self.heading}", "accent bold")], [Span(place, "dim")], width)
        if warning := "".join(screen.warning() for screen in self.beneath()):
            title = under("alarm", fit([Span(warning)], width, "centre"))
        keys = [("↑↓ Space", "scroll")] * scrolls + self.keys
        blank = [fit([], width)] * (room - len(shown))
        return [under("bar", title), *shown, *blank, draw_keys(keys, width)]

    async def press(self, key: str, character: str | None) -> None:
        page = self.app.size.height - 3
        moves = {"up": -1, "k": -1, "down": 1, "j": 1, "home": -(10**9), "end": 10**9}
        moves |= {"pageup": -page, "b": -page, "pagedown": page, "space": page, "↑↓ space": page}
        if key in moves:
            self._top += moves[key]
        elif key in ("q", "escape", "enter", "backspace") or character in ("?", "l"):
            self.dismiss()

    def on_mouse_scroll_up(self) -> None:
        self._top -= 3
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self._top += 3
        self.redraw()
