"""A table being set up. What was typed for one game is still there after a look at another."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import structs

from engine.core.state.rules import MAX_SEATS
from engine.core.state.seats import HEAT_KEYS, Sheet
from engine.dens.den import Den
from engine.dens.flavours import extras_names
from engine.errors import Refused
from engine.rulebook.ruleset import Ruleset, games_for, is_open, ruleset_for
from engine.setup import Setup, full_field, read_setup
from engine.systems import SYSTEMS, system_for
from engine.systems.system import System
from engine.words.text import listed, plain, quote
from saves.characters import Character, Keys
from saves.characters.keys import character_of
from saves.characters.party import keep_party
from saves.disk.sections import rewritten
from tui.drafting.chair import Chair, carried
from tui.drafting.purpose import TEAM, as_typed
from tui.drafting.rules import COMMON, Agreement


class Draft:
    def __init__(self, system: str | None = None, game: str = "") -> None:
        """It opens on the system's own game, unless it is given another that is open to it."""
        self.chairs: list[Chair] = []
        self.removed: list[tuple[int, Chair]] = []
        self.den: Den | None = None
        """The one that the table was drawn from, whose room and items no table file holds."""
        self._other_games: dict[str, Keys] = {}
        self._extras: tuple[tuple[Sheet, ...], list[Chair]] = (), []
        self._chosen_game = game
        ruleset = ruleset_in(SYSTEMS[system or next(iter(SYSTEMS))], game)
        self.rules = self._agree(ruleset, {})

    @property
    def ruleset(self) -> Ruleset[Any]:
        return self.rules.ruleset

    @property
    def game(self) -> str:
        return self.ruleset.id

    @property
    def system(self) -> System:
        return self.ruleset.system

    @property
    def is_empty(self) -> bool:
        typed = (key for rules in (self.rules.typed, *self._other_games.values()) for key in rules)
        return not self.chairs and set(typed) <= {"system", "game"}

    @property
    def party(self) -> list[Character]:
        return [chair.character for chair in self.chairs if not chair.character.keys.get("npc")]

    def switch_system(self, system: System) -> None:
        self._switch(ruleset_in(system, self._chosen_game))

    def switch_game(self, game: str) -> None:
        """An open game keeps the table's system."""
        self._switch(ruleset_for(game, self.system if is_open(game) else None))
        self._chosen_game = self.game

    def follow_entries(self) -> None:
        """Take up the system and game that the entries name, and any currency that a purse does."""
        system, game = (self.rules.entries.choice(key) for key in ("system", "game"))
        if system != self.system.title:
            self.switch_system(system_for(system))
        elif game != self.ruleset.title:
            self.switch_game(game)
        self.rules.review()

    def take_up(self, setup: Setup) -> None:
        """Become this table. The seats that its rules would fill again are left to them."""
        self.chairs, self.removed, self._other_games = [], [], {}
        self.rules = self._agree(setup.ruleset, {})
        self._chosen_game = self.game
        self.rules.take_up(setup.rules)
        seated = tuple(sheet for sheet in setup.sheets if not sheet.on_rail)
        given = next(seated[:n] for n in range(len(seated) + 1) if _fills(setup, seated, n))
        purpose = as_typed(setup.rules.goal, setup.sheets, self.rules.currency)
        sheets = [*given, *setup.sheets[len(seated) :]]
        if purpose.get("goal") == TEAM:  # The one choice now says it for them all.
            sheets = [one if one.npc else structs.replace(one, side="") for one in sheets]
        self.chairs = [self._chair(one) for one in sheets]
        self.rules.typed |= purpose
        self.extras()
        self.rules.review()

    def extras(self) -> list[Chair]:
        """Those whom the rules add, to fill the field."""
        with suppress(Refused):
            given = tuple(chair.character.sheet() for chair in self.chairs if not chair.on_rail)
            added = full_field(self.ruleset, self.rules.read(), given)[len(given) :]
            if added != self._extras[0]:  # Hundreds take too long to make again at each key.
                self._extras = added, [self._chair(sheet) for sheet in added]
            return self._extras[1]
        return []

    def stand_in(self, chair: Chair) -> int:
        """What a player's character will be given for want of a purse."""
        needs_one = not (chair.character.purse or chair.character.keys.get("npc"))
        return self.rules.purse_of(chair) if needs_one else 0

    def is_foreign(self, chair: Chair) -> bool:
        return chair.character.has_foreign_purse(self.rules.currency)

    def identify(self, kept: Iterable[Character]) -> None:
        """Seat these as the characters that the roster has made of them."""
        for character in kept:
            if chair := self.chair_of(character):
                chair.character = replace(chair.character, id=character.id)

    def cautions(self) -> list[str]:
        """What is unwise or impossible about the whole table. A bad entry speaks for itself."""
        most = self.ruleset.most_seats
        seating = [f"{self.ruleset.title} seats at most {most}."] * (self._chairs_taken() > most)
        if bare := [chair.character.name for chair in self.chairs if chair.lacks_figures]:
            who = listed(bare) if len(bare) < 4 else f"{len(bare)} seats"
            seating.append(f"There are no {self.system.title} figures yet for {who}.")
        if self.rules.entries.errors:
            return seating
        try:
            return seating + self.rules.read().warnings() + [*filter(None, [self.goal_fault()])]
        except Refused as refusal:
            return [*seating, self.rules.entries.labelled(str(refusal))]

    def chair_of(self, character: Character) -> Chair | None:
        name = plain(character.name)
        return next((one for one in self.chairs if plain(one.character.name) == name), None)

    def seat(self, character: Character) -> Chair:
        return self._insert(len(self.chairs), Chair(character))

    def toggle(self, character: Character) -> None:
        if chair := self.chair_of(character):
            self.remove(chair)
        else:
            self.seat(character)

    def seat_generic_npc(self) -> Chair:
        name = next(extras_names(self.system, (chair.character.name for chair in self.chairs)))
        npc = Character(self.system.id, {"name": name, "npc": True} | self.system.generic_npc)
        return self._insert(len(self.chairs), Chair(npc, generic=True))

    def remove(self, chair: Chair) -> None:
        self.removed.append((self.chairs.index(chair), chair))
        self.chairs.remove(chair)

    def bring_back(self) -> Chair:
        """Whoever was last removed."""
        self._insert(*self.removed[-1])
        return self.removed.pop()[1]

    def move(self, chair: Chair, step: int) -> Chair:
        place = self.chairs.index(chair)
        self.chairs.insert(max(place + step, 0), self.chairs.pop(place))
        return chair

    def change(self, chair: Chair, character: Character) -> None:
        if self.chair_of(character) is not chair:
            self._check_name(character)
        chair.character = character

    def toggle_rail(self, chair: Chair) -> None:
        keys = {key: value for key, value in chair.character.keys.items() if key != "on_rail"}
        railed = {} if chair.on_rail else {"on_rail": True}
        self.change(chair, replace(chair.character, keys=keys | railed))

    def keys(self) -> Keys:
        """The table as a table file would give it, not yet checked."""
        return self.rules.keys() | self._head() | {"seats": self._seats()}

    def setup(self) -> Setup:
        if self.rules.purpose.lacks_a_mark(self.rules.typed):
            raise Refused("goal: Seat an NPC for it to be about.")
        setup = read_setup(self.keys())
        still_there = self.den and self.den.name == setup.rules.den
        return structs.replace(setup, den=self.den) if still_there else setup

    def sit_down(self) -> Setup:
        """The players join the roster, unless the table is refused."""
        self.setup()
        self.identify(keep_party(self.party))
        return self.setup()

    def goal_fault(self) -> str:
        """Why the goal is refused, if it is."""
        try:
            if self.rules.has_a_goal:
                self.setup()
        except Refused as refusal:
            if self.rules.entries.blamed(str(refusal)) == "goal":
                return f"The goal: {str(refusal).removeprefix('goal: ')}"
        return ""

    def table_file(self) -> bytes:
        return rewritten("", self._head() | self.rules.for_a_file(), {"seats": self._seats()})

    def _agree(self, ruleset: Ruleset[Any], typed: Keys) -> Agreement:
        return Agreement(ruleset, typed, lambda: self.chairs, lambda: self._extras[1])

    def _switch(self, ruleset: Ruleset[Any]) -> None:
        old = self._other_games[self.game] = self.rules.typed
        typed = carried(old, self._other_games.get(ruleset.id, {}), COMMON)
        self.rules = self._agree(ruleset, typed)
        for chair in self.chairs:
            chair.switch(ruleset.system)

    def _head(self) -> Keys:
        system = {"system": self.system.id} if is_open(self.game) else {}
        return {"game": self.game, **system}

    def _insert(self, place: int, chair: Chair) -> Chair:
        most = self.ruleset.most_seats
        if len(self.chairs) >= MAX_SEATS or (self._chairs_taken() >= most and not chair.on_rail):
            rail = " Others can be on the rail." * (len(self.chairs) < MAX_SEATS)
            raise Refused(f"{self.ruleset.title} seats at most {most}.{rail}")
        self._check_name(chair.character)
        chair.switch(self.system)
        self.chairs.insert(place, chair)
        return chair

    def _chair(self, sheet: Sheet) -> Chair:
        return Chair(character_of(self.system, sheet, self.rules.currency_name))

    def _chairs_taken(self) -> int:
        return sum(not chair.on_rail for chair in self.chairs)

    def _seats(self) -> list[Keys]:
        unused = () if self.ruleset.heats else HEAT_KEYS
        side_of, typed = self.rules.purpose.side_of, self.rules.typed
        seats = (one.character.seat_keys | side_of(one, typed) for one in self.chairs)
        return [{key: keys[key] for key in keys if key not in unused} for keys in seats]

    def _check_name(self, character: Character) -> None:
        if self.chair_of(character):
            name = quote(character.name)
            raise Refused(f"Name: {name} has a seat already. Give each its own name.")


def ruleset_in(system: System, game: str) -> Ruleset[Any]:
    """That game if the system can play it, and else the system's first."""
    games = games_for(system)
    return ruleset_for(game if game in games else games[0], system)


def _fills(setup: Setup, seated: tuple[Sheet, ...], given: int) -> bool:
    with suppress(Refused):
        return full_field(setup.ruleset, setup.rules, seated[:given]) == seated
    return given == len(seated)
