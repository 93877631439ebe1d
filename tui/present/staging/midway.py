"""The table partway through a step: a picture that is moved on, a card and a chip at a time."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from engine.cards import UNKNOWN, Card
from engine.view import View
from tui.present.parts import Picture, Place, Pot
from tui.present.table import present


class Midway:
    def __init__(self, before: View, after: View) -> None:
        start = present(before)
        self.end = present(structs.replace(after, log=()))
        """With no talk or throws, which come from the log and have beats of their own."""
        self._format = after.currency.format
        self._banked = after.scene.banked
        self._known_pots = (self.end.pots, start.pots)
        self.picture = Picture(
            name=start.name,
            game=start.game,
            progress=start.progress,
            stage=start.stage,
            status=self.end.status,
            unsaved=self.end.unsaved,
            goal=start.goal,
            seats=tuple(structs.replace(seat, waited_on=False) for seat in start.seats),
            board=start.board,
            board_to_come=start.board_to_come,
            bidding=start.bidding,
            pots=start.pots,
            items=start.items,
            banner=start.banner,
            notes=start.notes,
            other_tables=start.other_tables,
        )

    @property
    def seats(self) -> dict[int, Place]:
        return {seat.index: seat for seat in self.picture.seats}

    def at_the_end(self, index: int) -> Place:
        return next((seat for seat in self.end.seats if seat.index == index), self.seats[index])

    def change(self, **fields: Any) -> None:
        self.picture = structs.replace(self.picture, **fields)

    def change_seats(self, indexes: Sequence[int], **fields: Any) -> None:
        seats = self.picture.seats
        self.change(
            seats=tuple(structs.replace(s, **fields) if s.index in indexes else s for s in seats)
        )

    def clear_for_a_deal(self) -> None:
        """The seats of the new round, with the money and chips that they brought to it."""
        had, end = self.seats, self.end
        same_table = had.keys() == {seat.index for seat in end.seats}

        def cleared(seat: Place) -> Place:
            old = had[seat.index] if same_table else seat
            blank = structs.replace(seat, cards=(), face_up=(), piles=(), lit=())
            if old.status == "in":
                blank = structs.replace(blank, status="in", playing=True, tags=())
            kept = {"money": old.money, "stack": old.stack, "chips": old.chips}
            return structs.replace(blank, bet="", staked=0, won=False, waited_on=False, **kept)

        self.change(
            progress=end.progress,
            goal=end.goal,
            stage="The deal",
            seats=tuple(map(cleared, end.seats)),
            board=(),
            board_to_come=len(end.board) + end.board_to_come,
            bidding=end.bidding,
            banner="",
        )

    def pay(self, index: int, amount: int) -> None:
        """Into a seat's stack, or out of it."""
        if self.seats[index].stack:
            money = max(self.seats[index].money + amount, 0)
            self.change_seats([index], money=money, stack=self._format(money))

    def stake(self, index: int, amount: int, *, as_a_bet: bool) -> None:
        self.pay(index, -amount)
        self.add_to_the_pot(amount)
        if as_a_bet:
            staked = max(self.seats[index].staked + amount, 0)
            self.change_seats([index], staked=staked, bet=self._format(staked) if staked else "")

    def add_to_the_pot(self, amount: int) -> None:
        """Side pots are shown as such only where one of the two views says how they divide."""
        if self._banked:
            return
        total = max(_worth(self.picture.pots) + amount, 0)
        whole = (Pot(title="Pot", amount=self._format(total), value=total),) * bool(total)
        ways = (self.picture.pots[1:], *self._known_pots)
        self.change(pots=next((pots for pots in ways if _worth(pots) == total), whole))

    def sweep(self) -> None:
        """The bets go to the middle, and the dice are picked up."""
        self.change_seats([*self.seats], bet="", staked=0, throw=None)

    def turn_up(self, index: int, hand: Sequence[Card], place: int) -> None:
        seat, card = self.seats[index], hand[place]
        cards = [UNKNOWN if held == card else held for held in seat.cards]
        cards[place] = card
        self.change_seats([index], cards=tuple(cards), face_up=(*seat.face_up, card))


def _worth(pots: Sequence[Pot]) -> int:
    return sum(pot.value for pot in pots)
