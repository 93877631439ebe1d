"""When a table has played enough, and who has won (SW13 to SW16)."""

from engine.core.play import Play
from engine.games.tournament.field.places import points
from engine.games.tournament.field.podium import award
from engine.games.tournament.lines import Told
from engine.games.tournament.round.dealing import shuffle_everything
from engine.games.tournament.state import Entrant, Tournament
from engine.games.tournament.together import at_each_table
from engine.questions import Option, go_on
from engine.side.closing import close_the_round


def end_round(play: Play[Tournament]) -> None:
    table = play.table
    if not table.between_rounds:
        table.played = table.round
        at_each_table(play, _close_round)


def _close_round(play: Play[Tournament]) -> None:
    table = play.table
    if table.forfeited:  # The round ended with no winner to take them.
        play.tell(Told.chips_returned, amount=table.forfeited)
        table.chips_issued -= table.forfeited
        table.forfeited = 0
    seats = table.seats_at(table)
    dealt = [seat for seat in seats if seat.in_hand or seat.out_at == table.round]
    for seat in seats:
        left_out_of_a_playoff = table.playoff and seat.status == "in"
        seat.sat_out += not (seat.in_hand or seat.status == "out" or left_out_of_a_playoff)
    if table.chipless_go_out:
        chipless = [seat for seat in table.seated() if not seat.chips]
        if len(chipless) < len(table.seated()):
            for seat in chipless:
                seat.status, seat.in_hand, seat.out_at = "out", False, table.round
                seat.out_to = table.round_winner
                play.tell(Told.chipless, seat)
    close_the_round(play, dealt, [seat for seat in dealt if seat.index == table.round_winner])
    if table.jokers_out:
        play.tell(Told.reshuffled)
    play.tell(Told.tally, seats=seats, amounts=[points(table, seat) for seat in seats])


def find_the_winner(play: Play[Tournament]) -> None:
    table = play.table
    if not is_over(table):
        table.playoff = []
    elif len(leaders := _leaders(table)) > 1 and table.rules.format != "quick":
        table.playoff = [seat.index for seat in leaders]
        play.tell(Told.playoff, seats=leaders)
    else:
        award(play, leaders[0] if leaders else None)


def _leaders(table: Tournament) -> list[Entrant]:
    most = max((points(table, seat) for seat in table.seated()), default=0)
    return [seat for seat in table.seated() if points(table, seat) == most]


def is_over(table: Tournament) -> bool:
    return table.is_decided() or time_is_up(table)


def time_is_up(table: Tournament) -> bool:
    rules = table.rules
    if table.last_round or 0 < rules.max_rounds <= table.table_round:
        return True
    if rules.format == "race":
        return any(seat.chips >= rules.chips_to_win for seat in table.seated())
    return rules.format != "elimination" and table.table_round >= rules.length


def await_next_round(play: Play[Tournament]) -> str:
    table = play.table
    if not table.table_round:
        return "start_table"
    prompt = f"Round {table.table_round} is over."
    option = Option("deal", "Deal the last round" if table.last_round else "Deal", "d")
    play.ask(go_on("next", prompt, "to deal the next round", option, interlude=True))
    table.playoff = [index for index in table.playoff if table.seats[index].status == "in"]
    if len(table.playoff) == 1:
        return "end_round"
    at_each_table(play, _shuffle_after_a_joker)
    return "hurry_on" if table.other_tables else "deal"


def _shuffle_after_a_joker(play: Play[Tournament]) -> None:
    if play.table.jokers_out:  # The shown cards stayed up until now.
        shuffle_everything(play)
