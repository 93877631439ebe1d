"""Liar's dice, for the characters of any system.

Read `flow.py` first. It lists a hand's steps in the order they are played.
"""

from engine.games.liars_dice import computer, hand, pot, side
from engine.games.liars_dice.flow import FLOW
from engine.games.liars_dice.lines import Told
from engine.games.liars_dice.powers import POWERS
from engine.games.liars_dice.scene import scene
from engine.games.liars_dice.state import DiceTable
from engine.rulebook.ruleset import Ruleset
from engine.systems.system import System


def ruleset_with(system: System) -> Ruleset[DiceTable]:
    plain = Ruleset(
        system=system,
        round_name="hand",
        most_seats=8,
        table_type=DiceTable,
        flow=FLOW,
        lines=Told.by_kind(),
        powers=POWERS,
        form=lambda _, seat, whole_game: max(seat.left, 1) ** 3 if whole_game else 1,
        admit=pot.admit,
        withdraw=hand.withdraw,
        finish=pot.finish,
        scene=scene,
        ranking=pot.ranking,
        score=lambda seat: ("dice", pot.dice_left(seat)),
        advise=computer.advise,
    )
    return side.SHARPING.equip(
        plain,
        insult=side.pay_an_ante,
        grade=side.grade,
        is_bluffing=side.is_bluffing,
        glimpse=side.glimpse,
    )
