import random

import pytest

from engine.poker.structure import Structure
from tests import random_play
from tests.engine.poker.plain import Plain, no_limit

STRUCTURES = (
    no_limit(),
    no_limit(ante=2),
    no_limit(big_blind_ante=10),
    Structure(blinds=(5, 10), least=(10,), most=(40,)),
    Structure(blinds=(5, 10), least=(10, 10, 20), most=(10, 10, 20), raise_cap=3),
    Structure(ante=2, bring_in=3, best_showing_opens=True, least=(10,), most=(10,)),
)


@pytest.mark.parametrize("seed", range(36))
def test_random_play_ends_and_keeps_every_promise_under_any_structure(seed):
    rng = random.Random(seed)
    structure = STRUCTURES[seed % len(STRUCTURES)]
    stacks = [rng.choice([3, 7, 25, 80, 400]) for _ in range(rng.randint(2, 7))]
    hands = "peek" if structure.bring_in else rng.choice(["peek", "open", "real"])
    game = Plain(stacks, structure, seed=seed, hands=hands, type_cards=rng.random() < 0.5).game
    for rng in random_play.random_steps(game, seed, powers=0, last_round=5):
        random_play.assert_conserved(game)
        if rng.random() < 0.1:
            random_play.assert_undo_redo_changes_nothing(game)
            random_play.assert_keeps_secrets(game, rng)
    random_play.assert_worded(game)
    assert game.table.finished
