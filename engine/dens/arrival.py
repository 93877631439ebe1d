"""Coming back to a den: what its regulars bring to a new game, and remember (D8, D9)."""

from collections.abc import Mapping, Sequence

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.beside import Debt
from engine.core.state.door import Door, Grudge, Held
from engine.core.state.seats import Seat
from engine.core.state.table import Item, Table
from engine.dens.den import Den
from engine.dens.greetings import greetings
from engine.dens.news import hooks
from engine.dens.past import Patron
from engine.dens.regulars import Regular
from engine.rulebook.door import hear_the_greetings
from engine.side.caper.patience import hand_out, start_lower
from engine.words.text import listed, mark_of, plain

_LESS_FOR_A_CHEAT, _LESS_FOR_A_RUIN = 3, 1


def arrive(play: Play[Table], den: Den) -> None:
    """Once everyone is seated, and before the game's first step."""
    table = play.table
    known = den.recognise([seat.sheet for seat in table.seats])
    seats = {one.id: table.seats[index] for index, one in sorted(known.items())}
    regulars = [one for one in known.values() if isinstance(one, Regular)]
    party = [one for one in known.values() if isinstance(one, Patron)]
    door = table.memory.door = Door(hooks=[mark_of(one) for one in hooks(den)])

    for regular in regulars:
        seat = seats[regular.id]
        if regular.description:
            play.tell(Told.narrated, text=f"{seat.name}: {regular.description}")
        if drift := seat.brought - regular.purse:
            door.from_the_house[seat.index] = drift
            play.tell(Told.purse_refilled if drift > 0 else Told.purse_spent, seat, abs(drift))
    for item in (one for one in den.items if one.holder in seats):
        door.items.append(Held(item.name, item.worth, seats[item.holder].index))
        if item.won_from in seats:
            play.tell(
                Told.still_holds, seats[item.holder], seats=[seats[item.won_from]], text=item.name
            )
    hand_out(table)
    for regular in regulars:
        others = {one.id: seats[one.id] for one in party}
        door.grudges += _remember(play, den, regular, others, seats[regular.id])
    # Last, so that they are what stays on the screen.
    for greeting in greetings(den, regulars, party) if table.rules.talk != "off" else ():
        door.said.append(greeting.mark)
        play.tell(Told.said, seats[greeting.regular.id], text=greeting.text)

    cheats = {one.character for one in den.opinions if one.caught}
    door.cheats = [seat.index for who, seat in seats.items() if who in cheats]
    door.owed = [
        Debt(seats[one.debtor].index, seats[one.creditor].index, one.amount)
        for one in den.debts
        if one.id <= seats.keys() and one.amount
    ]
    if door.said or door.cheats or door.owed:
        table.step = hear_the_greetings.__name__


def _remember(
    play: Play[Table], den: Den, regular: Regular, party: Mapping[str, Seat], seat: Seat
) -> list[Grudge]:
    habits, cheats, ruiners = {}, [], []
    for who, other in party.items():
        meetings = [meeting for _, meeting in den.meetings(regular.id, who)]
        if learnt := next((one.habits for one in meetings if one.habits), None):
            habits[other.index] = learnt
        cheats += [other] * bool(den.opinion(regular.id, who).caught)
        ruiners += [other] * any(one.cleaned_out for one in meetings[:1])
    if habits:
        play.table.memory.remind(seat.index, habits)
    grudges = []
    for against, less, because in (
        (cheats, _LESS_FOR_A_CHEAT, "once caught {} cheating"),
        (ruiners, _LESS_FOR_A_RUIN, "cleaned out by {}"),
    ):
        if against and (temper := seat.temper):
            had, names = temper.left, listed([one.name for one in against])
            start_lower(play, seat, less, because.format(names), against)
            cost = had - temper.left
            grudges.append(Grudge(seat.index, tuple(one.index for one in against), cost))
    return grudges


def stay_on(table: Table, last: Table, won: Sequence[Item]) -> None:
    """Another game at once, for the same seats. Nobody has left, so nothing drifts or is asked."""
    was = last.memory.door or Door()
    held = {plain(one.name): one for one in was.items}
    held |= {plain(one.name): Held(one.name, one.value, one.holder or 0) for one in won}
    table.memory.door = Door(
        items=list(held.values()), old_items=len(table.items), turned_away=list(was.turned_away)
    )
    for seat in (seat for seat in last.seats if seat.sheet.npc):
        if habits := last.memory.recall(seat.index).habits:
            table.memory.remind(seat.index, habits)
