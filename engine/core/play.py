"""How a game's rules are run.

A round is a list of steps, and a step is a plain function that asks what it needs to know and
then acts. Asking for an answer that has not been given raises `Waiting`, which leaves the table
at that step. When an answer arrives the step runs again from its top, and gets further.

So the open questions are never stored: they follow from the state, and stay right when the GM
changes it under them. The price is one rule: **a step changes nothing until its last question is
answered.** A roll counts as a question, since it may be typed, and also as a change.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial
from itertools import pairwise
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from engine.cards import JOKERS, Card
from engine.core.answers import NONE, read_answer
from engine.core.kinds import Line
from engine.core.lines import Told
from engine.core.state.felts import DeckTable
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.dice.checks import Check, Roll, how_to_type, read_roll
from engine.errors import Refused
from engine.events import EVERYONE, GM, Audience, Event
from engine.questions import Question
from engine.words.person import about

T = TypeVar("T", bound=Table, covariant=True)
S = TypeVar("S")
R = TypeVar("R")

_MOST_STEPS = range(10_000)  # Between two questions. Only an edited save could need more.


class Waiting(Exception):
    """The step cannot go on until the questions that it is raised with are answered."""

    @property
    def questions(self) -> tuple[Question, ...]:
        return self.args


class Play(Struct, Generic[T], eq=False, gc=False):
    """What a step is handed: the table, a way to ask, and a way to tell."""

    table: T
    answers: dict[str, str]
    just_answered: Question | None = None
    """Nothing has changed since it was asked, so the step need not work it out again."""
    its_answer: str = ""
    salt: str = ""
    """Differs each time the GM acts, even from one and the same state."""
    events: list[Event] = []
    aside: bool = False
    """This is a side move. It has dice of its own, so that it never shifts the game's."""
    by_gm: bool = False
    """The GM makes the side move for a player, and so need not be asked to allow it."""
    unattended: bool = False
    """The computer is playing the people's seats too, as in a simulation."""

    def ask(self, question: Question) -> str:
        if question is self.just_answered:
            return self.its_answer
        if self.answers and (given := self.answers.get(question.slot)) is not None:
            try:
                return read_answer(question, given, self.table.currency)
            except Refused:
                del self.answers[question.slot]  # The GM has changed what is legal since.
        raise Waiting(question)

    def ask_amount(self, question: Question) -> tuple[str, int]:
        """The option chosen, and its amount (0 if it takes none)."""
        value, _, amount = self.ask(question).partition(" ")
        return value, int(amount.removesuffix(self.table.currency.shown[-1][0])) if amount else 0

    def ask_several(self, question: Question) -> list[str]:
        """The options or cards chosen, in the order they were given."""
        answer = self.ask(question)
        return [] if answer == NONE else answer.split()

    def each(self, seats: Iterable[S], ask: Callable[[S], R]) -> list[tuple[S, R]]:
        """Put questions to several seats at once. `ask` may ask one seat several in turn."""
        results = []
        unanswered: list[Question] = []
        for seat in seats:
            try:
                results.append((seat, ask(seat)))
            except Waiting as waiting:
                unanswered += waiting.questions
        if unanswered:
            raise Waiting(*unanswered)
        return results

    def roll(self, checks: Sequence[tuple[Seat, Check]], *, blind: bool = False) -> list[Roll]:
        """Open rolls, typed in by the seats that use real dice (C2). The caller tells of them.

        `blind` ones are typed unseen.
        """
        nudged = [(seat, self._nudged(seat, check)) for seat, check in checks]
        typed = self.each(nudged, lambda entry: self._typed_roll(*entry, blind=blind))
        for seat, check in checks:
            self._use_up(seat, check.skill)
        dice = partial(self.table.chance.next, "side_dice" if self.aside else "dice")
        return [roll or check.throw(dice()) for (_, check), roll in typed]

    def roll_in_secret(self, seat: Seat, check: Check) -> Roll:
        """The app makes every secret roll: picking up a die would give it away (C9)."""
        dice = self.table.chance.next("secret_side_dice" if self.aside else "secret_dice")
        roll = self._nudged(seat, check).throw(dice)
        self._use_up(seat, check.skill)
        return roll

    def _nudged(self, seat: Seat, check: Check) -> Check:
        """Edges are for the game's own rolls: using one up would give a secret side move away."""
        for edge in () if self.aside else seat.edges:
            if check.skill in edge.skills:
                check = edge.on(check)
        nudge = seat.nudges.get(check.skill)
        return check.plus({"GM": nudge}) if nudge else check

    def _use_up(self, seat: Seat, skill: str) -> None:
        seat.nudges.pop(skill, None)
        if seat.edges and not self.aside:
            seat.edges = [edge for edge in seat.edges if edge.lasting or skill not in edge.skills]

    def _typed_roll(self, seat: Seat, check: Check, *, blind: bool) -> Roll | None:
        if not self.table.rolls_real_dice(seat):
            return None
        text = self.ask(
            Question(
                seat=seat.index,
                topic=f"roll {check.skill}",
                kind="roll",
                prompt=about(seat.name, "{seat} roll[s] {skill}.", skill=check.skill),
                doing=f"to roll {check.skill}",
                check=check,
                note=how_to_type(check),
                default="",
                default_label="the app rolls",
                secrecy="blind" if blind else "open",
            )
        )
        return read_roll(check, text) if text else None

    def tell(
        self,
        line: Line,
        seat: Seat | None = None,
        amount: int = 0,
        seats: Iterable[Seat] = (),
        amounts: Iterable[int] = (),
        cards: Iterable[Card] = (),
        text: str = "",
        roll: Roll | None = None,
        to: Audience = EVERYONE,
    ) -> None:
        who = seat.index if seat else GM
        others = tuple([other.index for other in seats]) if seats else ()
        if to:  # What an NPC is told, so is the player who has it just then (C12).
            to += tuple([loan.holder for loan in self.table.loans if loan.npc in to])
        self.events.append(
            Event(line.kind, who, others, amount, tuple(amounts), tuple(cards), text, roll, to)
        )

    def claim(self: "Play[DeckTable]", card: Card) -> None:
        """Take a real card that was just typed out of the app's own deck.

        If the app had dealt it face down to someone, they are quietly given another: refusing
        the real card would give theirs away (C2).
        """
        table = self.table
        if table.deck.take(card):
            return
        for holder in table.felts()[0].seats:
            if card in holder.cards:
                spares = table.deck.stock + table.deck.discards
                spare = [other for other in spares if other not in JOKERS][:1]
                place = holder.cards.index(card)
                holder.cards[place : place + 1] = filter(table.deck.take, spare)
                kind = Told.card_replaced if spare else Told.card_taken
                self.tell(kind, holder, cards=spare, to=(holder.index,))


Step: TypeAlias = Callable[[Play[T]], str | None]
"""Returns the name of the step to go to, or None for the next in order. Saves hold the names."""


class Stage(Struct, Generic[T], frozen=True):
    """Steps that the table knows under one name. Which of them is running can be a secret."""

    title: str
    help: str
    steps: tuple[Step[T], ...]


class Flow(Generic[T]):
    """A game's steps in order. The first opens the game; the last must name its successor."""

    def __init__(self, *stages: Stage[T], check: Callable[[T], None] = lambda _: None) -> None:
        self.stages = stages
        self._check_own_steps = check
        self.stage_of = {step.__name__: stage for stage in stages for step in stage.steps}
        self._steps = {step.__name__: step for stage in stages for step in stage.steps}
        names = [step.__name__ for stage in stages for step in stage.steps]
        if doubled := {name for name in names if names.count(name) > 1}:
            raise ValueError(f"A save could not tell two steps named {min(doubled)} apart.")
        self.first = names[0]
        self._next = dict(zip(names, names[1:] + names[:1], strict=True))

    def after(self, prelude: Stage[Any]) -> "Flow[T]":
        """The same, with steps that lead into the first. Only a table set to them takes them."""
        flow, names = copy(self), [step.__name__ for step in prelude.steps]
        flow.stage_of = self.stage_of | dict.fromkeys(names, prelude)
        flow._steps = self._steps | dict(zip(names, prelude.steps, strict=True))
        flow._next = self._next | dict(pairwise([*names, self.first]))
        return flow

    def check(self, table: Any) -> None:
        """Refuse a state that has no step to go on from."""
        if table.step not in self._steps:
            raise Refused("It stops at a step that this game does not have.")
        self._check_own_steps(table)

    def run(self, play: Play[T], between: Step[T] | None = None) -> tuple[Question, ...]:
        """Play on until somebody must decide, and return their questions.

        `between` runs before each step and after the last. It may ask, or end the game.
        """
        table, steps = play.table, self._steps
        for _ in _MOST_STEPS:
            try:
                if between:
                    between(play)
                if table.finished:
                    return ()
                chosen = steps[table.step](play)
            except Waiting as waiting:
                return waiting.questions
            table.step = chosen or self._next[table.step]
            if table.answers:
                table.answers.clear()
                play.just_answered = None
        raise RuntimeError("The steps go round without asking anything.")
