"""Before a den's first deal: who is let in, and which old debts are collected (D8, D9)."""

from msgspec import structs

from engine.core.lines import Told
from engine.core.play import Play, Stage
from engine.core.state.beside import Debt
from engine.core.state.door import Door, Grudge
from engine.core.state.goals import FULL_PATIENCE
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.questions import Option, Question, go_on, numbered
from engine.words.text import listed

_SIT_DOWN = go_on("sit down", "The regulars look up.", "to begin", Option("sit", "Sit down", "d"))


def hear_the_greetings(play: Play[Table]) -> None:
    """The deal would sweep them off the screen. Any other question at the door does as well."""
    door = play.table.memory.door or Door()
    if door.said and not (door.cheats or door.owed):
        play.ask(_SIT_DOWN)


def let_in(play: Play[Table]) -> None:
    table, door = play.table, play.table.memory.door or Door()
    cheats = [table.seats[index] for index in door.cheats]
    for seat, welcome in [(seat, _is_let_in(play, seat)) for seat in cheats]:
        play.tell(Told.let_in if welcome else Told.turned_away, seat)
        if not welcome:
            table.turn_away(seat)
            door.turned_away.append(seat.index)
    for grudge in door.grudges:
        if set(grudge.against) <= set(door.turned_away):
            _drop(play, grudge)
    door.cheats, door.grudges = [], []


def _drop(play: Play[Table], grudge: Grudge) -> None:
    seats = play.table.seats
    regular, gone = seats[grudge.regular], [seats[index] for index in grudge.against]
    if temper := regular.temper:
        temper.left = min(temper.left + grudge.cost, FULL_PATIENCE)
        because = f"no seat for {listed([one.name for one in gone])}"
        play.tell(Told.patience_won, regular, temper.left, amounts=[grudge.cost], text=because)


def _is_let_in(play: Play[Table], seat: Seat) -> bool:
    question = Question(
        topic=f"let in {seat.index}",
        prompt=f"{seat.name} was caught cheating here. Are they let in?",
        doing="to say who is let in",
        options=numbered({"yes": "Let them in", "no": "Turn them away"}),
        default="yes",
    )
    return play.ask(question) == "yes"


def collect_debts(play: Play[Table]) -> None:
    table, door = play.table, play.table.memory.door or Door()
    due = [one for one in door.owed if not {one.debtor, one.creditor} & set(door.turned_away)]
    answers = [(debt, _is_collected(play, debt)) for debt in due]
    door.owed = []
    for debt, collected in answers:
        debtor, creditor = table.seats[debt.debtor], table.seats[debt.creditor]
        if paid := min(debt.amount, debtor.stack) * collected:
            for seat, change in ((debtor, -paid), (creditor, paid)):
                seat.stack += change
                seat.side_money += change
            door.paid.append(structs.replace(debt, amount=paid))
            play.tell(Told.debt_paid, debtor, seats=[creditor], amount=paid)
        if left := debt.amount - paid:
            door.owed.append(structs.replace(debt, amount=left))
            play.tell(Told.debt_carried, debtor, seats=[creditor], amount=left)


def _is_collected(play: Play[Table], debt: Debt) -> bool:
    """By default, if it leaves the debtor half of their money to play with."""
    seats, money = play.table.seats, play.table.currency.format
    debtor, creditor = seats[debt.debtor], seats[debt.creditor]
    if not debtor.stack:
        return False
    collect = "Collect it" if debt.amount <= debtor.stack else f"Collect {money(debtor.stack)}"
    question = Question(
        topic=f"debt {debt.debtor} {debt.creditor}",
        prompt=f"{debtor.name} owes {creditor.name} {money(debt.amount)}.",
        doing="to settle an old debt",
        options=numbered({"collect": collect, "carry": "Carry it over"}),
        default="collect" if 2 * debt.amount <= debtor.stack else "carry",
        note=f"{debtor.name} has {money(debtor.stack)}.",
    )
    return play.ask(question) == "collect"


AT_THE_DOOR = Stage(
    "At the door",
    "In a den, the GM says whether a known cheat is let in, and which old debts are collected.",
    (hear_the_greetings, let_in, collect_debts),
)
