"""Everything there is to know about a tournament in progress."""

from typing import Literal

from msgspec import Struct

from engine.cards import DECK, JOKERS, Card
from engine.dice import Roll
from engine.errors import Refused
from engine.savage_worlds.rules import CHAIRS, Character, HouseRules
from engine.table import Seat, Table

Social = Literal["Persuasion", "Intimidation"]
SOCIAL_SKILLS: tuple[Social, ...] = ("Persuasion", "Intimidation")


class Attempt(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A trait roll that Bennies may yet improve."""

    best: Roll
    offered: bool = False
    """Its Benny question has been put, or would be pointless."""
    unconfirmed: bool = False
    """An Extra's natural 1 that awaits its d6 (SW7)."""


class Entrant(Seat, kw_only=True):
    sheet: Character
    chips: int = 0
    bennies: int = 0
    bennies_spent: int = 0
    out_at: int = 0
    """The round in which they went out, or in which their heat ended without them."""
    ejected: bool = False

    cheating: bool = False
    caught: bool = False
    attempt: Attempt | None = None
    cards_due: int = 0
    """Real cards that are being dealt to them, any of which may be a joker."""


class Contest(Struct, omit_defaults=True, forbid_unknown_fields=True):
    skill: Social
    starter: int
    counterers: list[int] = []


class Tournament(Table, kw_only=True):
    rules: HouseRules
    seats: list[Entrant] = []

    pot: int = 0
    chips_issued: int = 0
    """Every chip awarded or added by the GM, less those that have left play."""
    forfeited: int = 0
    """Chips waiting for this round's winner."""
    jokers_out: list[Card] = []

    at_table: list[int] = []
    table_round: int = 0
    """The round number at this table, which starts again with each heat."""
    playoff: list[int] = []
    stage: int = 0
    """Which stage of heats this is. It stays 0 when one table holds everybody."""
    heat: int = 0
    heats_to_come: list[list[int]] = []
    qualified: list[int] = []

    contest: Contest | None = None
    contested: list[Social] = []
    people_passed: bool = False
    round_winner: int | None = None

    def seated(self) -> list[Entrant]:
        """Those at this table who are still in the game."""
        return [seat for index in self.at_table if (seat := self.seats[index]).status == "in"]

    def hand(self) -> list[Entrant]:
        """Those who are playing this round."""
        return [seat for index in self.at_table if (seat := self.seats[index]).in_hand]

    @property
    def in_heats(self) -> bool:
        return self.heat > 0

    @property
    def stake(self) -> int:
        return self.rules.stake or self.currency.unit

    def full_deck(self) -> tuple[Card, ...]:
        return DECK + JOKERS

    def cards_in_the_middle(self) -> list[Card]:
        return self.jokers_out

    def money_in_the_middle(self) -> int:
        return self.pot

    def chairs(self, most_seats: int) -> int:
        return most_seats if self.rules.format == "quick" else CHAIRS

    def chairs_taken(self) -> int:
        return sum(self.seats[index].status != "out" for index in self.at_table)

    def welcome_back(self, seat: Seat) -> None:
        entrant = self.seats[seat.index]
        entrant.out_at, entrant.ejected = 0, False
        expected = [self.at_table, self.qualified, *self.heats_to_come]
        if not any(seat.index in group for group in expected):
            if self.chairs_taken() >= CHAIRS:
                raise Refused("Every chair at this table is taken.")
            self.at_table.append(seat.index)

    def check(self) -> None:
        for seat in self.seats:
            if min(seat.chips, seat.bennies, seat.bennies_spent) < 0:
                raise Refused(f"{seat.name} has a negative number of chips or Bennies.")
            if set(seat.cards) & set(JOKERS):
                raise Refused("A joker is held, though jokers are shown at once.")
            if seat.in_hand and seat.index not in self.at_table:
                raise Refused(f"{seat.name} is in the round but not at the table.")
        super().check()
        if min(self.pot, self.forfeited) < 0:
            raise Refused("The pot is negative.")
        if sum(seat.chips for seat in self.seats) + self.forfeited != self.chips_issued:
            raise Refused("The chips do not add up to those that were won.")
        entered = [index for group in (self.at_table, *self.heats_to_come) for index in group]
        if len(set(entered)) < len(entered):
            raise Refused("A character has two chairs.")
        contesting = [self.contest.starter, *self.contest.counterers] if self.contest else []
        self.check_seat_numbers(
            *entered, *self.playoff, *self.qualified, *contesting, self.round_winner
        )
