"""Items and IOUs in the pot.

Staking one lends its owner the agreed value to bet with, and all of that ends up in the pot.
Whoever keeps the item pays the loan back, so that every coin is a real one when the hand is over.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.play import Play
from engine.core.state.table import Item
from engine.poker.lines import Told
from engine.poker.state import Player, Poker
from engine.powers.asking import seat_number, seat_options
from engine.questions import Question
from engine.rulebook.ruleset import put_in_the_pot
from engine.words.text import listed


class Claim(NamedTuple):
    item: Item
    keeper: Player
    sharers: Sequence[Player] = ()
    """Those who split the pot that it lay in."""


def stake(play: Play[Poker], seat: Player, item: Item) -> None:
    put_in_the_pot(play, seat, item)
    seat.stack += item.value


def owner(table: Poker, item: Item) -> Player:
    return table.seats[item.giver or 0]


def ask_claim(play: Play[Poker], item: Item, takers: Sequence[Player]) -> Claim:
    """Who keeps an item out of a pot that these seats take."""
    if len(takers) == 1:
        return Claim(item, takers[0])
    number = next(n for n, other in enumerate(play.table.items) if other is item)
    options = seat_options(takers)
    answer = play.ask(
        Question(
            topic=f"keeper {number}",
            prompt=f"The pot is split. Who keeps {item.name}?",
            doing="to say who keeps an item",
            options=options,
            default=options[0].value,
            note="The others get their share of it in coin.",
        )
    )
    return Claim(item, play.table.seats[seat_number(answer)], takers)


def take_unbet(play: Play[Poker], seat: Player, claims: Sequence[Claim]) -> int:
    """Take what a seat has not bet of the items that it loses or splits, and say how much."""
    lost = [
        item
        for item, keeper, sharers in claims
        if item.giver == seat.index and (sharers or keeper is not seat)
    ]
    unbet = _collect(seat, max(sum(item.value for item in lost) - seat.paid, 0))
    if unbet:
        play.tell(Told.item_unbet, seat, text=listed([item.name for item in lost]), amount=unbet)
    return unbet


def settle(play: Play[Poker], claim: Claim) -> None:
    """Hand an item over in place of coin. What the keeper cannot cover, they owe."""
    table = play.table
    item, keeper, sharers = claim
    item.holder = keeper.index
    kind = Told.item_returned if item.giver == keeper.index else Told.item_kept
    play.tell(kind, keeper, text=item.name, amount=item.value)
    due = item.value - _collect(keeper, item.value)
    # The lent coin is with those who shared the pot, or went to another pot.
    by_winnings = sorted(table.seats, key=lambda seat: -seat.won)
    for creditor in (*sharers, owner(table, item), *by_winnings):
        if debt := _collect(creditor, due):
            due -= debt
            name = f"{keeper.name}'s IOU"
            table.items.append(
                Item(name=name, value=debt, giver=keeper.index, holder=creditor.index, iou=True)
            )
            play.tell(Told.iou_written, keeper, seats=[creditor], amount=debt)
    if due:  # The GM has taken the lent coin off the table, so it comes from the keeper's purse.
        keeper.brought += due
        play.tell(Told.bought_in, keeper, amount=due)


def give_back(play: Play[Poker], only: Player | None = None) -> None:
    """Return the items in the pot to their owners: all of them, or `only` one seat's."""
    table = play.table
    for item in table.staked_items():
        if only is None or item.giver == only.index:
            settle(play, Claim(item, owner(table, item)))


def _collect(seat: Player, amount: int) -> int:
    amount = min(amount, seat.stack)
    seat.stack -= amount
    return amount
