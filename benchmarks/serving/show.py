"""What the staged moments cost a link, at 200x55 with every seat taken.

    python -m benchmarks.serving.show

The real program runs on a pseudo-terminal, and each thing that it writes is timed. The lag is what
those writes would have met on a link of 20 kB a second that buffers without limit, which is the
worst kind: it never makes the program wait. It takes about eight minutes.
"""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.terminal import PROGRAM, Terminal
from engine.events import TABLE_VIEWER
from engine.rulebook.ruleset import ruleset_for
from engine.setup import new_game
from saves.savefile import SaveFile, save_game
from tui.terminal.app import TavernApp

SIZE = (200, 55)
LINK = 20_000
MOST_BYTES, MOST_LAG = 100_000, 2.0
WATCHED_SECONDS = 40
LONGEST_STILL_BEAT = 3.0
NAMES = ["Calla Boone", "Doc Pruitt", "Iron Jeb", "Widow Vane", "Hesper", "Jory", "Mira", "Torvald"]
GAMES = {
    "Savage Worlds": {"game": "savage-worlds"},
    "5e draw": {"game": "dnd5e"},
    "3.5 Hold'em": {"game": "dnd35", "style": "holdem"},
    "3.5 stud": {"game": "dnd35", "style": "stud"},
}


def table(keys, *, npc):
    names = NAMES[: ruleset_for(keys["game"]).most_seats]
    return new_game(keys | {"seats": [{"name": name, "npc": npc} for name in names]}, seed=1)


def before_a_showdown(keys, path):
    """Everyone stays in. One more Enter turns their cards, and no next hand deals itself."""
    game = table(keys | {"brisk": False}, npc=False)
    while not any(event.kind == "showed" for event in game.view(TABLE_VIEWER).log):
        save_game(game, path, overwrite=True)
        game.answer_all({q.id: "call" * (q.default is None) for q in game.questions})
    return path


def writes(terminal, *, quiet, seconds):
    """When each write came and how long it was, until the screen is quiet or the time is up."""
    deadline = time.perf_counter() + seconds
    while time.perf_counter() < deadline and (data := terminal.read(quiet)):
        yield time.perf_counter(), len(data)


def lag(timed):
    free_at, worst = 0.0, 0.0
    for when, size in timed:
        free_at = max(free_at, when) + size / LINK
        worst = max(worst, free_at - when)
    return worst


def showdown(save, env):
    with Terminal([*PROGRAM, "resume", save], env, SIZE) as terminal:
        terminal.wait_for("quit")
        terminal.drain(3)
        terminal.send("\r")
        timed = list(writes(terminal, quiet=LONGEST_STILL_BEAT, seconds=60))
        assert " wins " in terminal.text
        return sum(size for _, size in timed), lag(timed), len(terminal.read(2))


def evening(save, env):
    """The computer plays every seat, and Enter deals again whenever the screen is still."""
    with Terminal([*PROGRAM, "resume", save], env, SIZE) as terminal:
        terminal.wait_for("quit")
        timed = [(time.perf_counter(), len(terminal.output))]  # The first frame.
        deadline = time.perf_counter() + WATCHED_SECONDS
        while (left := deadline - time.perf_counter()) > 0:
            timed += writes(terminal, quiet=LONGEST_STILL_BEAT, seconds=left)
            terminal.send("\r")
        return lag(timed)


async def timers_after_a_showdown(save):
    app = TavernApp(SaveFile.open(save), pace="fast")
    async with app.run_test(size=SIZE) as pilot:
        await pilot.press("enter")
        await app.gm.motion.shown()
        await asyncio.sleep(2)
        return sum(not timer.cancelled() for timer in asyncio.get_running_loop()._scheduled)


def main():
    missed = False
    print(f"{'':26}{'showdown':>10}{'its lag':>10}{'lag in play':>13}{'idle':>7}")
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_DATA_HOME"] = name
        for number, (title, keys) in enumerate(GAMES.items()):
            for colours, env in (
                ("256", {"COLORTERM": ""}),
                ("24-bit", {"COLORTERM": "truecolor"}),
            ):
                save = Path(name) / f"{number}-{colours}.toml"
                sent, behind, idle = showdown(before_a_showdown(keys, save), env)
                save_game(table(keys, npc=True), save := save.with_stem(f"{save.stem}-npcs"))
                in_play = evening(save, env)
                figures = f"{sent / 1000:7.0f} kB{behind:8.1f} s{in_play:11.1f} s{idle:5} B"
                print(f"{f'{title}, {colours}':26}{figures}", flush=True)
                missed |= sent >= MOST_BYTES or max(behind, in_play) > MOST_LAG or idle > 0
        save = before_a_showdown(GAMES["5e draw"], Path(name) / "timers.toml")
        timers = asyncio.run(timers_after_a_showdown(save))
    print(f"\ntimers left after a showdown: {timers}")
    return missed or timers > 0


if __name__ == "__main__":
    sys.exit(main())
