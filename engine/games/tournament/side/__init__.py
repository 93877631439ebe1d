"""The rolls for the rail, accusations and tells (C13, C16, C17, Y5)."""

from functools import partial

from msgspec import structs

from engine.games.tournament.round.catches import expose
from engine.games.tournament.side.effects import grade, insult, smarting
from engine.games.tournament.side.savage_worlds import with_its_own_rules
from engine.games.tournament.state import Entrant, Tournament
from engine.rulebook.open_night import open_night
from engine.rulebook.side_rolls import GameNight, TrialOf
from engine.systems.rolling import Trial
from engine.systems.savage_worlds import SYSTEM as SAVAGE_WORLDS
from engine.systems.system import System


def night_with(system: System) -> GameNight[Tournament]:
    dice = system.dice
    hindrance = dice.edge_on(system.figures.values(), "insult", -1)
    night = open_night(system, catch=expose, insult=partial(insult, hindrance), grade=grade)
    for_cheats_too = dice.edge_on(system.names("gamble", "sleight"), "help")
    night = structs.replace(night, help=structs.replace(night.help, edge=for_cheats_too))
    if system is SAVAGE_WORLDS:
        night = with_its_own_rules(night)
    return structs.replace(
        night,
        help=structs.replace(night.help, trial=_smarting(night.help.trial)),
        distract=structs.replace(night.distract, trial=_smarting(night.distract.trial)),
        signal=_smarting(night.signal),
        accuse=_smarting(night.accuse),
        tell=_smarting(night.tell),
    )


def _smarting(trial_of: TrialOf[Tournament]) -> TrialOf[Tournament]:
    def hindered(table: Tournament, seat: Entrant, other: Entrant) -> Trial:
        trial = trial_of(table, seat, other)
        return trial._replace(check=smarting(table, seat, trial.check))

    return hindered
