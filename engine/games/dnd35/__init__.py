"""Poker for D&D 3.5, after Chris Boucher's house rules: secret limits, bluffs, cheats and spells.

Read `flow.py` first. It lists a hand's steps in the order they are played.
"""

from engine.core.play import Play
from engine.errors import Refused
from engine.games.dnd35 import computer, scene
from engine.games.dnd35.betting import brisk
from engine.games.dnd35.flow import FLOW
from engine.games.dnd35.lines import Told
from engine.games.dnd35.powers import POWERS
from engine.games.dnd35.side import NIGHT
from engine.games.dnd35.state import GamingTable
from engine.poker.ruleset import poker_ruleset
from engine.rulebook.admitting import sit_down
from engine.rulebook.ruleset import Ruleset
from engine.systems.dnd35 import SYSTEM
from engine.systems.dnd35.character import Character
from engine.words.text import quote, slug, suggest


def _admit(play: Play[GamingTable], sheet: Character) -> None:
    """Only here are a sheet's spells and the table's own known together."""
    rules = play.table.rules
    for name in (*sheet.spells, *sheet.spell_dcs) if rules.magic else ():
        if slug(name) not in (book := rules.spellbook()):
            near = suggest(name, [spell.name for spell in book.values()])
            advice = near or " Describe it in a [[spells]] section, or leave it out."
            raise Refused(f"{sheet.name}: this table has no spell {quote(name)}.{advice}")
    sit_down(play, sheet, rules.usual_buy_in, joined_after=play.table.round)


RULESET: Ruleset[GamingTable] = poker_ruleset(
    system=SYSTEM,
    most_seats=8,
    table_type=GamingTable,
    flow=FLOW,
    lines=Told.by_kind(),
    powers=POWERS,
    side_moves=brisk.SIDE_MOVES,
    standing_answers=brisk.STANDING_ANSWERS,
    night=NIGHT,
    admit=_admit,
    skills=lambda table, seat: seat.sheet.checks(as_written=table.rules.as_written),
    scene=scene.scene,
    spent=scene.spent,
    spends="Used spell slots",
    keep_spent=lambda was, seat: seat.slots_used.extend(was.slots_used),
    advise=computer.advise,
)
