"""Five-card draw for D&D 5e: real poker, tilted by the characters' skills.

Read `flow.py` first. It lists a hand's steps in the order they are played.
"""

from engine.games.dnd5e import brisk, cheating, computer, scene
from engine.games.dnd5e.flow import FLOW
from engine.games.dnd5e.lines import Told
from engine.games.dnd5e.rules import HouseRules
from engine.games.dnd5e.side import NIGHT, form
from engine.games.dnd5e.state import DrawTable
from engine.poker.hand import items, ledger
from engine.poker.picks import with_picks
from engine.poker.powers import POWERS
from engine.poker.situation import situation
from engine.rulebook.ruleset import Ruleset
from engine.systems.dnd5e import SYSTEM

RULESET: Ruleset[DrawTable] = Ruleset(
    id="dnd5e",
    system=SYSTEM,
    round_name="hand",
    most_seats=7,
    table_type=DrawTable,
    rules_type=HouseRules,
    flow=FLOW,
    lines=Told.by_kind(),
    powers=POWERS,
    side_moves=(brisk.BLUFF_ANYWAY,),
    standing_answers=brisk.STANDING_ANSWERS,
    night=NIGHT,
    form=form,
    admit=ledger.admit,
    withdraw=cheating.withdraw,
    stake=items.stake,
    finish=ledger.finish,
    skills=lambda _, seat: SYSTEM.skills(seat.sheet),
    scene=scene.scene,
    annotate=with_picks,
    ranking=ledger.ranking,
    score=lambda seat: ("stack", seat.stack),
    spent=scene.spent,
    advise=computer.advise,
    situation=situation,
)
