"""The table, and the events that are told of it."""

from typing import Literal

from engine.cards import DECK, Card
from engine.core import lines
from engine.core.kinds import Line, Means
from engine.core.state.felts import DeckTable
from engine.core.state.seats import Seat
from engine.errors import Refused
from engine.games.twenty_one.counting import Hand
from engine.games.twenty_one.rules import HouseRules
from engine.rulebook.open_games import Open
from engine.words.money import MAX_MONEY


class Player(Seat, kw_only=True):
    """The dealer is one too, whose stack is the house's money and who has only `cards`."""

    hands: list[Hand] = []
    last_bet: int = 0
    gain: int | None = None
    """What the hand came to, once it is settled."""
    glimpse: Literal["", "high", "low"] = ""
    """What the knack showed of the dealer's hidden card."""

    @property
    def bet(self) -> int:
        return sum(hand.bet for hand in self.hands) if self.in_hand else 0

    @property
    def open_hand(self) -> int | None:
        """The place of the hand that it is playing. Both halves of a split get a card first."""
        owed = (place for place, hand in enumerate(self.hands) if hand.owed)
        undone = (place for place, hand in enumerate(self.hands) if not hand.done)
        return next(owed, next(undone, None)) if self.in_hand else None

    def lay_out(self) -> None:
        self.cards = [card for hand in self.hands for card in hand.cards]
        self.face_up = list(self.cards)


class House(DeckTable, Open, kw_only=True):
    rules: HouseRules
    seats: list[Player] = []
    dealers_seat: int | None = None
    """None only while the seats are being filled."""
    has_tests = False
    pots = "none"

    @property
    def dealer(self) -> Player:
        return self.seats[self.dealers_seat or 0]

    @property
    def banker(self) -> int | None:
        return self.dealers_seat

    @property
    def players(self) -> list[Player]:
        return [seat for seat in self.seats if seat.index != self.dealers_seat]

    @property
    def hidden_card(self) -> Card | None:
        """Until it is turned, it is the first of the dealer's cards."""
        dealer = self.dealer
        return dealer.cards[0] if len(dealer.cards) > len(dealer.face_up) else None

    def plays(self, seat: Seat) -> bool:
        """A player with no money is as good as out, once their last hand is over."""
        return seat.status == "in" and (seat.stack > 0 or seat.in_hand or seat is self.dealer)

    def ready(self) -> list[Player]:
        return [seat for seat in self.players if seat.status == "in" and seat.stack]

    def dealt_in(self) -> list[Player]:
        return [seat for seat in self.players if seat.in_hand]

    def full_deck(self) -> tuple[Card, ...]:
        return DECK * self.rules.decks

    def holds_real_cards(self, seat: Seat) -> bool:
        """Every card is dealt in the open, so a real shoe can deal to the computer too."""
        real = seat.sheet.real_cards
        return self.rules.hands == "real" if real is None else real

    def money_in_the_middle(self) -> int:
        return sum(seat.bet for seat in self.seats)

    def could_lose(self, seat: Seat) -> int:
        return MAX_MONEY if seat is self.dealer else seat.stack

    def stakes_are_fixed(self, seat: Seat, change: int) -> bool:
        """No wager takes a seat's last coin, which would take its bet away too."""
        return 0 < seat.stack <= -change

    def check(self) -> None:
        self.check_seat_numbers(self.dealers_seat)
        super().check()
        if self.dealers_seat is None:
            raise Refused("It has no dealer.")
        if self.dealer.hands or not 0 < self.rules.min_bet <= self.rules.max_bet:
            raise Refused("The house is not as play leaves it.")
        if len(self.dealer.cards) == 1 or bool(self.dealer.cards) != bool(self.dealer.face_up):
            raise Refused("The dealer's cards are not as they are dealt.")
        for seat in self.players:
            sound = all(h.bet > 0 <= h.owed <= 2 <= len(h.cards) + h.owed for h in seat.hands)
            if not sound or seat.cards != [card for hand in seat.hands for card in hand.cards]:
                raise Refused(f"{seat.name}'s hands are not as they are dealt.")


class Told(lines.Told):
    round_began = Line("Hand {n}: {seat} deal[s]", "heading", Means.NEW_ROUND)
    shuffled = Line("{seat} shuffle[s] the shoe.", "dim")
    bet = Line("{seat} bet[s] {money}.", "dim", Means.BLIND)
    dealt = Line("{seat} [is|are] dealt {cards}: {text}.", means=Means.LAID)
    dealer_shows = Line("{seat} show[s] {cards}.", means=Means.LAID)
    no_natural = Line("{seat} look[s], and [has|have] no natural.", "dim")
    may_peek = Line("{seat} alone learn[s] if the hidden card is high or low.", "dim")
    glimpsed = Line("The dealer's hidden card is {text}.", "story")
    real_glimpse = Line("The GM tells {seat} if the dealer's hidden card is high or low.", "story")
    spied = Line("{seat} see[s] the dealer's hidden card: {cards}.", "story")
    real_spied = Line("The GM shows {seat} the dealer's hidden card.", "story")
    hit = Line("{seat} take[s] {cards}: {text}.", means=Means.LAID)
    stood = Line("{seat} stand[s] on {text}.")
    doubled = Line("{seat} double[s], for {money} more.", means=Means.BLIND)
    split = Line("{seat} split[s], for {money} more.", means=Means.BLIND)
    halved = Line("", means=Means.LAID)
    half_dealt = Line("{seat} make[s] a hand of {cards}: {text}.", means=Means.LAID)
    turned = Line("{seat} turn[s] up {cards}: {text}.", means=Means.LAID)
    drew = Line("{seat} draw[s] {cards}: {text}.", means=Means.LAID)
    showed = Line("", means=Means.SHOWDOWN)
    lost = Line("{seat} lose[s] {money} with {text}.", "bad")
    tied = Line("{seat} break[s] even with {text}.")
    won = Line("{seat} win[s] {money} with {text}.", "win", Means.WIN)
    house_won = Line("{seat} take[s] {money} for the house.", means=Means.WIN)
    forfeited = Line("{seat} forfeit[s] {money} to the house.", "bad")
    broke = Line("{seat} [is|are] out of money.", "bad", Means.OUT, weight=5)
    relieved = Line("{seat} take[s] over the deal.", "story")
