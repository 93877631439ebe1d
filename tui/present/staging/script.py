"""The beats of one step, as they are being written."""

from collections.abc import Sequence
from itertools import takewhile

from engine.core.kinds import Means
from engine.events import Event
from engine.view import View
from tui.present.beats import Beat, BeatKind, Headline
from tui.present.log import log_lines
from tui.present.meaning import meaning
from tui.present.staging.midway import Midway


class Script:
    def __init__(self, before: View, after: View, events: Sequence[Event]) -> None:
        self.view, self.events = after, events
        self.table = Midway(before, after)
        self.at = 0
        """The place of the event that is being staged."""
        self._beats: list[Beat] = []
        self._lines = [len(log_lines(after, [event])) for event in events]
        self._unlogged = sum(self._lines)

    def beat(
        self, kind: BeatKind, seconds: float, *seats: int, headline: Headline | None = None
    ) -> None:
        """Show the table as it now stands. `seconds` is at the usual pace."""
        picture, unlogged = self.table.picture, self._unlogged
        self._beats.append(Beat(kind, seconds, seats, picture, unlogged, headline))

    def log_it(self) -> None:
        """Let the log catch up with the event that is being staged."""
        self._unlogged = sum(self._lines[self.at + 1 :])

    def to_come(self, means: Means) -> list[Event]:
        """Public events of this round, from the one being staged onwards."""
        return self._in_one_round(self.events[self.at :], means)

    def gone_by(self, means: Means) -> list[Event]:
        """Public events of this round and this step, the latest first."""
        return self._in_one_round(self.events[: self.at][::-1], means)

    @property
    def in_the_last_round(self) -> bool:
        """If not, the step's final picture is of other cards."""
        return all(self.means(e) is not Means.NEW_ROUND for e in self.events[self.at + 1 :])

    def finish(self) -> list[Beat]:
        beats = self._beats
        while beats and beats[-1].kind == "pause":  # The step's own picture will do for that.
            beats.pop()
        if all(beat.kind == "bet" for beat in beats):  # Nobody should wait for chips to slide.
            return [Beat(kind="bet", seconds=beat.seconds, seats=beat.seats) for beat in beats[-1:]]
        return beats

    def means(self, event: Event) -> Means:
        return meaning(self.view, event)

    def _in_one_round(self, events: Sequence[Event], means: Means) -> list[Event]:
        this_round = takewhile(lambda event: self.means(event) is not Means.NEW_ROUND, events)
        return [e for e in this_round if self.means(e) is means and e.audience is None]
