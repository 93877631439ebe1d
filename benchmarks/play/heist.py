"""How the heist goes for a party that cheats at every chance, and for one that takes care.

    python -m benchmarks.play.heist [--games 400] [--first-seed 0]

The computer bets for both parties. The greedy one cheats whenever it is asked. The careful one
cheats only for a large pot that its cards may lose, with a good chance of going unseen and never
under a close watch, and it smooths things over. The exit status is 1 if a budget is missed.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from statistics import median
from typing import Any

from msgspec import structs

from engine.core.kinds import Means
from engine.game import Game
from engine.poker.side import grade_of
from engine.recap.forecast import chance_margin
from engine.setup import Setup
from saves.library.tablefile import demo_table

LEAST_GAP, CAREFUL_MEETS, CAREFUL_HANDS = 0.15, (0.45, 0.80), (6, 12)


def with_care(table: Any, seat: Any) -> bool:
    mark = table.seats[table.caper.mark]
    sleight = seat.sheet.check("sleight_of_hand").bonus
    one_die = min((20 + sleight - mark.passive_perception()) / 20, 1)
    unseen = one_die if seat.index == table.dealer else one_die**2
    needed = grade_of(table, seat) != "strong" and table.pot >= 8 * table.rules.ante
    return bool(mark.in_hand and needed and not mark.wary and unseen >= 0.85)


PARTIES: dict[str, tuple[Callable[[Any, Any], bool], bool]] = {
    "greedy": (lambda table, seat: True, False),
    "careful": (with_care, True),
    "honest": (lambda table, seat: False, True),
    "careful, but never smooths": (with_care, False),
}
"""Whether a seat cheats, and whether the party smooths things over."""


def play(setup: Setup, seed: int, party: str) -> Game:
    game = setup.start(seed, undoable=False)
    cheats, game.unattended = PARTIES[party]
    while questions := game.questions:
        answers = {}
        for question in questions:
            seat = game.table.seats[question.seat]
            if question.topic == "cheat" and not seat.sheet.npc:
                answers[question.id] = "yes" if cheats(game.table, seat) else "no"
            else:
                answers[question.id] = game.thinker(question)()
        game.answer_all(answers)
    return game


def measure(setup: Setup, party: str, seeds: range) -> tuple[float, float]:
    seen, lengths = Counter[Means](), []
    for seed in seeds:
        game = play(setup, seed, party)
        meanings = {game.ruleset.lines[event.kind].means for event in game.history.events()}
        seen.update(meanings)
        lengths += [game.table.played] * (Means.GOAL_MET in meanings)
    met, hands = len(lengths) / len(seeds), median(lengths or [0])
    caught, wary, left = (
        seen[one] / len(seeds) for one in (Means.CATCH, Means.WARY, Means.GETS_UP)
    )
    print(
        f"{party}: met {met:.0%} ±{chance_margin(met, len(seeds)):.0%} in a median of {hands:g} "
        f"hands. A catch in {caught:.0%}, the mark wary in {wary:.0%} and gone in {left:.0%}."
    )
    return met, hands


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    setup = without_shortcuts(demo_table("heist"))
    seeds = range(args.first_seed, args.first_seed + args.games)
    results = {party: measure(setup, party, seeds) for party in PARTIES}
    met, hands = results["careful"]
    tense = CAREFUL_MEETS[0] <= met <= CAREFUL_MEETS[1]
    brief = CAREFUL_HANDS[0] <= hands <= CAREFUL_HANDS[1]
    return int(not (tense and brief and met - results["greedy"][0] >= LEAST_GAP))


def without_shortcuts(setup: Setup) -> Setup:
    """Brisk play would fold the choice to cheat into a bet."""
    return structs.replace(setup, rules=structs.replace(setup.rules, brisk=False))


if __name__ == "__main__":
    raise SystemExit(main())
