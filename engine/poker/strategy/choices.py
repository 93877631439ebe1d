"""The bet, call or fold that follows from a hand's outlook, and the reason for it.

A bet is made for value when the hands that would call are mostly worse, in the size that wins most
from them. It is made as a bluff more often the more it stands to gain, and in any of the same
sizes, so that a large one may be either.
"""

from math import exp, prod
from typing import NamedTuple

from engine.poker import habits
from engine.poker.strategy.spot import STAYS_BEHIND, Spot
from engine.poker.strategy.wagering import HOPE, Plan, impatience

_BLUFFS_IN_A_FAIR_SPOT = 4
"""A multiple of the temperament's `bluffs`, for a bluff that would just break even."""
_CLEAR_GAIN = 0.1
"""In pots. A bluff that gains this much more is made `e` times as often."""
_LEAST_OPENING_SHARE = 0.1
_MARGIN = 0.04
"""How far better than even a hand must be to bet it, and again for each bet already made."""
_MARGIN_FOR_SIZE = 0.03
"""Added for each multiple of the usual bet, since a misread then costs more."""
_USUAL_BLUFFS = 0.4
"""The share of bluffs kept to the usual bet. The rest are spread over every size."""
_WORTH_DEFENDING = 0.45
"""A hand is defended on principle only if it has this much of the chance that a call needs."""


class Bet(NamedTuple):
    """What is likely to come of one size of bet."""

    wager: int
    all_fold: float
    callers: float
    """How many, when anyone does."""
    if_called: float

    @classmethod
    def of(cls, spot: Spot, wager: int) -> "Bet":
        staying = [1 - spot.fold_rate(rival, wager) for rival in spot.rivals]
        all_fold = prod(1 - stays for stays in staying)
        callers = sum(staying) / (1 - all_fold)
        return cls(wager, all_fold, callers, spot.judge(spot.outlook.equity(staying)))

    def value(self, margin: float) -> float:
        """What it wins from those who call, once a `margin` is allowed for a raise or a misread."""
        edge = (self.if_called - margin) * (1 + self.callers) - 1
        return (1 - self.all_fold) * self.wager * edge


def raise_in(spot: Spot) -> Plan | None:
    if not spot.behind:
        return None
    if spot.opens_the_blinds:
        return _open(spot)
    mind, bets = spot.mind, [Bet.of(spot, wager) for wager in spot.wagers()]
    usual, margin = bets[0], _MARGIN * (1 + min(spot.bets, 3) - 2 * mind.nature.nerve)
    best = max(bets, key=lambda b: b.value(margin + _MARGIN_FOR_SIZE * (b.wager / usual.wager - 1)))
    if best.value(margin) <= 0:
        return _bluff(spot, usual if mind.happens(_USUAL_BLUFFS) else mind.luck.pick(bets))
    if mind.slips() or _sets_a_trap(spot, best.if_called):
        return None
    why = f"It wins about {best.if_called:.0%} against the hands that call."
    return Plan(best.wager, False, why)


def _bluff(spot: Spot, bet: Bet) -> Plan | None:
    mind, (wager, all_fold, callers, if_called) = spot.mind, bet
    cost = spot.owed + wager
    outs = spot.realised(if_called) if spot.outlook.cards_to_come else 0
    shown_down = outs * (spot.pot + cost + callers * wager) - cost
    passively = max(spot.realised(spot.equity) * (spot.pot + spot.owed) - spot.owed, 0)
    gain = (all_fold * spot.pot + (1 - all_fold) * shown_down - passively) / (spot.pot + spot.owed)
    fair = _BLUFFS_IN_A_FAIR_SPOT * mind.nature.bluffs * 0.4**spot.bets / len(spot.rivals)
    if all_fold and mind.happens(min(fair * exp(min(gain / _CLEAR_GAIN, 1)), 0.9)):
        return Plan(wager, True, f"A bluff: it should take the pot {all_fold:.0%} of the time.")
    return None


def _open(spot: Spot) -> Plan | None:
    mind, rivals, heed = spot.mind, spot.rivals, spot.mind.wits.remembers
    leans = [
        habits.lean(known, "folds early", heed) / habits.fury(known, heed)
        for known in (mind.habits_of(rival.index) for rival in rivals)
    ]
    odds = prod(leans) ** (0.7 / len(leans)) * 2.5**mind.nature.nerve
    share = max(habits.scaled(habits.opening_share(len(rivals)), odds), _LEAST_OPENING_SHARE)
    if spot.outlook.standing < 1 - share:
        return None
    why = f"Open the best {share:.0%} of hands from here, and this is one."
    return Plan(spot.wager(), spot.outlook.standing < 0.6, why)


def _sets_a_trap(spot: Spot, equity: float) -> bool:
    """If good hands were never checked, every check could be bet at."""
    level, street = spot.mind.stakes.level, spot.mind.stakes.betting_round
    acted = {action.seat for action in spot.mind.recall.actions if action.street == street}
    others_follow = any(r.index not in acted and r.stack for r in spot.rivals) and not level
    another_chance = spot.outlook.cards_to_come or others_follow
    return equity > 0.7 and another_chance and spot.mind.happens(spot.mind.nature.traps)


def calls(spot: Spot) -> tuple[bool, str]:
    mind, level = spot.mind, spot.mind.stakes.level
    joining = sum(min(level - rival.bet, rival.stack or 0) for rival in spot.rivals)
    needed = spot.owed / (spot.pot + spot.owed + STAYS_BEHIND * joining)
    equity = spot.realised(spot.equity)
    hope = 0.05 * mind.nature.nerve + 0.04 * (impatience(mind) - 1)
    if slipped := mind.slips():
        hope += HOPE
    first_in = spot.opens_the_blinds and not mind.own.bet and spot.pot < 2 * level
    if first_in and not slipped and hope <= 0:
        return False, f"Too weak to open with {len(spot.rivals)} still to act."
    odds = f"It is worth about {equity:.0%} of the pot, and a call needs {needed:.0%}."
    if equity + hope >= needed:
        return True, odds
    if spot.bets and _defends(spot, (equity + hope) / needed):
        return True, "If you folded hands this good, any cards could bet at you."
    return False, odds


def _defends(spot: Spot, share_of_the_odds: float) -> bool:
    """Whether to call on principle. All who faced the bet share that duty.

    It lapses against someone whose bets have been shown to be honest, until they bet more often.
    """
    mind, defenders, suspicion = spot.mind, len(spot.rivals), 1.0
    if raises := [action for action in mind.recall.actions if action.kind == "raise"]:
        known, heed = mind.habits_of(raises[-1].seat), mind.wits.remembers
        suspicion = min(habits.lean(known, habits.BLUFFS, heed) * habits.fury(known, heed), 1)
        defenders = raises[-1].rivals
    may_fold = habits.may_fold(spot.owed / spot.pot, defenders)
    return share_of_the_odds * suspicion > _WORTH_DEFENDING and spot.outlook.standing > may_fold


def stake_worth(spot: Spot, room: float) -> tuple[float, float]:
    """Before a round is bet: the chance against a hand that bets, and the most worth adding.

    `room` is the least that a hand needs if it is to be played at all.
    """
    mind, count = spot.mind, len(spot.rivals)
    betting = min(2 * habits.opening_share(count), 0.6)
    chance = spot.realised(spot.judge(spot.outlook.equity([betting] * count)))
    worth = spot.pot * chance / max(1 - 2 * chance, 0.01)
    one_bet = spot.owed + max(spot.wager(), room)
    if intended := raise_in(spot):
        return chance, max(worth, one_bet * (1 if intended.bluffing else 3))
    catches_a_bluff = spot.realised(spot.equity) * (spot.pot + 2 * spot.wager()) > spot.wager()
    defends = catches_a_bluff or spot.outlook.standing > habits.may_fold(0.25, count)
    return chance, max(worth, one_bet) if defends or mind.slips() else worth
