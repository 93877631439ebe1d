"""Who is at the table, and who runs them."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import structs

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.rules import MAX_SEATS
from engine.core.state.seats import HEAT_KEYS, Seat, Sheet
from engine.core.state.settings import as_text, true_keys, write_values
from engine.core.state.table import Table
from engine.errors import Refused
from engine.powers.asking import (
    ask_choice,
    ask_seat,
    ask_setting,
    ask_text,
    at_hand,
    present,
)
from engine.rulebook.admitting import admit, stand_in_purse
from engine.rulebook.ruleset import Ruleset
from engine.rulebook.sheets import check_names, read_sheet
from engine.words.text import quote, slug


def check_for_a_newcomer(ruleset: Ruleset[Any], table: Table) -> None:
    if not table.rules.rail:
        _check_room(ruleset, table)
    if len(table.seats) >= MAX_SEATS:
        raise Refused(f"A game has at most {MAX_SEATS} characters in all.")


def seat_someone(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    table = play.table
    check_for_a_newcomer(ruleset, table)
    name = ask_text(play, "What is their name?")
    check_names([*(seat.sheet for seat in table.seats), read_sheet(ruleset, {"name": name})])
    roles = {"npc": "An NPC", "pc": "A player's"}
    roles |= {"rail": "A player's, on the rail"} if table.rules.rail else {}
    role = ask_choice(play, "Who are they?", roles, "npc")
    usual = {} if role == "npc" else ruleset.system.new_hero
    note = f"Such as: {_as_pairs(dict(list(ruleset.system.generic_npc.items())[:2]))}"
    note += f". Unless you say otherwise, {_as_pairs(usual)}" if usual else ""
    typed = _pairs(ask_text(play, "Their figures:", note=note, blank="plain figures"))
    keys = typed or (ruleset.system.generic_npc if role == "npc" else {})
    keys = (
        keys | {"name": name, "npc": role == "npc"} | ({"on_rail": True} if role == "rail" else {})
    )
    given = set(map(true_keys(ruleset.system.settings).get, map(slug, keys)))
    keys |= {key: value for key, value in usual.items() if key not in given}
    coins = table.rules.currency
    sheet = read_sheet(ruleset, keys, coins)
    stand_in = sheet.stack is None and not sheet.npc and stand_in_purse(ruleset, table.rules, sheet)
    if stand_in and (purse := ask_purse(play, name, stand_in)):
        sheet = read_sheet(ruleset, keys | {"stack": purse}, coins)
    seat_sheet(ruleset, play, sheet)


def ask_purse(play: Play[Table], name: str, stand_in: int, note: str = "") -> str:
    prompt = f"What does {name} bring, in {play.table.rules.currency}?"
    blank = f"a stand-in of {play.table.currency.format(stand_in)}"
    return ask_text(play, prompt, note=note, blank=blank)


def seat_sheet(ruleset: Ruleset[Any], play: Play[Table], sheet: Sheet) -> None:
    table = play.table
    if not sheet.on_rail:
        _check_room(ruleset, table)
    admit(ruleset, play, sheet)
    play.tell(Told.joined_the_rail if sheet.on_rail else Told.joined, table.seats[-1])


def _as_pairs(keys: Mapping[str, object]) -> str:
    return "; ".join(f"{key} = {as_text(value)}" for key, value in keys.items())


def bench(ruleset: Ruleset[Any], play: Play[Table]) -> str | None:
    table = play.table
    seat = ask_seat(play, "Who sits out, or comes back?", table.seats)
    if seat.status != "in":
        if seat.status == "out":
            _check_room(ruleset, table)
        seat.status, seat.sheet = "in", structs.replace(seat.sheet, on_rail=False)
        table.welcome_back(seat)
        play.tell(Told.returned, seat)
        return None
    if sum(other.status == "in" for other in table.seats) <= 2:
        raise Refused("Two seats must stay in play. Seat someone else first.")
    seat.status = "benched"
    play.tell(Told.benched, seat)
    return ruleset.withdraw(play, seat)


def eject(ruleset: Ruleset[Any], play: Play[Table]) -> str | None:
    seat = ask_seat(play, "Who is thrown out?", present(play.table.seats))
    seat.status = "out"
    play.tell(Told.ejected, seat)
    return ruleset.withdraw(play, seat)


def hand_over(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    seat = ask_seat(play, "Which seat?", present(play.table.seats))
    labels = {"player": "A player", "gm": "The GM", "computer": "The computer"}
    runner = ask_choice(play, f"Who runs {seat.name}?", labels)
    _revise(ruleset, play.table, seat, "run_by", runner)
    play.tell(Told.seat_changed, seat, text=f"seat: it is run by {labels[runner].lower()}")


def hide_figures(play: Play[Table]) -> None:
    seat = ask_seat(play, "Whose figures?", present(play.table.seats))
    hidden = not seat.sheet.hide_figures
    seat.sheet = structs.replace(seat.sheet, hide_figures=hidden)
    play.tell(Told.figures_hidden, seat, text="hidden" if hidden else "shown")


def edit_sheet(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    seat = ask_seat(play, "Which character?", at_hand(play.table.seats))
    settings = {
        key: one
        for key, one in ruleset.system.settings.items()
        if hasattr(seat.sheet, key) and key != "stack" and one.changes != "never"
        if ruleset.heats or key not in HEAT_KEYS
    }
    key, typed = ask_setting(play, settings, write_values(seat.sheet, play.table.currency))
    _revise(ruleset, play.table, seat, key, typed)
    play.tell(Told.seat_changed, seat, text=settings[key].label, to=(seat.index,))


def _revise(ruleset: Ruleset[Any], table: Table, seat: Seat, key: str, typed: object) -> None:
    keys = write_values(seat.sheet, table.currency) | {key: typed}
    if key == "name":
        keys["id"] = seat.sheet.identity
    seat.sheet = read_sheet(ruleset, keys, table.rules.currency)
    check_names(other.sheet for other in table.seats)


def _check_room(ruleset: Ruleset[Any], table: Table) -> None:
    if table.chairs_taken() >= table.chairs(ruleset.most_seats):
        raise Refused("Every chair at this table is taken.")


def _pairs(text: str) -> dict[str, object]:
    pairs: dict[str, object] = {}
    for part in filter(str.strip, re.split(r";|,(?=[^,;=]*=)", text)):
        key, equals, value = part.partition("=")
        if not equals:
            raise Refused(f"{quote(part)} needs a key, an equals sign and a value.")
        pairs[key.strip()] = value
    return pairs
