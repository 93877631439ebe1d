"""How the computer plays a seat. It never looks at who cheats: its character cannot know (E10)."""

from engine.dice.chance import Stream
from engine.npcs.temperament import Choice, Mind, yes_if
from engine.poker.strategy import turns
from engine.poker.strategy.turns import chance_of, size_up
from engine.questions import Question
from engine.view import View

_HIDDEN_PASSIVE = 12
_D20 = 20


def advise(view: View, question: Question, luck: Stream) -> Choice:
    if own := {"bluff": _bluff, "cheat": _cheat, "watch": _watch}.get(question.topic):
        return own(Mind.of(view, question.seat, luck))
    return turns.advise(view, question, luck)


def _bluff(mind: Mind) -> Choice:
    """It costs one ante, and whoever wins the hand gets that and each one that it draws in."""
    deception = int(mind.own.figures["Passive Deception"])
    insights = [r.figures.get("Passive Insight", _HIDDEN_PASSIVE) for r in mind.foes if r.stack]
    fooled = sum(int(insight) < deception for insight in insights)
    if not fooled:
        anyway = mind.slips() and mind.happens(mind.nature.bluffs)
        return Choice(yes_if(anyway), "Nobody here would fall for it.")
    chance = chance_of(size_up(mind))
    return Choice(
        yes_if(chance * (fooled + 1) > 1 - 0.3 * mind.nature.nerve),
        f"It adds {fooled + 1} antes for one, and the hand wins about {chance:.0%}.",
    )


def _cheat(mind: Mind) -> Choice:
    """A cheat takes the pot or loses everything, so it tempts those with little left."""
    own, seats = mind.own, mind.view.scene.seats
    watchers = [seat for seat in seats if not mind.sides_with(seat) and seat.status == "in"]
    passives = [int(seat.figures.get("Passive Perception", _HIDDEN_PASSIVE)) for seat in watchers]
    faces = _D20 + int(own.figures["Sleight of Hand"]) - max(passives, default=0)
    one_die = min(max(faces / _D20, 0), 1)
    unseen = one_die if own.dealer else one_die**2
    why = f"A cheat would be caught {1 - unseen:.0%} of the time."
    if 1 - unseen > mind.nature.worst_risk + mind.wits.blur:
        return Choice("no", why)
    honestly = chance_of(size_up(mind))
    why = f"The cards win about {honestly:.0%}. {why}"
    if honestly > unseen:
        return Choice("no", why)
    pays = (unseen - honestly) * mind.stakes.pot > (1 - unseen) * (own.stack or 0)
    opening = mind.view.round == 1 and mind.stakes.hands_left != 1
    return Choice(yes_if(mind.cheats(1 - unseen, pays=pays, opening=opening)), why)


def _watch(mind: Mind) -> Choice:
    figures = mind.own.figures
    passive_is_better_by = int(figures["Passive Perception"]) - 10 - int(figures["Perception"])
    if passive_is_better_by < 2 * mind.nature.nerve:
        return Choice("roll", "A roll is likely to beat the passive score.")
    return Choice("passive", "The passive score is as good as a roll, and surer.")
