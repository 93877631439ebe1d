"""The steps of a hand, in playing order."""

from engine.core.play import Flow, Play, Stage
from engine.events import GM
from engine.games.dnd35.betting import turns
from engine.games.dnd35.betting.limits import write_limits
from engine.games.dnd35.foul_play import cheating
from engine.games.dnd35.foul_play.caught import rule_on_catches
from engine.games.dnd35.foul_play.cover import the_deal, the_first_bet
from engine.games.dnd35.foul_play.distraction import concentrate, yet_to_focus
from engine.games.dnd35.foul_play.effects import read_minds
from engine.games.dnd35.state import GamingTable
from engine.poker.hand import sitting
from engine.poker.hand.betting import close_round, to_act
from engine.poker.hand.forced import post_forced_bets
from engine.poker.hand.showdown import SHOWDOWN
from engine.poker.streets import dealing
from engine.side.sharping.caught import Cover


def rule_between_hands(play: Play[GamingTable]) -> None:
    """On an accusation that was proved too late for the last hand, which stands (C16)."""
    if any(catch.proved for catch in play.table.catches):
        rule_on_catches(play, Cover(GM, "to rule on a cheat"))


def begin_stage(play: Play[GamingTable]) -> str | None:
    table = play.table
    concentrate(play)
    return None if table.rules.cheating or table.rules.magic else "deal_cards"


def rule_before_the_deal(play: Play[GamingTable]) -> str | None:
    table = play.table
    if table.catches and not table.rules.brisk:  # Brisk play may have no wait here to hide behind.
        return rule_on_catches(play, the_deal(table))
    return None


def deal_cards(play: Play[GamingTable]) -> None:
    dealing.deal_street(play)
    play.table.streets_dealt = play.table.betting.number + 1
    cheating.steal_a_look(play)
    read_minds(play)


def open_betting(play: Play[GamingTable]) -> str | None:
    dealing.find_opener(play)
    return None if play.table.rules.limits else "rule_before_the_bets"


def rule_before_the_bets(play: Play[GamingTable]) -> str | None:
    return rule_on_catches(play, the_first_bet(play.table)) if play.table.catches else None


def bet(play: Play[GamingTable]) -> str | None:
    if (seat := to_act(play.table)) is None:
        return close_round(play)
    if yet_to_focus(play.table):  # The GM has just started a distraction.
        concentrate(play)
    else:
        turns.take_turn(play, seat)
    return "rule_before_the_bets"  # An accusation may have been proved.


def end_stage(play: Play[GamingTable]) -> str:
    table = play.table
    streets = table.streets
    if table.betting.number >= len(streets):
        return "show_hands"
    return "discard" if streets[table.betting.number].draw else "begin_stage"


def discard(play: Play[GamingTable]) -> str:
    dealing.discard(play)
    return "begin_stage"


FLOW: Flow[GamingTable] = Flow(
    Stage(
        "The deal",
        "The default is an honest deal. In private, the dealer can take a penalty and roll Sleight "
        "of Hand against everyone's Spot, and before a hand's first cards each caster can cast a "
        "spell. In brisk play these are planned ahead, and the table seldom waits here. "
        "If there is no default, the GM must peek and make a ruling.",
        (
            rule_between_hands,
            sitting.start_hand,
            post_forced_bets,
            begin_stage,
            cheating.before_the_deal,
            rule_before_the_deal,
            cheating.choose_trick,
            cheating.work_the_deck,
            deal_cards,
            open_betting,
        ),
    ),
    Stage(
        "Limits",
        "Everyone secretly writes fold, all in, or the most they will put into the whole hand. "
        "Fold checks while that is free. A limit folds to any bet that would pass it. All in never "
        "folds. A caster can also cast one spell here, and in brisk play the dealer can plan a "
        "cheat, from their own device or during a peek.",
        (write_limits,),
    ),
    Stage(
        "Betting",
        "Bet or raise by up to the maximum, within your limit. A move that your limit forces plays "
        "itself. Once a stage, a bet can carry a bluff: under half the maximum it is diplomatic, "
        "and draws the losers in; from half up it is intimidating, and halves their limits. "
        "In brisk play a bluff is one of the moves, shown only to its seat. "
        "If no moves are offered and nothing happens, the GM must peek and make a ruling.",
        (rule_before_the_bets, bet, end_stage),
    ),
    Stage(
        "The draw",
        "In five-card draw, throw away any cards you like. The dealer then replaces them.",
        (discard,),
    ),
    SHOWDOWN,
    sitting.HAND_OVER,
)
