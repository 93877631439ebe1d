"""The GM's powers that only a tournament has."""

from collections.abc import Iterable

from engine.core.play import Play
from engine.games.tournament.field.podium import finish
from engine.games.tournament.lines import Told
from engine.games.tournament.state import Entrant, Heat, Tournament
from engine.games.tournament.together import move_on, visiting
from engine.powers.asking import ask_choice, ask_number, ask_seat, present
from engine.powers.pot import (
    ask_flip,
    bet_the_ranch,
    flip_the_table,
    pay_from_the_pot,
    return_items,
    share_the_pot,
)
from engine.rulebook.ruleset import Power
from engine.systems.system import Luck


def _playing(table: Tournament) -> list[Entrant]:
    seats = (
        seat for heat in table.tables_in_play() or table.tables() for seat in table.seats_at(heat)
    )
    return [seat for seat in seats if seat.status == "in"]


def _heat_labels(tables: Iterable[Tournament | Heat]) -> dict[str, str]:
    return {f"heat{heat.heat}": f"Heat {heat.heat}" for heat in tables}


def pin_table(play: Play[Tournament]) -> None:
    table = play.table
    labels = _heat_labels(table.tables()) | {"heat0": "Follow the action"}
    table.pinned = int(ask_choice(play, "Which table stays in view?", labels).removeprefix("heat"))
    play.tell(Told.pinned if table.pinned else Told.unpinned, amount=table.pinned)


def adjust_chips(play: Play[Tournament]) -> None:
    seat = ask_seat(play, "Whose chips?", _playing(play.table))
    amount = ask_number(play, "By how many? A minus takes them away.", -seat.chips, 999)
    seat.chips += amount
    play.table.chips_issued += amount
    play.tell(Told.chips_adjusted, seat, amount=amount)


def adjust_luck(play: Play[Tournament]) -> None:
    name = play.table.rolls.luck.name
    seat = ask_seat(play, f"Whose {name}?", present(play.table.seats))
    amount = ask_number(play, "By how many? A minus takes them away.", -seat.bennies, 99)
    seat.bennies += amount
    play.tell(Told.bennies_adjusted, seat, amount=amount, text=name)


def flip_table(play: Play[Tournament]) -> str | None:
    table = play.table
    labels = {"over": "The tournament is over", "redeal": "They pick up the cards and deal again"}
    if ask_choice(play, "And after the fuss?", labels) == "redeal":
        return _abandon_round(play)
    fate, takers = ask_flip(play, _playing(table))
    staked = table.staked_items()
    keepers = [
        ask_seat(play, f"Who keeps {item.name}?", takers) if takers[1:] else takers[0]
        for item in staked
        if fate != "refund"
    ]
    play.tell(Told.table_flipped)
    if fate == "refund":
        _refund(play)
    else:
        share_the_pot(play, takers, Told.grabbed)
        for item, keeper in zip(staked, keepers, strict=True):
            item.holder = keeper.index
            play.tell(Told.item_won, keeper, text=item.name)
    finish(play, None)
    return None


def _abandon_round(play: Play[Tournament]) -> str | None:
    table = play.table
    if not table.other_tables or table.between_rounds:
        play.tell(Told.table_flipped)
        return None if table.between_rounds else "end_round"
    number = ask_choice(play, "Which table goes over?", _heat_labels(table.tables_in_play()))
    with visiting(play, table.tables()[int(number.removeprefix("heat")) - 1]):
        move_on(play, "end_round")
    play.tell(Told.table_flipped)
    return None


def _refund(play: Play[Tournament]) -> None:
    """Buy-ins and stakes go home. A prize that the house put up stays with the house."""
    table = play.table
    for seat in table.seats:
        pay_from_the_pot(play, seat, table.paid_in(seat), Told.refunded)
    return_items(play)


_ON_THE_TABLES = (
    Power(
        "pin",
        "Pin a table",
        "Keep one heat on the shared screen, or follow the action again.",
        pin_table,
        when=lambda table: bool(table.other_tables) and not table.finished,
        why_not="Only while several heats play together.",
        group="Pace",
    ),
    Power("chips", "Adjust chips", "Give a seat chips, or take them.", adjust_chips),
)
_ON_THE_PRIZE = (
    bet_the_ranch(
        "An item or an IOU joins the prize, and goes to the tournament's winner.", _playing
    ),
    flip_the_table("Stop the round. Refund the pot, split it, or let someone grab it.", flip_table),
)


def powers_with(luck: Luck | None) -> tuple[Power[Tournament], ...]:
    if luck is None:
        return *_ON_THE_TABLES, *_ON_THE_PRIZE
    title = f"Give or take {luck.name}"
    give = Power("bennies", title, "For a good line, say.", adjust_luck, group="Story")
    return *_ON_THE_TABLES, give, *_ON_THE_PRIZE
