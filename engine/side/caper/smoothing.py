"""Winning patience back: by a side's charm, or by the GM's say-so (D3)."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.goals import FULL_PATIENCE
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.powers.asking import ask_choice, ask_seat
from engine.rulebook.ruleset import Power, Ruleset
from engine.rulebook.side_moves import SideMove, by_default
from engine.rulebook.side_rolls import attempt
from engine.side.caper import patience
from engine.systems.system import System

_COMPUTER_SMOOTHS_AT = 4


def move(ruleset: Ruleset[Any]) -> SideMove[Table]:
    system, word = ruleset.system, ruleset.round_name
    return SideMove(
        "smooth",
        "Smooth things over",
        f"Once a {word} for each side, charm wins back some patience. A blunder costs some.",
        partial(_smooth, system),
        barred=partial(_barred, word),
    )


def _barred(word: str, table: Table, seat: Seat) -> str:
    if not table.has_patience:
        return "Nobody here runs out of patience."
    if seat.status == "out" and (seat.sent_away or not seat.sheet.on_rail):
        return f"{seat.name} is not at the table."
    if _has_tried(table, seat, table.this_round):
        return f"Each side can smooth things over once a {word}."
    return "" if _ruffled(table, seat) else "Nobody needs soothing."


def _has_tried(table: Table, seat: Seat, hand: int) -> bool:
    return any(one.lately.get("smooth") == hand for one in table.seats if one.sides_with(seat))


def _ruffled(table: Table, seat: Seat, at: int = FULL_PATIENCE - 1) -> list[Seat]:
    """The mark first, and then whoever is nearest to leaving."""
    mark = table.caper and table.caper.mark
    tracks = sorted(patience.tracked(table), key=lambda one: (one[0].index != mark, one[1].left))
    return [npc for npc, temper in tracks if temper.left <= at and not npc.sides_with(seat)]


def _smooth(system: System, play: Play[Table], seat: Seat) -> None:
    ruffled = _ruffled(play.table, seat)
    in_order = sorted(ruffled, key=lambda npc: npc.index)
    _charm(system, ask_seat(play, "Who is to be soothed?", in_order, ruffled[0]), play, seat)
    seat.lately["smooth"] = play.table.this_round


def _charm(system: System, npc: Seat, play: Play[Table], seat: Seat) -> None:
    trial = system.contest(system.check(seat.sheet, "charm"), npc.sheet, "nerve_against_charm")
    _, margin = attempt(system, play, seat, npc, trial, secret=False)
    if margin >= trial.needs:
        patience.shift(play, npc, 1, f"{seat.name} smooths things over", [seat])
    elif margin <= -system.dice.wide_margin:
        patience.shift(play, npc, -1, f"{seat.name} makes it worse", [seat])
    else:
        play.tell(Told.not_soothed, seat, seats=[npc])


def for_the_party(
    system: System, play: Play[Table], by_computer: Callable[[Seat], bool], broke: Sequence[int]
) -> None:
    """As a hand ends and before it is weighed, so that no player is robbed of the side's try."""
    table, party = play.table, play.table.caper and play.table.caper.side
    able = [s for s in table.seats if s.side == party and s.status == "in" and by_computer(s)]
    if not able or _has_tried(table, able[0], table.played):
        return
    seat = max(able, key=lambda one: system.strength(one.sheet, "charm"))
    ruffled = _ruffled(table, seat, _COMPUTER_SMOOTHS_AT)
    for npc in [one for one in ruffled if one.index not in broke][:1]:
        by_default(partial(_charm, system, npc), play, seat)


def _rule_on_patience(play: Play[Table]) -> None:
    seat = ask_seat(play, "Whose patience?", [seat for seat, _ in patience.tracked(play.table)])
    temper = seat.temper
    assert temper
    labels = {f"to{left}": f"Set it to {left}" for left in range(1, FULL_PATIENCE + 1)}
    labels |= {
        "to0": "They have had enough",
        "keep": "Leave them free to go" if temper.kept else "Keep them at the table",
    }
    answer = ask_choice(play, f"{seat.name} has {temper.left} of {FULL_PATIENCE}.", labels)
    if answer == "keep":
        temper.kept = not temper.kept
        play.tell(Told.kept_seated if temper.kept else Told.let_go, seat)
    else:
        temper.kept &= answer != "to0"
        patience.shift(play, seat, int(answer.removeprefix("to")) - temper.left, "the GM says so")


POWER: Power[Table] = Power(
    "patience",
    "Patience",
    "Move an NPC's track, or keep them at the table whatever it says.",
    _rule_on_patience,
    when=lambda table: table.has_patience and not table.finished,
    why_not="Nobody here runs out of patience.",
    group="Story",
)
