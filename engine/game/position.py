"""A game as it stands: what each viewer may know, what the GM can do, what the computer would.

Nothing here changes it. That is for `engine.game.Game`.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial
from itertools import chain, islice
from typing import Any

from msgspec import msgpack

from engine.core.history import History
from engine.core.state.table import Table
from engine.core.wording import Narrator
from engine.dice.chance import Stream
from engine.errors import Refused
from engine.events import GM, GM_VIEWER, Event, Viewer, seat_viewer
from engine.game import viewing
from engine.game.automatic import plays_now
from engine.game.standings import standings
from engine.npcs.temperament import Choice
from engine.powers import common_powers
from engine.questions import Question
from engine.rulebook.bracket import Bracket
from engine.rulebook.ruleset import GROUPS, Power, Ruleset
from engine.rulebook.side_moves import SideMove, barred_offers, offers
from engine.rulebook.standing_answers import standing_answer
from engine.side.caper.showing import goal_view, mark_the_seats, side_totals
from engine.side.moves import every_side_move, night_powers
from engine.side.notes import notes
from engine.view import Offer, View

LOG_TAIL = 60
NOT_OPEN = "That question is no longer open."


@cache
def _in_character(seat: int) -> Viewer:
    return Viewer("seat", (seat,), in_character=True)


class Position:
    def __init__(self, ruleset: Ruleset[Any], table: Table, history: History) -> None:
        self.ruleset = ruleset
        self._take(table)
        self.questions: tuple[Question, ...] = ()
        self.notice = ""
        """An undo or redo, announced until the table next sees something happen."""
        self._history = history
        self._unrecorded: list[Event] | None = None
        """What a play-out has told since the history's last state, if it has gone past that."""

    @property
    def den(self) -> str:
        """The name of the den that it is played in or was kept as, if any."""
        return self.table.rules.den or self._history.origin.den

    def question(self, question_id: str) -> Question:
        for question in self.questions:
            if question.id == question_id:
                return question
        raise Refused(NOT_OPEN)

    def powers(self) -> list[Power[Any]]:
        """What the GM can do just now, group by group and likeliest first."""
        return [power for power in self._powers if power.when(self.table)]

    def power_offers(self) -> list[Offer]:
        """Every power for a menu, with the reason against each that cannot be used just now."""
        return [power.offer(self.table) for power in self._powers]

    def barred_moves(self, viewer: Viewer) -> list[Offer]:
        """The side moves that each person cannot make just now, with the public reason."""
        return barred_offers(self._side_moves, self.table, viewer)

    @property
    def on_autopilot(self) -> bool:
        return self.table.autopilot > self.table.played

    def plays_itself(self, question: Question) -> bool:
        """Whether the computer answers this, unless someone gets in first."""
        return plays_now(self.ruleset.standing_answers, self.table, question, self.questions)

    def thinker(self, question: Question, *, hint: bool = False) -> Callable[[], str]:
        """Works out the computer's answer. It holds only a view, so any thread may call it."""
        if question.forced or (question.seat == GM and question.default is not None):
            return lambda: ""
        standing = standing_answer(self.ruleset.standing_answers, self.table, question)
        if standing is not None and not hint:
            return lambda: standing
        advise, known = self.ruleset.advise, self._to_decide(question, hint=hint)
        return lambda: advise(*known).answer

    def adviser(self, question: Question) -> Callable[[], Choice]:
        """Like `thinker` for a hint, with the reason too."""
        if question.forced:
            return lambda: Choice("", "There is no other move.")
        return partial(self.ruleset.advise, *self._to_decide(question, hint=True))

    def view(self, viewer: Viewer, *, log: int = LOG_TAIL) -> View:
        ruleset, table = self.ruleset, self.table
        view = self._bare_view(
            viewer, viewing.questions_for(ruleset, table, self.questions, viewer)
        )
        view.items = tuple([item.name for item in table.staked_items()])
        view.waiting = viewing.waits(ruleset, table, self.questions, viewer)
        view.side_moves = offers(self._side_moves, table, viewer)
        view.notes = notes(ruleset, table, viewer)
        view.standings = standings(ruleset, table, viewer) if table.finished else ()
        view.sides = side_totals(table) if table.finished else ()
        tail = viewing.at_table(view.scene.table, self.latest_first(viewer), viewer)
        view.log = tuple(islice(tail, log))[::-1]
        return view

    def viewer_for(self, *seats: int) -> Viewer:
        """The viewer of the player of these characters, with any NPC they have taken over (C12)."""
        lent = [loan.npc for loan in self.table.loans if loan.holder in seats]
        return seat_viewer(*seats, *lent)

    def log(self, viewer: Viewer) -> Iterator[Event]:
        """Everything this viewer may know of, from the start."""
        return self.heard(chain(self._history.events(), self._unrecorded or ()), viewer)

    def latest_first(self, viewer: Viewer) -> Iterator[Event]:
        """The same from the end, at a cost that grows only with how much of it is read."""
        latest = chain(reversed(self._unrecorded or ()), self._history.latest_first())
        return self.heard(latest, viewer)

    def heard(self, events: Iterable[Event], viewer: Viewer) -> Iterator[Event]:
        """Those of these events that this viewer may know of, less what they may not."""
        return viewing.heard(self.table, events, viewer)

    def bracket(self) -> Bracket | None:
        return self.ruleset.bracket(self.table)

    def narrator(self) -> Narrator:
        return Narrator(self.ruleset.lines, self._names, self.table.currency)

    def unpack(self, packed: bytes) -> Table:
        table: Table = msgpack.decode(packed, type=self.ruleset.table_type)
        return table

    @cached_property
    def _powers(self) -> list[Power[Any]]:
        ruleset = self.ruleset
        every = [*night_powers(ruleset), *common_powers(ruleset), *ruleset.powers]
        return sorted(every, key=lambda power: GROUPS.index(power.group))

    @cached_property
    def _side_moves(self) -> tuple[SideMove[Any], ...]:
        return every_side_move(self.ruleset)

    def _take(self, table: Table) -> None:
        """What is noted here changes only by a power or side move, which brings its own table."""
        self.table = table
        self._names = tuple([seat.sheet.name for seat in table.seats])
        self._on_rail = {seat.index for seat in table.seats if seat.sheet.on_rail}
        tracks = any(seat.temper for seat in table.seats)  # The GM may just have turned them off.
        self._has_a_point = table.has_sides or table.has_patience or tracks

    def _to_decide(self, question: Question, *, hint: bool) -> tuple[View, Question, Stream]:
        seat = question.seat
        viewer = GM_VIEWER if seat == GM else _in_character(seat)
        view = self._bare_view(viewer, (question,))
        view.recall = self.table.memory.recall(seat)
        if hint and seat != GM:
            view.scene.seat(seat).character = ("steady", "master")
        # A hint's luck is its own, and must not depend on how many secret moves others made.
        label = f"hint/{question.id}" if hint else f"computer/{self.table.moves}/{seat}"
        seed = "" if hint else self.table.chance.seed
        return view, question, Stream(seed, label)

    def _bare_view(self, viewer: Viewer, questions: tuple[Question, ...]) -> View:
        """As much of a view as a computer player has a use for."""
        table = self.table
        scene = self.ruleset.scene(table, table.facing(viewer, questions))
        if self._on_rail:
            scene.seats = tuple([seat for seat in scene.seats if seat.index not in self._on_rail])
        if self._has_a_point:
            mark_the_seats(table, scene)
        return View(
            game=self.ruleset.id,
            system=self.ruleset.system.id,
            name=table.rules.name,
            viewer=viewer,
            coins=table.rules.currency,
            names=self._names,
            round=table.round,
            stage="" if table.finished else self.ruleset.flow.stage_of[table.step].title,
            scene=scene,
            goal=goal_view(table, self.ruleset.round_name) if table.caper else None,
            questions=questions,
            hints=table.rules.hints,
            open_hands=table.rules.hands == "open",
            notice=self.notice,
            finished=table.finished,
            winner=table.winner,
        )
