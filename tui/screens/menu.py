"""The GM's one searchable menu."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from engine.powers.seating import answers_to_seat
from engine.questions import Question, numbered
from engine.text import plain
from saves.roster import load_roster
from tui.host import PACES

if TYPE_CHECKING:
    from tui.screens.gm import GmScreen


@dataclass(frozen=True)
class MenuItem:
    title: str
    help: str
    run: Callable[[], None]


def menu_items(screen: "GmScreen") -> list[MenuItem]:
    host, app = screen.host, screen.tavern
    paces = numbered({name: name.capitalize() for name in PACES})
    pace = Question(topic="pace", prompt="How fast does the computer play?", options=paces)
    powers = [
        MenuItem(power.title, power.help, partial(screen.start_power, power))
        for power in host.game.powers()
    ]
    return [
        *powers,
        MenuItem(
            "Seat someone from the roster",
            "One of your own characters, or of the ready cast.",
            partial(_seat_from_roster, screen),
        ),
        MenuItem(
            "Players' devices",
            "Serve seats over SSH, hand out codes, and see who is connected.",
            partial(app.show_devices, screen),
        ),
        MenuItem(
            "The computer's pace",
            "How long it leaves before each move.",
            partial(screen.ask, pace, app.set_pace),
        ),
        MenuItem(
            "Recap and export",
            "The chart, the turning points and what to settle up.",
            partial(app.show_recap, host, screen.link.viewer),
        ),
        MenuItem("Save elsewhere", "Carry on in another file.", screen.ask_where_to_save),
        MenuItem("Home screen", "Leave this game. It is saved.", app.go_home),
    ]


def _seat_from_roster(screen: "GmScreen") -> None:
    game = screen.host.game
    seated = {plain(seat.name) for seat in game.table.seats}
    roster = load_roster(game.ruleset.id, game.table.rules.currency)
    free = {f"character{n}": k for n, k in enumerate(roster) if plain(str(k["name"])) not in seated}

    def seat(value: str) -> None:
        screen.host.use("seat", answers_to_seat(free[value]))

    options = numbered({value: str(keys["name"]) for value, keys in free.items()})
    screen.ask(Question(topic="roster", prompt="Who takes a seat?", options=options), seat)


class GmMenu(ModalScreen[Callable[[], None] | None]):
    DEFAULT_CSS = """
    GmMenu { align: center middle; background: transparent; }
    GmMenu Vertical {
        width: 66; max-width: 100%; height: 30; max-height: 90%;
        border: round $accent; background: $surface; padding: 0 1;
    }
    GmMenu Input { background: $panel; margin-bottom: 1; }
    GmMenu OptionList { height: 1fr; background: $surface; scrollbar-size-vertical: 1; }
    GmMenu OptionList > .option-list--option-highlighted {
        color: $block-cursor-foreground; background: $block-cursor-background;
        text-style: $block-cursor-text-style;
    }
    GmMenu Static { height: 3; padding-top: 1; color: $text-muted; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,ctrl+c", "dismiss", priority=True),
        Binding("backspace", "erase", priority=True),
        Binding("down,tab", "move(1)", priority=True),
        Binding("up,shift+tab", "move(-1)", priority=True),
        Binding("pagedown", "move(8)", priority=True),
        Binding("pageup", "move(-8)", priority=True),
    ]

    def __init__(self, items: list[MenuItem]) -> None:
        super().__init__()
        self._items = self._found = items
        self._search = Input(placeholder="Type to search", compact=True, max_length=40)
        self._search.cursor_blink = False
        self._list = OptionList(compact=True, markup=False)
        self._list.can_focus = False
        self._help = Static(markup=False)

    def compose(self) -> ComposeResult:
        with Vertical() as box:
            box.border_title = "The GM's menu"
            box.border_subtitle = "Enter picks · Backspace or Esc closes"
            yield from (self._search, self._list, self._help)

    def on_mount(self) -> None:
        self._filter("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._filter(event.value)

    def on_input_submitted(self) -> None:
        if self._list.highlighted is not None:
            self._choose(self._list.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(event.option_index)

    def on_option_list_option_highlighted(self) -> None:
        place = self._list.highlighted
        self._help.update("" if place is None else self._found[place].help)

    def action_erase(self) -> None:
        if self._search.value:
            self._search.action_delete_left()
        elif self.is_active:
            self.dismiss()

    def action_move(self, step: int) -> None:
        if self._found:
            self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self._found)

    def _choose(self, place: int) -> None:
        if self.is_active and place < len(self._found):
            self.dismiss(self._found[place].run)

    def _filter(self, text: str) -> None:
        words = plain(text).split()
        by_title = [item for item in self._items if all(w in plain(item.title) for w in words)]
        by_help = [
            item
            for item in self._items
            if item not in by_title and all(w in plain(f"{item.title} {item.help}") for w in words)
        ]
        self._found = by_title + by_help
        self._list.set_options(Content(item.title) for item in self._found)
        self._list.highlighted = 0 if self._found else None
        if not self._found:
            self._help.update("Nothing matches.")
