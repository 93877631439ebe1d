"""The first screen: walk in, resume a game, go back to a den, set one up, or try a demo."""

from functools import cache, partial
from pathlib import Path

from engine.dens.den import Den
from engine.dens.news import last_visit
from engine.errors import Refused
from engine.words.text import clean
from saves.games.decoding import Damaged
from saves.library import den_paths, save_paths, summarise
from saves.library.dens import listed_den
from saves.library.opening import open_saved
from saves.library.systems import SYSTEM_FAULTS
from saves.library.tablefile import demo_table, demos
from saves.savefile import has_good_previous_copy
from tui.present.asides.listing import last_played
from tui.terminal.draw.ink import Row, Span, fit, flow, rule, under, width_of, window, wrap
from tui.terminal.draw.pieces.card_faces import Size
from tui.terminal.draw.pieces.cards import draw_hand
from tui.terminal.drawn import DrawnScreen
from tui.terminal.keys import Actions, Key, offered, when

_WIDEST = 110
_FEWEST_SAVES, _FEWEST_DENS = 3, 2
"""The cards over the title make way sooner than fewer are listed."""
_TITLE_HAND = ("As", "Ah", "??", "8c", "8d")
_WALK_IN = Key("w", "walk in", help="Walk in: a den and its regulars, with nothing prepared")
_GO_BACK = Key("b", "go back")
_STARTS = (
    Key("n", "set up", help="New game"),
    Key("c", "roster", help="Characters: the roster, and importing"),
    Key("h", "phones on", help="Phones: off. Let players join by QR code"),
    Key("h", "phones off", help="Phones: on. Players join by QR code"),
)
_FOOTER = (
    Key("↑↓", "down", "choose", also=("down",)),
    Key("Tab", "next list", "next list"),
    Key("Up", "up"),
    Key("Enter", "open", "open"),
    Key("t", "theme", "theme"),
    Key("q", "quit", "quit"),
)


def _labelled(key: Key) -> Row:
    return [Span(f"{key.name}  ", "key"), Span(key.help)]


def _glance_at(path: Path) -> tuple[str, str, bool]:
    """A den's name, a line on it, and whether it can be opened."""
    den = listed_den(path).den
    return (
        (den.name, last_visit(den)[0], True)
        if den
        else (clean(path.stem), "cannot be opened", False)
    )


class HomeScreen(DrawnScreen):
    def __init__(self) -> None:
        super().__init__()
        self._saves, self._dens = save_paths(), den_paths()
        self._summarise, self._glance_at = cache(summarise), cache(_glance_at)
        self._cursor = 0 if self._paths else -1
        """Walking in is at -1, above the saves and the dens."""
        self._demos = [
            Key(str(number % 10), name, help=title, also=("d",))
            for number, (name, title) in enumerate(demos().items(), 1)
        ]
        self.keys = (_WALK_IN, _GO_BACK, *_STARTS, *self._demos, *_FOOTER)

    @property
    def _paths(self) -> list[Path]:
        return self._saves + self._dens

    @property
    def _starts(self) -> list[Key]:
        return offered([*_STARTS, *self._demos], self.actions())

    def on_screen_resume(self) -> None:
        if self.canvas.rows:  # A den may have been edited since.
            self._glance_at.cache_clear()

    def actions(self) -> Actions:
        return {
            **{key.action: partial(self._start_demo, key.action) for key in self._demos},
            **{way: partial(self._prepare, way) for way in ("walk in", "set up", "roster")},
            **when(
                ("go back", lambda: self._go_back(self._dens[0]), self._dens),
                ("next list", self._next_list, self._paths),
            ),
            "phones off" if self.tavern.phones else "phones on": self._toggle_phones,
            "up": partial(self._move, -1),
            "down": partial(self._move, 1),
            "open": self._open,
            "theme": self.shell.next_theme,
            "quit": self.app.exit,
        }

    async def press(self, key: str, typed: str | None) -> None:
        if key.startswith("choice:"):
            self._cursor, key = int(key.removeprefix("choice:")), "enter"
        await super().press(key, typed)

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + 1 + step) % (1 + len(self._paths) + len(self._starts)) - 1

    def _next_list(self) -> None:
        firsts = (0, len(self._saves), len(self._paths))
        self._cursor = next((first for first in firsts if first > self._cursor), -1)

    def _open(self) -> None:
        if self._cursor < 0:
            self._prepare("walk in")
        elif self._cursor < len(self._saves):
            self._resume(self._paths[self._cursor])
        elif self._cursor < len(self._paths):
            self._go_back(self._paths[self._cursor])
        else:
            self.actions()[self._starts[self._cursor - len(self._paths)].action]()

    def _toggle_phones(self) -> None:
        self.tavern.allow_phones(not self.tavern.phones)

    def _start_demo(self, name: str) -> None:
        self.tavern.start(demo_table(name))

    def _go_back(self, path: Path) -> None:
        if not (found := listed_den(path)).den:
            raise Refused(found.problem)
        self._prepare("walk in", found.den)

    def _prepare(self, way: str, *den: Den) -> None:
        from tui.terminal.screens.preparing import SCREENS

        self.open(SCREENS[way](*den), self.tavern.shut_the_lobby)

    def _resume(self, path: Path) -> None:
        try:
            self.tavern.play(open_saved(path))
        except Damaged as damage:
            if not has_good_previous_copy(path):
                raise
            self.yes_or_no(
                f"{damage} Open its previous copy, one step back?",
                lambda: self.tavern.play(open_saved(path, previous=True)),
            )

    def draw(self, width: int, height: int) -> list[Row]:
        inner = min(width - 2, _WIDEST)
        problems = self.message.text or " ".join([*SYSTEM_FAULTS, *self.shell.theme_problems])
        message = wrap([Span(problems, "bad")], inner)[:4]
        below = [*self._choices(inner), *message]
        spare = height - len(below) - 3 - sum(map(bool, (self._saves, self._dens, self._paths)))
        fewest = min(len(self._saves), _FEWEST_SAVES) + min(len(self._dens), _FEWEST_DENS)
        title = self._title(width, height, spare - fewest)
        walk_in = self._row(-1, _labelled(_WALK_IN), inner)
        body = [[], walk_in, *self._lists(inner, spare - len(title)), *below]
        rows = [*title, *(fit(fit(row, inner), width, "centre") for row in body)]
        return self.over_the_keys(rows, width, height)

    def _choices(self, width: int) -> list[Row]:
        """A row for each way to start, and the demos side by side."""
        starts, tables = [], []
        for place, key in enumerate(self._starts, len(self._paths)):
            row = _labelled(key)
            if key in self._demos:
                tables.append(self._row(place, row, width_of(row) + 3))
            else:
                starts.append(self._row(place, row, width))
        demos = [rule("Demos", width, "accent"), *flow(tables, width)]
        return [rule("Prepare", width, "accent"), *starts, *demos]

    def _title(self, width: int, height: int, room: int) -> list[Row]:
        name: Row = [Span("T A V E R N   P O K E R", "bold")]
        size: Size = "large" if height >= 30 else "medium"
        hand = draw_hand(_TITLE_HAND, self.look.faces, size, width)
        rows = [[], *hand, [], name, [Span("The card table for your campaign")]]
        rows += [[]] * (height >= 30)
        shown = rows if len(rows) <= room else [name]
        return [under("felt", fit(row, width, "centre")) for row in shown]

    def _lists(self, width: int, room: int) -> list[Row]:
        """The saves and the dens share the room, and either takes what the other leaves."""
        saves, dens = len(self._saves), len(self._dens)
        for_dens = min(dens, max(room // 2, room - saves, 1))
        rows = []
        for title, noun, first, count, most, describe in (
            ("Resume", "games", 0, saves, max(room - for_dens, 1), self._describe_save),
            ("Go back", "dens", saves, dens, for_dens, self._describe_den),
        ):
            shown = window(count, min(max(self._cursor - first, 0), count - 1), most)
            title += f" ({count} {noun})" * (len(shown) < count)
            rows += [rule(title, width, "accent")] * bool(count)
            rows += [self._row(first + at, describe(at, width - 3), width) for at in shown]
        return rows + [[]] * bool(rows)

    def _describe_den(self, at: int, width: int) -> Row:
        name, news, sound = self._glance_at(self._dens[at])
        key = Span(f"{_GO_BACK.name if at == 0 else ' '}  ", "key")
        return [key, *fit([Span(name, "name")], width // 3), Span(f" {news}", "bad" * (not sound))]

    def _describe_save(self, at: int, width: int) -> Row:
        summary = self._summarise(self._saves[at])
        columns = [(summary.name, "name", 20), (summary.game, "", 14), (summary.progress, "", 10)]
        columns += [(summary.leader, "", 18), (last_played(summary.last_played), "dim", 13)]
        if summary.problem:
            columns[1:4] = [("cannot be opened", "bad", 42)]
        elif width < 70:
            del columns[3], columns[1]
        total = sum(share for _, _, share in columns)
        cells = [
            fit([Span(text, style)], width * share // total - 1) for text, style, share in columns
        ]
        return [span for cell in cells for span in (*cell, Span(" "))]

    def _row(self, place: int, row: Row, width: int) -> Row:
        chosen = place == self._cursor
        row = fit([Span(" ▶ " if chosen else "   "), *row], width)
        return [
            Span(span.text, "turn" if chosen else span.style, f"choice:{place}") for span in row
        ]
