"""Where Savage Worlds has rules of its own for the rail, accusations and tells (C13, C16, C17)."""

from functools import partial

from msgspec import structs

from engine.core.play import Play
from engine.core.state.beside import Edge
from engine.dice.checks import Check, Roll
from engine.games.tournament.lines import Told
from engine.games.tournament.rules import SavageRules
from engine.games.tournament.side.effects import insult, smarting
from engine.games.tournament.state import Entrant, Tournament
from engine.rulebook.side_rolls import Favour, GameNight, TrialOf
from engine.systems.rolling import Trial
from engine.systems.savage_worlds import SYSTEM, traits
from engine.systems.savage_worlds.odds import Trait, reaches

_ANY_ROLL = ("Gambling", "Persuasion", "Intimidation", "Smarts", "Spirit")
_PUT_OFF = -2


def _is_swade(table: Tournament) -> bool:
    return isinstance(table.rules, SavageRules) and table.rules.edition == "swade"


def _in_swade_needs_a_success(trial_of: TrialOf[Tournament]) -> TrialOf[Tournament]:
    def opposed(table: Tournament, seat: Entrant, other: Entrant) -> Trial:
        trial = trial_of(table, seat, other)
        return trial._replace(least=traits.SUCCESS) if _is_swade(table) else trial

    return opposed


def _help(table: Tournament, seat: Entrant, _: Entrant) -> Trial:
    check = SYSTEM.check(seat.sheet, "charm")
    return Trial(check.by_its_faces() if _is_swade(table) else check, traits.SUCCESS)


def _botched_help(play: Play[Tournament], seat: Entrant, roll: Roll) -> Edge | None:
    if not _is_swade(play.table):
        return None
    botched = traits.critical_failure(roll)
    if traits.natural_one(roll) and not roll.check.wild:
        confirmation = play.roll_in_secret(seat, traits.CONFIRMATION)
        play.tell(Told.rolled, seat, roll=confirmation)
        botched = confirmation.total == 1
    return Edge(name="help", skills=("Gambling",), amount=_PUT_OFF) if botched else None


def _distract(table: Tournament, seat: Entrant, other: Entrant) -> Trial:
    def merit(check: Check) -> float:
        trait = Trait.of(smarting(table, seat, check))
        return float(sum(reaches(trait, total) for total in range(3, 9)))

    checks = SYSTEM.check(seat.sheet, "charm"), SYSTEM.check(seat.sheet, "menace")
    return SYSTEM.contest(max(checks, key=merit), other.sheet, "nerve_against_charm")


def with_its_own_rules(night: GameNight[Tournament]) -> GameNight[Tournament]:
    return structs.replace(
        night,
        help=Favour(
            "Persuasion: +1 on their next Gambling roll, or +2 with a raise.",
            _help,
            Edge(name="help", skills=("Gambling",), amount=1),
            Edge(name="help", skills=("Gambling",), amount=2),
            backfire=_botched_help,
        ),
        distract=Favour(
            "Persuasion or Intimidation against their Smarts: -2 on their next roll.",
            _in_swade_needs_a_success(_distract),
            Edge(name="distracted", skills=_ANY_ROLL, amount=_PUT_OFF),
        ),
        watch_help="This round, you accuse a cheat at +2.",
        signal=_in_swade_needs_a_success(night.signal),
        accuse=_in_swade_needs_a_success(night.accuse),
        insult=partial(insult, Edge(name="insult", skills=_ANY_ROLL, amount=_PUT_OFF)),
        tell=_in_swade_needs_a_success(night.tell),
    )
