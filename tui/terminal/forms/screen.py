"""What the set-up and roster screens share: a header, panels, a few lines of talk, and keys."""

from collections.abc import Callable
from functools import partial
from typing import cast

from textual.app import ComposeResult
from textual.color import Color
from textual.containers import Horizontal
from textual.widget import Widget

from tui.drafting.entries import Entries
from tui.terminal.draw.ink import Row, Span, draw_keys, fit, wrap
from tui.terminal.forms.form import Form
from tui.terminal.forms.parts import Drawing, Listing, Panel, Part
from tui.terminal.keys import Actions, Key, footer, obey
from tui.terminal.screen import PASTE, BaseScreen

CANCEL = Key("Ctrl+C", "back", "back", also=("escape",))
BACK = Key("q", "back", "back", also=("escape",))
_TALK_ROWS = 3


class FormScreen(BaseScreen):
    CTRL_C = "escape"
    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (76, "paired"), (100, "wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "short"), (32, "tall")]  # noqa: RUF012
    SCOPED_CSS = False
    CSS = """
    FormScreen { overflow: hidden; }
    #cloth { height: 1fr; align: center middle; }
    .wide #cloth { padding: 0 2; }
    .tall #cloth { padding: 1 2; }
    Form { height: 1fr; }
    Form > Listing { height: 100%; }
    Form > Select { position: absolute; text-wrap: nowrap; }
    Form SelectCurrent, Form Field, Form SelectOverlay { background: $panel; color: $foreground; }
    Form Static { height: 1; color: $foreground; text-wrap: nowrap; }
    .input--placeholder { color: $foreground; text-style: dim; }
    Form SelectOverlay { border: round $accent !important; }
    .option-list--option-highlighted { color: $block-cursor-foreground; text-style: underline; }
    """
    panels: list[Widget]
    part: Part
    """The one that has the keys."""

    def __init__(self, title: str, detail: str) -> None:
        super().__init__()
        self.heading = title, detail

    def explanation(self) -> tuple[str, Row]:
        """A title and a text for whatever the cursor is on."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Drawing(self._header, "bar")
        yield Horizontal(*self.panels, id="cloth")
        yield Drawing(self._talk, "")

    def redraw(self) -> None:
        for panel in self.query(Panel):
            panel.set_class(cast(Widget, self.part).parent is panel, "active")
        for widget in self.walk_children():
            if isinstance(widget, Drawing | Listing | Form):
                widget.redraw()

    def on_mount(self) -> None:
        for selector, role in (("#cloth", "felt"), ("Panel", "panel")):
            colour = Color.from_rich_color(self.look.style(role).bgcolor)
            self.query(selector).set_styles(background=colour)
        self.redraw()

    async def press(self, key: str, typed: str | None) -> None:
        key = {hint.name: hint.action for hint in self.part.hints()}.get(key, key)  # Clicked.
        for_part = key == PASTE or self.part.wants(key, typed)
        if for_part or not await obey(self.keys, self.actions(), typed or key):
            await self.part.press(key, typed)

    def discard(self, entries: Entries) -> None:
        if entries.changes:
            self.yes_or_no("Discard what you typed?", self.close)
        else:
            self.close()

    def _header(self, width: int) -> list[Row]:
        title, detail = self.heading
        return [[Span(f" {title}", "accent bold"), Span(" · ", "dim"), Span(detail)]]

    def _talk(self, width: int) -> list[Row]:
        title, explanation = self.explanation()
        talk = wrap([self.message] if self.message.text else explanation, width - 2)
        # Only a long message may push the panels up, so that they hold still under the cursor.
        most = max(self.app.size.height - 10, _TALK_ROWS) if self.message.text else _TALK_ROWS
        if len(talk) > most:
            talk[most - 1 :] = [fit([*talk[most - 1], Span("…")], width - 1)]
        *keys, way_out = self.footer()
        hints = dict([*keys, *footer(self.part.hints()), way_out])
        line = Span("━", "edge")
        return [
            fit([line, line, Span(f" {title} ", "accent bold")], width, fill=line),
            *([Span(" "), *row] for row in talk + [[]] * (_TALK_ROWS - len(talk))),
            draw_keys([("y", "yes"), ("n", "no")] if self._on_yes else [*hints.items()], width),
        ]


class SlipScreen(FormScreen):
    """One form, to fill in and accept."""

    DEFAULT_CSS = "SlipScreen Panel { max-width: 100; }"
    keys = (Key("Enter", "accept", "accept"), CANCEL)

    def __init__(
        self, title: str, detail: str, entries: Entries, take: Callable[[], None], asks: str = ""
    ) -> None:
        """`take` makes use of the entries once they are accepted. It may refuse."""
        super().__init__(title, detail)
        self._on_accept = take
        self.part = self.form = Form(entries)
        self.panels = [Panel(asks or detail, self.form)]

    def redraw(self) -> None:
        super().redraw()
        self.panels[0].styles.max_height = len(self.form.lines.items) + 2

    def explanation(self) -> tuple[str, Row]:
        return self.form.explanation()

    def actions(self) -> Actions:
        return {"accept": self._accept, "back": partial(self.discard, self.form.entries)}

    def _accept(self) -> None:
        self.form.check(self._on_accept)
        self.close()
