"""What a night's gambling is worth to an average party, in each system and each house.

    python -m benchmarks.play.nights [--nights 2000] [SYSTEM ...]

Four characters who are fair at everything risk the usual sum and never cheat, in a new den each
time. "equals" seats them against their own doubles. A figure is the mean gain as a share of the
sum, over so many characters' nights. The exit status is 1 unless equals are within three standard
errors of nothing, a dive is that far ahead, and a palace that far behind.
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

from engine.core.state.rules import HOUSES, House
from engine.dens.den import roll_den
from engine.dens.tables import table_at
from engine.rulebook.ruleset import ruleset_for
from engine.setup import read_setup
from engine.systems import SYSTEMS, system_for
from engine.systems.system import ROLES, System
from engine.words.money import currency_named

PARTY = 4
_NIGHTS_IN_A_DEN = 25
_ERRORS = 3


def table_for(system: System, house: House | None, seed: int) -> dict[str, object]:
    average = system.rated(dict.fromkeys(ROLES, "fair")) | system.new_hero
    party = [average | {"name": f"Hero {n}"} for n in range(PARTY)]
    if house is None:
        doubles = [average | {"name": f"Double {n}", "npc": True} for n in range(PARTY)]
        return {"game": "night", "system": system.id, "seats": party + doubles}
    sheets = [system.read_sheet(keys, currency_named("gp")) for keys in party]
    den = roll_den(ruleset_for("night", system), house, sheets, str(seed))
    return table_at(den, {"seats": party})


def gains(system: System, house: House | None, nights: int) -> list[float]:
    found: list[float] = []
    for seed in range(nights // PARTY):
        if seed % _NIGHTS_IN_A_DEN == 0:
            keys = table_for(system, house, seed) | {"cheating": False, "twists": False}
            setup = read_setup(keys)
        game = setup.start(f"{system.id} {house} {seed}", undoable=False)
        game.autoplay()
        found += [seat.net / seat.risk for seat in game.table.seats[:PARTY]]
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--nights", type=int, default=2000)
    parser.add_argument("systems", nargs="*", default=list(SYSTEMS))
    options = parser.parse_args()
    print(f"{'':16}" + "".join(f"{house or 'equals':>16}" for house in (None, *HOUSES)))
    holds = True
    for system in map(system_for, options.systems):
        row, errors_off = f"{system.title:16}", {}
        for house in (None, *HOUSES):
            found = gains(system, house, options.nights)
            mean, error = fmean(found), stdev(found) / sqrt(len(found))
            row += f"{mean:+9.1%} ± {1.96 * error:4.1%}"
            errors_off[house] = mean / error
        holds &= errors_off["palace"] < -_ERRORS < errors_off[None] < _ERRORS < errors_off["dive"]
        print(row, flush=True)
    return int(not holds)


if __name__ == "__main__":
    raise SystemExit(main())
