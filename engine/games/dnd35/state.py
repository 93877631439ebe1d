"""What the 3.5 game adds to a poker table."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from engine.cards import Card
from engine.errors import Refused
from engine.games.dnd35.rules import HouseRules
from engine.games.dnd35.sections import Distraction
from engine.poker.streets.state import StreetPlayer, StreetTable
from engine.systems.dnd35.character import Character
from engine.systems.dnd35.spellbook import Spell

TIERS = (0, 5, 10, 20, 30)
"""The penalties that a cheating dealer can take (T13)."""


class Limit(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a character writes at each stage (T4)."""

    kind: Literal["fold", "limit", "all-in"]
    amount: int = 0


class Cheat(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A cheat that is planned, or that nobody noticed, until this stage's cards are out."""

    tier: int
    trick: str = ""
    mark: int | None = None
    """The opponent whose cards are looked at."""
    orders: dict[str, str] = {}
    """For one that was planned ahead: the answer to each of its questions, by topic."""


class PlannedSpell(Struct, frozen=True, forbid_unknown_fields=True):
    spell: str
    targets: tuple[int, ...]
    manner: str


class Gambler(StreetPlayer, kw_only=True):
    sheet: Character

    joined_after: int = 0
    """How many hands had begun when they sat down."""
    written: Limit | None = None
    last_figure: int | None = None
    """The last amount they wrote, in any hand."""
    limit: Limit | None = None
    """What they wrote, as bluffs have bent it since."""
    hooked: bool = False
    """They lost to a diplomatic bluff, and cannot fold while their limit covers the call."""
    must_raise: int = 0
    """By at least this, having written all in and lost to a diplomatic bluff."""
    bluffed: bool = False
    """In this stage."""
    plays_the_odds: bool = False
    """The GM's switch of T7."""

    chose_focus: bool = False
    """They have said whether they concentrate in this hand."""
    focus: int | None = None
    """The total of that check."""

    slots_used: list[int] = []
    """The level of each."""

    next_cheat: Cheat | None = None
    """Planned for this hand's next stage (C11)."""
    first_cheat: Cheat | None = None
    """Planned for the first cards of the next hand that they deal."""
    next_spell: PlannedSpell | None = None

    def clear_hand(self) -> None:
        super().clear_hand()
        self.write(None)
        self.plays_the_odds = self.chose_focus = False
        self.focus = self.next_cheat = None

    def write(self, limit: Limit | None) -> None:
        """A new limit ends whatever bluffs did to the last."""
        self.written = self.limit = limit
        self.hooked, self.must_raise, self.bluffed = False, 0, False
        if limit and limit.kind == "limit":
            self.last_figure = limit.amount

    def learn(self, cards: Iterable[Card]) -> None:
        self.seen += [card for card in cards if card not in self.seen]

    def known_run(self, cards: Iterable[Card]) -> list[Card]:
        """The first of these cards, for as long as they have been seen."""
        return list(takewhile(self.seen.__contains__, cards))

    def slots_left(self) -> list[int]:
        slots = enumerate(self.sheet.slots)
        return [max(count - self.slots_used.count(level), 0) for level, count in slots]


class Effect(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A spell that has taken hold of one seat."""

    spell: Spell
    caster: int
    target: int
    last_hand: int | None = None
    """None for the whole sitting."""
    over_hit_dice: bool = False
    """Its targets had too many. Only the GM knows, and decides whether it stands."""


class GamingTable(StreetTable[Gambler], kw_only=True):
    rules: HouseRules
    seats: list[Gambler] = []

    distractions: list[Distraction] = []
    effects: list[Effect] = []
    cheat: Cheat | None = None
    streets_dealt: int = 0

    @property
    def max_raise(self) -> int:
        return self.structure.most_in(0) or self.rules.max_raise

    @property
    def real_deck(self) -> bool:
        """Whether real cards are in play, which no cheat in the app can move."""
        return self.rules.hands == "real" or any(self.seats[n].real_hand for n in self.order)

    def watchers(self, seat: Gambler) -> list[Gambler]:
        """Everyone else who was dealt in, folded or not."""
        return [other for other in self.dealt_in() if other is not seat]

    def clear_hand(self) -> None:
        super().clear_hand()
        self.cheat, self.catches, self.streets_dealt = None, [], 0
        self.effects = [e for e in self.effects if e.last_hand is None or e.last_hand > self.round]

    def check(self) -> None:
        super().check()
        for effect in self.effects:
            self.check_seat_numbers(effect.caster, effect.target)
        self.check_seat_numbers(*(distraction.seat for distraction in self.distractions))
        plans = [plan for seat in self.seats for plan in (seat.next_cheat, seat.first_cheat)]
        for cheat in filter(None, (self.cheat, *plans)):
            self.check_seat_numbers(cheat.mark)
            if cheat.tier not in TIERS:
                raise Refused("The dealer cheats at a tier that the game does not have.")
        for seat in self.seats:
            limits = [limit.amount for limit in (seat.written, seat.limit) if limit]
            if min([seat.must_raise, seat.last_figure or 0, *limits]) < 0:
                raise Refused(f"{seat.name}'s limit is below zero.")
