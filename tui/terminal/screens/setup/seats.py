"""The list of seats, and the ways of filling it."""

from collections.abc import Callable
from functools import partial

from engine.setup import Setup
from engine.words.text import listed
from saves.characters import Character, Keys
from saves.characters.party import for_the_roster, last_parties
from saves.characters.roster import roster_if_sound
from tui.drafting.chair import Chair
from tui.drafting.table import Draft
from tui.present.asides.figures import introduced, summed_up
from tui.terminal.draw.ink import Row, Span, fit, flow, spread, width_of
from tui.terminal.forms.parts import Listing
from tui.terminal.forms.screen import FormScreen
from tui.terminal.keys import Actions
from tui.terminal.screens.character import CharacterScreen, Destination, keep
from tui.terminal.screens.importing import ImportScreen
from tui.terminal.screens.roster import RosterScreen
from tui.terminal.screens.setup.chances import Chances
from tui.terminal.screens.setup.purse import purse_note, purse_screen


class Seats(Listing[Chair]):
    def __init__(self, host: FormScreen, draft: Draft, chances: Chances) -> None:
        super().__init__(self._everyone, self._seat_row)
        self._host, self._draft, self._chances = host, draft, chances
        self._parties = last_parties()
        self._table: Keys = {}
        self.extras: list[Chair] = []
        self._roster = roster_if_sound()

    @property
    def absent_party(self) -> list[Character]:
        party = self._parties.get(self._draft.system.id, [])
        return [character for character in party if not self._draft.chair_of(character)]

    def note(self, chair: Chair) -> str:
        """What the GM should know of a seat before the game starts."""
        kept = self._in_the_roster(chair)
        if kept and kept != for_the_roster(chair.character):
            return f"The result goes to the roster's {introduced(kept)}. k replaces their figures."
        return purse_note(self._draft, chair)

    def take_up(self, setup: Setup) -> None:
        self._draft.take_up(setup)
        if names := [one.character.name for one in self._draft.chairs if self._in_the_roster(one)]:
            said = f"Results go to the roster's {listed(names)}. Rename any who is someone else."
            self._host.say(said, "accent")

    def actions(self) -> Actions:
        draft, chair = self._draft, self.current
        actions: dict[str, Callable[[], object]] = {
            "type in": self._type_in,
            "npc": lambda: self.point_at(draft.seat_generic_npc()),
            "pick": lambda: self._host.open(RosterScreen(draft), self._point_at_last),
            "import": self._import,
        }
        if draft.removed:
            actions["bring back"] = lambda: self.point_at(draft.bring_back())
        if chair:
            actions["edit"] = partial(self._edit, chair)
            actions["keep"] = lambda: keep(self._host, for_the_roster(chair.character), self._kept)
        if chair and chair in draft.chairs:
            actions["remove"] = partial(self._remove, chair)
            actions["purse"] = partial(self.ask_purse, chair)
            actions["rail"] = partial(draft.toggle_rail, chair)
            actions["earlier"] = lambda: self.point_at(draft.move(chair, -1))
            actions["later"] = lambda: self.point_at(draft.move(chair, 1))
        return actions

    def wants(self, key: str, typed: str | None) -> bool:
        """A figure typed at a seat begins its purse."""
        return bool(typed and typed in "0123456789$€£") and self.current in self._draft.chairs

    async def press(self, key: str, typed: str | None) -> None:
        if self.current and self.wants(key, typed):
            self.ask_purse(self.current, typed or "")
        else:
            await super().press(key, typed)

    def seat_party(self) -> None:
        party = self.absent_party
        for character in party:
            self.point_at(self._draft.seat(character))
        self._host.say(f"Seated again: {listed([character.name for character in party])}.")

    def ask_purse(self, chair: Chair, begun: str = "") -> None:
        self.point_at(chair)
        self._host.open(purse_screen(self._draft, chair, begun))

    def _in_the_roster(self, chair: Chair) -> Character | None:
        character = chair.character
        return None if character.keys.get("npc") else self._roster.find(character)

    def _everyone(self) -> list[Chair | str]:
        if (table := self._draft.keys()) != self._table:
            self._table, self.extras = table, self._draft.extras()
        return [*self._draft.chairs, *["Filling the field"] * bool(self.extras), *self.extras]

    def _seat_row(self, chair: Chair, width: int) -> Row:
        character = chair.character
        number = self.items.index(chair) + (chair not in self.extras)
        purse = self._purse(chair)
        name = fit([Span(character.name, "name")], min(width - 18, 20 if width < 80 else 24))
        player = "" if self._in_the_roster(chair) else "new"
        tag = "rail" if chair.on_rail else "NPC" if character.keys.get("npc") else player
        row = [Span(f"{number:>2} ", "dim"), *name, Span(f" {tag:<4}", "dim"), purse]
        chance = None if chair.on_rail else self._chances.of(character.name)
        share = [Span("" if chance is None else f"{chance:>4.0%} ", "total")]
        if width > 50:
            row = fit(row, max(width_of(row), width_of(name) + 16))
            figures = [[Span(f" {figure} ")] for figure in summed_up(character).split(", ")]
            row += flow(figures, max(width - width_of(row + share), 1))[0]  # As many as fit whole.
        return spread(row, share, width)

    def _purse(self, chair: Chair) -> Span:
        if stand_in := self._draft.stand_in(chair):
            return Span(f" {self._draft.rules.currency.format(stand_in)}?", "accent")
        return Span(f" {chair.character.purse}", "bad" if self._draft.is_foreign(chair) else "")

    def _kept(self, character: Character) -> None:
        self._draft.identify([character])
        self._roster = roster_if_sound()
        self._host.say(f"{character.name} is in the roster.")

    def _point_at_last(self) -> None:
        if self._draft.chairs:
            self.point_at(self._draft.chairs[-1])

    def _destination(self, take: Callable[[Character], None]) -> Destination:
        currency, heats = self._draft.rules.named_currency, self._draft.ruleset.heats
        return Destination(take, currency, to_roster=False, heats=heats)

    def _type_in(self) -> None:
        hero = Character(self._draft.system.id, dict(self._draft.system.new_hero))
        seat = self._destination(self._seat)
        self._host.open(CharacterScreen("New seat", [hero], seat))

    def _import(self) -> None:
        self._host.open(ImportScreen(self._destination(self._seat), self._draft))

    def _seat(self, character: Character) -> None:
        self.point_at(chair := self._draft.seat(character))
        note = self.note(chair)
        self._host.say(f"{character.name} is seated. {note}", "accent" if note else "good")

    def _edit(self, chair: Chair) -> None:
        """One who only fills the field is given a seat of their own."""
        change = self._seat if chair in self.extras else partial(self._draft.change, chair)
        self._host.open(CharacterScreen("Seat", [chair.character], self._destination(change)))

    def _remove(self, chair: Chair) -> None:
        self._draft.remove(chair)
        self._host.say(f"{chair.character.name} has left the table. u brings them back.")
