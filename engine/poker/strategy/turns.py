"""Answering a turn to bet, by the method that the seat's skill and its cards allow."""

from collections.abc import Callable

from engine.cards import UNKNOWN
from engine.cards.hands import Category, category, strength
from engine.core.answers import NONE
from engine.dice.chance import Stream
from engine.npcs.temperament import Choice, Mind
from engine.poker.hand.draw import MOST_KEPT
from engine.poker.situation import situation
from engine.poker.strategy import teamwork, wagering
from engine.poker.strategy.choices import calls, raise_in
from engine.poker.strategy.reading import chance_by_dealing, chance_in_draw, discards
from engine.poker.strategy.spot import Spot
from engine.poker.strategy.wagering import Plan
from engine.questions import Question
from engine.view import View

_ODDS_ALONE = "By the pot odds alone, with about {:.0%} to win."


def advise(view: View, question: Question, luck: Stream) -> Choice:
    """For the questions of any poker game. A game answers its own before it comes here."""
    if question.topic not in ("bet", "discard"):
        return Choice(wagering.leave_to_chance(question, luck))
    mind = Mind.of(view, question.seat, luck)
    return choose_move(mind, question) if question.topic == "bet" else choose_discards(mind)


def size_up(mind: Mind) -> Spot | float:
    """A `Spot`, or a bare chance for a beginner and for anyone whose cards the app cannot see."""
    cards = mind.own.cards
    hands = None if mind.own.draws_to else situation(mind.view, mind.own.index)
    if mind.wits.reads and mind.rivals and cards and UNKNOWN not in cards + mind.view.scene.board:
        from engine.poker.strategy import outlook  # It loads NumPy.

        seen = outlook.with_open_cards(mind, hands) if hands else outlook.in_draw(mind)
        return Spot(mind, seen)
    if hands:
        return chance_by_dealing(mind, hands)
    draws_to = None if mind.stakes.betting_round else mind.own.draws_to
    return chance_in_draw(mind, draws_to=draws_to)


def chance_of(sized_up: Spot | float) -> float:
    return sized_up.equity if isinstance(sized_up, Spot) else sized_up


def choose_move(
    mind: Mind, question: Question, resize: Callable[[Plan], Plan] = lambda plan: plan
) -> Choice:
    """`resize` lets a game fit the bet to rules of its own."""
    spot = size_up(mind)
    if mind.own.side and (for_the_side := teamwork.move(mind, question, chance_of(spot))):
        return for_the_side
    if not isinstance(spot, Spot):
        answer = wagering.bet(mind, question, spot, resize(wagering.plan(mind, spot)).wager)
        return Choice(answer, _ODDS_ALONE.format(spot))
    intended = raise_in(spot) if _can_raise(question) else None
    if intended:
        return Choice(wagering.raise_by(mind, question, resize(intended).wager), intended.why)
    if question.option("check"):
        if spot.equity > 0.75:
            return Choice("check", "A strong hand: give them the chance to bet.")
        return Choice("check", f"It wins about {spot.equity:.0%}, and a bet would gain little.")
    if not question.option("fold"):
        forced = "call" if question.option("call") else wagering.raise_by(mind, question, 0)
        return Choice(forced or question.options[0].value, "Folding is not allowed here.")
    calling, why = calls(spot)
    return Choice("call" if calling and question.option("call") else "fold", why)


def _can_raise(question: Question) -> bool:
    call, all_in = question.option("call"), question.option("all-in")
    shove = all_in and all_in.cost > (call.cost if call else 0)
    return bool(question.option("bet") or question.option("raise") or shove)


def choose_discards(mind: Mind) -> Choice:
    thrown = discards(mind)
    kept = [card for card in mind.own.cards if card not in thrown]
    if len(kept) == MOST_KEPT:
        why = "The hand is made, and a draw could only spoil it."
    elif category(strength(kept)) > Category.HIGH_CARD:
        why = "Keep what matches, and draw to improve it."
    elif len(kept) == MOST_KEPT - 1:
        why = "One card would fill a straight or a flush."
    else:
        why = "Nothing is made, so keep the highest and draw again."
    return Choice(" ".join(thrown) or NONE, why)
