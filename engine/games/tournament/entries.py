"""Entering and leaving the tournament (SW7, SW17)."""

from engine.core.play import Play
from engine.core.state.seats import Sheet
from engine.core.state.table import Item
from engine.errors import Refused
from engine.games.tournament.lines import Told
from engine.games.tournament.prizes import read_prize
from engine.games.tournament.state import Entrant, Tournament
from engine.games.tournament.together import move_on, visiting
from engine.rulebook.open_games import seat_type_of

_DEFAULT_PURSE_IN_STAKES = 100


def admit(play: Play[Tournament], sheet: Sheet) -> None:
    table = play.table
    rules = table.rules
    spending = _DEFAULT_PURSE_IN_STAKES * table.stake if rules.pays_money else 0
    if rules.rail and rules.wagers != "off" and not sheet.npc:
        spending = spending or table.pocket_money
    purse = rules.buy_in + spending if sheet.stack is None else sheet.stack
    if purse < rules.buy_in:
        raise Refused(f"{sheet.name} cannot pay the buy-in, {table.currency.format(rules.buy_in)}.")
    seat = seat_type_of(type(table))(
        index=len(table.seats),
        sheet=sheet,
        stack=purse - rules.buy_in,
        brought=purse,
        bennies=table.rolls.luck.held(sheet),
    )
    table.seats.append(seat)
    table.find_a_chair(seat)
    table.pot += rules.buy_in
    if purse:
        fee = table.currency.format(rules.buy_in) if rules.buy_in else ""
        play.tell(Told.bought_in, seat, amount=purse, text=fee)


def open_tournament(play: Play[Tournament]) -> None:
    table = play.table
    prizes = [read_prize(text, table.currency) for text in (table.rules.prize, *table.rules.prizes)]
    table.items += [Item(name=prize.item) for prize in prizes if prize.item]
    if put_up := sum(prize.money for prize in prizes):
        table.house += put_up
        table.pot += put_up
        play.tell(Told.prize_put_up, amount=put_up)
    table.qualified, table.at_table = table.at_table, []


def throw_out(play: Play[Tournament], seat: Entrant) -> None:
    """Eject a seat, which forfeits its winnings (SW7)."""
    table = play.table
    seat.status, seat.out_at, seat.ejected, seat.exposed = "out", table.round, True, False
    _leave_round(table, seat)
    if seat.chips:
        play.tell(Told.forfeited, seat, amount=seat.chips)
        if table.rules.forfeits_to_winner and not (table.between_rounds or table.heat_over):
            table.forfeited += seat.chips
        else:
            table.chips_issued -= seat.chips
        seat.chips = 0
    if (winnings := min(seat.winnings + table.paid_in(seat), seat.stack)) > 0:
        play.tell(Told.forfeited_money, seat, amount=winnings)
        seat.stack -= winnings
        table.pot += winnings


def _leave_round(table: Tournament, seat: Entrant) -> None:
    table.deck.discard(seat.cards)
    seat.cards, seat.face_up, seat.attempt, seat.in_hand = [], [], None, False


def withdraw(play: Play[Tournament], seat: Entrant) -> str | None:
    table = play.table
    with visiting(play, table.table_of(seat.index)):
        if seat.status == "out":
            throw_out(play, seat)
        _leave_round(table, seat)
        jump = None if table.heat_over else _go_on_without(table, seat)
        if jump and table.other_tables and not table.between_rounds:
            move_on(play, jump)
            return None
    return jump


def _go_on_without(table: Tournament, seat: Entrant) -> str | None:
    if table.is_decided() or (not table.between_rounds and len(table.hand()) < 2):
        return "end_round"
    if table.contest and table.contest.starter == seat.index:
        table.contest = None
        for other in table.hand():
            other.attempt = None
        return "start_contest"
    return None
