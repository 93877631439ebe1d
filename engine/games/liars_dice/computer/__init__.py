"""The computer's turn: it weighs each call and each low raise in dice, won or lost."""

from math import exp

from engine.dice.chance import Stream
from engine.dice.lots import Lot, read_lot
from engine.games.liars_dice.computer import duel
from engine.games.liars_dice.computer.beliefs import Beliefs, at_least, thrown
from engine.games.liars_dice.rules import FACES, LIAR, SPOT_ON, matching
from engine.npcs.temperament import Choice, Mind
from engine.questions import Question
from engine.view import View

_JUMPS = range(3)
"""How far above the least count a raise may go."""
_CALLS_BELOW, _SHARPNESS = 0.42, 9
"""The next seat is taken to call a bid that looks less likely than this, and how surely."""
_PASSED_ON = 0.25
"""What it is worth, in dice, to leave the next seat a bid that is hard to raise."""
_BLUFFS_ABOVE = 0.55
_SURELY_TRUE = 0.6
_WHIM = 0.03
"""Up to so much is added to each move's worth, so that close choices cannot be foreseen."""


def advise(view: View, question: Question, luck: Stream) -> Choice:
    if question.topic == "count":
        return _a_fair_count(view, question, luck)
    if question.topic != "bid":
        return Choice("")
    mind = Mind.of(view, question.seat, luck)
    beliefs = Beliefs(mind, mind.own.dice)
    bids = view.scene.bids
    standing = bids[-1].lot if bids else None
    if standing and (for_the_side := _for_the_side(beliefs, question, standing)):
        return for_the_side
    if mind.slips():
        answer = _beginners_move(beliefs, question, standing)
    else:
        answer = duel.move(mind, question) or _best_move(beliefs, question, standing)
    return Choice(answer, _why(beliefs, standing, read_lot(answer)))


def _for_the_side(beliefs: Beliefs, question: Question, standing: Lot) -> Choice | None:
    mind, scene = beliefs.mind, beliefs.scene
    bidder = scene.seat(scene.bids[-1].seat)
    if mind.goal and mind.goal.aim == "lose":
        if question.lots and beliefs.true(standing) <= _SURELY_TRUE:
            lowest = str(min(question.lots))
            return Choice(lowest, "A call might win, and the side is here to lose.")
        return Choice(LIAR, "The side is here to lose.")
    if mind.sides_with(bidder) and mind.foes and question.lots:
        raises = _raises(beliefs, question)
        return Choice(str(max(raises, key=raises.__getitem__)), "A call would cost the side a die.")
    if mind.throws_the_game and bidder is mind.mark and beliefs.true(standing) > _SURELY_TRUE:
        return Choice(LIAR, f"It is most likely true, and {bidder.name} needs a win.")
    return None


def _best_move(beliefs: Beliefs, question: Question, standing: Lot | None) -> str:
    mind = beliefs.mind
    raises = _raises(beliefs, question)
    worth = {str(lot): value + 0.05 * mind.nature.nerve for lot, value in raises.items()}
    if standing:
        worth[LIAR] = _in_dice(mind, 1 - mind.judge(beliefs.true(standing)))
    if standing and question.option(SPOT_ON):
        worth[SPOT_ON] = 2 * mind.judge(beliefs.exact(standing)) - 1
    answer = max(worth, key=lambda move: worth[move] + _WHIM * mind.luck.fraction())
    if not question.option(answer) and mind.happens(mind.nature.bluffs):
        return _bluff(beliefs, question) or answer
    return answer


def _bluff(beliefs: Beliefs, question: Question) -> str:
    """The bid that it would make with other dice, if that is not likely to be called."""
    mind = beliefs.mind
    pretended = tuple([mind.luck.pick(FACES) for _ in mind.own.dice])
    raises = _raises(Beliefs(mind, pretended), question)
    lot = max(raises, key=raises.__getitem__)
    looks = at_least(thrown(question.most, beliefs.each), lot.number)
    return str(lot) if looks > _BLUFFS_ABOVE - 0.15 * mind.nature.nerve else ""


def _raises(beliefs: Beliefs, question: Question) -> dict[Lot, float]:
    """Bids far below what the dice should come to are all alike, and are passed over."""
    floor = int(question.most * beliefs.each) - 1
    lots = [Lot(max(n, floor) + jump, face) for n, face in question.lots for jump in _JUMPS]
    return {lot: _worth(beliefs, lot, question.most) for lot in lots if lot.number <= question.most}


def _worth(beliefs: Beliefs, lot: Lot, total: int) -> float:
    """The next seat calls most readily when it holds few of the face, which is when it is right."""
    mind, (theirs, rest) = beliefs.mind, beliefs.split(lot.face)
    unseen = thrown(total - len(beliefs.next.dice), beliefs.each * 1.15)
    worth = 0.0
    for held, chance in enumerate(theirs):
        looks = at_least(unseen, lot.number - held)
        calls = 1 / (1 + exp(_SHARPNESS * (looks - _CALLS_BELOW)))
        true = at_least(rest, lot.number - held)
        uncalled = _PASSED_ON * (true - looks) / len(mind.rivals)
        worth += chance * (calls * _in_dice(mind, true) + (1 - calls) * uncalled)
    return worth + mind.wits.blur * (mind.luck.fraction() - 0.5)


def _in_dice(mind: Mind, right: float) -> float:
    """A rival's lost die is a gain that is shared with all the others."""
    return right / len(mind.rivals) - (1 - right)


def _beginners_move(beliefs: Beliefs, question: Question, standing: Lot | None) -> str:
    """Doubt whatever is above the average, whatever is in the cup. Else bid a favourite face."""
    mind = beliefs.mind
    if standing and (not question.lots or standing.number > question.most * beliefs.each):
        return LIAR
    wild = beliefs.scene.wild
    return str(max(question.lots, key=lambda lot: matching(mind.own.dice, lot.face, wild)))


def _why(beliefs: Beliefs, standing: Lot | None, raised: Lot | None) -> str:
    lots = filter(None, (standing, raised))
    chances = [f"{lot} {beliefs.true(lot):.0%}" for lot in lots]
    return f"The chance that it is true: {', '.join(chances)}."


def _a_fair_count(view: View, question: Question, luck: Stream) -> Choice:
    """When the GM lets the computer play a hand out, it throws the real dice afresh."""
    (option,), scene = question.options, view.scene
    dice = tuple([luck.pick(FACES) for _ in range(option.amount.most if option.amount else 0)])
    return Choice(f"{option.value} {matching(dice, scene.bids[-1].face, scene.wild)}")
