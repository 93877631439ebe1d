"""The tournament: collect extra cards, then show one. It is Savage Worlds' own, and open to all.

Read `flow.py` first. It lists a round's steps in the order they are played.
"""

from functools import partial
from typing import Any

from msgspec import defstruct

from engine.core.state.rules import MAX_SEATS
from engine.games.tournament import entries
from engine.games.tournament.computer import decisions
from engine.games.tournament.computer.form import form
from engine.games.tournament.field import draw, places
from engine.games.tournament.field.rebuys import BUY_BACK_IN
from engine.games.tournament.flow import flow_with
from engine.games.tournament.powers import powers_with
from engine.games.tournament.rolls import rolls_for
from engine.games.tournament.round.standing_answers import standing_answers_with
from engine.games.tournament.showing import bracket, scene
from engine.games.tournament.side import night_with
from engine.games.tournament.state import Tournament
from engine.rulebook.ruleset import Ruleset
from engine.systems.system import System


def ruleset_with(system: System) -> Ruleset[Tournament]:
    rolls, luck = rolls_for(system), system.luck
    table_type: Any = defstruct(
        "Tournament",
        [("rules", rolls.rules_type)],
        bases=(Tournament,),
        kw_only=True,
        namespace={"rolls": rolls},
    )
    return Ruleset(
        system=system,
        round_name="round",
        most_seats=MAX_SEATS,
        table_type=table_type,
        heats=True,
        flow=flow_with(rolls.stages),
        lines=rolls.lines,
        powers=powers_with(luck),
        night=night_with(system),
        form=form,
        side_moves=(BUY_BACK_IN,),
        standing_answers=standing_answers_with(luck),
        fill_field=partial(draw.complete_field, rolls),
        admit=entries.admit,
        withdraw=entries.withdraw,
        scene=scene.scene,
        ranking=scene.ranking,
        places=places.settled,
        bracket=bracket.bracket,
        score=lambda seat: ("chips", seat.chips),
        spent=scene.spent,
        spends=f"Spent {luck.name}" if luck else "",
        keep_spent=lambda was, seat: setattr(seat, "bennies", was.bennies),
        advise=partial(decisions.advise, rolls),
    )
