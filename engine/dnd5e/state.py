"""What the 5e game adds to a poker table."""

from engine.dnd5e.rules import Character, HouseRules
from engine.errors import Refused
from engine.poker.draw import MOST_KEPT
from engine.poker.state import Player, PokerTable


class Gambler(Player, kw_only=True):
    sheet: Character
    draws_to: int = MOST_KEPT
    free_ante: bool = False
    bluffed: bool = False
    """In the latest betting round."""

    cheating: bool = False
    watches_with: int | None = None
    """The Perception, passive or rolled, that a cheat has to beat."""
    sleight: int | None = None
    """The total of a cheat that went unseen."""
    caught: bool = False
    penalties: list[str] = []
    """What the GM noted when they were caught. It outlasts the hand."""

    def clear_hand(self) -> None:
        super().clear_hand()
        self.draws_to, self.watches_with, self.sleight = MOST_KEPT, None, None
        self.free_ante = self.bluffed = self.cheating = self.caught = False


class DrawTable(PokerTable[Gambler], kw_only=True):
    rules: HouseRules
    seats: list[Gambler] = []

    def cheats(self) -> list[Gambler]:
        return [seat for seat in self.contenders() if seat.cheating]

    def caught(self) -> list[Gambler]:
        return [seat for index in self.order if (seat := self.seats[index]).caught]

    def check(self) -> None:
        super().check()
        for seat in self.seats:
            if not MOST_KEPT <= seat.draws_to <= MOST_KEPT + 1:
                raise Refused(f"{seat.name} cannot draw up to {seat.draws_to} cards.")
