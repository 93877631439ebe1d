"""The GM's powers over the pot, which each game words for itself, and emptying a pot."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from engine.core.kinds import Line
from engine.core.lines import Told
from engine.core.play import Play, Step
from engine.core.state.seats import Seat
from engine.core.state.table import Item, Table
from engine.powers.asking import ask_seat
from engine.powers.story import ask_item
from engine.rulebook.ruleset import Power, put_in_the_pot
from engine.words.money import split_evenly


def bet_the_ranch(
    about: str,
    who_may: Callable[[Any], Sequence[Seat]],
    stake: Callable[[Play[Any], Any, Item], None] = put_in_the_pot,
) -> Power[Any]:
    def use(play: Play[Any]) -> None:
        seat = ask_seat(play, "Who stakes it?", who_may(play.table))
        stake(play, seat, ask_item(play, seat))

    return Power("stake-item", "Bet the ranch", about, use, group="Story")


def flip_the_table(about: str, use: Step[Any], *, only_in_a_hand: bool = False) -> Power[Any]:
    power = Power("flip", "Flip the table", about, use, group="Story")
    if not only_in_a_hand:
        return power
    return replace(
        power, when=lambda table: not table.between_rounds, why_not="Only during a hand."
    )


def pay_from_the_pot(play: Play[Any], seat: Seat, amount: int, line: Line) -> None:
    """In a game that has one pot from start to end."""
    if amount:
        play.table.pot -= amount
        seat.stack += amount
        play.tell(line, seat, amount=amount)


def share_the_pot(play: Play[Any], takers: Sequence[Seat], line: Line) -> None:
    for seat, share in zip(takers, split_evenly(play.table.pot, len(takers)), strict=True):
        pay_from_the_pot(play, seat, share, line)


def return_items(play: Play[Table]) -> None:
    """What the house put up stays where it is."""
    for item in play.table.staked_items():
        if item.giver is not None:
            item.holder = item.giver
            play.tell(Told.item_returned, play.table.seats[item.giver], text=item.name)
