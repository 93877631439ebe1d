"""The GM's powers at any poker table."""

from typing import Any

from engine.core.play import Play
from engine.poker.hand import items, ledger
from engine.poker.hand.payout import Award, ask_claims, pay_pots, throw_in_hands, void_hand
from engine.poker.lines import Told
from engine.poker.pots import Pot
from engine.poker.state import Player, Poker
from engine.powers import stacks
from engine.powers.asking import ask_seat, present
from engine.powers.pot import ask_flip, bet_the_ranch, flip_the_table
from engine.rulebook.ruleset import Power


def rebuy(play: Play[Poker]) -> None:
    table = play.table
    seat = ask_seat(play, "Who brings more money?", present(table.seats))
    stacks.rebuy(play, seat, usual=ledger.usual_rebuy(table, seat), step=table.structure.least[0])


def cash_out(play: Play[Poker]) -> None:
    seat = ask_seat(play, "Who leaves the table?", present(play.table.seats))
    items.give_back(play, only=seat)
    stacks.cash_out(play, seat)


def end_game(play: Play[Poker]) -> None:
    table = play.table
    if not table.between_rounds:
        if stacks.lets_the_hand_finish(play, "refund the pot"):
            return
        void_hand(play)
        table.played = table.round
    ledger.finish(play)


def _who_may_stake(table: Poker) -> list[Player]:
    """Not a seat that is all-in: the side pots have been cut to its measure."""
    seated = [seat for seat in table.seats if seat.status == "in"]
    return seated if table.between_rounds else table.bettors()


def flip_table(play: Play[Poker]) -> str:
    table = play.table
    fate, takers = ask_flip(play, table.dealt_in())
    if fate == "refund":
        play.tell(Told.table_flipped)
        return void_hand(play)
    awards = [Award(Pot(table.pot, ()), takers, won=False)]
    claims = ask_claims(play, awards)
    play.tell(Told.table_flipped)
    throw_in_hands(table)
    return pay_pots(play, awards, claims)


POWERS: tuple[Power[Any], ...] = (
    stacks.between_hands("rebuy", "Rebuy", "A seat brings more money, between hands.", rebuy),
    stacks.between_hands(
        "cash-out", "Cash someone out", "They leave with their stack, between hands.", cash_out
    ),
    Power("end-game", "End the game", "Close the table and settle up.", end_game, group="Pace"),
    bet_the_ranch(
        "An item or an IOU goes in the pot, to its winner. The owner gets its value to bet with.",
        _who_may_stake,
        items.stake,
    ),
    flip_the_table(
        "Stop the hand. Refund the pot, split it, or let someone grab it.",
        flip_table,
        only_in_a_hand=True,
    ),
)
