"""Saving a table as a file, and opening one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.errors import Refused
from engine.setup import Setup
from engine.words.text import clean
from saves.disk.writing import write_private
from saves.library.paths import typed_path
from saves.library.tablefile import read_table_file
from tui.terminal.draw.ink import Row, Span
from tui.terminal.forms.parts import Panel
from tui.terminal.forms.paths import PathBox
from tui.terminal.forms.screen import CANCEL, FormScreen
from tui.terminal.keys import Actions, Key


class SaveTableScreen(FormScreen):
    DEFAULT_CSS = "SaveTableScreen Panel { max-width: 78; max-height: 12; }"
    keys = (Key("Enter", "save", "save"), CANCEL)

    def __init__(self, name: str, contents: bytes, say: Callable[[str], None]) -> None:
        super().__init__("New game", "save as a table file")
        self.part = self._box = PathBox(name)
        self.panels = [Panel("File", self._box)]
        self._contents, self._say_below = contents, say

    def explanation(self) -> tuple[str, Row]:
        text = "The rules and seats, as text you can edit. Play it with: tavern-poker new FILE"
        return "Table file", [Span(text)]

    def actions(self) -> Actions:
        return {"save": self._save if self._box.text.strip() else self.close, "back": self.close}

    def _save(self) -> None:
        path = typed_path(self._box.text).absolute()
        if not os.path.lexists(path):
            self._write(path)
        elif os.path.isfile(path):  # noqa: PTH113 - Path's own raises when it may not look.
            self.yes_or_no(f"{clean(str(path))} exists. Replace it?", partial(self._write, path))
        else:
            raise Refused(f"{clean(str(path))} is not an ordinary file. Name one.")

    def _write(self, path: Path) -> None:
        write_private(path, [self._contents])
        self._say_below(f"Saved as {clean(str(path))}")
        self.close()


class OpenTableScreen(FormScreen):
    DEFAULT_CSS = "OpenTableScreen Panel { max-width: 78; max-height: 16; }"
    keys = (Key("Enter", "open", "open"), CANCEL)

    def __init__(self, take_up: Callable[[Setup], None], *, replaces: bool) -> None:
        super().__init__("New game", "open a table file")
        self.part = self._box = PathBox(placeholder="Type a file's name, or drop one here")
        self.panels = [Panel("File", self._box)]
        self._take_up, self._replaces = take_up, replaces

    def explanation(self) -> tuple[str, Row]:
        return "Table file", [Span("Its rules and seats fill the form. The file is not changed.")]

    def actions(self) -> Actions:
        return {"open": self._open if self._box.text.strip() else self.close, "back": self.close}

    def _open(self) -> None:
        take_up = partial(self._finish, read_table_file(typed_path(self._box.text)))
        if self._replaces:
            self.yes_or_no("Discard the table that you have set up, for this one?", take_up)
        else:
            take_up()

    def _finish(self, setup: Setup) -> None:
        self._take_up(setup)
        self.close()
