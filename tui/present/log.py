"""Events as lines of the log."""

from collections.abc import Iterable

from engine.core.kinds import Means
from engine.core.wording import Narrator, Piece
from engine.events import Event
from engine.view import View
from tui.present.meaning import lines_of
from tui.present.parts import LogLine

_NEWS_TONES = ("good", "bad", "story")


def log_lines(view: View, events: Iterable[Event]) -> tuple[LogLine, ...]:
    narrator, lines = _to_its_reader(view), []
    for event in events:
        if pieces := narrator.pieces(event):
            line, secret = narrator.line(event), event.audience is not None
            news = line.means is Means.OUTCOME or (
                line.tone in _NEWS_TONES and line.means is not Means.TALK
            )
            if where := _where(view, event):
                pieces.insert(0, Piece("words", where))
            lines.append(LogLine(pieces=tuple(pieces), tone=line.tone, secret=secret, news=news))
    return tuple(lines)


def sentences(view: View, events: Iterable[Event], *, aloud: bool = False) -> list[str]:
    """`aloud` spells out the dice, and says which lines are secret."""
    narrator = _to_its_reader(view, aloud=aloud)
    return [
        "In secret: " * (aloud and event.audience is not None) + _where(view, event) + sentence
        for event in events
        if (sentence := narrator.sentence(event))
    ]


def _to_its_reader(view: View, *, aloud: bool = False) -> Narrator:
    return Narrator(lines_of(view.game), view.names, view.currency, aloud, view.viewer.reader)


def _where(view: View, event: Event) -> str:
    return f"Table {event.table}: " * (event.table not in (0, view.scene.table))
