"""A field too large for one table (SW18)."""

from engine.cards import DECK
from engine.play import Play
from engine.questions import Option, Question
from engine.savage_worlds.dealing import clear_table, shuffle_everything
from engine.savage_worlds.formats import finish
from engine.savage_worlds.rules import CHAIRS
from engine.savage_worlds.showdown import height
from engine.savage_worlds.state import Entrant, Tournament
from engine.table import MAX_ROUNDS

_UNTIL_THE_HEAT_ENDS = MAX_ROUNDS * 1000


def draw_tables(play: Play[Tournament]) -> None:
    """Spread the field over as few tables as will hold it, evenly."""
    table = play.table
    field = [index for index in table.qualified if table.seats[index].status != "out"]
    table.qualified = []
    if len(field) < 2:
        finish(play, table.seats[field[0]] if field else None)
        return
    count = 1 if table.rules.format == "quick" else -(-len(field) // CHAIRS)
    if count > 1:
        table.chance.next("deck").shuffle(field)
    if count > 1 or table.stage:
        table.stage += 1
    table.heats_to_come = [sorted(field[first::count]) for first in range(count)]
    table.heat = 0


def seat_table(play: Play[Tournament]) -> None:
    table = play.table
    clear_table(play)
    if table.heat or len(table.heats_to_come) > 1:
        table.heat += 1
    table.at_table = table.heats_to_come.pop(0)
    table.table_round, table.playoff = 0, []
    seats = [table.seats[index] for index in table.at_table]
    if returned := sum(seat.chips for seat in seats):
        table.chips_issued -= returned
        play.tell("chips_returned", amount=returned)
    for seat in seats:
        seat.chips = 0
    if table.stage:
        shuffle_everything(play)
        play.tell("heat_began" if table.in_heats else "final_began", seats=seats, amount=table.heat)


def start_table(play: Play[Tournament]) -> str | None:
    table = play.table
    if len(table.seated()) < 2:
        return "end_round"
    if table.in_heats and all(seat.sheet.computer for seat in table.seated()):
        question = Question(
            topic="heat",
            prompt=f"Heat {table.heat} has only computer seats.",
            doing="to start the heat",
            options=(Option("skip", "Play it out", "p"), Option("watch", "Watch it", "s")),
            default="skip",
        )
        if play.ask(question) == "skip" and table.autopilot <= table.played:
            table.autopilot = _UNTIL_THE_HEAT_ENDS
    return None


def end_heat(play: Play[Tournament]) -> str:
    """Send the best on: by chips, then by who lasted longer, then by a cut of the cards."""
    table = play.table
    skipped = table.autopilot == _UNTIL_THE_HEAT_ENDS
    if not skipped:
        options = (Option("on", "See who goes on", "d"),)
        prompt = f"Heat {table.heat} is over."
        play.ask(Question(topic="next", prompt=prompt, options=options, default="on"))
    seats = [table.seats[index] for index in table.at_table]
    cut = list(DECK)
    table.chance.next("deck").shuffle(cut)
    cards = {seat.index: cut[place % len(cut)] for place, seat in enumerate(seats)}

    def merit(seat: Entrant) -> tuple[int, int]:
        return seat.chips, seat.out_at or table.round + 1

    ranked = [seat for seat in seats if not seat.ejected]
    ranked.sort(key=lambda seat: (merit(seat), height(cards[seat.index])), reverse=True)
    going_on = ranked[: min(table.rules.advance, len(seats) // 2)]
    if going_on and (tied := [seat for seat in ranked if merit(seat) == merit(going_on[-1])]):
        for seat in tied if tied[-1] not in going_on else []:
            play.tell("cut", seat, cards=[cards[seat.index]])
    for seat in seats:
        if seat in going_on:
            seat.status, seat.out_at = "in", 0
        else:
            seat.status, seat.out_at = "out", seat.out_at or table.round
    play.tell("advanced" if going_on else "none_advanced", seats=going_on)
    table.qualified += [seat.index for seat in going_on]
    table.last_round = False
    if skipped:
        table.autopilot = 0
    return "seat_table" if table.heats_to_come else "draw_tables"
