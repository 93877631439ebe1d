"""Start-up, memory and key press to frame, beside a minimal Textual app.

    python benchmarks/screen.py

Each program runs on a pseudo-terminal of 80x24 and is timed from outside. Runs are interleaved,
so that a busy spell falls on all alike, and the medians are printed.
"""

import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from terminal import PROGRAM, Terminal

from engine.setup import new_game
from saves.savefile import save_game

RUNS = 7
PRESSES = 18
MINIMAL_APP = """
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    presses = 0
    def compose(self):
        yield Static("quit 0")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"quit {self.presses}")

Minimal().run()
"""


def game_at(round_number, path):
    """A fixed game of four, played by its defaults, so that nobody cheats or is eliminated."""
    seats = [{"name": name, "wild_card": True, "gambling": "d8"} for name in "ABCD"]
    keys = {"game": "savage-worlds", "format": "fixed", "rounds": 600, "clubs_eliminate": False}
    game = new_game(keys | {"seats": seats}, seed=1)
    while game.table.round < round_number:
        game.answer_all({question.id: "" for question in game.questions})
    assert all(seat.status == "in" for seat in game.table.seats)
    save_game(game, path)
    return path


def measure(command, env, results, *, presses=PRESSES):
    with Terminal(command, env) as terminal:
        results["first frame"].append(terminal.wait_for("quit"))
        terminal.drain(0.4)
        results["key"] += [terminal.time_key("\r") for _ in range(presses)]
        results["memory"].append(terminal.memory())
        terminal.drain(1)
        results["idle bytes"].append(len(terminal.read(1)))


def main():
    results = defaultdict(lambda: defaultdict(list))
    # Saves go beside the user's own, because /tmp is often memory and would flatter the writes.
    with tempfile.TemporaryDirectory(dir=Path.home()) as name:
        folder = Path(name)
        env = {"XDG_DATA_HOME": name}
        saves = {number: game_at(number, folder / f"{number}.toml") for number in (5, 500)}
        for _ in range(RUNS):
            measure([sys.executable, "-c", MINIMAL_APP], env, results["minimal Textual app"])
            measure(PROGRAM, env, results["home screen"], presses=0)
            for number, save in saves.items():
                played = shutil.copy(save, folder / "played.toml")
                command = [*PROGRAM, "resume", played, "--pace", "instant"]
                measure(command, env, results[f"round {number}"])
        sizes = {number: save.stat().st_size for number, save in saves.items()}

    medians = {
        name: {what: median(values) for what, values in measured.items() if values}
        for name, measured in results.items()
    }
    print(f"{'':22}{'first frame':>12}{'memory':>10}{'key to frame':>14}{'idle':>8}")
    for name, figures in medians.items():
        key = f"{figures['key'] * 1000:.1f} ms" if "key" in figures else "-"
        print(
            f"{name:22}{figures['first frame'] * 1000:9.0f} ms{figures['memory'] / 2**20:7.1f} MB"
            f"{key:>14}{figures['idle bytes']:6.0f} B"
        )
    print(f"\nsaves: {sizes[5] / 1000:.0f} kB at round 5, {sizes[500] / 1000:.0f} kB at round 500")
    minimal, home, short, long = medians.values()
    ratios = [
        ("first frame, home / minimal", home["first frame"] / minimal["first frame"], 1.5),
        ("first frame, table / minimal", short["first frame"] / minimal["first frame"], 1.5),
        ("memory, round 5 / minimal", short["memory"] / minimal["memory"], 1.5),
        ("memory, round 500 / minimal", long["memory"] / minimal["memory"], 1.5),
        ("key to frame, round 500 / round 5", long["key"] / short["key"], 1.5),
        ("resume, round 500 / round 5", long["first frame"] / short["first frame"], 3),
    ]
    for name, ratio, limit in ratios:
        print(f"{name:36}{ratio:5.2f}x  (at most {limit}x){'  MISSED' * (ratio > limit)}")
    return any(ratio > limit for _, ratio, limit in ratios)


if __name__ == "__main__":
    sys.exit(main())
