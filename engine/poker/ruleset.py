"""What the ruleset of any poker game says, unless the game says otherwise."""

from functools import partial
from typing import Any

from engine.poker.form import form
from engine.poker.hand import items, ledger, sitting
from engine.poker.picks import with_picks
from engine.poker.powers import POWERS
from engine.poker.situation import situation
from engine.poker.strategy.turns import advise
from engine.rulebook.ruleset import Ruleset

poker_ruleset = partial(
    Ruleset[Any],
    round_name="hand",
    powers=POWERS,
    form=form,
    admit=ledger.admit,
    withdraw=sitting.withdraw,
    stake=items.stake,
    finish=ledger.finish,
    annotate=with_picks,
    ranking=ledger.ranking,
    advise=advise,
    situation=situation,
)
