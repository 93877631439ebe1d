"""A night in a minute: a whole night's gambling, settled by one contest each (D6).

Read `flow.py` first. It lists a night's steps in the order they are played.
"""

from functools import partial

from engine.games.night import computer, purses
from engine.games.night.flow import FLOW
from engine.games.night.scene import scene
from engine.games.night.state import Night, Told
from engine.rulebook.ruleset import Ruleset
from engine.systems.system import System


def ruleset_with(system: System) -> Ruleset[Night]:
    return Ruleset(
        system=system,
        round_name="night",
        most_seats=purses.MOST_SEATS,
        table_type=Night,
        flow=FLOW,
        lines=Told.by_kind(),
        fill_field=partial(purses.with_company, system),
        admit=purses.admit,
        withdraw=purses.withdraw,
        finish=purses.finish,
        scene=scene,
        ranking=purses.ranking,
        story=lambda seat: seat.tale,
        advise=computer.advise,
    )
