"""Turning a cause to speak into a line in the log.

Only public events are listened to, and the choice of words has a stream of chance to itself. So
talk gives no card away, and turning it off changes no card and no decision.
"""

from collections.abc import Mapping

from engine.core.kinds import Line, Means
from engine.core.lines import Told
from engine.core.state.memory import Chatter
from engine.core.state.script import lines_for
from engine.core.state.seats import Sheet, Temperament
from engine.core.state.table import Table
from engine.dice.chance import Stream
from engine.events import EVERYONE, Event
from engine.npcs.cues import BIG_MOMENT, Cause, causes
from engine.npcs.voices import GRUDGES, VOICES
from engine.words.text import mark_of

_ROUNDS_BEFORE_A_REPEAT = 40
_MOST_REMARKS_A_ROUND = 2
_TALKATIVE: dict[Temperament, float] = {
    "cautious": 0.8,
    "steady": 0.9,
    "crooked": 1.2,
    "reckless": 1.4,
}
_SCRIPTED_AS = dict.fromkeys(GRUDGES, "grudge") | {
    "bid": "raise",
    "house deals": "banter",
    "house wins": "win",
    "house pays": "lose",
    "leaving": "out",
}
_TIMES = ("once", "twice", "three times", "four times", "five times", "six times")


def with_talk(table: Table, events: list[Event], lines: Mapping[str, Line]) -> list[Event]:
    """A step's events and what the NPCs say, each line after the event that drew it."""
    if table.rules.talk == "off" or not any(_talks(seat.sheet) for seat in table.seats):
        return events
    told = []
    for event in events:
        told.append(event)
        means = lines[event.kind].means
        if event.audience is EVERYONE and (remark := _remark_on(table, means, event)):
            told.append(remark)
    return told


def _talks(sheet: Sheet) -> bool:
    """Whoever runs an NPC by hand gives it their own voice."""
    return sheet.npc and sheet.computer


def _remark_on(table: Table, means: Means, event: Event) -> Event | None:
    chatter = table.memory.chatter = table.memory.chatter or Chatter()
    for cause in list(causes(table, chatter, means, event)):
        seat = table.seats[cause.seat]
        if not _talks(seat.sheet) or (cause.other or 0) not in range(len(table.seats)):
            continue
        chatter.cues += 1
        luck = Stream(table.chance.seed, f"talk/{chatter.cues}")
        if _is_moved(table, chatter, cause, luck) and (line := _line(table, chatter, cause, luck)):
            chatter.spoke[cause.seat] = table.round
            text = _filled(table, line, cause)
            return Event(
                Told.said.kind, cause.seat, text=text, table=table.table_number(cause.seat)
            )
    return None


def _is_moved(table: Table, chatter: Chatter, cause: Cause, luck: Stream) -> bool:
    if cause.cue == "banter" and table.seats[cause.seat].wary:
        return False
    if cause.urge >= BIG_MOMENT:
        return True
    speakers = [seat for seat, last in chatter.spoke.items() if last == table.round]
    if table.rules.talk == "less" or cause.seat in speakers:
        return False
    urge = cause.urge * _TALKATIVE[table.seats[cause.seat].sheet.temperament]
    return len(speakers) < _MOST_REMARKS_A_ROUND and luck.fraction() < urge


def _line(table: Table, chatter: Chatter, cause: Cause, luck: Stream) -> str:
    """A character's own lines come first. With nothing fresh to say, they say nothing."""
    sheet, since = table.seats[cause.seat].sheet, table.round - _ROUNDS_BEFORE_A_REPEAT
    chatter.said = {mark: when for mark, when in chatter.said.items() if when > since}
    own = lines_for(sheet.says, _SCRIPTED_AS.get(cause.cue, cause.cue))
    for lines in (own, VOICES[sheet.temperament][cause.cue]):
        fitting = [line for line in lines if cause.other is not None or "{name}" not in line]
        if fresh := [line for line in fitting if mark_of(line) not in chatter.said]:
            line = luck.pick(fresh)
            chatter.said[mark_of(line)] = table.round
            return line
    return ""


def _filled(table: Table, line: str, cause: Cause) -> str:
    times = max(cause.times, 1)
    line = line.replace("{times}", _TIMES[times - 1] if times <= len(_TIMES) else f"{times} times")
    return line if cause.other is None else line.replace("{name}", table.seats[cause.other].name)
