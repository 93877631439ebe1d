"""Ordinary poker for the characters of any system, tilted by the knack and by cheating (G3).

Read `flow.py` first. It lists a hand's steps in the order they are played.
"""

from engine.games.poker.flow import FLOW
from engine.games.poker.lines import Told
from engine.games.poker.rules import HouseRules
from engine.games.poker.scene import scene
from engine.games.poker.sharping import SHARPING, SWAP, glimpse
from engine.games.poker.state import CardTable
from engine.poker import side
from engine.poker.form import form
from engine.poker.hand import items, ledger, sitting
from engine.poker.hand.moves import CHECK_OR_FOLD
from engine.poker.picks import with_picks
from engine.poker.powers import POWERS
from engine.poker.situation import situation
from engine.poker.strategy.turns import advise
from engine.rulebook.ruleset import Ruleset
from engine.systems.system import System


def ruleset_with(system: System) -> Ruleset[CardTable]:
    plain = Ruleset(
        id="poker",
        system=system,
        round_name="hand",
        most_seats=8,
        table_type=CardTable,
        rules_type=HouseRules,
        flow=FLOW,
        lines=Told.by_kind(),
        powers=POWERS,
        side_moves=(SWAP,),
        standing_answers=(CHECK_OR_FOLD,),
        form=form,
        admit=ledger.admit,
        withdraw=sitting.withdraw,
        stake=items.stake,
        finish=ledger.finish,
        skills=lambda _, seat: system.skills(seat.sheet),
        scene=scene,
        annotate=with_picks,
        ranking=ledger.ranking,
        score=lambda seat: ("stack", seat.stack),
        advise=advise,
        situation=situation,
    )
    return SHARPING.equip(
        plain,
        insult=side.pay_one_bet,
        grade=side.grade_of,
        is_bluffing=side.bets_a_weak_hand,
        glimpse=glimpse,
    )
