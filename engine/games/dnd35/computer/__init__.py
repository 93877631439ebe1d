"""How the computer plays a seat: its limits, bets and bluffs. `scheming.py` has the foul play."""

from functools import partial
from statistics import fmean

from msgspec import structs

from engine.core.answers import NONE, with_amount
from engine.dice.chance import Stream
from engine.events import GM
from engine.games.dnd35.computer import scheming
from engine.npcs.temperament import Choice, Mind, yes_if
from engine.poker.strategy.choices import stake_worth
from engine.poker.strategy.spot import Spot
from engine.poker.strategy.turns import chance_of, choose_discards, choose_move, size_up
from engine.poker.strategy.wagering import Plan, fair_share, leave_to_chance
from engine.questions import Question
from engine.side.sharping.caught import lenient
from engine.view import View

_MOST_RAISES = 6
"""How many maximum raises the best of hands allows for, short of writing all in."""
_ROOM_IN_RAISES = 4
"""How many a hand that is worth playing allows for, so that it cannot simply be raised out."""
_HIDDEN_RANKS = 2
_SCHEMES = {
    "": "The usual choice is as good as any.",
    "honest": "This pot is not worth the risk of being caught.",
    NONE: "Nothing on offer is worth the risk.",
}


def advise(view: View, question: Question, luck: Stream) -> Choice:
    if question.seat == GM:
        return lenient(question) or Choice(leave_to_chance(question, luck))
    mind = Mind.of(view, question.seat, luck)
    match question.topic:
        case "limit" | "deal" if question.option("cast") and scheming.casts(mind):
            return Choice("cast", "The pot is worth a spell, and few here would notice one.")
        case "limit" | "limit again":
            return _limit(mind, question)
        case "bet":
            moves = _short_of_the_limit(mind, question)
            return choose_move(mind, moves, partial(_sized_for_a_bluff, mind))
        case "bluff":
            return _bluff(mind, question)
        case "discard":
            return choose_discards(mind)
        case "concentrate":
            return Choice(yes_if(mind.nature.nerve < 1), "A clear head notices a cheat.")
    answer = scheming.answer(mind, question) or leave_to_chance(question, luck)
    return Choice(answer, _SCHEMES.get(answer, "It gains the most for the risk of being seen."))


def _limit(mind: Mind, question: Question) -> Choice:
    """As much as the hand is worth putting in. A bluff could bind them to call any more."""
    spot, nerve = size_up(mind), mind.nature.nerve
    least, most = mind.stakes.least_bet, mind.stakes.most_raise
    if isinstance(spot, Spot):
        chance, worth = stake_worth(spot, _ROOM_IN_RAISES * most * mind.wits.reads)
    else:
        chance, worth = spot, _beginners_stake(mind, spot)
    if (goal := mind.goal) and goal.aim == "lose":  # The worse the hand, the more it is for.
        chance, worth = 0.5, (goal.needed - goal.done) * (1 - chance)
    if chance > 0.9 - 0.15 * nerve:
        return Choice("all-in", f"It wins about {chance:.0%}, and nobody can frighten it off.")
    pot_odds = most / (mind.stakes.pot + 2 * most)
    if chance > pot_odds and _could_be_frightened_off(mind, 2 * most):
        return Choice("all-in", "With so much paid, any figure could be halved into a fold.")
    worth = min(worth, _MOST_RAISES * most) * (1 + 0.4 * max(nerve, 0))
    figure = question.option("limit")
    if worth < least / 2 or not figure or not figure.amount:
        return Choice("fold", f"It wins about {chance:.0%} against a bet: not worth a call.")
    total = mind.own.paid + worth
    total *= 1 + mind.wits.reads * mind.fact("bluffs")  # An intimidating bluff would halve it.
    step = most if worth >= most else least
    rounded_up = -int(-total // step) * step
    return Choice(
        with_amount(figure, figure.amount.nearest(rounded_up), mind.view.currency),
        f"It wins about {chance:.0%} against a bet, and this leaves room to play it.",
    )


def _beginners_stake(mind: Mind, chance: float) -> float:
    worth, most = mind.stakes.pot * chance / max(1 - 2 * chance, 0.01), mind.stakes.most_raise
    if chance > 1.2 * fair_share(mind):
        return max(worth, 2 * most)
    return max(worth, most) if mind.slips() else worth


def _could_be_frightened_off(mind: Mind, cost: int) -> bool:
    """Whether even the highest figure, halved by a bluff, would not cover this much more (T10)."""
    paid, stack = mind.own.paid, mind.own.stack or 0
    heeded = mind.fact("bluffs") and mind.wits.remembers
    return bool(heeded) and paid + min(cost, stack) > (paid + stack) / 2 and paid >= cost / 2


def _short_of_the_limit(mind: Mind, question: Question) -> Question:
    """Leave out a raise whose answer could pass the limit, and so force a fold (T6)."""
    under_a_limit = (
        mind.own.tallies["limited"] and question.option("fold") and question.option("call")
    )
    level, most = mind.stakes.level, mind.stakes.most_raise
    raised_back = level - mind.own.bet + 2 * most
    cramped = level > (_ROOM_IN_RAISES - 2) * most or _could_be_frightened_off(mind, raised_back)
    if not (under_a_limit and cramped):
        return question
    calm = tuple(option for option in question.options if option.value in ("fold", "call"))
    return structs.replace(question, options=calm)


def _sized_for_a_bluff(mind: Mind, intended: Plan) -> Plan:
    """A bet's size settles which bluff it can carry (T9, T10).

    One who likes small bets never swells one to bully, and one who likes large ones never coaxes.
    """
    if not intended.wager or not mind.fact("bluffs") or mind.own.tallies["bluffed"] or mind.slips():
        return intended
    most, least, sizing = mind.stakes.most_raise, mind.stakes.least_bet, mind.nature.sizing
    if intended.bluffing and sizing >= 1:
        return intended._replace(wager=max(intended.wager, -(-most // (2 * least)) * least))
    coaxing = (most - 1) // (2 * least) * least
    if coaxing and sizing <= 1 and intended.wager < most and _edge(mind, "Diplomacy") >= 0:
        return intended._replace(wager=min(intended.wager, coaxing))
    return intended


def _bluff(mind: Mind, question: Question) -> Choice:
    """Draw them in with a good hand, and drive them out with a poor one."""
    good = chance_of(size_up(mind)) > (1 + 2 * fair_share(mind)) / 3
    kind, skill = ("diplomatic", "Diplomacy") if good else ("intimidating", "Intimidate")
    aim = "A good hand wants them to stay" if good else "A poor hand wants them gone"
    if not question.option(kind):
        answer = "standard" if question.option("standard") and mind.slips() else NONE
        return Choice(answer, f"{aim}, and this bet has no bluff for that.")
    if _edge(mind, skill) >= 0 or mind.slips():
        return Choice(kind, f"{aim}.")
    return Choice("standard", f"{aim}, and they have the better {skill}.")


def _edge(mind: Mind, skill: str) -> float:
    """By how much this seat outdoes its rivals in a skill that both sides would add."""
    theirs = [int(rival.figures.get(skill, _HIDDEN_RANKS)) for rival in mind.rivals]
    return int(mind.own.figures[skill]) - fmean(theirs or [0])
