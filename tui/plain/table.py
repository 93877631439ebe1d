"""Plain mode for whoever answers: ask each question in turn, and take a line for its answer."""

import asyncio
import inspect
from collections.abc import Callable, Sequence
from functools import partial

from engine.errors import Refused
from engine.events import GM
from engine.questions import Question, numbered
from engine.view import Offer, View
from engine.words.text import plain
from tui.hosting.link import Link
from tui.plain import speech
from tui.plain.asking import (
    MOST_REFUSALS,
    Cancelled,
    Quit,
    Stuck,
    ask,
    by_number,
    converse,
    with_its_amount,
)
from tui.plain.keyboard import Keyboard
from tui.plain.speech import Teller, say
from tui.present.asides.bracket import bracket_sections
from tui.present.asides.help import help_sections
from tui.present.asides.odds import NO_HAND
from tui.present.log import sentences
from tui.present.prompts import answered_together, comes_unbidden, in_order, prompt_for, to_confirm
from tui.present.table import opened_up, present

_WHOLE_LOG = 10**9
_YES = ("y", "yes")


class PlainTable:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.keyboard = Keyboard()
        self.teller = Teller()
        self.question: Question | None = None
        self._between_stages = False
        self._offered: list[Offer] = []
        self._changed = asyncio.Event()
        self.commands: dict[str, tuple[str, Callable[[], object]]] = {
            "help": ("this step and these commands", self._help),
            "table": ("the seats and the pot", lambda: say(*speech.table_in_words(self.view))),
            "log": ("everything so far", self._log),
            "all": ("the default for every seat with this question", self._all),
            "hint": ("what the computer would do", self._hint),
            "odds": ("each hand's chance to win", self.odds),
            "moves": ("a side move, such as a wager or a standing answer", self._moves),
            "bracket": ("every table of a tournament", self._bracket),
            "quit": ("leave", self._quit),
        }

    @property
    def view(self) -> View:
        if view := self.link.view():
            return view
        raise Refused(self.link.trouble())

    async def play(self) -> None:
        """Until the game or the input ends, or its reader quits."""
        self.link.listen(self._on_change)
        self._on_change()
        say("Answer with a number. Type help for the commands.")
        # A script that plays to the end expects an exit, and may be holding its pipe open.
        lingers = self.keyboard.is_terminal or self.view.finished
        refusals = 0
        try:
            while (playing := await self.is_playing()) or lingers:
                try:
                    await (self.take_turn() if playing else self._after_the_game())
                    refusals = 0
                except Cancelled:
                    say("Cancelled.")
                except Refused as refusal:
                    refusals += 1
                    if isinstance(refusal, Stuck) or refusals >= MOST_REFUSALS:
                        raise Stuck from None
                    say(str(refusal))
        except (EOFError, Quit):
            pass

    async def is_playing(self) -> bool:
        return not self.view.finished

    def tell_what_is_new(self) -> None:
        say(self.link.trouble())
        self.teller.tell(self.view)

    async def take_turn(self) -> None:
        view = self.view
        self.question = question = next(iter(in_order(view)), None)
        if view.scene.between_stages and not self._between_stages:
            await self._bracket()
        self._between_stages = view.scene.between_stages
        pressing = [move for move in present(view).moves if move.pressing]
        say(*(f"{m.group}: {m.title}? Type moves." for m in pressing if m not in self._offered))
        self._offered = pressing
        if not (question and comes_unbidden(question, view)):
            say(present(view).waiting, "You may answer for them." * bool(question))
        if question:
            own = [s for s in view.scene.seats if s.index == question.seat and (s.cards or s.dice)]
            if own and view.viewer.knows(question.seat):
                say(speech.holding(view, own[0]))
            say(*speech.question_in_words(question, view))
        blind = question is not None and prompt_for(question, view).blind
        line = await self._line_unless_answered_elsewhere(hidden=blind)
        if line is None or await self._obey(line):
            return
        if question is None:
            raise Refused("There is nothing to answer just now. Type help for the commands.")
        if not blind:
            line = await with_its_amount(self.keyboard, view, question, line)
        answer = by_number(question, line)
        if doubt := to_confirm(question, answer, view):
            say(f"{doubt} Type yes, or anything else to go back.")
            if plain(await self._line_unless_answered_elsewhere(hidden=False) or "") not in _YES:
                raise Cancelled
        await self.link.answer({question.id: answer})

    async def odds(self) -> None:
        if not present(self.view).odds:
            raise Refused("This game has no poker hands to give odds for.")
        hands = await self.link.odds()
        say(*[f"{hand.basis}, {hand.name} {hand.chances}." for hand in hands] or [NO_HAND])

    async def shield(self, seat: int) -> None:
        """Make the screen fit for what only this seat, or the GM, may see."""

    async def choose(
        self, title: str, commands: Sequence[Offer], by_name: Sequence[Offer] = ()
    ) -> Offer:
        async def take(value: str) -> Offer:
            if reason := by_value[value].barred:
                raise Refused(f"Not now. {reason}")
            return by_value[value]

        by_value = {f"item{place}": command for place, command in enumerate((*commands, *by_name))}
        whose = self.view.viewer.drives or self.view.viewer.seats[1:]
        labels = {
            value: command.title + f", for {command.group}" * bool(whose and command.seat != GM)
            for value, command in by_value.items()
        }
        prompt = f"{title}. Type cancel at any point to leave it."
        options = numbered(labels)
        menu = Question(topic="menu", prompt=prompt, options=options[: len(commands)])
        return await ask(self.keyboard, self.view, menu, take, options[len(commands) :])

    async def _moves(self) -> None:
        if not (moves := present(self.view).moves):
            raise Refused("No side move is open just now.")
        move = await self.choose("On the side", moves)
        if move.secret:
            await self.shield(move.seat)
        await self._make(move)

    async def _make(self, move: Offer) -> None:
        before = self.view
        await converse(self.keyboard, before, partial(self.link.side_move, move.id, move.seat))
        if move.secret and (sequel := opened_up(before, self.view, move.seat)):
            await self._make(sequel)

    async def _bracket(self) -> None:
        if (bracket := await self.link.bracket()) is None:
            raise Refused("This game has only the one table.")
        say(*speech.sections_in_words(bracket_sections(bracket)))

    def _on_change(self) -> None:
        self.tell_what_is_new()
        self._changed.set()

    async def _after_the_game(self) -> None:
        self.question = None
        undo = " Type undo to take back its last step." * ("undo" in self.commands)
        say(f"The game is over.{undo} Blank line: leave.")
        if not await self._obey(await self.keyboard.line()):
            raise Quit

    async def _obey(self, line: str) -> bool:
        """Whether the line was a command."""
        command = self.commands.get("help" if line == "?" else plain(line))
        if command and inspect.isawaitable(pending := command[1]()):
            await pending
        return command is not None

    async def _line_unless_answered_elsewhere(self, *, hidden: bool) -> str | None:
        typing = asyncio.ensure_future(self.keyboard.line(hidden=hidden))
        while not typing.done():
            self._changed.clear()
            changed = asyncio.ensure_future(self._changed.wait())
            await asyncio.wait((typing, changed), return_when=asyncio.FIRST_COMPLETED)
            changed.cancel()
            now = [question.id for question in self.view.questions]
            gone = self.question.id not in now if self.question else now or self.view.finished
            if gone and typing.cancel():
                self.keyboard.forget_half_typed()
                return None
        return typing.result()

    def _help(self) -> None:
        commands = (f"{word}: {text}." for word, (text, _) in self.commands.items())
        say(help_sections(self.view)[0].text, "Commands:", *commands)

    async def _log(self) -> None:
        say(*sentences(self.view, await self.link.log(_WHOLE_LOG), aloud=True))

    async def _all(self) -> None:
        if self.question is None or self.question.default is None:
            raise Refused("There is no default here.")
        await self.link.answer({q.id: "" for q in answered_together(self.question, self.view)})

    async def _hint(self) -> None:
        if self.question:
            say(await self.link.hint(self.question.id))

    def _quit(self) -> None:
        raise Quit
