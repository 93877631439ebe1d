"""Entering and leaving the tournament (SW7, SW17)."""

import re

from engine.errors import Refused
from engine.play import Play
from engine.savage_worlds.rules import Character
from engine.savage_worlds.state import Entrant, Tournament
from engine.table import Item

_DEFAULT_PURSE_IN_STAKES = 100


def admit(play: Play[Tournament], sheet: Character) -> None:
    table = play.table
    rules = table.rules
    spending = _DEFAULT_PURSE_IN_STAKES * table.stake if rules.pays_money else 0
    purse = rules.buy_in + spending if sheet.stack is None else sheet.stack
    if purse < rules.buy_in:
        raise Refused(f"{sheet.name} cannot pay the buy-in, {table.currency.format(rules.buy_in)}.")
    seat = Entrant(
        index=len(table.seats),
        sheet=sheet,
        stack=purse - rules.buy_in,
        brought=purse,
        bennies=sheet.starting_bennies,
    )
    table.seats.append(seat)
    table.at_table.append(seat.index)
    table.pot += rules.buy_in
    if purse:
        fee = table.currency.format(rules.buy_in) if rules.buy_in else ""
        play.tell("bought_in", seat, amount=purse, text=fee)


def open_tournament(play: Play[Tournament]) -> None:
    table = play.table
    things = []
    for part in re.split(r" and |\s*[+;&]\s*|,\s+", table.rules.prize):
        try:
            table.house += table.currency.parse(part)
        except Refused:
            things.append(part)
    table.pot += table.house
    if name := " and ".join(filter(None, things)) if table.house else table.rules.prize:
        table.items.append(Item(name=name))
    if table.house:
        play.tell("prize_put_up", amount=table.house)
    table.qualified, table.at_table = table.at_table, []


def throw_out(play: Play[Tournament], seat: Entrant) -> None:
    """Eject a seat, which forfeits its winnings (SW7)."""
    table = play.table
    seat.status, seat.out_at, seat.ejected = "out", table.round, True
    _leave_round(table, seat)
    if seat.chips:
        play.tell("forfeited", seat, amount=seat.chips)
        if table.rules.forfeits_to_winner and not table.between_rounds:
            table.forfeited += seat.chips
        else:
            table.chips_issued -= seat.chips
        seat.chips = 0
    if (winnings := seat.net + table.rules.buy_in) > 0:
        winnings = min(winnings, seat.stack)
        play.tell("forfeited_money", seat, amount=winnings)
        seat.stack -= winnings
        table.pot += winnings


def _leave_round(table: Tournament, seat: Entrant) -> None:
    table.deck.discard(seat.cards)
    seat.cards, seat.face_up, seat.attempt, seat.in_hand = [], [], None, False


def withdraw(play: Play[Tournament], seat: Entrant) -> str | None:
    table = play.table
    if seat.status == "out":
        throw_out(play, seat)
    _leave_round(table, seat)
    starter_left = table.contest is not None and table.contest.starter == seat.index
    if not table.between_rounds and len(table.hand()) < 2:
        return "end_round"
    if table.between_rounds and len(table.seated()) < 2:
        return "end_round"
    if starter_left:
        table.contest = None
        for other in table.seats:
            other.attempt = None
        return "start_contest"
    return None
