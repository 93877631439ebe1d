"""What cards are worth, what may be done with a hand, and what it is paid (G7)."""

from collections.abc import Sequence
from functools import reduce
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.cards import DECK, UNKNOWN, Card, rank

Move = Literal["hit", "stand", "double", "split"]

BEST = 21
ACE, TEN = 1, 10
HIGH = (9, TEN, ACE)
"""The cards that the knack calls high (G1)."""
_DEALER_STANDS_ON = 17

POINTS = {card: ACE if card[0] == "A" else min(rank(card), TEN) for card in DECK} | {UNKNOWN: 0}


class Total(NamedTuple):
    points: int = 0
    soft: bool = False
    """An ace counts as 11."""

    def plus(self, card: int) -> "Total":
        hard = self.points - TEN * self.soft + card
        soft = (self.soft or card == ACE) and hard + TEN <= BEST
        return Total(hard + TEN * soft, soft)

    @property
    def dealer_draws(self) -> bool:
        return self.points < _DEALER_STANDS_ON

    def __str__(self) -> str:
        return f"soft {self.points}" if self.soft and self.points < BEST else str(self.points)


def total_of(cards: Sequence[Card]) -> Total:
    """
    >>> [str(total_of(cards.split())) for cards in ("As 6d", "As 6d Kc", "As Ad 9c")]
    ['soft 17', '17', '21']
    """
    return reduce(Total.plus, map(POINTS.__getitem__, cards), Total())


class Hand(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    cards: list[Card] = []
    bet: int = 0
    split: bool = False
    doubled: bool = False
    stood: bool = False
    owed: int = 0
    """Cards that it has yet to be dealt."""

    @property
    def total(self) -> Total:
        return total_of(self.cards)

    @property
    def bust(self) -> bool:
        return self.total.points > BEST

    @property
    def natural(self) -> bool:
        return len(self.cards) == 2 and not self.split and self.total.points == BEST

    @property
    def done(self) -> bool:
        """Nobody is asked about 21, which no card could better."""
        return not self.owed and (self.stood or self.total.points >= BEST)

    @property
    def name(self) -> str:
        if self.natural:
            return "natural 21"
        return f"{self.total}, bust" if self.bust else str(self.total)

    def moves(self, purse: int) -> list[Move]:
        """Any two cards of the same worth are a pair."""
        if len(self.cards) > 2 or purse < self.bet:
            return ["hit", "stand"]
        pair = not self.split and POINTS[self.cards[0]] == POINTS[self.cards[1]]
        return ["hit", "stand", "double", "split"] if pair else ["hit", "stand", "double"]

    def take(self, card: Card) -> None:
        self.cards, self.owed = [*self.cards, card], self.owed - 1

    def after(self, move: Move) -> list["Hand"]:
        """What it becomes, before the cards that it is then owed."""
        if move == "split":
            aces = POINTS[self.cards[0]] == ACE
            return [
                Hand(cards=[card], bet=self.bet, split=True, stood=aces, owed=1)
                for card in self.cards
            ]
        doubled = move == "double"
        hand = Hand(cards=self.cards, bet=self.bet * (1 + doubled), split=self.split)
        hand.doubled, hand.stood, hand.owed = doubled, move != "hit", int(move != "stand")
        return [hand]

    def gain_against(self, dealer: "Hand") -> int:
        """Below zero for a loss."""
        if self.natural:
            return 0 if dealer.natural else self.bet * 3 // 2
        if self.bust or dealer.natural:
            return -self.bet
        lead = 1 if dealer.bust else self.total.points - dealer.total.points
        return self.bet * ((lead > 0) - (lead < 0))
