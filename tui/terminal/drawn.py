"""Screens that are drawn as rows on one canvas."""

from textual.app import ComposeResult

from tui.terminal.canvas import Canvas
from tui.terminal.draw.ink import FIELD, Row, Span, draw_keys, wrap
from tui.terminal.field import Field
from tui.terminal.keys import Actions, Key
from tui.terminal.screen import BaseScreen

SMALLEST = (40, 16)


class DrawnScreen(BaseScreen):
    DEFAULT_CSS = "DrawnScreen { layers: default field; }"

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        self._field: Field | None = None
        self._drawn_for = (0, 0)

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def over_the_keys(self, rows: list[Row], width: int, height: int) -> list[Row]:
        """As many of these rows as fit, with the keys at the foot of the screen."""
        return [*(rows + [[]] * height)[: height - 1], draw_keys(self.footer(), width)]

    async def edit(self, text: str, key: str, typed: str | None) -> str:
        """What this key makes of a text. The cursor shows wherever a `FIELD` span is drawn."""
        if self._field is None:
            self._field = Field()
            await self.mount(self._field)
        return await self._field.edit(text, key, typed)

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
