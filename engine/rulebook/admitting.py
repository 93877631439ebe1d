"""Bringing a character into a game: to a chair, or to the rail (C13)."""

from typing import Any

from msgspec import structs

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.goals import THE_PARTY
from engine.core.state.rules import Rules
from engine.core.state.seats import BY_NAME, Sheet
from engine.core.state.table import Table
from engine.dice.chance import Chance
from engine.rulebook.open_games import seat_type_of
from engine.rulebook.ruleset import Ruleset
from engine.words.text import plain


def admit(ruleset: Ruleset[Any], play: Play[Table], sheet: Sheet) -> None:
    table, identity = play.table, sheet.identity
    if any(seat.sheet.id == identity for seat in table.seats):
        sheet = structs.replace(
            sheet, id=f"{BY_NAME}{plain(sheet.name)}{BY_NAME}{len(table.seats)}"
        )
    if table.rules.goal and not (sheet.npc or sheet.side):
        sheet = structs.replace(sheet, side=THE_PARTY)
    if sheet.on_rail:  # To the game's own rules, that is a seat that was out from the start.
        sit_down(play, sheet, table.pocket_money, status="out")
    else:
        ruleset.admit(play, sheet)
    if sheet.stack is None and not sheet.npc:
        table.seats[-1].first_purse = table.seats[-1].own_purse


def sit_down(play: Play[Table], sheet: Sheet, usual_purse: int, **fields: object) -> None:
    """Add one of this game's own kind of seat, with what the character brings."""
    table = play.table
    purse = usual_purse if sheet.stack is None else sheet.stack
    seat_type = seat_type_of(type(table))
    seat = seat_type(index=len(table.seats), sheet=sheet, stack=purse, brought=purse, **fields)
    table.seats = [*table.seats, seat]
    if purse:
        play.tell(Told.bought_in, seat, amount=purse)


def stand_in_purse(ruleset: Ruleset[Any], rules: Rules, sheet: Sheet) -> int:
    """What these rules would give a character who brought no purse."""
    return _alone(ruleset, rules, structs.replace(sheet, stack=None)).seats[0].brought


def at_risk(ruleset: Ruleset[Any], rules: Rules, sheet: Sheet) -> int:
    """The most that a character could lose: their purse, or only what it costs to play."""
    table = _alone(ruleset, rules, sheet)
    return table.could_lose(table.seats[0]) - table.seats[0].winnings


def _alone(ruleset: Ruleset[Any], rules: Rules, sheet: Sheet) -> Table:
    table: Table = ruleset.table_type(rules=rules, chance=Chance(""))
    admit(ruleset, Play(table, {}), sheet)
    return table
