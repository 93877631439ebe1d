"""The roster and the cast: browsing and editing them, and picking from them for a table."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from engine.core.state.rules import MAX_NAME
from engine.errors import Refused
from engine.systems import SYSTEMS
from engine.words.text import plain, quote
from saves.characters import Character
from saves.characters.cast import cast
from saves.characters.party import last_parties
from saves.characters.roster import read_roster, remove
from saves.characters.roster.file import Roster
from tui.drafting.table import Draft
from tui.present.asides.figures import role, summed_up
from tui.terminal.draw.ink import Row, Span, fit, flow, spread
from tui.terminal.forms.parts import Drawing, Listing, Panel, paragraph
from tui.terminal.forms.screen import BACK, FormScreen
from tui.terminal.keys import Actions, Key
from tui.terminal.screens.character import CharacterScreen, Destination
from tui.terminal.screens.importing import ImportScreen


def describe(character: Character | None) -> tuple[str, Row]:
    if not character:
        return "Nobody yet", []
    told = [Span(f"{character.description} ", "story")] if character.description else []
    return character.name, [*told, Span(f"{role(character)} · {summed_up(character)}".strip("· "))]


class RosterScreen(FormScreen):
    """One system's characters: the user's own, then the cast. Given a table, it seats them."""

    keys = (
        Key("Enter", "seat", "seat"),
        Key("Space", "toggle", "seat or unseat, and pick more", also=(" ", "row:")),
        Key("a", "add", "add"),
        Key("i", "import", "import"),
        Key("Enter", "edit", "edit", also=("e", "row:again")),
        Key("Enter", "adopt", "make your own copy", also=("c", "e", "row:again")),
        Key("c", "copy", "copy"),
        Key("d", "delete", "delete", also=("delete",)),
        Key("d", "refuse", also=("delete",)),
        Key("←→", "next system", "system", also=("right", "tab")),
        Key("Left", "last system"),
        BACK,
    )

    def __init__(self, table: Draft | None = None) -> None:
        super().__init__("Who sits down?" if table else "Roster", "")
        self._table = table
        self.part = self._list = Listing(self._everyone, self._row)
        self.panels = [Panel("Characters", Drawing(self._above), self._list)]
        self._load(table.system.id if table else next(iter(last_parties() or SYSTEMS)))

    def explanation(self) -> tuple[str, Row]:
        title, row = describe(self._list.current)
        record = self._list.current and self._records.get(self._list.current.id)
        return title, [Span(f"{record}. ", "total"), *row] if record else row

    def actions(self) -> Actions:
        system, systems, one = self._system, list(SYSTEMS), self._list.current
        if table := self._table:
            return {**(self._picks(table, one) if one else {}), "back": self.close}
        hero = Character(system, dict(SYSTEMS[system].new_hero))
        actions: dict[str, Callable[[], object]] = {
            "add": partial(self._open, "New character", hero),
            "import": lambda: self.app.push_screen(ImportScreen(Destination(self._show_stored))),
            "next system": partial(self._show, systems[(systems.index(system) + 1) % len(systems)]),
            "last system": partial(self._show, systems[systems.index(system) - 1]),
            "back": self.close,
        }
        if one and one in self._own:
            question = f"Delete {quote(one.name)} for good?"
            actions["edit"] = partial(self._open, "Edit", one, one)
            actions["copy"] = partial(self._copy, one)
            actions["delete"] = partial(self.yes_or_no, question, partial(self._delete, one))
        elif one:
            refusal = "The cast comes with the app, and cannot be deleted."
            actions["adopt"] = partial(self._copy, one)
            actions["refuse"] = partial(self.say, refusal, "bad")
        return actions

    async def press(self, key: str, typed: str | None) -> None:
        if key.startswith("system:"):
            self._show(key.removeprefix("system:"))
        else:
            await super().press(key, typed)

    def _picks(self, table: Draft, character: Character) -> Actions:
        def seat() -> None:
            if not table.chair_of(character):
                table.seat(character)
            self.close()

        return {"seat": seat, "toggle": partial(table.toggle, character)}

    def _load(self, system: str) -> None:
        try:
            roster = read_roster()
            self._problem = " ".join(roster.notes)
        except Refused as refusal:
            roster, self._problem = Roster(), str(refusal)
        own, self._records = roster.characters.values(), roster.records()
        self._system, self._own = system, [one for one in own if one.system == system]
        self._counts = Counter(one.system for one in own)
        self.heading = self.heading[0], SYSTEMS[system].title

    def _everyone(self) -> list[Character | str]:
        yours = "Yours" if self._own else "Yours: none yet"
        return [yours, *self._own, "The cast", *cast(self._system)]

    def _above(self, width: int) -> list[Row]:
        tabs = [] if self._table else flow([self._tab(system) for system in SYSTEMS], width)
        return tabs + paragraph(self._problem, width, "bad")[: self.app.size.height // 4]

    def _tab(self, system: str) -> Row:
        held = f" ({self._counts[system]})" * (system in self._counts)
        style = "turn" * (system == self._system)
        return [Span(f" {SYSTEMS[system].title}{held} ", style, f"system:{system}")]

    def _row(self, character: Character, width: int) -> Row:
        mark = ("● " if self._table.chair_of(character) else "  ") if self._table else ""
        row = fit([Span(mark, "good"), Span(character.name, "name")], min(width // 3 + 1, 26))
        if width >= 110:
            row += fit([Span(f" {role(character)}", "dim")], 23)
        row.append(Span(f" {character.description or summed_up(character)}"))
        record = self._records.get(character.id)
        return spread(row, [Span(f" {record.winnings} ", "total")] if record else [], width)

    def _open(self, title: str, character: Character, *replacing: Character) -> None:
        destination = Destination(self._show_stored, replacing=replacing)
        self.app.push_screen(CharacterScreen(title, [character], destination))

    def _copy(self, character: Character) -> None:
        taken = {plain(one.name) for one in (*self._own, *cast(character.system))}
        names = (f"{character.name[: MAX_NAME - 6]} {number}" for number in count(2))
        name = next(name for name in names if plain(name) not in taken)
        self._open("Copy", replace(character, keys=character.keys | {"name": name}, id=""))

    def _delete(self, character: Character) -> None:
        remove(character)
        self._load(character.system)
        self.say(f"{character.name} is deleted.")

    def _show(self, system: str) -> None:
        self._load(system)
        self._list.redraw()
        self._list.action_first()

    def _show_stored(self, character: Character) -> None:
        self._show(character.system)
        self._list.point_at(next(one for one in self._own if one.name == character.name))
        self.say(f"{character.name} is in the roster.")
