"""All that a tournament does differently from one system to the next."""

from typing import Any

from engine.games.tournament.rolls.any_system import Rolls
from engine.games.tournament.rolls.savage_worlds import TraitRolls
from engine.games.tournament.rules import HouseRules, RulesWithLuck, SavageRules
from engine.systems import savage_worlds
from engine.systems.system import System


def rolls_for(system: System) -> Rolls[Any, Any]:
    if system is savage_worlds.SYSTEM:
        return TraitRolls(system, SavageRules)
    return Rolls(system, RulesWithLuck if system.luck else HouseRules)
