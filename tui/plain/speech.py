"""Views and questions as plain sentences."""

import os
import sys
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby

from msgspec import structs

from engine.cards import UNKNOWN, Card, card_name
from engine.dice.lots import Lot
from engine.events import Event
from engine.questions import Option, Question
from engine.recap import Recap
from engine.view import SeatView, View
from engine.words.person import worded
from engine.words.text import clean, counted, listed
from tui.hosting.host import SECOND_DEVICE
from tui.present.caper import goal_gauge
from tui.present.log import sentences
from tui.present.moments import fresh_events
from tui.present.parts import Choice, Place, Result, Section
from tui.present.prompts import prompt_for
from tui.present.recap import outcome
from tui.present.recap.caper import caper
from tui.present.recap.roads import roads
from tui.present.table import present, results


def say(*lines: str) -> None:
    for line in filter(None, map(clean, lines)):
        print(line.replace(" · ", ", "), flush=True)


def say_and_copy(text: str) -> None:
    """A terminal is asked to put it on the clipboard, by OSC 52."""
    say(*text.splitlines())
    if can_unsay():
        print(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a", end="", flush=True)


def can_unsay() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb"


@contextmanager
def off_the_record() -> Iterator[None]:
    """What is said meanwhile goes to the terminal's other screen, which has no scrollback."""
    print("\x1b[?1049h\x1b[H", end="", flush=True)
    try:
        yield
    finally:
        with suppress(OSError):  # The terminal may be what has gone.
            print("\x1b[H\x1b[J\x1b[?1049l", end="", flush=True)


class Teller:
    """Says what is new in each view that it is shown."""

    def __init__(self) -> None:
        self._last: View | None = None
        self._tables = {0}
        """Of the tables that play at once, those that have been looked at."""
        self._telling_of = 0

    def tell(self, view: View) -> None:
        last, self._last = self._last, view
        self._tables |= {view.scene.table, *(q.table for q in view.questions if not q.automatic)}
        if last is None:
            say(f"{view.name}. {present(view).game}.")
            self._narrate(view, view.log[-12:])
            say(*table_in_words(view))
        elif view.viewer != last.viewer:
            return
        elif view.notice and (view.log != last.log or not last.notice) and _went_back(last, view):
            say(view.notice, *table_in_words(view))
        else:
            fresh = fresh_events(last.log, view.log)
            if last.log and len(fresh) == len(view.log):  # A view holds only the log's tail.
                say("Play went by too fast to tell it all. The show command has the whole log.")
            self._narrate(view, [event for event in fresh if event.table in self._tables])
        if last and last.goal != view.goal and view.goal and view.goal.verdict == "open":
            say(*_goal(view))
        if last and SECOND_DEVICE in view.notes and SECOND_DEVICE not in last.notes:
            say(SECOND_DEVICE.text)  # The other notes are read only when asked for.
        if view.unsaved != bool(last and last.unsaved):
            say("Warning: not saved." if view.unsaved else "The game is saved again.")
        if view.finished and not (last and last.finished):
            say(*standings_in_words(view))

    def _narrate(self, view: View, events: Sequence[Event]) -> None:
        """A listener cannot see which table is on show, so each change of table is named."""
        for table, there in groupby(events, lambda event: event.table):
            lines = sentences(view, [structs.replace(e, table=0) for e in there], aloud=True)
            if lines and table not in (0, self._telling_of):
                self._telling_of = table
                say(f"At table {table}.")
            say(*lines)


def _went_back(last: View, view: View) -> bool:
    """Whether the log did anything but grow by secrets, which leave a notice standing."""
    fresh = fresh_events(last.log, view.log)
    return not last.notice or not fresh or any(event.audience is None for event in fresh)


def cards_in_words(cards: Sequence[Card]) -> str:
    known = [card_name(card) for card in cards if card != UNKNOWN]
    hidden = len(cards) - len(known)
    return listed(known + [counted(hidden, "face-down card")] * bool(hidden))


def dice_in_words(dice: Sequence[int]) -> str:
    hidden = dice.count(0)
    known = [str(face) for face in dice if face]
    return listed(known + [counted(hidden, "hidden die", "hidden dice")] * bool(hidden))


def holding(view: View, seat: SeatView) -> str:
    holds = worded(seat.name, "{seat} hold[s]", you=seat.index == view.viewer.reader)
    return f"{holds} {dice_in_words(seat.dice) or _held(seat)}."


def _held(seat: SeatView | Place) -> str:
    piles = (f"{cards_in_words(pile.cards)} ({pile.label})" for pile in seat.piles)
    return ", and also ".join(piles) or cards_in_words(seat.cards)


def table_in_words(view: View) -> list[str]:
    picture = present(view)
    lines = [f"{picture.progress}.", *_goal(view), *map(_seat, picture.seats)]
    lines += [f"The board: {cards_in_words(picture.board)}."] * bool(picture.board)
    if (bid := picture.bidding) and bid.number:
        lines.append(f"{bid.title} {Lot(bid.number, bid.face)}.")
    for pot in picture.pots:
        lines.append(f"{pot.title}: {pot.amount}{f', for {listed(pot.names)}' * bool(pot.names)}.")
    lines += [f"Also in the pot: {item}." for item in picture.items]
    return [*lines, *(note.text for note in picture.notes), *picture.other_tables]


def _goal(view: View) -> list[str]:
    return [f"{goal.title}: {goal.text}."] if (goal := goal_gauge(view)) else []


def _seat(seat: Place) -> str:
    facts = [
        "deals" * seat.dealer,
        seat.side and f"sides with {seat.side}",
        f"{seat.gauge.title} {seat.gauge.text}" if seat.gauge else "",
        "" if seat.chips is None else counted(seat.chips, "chip"),
        seat.stack,
        seat.bet and f"has bet {seat.bet}",
        *(tag.text.replace("OOC", "out of character") for tag in seat.tags),
        f"holds {_held(seat)}" * bool(seat.cards),
        f"holds {dice_in_words(seat.dice)}" * bool(seat.dice),
    ]
    return f"{seat.name}: {'; '.join(filter(None, facts))}."


def standings_in_words(view: View) -> list[str]:
    picture = present(view)
    return [
        "Standings:",
        *_places(picture.results),
        picture.outcome,
        *sections_in_words(picture.slips),
    ]


def sections_in_words(sections: Sequence[Section]) -> Iterator[str]:
    for section in sections:
        yield f"{section.title}. {section.text}"
        yield from (f"{name}{name and ': '}{text}." for name, text in section.lines)


def recap_in_words(story: Recap) -> list[str]:
    word = story.round_name.capitalize()
    return [
        f"{outcome(story)}.",
        *(f"{title}: {text}" for title, text in caper(story)),
        *_places(results(story.view)),
        *(f"{road.name}: {road.text}" for road in roads(story)),
        *(f"{word} {point.round}: {point.text}" for point in story.turning_points),
    ]


def _places(rows: Sequence[Result]) -> list[str]:
    return [
        f"{r.place}. " * bool(r.place) + f"{r.name}: {r.score}{r.notes and '; '}{r.notes}."
        for r in rows
    ]


def numbered_options(question: Question) -> dict[str, Option]:
    """Seats, and options that are themselves numbers, keep their own numbers."""
    options = question.options
    if question.kind == "dice":  # A number would begin a bid.
        return {option.value: option for option in options}
    if all(option.value.isdigit() for option in options):
        return {option.value: option for option in options}
    if all(option.key.isdigit() for option in options):
        return {option.key: option for option in options}
    return {str(number): option for number, option in enumerate(options, 1)}


def question_in_words(question: Question, view: View) -> list[str]:
    prompt = prompt_for(question, view)
    choices = [
        f"{number}. {', '.join(filter(None, [choice.label, choice.limits or choice.price]))}"
        for number, choice in zip(numbered_options(question), prompt.choices, strict=True)
    ]
    pots = present(view).pots if any(choice.price for choice in prompt.choices) else ()
    how = {
        "many": "Type the numbers, with spaces between them, or none.",
        "cards": "Type cards like Ks or ten of diamonds.",
    }.get(prompt.kind, "")
    if prompt.kind == "dice":
        calls = listed([choice.value for choice in prompt.choices], "or")
        choices = [f"Type {calls} to call."] * bool(prompt.choices)
    if least := min(prompt.lots, default=None):
        typed = f"{least.number} {least.face}"
        how = f"To bid, type how many and the face. The least is {least}, or {typed}."
    return [
        prompt.title + " Type peek to decide in private." * bool(prompt.peek),
        " ".join([prompt.notes, *(f"{pot.title}: {pot.amount}." for pot in pots)]),
        *choices,
        *_quick_picks(prompt.choices),
        how + f" Blank line: {prompt.default}." * (prompt.default is not None),
    ]


def _quick_picks(choices: Sequence[Choice]) -> list[str]:
    return [
        f"Or type {choice.value} and then {listed([f'{n} ({a})' for n, a in choice.picks], 'or')}"
        + ", or by and how much more." * bool(choice.amounts and choice.amounts.base)
        for choice in [choice for choice in choices if choice.picks][:1]
    ]
