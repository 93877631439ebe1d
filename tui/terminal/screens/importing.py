"""Importing in the app: name a file or paste a text."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from engine.core.answers import MAX_ANSWER
from engine.words.text import clean
from saves.library.paths import completions, typed_path
from tui.drafting.table import Draft
from tui.terminal.draw.ink import Row, Span
from tui.terminal.forms.parts import Drawing, Panel
from tui.terminal.forms.paths import PathBox
from tui.terminal.forms.screen import CANCEL, FormScreen
from tui.terminal.keys import Actions, Key
from tui.terminal.screen import PASTE
from tui.terminal.screens.character import Destination

_FORMATS = (
    "Foundry VTT, Roll20, D&D Beyond, Pathbuilder, Savaged.us, SRD and 5etools JSON, stat blocks,"
    " Markdown sheets, Obsidian notes, spreadsheets saved as CSV, and table files."
)
_LIKE_A_PATH = re.compile(r"""["']?(?:[/~]|\.\.?/|file://).*|[^,;\t{]+\.\w{2,4}|[^\s/]+/\S*""")


class ImportScreen(FormScreen):
    DEFAULT_CSS = "ImportScreen Panel { max-width: 100; }"
    keys = (
        Key("Enter", "read file", "read"),
        Key("Enter", "new line", also=("ctrl+j",)),
        Key("Ctrl+D", "read text", "read the text"),
        Key("Backspace", "last line"),
        Key("Ctrl+U", "clear"),
        Key("Tab", "tab"),
        CANCEL,
    )

    def __init__(self, destination: Destination, table: Draft | None = None) -> None:
        """A `table` takes only its own game's characters, unless it is empty and changes game."""
        super().__init__("Import", "from a file or a pasted stat block")
        self._destination, self._table = destination, table
        self.part = self._box = PathBox(placeholder="Type a file's name, or paste a stat block")
        self.panels = [Panel("File or text", Drawing(self._last_lines), self._box)]
        # A terminal that does not mark a paste sends it as keys, so lines are collected.
        self._lines: list[str] = []

    def explanation(self) -> tuple[str, Row]:
        if self._lines:
            return "Text", [Span("Press Ctrl+D when the whole text is in.")]
        return "What can be read", [Span(_FORMATS)]

    def actions(self) -> Actions:
        lines, text, field = self._lines, self._box.text, self._box.field
        actions: dict[str, Callable[[], object]] = {"back": self.close, "new line": self._new_line}
        if lines or (text and not _is_a_path(text)):
            actions["read text"] = lambda: self._read("\n".join([*lines, text]))
            actions["clear"] = self._clear
        elif text:
            actions["read file"] = lambda: self._read(typed_path(text))
        else:
            actions["new line"] = self.close
        if lines and not text:
            actions["last line"] = lambda: field.hold(lines.pop())
        if lines or (text and not completions(text)):
            actions["tab"] = lambda: field.insert_text_at_cursor("\t")
        return actions

    async def press(self, key: str, typed: str | None) -> None:
        text = typed or ""
        if key == PASTE and (
            len(text) > MAX_ANSWER or text.strip().splitlines()[1:] or "{" in text
        ):
            self._read(text)
        else:
            await super().press(key, typed)

    def _clear(self) -> None:
        self._lines.clear()
        self._box.field.hold("")

    def _new_line(self) -> None:
        self._lines.append(self._box.text)
        self._box.field.hold("")

    def _last_lines(self, width: int) -> list[Row]:
        return [[Span(f" {clean(line)}")] for line in self._lines[-self.app.size.height // 3 :]]

    def _read(self, source: Path | str) -> None:
        from tui.terminal.screens.reviewing import review  # Slow: every format's reader.

        review(self.app, source, self._destination, self._table)


def _is_a_path(text: str) -> bool:
    return os.path.lexists(typed_path(text)) or bool(_LIKE_A_PATH.fullmatch(text.strip()))
