"""Playing a staged step's beats against the clock. When they are over, no timer is left."""

from asyncio import Event, sleep
from collections import deque
from collections.abc import Callable
from time import monotonic

from textual.worker import Worker

from engine.view import View
from tui.present.beats import Beat, Frame
from tui.present.parts import Picture
from tui.present.staging import cuts_short, stage
from tui.terminal.draw.ink import Span
from tui.terminal.draw.table import Chrome
from tui.terminal.table.screen import Part, TableScreen

_FRAME_SECONDS = {"bet": 1 / 20, "deal": 1 / 20, "award": 1 / 20, "roll": 1 / 9}
"""For the beats in which something moves. Any other is one frame."""
_MOST_STEPS_WAITING = 2


class Motion(Part):
    def __init__(self, table: TableScreen, on_skip: Callable[[], None] = lambda: None) -> None:
        super().__init__(table)
        self._on_skip = on_skip
        self._steps: deque[tuple[tuple[Beat, ...], Picture]] = deque()
        """The beats of each step that is yet to be shown, and the picture that it ends in."""
        self._showing: tuple[Frame, Picture] | None = None
        self._player: Worker[None] | None = None
        self._at_rest = Event()
        self._at_rest.set()
        self._last_shared: View | None = None

    def on_view(self, before: View | None, view: View) -> None:
        last_shared = self._last_shared
        if view.viewer.role == "shared":
            self._last_shared = view
        if before is None:
            return
        if cuts_short(before, view):
            self._stop()
            before = last_shared or before  # The room has yet to see what was done during a peek.
        if beats := stage(before, view):
            if len(self._steps) > _MOST_STEPS_WAITING or not self._holds_anything_back():
                self._stop()
            self._steps.append((beats, self.table.picture))
            if self._player is None:
                self._showing = Frame(beats[0]), self.table.picture
                self._at_rest.clear()
                self._player = self.table.run_worker(self._play)

    def before_key(self, key: str) -> bool:
        """Any key skips. Those that take a default do no more, since the question is unseen."""
        unseen = self._holds_anything_back() and not self.table.overlay
        if self._steps:
            self._stop()
            self._on_skip()
        return unseen and key in ("enter", "space")

    async def shown(self) -> None:
        """Until the latest step has been shown."""
        await self._at_rest.wait()

    def dress(self, chrome: Chrome, width: int) -> None:
        if self._showing is None:
            return
        chrome.frame, picture = self._showing
        if self._holds_anything_back():
            chrome.picture, chrome.prompted = chrome.frame.beat.instead_of(picture), None
            if not self.table.overlay:
                hint = "   Any key skips." * (self.table.view.viewer.role != "table")
                chrome.prompt, chrome.notes = [[Span(hint, "dim")]], []

    def _holds_anything_back(self) -> bool:
        return any(beat.picture for beats, _ in self._steps for beat in beats)

    def _stop(self) -> None:
        if self._player:
            self._player.cancel()
        self._steps.clear()
        self._showing = self._player = None
        self._at_rest.set()

    async def _play(self) -> None:
        """Each beat has its own stretch of the clock, so a slow screen misses frames, not time."""
        start = monotonic()
        while self._steps:
            beats, picture = self._steps[0]
            for beat in beats:
                await self._play_one(beat, picture, start)
                start += beat.seconds
            self._steps.popleft()
        self._player = None
        self._stop()
        self.table.redraw_when_clear()

    async def _play_one(self, beat: Beat, picture: Picture, start: float) -> None:
        tick, between_frames = 0, _FRAME_SECONDS.get(beat.kind, beat.seconds)
        while (gone := max(monotonic() - start, 0)) < beat.seconds:
            self._showing = Frame(beat, gone / beat.seconds, tick), picture
            self.table.redraw_when_clear()
            tick += 1
            await sleep(min(between_frames, beat.seconds - gone))
