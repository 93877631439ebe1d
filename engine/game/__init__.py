"""A game in play: the one object that the app, the computer players and the tests all drive.

questions ──answer──▶ a new state and events ──view──▶ what one viewer may know
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import msgpack, structs

from engine.core.answers import read_answer
from engine.core.dialog import Answers, Conversation, converse
from engine.core.history import History, Moment
from engine.core.play import Play, Step
from engine.core.state.table import Table
from engine.errors import Refused
from engine.events import Event
from engine.game.position import NOT_OPEN, Position
from engine.npcs.speaking import with_talk
from engine.questions import Question
from engine.rulebook.ruleset import Ruleset
from engine.side.caper.watching import Watch
from engine.side.upkeep import keep_up, needs_upkeep
from engine.words.text import quote

_MOST_SEATS_PACKED_EACH_ROUND = 32
_WORDED = re.compile(r"\s[^\W\d]")


class Game(Position):
    """Made by `engine.setup.new_game`, or by loading a save.

    With `undoable` off no earlier state is kept, which is all that a simulation does differently.
    """

    def __init__(
        self,
        ruleset: Ruleset[Any],
        table: Table,
        history: History,
        *,
        opening: Sequence[Event] = (),
        asked: Mapping[int, int] | None = None,
        undoable: bool = True,
    ) -> None:
        super().__init__(ruleset, table, history)
        self.asked = dict(asked or {})
        """How many questions each seat has had. Ids are made from it, so they never repeat and
        show no gap where someone else had a secret one."""
        self.outcome: tuple[Event, ...] = ()
        """What the last power or side move itself told, without what play did next."""
        self.unattended = False
        """The computer answers for the people, and so makes their side's moves for the goal."""
        self._undoable, self._series = undoable, ""
        self._open: dict[int, Question] = {}
        self._answerers: dict[int, set[int]] = {}
        """Who answered in each of the table's moves, since the game was opened."""
        events = self._run_steps(resumed=asked is not None)
        if not history.moments:
            self._record([*opening, *events])

    @property
    def history(self) -> History:
        self._catch_up()
        return self._history

    @history.setter
    def history(self, history: History) -> None:
        self._history, self._unrecorded = history, None

    def answer(self, question_id: str, text: str = "") -> None:
        """Answer one open question. A blank takes its default."""
        question, table = self.question(question_id), self.table
        shown = self._as_shown(question, text) if " " in text else question
        answer = table.answers[question.slot] = read_answer(shown, text, table.currency)
        del self._open[question.seat]
        self._play_on(Play(table, table.answers, question, answer), by_computer=False)

    def answer_all(self, answers: Mapping[str, str], *, by_computer: bool = False) -> None:
        """Answer several open questions as one undoable step.

        A computer's answer that shows nothing joins the step before, as does all of a play-out,
        so that each undo takes back something the GM can see.
        """
        table = self.table
        currency, given = table.currency, []
        for question in self.questions:
            if (text := answers.get(question.id)) is not None:
                shown = self._as_shown(question, text) if " " in text else question
                given.append((question, read_answer(shown, text, currency)))
        if len(given) < len(answers):
            raise Refused(NOT_OPEN)
        for question, answer in given:
            table.answers[question.slot] = answer
            del self._open[question.seat]
        self._play_on(Play(table, table.answers), by_computer=by_computer)

    def undo(self) -> None:
        self.history.undo()
        self._go_back()
        self.notice = "The GM undid a step."

    def redo(self) -> None:
        self.history.redo()
        self._go_back()
        self.notice = "The GM redid a step."

    def use(
        self, power_id: str, answers: Answers = (), step: Step[Any] | None = None
    ) -> Question | None:
        """Use a power with these answers, or change nothing and return its next question.

        A `step` runs in place of the power's own, for a caller that knows more than the engine.
        """
        power = next((power for power in self.powers() if power.id == power_id), None)
        if power is None:
            reasons = {offer.id: offer.barred for offer in self.power_offers()}
            raise Refused(reasons.get(power_id, "The GM cannot do that just now."))
        return self._try(step or power.use, self._play_a_copy(), Conversation(power_id, answers))

    def side_move(
        self, move_id: str, seat: int, answers: Answers = (), *, by_gm: bool = False
    ) -> Question | None:
        """Make a seat's side move, as `use` does a power. What is `by_gm` needs no GM's leave."""
        move = next((move for move in self._side_moves if move.id == move_id), None)
        if move is None:
            raise Refused(f"This game has no side move {quote(move_id)}.")
        self.table.check_seat_numbers(seat)
        if reason := move.why_not(self.table, self.table.seats[seat]):
            raise Refused(reason)
        play = self._play_a_copy()
        play.aside, play.by_gm = True, by_gm
        talk = Conversation(f"{move_id}/{seat}", answers)
        question = self._try(lambda play: move.make(play, play.table.seats[seat]), play, talk)
        return question and structs.replace(question, seat=seat)

    def autoplay(self, rounds: int | None = None) -> None:
        """Let the computer answer everything, to the end or for this many more rounds."""
        stop = None if rounds is None else self.table.played + rounds
        self.unattended = True
        while self.questions and (stop is None or self.table.played < stop):
            self.answer_all({question.id: self.thinker(question)() for question in self.questions})
        self.unattended = False

    def _take(self, table: Table) -> None:
        super()._take(table)
        self._has_upkeep = needs_upkeep(table)

    def number_in(self, series: str) -> None:
        """Begin every id with this, so that a late answer to another game settles nothing."""
        self._series = f"{series}."
        self.questions = tuple(map(self._numbered, self.questions))

    def _numbered(self, question: Question) -> Question:
        seat = question.seat
        return structs.replace(question, id=f"{self._series}{seat}.{self.asked[seat]}")

    def _as_shown(self, question: Question, text: str) -> Question:
        """An amount in words, as in "raise pot" or "raise by 5", needs what a person was shown."""
        return self.ruleset.annotate(self.table, question) if _WORDED.search(text) else question

    def _play_a_copy(self) -> Play[Table]:
        return Play(self.unpack(msgpack.encode(self.table)), {}, salt=str(sum(self.asked.values())))

    def _try(self, step: Step[Any], play: Play[Table], talk: Conversation) -> Question | None:
        if question := converse(step, play, talk.ask):
            return question
        talk.close()
        self._catch_up()
        was = self.table
        with self._or_go_back():
            self._take(play.table)
            onward = Play(self.table, self.table.answers, events=list(play.events))
            self._record(self._run_steps(onward, was=was))
        self.outcome = tuple(play.events)
        return None

    def _play_on(self, play: Play[Table], *, by_computer: bool) -> None:
        table = self.table
        table.moves += 1
        if not self._undoable:
            told = tuple(self._run_steps(play))
            self._history.moments.append(Moment(b"", table.round, told))
            return
        self._answerers[table.moves] = {one.seat for one in self.questions} - self._open.keys()
        on_autopilot, played = self.on_autopilot, table.played
        with self._or_go_back():
            events = self._run_steps(play)
            if not on_autopilot:
                self._record(events, extend=by_computer and not events)
                return
            self._unrecorded = self._unrecorded or []
            self._unrecorded += self._announced(events)
        round_is_kept = table.played > played and len(table.seats) <= _MOST_SEATS_PACKED_EACH_ROUND
        if round_is_kept or table.finished or not self.on_autopilot:
            self._catch_up()

    def _catch_up(self) -> None:
        """A play-out is one step, so its table is packed once a round at most, or to be saved."""
        if self._unrecorded is not None:
            self._history.extend_last(self._moment(self._unrecorded))
            self._unrecorded = None

    @contextmanager
    def _or_go_back(self) -> Iterator[None]:
        """A step that raises leaves no half of a move. A play-out goes back to its last packing."""
        questions, asked = self.questions, dict(self.asked)
        try:
            yield
        except BaseException:
            if self._unrecorded is not None:
                self._unrecorded = None
                self._go_back()
            elif self._undoable:
                self._take(self.unpack(self._history.moments[-1].state()))
                self.questions, self.asked = questions, asked
                self._open = {one.seat: structs.replace(one, id="") for one in questions}
            raise

    def _run_steps(
        self, play: Play[Table] | None = None, *, resumed: bool = False, was: Table | None = None
    ) -> list[Event]:
        """Play on to the next questions. One that was already open keeps its id.

        If the table `was` another, the same words about another round are a new question.
        """
        play = play or Play(self.table, self.table.answers)
        play.unattended = self.unattended
        watch = Watch(self.ruleset) if self._has_a_point else None
        questions = self.ruleset.flow.run(play, watch)
        if self._has_upkeep:
            questions = self._keep_up(play.events, questions, watch)
        asked, was_open = self.asked, self._open
        now_open: dict[int, Question] = {}
        numbered = []
        for question in questions:
            seat = question.seat
            if seat in now_open:  # A seat takes one at a time.
                continue
            same = resumed
            if seat in was_open:
                same = was_open[seat] == question
                same = same and (was is None or was.round == self.table.round)
            count = asked.get(seat, 0)
            if not (same and count):
                asked[seat] = count + 1
            now_open[seat] = question
            numbered.append(self._numbered(question))
        self._open, self.questions = now_open, tuple(numbered)
        return play.events

    def _keep_up(
        self, events: list[Event], questions: tuple[Question, ...], watch: Watch | None
    ) -> tuple[Question, ...]:
        play = Play(self.table, self.table.answers, events=events, unattended=self.unattended)
        while keep_up(self.ruleset, self._side_moves, play):
            questions = self.ruleset.flow.run(play, watch)
        return questions

    def _record(self, events: list[Event], *, extend: bool = False) -> None:
        moment = self._moment(self._announced(events))
        if extend:
            self._history.extend_last(moment)
        else:
            self._history.add(moment)

    def _announced(self, events: list[Event]) -> list[Event]:
        """With what the NPCs say to them, though nobody listens to a simulation."""
        if self.notice and any(event.audience is None for event in events):
            self.notice = ""
        return with_talk(self.table, events, self.ruleset.lines) if self._undoable else events

    def _moment(self, events: list[Event]) -> Moment:
        packed = msgpack.encode(self.table) if self._undoable else b""
        return Moment(packed, self.table.round, tuple(events))

    def _go_back(self) -> None:
        """A seat that answered in between is asked anew, however alike its two questions are."""
        was = self.table
        self._take(self.unpack(self._history.moments[-1].state()))
        earlier, later = sorted((was.moves, self.table.moves))
        for move in range(earlier + 1, later + 1):
            for seat in self._answerers.get(move, set(self._open)):
                self._open.pop(seat, None)
        self._run_steps(was=was)
