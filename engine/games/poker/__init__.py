"""Ordinary poker for the characters of any system, tilted by the knack and by cheating (G3).

Read `flow.py` first. It lists a hand's steps in the order they are played.
"""

from engine.games.poker.flow import FLOW
from engine.games.poker.lines import Told
from engine.games.poker.scene import scene
from engine.games.poker.sharping import SHARPING, SWAP, glimpse
from engine.games.poker.state import CardTable
from engine.poker import side
from engine.poker.hand.moves import CHECK_OR_FOLD
from engine.poker.ruleset import poker_ruleset
from engine.rulebook.ruleset import Ruleset
from engine.systems.system import System


def ruleset_with(system: System) -> Ruleset[CardTable]:
    plain = poker_ruleset(
        system=system,
        most_seats=8,
        table_type=CardTable,
        flow=FLOW,
        lines=Told.by_kind(),
        side_moves=(SWAP,),
        standing_answers=(CHECK_OR_FOLD,),
        scene=scene,
    )
    return SHARPING.equip(
        plain,
        insult=side.pay_one_bet,
        grade=side.grade_of,
        is_bluffing=side.bets_a_weak_hand,
        glimpse=glimpse,
    )
