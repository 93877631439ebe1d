"""Win and tie chances: counted where the cases are few enough, and sampled where they are not."""

from math import ceil, fsum, sqrt

from msgspec import Struct

from engine.cards.odds.situation import Situation, prepare
from engine.errors import Refused

MOST_EXACT_CASES = 3_000_000
FINEST_MARGIN = 0.0005

# A share of the pot lies between 0 and 1, so its standard deviation is at most a half,
# and 95% of averages fall within 1.96 standard errors.
_MARGIN_OF_ONE_SAMPLE = 1.96 * 0.5


class Chances(Struct, frozen=True):
    """How the first hand fared in `cases` deals, which are all that there are if `exact`."""

    win: float
    tie: float
    equity: float
    """The average share of the pot: each win, and its part of each tie."""
    exact: bool
    cases: int
    wins: int
    ties: int
    margin: float
    """Each fraction is this close to the truth, at 95% confidence or better. Zero if exact."""


def chances(situation: Situation, *, seed: int = 0, margin: float = 0.005) -> Chances:
    """The first hand's chances, if every hand stays to the showdown.

    >>> odds = chances(Situation((("As", "Ks"), ("Qh", "Qd")), board=("??",) * 5))
    >>> odds.wins, odds.ties, odds.cases
    (787966, 6732, 1712304)
    """
    if not FINEST_MARGIN <= margin < 1:
        raise Refused(f"The margin must be at least {FINEST_MARGIN} and less than 1.")
    deal = prepare(situation)

    from engine.cards.odds import dealing, showdowns  # NumPy would slow the start of every game.

    exact = deal.cases <= MOST_EXACT_CASES
    cases = deal.cases if exact else ceil((_MARGIN_OF_ONE_SAMPLE / margin) ** 2)
    deals = dealing.every_deal(deal) if exact else dealing.random_deals(deal, cases, seed)
    pots = showdowns.count_winners(deals)
    wins, ties = pots[1], pots.total() - pots[1]
    return Chances(
        win=wins / cases,
        tie=ties / cases,
        equity=fsum(count / winners for winners, count in pots.items()) / cases,
        exact=exact,
        cases=cases,
        wins=wins,
        ties=ties,
        margin=0.0 if exact else _MARGIN_OF_ONE_SAMPLE / sqrt(cases),
    )
