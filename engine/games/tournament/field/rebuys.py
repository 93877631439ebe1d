"""Buying back in."""

from engine.core.play import Play
from engine.games.tournament.field.formats import is_over, time_is_up
from engine.games.tournament.field.places import rebuys_are_open
from engine.games.tournament.lines import Told
from engine.games.tournament.rules import CHAIRS
from engine.games.tournament.state import Entrant, Tournament
from engine.games.tournament.together import at_each_table
from engine.powers.stacks import buy_in
from engine.questions import Question, yes_or_no
from engine.rulebook.side_moves import SideMove
from engine.words.person import about
from engine.words.text import counted


def offer_rebuys(play: Play[Tournament]) -> None:
    """Ask those whom this round put out, before their table can end for want of them."""
    table = play.table
    if not rebuys_are_open(table):
        return
    fallen = [seat for seats in at_each_table(play, _just_out) for seat in seats]
    for seat, answer in play.each(fallen, lambda seat: play.ask(_question(table, seat))):
        if answer == "yes":
            buy_back_in(play, seat)


def _just_out(play: Play[Tournament]) -> list[Entrant]:
    table = play.table
    seats = [s for s in table.seats_at(table) if s.out_at == table.round and may_rebuy(table, s)]
    return [] if time_is_up(table) else seats[: CHAIRS - table.chairs_taken_at(table)]


def may_rebuy(table: Tournament, seat: Entrant) -> bool:
    """Someone with no stated purse finds the money, as they did for their first buy-in."""
    can_pay = seat.sheet.stack is None or seat.stack >= table.rules.buy_in
    return (
        seat.status == "out" and not seat.ejected and seat.rebuys < table.rules.rebuys and can_pay
    )


def _question(table: Tournament, seat: Entrant) -> Question:
    rules = table.rules
    price = f" for {table.currency.format(rules.buy_in)}" if rules.buy_in else ""
    left = counted(rules.rebuys - seat.rebuys, "rebuy")
    return Question(
        seat=seat.index,
        topic="rebuy",
        prompt=about(seat.name, "{seat} [is|are] out. Buy back in{price}?", price=price),
        doing="to buy back in or stay out",
        options=yes_or_no("Buy back in", "Stay out"),
        default="no",
        note=f"{left} left, until round {rules.rebuys_until}.",
        table=table.table_number(seat.index),
    )


def buy_back_in(play: Play[Tournament], seat: Entrant) -> None:
    table = play.table
    price = table.rules.buy_in
    buy_in(play, seat, max(price - seat.stack, 0))
    seat.stack -= price
    table.pot += price
    seat.rebuys += 1
    seat.status, seat.out_at, seat.out_to = "in", 0, None
    play.tell(Told.rebought, seat, amount=price, text=table.currency.format(price) if price else "")


def _too_late(table: Tournament, seat: Entrant) -> str:
    if not rebuys_are_open(table):
        return "There are no rebuys now."
    if not may_rebuy(table, seat):
        return f"{seat.name} is not out, or has no rebuy or no money left."
    with table.turned_to(table.table_of(seat.index)):
        if table.heat_over or is_over(table) or seat.index not in table.at_table:
            return f"{seat.name} has no table to go back to."
        return "Every chair is taken." if table.chairs_taken_at(table) >= CHAIRS else ""


def _change_of_heart(play: Play[Tournament], seat: Entrant) -> None:
    if play.ask(_question(play.table, seat)) == "yes":
        buy_back_in(play, seat)


BUY_BACK_IN = SideMove[Tournament](
    "rebuy",
    "Buy back in",
    "Pay the buy-in again, and play from the next round.",
    _change_of_heart,
    barred=_too_late,
)
