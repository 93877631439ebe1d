"""The table: a cup at each seat, the bids of this hand, and the pot."""

from engine.core.state.memory import Count
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.dice.lots import Lot
from engine.errors import Refused
from engine.games.liars_dice.rules import FACES, MOST_DICE, HouseRules
from engine.rulebook.open_games import Open
from engine.view import Bid

UNSEEN = 0
"""In place of a face: a real die, or one that the viewer may not see."""


class Bidder(Seat, kw_only=True):
    left: Count = 0
    """How many dice they still have."""
    dice: tuple[int, ...] = ()
    """As they fell in the latest hand."""
    spied: dict[int, dict[int, int]] = {}
    """The faces that they have learnt of in this hand, by seat and then by place."""
    paid: Count | None = None
    """Their ante. None until they are first dealt in."""
    out_in: Count = 0
    """The hand in which they lost their last die."""
    bids_shown: Count = 0
    bids_backed: Count = 0
    """Of their first bids in hands that were shown, those of a face that they held most of."""

    @property
    def has_a_cup(self) -> bool:
        return self.in_hand and bool(self.dice)


class DiceTable(Table, Open, kw_only=True):
    has_tests = False
    pots = "one"

    rules: HouseRules
    seats: list[Bidder] = []
    pot: Count = 0
    turn: int = 0
    """Who bids next or, between hands, opens the next."""
    bids: list[Bid] = []
    call: str = ""
    """What the seat whose turn it is has called."""
    found: Count | None = None
    """What the dice came to, once the cups are up."""
    right: int | None = None
    """Who won the call."""
    wrong: list[int] = []

    def money_in_the_middle(self) -> int:
        return self.pot

    def could_lose(self, seat: Seat) -> int:
        return min(self.rules.ante or 0, seat.stack) if self.seats[seat.index].paid is None else 0

    def welcome_back(self, seat: Seat) -> None:
        bidder = self.seats[seat.index]
        bidder.left, bidder.out_in = bidder.left or self.fewest_dice(), 0

    def ready(self) -> list[Bidder]:
        return [seat for seat in self.seats if seat.status == "in" and seat.left]

    def dealt_in(self) -> list[Bidder]:
        return [seat for seat in self.seats if seat.in_hand]

    def round_from(self, first: int) -> list[Bidder]:
        """Those in the hand in playing order, from this seat or else the next on its left."""
        return sorted(self.dealt_in(), key=lambda seat: (seat.index < first, seat.index))

    def to_bid(self) -> list[Bidder]:
        return [] if self.between_rounds or self.call else [self.seats[self.turn]]

    def fewest_dice(self) -> int:
        """What a latecomer takes, so that it is no gain to come late."""
        return min((seat.left for seat in self.ready()), default=self.rules.dice)

    @property
    def total(self) -> int:
        return sum(len(seat.dice) for seat in self.seats)

    @property
    def standing(self) -> Lot | None:
        return self.bids[-1].lot if self.bids else None

    def check(self) -> None:
        super().check()
        self.check_seat_numbers(self.turn, self.right, *self.wrong, *(b.seat for b in self.bids))
        for seat in self.seats:
            self.check_seat_numbers(*seat.spied)
            faces = {*seat.dice, *(face for cup in seat.spied.values() for face in cup.values())}
            if max(seat.left, len(seat.dice)) > MOST_DICE or faces - {UNSEEN, *FACES}:
                raise Refused(f"{seat.name}'s dice are not possible.")
        if any(bid.face not in FACES or not 0 < bid.number <= self.total for bid in self.bids):
            raise Refused("A bid is not possible.")
        if not self.bids and (self.call or self.found is not None):
            raise Refused("There is a call, but no bid.")
