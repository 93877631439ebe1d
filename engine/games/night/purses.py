"""Who is there, what they bring, and who is ahead by morning."""

from engine.core.play import Play
from engine.core.state.seats import Sheet
from engine.dens.filling import with_regulars
from engine.dens.regulars import REGULARS
from engine.errors import Refused
from engine.games.night.rules import HouseRules
from engine.games.night.state import Gambler, Night
from engine.powers.stacks import buy_in
from engine.rulebook.admitting import sit_down
from engine.side.closing import close_the_game
from engine.systems.system import System
from engine.words.money import MAX_MONEY

MOST_SEATS = 8
_PURSE_IN_USUAL_SUMS = 4


def with_company(system: System, rules: HouseRules, sheets: tuple[Sheet, ...]) -> tuple[Sheet, ...]:
    """A party that is seated alone, or with allies, meets the house's regulars."""
    if not sheets:
        raise Refused("A night needs one character.")
    sides = {sheet.side.casefold() for sheet in sheets if sheet.side and not sheet.npc}
    if sheets[1:] and any(sheet.npc and sheet.side.casefold() not in sides for sheet in sheets):
        return sheets
    if len(sheets) >= MOST_SEATS:
        raise Refused(f"A night takes at most {MOST_SEATS - 1}, to leave a chair for a regular.")
    return with_regulars(system, rules, sheets, min(REGULARS, MOST_SEATS - len(sheets)))


def admit(play: Play[Night], sheet: Sheet) -> None:
    sit_down(play, sheet, min(_PURSE_IN_USUAL_SUMS * play.table.rules.usual_sum, MAX_MONEY))


def pay(play: Play[Night], seat: Gambler, gain: int) -> None:
    """A regular who is short sends for more, so that a win is always paid in full."""
    rival = play.table.rival_of(seat)
    buy_in(play, rival, max(gain - rival.stack, 0))
    seat.stack, seat.gain = seat.stack + gain, gain
    rival.stack, rival.gain = rival.stack - gain, (rival.gain or 0) - gain


def withdraw(play: Play[Night], seat: Gambler) -> None:
    """Whatever was not yet settled with them is off."""
    for other in play.table.seats:
        if other is seat or other.meets == seat.index:
            other.in_hand, other.twist = False, ""


def ranking(table: Night) -> list[tuple[Gambler, str]]:
    """It is the party's night, so a regular comes first only if none of them is ahead."""
    party = {seat.index for seat in table.party}

    def place(seat: Gambler) -> tuple[bool, bool, int]:
        lead = _lead(table, seat)
        return seat.sheet.on_rail, lead <= 0 or seat.index not in party, -lead

    def result(seat: Gambler) -> str:
        if seat.sheet.on_rail:
            return "watched"
        net = table.currency.signed(lead) if (lead := _lead(table, seat)) else "even"
        return net if seat.index in party else f"a regular, {net}"

    return [(seat, result(seat)) for seat in sorted(table.seats, key=place)]


def _lead(table: Night, seat: Gambler) -> int:
    """A marker counts as the coin that it stands for."""
    markers = [item for item in table.items if item.iou]
    owed = sum(item.value for item in markers if item.holder == seat.index)
    return seat.winnings + owed - sum(item.value for item in markers if item.giver == seat.index)


def finish(play: Play[Night]) -> None:
    (_, best), *_ = ranked = ranking(play.table)
    close_the_game(play, [seat for seat, result in ranked if result == best])
