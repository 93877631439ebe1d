"""A field too large for one table (SW18, SW21)."""

from engine.cards import DECK
from engine.cards.deck import Deck
from engine.core.play import Play
from engine.core.state.table import MAX_ROUNDS
from engine.games.tournament.field import draw
from engine.games.tournament.field.formats import is_over
from engine.games.tournament.field.places import leg_so_far
from engine.games.tournament.field.podium import award
from engine.games.tournament.lines import Told
from engine.games.tournament.round.dealing import clear_every_table, shuffle_everything
from engine.games.tournament.round.showdown import height
from engine.games.tournament.state import Entrant, Heat, Tournament
from engine.games.tournament.together import at_each_table
from engine.questions import Option, Question, go_on

_UNTIL_THE_HEAT_ENDS = MAX_ROUNDS * 1000


def draw_tables(play: Play[Tournament]) -> None:
    """Spread the field over as few tables as will hold it, evenly."""
    table = play.table
    field = [index for index in table.qualified if table.seats[index].status != "out"]
    if len(field) < 2:
        award(play, table.seats[field[0]] if field else None)
        return
    sheets = {index: table.seats[index].sheet for index in field}
    if draw.needs_heats(table.rules, len(field)):
        table.qualified = draw.byes(sheets)
        field = [index for index in field if index not in table.qualified]
        table.chance.next("deck").shuffle(field)
        drawn = {index: sheets[index] for index in field}
        table.heats_to_come = draw.tables(table.rules, drawn, first_stage=not table.stage)
        if table.qualified and not table.stage:
            play.tell(Told.byes, seats=[table.seats[index] for index in table.qualified])
        table.stage += 1
    else:
        table.qualified, table.heats_to_come = [], [sorted(field)]
        table.stage += bool(table.stage)
    table.heat = 0


def seat_table(play: Play[Tournament]) -> None:
    table = play.table
    clear_every_table(play)
    if table.heat or table.heats_to_come[1:] or table.qualified:
        table.heat += 1
    table.at_table, table.other_tables = table.heats_to_come.pop(0), []
    if table.rules.heats_together and table.heat == 1:
        for number, group in enumerate(table.heats_to_come, 2):
            table.other_tables.append(Heat(heat=number, at_table=group, deck=Deck()))
        table.heats_to_come = []
    table.table_round, table.playoff = 0, []
    table.heat_step, table.heat_over, table.pinned = "", False, 0
    at_each_table(play, _sit_down)


def _sit_down(play: Play[Tournament]) -> None:
    table = play.table
    seats = table.seats_at(table)
    if returned := sum(seat.chips for seat in seats):
        table.chips_issued -= returned
        play.tell(Told.chips_returned, amount=returned)
    for seat in seats:
        seat.chips = seat.sat_out = 0
    if table.stage:
        shuffle_everything(play)
        play.tell(
            Told.heat_began if table.in_heats else Told.final_began, seats=seats, amount=table.heat
        )


def start_table(play: Play[Tournament]) -> str | None:
    table = play.table
    if any(at_each_table(play, lambda _: table.is_decided())):
        return "end_round"
    if table.in_heats and not _people_are_playing(table):
        if play.ask(_watch_or_skip(table)) == "skip":
            _play_out(table)
    elif table.rules.heats_together and table.stage > 1:
        prompt = "The next heats are drawn." if table.in_heats else "On to the final table."
        play.ask(go_on("stage", prompt, "to start the next stage", Option("deal", "Deal", "d")))
    return None


def _people_are_playing(table: Tournament) -> bool:
    seats = (seat for heat in table.tables_in_play() for seat in table.seats_at(heat))
    return any(seat.status == "in" and not seat.sheet.computer for seat in seats)


def _watch_or_skip(table: Tournament) -> Question:
    subject = "These heats have" if table.other_tables else f"Heat {table.heat} has"
    return Question(
        topic="heat",
        prompt=f"{subject} only computer seats.",
        doing="to start the heat",
        options=(Option("skip", "Play it out", "p"), Option("watch", "Watch it", "s")),
        default="skip",
    )


def _play_out(table: Tournament) -> None:
    if table.autopilot <= table.played:
        table.autopilot = _UNTIL_THE_HEAT_ENDS


def close_heats(play: Play[Tournament]) -> str | None:
    """A table that has finished sends on its best, and waits for the rest."""
    table = play.table
    if not table.in_heats:
        return None
    if not table.other_tables:
        return "end_heat" if is_over(table) else "await_next_round"
    at_each_table(play, _send_on_if_over)
    return "await_next_round" if table.tables_in_play() else "end_heat"


def hurry_on(play: Play[Tournament]) -> str:
    """Once the last person has seen their last showdown, the other heats play themselves out."""
    table = play.table
    everyone = (seat for heat in table.tables() for seat in table.seats_at(heat))
    if not _people_are_playing(table) and not all(seat.sheet.computer for seat in everyone):
        _play_out(table)
    return "deal"


def _send_on_if_over(play: Play[Tournament]) -> None:
    if is_over(play.table):
        _send_on(play)


def end_heat(play: Play[Tournament]) -> str:
    table = play.table
    skipped = table.autopilot == _UNTIL_THE_HEAT_ENDS
    if not skipped:
        option = Option("on", "See who goes on", "d")
        prompt = "The heats are over." if table.other_tables else f"Heat {table.heat} is over."
        play.ask(go_on("next", prompt, "to decide", option, interlude=True))
    if not table.heat_over:
        _send_on(play)
    table.last_round = False
    if skipped:
        table.autopilot = 0
    return "seat_table" if table.heats_to_come else "draw_tables"


def _send_on(play: Play[Tournament]) -> None:
    """The best go on: by chips, then by who lasted longer, then by a cut of the cards."""
    table = play.table
    seats = table.seats_at(table)
    cut = list(DECK)
    table.chance.next("deck").shuffle(cut)
    cards = {seat.index: cut[place % len(cut)] for place, seat in enumerate(seats)}

    def merit(seat: Entrant) -> tuple[int, int, int]:
        return seat.chips, leg_so_far(table, seat).lasted, -seat.sat_out

    ranked = [seat for seat in seats if not seat.ejected]
    ranked.sort(key=lambda seat: (merit(seat), height(cards[seat.index])), reverse=True)
    going_on = ranked[: table.going_on]
    if going_on and (tied := [seat for seat in ranked if merit(seat) == merit(going_on[-1])]):
        for seat in tied if tied[-1] not in going_on else []:
            play.tell(Told.cut, seat, cards=[cards[seat.index]])
    for seat in seats:
        if seat in going_on:
            seat.status, seat.out_at, seat.out_to = "in", 0, None
        seat.road.append(leg_so_far(table, seat, "goes on" if seat in going_on else "left behind"))
        if seat not in going_on:
            seat.status, seat.out_at = "out", seat.out_at or table.round
    play.tell(Told.advanced if going_on else Told.none_advanced, seats=going_on)
    table.qualified += [seat.index for seat in going_on]
    table.heat_over = True
