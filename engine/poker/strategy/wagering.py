"""Betting by a bare chance and the pot odds, as a beginner does. `choices.py` knows better."""

from typing import NamedTuple

from engine.core.answers import with_amount
from engine.dice.chance import Stream
from engine.npcs.temperament import Mind
from engine.questions import Question

HOPE = 0.2
"""What a slip adds to a chance. People pay to see the next card, or the other hand."""

_PATIENT_FOR_HANDS = 20


class Plan(NamedTuple):
    wager: int = 0
    """How much to bet or raise by, or 0 for neither."""
    bluffing: bool = False
    why: str = ""


def fair_share(mind: Mind) -> float:
    return 1 / (max(len(mind.rivals), 1) + 1)


def plan(mind: Mind, chance: float) -> Plan:
    """Bet a hand that is well above its fair share of the pot, and now and then a poor one."""
    even, nerve = fair_share(mind), mind.nature.nerve
    bets_made = bool(mind.stakes.level) + mind.stakes.raises
    margin = 1 - (0.82 + 0.12 * nerve) * 0.72**bets_made
    in_pots = mind.nature.sizing * impatience(mind)
    if chance > even + (1 - even) * margin and not mind.slips():
        return Plan(_wager(mind, in_pots * (0.3 + 0.7 * chance)))
    # Nobody who is all-in can be driven out, and a crowd or a bettor seldom is.
    can_fold = all(rival.stack for rival in mind.rivals) or mind.slips()
    if can_fold and mind.happens(mind.nature.bluffs * 2 * even * 0.3**bets_made):
        return Plan(_wager(mind, in_pots * 0.6), bluffing=True)
    return Plan()


def impatience(mind: Mind) -> float:
    """Bets grow as an evening with no set end wears on, so that it does end."""
    if mind.stakes.hands_left is not None:
        return 1
    return min(max(mind.view.round / _PATIENT_FOR_HANDS, 1), 4)


def _wager(mind: Mind, pots: float) -> int:
    """In whole smallest bets, as a person would count it out."""
    least = mind.stakes.least_bet
    return max(round(pots * mind.stakes.pot / least), 1) * least


def worth_calling(mind: Mind, chance: float, cost: int) -> bool:
    stake = mind.own.paid + cost
    winnable = cost + sum(min(seat.paid, stake) for seat in mind.view.scene.seats)
    curious = mind.slips() * HOPE + (impatience(mind) - 1) * 0.04
    return (chance + 0.07 * mind.nature.nerve + curious) * winnable >= cost


def bet(mind: Mind, question: Question, chance: float, wager: int) -> str:
    """The answer to a betting question, from whichever moves it offers."""
    if wager and (raising := raise_by(mind, question, wager)):
        return raising
    if question.option("check"):
        return "check"
    call = question.option("call")
    if call and (wager or worth_calling(mind, chance, call.cost) or not question.option("fold")):
        return "call"
    if question.option("fold"):
        return "fold"
    return raise_by(mind, question, 0) or question.options[0].value


def raise_by(mind: Mind, question: Question, wager: int) -> str:
    """The legal bet or raise that is nearest to this one, if there is any."""
    option = question.option("bet") or question.option("raise")
    if option and option.amount:
        total = option.amount.nearest(mind.stakes.level + wager)
        return with_amount(option, total, mind.view.currency)
    return "all-in" if question.option("all-in") else ""


def leave_to_chance(question: Question, luck: Stream) -> str:
    """For a question that is not a seat's own choice. Only naming a real hand has no default."""
    return "" if question.default is not None else luck.pick(question.options).value
