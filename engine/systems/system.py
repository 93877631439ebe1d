"""What an RPG must provide: its characters, and how their dice are read. It knows no game."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from statistics import median
from typing import Any, Literal, NamedTuple, get_args

from msgspec import Struct, structs

from engine.core.state.seats import Seat, Sheet
from engine.core.state.settings import Setting, check_values, read_values, settings_of
from engine.dice.checks import Check
from engine.errors import Refused
from engine.systems.rolling import Dice, Trial
from engine.words.money import Currency
from engine.words.text import counted

Role = Literal["gamble", "bluff", "read", "spot", "sleight", "charm", "menace", "nerve"]
"""What an open game asks for, in place of a skill (Y2)."""
Use = Role | Literal["gamble_at_dice", "signal", "nerve_against_charm"]
Rating = Literal["poor", "fair", "good", "master"]
Flavour = Literal["fantasy", "west", "twenties", "city"]
"""The kind of setting, which gives a den its names and coins (D4)."""
Move = Literal["help", "distract", "signal", "accuse", "tell"]

ROLES: tuple[Role, ...] = get_args(Role)
RATINGS: tuple[Rating, ...] = get_args(Rating)
SPECIAL_USES: dict[Use, Role] = {
    "gamble_at_dice": "gamble",
    "signal": "sleight",
    "nerve_against_charm": "nerve",
}
"""Each is its role, unless a system has another skill for it."""
_DIFFICULTY_OVER_MEDIAN = 8


class Luck(NamedTuple):
    """Points that buy a second roll."""

    name: str
    one: str
    stands: Literal["better", "new"]
    held: Callable[[Any], int]
    """How many a sheet begins with."""

    @property
    def a_point(self) -> str:
        """As in "spend a Benny", or "spend Inspiration"."""
        if self.one == self.name:
            return self.one
        return f"{'an' if self.one[0].upper() in 'AEIOU' else 'a'} {self.one}"

    def counted(self, points: int) -> str:
        return counted(points, self.one, self.name)


class SideRoll(NamedTuple):
    best_of: tuple[Use, ...]
    against: Use | None = None


class System(Struct, frozen=True, kw_only=True, eq=False, dict=True):
    """The callables take this system's own kind of sheet."""

    id: str
    title: str
    spellings: tuple[str, ...] = ()
    flavour: Flavour = "fantasy"
    definition: dict[str, Any] | None = None
    """The file that it was made from, if any. A save carries it."""

    sheet_type: type[Sheet]
    generic_npc: dict[str, object]
    """The figures of a nameless extra, as a table file would give them."""
    new_hero: dict[str, object] = {}
    """What a form fills in for a player's new character."""
    sum_up: Callable[[Any], str]
    """A sheet in a line, for a list of many."""

    figures: Mapping[str, str]
    """The name of each figure that is rolled, by its key."""
    roles: Mapping[Use, tuple[str, ...]]
    """The keys of the figures that serve. The best is rolled. The role's name sets the first."""
    roll: Callable[[Any, str], Check]
    """A sheet's check for the figure with this key."""
    passive: Callable[[Any, str], int | None] = lambda sheet, key: None
    dice: Dice
    luck: Luck | None = None
    side_rolls: Mapping[Move, SideRoll] = {}
    """Those that are not as in Y5."""

    ratings: tuple[int, ...]
    """The strength of each of `RATINGS`."""
    also_rated: tuple[str, ...] = ()
    """Keys that are not rolled themselves, and take a rating too."""
    strength_of: Callable[[Check], int] = lambda check: check.modifiers.get("", 0)
    figure_of: Callable[[int], object] = lambda strength: min(max(strength, -99), 99)

    @cached_property
    def settings(self) -> dict[str, Setting]:
        """All that a file can say of a character, by skill or by role, in figures or ratings."""
        settings = settings_of(self.sheet_type) | self.sheet_type.extra_settings()
        ratings: dict[str, object] = dict(
            zip(RATINGS, map(self.figure_of, self.ratings), strict=True)
        )
        for key in (*self.figures, *self.also_rated):
            roles = [role for role in ROLES if self.keys(role)[0] == key and role not in settings]
            aliases = (*settings[key].aliases, *roles)
            settings[key] = structs.replace(settings[key], aliases=aliases, ratings=ratings)
        return settings

    def read_sheet(self, keys: Mapping[str, object], currency: Currency) -> Sheet:
        values = read_values(self.settings, keys, currency)
        if not values.get("name"):
            raise Refused("A name is needed.")
        sheet = self.sheet_type.from_values(values)
        check_values(sheet, currency)
        return sheet

    def keys(self, use: Use) -> tuple[str, ...]:
        return self.roles.get(use) or self.roles[SPECIAL_USES[use]]

    def names(self, *uses: Use) -> tuple[str, ...]:
        """Every skill that may be rolled for these."""
        nobody, keys = self.sheet_type(name=""), [key for use in uses for key in self.keys(use)]
        instead = [self.roll(nobody, key).skill for key in keys]
        return tuple(dict.fromkeys([*(self.figures[key] for key in keys), *instead]))

    def skills(self, sheet: Sheet) -> dict[str, Check]:
        """Every roll that a sheet can make, by name."""
        return {check.skill: check for check in (self.roll(sheet, key) for key in self.figures)}

    def check(self, sheet: Sheet, *uses: Use) -> Check:
        """The sheet's best roll for any of these, under the system's own name for it."""
        checks = (self.roll(sheet, key) for use in uses for key in self.keys(use))
        return max(checks, key=self.strength_of)

    def cheating(self, sheet: Sheet) -> Check:
        """A cheat's roll in place of `gamble`. A slip is caught (Y6)."""
        return self.dice.edged(self.check(sheet, "gamble", "sleight"), "cheat").by_its_faces()

    def contest(self, check: Check, other: Sheet, use: Use) -> Trial:
        """One on one, where the other may not have to roll. `Dice.opposed` is for when both do."""
        passives = [self.passive(other, key) for key in self.keys(use)]
        if scores := [score for score in passives if score is not None]:
            return Trial(check, max(scores))
        return self.dice.opposed(check, self.check(other, use))

    def strength(self, sheet: Sheet, role: Use) -> int:
        """On the scale of `ratings`."""
        return self.strength_of(self.check(sheet, role))

    def usual_difficulty(self, seats: Sequence[Seat]) -> int:
        sheets = [seat.sheet for seat in seats if not seat.sheet.on_rail]
        middle = median(self.strength(sheet, "gamble") for sheet in sheets)
        return _DIFFICULTY_OVER_MEDIAN + int(middle // 1)

    def rated(self, ratings: Mapping[Role, Rating]) -> dict[str, object]:
        """A seat's keys. Where two roles share a skill, the better rating stands."""
        return self._keys({role: self.ratings[RATINGS.index(ratings[role])] for role in ratings})

    def matched(self, party: Sequence[Sheet], better_by: float = 0) -> dict[str, object]:
        """The keys of someone so many ratings better, in every role, than the party's median."""
        shift = better_by * (self.ratings[-1] - self.ratings[0]) / (len(self.ratings) - 1)
        middles = {role: median(self.strength(one, role) for one in party) for role in ROLES}
        return self._keys({role: round(middle + shift) for role, middle in middles.items()})

    def _keys(self, strengths: Mapping[Role, int]) -> dict[str, object]:
        weakest_first = sorted(strengths, key=strengths.__getitem__)
        return {self.keys(role)[0]: self.figure_of(strengths[role]) for role in weakest_first}
