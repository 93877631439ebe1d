"""How the computer plays a seat: its limits, bets and bluffs. `scheming.py` has the foul play."""

from statistics import fmean

from engine.answers import NONE, with_amount
from engine.chance import Stream
from engine.dnd35 import scheming
from engine.dnd35.odds import situation
from engine.events import GM
from engine.poker.draw import MOST_KEPT
from engine.poker.reading import chance_by_dealing, chance_in_draw, discards
from engine.poker.wagering import Plan, bet, fair_share, leave_to_chance, plan
from engine.questions import Question
from engine.temperament import Mind, yes_if
from engine.view import View

_MOST_RAISES = 6
"""How many maximum raises the best of hands allows for, short of writing all in."""
_HIDDEN_RANKS = 2


def decide(view: View, question: Question, luck: Stream) -> str:
    if question.seat == GM:  # A catch is announced, and play goes on.
        lenient = question.option("carry-on") or question.option("yes")
        return lenient.value if lenient else leave_to_chance(question, luck)
    mind = Mind.of(view, question.seat, luck)
    match question.topic:
        case "limit" | "deal" if question.option("cast") and scheming.casts(mind):
            return "cast"
        case "limit" | "limit again":
            return _limit(mind, question)
        case "bet":
            chance = _chance(mind)
            return bet(mind, question, chance, _sized_for_a_bluff(mind, plan(mind, chance)))
        case "bluff":
            return _bluff(mind, question)
        case "discard":
            return " ".join(discards(mind)) or NONE
        case "concentrate":
            return yes_if(mind.nature.nerve < 1)
    return scheming.answer(mind, question) or leave_to_chance(question, luck)


def _chance(mind: Mind) -> float:
    if mind.view.scene.facts["style"] == "draw":
        return chance_in_draw(mind, draws_to=None if mind.fact("betting_round") else MOST_KEPT)
    return chance_by_dealing(mind, situation(mind.view, mind.own.index))


def _limit(mind: Mind, question: Question) -> str:
    """As much as the hand is worth calling. More would only be something to be bluffed out of."""
    chance, nerve = _chance(mind), mind.nature.nerve
    least, most = mind.fact("least_bet"), mind.fact("most_raise")
    if chance > 0.9 - 0.15 * nerve:
        return "all-in"
    worth = mind.fact("pot") * chance / max(1 - 2 * chance, 0.01)
    if chance > 1.2 * fair_share(mind):
        worth = max(worth, 2 * most)
    elif mind.happens(2 * mind.nature.bluffs):
        worth = max(worth, most)
    worth = min(worth, _MOST_RAISES * most) * (1 + 0.4 * nerve)
    figure = question.option("limit")
    if worth < least / 2 or not figure or not figure.amount:
        return "fold"
    total = mind.own.paid + worth
    total *= 1 + mind.wits.reads * (worth >= most)  # An intimidating bluff would halve it.
    step = most if worth >= most else least
    rounded_up = -int(-total // step) * step
    return with_amount(figure, figure.amount.nearest(rounded_up), mind.view.currency)


def _sized_for_a_bluff(mind: Mind, intended: Plan) -> Plan:
    """A bet's size settles which bluff it can carry (T9, T10)."""
    if not intended.wager or not mind.fact("bluffs") or mind.own.tallies["bluffed"] or mind.slips():
        return intended
    most, least = mind.fact("most_raise"), mind.fact("least_bet")
    if intended.bluffing:
        return intended._replace(wager=max(intended.wager, -(-most // (2 * least)) * least))
    coaxing = (most - 1) // (2 * least) * least
    worth_coaxing = coaxing and intended.wager < most and _edge(mind, "Diplomacy") >= 0
    return intended._replace(wager=min(intended.wager, coaxing)) if worth_coaxing else intended


def _bluff(mind: Mind, question: Question) -> str:
    """Draw them in with a good hand, and drive them out with a poor one."""
    good = _chance(mind) > (1 + 2 * fair_share(mind)) / 3
    kind, skill = ("diplomatic", "Diplomacy") if good else ("intimidating", "Intimidate")
    if not question.option(kind):
        return "standard" if question.option("standard") and mind.slips() else NONE
    return kind if _edge(mind, skill) >= 0 or mind.slips() else "standard"


def _edge(mind: Mind, skill: str) -> float:
    """By how much this seat outdoes its rivals in a skill that both sides would add."""
    theirs = [int(rival.figures.get(skill, _HIDDEN_RANKS)) for rival in mind.rivals]
    return int(mind.own.figures[skill]) - fmean(theirs or [0])
