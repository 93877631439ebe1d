"""Questions of the screen's own. They borrow the prompt, so that the table stays in sight."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from engine.core.answers import read_answer
from themes import Faces
from tui.terminal.draw.table import Chrome
from tui.terminal.table.entry import Entry
from tui.terminal.table.menu import Menu
from tui.terminal.table.prompt import draw_question, note

_MOST_WITHOUT_SEARCH = 9


class Dialog(Struct):
    entry: Entry
    then: Callable[[str], object]
    warning: str = ""

    @property
    def untouched(self) -> bool:
        return self.entry.untouched

    async def press(self, key: str, typed: str | None) -> Callable[[], object] | None:
        """What to do once it has closed, if this key closes it. A refusal opens it again."""
        entry = self.entry
        if (answer := await entry.press(key, typed)) is None:
            return None
        return partial(self.then, read_answer(entry.question, answer, entry.view.currency))

    def dress(self, chrome: Chrome, faces: Faces, width: int, height: int) -> None:
        prompt = self.entry.prompt
        advice = " Type a few letters to find one." * (len(prompt.choices) > _MOST_WITHOUT_SEARCH)
        chrome.prompt = draw_question(self.entry, faces, width)
        chrome.notes = note((prompt.notes + advice).strip(), "dim", width)
        chrome.keys = [("Backspace", "or Esc cancels")]


Overlay: TypeAlias = Dialog | Menu
"""Whatever has borrowed the prompt and the keys."""
