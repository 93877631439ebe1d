"""A secret trick, once a hand, against the sharpest eyes in the room (G2)."""

from functools import partial
from typing import Any

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.beside import Catch
from engine.core.state.seats import Seat
from engine.dice.chance import Stream
from engine.npcs.temperament import NATURES
from engine.powers.asking import ask_choice
from engine.rulebook.side_moves import SideMove, by_default
from engine.rulebook.side_rolls import attempt
from engine.side.sharping.terms import Terms
from engine.systems.chances import chance_of_a_slip, chance_to_win
from engine.systems.rolling import Trial


def move(terms: Terms) -> SideMove[Any]:
    return SideMove(
        "cheat",
        "Cheat",
        f"{terms.trick_help} You may be noticed.",
        partial(_cheat, terms),
        barred=terms.cannot_cheat,
        barred_in_secret=_tried,
        secret=True,
    )


def give_in_to_temptation(terms: Terms, play: Play[Any], seat: Seat) -> None:
    """The computer weighs it once a turn. To be thrown out in the first hand spoils the scene."""
    table, nature = play.table, NATURES[seat.sheet.temperament]
    if lies_low(table, seat):
        return
    if not table.played or _tried(table, seat) or seat.lately.get("tempted") == table.moves:
        return
    seat.lately["tempted"] = table.moves
    urge = nature.cheats_in_need if terms.pays(table, seat) else nature.cheats_for_sport / 4
    # One throw serves the whole hand, so that a long hand is no more crooked than a short one.
    scruples = Stream(table.chance.seed, f"scruples/{table.round}/{seat.index}").fraction()
    risk = _risk(table, seat) if scruples < urge else 1
    if risk <= nature.worst_risk and scruples < urge * (1 - risk):
        by_default(partial(_cheat, terms), play, seat)


def lies_low(table: Any, seat: Seat) -> bool:
    """It has no use for a cheat, or its side cannot afford to be caught at one (D3)."""
    caper = table.caper
    if not (caper and caper.verdict == "open" and seat.side == caper.side):
        return False
    marks = table.seats if caper.mark is None else [table.seats[caper.mark]]
    return table.rules.goal.aim in ("keep", "lose") or any(
        m.wary and m.status == "in" for m in marks
    )


def _tried(table: Any, seat: Seat) -> str:
    return "One cheat can be tried each hand." if seat.lately.get("cheat") == table.round else ""


def _watchers(table: Any, seat: Seat) -> list[Seat]:
    """Allies look away (D1)."""
    everyone = (*table.in_reach(seat), *table.rail_watchers())
    return [one for one in everyone if not one.sides_with(seat)]


def _contest(table: Any, seat: Seat, watchers: list[Seat]) -> tuple[Seat, Trial]:
    """Whoever has the best `spot`, and the roll against them."""
    system = table.system
    keenest = max(watchers, key=lambda one: system.strength(one.sheet, "spot"))
    check = system.check(seat.sheet, "sleight")
    if any(one.wary for one in watchers):
        check = system.dice.edged(check, "closely watched", -1)
    return keenest, system.contest(check, keenest.sheet, "spot")


def _risk(table: Any, seat: Seat) -> float:
    """Of being noticed. A slip is mostly among the rolls that lose widely."""
    if not (watchers := _watchers(table, seat)):
        return 0
    dice, (_, trial) = table.system.dice, _contest(table, seat, watchers)
    outclassed = 1 - chance_to_win(dice, trial, 1 - dice.wide_margin)
    return float(max(outclassed, chance_of_a_slip(dice, trial.check)))


def _cheat(terms: Terms, play: Play[Any], seat: Seat) -> None:
    table, system = play.table, play.table.system
    work = terms.trick(play, seat)
    if not play.answers:  # Or one stray key would be a cheat.
        skill = system.check(seat.sheet, "sleight").skill
        ask_choice(play, f"{skill} against the sharpest eyes.", {"go": "Cheat"}, "go")
    seat.lately["cheat"] = seat.cheated_in = table.round
    if not (watchers := _watchers(table, seat)):
        work()
        return
    keenest, trial = _contest(table, seat, watchers)
    roll, margin = attempt(system, play, seat, keenest, trial, secret=True)
    if system.dice.slipped(roll) or margin <= -system.dice.wide_margin:
        table.catches.append(Catch(seat.index, "cheating", (keenest.index,)))
        play.tell(Told.cheat_noticed, seat, to=(seat.index,))
    elif margin < trial.needs:
        play.tell(Told.cheat_failed, seat, to=(seat.index,))
    else:
        work()
