"""A list under headings, to search by typing. It takes the log's place."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from rich.cells import cell_len

from engine.errors import Refused
from engine.events import GM
from engine.view import Offer
from engine.words.text import plain
from themes import Faces
from tui.terminal.draw.ink import Row, Span, fit, flow, shorten, typed_in
from tui.terminal.draw.table import Chrome
from tui.terminal.table.entry import Edit
from tui.terminal.table.prompt import around_cursor, note


class Menu:
    warning = ""
    _found: list[Offer]
    _cursor: int | None

    def __init__(
        self,
        title: str,
        items: Sequence[Offer],
        pick: Callable[[Offer], object],
        edit: Edit,
        unlisted: Sequence[Offer] = (),
        within: Sequence[Offer] = (),
    ) -> None:
        """A search finds first what lies `within` the items, and last the `unlisted`."""
        self._pick, self._within = pick, within
        self._title, self._items, self._edit, self._unlisted = title, items, edit, unlisted
        self._search_for("")
        self._cursor = next((n for n, item in enumerate(items) if item.pressing), 0)

    @property
    def untouched(self) -> bool:
        return not self._search

    async def press(self, key: str, typed: str | None) -> Callable[[], object] | None:
        found, at = self._found, self._cursor
        if key.startswith("option:"):
            at = self._cursor = int(key.removeprefix("option:"))
            key = "enter"
        if key == "enter" and at is not None:
            if reason := found[at].barred:
                raise Refused(reason)
            return partial(self._pick, found[at])
        if key in ("left", "shift+tab", "right", "tab", "up", "down") and found:
            self._cursor = 0 if at is None else self._moved(at, key)
        elif (search := await self._edit(self._search, key, typed)) != self._search:
            self._search_for(search)
        return None

    def dress(self, chrome: Chrome, faces: Faces, width: int, height: int) -> None:
        groups = [item.group for item in (*self._items, *self._found)]
        margin = min(max(map(cell_len, groups)), 14) + 3
        rows: list[Row] = []
        for group, items in groupby(enumerate(self._found), lambda item: item[1].group):
            heading = fit([Span(f"  {shorten(group, margin - 3)}", "accent")], margin)
            cells = [self._cell(place, item) for place, item in items]
            rows += flow([heading, *cells], width, margin if width > 60 else 3)
        search = typed_in(self._search, 20) if self._search else Span("type to search", "dim")
        title = [Span(" ▶ ", "accent"), Span(f"{self._title}: ", "bold"), search]
        if self._cursor is None:
            text = "Nothing has that name." + " The arrows choose one of these." * bool(rows)
        else:
            item = self._found[self._cursor]
            text = f"Not now. {item.barred}" if item.barred else item.help
        chrome.notes = note(text, "dim", width)
        chrome.prompt = [title, *around_cursor(rows, height - 7 - max(len(chrome.notes), 1))]
        chrome.keys = [("↑↓←→", "move"), ("Enter", "pick"), ("Backspace", "or Esc closes")]

    def _search_for(self, text: str) -> None:
        """What only mentions the words in its help is listed, but never picked unasked."""

        def has_all(said: str) -> bool:
            return all(word in plain(said) for word in plain(text).split())

        named = [item for item in self._within if text and has_all(item.title)]
        named = named or [item for item in self._items if has_all(item.title)]
        named = named or [i for i in self._items if has_all(_with_its_seat(i))]
        named = named or [i for i in self._unlisted if has_all(_with_its_seat(i))]
        begun = (n for n, i in enumerate(named) if plain(i.title).startswith(plain(text)))
        self._search, self._cursor = text, next(begun, 0) if named else None
        self._found = named or [
            item
            for item in self._within or self._items
            if has_all(_with_its_seat(item) + item.help)
        ]

    def _moved(self, at: int, key: str) -> int:
        """Up and down go from heading to heading."""
        groups = [item.group for item in self._found]
        stops = list(range(len(groups)))
        if key in ("up", "down") and not self._search and len(set(groups)) > 1:
            stops = [groups.index(group) for group in dict.fromkeys(groups)]
        if key in ("right", "tab", "down"):
            return next((stop for stop in stops if stop > at), 0)
        return next((stop for stop in reversed(stops) if stop < at), stops[-1])

    def _cell(self, place: int, item: Offer) -> Row:
        style = "key cursor" if place == self._cursor else "dim" if item.barred else ""
        return [Span(f" {item.title} ", style, f"option:{place}"), Span(" ")]


def _with_its_seat(item: Offer) -> str:
    """So that "ann wager" finds Ann's."""
    return f"{item.group} " * (item.seat != GM) + f"{item.title} "
