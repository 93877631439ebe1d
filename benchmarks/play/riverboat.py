"""How often the riverboat tournament of 24 stops for a person, and how long its players wait.

    python -m benchmarks.play.riverboat [--seeds 31]

Its four players take every default. A stop is a moment when play waits for a person, and like
questions that are open together are one. The exit status is 1 if a budget is missed.
"""

import argparse
import statistics
from collections import Counter
from dataclasses import dataclass, field

from msgspec import structs

from engine.game import Game
from engine.setup import Setup
from saves.library import EXAMPLES
from saves.library.tablefile import read_table_file

MOST_STOPS = 80


@dataclass
class Evening:
    stops: Counter[str] = field(default_factory=Counter)
    waits: Counter[int] = field(default_factory=Counter)
    """For each player, the rounds of the heats that they sat out while still in."""
    slowest_heat: int = 0

    def note_the_deal(self, game: Game) -> None:
        table = game.table
        if table.in_heats:
            self.slowest_heat = max(self.slowest_heat, table.table_round)
            players = (seat for seat in table.seats if not seat.sheet.npc and seat.status == "in")
            self.waits.update(seat.index for seat in players if not seat.in_hand)


def play(setup: Setup, seed: int) -> Evening:
    game, evening, dealt = setup.start(seed, undoable=False), Evening(), 0
    while game.questions:
        if game.table.round > dealt:
            dealt = game.table.round
            evening.note_the_deal(game)
        if turns := list(filter(game.plays_itself, game.questions)):
            game.answer_all({question.id: game.thinker(question)() for question in turns})
        else:
            first = game.questions[0]
            evening.stops[first.topic.partition(" at ")[0]] += 1
            game.answer_all({q.id: "" for q in game.questions if first.is_like(q)})
    return evening


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=31)
    seeds = range(parser.parse_args().seeds)
    riverboat = read_table_file(EXAMPLES / "riverboat.toml")
    print("brisk  together  stops: median  most   longest wait  evenings with a wait too long")
    for brisk, together in ((False, False), (True, False), (False, True), (True, True)):
        rules = structs.replace(riverboat.rules, brisk=brisk, heats_together=together)
        evenings = [play(structs.replace(riverboat, rules=rules), seed) for seed in seeds]
        stops = [evening.stops.total() for evening in evenings]
        waits = [max(evening.waits.values(), default=0) for evening in evenings]
        too_long = sum(wait > e.slowest_heat for wait, e in zip(waits, evenings, strict=True))
        median = statistics.median(stops)
        print(f"{brisk!s:7}{together!s:9}{median:14}{max(stops):6}{max(waits):15}{too_long:31}")
    by_topic = sum((evening.stops for evening in evenings), Counter())
    means = (f"{topic} {count / len(seeds):.1f}" for topic, count in by_topic.most_common())
    print(f"\nMean stops with both: {', '.join(means)}.")
    return int(median > MOST_STOPS or too_long > 0)


if __name__ == "__main__":
    raise SystemExit(main())
