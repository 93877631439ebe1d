"""Five-card draw for D&D 5e: real poker, tilted by the characters' skills.

Read `flow.py` first. It lists a hand's steps in the order they are played.
"""

from engine.games.dnd5e import brisk, cheating, computer, scene
from engine.games.dnd5e.flow import FLOW
from engine.games.dnd5e.lines import Told
from engine.games.dnd5e.side import NIGHT, form
from engine.games.dnd5e.state import DrawTable
from engine.poker.ruleset import poker_ruleset
from engine.rulebook.ruleset import Ruleset
from engine.systems.dnd5e import SYSTEM

RULESET: Ruleset[DrawTable] = poker_ruleset(
    system=SYSTEM,
    most_seats=7,
    table_type=DrawTable,
    flow=FLOW,
    lines=Told.by_kind(),
    side_moves=(brisk.BLUFF_ANYWAY,),
    standing_answers=brisk.STANDING_ANSWERS,
    night=NIGHT,
    form=form,
    withdraw=cheating.withdraw,
    skills=lambda _, seat: SYSTEM.skills(seat.sheet),
    scene=scene.scene,
    spent=scene.spent,
    advise=computer.advise,
)
