"""How the computer plays a seat. It never looks at who cheats: its character cannot know (E10)."""

from engine.answers import NONE
from engine.chance import Stream
from engine.poker.reading import chance_in_draw, discards
from engine.poker.wagering import bet, leave_to_chance
from engine.questions import Question
from engine.temperament import Mind, yes_if
from engine.view import View

_HIDDEN_PASSIVE = 12
_D20 = 20


def decide(view: View, question: Question, luck: Stream) -> str:
    if question.topic not in ("bet", "discard", "bluff", "cheat", "watch"):
        return leave_to_chance(question, luck)
    mind = Mind.of(view, question.seat, luck)
    match question.topic:
        case "bet":
            return bet(mind, question, _chance(mind))
        case "discard":
            return " ".join(discards(mind)) or NONE
        case "bluff":
            return yes_if(_bluffs(mind))
        case "cheat":
            return yes_if(_cheats(mind))
    return "roll" if _rolls_to_watch(mind) else "passive"


def _chance(mind: Mind) -> float:
    drawn = mind.fact("betting_round") > 0
    return chance_in_draw(mind, draws_to=None if drawn else mind.own.tallies["draws_to"])


def _bluffs(mind: Mind) -> bool:
    """It costs one ante, and whoever wins the hand gets that and each one that it draws in."""
    deception = int(mind.own.figures["Passive Deception"])
    insights = [r.figures.get("Passive Insight", _HIDDEN_PASSIVE) for r in mind.rivals if r.stack]
    fooled = sum(int(insight) < deception for insight in insights)
    if not fooled:
        return mind.slips() and mind.happens(mind.nature.bluffs)
    return _chance(mind) * (fooled + 1) > 1 - 0.3 * mind.nature.nerve


def _cheats(mind: Mind) -> bool:
    """A cheat takes the pot or loses everything, so it tempts those with little left."""
    own, seats = mind.own, mind.view.scene.seats
    watchers = [seat for seat in seats if seat is not own and seat.status == "in"]
    passives = [int(seat.figures.get("Passive Perception", _HIDDEN_PASSIVE)) for seat in watchers]
    faces = _D20 + int(own.figures["Sleight of Hand"]) - max(passives, default=0)
    one_die = min(max(faces / _D20, 0), 1)
    unseen = one_die if own.dealer else one_die**2
    honestly = chance_in_draw(mind, draws_to=None)
    if honestly > unseen:
        return False
    pays = (unseen - honestly) * mind.fact("pot") > (1 - unseen) * (own.stack or 0)
    opening = mind.view.round == 1 and mind.fact("hands_left") != 1
    return mind.cheats(1 - unseen, pays=pays, opening=opening)


def _rolls_to_watch(mind: Mind) -> bool:
    figures = mind.own.figures
    passive_is_better_by = int(figures["Passive Perception"]) - 10 - int(figures["Perception"])
    return passive_is_better_by < 2 * mind.nature.nerve
