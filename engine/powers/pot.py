"""The GM's powers over the pot, which each game words for itself, and emptying a pot."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from engine.core.kinds import Line
from engine.core.lines import Told
from engine.core.play import Play, Step
from engine.core.state.door import MAX_ITEM_NAME, Held
from engine.core.state.seats import Seat
from engine.core.state.table import Item, Table
from engine.events import GM
from engine.powers.asking import S, ask_choice, ask_money, ask_seat, ask_text
from engine.rulebook.ruleset import Power, put_in_the_pot
from engine.words.money import split_evenly
from engine.words.text import plain


def bet_the_ranch(
    about: str,
    who_may: Callable[[Any], Sequence[Seat]],
    stake: Callable[[Play[Any], Any, Item], None] = put_in_the_pot,
) -> Power[Any]:
    def use(play: Play[Any]) -> None:
        seat = ask_seat(play, "Who stakes it?", who_may(play.table))
        stake(play, seat, _ask_item(play, seat))

    return Power("stake-item", "Bet the ranch", about, use, group="Story")


def _ask_item(play: Play[Table], seat: Seat) -> Item:
    """What a seat stakes when it bets the ranch. Each game puts it in its own kind of pot."""
    held = {f"held{n}": one for n, one in enumerate(_still_held(play.table, seat), 1)}
    labels = {"item": "An item", "iou": "An IOU"} | {key: one.name for key, one in held.items()}
    what = ask_choice(play, "What do they stake?", labels)
    name, worth = f"{seat.name}'s IOU", 0
    if what == "item":
        name = ask_text(play, "What is it?", note="Such as: the ranch")
    elif what in held:
        name, worth = held[what].name, held[what].worth
    value = worth or ask_money(play, "What is it agreed to be worth?", 1)
    return Item(name=name[:MAX_ITEM_NAME], value=value, giver=seat.index, iou=what == "iou")


def _still_held(table: Table, seat: Seat) -> list[Held]:
    """In a den: what it came in with or has won, and has not staked since."""
    if not (door := table.memory.door):
        return []
    things = {plain(one.name): one for one in door.items}
    for item in (one for one in table.items if not one.iou):
        holder = GM if item.holder is None else item.holder
        things[plain(item.name)] = Held(item.name, item.value, holder)
    return [one for one in things.values() if one.holder == seat.index]


def flip_the_table(about: str, use: Step[Any], *, only_in_a_hand: bool = False) -> Power[Any]:
    power = Power("flip", "Flip the table", about, use, group="Story")
    if not only_in_a_hand:
        return power
    return replace(
        power, when=lambda table: not table.between_rounds, why_not="Only during a hand."
    )


def ask_flip(play: Play[Table], seats: list[S]) -> tuple[str, list[S]]:
    """What becomes of a flipped table's pot ("refund", "split" or "grab"), and who gets it."""
    labels = {"refund": "Refund it", "split": "Split it evenly", "grab": "Someone grabs it"}
    fate = ask_choice(play, "What happens to the pot?", labels)
    return fate, [ask_seat(play, "Who grabs it?", seats)] if fate == "grab" else seats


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
