"""The GM's powers at a twenty-one table."""

from engine.core.play import Play
from engine.games.twenty_one import bank
from engine.games.twenty_one.state import House, Told
from engine.powers import stacks
from engine.powers.asking import ask_choice, ask_seat, present
from engine.powers.pot import flip_the_table
from engine.rulebook.ruleset import Power


def rebuy(play: Play[House]) -> None:
    table = play.table
    seat = ask_seat(play, "Who brings more money?", present(table.players))
    stacks.rebuy(play, seat, usual=bank.usual_purse(table), step=table.rules.min_bet)


def cash_out(play: Play[House]) -> None:
    stacks.cash_out(play, ask_seat(play, "Who leaves the table?", present(play.table.players)))


def end_game(play: Play[House]) -> None:
    if play.table.between_rounds:
        bank.finish(play)
    elif not stacks.lets_the_hand_finish(play, "return the bets"):
        play.table.last_round = True
        bank.void_hand(play)


def flip_table(play: Play[House]) -> str | None:
    labels = {"refund": "Return them", "house": "The house keeps them"}
    kept = ask_choice(play, "What happens to the bets?", labels) == "house"
    play.tell(Told.table_flipped)
    for seat in play.table.dealt_in() if kept else ():
        bank.forfeit(play, seat)
    return bank.void_hand(play)


POWERS: tuple[Power[House], ...] = (
    Power("rebuy", "Rebuy", "A seat brings more money.", rebuy, group="Seats"),
    stacks.between_hands(
        "cash-out", "Cash someone out", "They leave with their money, between hands.", cash_out
    ),
    Power("end-game", "End the game", "Close the table and settle up.", end_game, group="Pace"),
    flip_the_table(
        "Stop the hand. The bets are returned, or the house keeps them.",
        flip_table,
        only_in_a_hand=True,
    ),
)
