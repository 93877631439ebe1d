"""How the computer plays a seat, from that seat's view alone."""

from collections import Counter

from engine.answers import NONE, with_amount
from engine.cards import UNKNOWN, Card, rank, suit
from engine.chance import Stream
from engine.poker.draw import MOST_KEPT
from engine.poker.hands import Category, best_five, category, strength
from engine.questions import Question
from engine.view import SeatView, View

_JACK = 11
_WINS_AGAINST_ONE = {Category.HIGH_CARD: 0.15, Category.PAIR: 0.45, Category.TWO_PAIR: 0.75}
_CHEATS_WITH_ODDS_OF = {"crooked": 0.6, "reckless": 0.8}


def decide(view: View, question: Question, luck: Stream) -> str:
    match question.topic:
        case "bet":
            return _bet(view, question, luck)
        case "discard":
            return " ".join(_discards(list(view.scene.seat(question.seat).cards))) or NONE
        case "bluff":
            return "yes" if _bluff_pays(view, view.scene.seat(question.seat)) else "no"
        case "cheat":
            return "yes" if _cheat_pays(view, view.scene.seat(question.seat)) else "no"
        case "watch":
            figures = view.scene.seat(question.seat).figures
            below_average = int(figures["Passive Perception"]) < 10 + int(figures["Perception"])
            return "roll" if below_average else "passive"
    # What is left with no default is naming the best of some real hands, which nobody here sees.
    return "" if question.default is not None else luck.pick(question.options).value


def _rivals(view: View, own: SeatView) -> list[SeatView]:
    return [seat for seat in view.scene.seats if seat.in_hand and seat is not own]


def _chance(view: View, own: SeatView) -> float:
    """Roughly how often this hand turns out the best."""
    rivals = len(_rivals(view, own))
    if UNKNOWN in own.cards or not own.cards:
        return 1 / (rivals + 1)
    kind = category(strength(own.cards))
    against_one = _WINS_AGAINST_ONE.get(kind, 0.92)
    if kind is Category.PAIR and rank(best_five(own.cards)[0]) >= _JACK:
        against_one += 0.15
    if not view.scene.facts["betting_round"]:
        against_one += (1 - against_one) / 5  # The draw is still to come.
    return against_one**rivals


def _bet(view: View, question: Question, luck: Stream) -> str:
    facts = view.scene.facts
    own = view.scene.seat(question.seat)
    chance, pot = _chance(view, own), int(facts["pot"])
    wager = question.option("bet") or question.option("raise")
    bold = chance > 0.55 + 0.15 * bool(facts["level"]) or luck.below(12) == 0
    if wager and wager.amount and bold and int(facts["raises"]) < 2:
        total = wager.amount.nearest(int(facts["level"]) + pot // 2)
        return with_amount(wager, total, view.currency)
    if call := question.option("call"):
        return "call" if chance * (pot + call.cost) >= call.cost else "fold"
    return "check"


def _discards(cards: list[Card]) -> list[Card]:
    best = best_five(cards)
    held = Counter(map(rank, best))
    kept = [card for card in best if held[rank(card)] > 1]
    suits = Counter(map(suit, cards))
    longest = max(suits, key=suits.__getitem__)
    if category(strength(cards)) >= Category.STRAIGHT:
        kept = list(best)
    elif suits[longest] == MOST_KEPT - 1 and len(kept) <= 2:
        kept = [card for card in cards if suit(card) == longest]
    return [card for card in cards if card not in (kept or best[:2])]


def _bluff_pays(view: View, own: SeatView) -> bool:
    """It costs one ante, and the winner of the hand gets that and each one it draws in."""
    deception = int(own.figures["Passive Deception"])
    paying = [seat for seat in _rivals(view, own) if seat.stack]
    fooled = sum(int(seat.figures.get("Passive Insight", 12)) < deception for seat in paying)
    return _chance(view, own) * (fooled + 1) > 1


def _cheat_pays(view: View, own: SeatView) -> bool:
    others = [seat for seat in view.scene.seats if seat is not own and seat.status == "in"]
    sharpest = max(int(seat.figures.get("Passive Perception", 12)) for seat in others)
    one_die = min(max(20 + int(own.figures["Sleight of Hand"]) - sharpest, 0), 20) / 20
    unseen = one_die if own.dealer else one_die**2
    needed = _CHEATS_WITH_ODDS_OF.get(own.character[0] if own.character else "", 0.95)
    return unseen >= needed and _chance(view, own) < 0.5
