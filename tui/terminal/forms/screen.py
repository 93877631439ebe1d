"""What the set-up and roster screens share: a header, panels, a few lines of talk, and keys."""

from typing import cast

from textual.app import ComposeResult
from textual.color import Color
from textual.containers import Horizontal
from textual.widget import Widget

from tui.terminal.draw.ink import Row, Span, fit, wrap
from tui.terminal.draw.table import draw_keys
from tui.terminal.forms.form import Form
from tui.terminal.forms.parts import Drawing, Listing, Panel, Part
from tui.terminal.keys import Key, footer, obey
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
