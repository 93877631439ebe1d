"""What a table needs in order to be dealt in any of the three styles."""

from collections.abc import Collection
from typing import TypeAlias, TypeVar

from engine.cards import DECK, UNKNOWN, Card
from engine.errors import Refused
from engine.poker.state import Player, PokerTable
from engine.poker.streets.settings import StreetRules
from engine.poker.streets.styles import SHARED_LAST_CARD, STYLES, Street


class StreetPlayer(Player, kw_only=True):
    thrown: list[Card] = []
    """Their discards in the draw."""

    def clear_hand(self) -> None:
        super().clear_hand()
        self.thrown = []


P = TypeVar("P", bound=StreetPlayer, covariant=True)


class StreetTable(PokerTable[P], kw_only=True):
    rules: StreetRules
    exposed: list[Card] = []
    """Stud's face-up cards, which everyone remembers after they are folded."""

    @property
    def streets(self) -> tuple[Street, ...]:
        return STYLES[self.rules.style]

    @property
    def hand_size(self) -> int:
        return sum(street.down + street.up for street in self.streets)

    @property
    def board_size(self) -> int:
        return sum(street.shared for street in self.streets)

    def next_street(self) -> Street:
        """The one whose cards are about to be dealt."""
        streets = self.streets
        street = streets[self.betting.number] if self.betting.number < len(streets) else streets[-1]
        if street.down and street is streets[-1]:
            seats = self.contenders()
            if sum(len(seat.cards) + street.down for seat in seats) > len(DECK):
                return SHARED_LAST_CARD
        return street

    def rivals(self, seat: Player) -> list[P]:
        return [other for other in self.contenders() if other is not seat]

    def clear_hand(self) -> None:
        super().clear_hand()
        self.exposed = []

    def forget_the_deck(self) -> None:
        self.forget(self.deck.stock)

    def forget(self, shuffled: Collection[Card]) -> None:
        """Nobody knows any longer where these cards are (T13)."""
        self.exposed = [card for card in self.exposed if card not in shuffled]
        for seat in self.seats:
            seat.seen = [card for card in seat.seen if card not in shuffled]
            seat.thrown = [card for card in seat.thrown if card not in shuffled]

    def check(self) -> None:
        super().check()
        if self.betting.number > len(self.streets) + 1:
            raise Refused("The hand has more betting rounds than its style.")
        for seat in self.seats:
            if not {*DECK, UNKNOWN}.issuperset(self.exposed + seat.thrown):
                raise Refused("It holds something that is not a card.")


Streets: TypeAlias = StreetTable[StreetPlayer]
