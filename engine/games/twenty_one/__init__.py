"""Twenty-one against the house, for the characters of any system.

Read `flow.py` first. It lists a hand's steps in the order they are played.
"""

from functools import partial

from engine.games.twenty_one import bank, computer, side
from engine.games.twenty_one.flow import FLOW
from engine.games.twenty_one.powers import POWERS
from engine.games.twenty_one.questions import STANDING_ANSWERS
from engine.games.twenty_one.scene import scene
from engine.games.twenty_one.state import House, Told
from engine.rulebook.ruleset import Ruleset
from engine.systems.system import System


def ruleset_with(system: System) -> Ruleset[House]:
    ruleset = Ruleset(
        system=system,
        round_name="hand",
        most_seats=bank.MOST_PLAYERS + 1,
        table_type=House,
        flow=FLOW,
        lines=Told.by_kind(),
        powers=POWERS,
        standing_answers=STANDING_ANSWERS,
        form=bank.form,
        fill_field=partial(bank.with_the_dealer, system),
        admit=bank.admit,
        withdraw=bank.withdraw,
        finish=bank.finish,
        scene=scene,
        ranking=bank.ranking,
        advise=computer.advise,
    )
    return side.SHARPING.equip(ruleset, insult=side.pay_one_bet, grade=side.grade)
