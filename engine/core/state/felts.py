"""The table of a game that is played with cards."""

from collections import Counter

from msgspec import field

from engine.cards import DECK, UNKNOWN, Card
from engine.cards.deck import Deck
from engine.core.state.table import Felt, Table
from engine.errors import Refused


class DeckTable(Table, kw_only=True):
    deck: Deck = field(default_factory=Deck)

    def full_deck(self) -> tuple[Card, ...]:
        return DECK

    def felts(self) -> list[Felt]:
        """The first is the one that `deck` belongs to."""
        return [Felt("", self.deck, self.seats, self.cards_in_the_middle())]

    def check(self) -> None:
        for felt in self.felts():
            self._check_cards(felt)
        super().check()

    def _check_cards(self, felt: Felt) -> None:
        held = [card for seat in felt.seats for card in seat.cards] + felt.middle
        cards = felt.deck.stock + felt.deck.discards + [card for card in held if card != UNKNOWN]
        full = Counter(self.full_deck())
        named = [card for seat in felt.seats for card in seat.face_up + seat.seen]
        # No message names the card: it may be in a hand, and the screen may be shared.
        if not full.keys() >= {*cards, *named, *felt.deck.planted}:
            raise Refused("It holds something that is not a card.")
        if Counter(cards) - full:
            raise Refused("A card appears twice.")
        if len(cards) < full.total():
            raise Refused("A card is missing.")
