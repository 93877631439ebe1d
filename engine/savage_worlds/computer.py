"""How the computer plays a seat."""

from engine.chance import Stream
from engine.questions import Question
from engine.view import View


def decide(view: View, question: Question, luck: Stream) -> str:
    match question.topic:
        case "cheat":
            return "yes" if luck.below(8) == 0 else "no"
        case "counter":
            return "yes"
        case "start":
            return luck.pick(question.options).value
        case "benny":
            return "yes" if view.scene.seat(question.seat).tallies["total"] < 4 else "no"
    return ""
