"""When a table has played enough, and who has won (SW13 to SW16)."""

from engine.play import Play
from engine.questions import Option, Question
from engine.savage_worlds.dealing import shuffle_everything
from engine.savage_worlds.state import Entrant, Tournament


def end_round(play: Play[Tournament]) -> str | None:
    table = play.table
    if not table.between_rounds:
        _close_round(play)
    leaders = _leaders(table)
    if len(table.seated()) > 1 and not _time_is_up(table):
        table.playoff = []
    elif table.in_heats:
        return "end_heat"
    elif len(leaders) > 1 and table.rules.format != "quick":
        table.playoff = [seat.index for seat in leaders]
        play.tell("playoff", seats=leaders)
    else:
        finish(play, leaders[0] if leaders else None)
    return None


def _close_round(play: Play[Tournament]) -> None:
    table = play.table
    table.played = table.round
    if table.forfeited:  # The round ended with no winner to take them.
        play.tell("chips_returned", amount=table.forfeited)
        table.chips_issued -= table.forfeited
        table.forfeited = 0
    rules = table.rules
    if rules.format == "elimination" and table.table_round >= rules.length:
        chipless = [seat for seat in table.seated() if not seat.chips]
        if len(chipless) < len(table.seated()):
            for seat in chipless:
                seat.status, seat.in_hand, seat.out_at = "out", False, table.round
                play.tell("chipless", seat)
    if table.jokers_out:
        play.tell("reshuffled")
    seats = [table.seats[index] for index in table.at_table]
    play.tell("tally", seats=seats, amounts=[points(table, seat) for seat in seats])


def points(table: Tournament, seat: Entrant) -> int:
    return seat.net if table.rules.format == "quick" else seat.chips


def _leaders(table: Tournament) -> list[Entrant]:
    most = max((points(table, seat) for seat in table.seated()), default=0)
    return [seat for seat in table.seated() if points(table, seat) == most]


def _time_is_up(table: Tournament) -> bool:
    rules = table.rules
    if table.last_round or 0 < rules.max_rounds <= table.table_round:
        return True
    if rules.format == "race":
        return any(seat.chips >= rules.chips_to_win for seat in table.seated())
    return rules.format != "elimination" and table.table_round >= rules.length


def await_next_round(play: Play[Tournament]) -> str:
    table = play.table
    play.ask(
        Question(
            topic="next",
            prompt=f"Round {table.table_round} is over.",
            doing="to deal the next round",
            options=(Option("deal", "Deal the last round" if table.last_round else "Deal", "d"),),
            default="deal",
        )
    )
    table.playoff = [index for index in table.playoff if table.seats[index].status == "in"]
    if len(table.playoff) == 1:
        return "end_round"
    if table.jokers_out:  # The shown cards stayed up until now.
        shuffle_everything(play)
    return "deal"


def finish(play: Play[Tournament], winner: Entrant | None) -> None:
    table = play.table
    table.finished, table.played = True, table.round
    if winner is None:
        play.tell("no_winner")
        return
    table.winner = winner.index
    play.tell("game_won", winner)
    if table.pot:
        play.tell("prize_won", winner, amount=table.pot)
        winner.stack += table.pot
        table.pot = 0
    for item in table.staked_items():
        item.holder = winner.index
        play.tell("item_won", winner, text=item.name)
