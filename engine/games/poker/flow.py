"""The steps of a hand, in playing order."""

from engine.core.play import Flow, Play, Stage
from engine.games.poker.sharping import SHARPING
from engine.games.poker.state import CardTable
from engine.poker.hand import sitting
from engine.poker.hand.betting import act, close_round, to_act
from engine.poker.hand.forced import post_forced_bets
from engine.poker.hand.moves import ask_move, bet_question, legal_moves
from engine.poker.hand.showdown import SHOWDOWN
from engine.poker.streets import dealing


def rule_between_hands(play: Play[CardTable]) -> str | None:
    """On an accusation that was proved too late for the last hand, which stands (C16)."""
    return SHARPING.before_turn(play, "to rule on a cheat")


def roll_for_the_knack(play: Play[CardTable]) -> None:
    SHARPING.roll_for_the_knack(play, play.table.contenders())


def bet(play: Play[CardTable]) -> str | None:
    table, question = play.table, play.just_answered
    if question is None or question.topic != "bet":
        if jump := SHARPING.before_turn(play, "to bet"):
            return jump
        if (next_up := to_act(table)) is None:
            return close_round(play)
        question = bet_question(table, next_up, legal_moves(table, next_up))
    seat = table.seats[question.seat]
    act(play, seat, ask_move(play, seat, question))
    seat.within_reach.clear()
    return "bet"


def end_street(play: Play[CardTable]) -> str:
    streets, number = play.table.streets, play.table.betting.number
    if number >= len(streets):
        return "show_hands"
    return "draw" if streets[number].draw else "deal_street"


def draw(play: Play[CardTable]) -> str:
    table = play.table
    dealing.discard(play)
    for seat in table.seats:  # A card may be among its holder's discards, or not.
        seat.glimpses = [one for one in seat.glimpses if not table.seats[one.rival].thrown]
    return "deal_street"


FLOW: Flow[CardTable] = Flow(
    Stage(
        "The deal",
        "The blinds or antes go in, everyone's gambling is rolled, and the one best roll has the "
        "knack for this hand.",
        (
            rule_between_hands,
            sitting.start_hand,
            post_forced_bets,
            roll_for_the_knack,
            dealing.deal_street,
            dealing.find_opener,
        ),
    ),
    Stage(
        "Betting",
        "Fold, check, call, bet or raise. On its own turn, the seat with the knack can ask to see "
        "a rival's card, and any seat can try a cheat: both are side moves. "
        "If no moves are offered and nothing happens, the GM must peek and make a ruling.",
        (bet, end_street),
    ),
    Stage("The draw", "Throw away any cards you like. The dealer then replaces them.", (draw,)),
    SHOWDOWN,
    sitting.HAND_OVER,
)
