"""Every state the table has been in, and the log that runs through them."""

import zlib
from collections.abc import Iterator, Reversible, Sequence
from typing import Annotated

from msgspec import Meta, Struct, field

from engine.errors import Refused
from engine.events import Event

_KEPT_WHOLE = 16
_SQUEEZED_ALIKE = 256
_MOST_EVENTS = 200

Identity = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,32}$")]


class Moment(Struct, eq=False, gc=False):
    """One step: the state it led to, and what happened on the way."""

    packed: bytes
    round: int
    events: tuple[Event, ...]
    joined: bool = False
    """It is undone and redone together with the one before."""
    like: bytes = b""
    """If given, `packed` is compressed against this other state."""

    def state(self) -> bytes:
        if not self.like:
            return self.packed
        return zlib.decompressobj(zdict=self.like).decompress(self.packed)

    def squeeze(self, like: bytes) -> None:
        if self.packed and not self.like:
            squeezer = zlib.compressobj(1, memLevel=4, zdict=like)
            self.packed, self.like = squeezer.compress(self.packed) + squeezer.flush(), like


class Origin(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Which game this is. It is the same in every copy, and whatever is undone."""

    identity: Identity = ""
    """The engine has no chance but the seed's, so this is given by whoever keeps the game."""
    follows: Identity = ""
    """The identity of the game whose table was dealt again to make this one."""
    carried: tuple[str, ...] = ()
    """What came over from that game: "purses", "debts" or "spent"."""
    den: str = ""
    """The den that it was kept as, if it was not begun in one."""


class History(Struct):
    moments: list[Moment] = []
    """The last is the present. The first cannot be undone."""
    undone: list[Moment] = []
    """The last is the next to be redone."""
    archive: Reversible[Sequence[Event]] = ()
    """The events of the steps before `moments`, whose states a save no longer holds."""
    origin: Origin = field(default_factory=Origin)

    def add(self, moment: Moment) -> None:
        """Undo has no limit, so older states are kept small: each is much like its neighbours."""
        moments = self.moments
        moments.append(moment)
        self.undone.clear()
        if (place := len(moments) - _KEPT_WHOLE) > 0:
            like = moments[place - 1].like if place % _SQUEEZED_ALIKE else b""
            moments[place].squeeze(like or moments[place].packed)

    def extend_last(self, moment: Moment) -> None:
        """Make this part of the last step, so that one undo takes back both.

        A long step is kept in pieces, or each addition would cost as much as all before it.
        """
        last = self.moments[-1]
        if last.round != moment.round or len(last.events) > _MOST_EVENTS:
            self.add(Moment(moment.packed, moment.round, moment.events, joined=True))
        else:
            events = last.events + moment.events
            self.moments[-1] = Moment(moment.packed, moment.round, events, last.joined)
            self.undone.clear()

    def undo(self) -> None:
        if len(self.moments) < 2:
            raise Refused("There is nothing left to undo.")
        self.undone.append(self.moments.pop())
        while self.undone[-1].joined and len(self.moments) > 1:
            self.undone.append(self.moments.pop())

    def redo(self) -> None:
        if not self.undone:
            raise Refused("There is nothing to redo.")
        self.moments.append(self.undone.pop())
        while self.undone and self.undone[-1].joined:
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
