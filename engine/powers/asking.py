"""The small questions that powers are made of."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.core.play import Play
from engine.core.state.seats import Seat
from engine.core.state.settings import Setting, as_text
from engine.core.state.table import Table
from engine.errors import Refused
from engine.questions import Option, Question, Range, numbered, yes_or_no
from engine.words.money import MAX_MONEY

S = TypeVar("S", bound=Seat)
R = TypeVar("R")


def seat_options(seats: Sequence[Seat]) -> tuple[Option, ...]:
    return tuple([seat_option(seat, seat.name) for seat in seats])


def seat_option(seat: Seat, label: str) -> Option:
    """Its key is the seat's own number, counted from 1, whoever else is on offer."""
    return Option(seat_value(seat), label, str(seat.index + 1))


def seat_value(seat: Seat) -> str:
    """How an answer names a seat: "seat0", which no key or amount can be mistaken for."""
    return f"seat{seat.index}"


def seat_number(value: str) -> int:
    return int(value.removeprefix("seat"))


def present(seats: Sequence[S]) -> list[S]:
    return [seat for seat in seats if seat.status != "out"]


def at_hand(seats: Sequence[S]) -> list[S]:
    """Those who are present, and those who came only to watch."""
    return [seat for seat in seats if seat.status != "out" or seat.sheet.on_rail]


def ask_seat(play: Play[Table], prompt: str, seats: Sequence[S], default: Seat | None = None) -> S:
    if not seats:
        raise Refused("There is nobody that this could apply to.")
    question = Question(
        topic=prompt,
        prompt=prompt,
        options=seat_options(seats),
        default=seat_value(default) if default else None,
        default_label=default.name if default else "",
    )
    index = seat_number(play.ask(question))
    return next(seat for seat in seats if seat.index == index)


def ask_choice(
    play: Play[Table], prompt: str, labels: dict[str, str], default: str | None = None
) -> str:
    options = numbered(labels)
    return play.ask(Question(topic=prompt, prompt=prompt, options=options, default=default))


def ask_yes(play: Play[Table], prompt: str, yes: str, no: str, *, note: str = "") -> bool:
    question = Question(topic=prompt, prompt=prompt, options=yes_or_no(yes, no), note=note)
    return play.ask(question) == "yes"


def ask_label(play: Play[Table], prompt: str, labels: Sequence[str]) -> str:
    """One of these labels, which unlike values may hold spaces."""
    by_value = {f"item{place}": label for place, label in enumerate(labels)}
    return by_value[ask_choice(play, prompt, by_value)]


def ask_which(play: Play[Table], prompt: str, things: Mapping[str, R]) -> R:
    """One of these, by its label. If there is only one, nothing is asked."""
    labels = list(things)
    return things[ask_label(play, prompt, labels) if labels[1:] else labels[0]]


def ask_within(play: Play[Table], prompt: str, amounts: Range) -> int:
    option = Option("amount", "Amount", amount=amounts)
    return play.ask_amount(Question(topic=prompt, prompt=prompt, options=(option,)))[1]


def ask_number(play: Play[Table], prompt: str, least: int, most: int) -> int:
    return ask_within(play, prompt, Range(least, most, money=False, start=max(least, 0)))


def ask_money(play: Play[Table], prompt: str, least: int, most: int = MAX_MONEY // 1000) -> int:
    unit = play.table.currency.unit
    start = min(max(least, unit), most)
    return ask_within(play, prompt, Range(least, most, unit, strict=False, start=start))


def ask_text(play: Play[Table], prompt: str, *, note: str = "", blank: str = "") -> str:
    """Free text. `blank` says what leaving it empty does, if that is allowed."""
    default = "" if blank else None
    return play.ask(
        Question(
            topic=prompt,
            kind="text",
            prompt=prompt,
            note=note,
            default=default,
            default_label=blank,
        )
    )


def ask_setting(
    play: Play[Table], settings: Mapping[str, Setting], now: Mapping[str, object]
) -> tuple[str, object]:
    """Which setting to change, and its new value as typed. `now` holds the present values."""
    key = ask_choice(play, "Change what?", {key: one.label for key, one in settings.items()})
    setting = settings[key]
    old = now.get(key, "")
    prompt = f"{setting.label} is {as_text(old) or 'not set'}. Change it to:"
    if choices := setting.kind.choices:
        return key, ask_choice(play, prompt, {word: word for word in choices})
    note = f'{setting.help} Type "reset" for the default.'
    typed = ask_text(play, prompt, note=note, blank="leave it")
    return key, "" if typed == "reset" else typed or old
