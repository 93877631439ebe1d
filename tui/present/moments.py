"""Picking out what just happened that the table should look up for."""

from collections.abc import Sequence

from msgspec import structs

from engine.core.kinds import Means
from engine.core.wording import Narrator
from engine.events import Event
from engine.view import View
from tui.present.beats import Headline
from tui.present.meaning import lines_of, meaning
from tui.present.parts import Picture

_OUT = Headline(kind="out", title="{name} is out", tone="bad")
HEADLINES = {
    Means.JOKER: Headline(kind="joker", title="Joker!", tone="good"),
    Means.CATCH: Headline(kind="caught", title="Caught!", tone="bad"),
    Means.FLIP: Headline(kind="flipped", title="Crash!", tone="bad"),
    Means.OUT: _OUT,
    Means.EJECTION: _OUT,
    Means.HEAT_OVER: Headline(kind="heat", title="Heat over", tone="win"),
    Means.GAME_WON: Headline(kind="champion", title="{name}", tone="win"),
    Means.GETS_UP: Headline(kind="leaves", title="{name} gets up", tone="bad"),
    Means.GOAL_MET: Headline(kind="verdict", title="Pulled off!", tone="win"),
    Means.GOAL_LOST: Headline(kind="verdict", title="It's off!", tone="bad"),
}
"""What `headline_of` fills in."""
_TALK_LASTS = 4


def fresh_events(before: Sequence[Event], after: Sequence[Event]) -> Sequence[Event]:
    """What was added at the end of a log's tail, which drops its oldest events as it moves on."""
    old, new = _without_working(before), _without_working(after)
    for kept in range(min(len(old), len(new)), 0, -1):
        if old[-kept:] == new[:kept]:
            return after[kept:]
    return after


def talk_in_the_air(view: View) -> dict[int, str]:
    """What each seat has just said aloud. A few more things happen, and it is gone."""
    public = [event for event in view.log if event.audience is None][-_TALK_LASTS:]
    return {event.seat: event.text for event in public if meaning(view, event) is Means.TALK}


def headline_of(events: Sequence[Event], view: View, picture: Picture) -> Headline:
    """For one event, or for several seats that go out together."""
    news, name = HEADLINES[meaning(view, events[0])], view.name_of(events[0].seat)
    narrator = Narrator(lines_of(view.game), view.names, view.currency)  # It calls nobody "you".
    cards = tuple(card for event in events for card in event.cards)
    podium = tuple(result for result in picture.results[:3] if result.place)
    return structs.replace(
        news,
        title=f"{len(events)} are out" if events[1:] else news.title.format(name=name),
        text=" ".join(map(narrator.sentence, events)),
        cards=cards if news.kind in ("joker", "out") else (),
        podium=podium if news.kind == "champion" else (),
    )


def _without_working(events: Sequence[Event]) -> list[Event]:
    """Hiding a character's figures changes how their old rolls read, but makes none of them new."""
    return [structs.replace(e, roll=e.roll.total_only()) if e.roll else e for e in events]
