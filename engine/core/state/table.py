"""The state that every game has. Each game extends `Table`, `Rules`, `Sheet` and `Seat`."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from msgspec import Struct, field, structs

from engine.cards import Card
from engine.cards.deck import Deck
from engine.core.state.beside import Catch, Debt, Loan, Request, Wager
from engine.core.state.goals import Caper, Witnessed
from engine.core.state.memory import Memory
from engine.core.state.rules import Rules
from engine.core.state.seats import Seat
from engine.dice.chance import Chance
from engine.errors import Refused
from engine.events import Viewer
from engine.questions import Question
from engine.words.money import Currency, currency_named

MAX_ROUNDS = 10_000
_POCKET_COINS = 20


class Item(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A named thing that was staked, or put up as a prize."""

    name: str
    value: int = 0
    giver: int | None = None
    holder: int | None = None
    """None while it is in the pot."""
    iou: bool = False


class Felt(NamedTuple):
    """One table in play: a deck, and the cards that came from it."""

    title: str
    deck: Deck
    seats: Sequence[Seat]
    middle: list[Card]


class Table(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pots: ClassVar[Literal["each round", "one", "none"]] = "each round"
    """How often a pot is won."""

    step: str = ""
    round: int = 0
    played: int = 0
    """Rounds that are over. It equals `round` between two rounds."""
    last_round: bool = False
    finished: bool = False
    winner: int | None = None
    autopilot: int = 0
    """The computer answers for everyone until this many rounds have been played."""
    held: bool = False
    """The GM keeps a finished round from leading into the next by itself (C11)."""
    moves: int = 0
    answers: dict[str, str] = {}
    """The answers given so far in the current step."""
    house: int = 0
    """Money put up by someone who has no seat."""
    loans: list[Loan] = []
    requests: list[Request] = []
    catches: list[Catch] = []
    wagers: list[Wager] = []
    debts: list[Debt] = []
    house_book: int = 0
    """What the house has put into wagers, less what it has taken out."""
    mulled: int = 0
    """The last round in which the computer's seats thought about a side move."""
    caper: Caper | None = None
    witnessed: Witnessed | None = None
    rules: Rules
    seats: Sequence[Seat] = []
    items: list[Item] = []
    memory: Memory = field(default_factory=Memory)
    chance: Chance

    @property
    def currency(self) -> Currency:
        return currency_named(self.rules.currency)

    @property
    def pocket_money(self) -> int:
        """What someone brings to wager with, if their purse is not given (C14)."""
        return _POCKET_COINS * self.currency.unit

    @property
    def between_rounds(self) -> bool:
        return self.played == self.round

    @property
    def this_round(self) -> int:
        """The round that is being played or, between two, the next."""
        return self.played + 1

    @property
    def has_sides(self) -> bool:
        return any(seat.sheet.side for seat in self.seats)

    @property
    def banker(self) -> int | None:
        """The seat that plays for the house, in a game where all the others play against it."""
        return None

    @property
    def has_patience(self) -> bool:
        rules = self.rules
        return bool(rules.goal or rules.den) if rules.patience is None else rules.patience

    def plays(self, seat: Seat) -> bool:
        """Whether a character is still in the game, and not just standing by."""
        return seat.status == "in"

    def in_reach(self, seat: Seat) -> Sequence[Seat]:
        """Those who play at its table, itself included. From the rail, those at any in play."""
        return [other for other in self.seats if self.plays(other)]

    def table_number(self, seat: int) -> int:
        """Which of several tables in play a seat is at."""
        return 0

    def rail_watchers(self) -> list[Any]:
        """The seats that watch this round for cheats from the rail (C13)."""
        now = self.this_round
        return [s for s in self.seats if s.lately.get("watch") == now and not self.plays(s)]

    def staked_items(self) -> list[Item]:
        return [item for item in self.items if item.holder is None]

    def rolls_real_dice(self, seat: Seat) -> bool:
        if seat.sheet.real_dice is not None:
            return seat.sheet.real_dice
        return self.rules.real_dice and not seat.sheet.computer

    def holds_real_cards(self, seat: Seat) -> bool:
        if seat.sheet.real_cards is not None:
            return seat.sheet.real_cards
        return self.rules.hands == "real" and not seat.sheet.computer

    def cards_in_the_middle(self) -> list[Card]:
        """Cards that are in neither the deck nor a hand. Everyone can see them."""
        return []

    def felts(self) -> list[Felt]:
        """A game without cards has none."""
        return []

    def facing(self, viewer: Viewer, asked: Sequence[Question]) -> Viewer:
        """The viewer, turned to the table that they should see."""
        return viewer

    def money_in_the_middle(self) -> int:
        return 0

    def could_lose(self, seat: Seat) -> int:
        """The most that the game itself could still take from a seat."""
        return seat.stack

    def prizes_left_for(self, seats: Sequence[Seat]) -> int:
        """The most that the game's end could pay these seats, whether or not they play on."""
        return 0

    def items_left_for(self, seats: Sequence[Seat]) -> list[str]:
        """The prizes in kind that these seats could still be given, even if they are out."""
        return []

    def purse_left(self, seat: Seat) -> int | None:
        """What a seat could bring to the next game. None is the usual."""
        return seat.stack + seat.cashed

    def chairs(self, most_seats: int) -> int:
        """How many can sit at the table that is being played."""
        return most_seats

    def chairs_taken(self) -> int:
        return sum(seat.status != "out" for seat in self.seats)

    def welcome_back(self, seat: Seat) -> None:
        """Called when the GM brings back a seat that was benched or out."""

    def turn_away(self, seat: Seat) -> None:
        """Before the first step. To the game it is then as if they had never had a chair."""
        seat.status, seat.sent_away = "out", True
        seat.sheet = structs.replace(seat.sheet, on_rail=True)

    def stakes_are_fixed(self, seat: Seat, change: int) -> bool:
        """Whether changing this seat's money in mid-round would upset the betting."""
        return False

    def forget_the_deck(self) -> None:
        """Called when the stock was reshuffled, so that nobody still knows its order."""

    def check(self) -> None:
        """Refuse a state that play could not have reached. A game adds its own checks."""
        self.check_seat_numbers(self.winner, *(item.giver for item in self.items))
        self.check_seat_numbers(*(item.holder for item in self.items))
        if [seat.index for seat in self.seats] != list(range(len(self.seats))):
            raise Refused("The seats are not numbered in order.")
        if not 0 <= self.played <= self.round <= self.played + 1:
            raise Refused("The round number does not match the rounds played.")
        has_cards = bool(self.felts())
        for seat in self.seats:
            if seat.stack < 0 or seat.cashed < 0:
                raise Refused(f"{seat.name} has a negative amount of money.")
            if (seat.cards or seat.face_up or seat.seen) and not has_cards:
                raise Refused(f"{seat.name} has cards, and this game has none.")
            if seat.sheet.on_rail and (seat.status != "out" or seat.in_hand):
                raise Refused(f"{seat.name} is both on the rail and in the game.")
        if sum(seat.winnings for seat in self.seats) + self.money_in_the_middle() != self.house:
            raise Refused("The money does not add up to what was brought to the table.")
        self._check_side_moves()
        if door := self.memory.door:
            self.check_seat_numbers(*door.seat_numbers())

    def check_seat_numbers(self, *numbers: int | None) -> None:
        for number in numbers:
            if number is not None and not 0 <= number < len(self.seats):
                raise Refused(f"There is no seat number {number}.")

    def _check_side_moves(self) -> None:
        self.check_seat_numbers(self.caper.mark if self.caper else None)
        if seen := self.witnessed:
            self.check_seat_numbers(*seen.shown, *seen.won, *seen.folded, *seen.broke)
        for loan in self.loans:
            self.check_seat_numbers(loan.npc, loan.holder)
        for request in self.requests:
            self.check_seat_numbers(request.seat, request.other)
        for catch in self.catches:
            self.check_seat_numbers(catch.seat, *catch.noticed_by)
        for debt in self.debts:
            self.check_seat_numbers(debt.debtor, debt.creditor)
        for wager in self.wagers:
            self.check_seat_numbers(wager.backer, wager.on, wager.taker)
        amounts = [min(w.stake, w.cover) for w in self.wagers] + [d.amount for d in self.debts]
        held = sum(wager.held for wager in self.wagers)
        side_money = sum(seat.side_money for seat in self.seats)
        if min(amounts, default=1) < 1 or side_money + held != self.house_book:
            raise Refused("The wagers do not add up.")
