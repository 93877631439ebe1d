"""Everything there is to know about a tournament in progress."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct, structs

from engine.cards import DECK, JOKERS, Card
from engine.cards.deck import Deck
from engine.core.state.felts import DeckTable
from engine.core.state.seats import Seat
from engine.core.state.table import Felt
from engine.dice.checks import Roll
from engine.errors import Refused
from engine.events import GM, Viewer
from engine.games.tournament.prizes import read_prize
from engine.games.tournament.rolls.any_system import Rolls
from engine.games.tournament.rules import CHAIRS, HouseRules
from engine.questions import Question
from engine.rulebook.open_games import Open


class Attempt(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A roll that luck may yet improve."""

    best: Roll
    offered: bool = False
    """Luck has been offered for it, or would be pointless."""
    unconfirmed: bool = False
    """An Extra's natural 1 that awaits its d6 (SW7)."""


class Leg(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a character fared at one table."""

    stage: int = 0
    heat: int = 0
    chips: int = 0
    lasted: int = 0
    """The rounds that they came through."""
    fate: Literal["playing", "goes on", "knocked out", "left behind"] = "playing"
    out_to: int | None = None
    sat_out: int = 0

    @property
    def rounds(self) -> int:
        """Those that were over before they left, played or not."""
        return self.lasted + self.sat_out


class Entrant(Seat, kw_only=True):
    chips: int = 0
    bennies: int = 0
    """Or whatever the system has for luck."""
    bennies_spent: int = 0
    out_at: int = 0
    """The round in which they went out, or in which their heat ended without them."""
    out_to: int | None = None
    """Who won the round that put them out."""
    ejected: bool = False
    guest: bool = False
    """The GM brought them in from the rail, with no buy-in."""
    rebuys: int = 0
    sat_out: int = 0
    """The rounds at their latest table that they missed while benched, or before they came."""
    road: list[Leg] = []
    """The heats that they have finished."""
    won: int = 0
    """Their prize money."""

    cheating: bool = False
    caught: bool = False
    exposed: bool = False
    """An accusation has been proved, and the GM has yet to rule on it."""
    attempt: Attempt | None = None
    passed_over: Roll | None = None
    """A gamble that has earned its cards with no luck offered, in brisk play."""
    talk: str = ""
    """Their answer about table talk, kept while somebody else's reroll is played out."""
    earned: list[int] = []
    """Where in their hand the cards lie that this round's gamble earned."""
    cards_due: int = 0
    """Real cards that are being dealt to them, any of which may be a joker."""


class Contest(Struct, omit_defaults=True, forbid_unknown_fields=True):
    skill: str
    """One of `Rolls.talks`."""
    starter: int
    counterers: list[int] = []


class Heat(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A further table in play (SW21): those fields of a `Tournament` that each table has."""

    heat: int
    at_table: list[int]
    deck: Deck
    jokers_out: list[Card] = []
    forfeited: int = 0
    contest: Contest | None = None
    contested: list[str] = []
    people_passed: bool = False
    round_winner: int | None = None
    heat_step: str = ""
    heat_over: bool = False


class Tournament(DeckTable, Open, kw_only=True):
    """The rules are written for one table, which is this one. See `turned_to` for the others."""

    rolls: ClassVar[Rolls[Any, Any]]
    pots = "one"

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
    """Those who wait for the next stage, or with a bye for the final."""

    other_tables: list[Heat] = []
    heat_step: str = ""
    """The step that this table has reached, while it plays in step with others."""
    heat_over: bool = False
    pinned: int = 0
    """The table that the GM keeps on the shared screen."""

    contest: Contest | None = None
    contested: list[str] = []
    people_passed: bool = False
    round_winner: int | None = None

    def seated(self) -> list[Entrant]:
        """Those at this table who are still in the game."""
        return [seat for index in self.at_table if (seat := self.seats[index]).status == "in"]

    def hand(self) -> list[Entrant]:
        """Those who are playing this round."""
        return [seat for index in self.at_table if (seat := self.seats[index]).in_hand]

    def tables(self) -> list[Self | Heat]:
        return [self, *self.other_tables]

    def tables_in_play(self) -> list[Self | Heat]:
        return [heat for heat in self.tables() if not heat.heat_over]

    def table_of(self, seat: int) -> Self | Heat:
        """For someone who has no chair just now, it is this one."""
        return next((heat for heat in self.other_tables if seat in heat.at_table), self)

    def table_number(self, seat: int) -> int:
        heat = self.table_of(seat)
        return heat.heat if self.other_tables and seat in heat.at_table else 0

    def seats_at(self, heat: Self | Heat) -> list[Entrant]:
        return [self.seats[index] for index in heat.at_table]

    @contextmanager
    def turned_to(self, heat: Self | Heat) -> Iterator[None]:
        """Trade places with another table for a while, so that any rule can be applied there."""
        self._trade_with(heat)
        try:
            yield
        finally:
            self._trade_with(heat)

    def _trade_with(self, heat: Self | Heat) -> None:
        for name in Heat.__struct_fields__ if heat is not self else ():
            own = getattr(self, name)
            setattr(self, name, getattr(heat, name))
            setattr(heat, name, own)

    @property
    def going_on(self) -> int:
        """How many go on from this heat (SW18)."""
        return min(self.rules.advance, len(self.at_table) // 2)

    def is_decided(self) -> bool:
        """Whether nothing is left to play for at this table (SW16, SW18)."""
        if len(self.seated()) < 2:
            return True
        return self.in_heats and self.chairs_taken_at(self) <= self.going_on

    def paid_in(self, seat: Entrant) -> int:
        return self.rules.buy_in * (seat.rebuys + (not seat.guest and not seat.sheet.on_rail))

    def in_reach(self, seat: Seat) -> list[Entrant]:
        own = self.table_of(seat.index)
        is_seated = self.plays(seat) and seat.index in own.at_table and not own.heat_over
        tables = [own] if is_seated else self.tables_in_play()
        return [other for heat in tables for other in self.seats_at(heat) if self.plays(other)]

    @property
    def rolls_are_secret(self) -> bool:
        """A gamble's working would show who cheats (C15). Table talk is always open."""
        return self.rules.secret_cheats and not self.contest

    @property
    def chipless_go_out(self) -> bool:
        """When this round ends (SW15)."""
        return self.rules.format == "elimination" and self.table_round >= self.rules.length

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

    @property
    def has_patience(self) -> bool:
        return False

    def could_lose(self, seat: Seat) -> int:
        return seat.stack if self.rules.pays_money or self.rules.rebuys else 0

    def prizes_left_for(self, seats: Sequence[Seat]) -> int:
        """Those who are all out can have only the places below everyone who is still in."""
        buy_ins = sum(map(self.paid_in, self.seats))
        first, *by_place = (
            read_prize(text, self.currency) for text in (self.rules.prize, *self.rules.prizes)
        )
        if any(seat.status != "out" for seat in seats):
            return buy_ins + sum(prize.money for prize in (first, *by_place))
        still_in = sum(seat.status != "out" for seat in self.seats)
        placed = sum(not self.seats[seat.index].ejected for seat in seats)
        return sum(prize.worth(buy_ins) for prize in by_place[still_in : still_in + placed])

    def items_left_for(self, seats: Sequence[Seat]) -> list[str]:
        if all(self.seats[seat.index].ejected for seat in seats):
            return []
        prizes: Sequence[str] = (self.rules.prize, *self.rules.prizes)
        if all(seat.status == "out" for seat in seats):
            prizes = self.rules.prizes[sum(seat.status != "out" for seat in self.seats) :]
        return [read_prize(text, self.currency).item for text in prizes]

    def purse_left(self, seat: Seat) -> int | None:
        """An NPC, or anyone with no stated purse, finds the buy-in somewhere."""
        finds_it = seat.sheet.npc or seat.sheet.stack is None
        short = seat.stack < self.rules.buy_in and not seat.sheet.on_rail
        return None if short and finds_it else seat.stack

    def chairs(self, most_seats: int) -> int:
        return most_seats if self.rules.format == "quick" else CHAIRS

    def felts(self) -> list[Felt]:
        if not self.stage:
            return super().felts()
        return [
            Felt(
                f"Heat {heat.heat}" * self.in_heats, heat.deck, self.seats_at(heat), heat.jokers_out
            )
            for heat in self.tables()
        ]

    def facing(self, viewer: Viewer, asked: Sequence[Question]) -> Viewer:
        """Whoever has to answer a question sees the table that it is asked at."""
        if viewer.table or not self.other_tables:
            return viewer
        left_to_players = viewer.drives and self.rules.hands == "devices"
        for question in asked:
            a_players = question.seat != GM and not self.seats[question.seat].sheet.npc
            if question.table and not question.automatic and not (left_to_players and a_players):
                return structs.replace(viewer, table=question.table)
        return viewer

    def chairs_taken(self) -> int:
        return min(map(self.chairs_taken_at, self.tables_in_play()), default=0)

    def chairs_taken_at(self, heat: Self | Heat) -> int:
        return sum(seat.status != "out" for seat in self.seats_at(heat))

    def find_a_chair(self, seat: Entrant) -> None:
        """At the emptiest table in play, or in the next stage if they have all finished."""
        emptiest = min(self.tables_in_play(), key=self.chairs_taken_at, default=None)
        (emptiest.at_table if emptiest else self.qualified).append(seat.index)
        seat.sat_out = max(self.table_round - (not self.between_rounds), 0) if emptiest else 0

    def turn_away(self, seat: Seat) -> None:
        if seat.index in self.at_table:
            self.at_table.remove(seat.index)
            self.pot -= self.rules.buy_in
            seat.stack += self.rules.buy_in
        super().turn_away(seat)

    def welcome_back(self, seat: Seat) -> None:
        entrant = self.seats[seat.index]
        was_out, entrant.out_at, entrant.out_to, entrant.ejected = entrant.out_at, 0, None, False
        if any(seat.index in group for group in (self.qualified, *self.heats_to_come)):
            return
        heat = self.table_of(seat.index)
        if seat.index in heat.at_table and heat.heat_over:
            self.qualified.append(seat.index)
            return
        if seat.index not in heat.at_table:
            if not was_out and not entrant.road:
                entrant.guest, entrant.bennies = True, self.rolls.luck.held(entrant.sheet)
            self.find_a_chair(entrant)
        if self.chairs_taken_at(self.table_of(seat.index)) > self.chairs(len(self.seats)):
            raise Refused("Every chair at this table is taken.")

    def check(self) -> None:
        tables = self.tables()
        at_a_table = [index for heat in tables for index in heat.at_table]
        entered = at_a_table + [index for group in self.heats_to_come for index in group]
        if len(set(entered)) < len(entered):
            raise Refused("A character has two chairs.")
        self._check_seats(set(at_a_table))
        self.check_seat_numbers(*entered, *self.playoff, *self.qualified)
        for heat in tables:
            contesting = [heat.contest.starter, *heat.contest.counterers] if heat.contest else []
            self.check_seat_numbers(*contesting, heat.round_winner)
            talks = {*heat.contested, *([heat.contest.skill] if heat.contest else [])}
            if not talks.issubset(self.rolls.talks):
                raise Refused("It has a kind of table talk that this system does not.")
        if self.other_tables and [heat.heat for heat in tables] != [*range(1, len(tables) + 1)]:
            raise Refused("The tables are not numbered in order.")
        super().check()
        forfeits = [heat.forfeited for heat in tables]
        if min(self.pot, *forfeits) < 0:
            raise Refused("The pot is negative.")
        if sum(seat.chips for seat in self.seats) + sum(forfeits) != self.chips_issued:
            raise Refused("The chips do not add up to those that were won.")

    def _check_seats(self, at_a_table: set[int]) -> None:
        for seat in self.seats:
            if min(seat.chips, seat.bennies, seat.bennies_spent, seat.rebuys) < 0:
                counts = f"chips, {self.rolls.luck.name} or rebuys"
                raise Refused(f"{seat.name} has a negative number of {counts}.")
            if not set(JOKERS).isdisjoint(seat.cards):
                raise Refused("A joker is held, though jokers are shown at once.")
            if (seat.in_hand or seat.cards) and seat.index not in at_a_table:
                raise Refused(f"{seat.name} is in the round but not at the table.")
            self.check_seat_numbers(seat.out_to, *(leg.out_to for leg in seat.road))
