"""Every state the table has been in, and the log that runs through them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from engine.errors import Refused
from engine.events import Event


class Moment(Struct, frozen=True, eq=False, gc=False):
    """One undoable step: the state it led to, and what happened on the way."""

    packed: bytes
    round: int
    events: tuple[Event, ...]


@dataclass
class History:
    moments: list[Moment] = field(default_factory=list)
    """The last is the present. The first cannot be undone."""
    undone: list[Moment] = field(default_factory=list)
    """The last is the next to be redone."""
    archive: Sequence[Sequence[Event]] = ()
    """The events of the steps before `moments`, whose states a save no longer holds."""

    def add(self, moment: Moment) -> None:
        self.moments.append(moment)
        self.undone.clear()

    def extend_last(self, moment: Moment) -> None:
        """Make this part of the last step, so that one undo takes back both."""
        last = self.moments.pop()
        self.add(Moment(moment.packed, moment.round, last.events + moment.events))

    def undo(self) -> None:
        if len(self.moments) < 2:
            raise Refused("There is nothing left to undo.")
        self.undone.append(self.moments.pop())

    def redo(self) -> None:
        if not self.undone:
            raise Refused("There is nothing to redo.")
        self.moments.append(self.undone.pop())

    def events(self) -> Iterator[Event]:
        for page in self.archive:
            yield from page
        for moment in self.moments:
            yield from moment.events

    def latest_first(self) -> Iterator[Event]:
        for moment in reversed(self.moments):
            yield from reversed(moment.events)
        for page in reversed(self.archive):
            yield from reversed(page)
