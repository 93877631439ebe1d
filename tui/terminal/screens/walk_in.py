"""The door of a den, rolled on the spot or gone back to: a few choices, and who is there."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import TypeVar

from engine.core.state.rules import HOUSES
from engine.dens.den import Den
from engine.dens.news import last_visit
from engine.rulebook.ruleset import about, games_for
from engine.systems import SYSTEMS
from saves.characters import Character
from tui.drafting.purpose import PURPOSES
from tui.drafting.walk_in import WalkIn
from tui.present.den import manner_of, stakes_of, standing_of
from tui.terminal.draw.ink import Row, Span, fit, flow, rule, width_of, wrap
from tui.terminal.drawn import DrawnScreen
from tui.terminal.keys import Actions, Key
from tui.terminal.screens.character import CharacterScreen, Destination
from tui.terminal.screens.den import DenScreen
from tui.terminal.screens.lobby import LobbyPart
from tui.terminal.screens.setup.screen import SetupScreen

T = TypeVar("T")

_WIDEST, _NARROWEST = 110, 38
_CHOICES = ("System", "Game", "House", "Here to")
_CHOICES_ON_GOING_BACK = ("Game", "Here to")
_MOST_NEWS_ROWS = 4
_HOUSES = {
    "dive": "Small stakes, and worse players than the party.",
    "tavern": "Everyday stakes, and a match for the party.",
    "salon": "High stakes, and better players than the party.",
    "palace": "Fortunes, and far better players than the party.",
}
_NUMBERS = "123456789"


class WalkInScreen(DrawnScreen):
    keys = (
        Key("y", "admit", "admit", also=("!",)),
        Key("n", "refuse", "refuse", also=("&",)),
        Key("Enter", "sit down", "sit down"),
        Key("@", "phones on", "phones", also=("h",)),
        Key("@", "invite", "network"),
        Key("h", "phones off"),
        Key("r", "roll", "roll again"),
        Key("w", "win back"),
        Key("g", "page", "GM's page"),
        Key("↑↓", "down", also=("down", "tab")),
        Key("Up", "up"),
        Key("←→", "next", "change", also=("right", " ")),
        Key("Left", "previous"),
        Key("a", "add", "add someone"),
        Key("e", "edit", "edit"),
        Key("q", "back", "back", also=("escape",)),
        *(Key(number, f"toggle {number}") for number in _NUMBERS),
    )

    def __init__(self, kept: Den | None = None) -> None:
        super().__init__()
        self.draft = WalkIn(kept)
        self._labels = _CHOICES_ON_GOING_BACK if kept else _CHOICES
        self._cursor = self._labels.index("Game" if kept or self.draft.party else "System")
        self._lobby = LobbyPart(self, self.draft)

    async def on_mount(self) -> None:
        await self._lobby.enter()

    def note_a_key(self) -> None:
        if self.is_active:
            self._lobby.follow()

    def on_screen_resume(self) -> None:
        self._lobby.follow()

    def actions(self) -> Actions:
        door = self.draft
        numbered = zip(_NUMBERS, door.known, strict=False)
        return {
            **{f"toggle {number}": partial(door.toggle, one) for number, one in numbered},
            **self._lobby.actions(),
            "sit down": self._sit_down if door.party else self._add,
            **({"page": self._show_the_page} if door.kept else {"roll": door.roll}),
            **({"win back": door.win_it_back} if door.offer else {}),
            "up": partial(self._move, -1),
            "down": partial(self._move, 1),
            "previous": partial(self._change, -1),
            "next": partial(self._change, 1),
            "add": self._add,
            "edit": self._edit,
            "back": self.close,
        }

    def footer(self) -> list[tuple[str, str]]:
        """Of two meanings of a key, only the first applies."""
        keys = super().footer()
        return [one for at, one in enumerate(keys) if one[0] not in dict(keys[:at])]

    async def press(self, key: str, typed: str | None) -> None:
        if key.startswith("choice:"):
            _, place, key = key.split(":")
            self._cursor = int(place)
        await super().press(key, typed)

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._labels)

    def _change(self, step: int) -> None:
        door = self.draft
        match self._labels[self._cursor]:
            case "System":
                door.switch_system(_beside(list(SYSTEMS.values()), door.system, step))
            case "Game":
                door.game = _beside(games_for(door.system), door.ruleset.id, step)
            case "Here to":
                door.purpose = _beside(list(PURPOSES), door.purpose, step)
            case _:
                door.house = _beside(HOUSES, door.house, step)

    def _sit_down(self) -> None:
        self.tavern.start(self.draft.sit_down(phones=self.tavern.phones))

    def _add(self) -> None:
        door = self.draft
        hero = Character(door.system.id, dict(door.system.new_hero))
        seat = Destination(door.seat, door.den.currency, to_roster=False)
        self.open(CharacterScreen("New character", [hero], seat))

    def _edit(self) -> None:
        self.draft.remember()
        self.open(SetupScreen(self.draft.draft()))

    def _show_the_page(self) -> None:
        def look_again() -> None:
            self.draft.go_back_to(page.draft.den)
            self.redraw()

        self.open(page := DenScreen(self.draft.den.name), look_again)
        if not self.tavern.private:
            page.hide("The GM's page comes next, with the den's secrets.")

    def draw(self, width: int, height: int) -> list[Row]:
        code = self._lobby.code(width - _NARROWEST - 3, height - 1)
        beside = width_of(code[0]) + 1 if code else 0
        inner = min(width - 2 - beside, _WIDEST)
        pairs = zip_longest(self._table(inner, height), code, fillvalue=Row())
        gap = [Span(" ")] * bool(code)
        rows = [
            fit(fit([*fit(a, inner), *gap, *b], inner + beside), width, "centre") for a, b in pairs
        ]
        return self.over_the_keys(rows, width, height)

    def _table(self, inner: int, height: int) -> list[Row]:
        """Whoever asks to come in is shown in place of the den."""
        den = self.draft.den
        title = "Go back" if self.draft.kept else "Walk in"
        top = [rule(title, inner, "accent"), *self._choices(inner)]
        message = wrap([self.message], inner)[:3] if self.message.text else []
        below = [*self._party(inner), *message]
        room = height - 1 - len(top) - len(below)
        fuller_first = (self._den(den, inner, detail) for detail in (3, 2, 1))
        fitting = (rows for rows in fuller_first if len(rows) <= room)
        middle = next(fitting, None) or self._den(den, inner, 0)[:room]
        if knock := self._lobby.knock(inner, "y", "n"):
            middle = [rule("At the door", inner, "accent"), *knock][:room]
        return [*top, *middle, *below]

    def _choices(self, width: int) -> list[Row]:
        door, rows = self.draft, []
        choices = {
            "System": (door.system.title, "The RPG that the party comes from."),
            "Game": (door.ruleset.title, about(door.ruleset.id)),
            "House": (door.house, _HOUSES[door.house]),
            "Here to": (door.purpose, PURPOSES[door.purpose]),
        }
        for place, label in enumerate(self._labels):
            value, _ = choices[label]
            chosen, click = place == self._cursor, f"choice:{place}"
            rows.append(
                [
                    Span(f" {'▶' if chosen else ' '} {label:<7}"),
                    Span(" ← ", "key" if chosen else "dim", f"{click}:left"),
                    Span(f" {value} ", "turn" if chosen else "bold", f"{click}:right"),
                    Span(" → ", "key" if chosen else "dim", f"{click}:right"),
                ]
            )
        if goal := door.goal():
            rows += wrap([Span(f"   {goal}", "accent")], width, 3)
        if door.offer:
            offer = [Span("   w ", "key", "key:w"), Span(f"{door.offer}.", "accent", "key:w")]
            rows += wrap(offer, width, 3)
        return [*rows, fit([Span(choices[self._labels[self._cursor]][1], "dim")], width)]

    def _den(self, den: Den, width: int, detail: int) -> list[Row]:
        """With less detail it loses its blank rows, then the figures, then the descriptions."""
        gap: list[Row] = [[]] * (detail > 2)
        rows = [*gap, rule(den.name, width, "accent")]
        rows += wrap([Span(den.description, "story")], width) * (detail > 0)
        rows += [[Span(stakes_of(den), "total")], *gap]
        if den.visits:  # The hooks are on the GM's page, since the players may be looking at this.
            told = [Span("Last visit  ", "bold"), Span(" ".join(last_visit(den)))]
            news = wrap([*told, Span(" The hooks are on the GM's page.", "dim")], width, 2)
            if detail < 2 and news[_MOST_NEWS_ROWS:]:
                news[_MOST_NEWS_ROWS - 1 :] = [[*news[_MOST_NEWS_ROWS - 1], Span("…")]]
            rows += news + gap
        for one in den.seated_with(len(self.draft.party)):
            standing = standing_of(den, one, arriving=True)
            rows.append([Span(one.name, "name"), Span(f"  {standing}")])
            rows += wrap([Span(f"  {one.description}", "story")], width, 2) * (
                detail > 0 and bool(one.description)
            )
            rows += [[Span(f"  {manner_of(den, one)}", "dim")]] * (detail > 1) + gap
        return rows

    def _party(self, width: int) -> list[Row]:
        door, cells = self.draft, []
        for number, one in zip(_NUMBERS, door.known, strict=False):
            here, click = one in door.party, f"key:{number}"
            purse = f" {one.purse}".rstrip() if here else " (away)"
            name = Span(one.name, "name" if here else "dim", click)
            mark = self._lobby.mark(one.name)
            cells.append(
                [Span(f"{number} ", "key", click), mark, name, Span(f"{purse}  ", "dim", click)]
            )
        nobody = f"The roster has nobody for {door.system.title}. Press a to add a character"
        nobody += ", or scan the code." if self._lobby.doors else ", or @ to let phones in."
        rows = flow(cells, width) if cells else wrap([Span(nobody)], width)
        caution = wrap([Span(door.caution, "accent")], width) * bool(door.caution)
        return [rule("The party", width, "accent"), *rows[:4], *caution]


def _beside(choices: Sequence[T], chosen: T, step: int) -> T:
    return choices[(choices.index(chosen) + step) % len(choices)]
