"""The calls that a game makes when a round is over, and at its end."""

from collections.abc import Sequence

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.side.book import settle


def grudge_against(winner: Seat) -> str:
    """The key in `Seat.lately` of someone whom this seat put out."""
    return f"out to {winner.index}"


def close_the_round(play: Play[Table], dealt: Sequence[Seat], winners: Sequence[Seat]) -> None:
    """Settle the wagers on those who were dealt in. With no winners the round is void."""
    table = play.table
    if table.wagers:
        played = {seat.index for seat in dealt}
        for wager in list(table.wagers):
            if wager.round == table.round and wager.on in played and not wager.whole_game:
                settle(play, wager, [seat.index for seat in winners])
    if table.rules.lively or table.has_sides:  # Allies have side moves even without a rail.
        for seat in winners:
            seat.lately["won"] = table.round
        for seat in dealt:
            seat.edges = [edge for edge in seat.edges if not edge.lasting]
            seat.seen = []
            if not table.plays(seat):
                seat.lately |= {grudge_against(winner): table.round for winner in winners}


def close_the_game(play: Play[Table], best: Sequence[Seat]) -> None:
    """If several are level, none of them is the winner."""
    play.table.finished = True
    if best[1:]:
        play.tell(Told.game_tied, seats=best)
    else:
        play.table.winner = best[0].index
        play.tell(Told.game_won, best[0])
