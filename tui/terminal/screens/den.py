"""The GM's page for a den: who holds and owes what, who thinks what of whom, and the hooks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from textual.timer import Timer

from engine.dens.den import Den
from engine.dens.entries import Entry, without
from engine.dens.news import hooks, in_words, last_visit
from engine.dens.past import Keepsake, Marker, Opinion, Patron
from engine.dens.regulars import Regular
from engine.errors import Refused
from engine.words.text import counted
from saves.characters import Character
from tui.drafting.den import (
    Change,
    DenDraft,
    Slip,
    all_of,
    with_regular,
    with_retirement_turned,
    without_hook,
)
from tui.present.den import manner_of, stakes_of
from tui.terminal.draw.ink import Row, Span, alarm
from tui.terminal.drawn import DrawnScreen
from tui.terminal.forms.parts import Listing, Panel, paragraph
from tui.terminal.forms.screen import BACK, FormScreen, SlipScreen
from tui.terminal.keys import Actions, Key
from tui.terminal.screens.character import Destination
from tui.terminal.screens.importing import ImportScreen
from tui.terminal.screens.roster import RosterScreen
from tui.terminal.table.peeking import GM_ONLY, Peek

_SECTIONS: dict[type[Entry], tuple[str, str]] = {
    Keepsake: ("Who holds what", "item"),
    Marker: ("Who owes what", "debt"),
    Opinion: ("Who thinks what", "opinion"),
    Regular: ("The regulars", "regular"),
    Patron: ("The characters", "character"),
}
"""Each kind's heading, and what one of it is called."""


class _Line(NamedTuple):
    topic: str
    row: Row
    actions: Actions
    more: str = ""
    """Said only while the cursor is on it."""


class DenScreen(FormScreen):
    keys = (
        Key("Enter", "edit", "edit", also=("e", "row:again")),
        Key("Enter", "add first", also=("row:again",)),
        Key("a", "add", "add"),
        Key("d", "remove", "remove", also=("delete",)),
        Key("d", "retire", "retire", also=("delete",)),
        Key("d", "recall", "bring back"),
        Key("r", "roster", "roster"),
        Key("i", "import", "import"),
        BACK,
    )

    def __init__(self, name: str) -> None:
        super().__init__("", "")
        self.draft = DenDraft(name)
        self.part = self._list = Listing(lambda: self._lines, lambda line, _: line.row)
        self.panels = [Panel("For the GM's eyes", self._list)]
        self._timer: Timer | None = None
        self._read()

    def on_mount(self) -> None:
        self.note_a_key()

    def note_a_key(self) -> None:
        """On a shared screen it hides itself as a peek does, with whatever is open over it."""
        if self._timer:
            self._timer.stop()
        if not self.tavern.private:
            hide = partial(self.hide, "The GM's page has hidden itself.")
            self._timer = self.set_timer(Peek.SECONDS, hide)

    def hide(self, why: str) -> None:
        """Until everyone else has looked away."""
        if not any(isinstance(screen, _Curtain) for screen in self.beneath()):
            self.open(_Curtain(why, self.close if self.is_active else None))

    def explanation(self) -> tuple[str, Row]:
        line = self._list.current
        return (line.topic, [*line.row, Span(f" {line.more}")]) if line else ("", [])

    def actions(self) -> Actions:
        own = self._list.current.actions if self._list.current else {}
        return {**own, "roster": self._pick, "import": self._import, "back": self.close}

    def _read(self) -> None:
        den = self.draft.den
        self.heading = den.name, f"a {den.house} · {den.ruleset.system.title}"
        self._lines = list(self._page())

    def _page(self) -> Iterator[_Line | str]:
        draft, den = self.draft, self.draft.den
        house = {"edit": partial(self._fill_in, "The house", draft.house_slip)}
        stakes = Span(f"{den.ruleset.title}: {stakes_of(den)}.", "total")
        yield _Line("The house", [stakes], house, den.description)
        yield "Last visit"
        yield from (_Line("Last visit", [Span(line)], {}) for line in last_visit(den))
        yield "Hooks"
        add = partial(self._fill_in, "New hook", draft.hook_slip)
        for hook in hooks(den):
            edit = partial(self._fill_in, "Hook", partial(draft.hook_slip, hook))
            remove = partial(self._remove, "hook", partial(without_hook, hook=hook))
            yield _Line("Hook", [Span(hook, "story")], {"edit": edit, "add": add, "remove": remove})
        yield from [_none_yet("hook", add)] * (not hooks(den))
        for kind, (heading, noun) in _SECTIONS.items():
            add = partial(self._fill_in, f"New {noun}", partial(draft.entry_slip, kind))
            yield heading
            lines = [self._line(entry, add) for entry in all_of(den, kind)]
            yield from lines or [_none_yet(noun, add)]

    def _line(self, entry: Entry, add: Callable[[], None]) -> _Line:
        den, noun = self.draft.den, _SECTIONS[type(entry)][1]
        slip = partial(self.draft.entry_slip, type(entry), entry)
        edit = partial(self._fill_in, noun.capitalize(), slip)
        actions: dict[str, Callable[[], object]] = {"edit": edit, "add": add}
        row, more = _told(den, entry), ""
        if isinstance(entry, Regular):
            turn = partial(self._change, partial(with_retirement_turned, regular=entry))
            actions["recall" if entry.retired else "retire"] = turn
            more = f"{entry.description} {manner_of(den, entry)}".strip()
        elif not isinstance(entry, Patron):
            actions["remove"] = partial(self._remove, noun, partial(without, entry=entry))
        return _Line(noun.capitalize(), row, actions, more)

    def _change(self, change: Change) -> None:
        self.draft.change(change)
        self._read()

    def _remove(self, noun: str, change: Change) -> None:
        self.yes_or_no(f"Remove this {noun}?", partial(self._change, change))

    def _fill_in(self, title: str, slip: Callable[[], Slip]) -> None:
        def write() -> None:
            if changes := entries.changes:
                self._change(lambda den: apply(den, changes))

        entries, apply = slip()
        self.open(SlipScreen(self.draft.den.name, title, entries, write))

    def _pick(self) -> None:
        def welcome() -> None:
            try:
                for chair in table.chairs:
                    if chair not in old:
                        self._welcome(chair.character)
            except Refused as refusal:  # No key is being taken, which would show it.
                self.say(str(refusal), "bad")
            self.redraw()

        table = self.draft.waiting_room()
        old = list(table.chairs)
        self.open(RosterScreen(table), welcome)

    def _import(self) -> None:
        den = Destination(self._welcome, self.draft.den.currency, to_roster=False)
        self.open(ImportScreen(den, self.draft.waiting_room()))

    def _welcome(self, character: Character) -> None:
        self._change(partial(with_regular, character=character))
        self._list.point_at(
            [one for one in self._lines if isinstance(one, _Line) and one.topic == "Regular"][-1]
        )
        self.say(f"{character.name} is now a regular.")


def _told(den: Den, entry: Entry) -> Row:
    name, money = den.name_of, den.coins.format
    match entry:
        case Keepsake():
            worth = f", worth {money(entry.worth)}" * bool(entry.worth)
            won = f", won from {name(entry.won_from)}" * bool(entry.won_from)
            return [Span(name(entry.holder), "name"), Span(f" has {entry.name}{worth}{won}.")]
        case Marker():
            owes = f" owes {name(entry.creditor)} {money(entry.amount)}."
            return [Span(name(entry.debtor), "name"), Span(owes)]
        case Opinion():
            who = name(entry.regular)
            return [Span(who, "name"), Span(in_words(den, entry).removeprefix(who))]
        case Regular(retired=True):
            return [Span(f"{entry.name}  retired.", "dim")]
        case Regular():
            has = f"has {money(entry.purse)}, and usually {money(entry.usual)}"
            return [Span(entry.name, "name"), Span(f"  {entry.temperament}, {has}.")]
        case Patron():
            net = f"{money(abs(entry.net))} {'down' if entry.net < 0 else 'up'}"
            return [Span(entry.name, "name"), Span(f"  {counted(entry.visits, 'visit')}, {net}.")]


def _none_yet(noun: str, add: Callable[[], None]) -> _Line:
    return _Line(
        noun.capitalize(), [Span(f"No {noun} yet.", "dim")], {"add": add, "add first": add}
    )


class _Curtain(DrawnScreen):
    """The page is left as it was beneath, so nothing that was typed is lost."""

    keys = (Key("Enter", "show", "everyone else has looked away"), BACK)

    def __init__(self, why: str, leave: Callable[[], None] | None) -> None:
        super().__init__()
        self._why, self._leave = why, leave

    def actions(self) -> Actions:
        return {"show": self.close} | ({"back": self._go_back} if self._leave else {})

    def _go_back(self) -> None:
        self.close()
        if self._leave:
            self._leave()

    def draw(self, width: int, height: int) -> list[Row]:
        rows = [alarm(GM_ONLY, width), [], *paragraph(self._why, width)]
        return self.over_the_keys(rows, width, height)
