"""All that a face needs from a game, whether it is in this process or another.

No face reaches through to the `Game`, so none can show what its view lacks.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from engine.core.answers import describe_answer
from engine.core.dialog import Answered
from engine.errors import Refused
from engine.events import Event, Viewer, seat_viewer
from engine.game.position import NOT_OPEN
from engine.questions import Question
from engine.rulebook.bracket import Bracket
from engine.view import View
from tui.hosting.host import Host
from tui.present.asides.odds import hand_odds
from tui.present.parts import HandOdds


class Link(Protocol):
    """The coroutines raise `Refused` with a sentence to show."""

    def view(self) -> View | None:
        """The latest view, or None before the first."""

    def trouble(self) -> str:
        """Why the view is not live, such as a host that has gone. Empty when it is."""

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` whenever either of those changes. Returns the way to stop."""

    async def answer(self, answers: Mapping[str, str]) -> None: ...

    async def hint(self, question_id: str) -> str: ...

    async def odds(self) -> Sequence[HandOdds]: ...

    async def bracket(self) -> Bracket | None: ...

    async def side_move(
        self, move_id: str, seat: int, answers: Sequence[Answered]
    ) -> Question | None:
        """Make it with these answers, or change nothing and return its next question."""

    async def log(self, count: int) -> Sequence[Event]:
        """The latest events, or as many of them as this viewer can be given."""


class LocalLink:
    """One viewer's link, in the process that owns the game. It says what they may do."""

    def __init__(self, host: Host, viewer: Viewer) -> None:
        self._host = host
        self.viewer = viewer
        self._by_gm = viewer.drives
        """It stays so while a seat is given a peek."""

    def view(self) -> View:
        return self._host.view(self.viewer)

    def trouble(self) -> str:
        return ""

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        return self._host.listen(listener)

    async def answer(self, answers: Mapping[str, str]) -> None:
        questions = [self._own(question_id) for question_id in answers]
        try:
            self._host.answer(answers)
        except Refused:
            secret = any(q.secrecy != "open" or q.mask is not None for q in questions)
            # The true reason could name a card or a limit.
            if self.viewer.role == "shared" and secret and any(answers.values()):
                raise Refused("That is not allowed. Try again, or peek to see why.") from None
            raise

    async def hint(self, question_id: str) -> str:
        """What the computer would do in this seat's place, in words."""
        game, question = self._host.game, self._own(question_id)
        if self.viewer.role != "gm" and not game.table.rules.hints:
            raise Refused("The GM has not allowed hints.")
        if self.viewer.role == "shared":
            raise Refused("A hint would give the cards away. Peek first.")
        choice = await asyncio.to_thread(game.adviser(question))
        move = describe_answer(question, choice.answer, game.table.currency)
        return f"Hint: {move}. {choice.why}".strip()

    async def odds(self) -> Sequence[HandOdds]:
        """Each known hand's chances from what its seat knows, and for the GM from every hand."""
        viewer, view = self.viewer, self._host.view(self.viewer, log=0)
        seats = [seat for seat in view.scene.seats if seat.in_hand and viewer.knows(seat.index)]
        cases = [(self._host.view(seat_viewer(seat.index), log=0), seat) for seat in seats]
        cases += [(view, seat) for seat in seats if viewer.role == "gm"]
        return [await asyncio.to_thread(hand_odds, *case) for case in cases]

    async def log(self, count: int) -> Sequence[Event]:
        return self._host.log(self.viewer, count)

    async def bracket(self) -> Bracket | None:
        return self._host.game.bracket()

    async def side_move(
        self, move_id: str, seat: int, answers: Sequence[Answered]
    ) -> Question | None:
        if not (self._by_gm or seat in self.viewer.seats):
            raise Refused("That is not your seat.")
        question = self._host.game.side_move(move_id, seat, answers, by_gm=self._by_gm)
        if question is None:
            self._host.commit()
        return question

    def _own(self, question_id: str) -> Question:
        question = self._host.game.question(question_id)
        if not (self.viewer.drives or question.seat in self.viewer.seats):
            # As for one that has gone, so that nobody can probe for another seat's questions.
            raise Refused(NOT_OPEN)
        return question
