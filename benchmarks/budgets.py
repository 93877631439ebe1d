"""The main budgets, each beside what it is measured against, in one run of about four minutes.

    pip install -e ".[bench]"
    python -m benchmarks.budgets [--beside TREE]

TREE is another checkout, whose `simulate` takes turns with this one's at the same seeds. The exit
status is 1 if a budget is missed.
"""

import argparse
import os
import subprocess
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.speed import holdem, large_save, screen
from benchmarks.terminal import PROGRAM, ROOT
from saves.library import EXAMPLES

SIMULATED = {"savage-worlds": 600, "dnd5e": 100, "dnd35": 40}
"""Enough games of each demo that starting the program is a small part of the time."""
MOST_TIMES_AS_SLOW = 1.25


class Row(NamedTuple):
    what: str
    ours: str
    beside: str = ""
    ratio: str = ""
    budget: str = ""
    missed: bool = False

    def __str__(self) -> str:
        figures = f"{self.ours:>10}{self.beside:>10}{self.ratio:>8}"
        return f"{self.what:42}{figures}  {self.budget}{'  MISSED' * self.missed}"


def at_most(times: float, what: str, ours: float, theirs: float, form: str) -> Row:
    figures = form.format(ours), form.format(theirs), f"{ours / theirs:.2f}x"
    return Row(what, *figures, f"at most {times}x", ours > times * theirs)


def at_least(times: float, what: str, ours: float, theirs: float) -> Row:
    figures = f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.2f}x"
    return Row(what, *figures, f"at least {times}x", ours < times * theirs)


def on_screen() -> Iterator[Row]:
    minimal, *programs = screen.medians_of(runs=1, starts=21).values()
    _, short, long, _ = programs
    frames = (1000 * each["first frame"] for each in (short, minimal))
    yield at_most(screen.MOST_TIMES, "First frame, beside an empty app", *frames, "{:.0f} ms")
    memory = (each["memory"] / 2**20 for each in (long, minimal))
    yield at_most(screen.MOST_TIMES, "Memory at round 500, beside the same", *memory, "{:.1f} MB")
    idle = sum(each["idle bytes"] for each in programs)
    yield Row("Sent while idle", f"{idle:.0f} B", budget="nothing", missed=idle > 0)


def beside_pokerkit() -> Iterator[Row]:
    sittings = list(map(holdem.make_up_sitting, range(15)))
    hands = len(sittings) * holdem.HANDS_A_SITTING
    ours, theirs, agreed = holdem.race(sittings, runs=6)
    assert agreed == hands, "the two engines' stacks differ"
    what = "Hold'em hands a second, beside PokerKit"
    yield at_least(holdem.TARGET, what, hands / ours, hands / theirs)


def a_large_field() -> Iterator[Row]:
    (small, _), (large, _) = map(large_save.measure, large_save.FIELDS)
    what = "Opening a field of 240, beside one of 24"
    yield at_most(large_save.MOST_TIMES, what, 1000 * large, 1000 * small, "{:.0f} ms")


def games_a_second(tree: Path, demo: str) -> float:
    """The whole command by the clock, on every core."""
    table = EXAMPLES / f"{demo}.toml"
    command = [*PROGRAM, "simulate", table, "--games", str(SIMULATED[demo]), "--seed", "1"]
    with TemporaryDirectory() as folder:
        env = os.environ | {"XDG_DATA_HOME": folder} | screen.as_installed(tree)
        start = time.perf_counter()
        subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)
        return SIMULATED[demo] / (time.perf_counter() - start)


def simulating(other: Path | None) -> Iterator[Row]:
    trees = [ROOT, other.resolve()] if other else [ROOT]
    for demo in SIMULATED:
        runs = [[games_a_second(tree, demo) for tree in trees] for _ in range(3)]
        best = list(map(max, *runs))
        what = f"simulate {demo}, games a second"
        if other:
            yield at_least(1 / MOST_TIMES_AS_SLOW, what, *best)
        else:
            yield Row(what, f"{best[0]:,.0f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--beside", type=Path, metavar="TREE", help="another checkout")
    other = parser.parse_args().beside
    print(Row("", "measured", "beside", "ratio", "budget"))
    missed = False
    for row in chain(on_screen(), beside_pokerkit(), a_large_field(), simulating(other)):
        print(row, flush=True)
        missed |= row.missed
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
