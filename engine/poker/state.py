"""Everything there is to know about a poker table, whatever the game."""

from collections.abc import Sequence
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct, field

from engine.cards import UNKNOWN, Card
from engine.core.state.felts import DeckTable
from engine.core.state.seats import Seat
from engine.errors import Refused
from engine.poker.rules import PokerRules
from engine.poker.structure import Structure


class Player(Seat, kw_only=True):
    bet: int = 0
    """Put in during this betting round."""
    live: int = 0
    """Put in during this hand for others to match, `bet` included. Side pots are cut from it."""
    dead: int = 0
    """Put in during this hand, straight into the main pot."""
    all_in: bool = False
    acted_at: int | None = None
    """The bet that stood when they last acted. None if they have not since the last full raise."""
    did: str = ""
    """Their last move, in a word or two for their panel."""
    won: int = 0
    won_with: str = ""
    real_hand: bool = False
    """Holds real cards. It is settled when a hand starts, so that no hand is half real."""

    @property
    def paid(self) -> int:
        return self.live + self.dead

    def pay(self, amount: int, *, dead: bool = False) -> int:
        """Put this in the pot, or all that is left. Returns how much that was."""
        self.all_in = amount >= self.stack
        if self.all_in:
            amount = self.stack
        self.stack -= amount
        if dead:
            self.dead += amount
        else:
            self.live += amount
        return amount

    def clear_hand(self) -> None:
        """Forget the last hand. A game extends this for what it adds."""
        self.cards, self.face_up, self.seen = [], [], []
        self.in_hand = self.all_in = False
        self.acted_at, self.did, self.won, self.won_with = None, "", 0, ""


class Betting(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The betting round that is being played, or is next."""

    number: int = 0
    """The first round of a hand is 0."""
    level: int = 0
    """The bet to match."""
    smallest_raise: int = 0
    raises: int = 0
    """Full raises since the opening bet."""
    incomplete: bool = False
    """The bet to match is only a bring-in."""
    turn: int = 0
    """The place in `order` from which to look for the next to act."""
    largest_raise: int = 0
    """The structure's, kept at hand. 0 if it has to be asked."""


P = TypeVar("P", bound=Player, covariant=True)


class PokerTable(DeckTable, Generic[P], kw_only=True):
    """A game's subclass declares `rules` and `seats` again, with its own types."""

    rules: PokerRules
    seats: Sequence[P] = []

    structure: Structure = Structure()
    """This hand's, with any rise in the stakes."""
    order: list[int] = []
    """Who was dealt in, from the dealer's left round to the dealer."""
    board: list[Card] = []
    takes_notes: bool = False
    """Whether a computer player or a hint may want to know how this hand was played."""
    last_raiser: int | None = None
    pot_winners: list[int] = []
    """Who won this hand's main pot, once it is paid."""
    betting: Betting = field(default_factory=Betting)

    @property
    def dealer(self) -> int | None:
        return self.order[-1] if self.order else None

    @property
    def pot(self) -> int:
        """All the pots together, with this round's bets."""
        total = 0
        for seat in self.seats:
            total += seat.live + seat.dead
        return total

    def ready(self) -> list[P]:
        """Those who would be dealt in now (C5)."""
        return [seat for seat in self.seats if seat.status == "in" and seat.stack]

    def dealt_in(self) -> list[P]:
        """Those who began this hand and are still at the table, from the dealer's left."""
        return [seat for index in self.order if (seat := self.seats[index]).status == "in"]

    def contenders(self) -> list[P]:
        """Those who have not folded, from the dealer's left."""
        return [seat for index in self.order if (seat := self.seats[index]).in_hand]

    def bettors(self) -> list[P]:
        """The contenders who are not all-in."""
        return [seat for seat in self.contenders() if not seat.all_in]

    def plays(self, seat: Seat) -> bool:
        """A seat with no money is as good as out, once its last hand is over."""
        all_in = seat.in_hand and not self.between_rounds
        return seat.status == "in" and (seat.stack > 0 or all_in)

    def hurries(self, seat: Seat) -> bool:
        """Whether brisk play spares this seat its stops (C11). Nobody waits for the computer."""
        return self.rules.brisk and not seat.sheet.computer and self.autopilot <= self.played

    def shown_cards(self) -> list[Card]:
        """Every card that lies face up."""
        shown = self.board + [card for seat in self.seats for card in seat.face_up]
        return [card for card in shown if card != UNKNOWN]

    def clear_hand(self) -> None:
        """Forget the last hand. A game extends this for what it adds."""
        self.board, self.betting, self.pot_winners = [], Betting(), []
        self.last_raiser = None
        for seat in self.seats:
            seat.clear_hand()

    def holds_real_cards(self, seat: Seat) -> bool:
        if self.rules.hands != "real":
            return bool(seat.sheet.real_cards)
        if self.rules.gm_names_winners:
            return seat.sheet.real_cards is not False
        return super().holds_real_cards(seat)

    def cards_in_the_middle(self) -> list[Card]:
        return self.board

    def money_in_the_middle(self) -> int:
        """Coin alone: what was lent against a staked item is taken back when the hand ends."""
        return self.pot - sum(item.value for item in self.staked_items())

    def welcome_back(self, seat: Seat) -> None:
        seat.stack += seat.cashed
        seat.cashed = 0

    def stakes_are_fixed(self, seat: Seat, change: int) -> bool:
        return bool(change) and (self.seats[seat.index].all_in or not seat.stack + change)

    def check(self) -> None:
        super().check()
        self.check_seat_numbers(*self.order, *self.pot_winners)
        if len(set(self.order)) < len(self.order):
            raise Refused("A character was dealt in twice.")
        for seat in self.seats:
            self._check_player(seat)
        betting = self.betting
        counts = (
            betting.number,
            betting.level,
            betting.smallest_raise,
            betting.largest_raise,
            betting.turn,
        )
        if min(counts) < 0 or betting.turn > len(self.order) or not self.structure.is_playable():
            raise Refused("The betting is not as any hand could have left it.")
        if self.between_rounds and self.pot:
            raise Refused("There is a pot, but no hand is being played.")
        if any(item.giver is None or item.value < 0 for item in self.staked_items()):
            raise Refused("An item is in the pot with no owner, or a negative value.")

    def _check_player(self, seat: Player) -> None:
        if not 0 <= seat.bet <= min(seat.live, self.betting.level) or min(seat.dead, seat.won) < 0:
            raise Refused(f"{seat.name}'s bets do not add up.")
        if (seat.in_hand or seat.paid) and seat.index not in self.order:
            raise Refused(f"{seat.name} is in the hand, but was not dealt in.")
        if len(seat.cards) + len(self.board) > 7:
            raise Refused(f"{seat.name} has more than seven cards.")


Poker: TypeAlias = PokerTable[Player]
"""The table of any poker game."""
