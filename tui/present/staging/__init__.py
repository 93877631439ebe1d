"""Staging a step: from two views, the beats that lead the eye from the one to the other.

Only public events make beats, so their number and length tell nothing that is hidden. Each beat
holds the table as it stood at that point, so that no stack, tag or log line runs ahead of it.
"""

from math import sqrt

from msgspec import structs

from engine.core.kinds import Means
from engine.view import View
from tui.present.beats import Beat
from tui.present.meaning import meaning
from tui.present.moments import fresh_events
from tui.present.staging.director import direct, headline
from tui.present.staging.script import Script

_USUAL_PACE = 0.9
_FOR_A_SHOWDOWN, _FOR_THE_REST = 0.75, 0.18
"""Shares of the time that there is to spare, which so never runs out."""


def stage(before: View, after: View) -> tuple[Beat, ...]:
    """What to show, in order, before the picture of `after`."""
    if not (after.room.motion and after.room.pace) or _outline(after) == _outline(before):
        return ()
    if after.notice or _other_eyes(before, after):
        return ()
    events = fresh_events(before.log, after.log)
    rounds = sum(meaning(after, event) is Means.NEW_ROUND for event in events)
    lost_track = before.log and len(events) == len(after.log)
    script = Script(before, after, events)
    if rounds > 1 or lost_track or after.scene.table != before.scene.table:
        ends = [e for e in events if meaning(after, e) in (Means.HEAT_OVER, Means.GAME_WON)]
        if news := [event for event in ends if event not in before.log]:
            headline(script, news[-1:])  # It is all that a viewer who missed so much is shown.
    else:
        direct(script)
    # A slow table leaves long gaps between moves, but cards that crawled would only look broken.
    scale = sqrt(after.room.pace / _USUAL_PACE)
    beats = script.finish()
    if beats and after.room.spare is not None:
        share = _FOR_A_SHOWDOWN if any(beat.kind == "win" for beat in beats) else _FOR_THE_REST
        scale = min(scale, after.room.spare * share / sum(beat.seconds for beat in beats))
    return tuple(structs.replace(b, seconds=round(b.seconds * scale, 3)) for b in beats)


def _outline(view: View) -> object:
    """All that can give rise to a beat. A deal may leave nothing in this viewer's log."""
    return view.log, [len(seat.cards) for seat in view.scene.seats]


def cuts_short(before: View, after: View) -> bool:
    """Whether beats that are still playing have stopped being true, or wanted."""
    undone = bool(after.notice) and (after.notice, after.log) != (before.notice, before.log)
    return undone or _other_eyes(before, after) or not after.room.motion


def _other_eyes(before: View, after: View) -> bool:
    """A viewer who only turns to another table is the same one, and sees the last beats out."""
    return structs.replace(before.viewer, table=after.viewer.table) != after.viewer


def seconds_to_show(before: View, after: View) -> float:
    return sum(beat.seconds for beat in stage(before, after))
