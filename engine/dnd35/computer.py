"""How the computer plays a seat, from that seat's view alone."""

from math import prod

from engine.answers import NONE, with_amount
from engine.chance import Stream
from engine.dnd35.odds import situation
from engine.dnd35.state import TIERS
from engine.events import GM
from engine.poker.draw import MOST_KEPT
from engine.poker.reading import chance_by_dealing, chance_in_draw, discards
from engine.poker.wagering import bet, fair_share, leave_to_chance
from engine.powers.asking import seat_number
from engine.questions import Question
from engine.temperament import Mind
from engine.view import View

_D20 = range(1, 21)
_HIDDEN_SPOT = 4
_GOOD = 1.35
"""A hand that is this many times as likely to win as the average one."""
_RAISES_RISKED = {1.8: 6, _GOOD: 4, 1: 2, 0.7: 1}
_LOOKS = ("see-everything", "see-hands", "see-hand", "see-card")


def decide(view: View, question: Question, luck: Stream) -> str:
    if question.seat == GM:
        lenient = question.option("carry-on") or question.option("yes")
        return lenient.value if lenient else leave_to_chance(question, luck)
    mind = Mind.of(view, question.seat, luck)
    match question.topic:
        case "limit" | "deal" if question.option("cast") and _feels_like_casting(mind):
            return "cast"
        case "limit" | "limit again":
            return _limit(mind, question)
        case "bet":
            return bet(mind, question, _chance(mind))
        case "bluff":
            wanted = "diplomatic" if _merit(mind) > _GOOD else "intimidating"
            return wanted if question.option(wanted) else NONE
        case "discard":
            return " ".join(discards(mind)) or NONE
        case "deal" | "deal again":
            return _tier(mind)
        case "trick":
            return next(key for key in _LOOKS if question.option(key))
        case "whom" | "target":
            return _richest(view, question)
        case "spell" | "deal spell" if question.topic == "spell" or _feels_like_casting(mind):
            return question.options[luck.below(max(len(question.options) - 1, 1))].value
        case "manner":
            return question.options[-1].value
    return leave_to_chance(question, luck)


def _chance(mind: Mind) -> float:
    if mind.view.scene.facts["style"] == "draw":
        return chance_in_draw(mind, draws_to=None if mind.fact("betting_round") else MOST_KEPT)
    return chance_by_dealing(mind, situation(mind.view, mind.own.index))


def _merit(mind: Mind) -> float:
    return _chance(mind) / fair_share(mind)


def _limit(mind: Mind, question: Question) -> str:
    merit = _merit(mind) + 0.15 * mind.nature.nerve
    raises = next((count for least, count in _RAISES_RISKED.items() if merit >= least), 0)
    figure = question.option("limit")
    if not raises or not figure or not figure.amount:
        return "fold"
    amount = figure.amount.nearest(mind.own.paid + raises * mind.fact("most_raise"))
    return with_amount(figure, amount, mind.view.currency)


def _feels_like_casting(mind: Mind) -> bool:
    return mind.view.round > 1 and mind.happens(mind.nature.cheats_in_need / 4)


def _tier(mind: Mind) -> str:
    """The hardest look that is still likely to pass, or else the easiest."""
    if not mind.own.in_hand:
        return "honest"
    risks = {tier: _risk(mind, tier) for tier in TIERS[:-1]}
    tier = max((n for n, risk in risks.items() if risk < mind.nature.worst_risk / 2), default=0)
    pays, opening = mind.fact("betting_round") < 2, mind.view.round == 1
    return f"tier{tier}" if mind.cheats(risks[tier], pays=pays, opening=opening) else "honest"


def _risk(mind: Mind, tier: int) -> float:
    """The chance that somebody's Spot beats the Sleight of Hand."""
    own = mind.own
    bonus = int(own.figures["Sleight of Hand"]) + int(own.figures["Gambler"]) - tier
    margins = [
        bonus - int(seat.figures.get("Spot", _HIDDEN_SPOT)) - int(seat.figures.get("Gambler", 0))
        for seat in mind.view.scene.seats
        if seat is not own and seat.status == "in"
    ]
    unseen = [prod(min(max((face + m) / len(_D20), 0), 1) for m in margins) for face in _D20]
    return 1 - sum(unseen) / len(_D20)


def _richest(view: View, question: Question) -> str:
    seats = [option.value for option in question.options if option.value.startswith("seat")]
    return max(seats, key=lambda value: view.scene.seat(seat_number(value)).stack or 0, default="")
