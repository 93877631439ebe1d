"""What the engine asks. An answer is always a line of text, so any device can give one.

| kind   | the answer                                            |
|--------|-------------------------------------------------------|
| one    | an option, then an amount if it takes one: "raise 5gp" |
| many   | `least` to `most` options: "1 3", "Kc 4d", "none"     |
| cards  | `least` to `most` cards of any name: "As Kd"          |
| dice   | an option, or so many of one face: "3 4", "three fours" |
| roll   | what physical dice showed: "4+2 3"                    |
| text   | free text                                             |
"""

from functools import cache
from typing import Literal

from msgspec import Struct, structs

from engine.cards import UNKNOWN, Card, card_name
from engine.dice.checks import Check
from engine.dice.lots import Lot
from engine.events import GM
from engine.words.person import Prompt, about

Kind = Literal["one", "many", "cards", "dice", "roll", "text"]


class Pick(Struct, frozen=True):
    """An amount that is often wanted, such as "half pot"."""

    label: str
    amount: int


class Range(Struct, frozen=True, omit_defaults=True, gc=False):
    """The amounts an option takes: `least`, then in steps, and always `most` itself."""

    least: int
    most: int
    step: int = 1
    money: bool = True
    strict: bool = True
    """When false, `step` is only how far an arrow key moves."""
    start: int | None = None
    """What to offer first, if not `least`."""
    base: int = 0
    """If the amount is a total, what it is raised from."""
    picks: tuple[Pick, ...] = ()

    def holds(self, amount: int) -> bool:
        on_step = not self.strict or (amount - self.least) % self.step == 0
        return amount == self.most or (self.least <= amount < self.most and on_step)

    def nearest(self, amount: int) -> int:
        """The greatest legal amount that is no more than this one, or else the least."""
        if amount >= self.most:
            return self.most
        above = max(0, amount - self.least)
        return self.least + above - (above % self.step if self.strict else 0)


class Option(Struct, frozen=True, omit_defaults=True):
    value: str
    """One word, with no space in it."""
    label: str
    key: str = ""
    """A number, or a letter that the screens leave free: one of abcdefijkmnprsxyz."""
    amount: Range | None = None
    cost: int = 0
    """Money to show after the label."""
    card: Card = ""
    """The card that this option stands for, to draw in place of the label."""
    confirm: str = ""
    """What a person is asked before it is taken. If it has amounts, only for the greatest."""


class Question(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    seat: int = GM
    topic: str
    """Names the question within its step. Computer players and saves go by it."""
    prompt: str
    to_you: str = ""
    """The prompt as it is put to whoever it names, if it was made by `person.about`."""
    subject: str = ""
    """What it is about, such as a spell, where the topic does not tell a computer player."""
    doing: str = "to decide"
    """What the table is told this seat is waited on for."""
    face: int | None = None
    """The seat the table sees waiting, when the true one would give something away."""
    table: int = 0
    """Which of several tables in play it is asked at."""

    kind: Kind = "one"
    options: tuple[Option, ...] = ()
    least: int = 0
    most: int = 0
    barred: tuple[Card, ...] = ()
    check: Check | None = None
    lots: tuple[Lot, ...] = ()
    """Each face that may be named, with the fewest of it. `most` is the most of any."""

    default: str | None = None
    default_label: str = ""
    """The default in words that the whole table may read."""
    forced: bool = False
    """The default plays itself. It is still asked, so that it looks like any other move."""
    interlude: bool = False
    """It only holds a finished round up to be seen. In brisk play its default plays itself."""

    secrecy: Literal["open", "blind", "private"] = "open"
    """Blind: the answer is secret. Private: so is the question, but for `doing`."""
    must_be_read: bool = False
    """It is private, and a shared screen may not take its default unseen."""
    mask: tuple[Option, ...] | None = None
    """The options as a shared screen may show them, if the true ones hold a secret."""
    note: str = ""
    aside: str = ""
    """Like the note, but never shown on a shared screen."""

    id: str = ""
    """Never the same for other terms."""
    changed: bool = False
    """In a dialog: it takes the place of one that was answered, whose terms no longer hold."""
    automatic: bool = False
    """In a view: the computer will answer, unless someone gets in first."""

    def __post_init__(self) -> None:
        if isinstance(self.prompt, Prompt):  # Only a plain str can be encoded.
            structs.force_setattr(self, "to_you", self.prompt.to_you)
            structs.force_setattr(self, "prompt", str(self.prompt))
            structs.force_setattr(self, "topic", str(self.topic))

    @property
    def slot(self) -> str:
        """Where the table keeps the answer until its step is over."""
        return f"{self.topic}:{self.seat}"

    @property
    def shown_seat(self) -> int:
        return self.seat if self.face is None else self.face

    @property
    def needs_a_peek(self) -> bool:
        """A shared screen can neither show this nor pass over it."""
        return self.secrecy == "private" and self.default is None

    def option(self, value: str) -> Option | None:
        for option in self.options:
            if option.value == value:
                return option
        return None

    def is_like(self, other: "Question") -> bool:
        """Whether one key may take the default of both."""
        defaults = self.default is not None and other.default is not None
        return defaults and self.topic.split()[0] == other.topic.split()[0]

    def masked(self) -> "Question":
        """What is left for a screen that everyone can see. A blank answer takes the default."""
        if self.secrecy == "private":
            return Question(
                seat=self.shown_seat,
                topic="private",
                prompt="",
                doing=self.doing,
                table=self.table,
                default=None if self.default is None or self.must_be_read else "",
                default_label="go on",
                secrecy="private",
                id=self.id,
            )
        if self.secrecy == "open" and self.mask is None:
            return structs.replace(self, aside="", check=None)
        return structs.replace(
            self,
            options=self.options if self.mask is None else self.mask,
            default="" if self.default_label and self.default is not None else None,
            forced=False,
            mask=None,
            check=None,
            aside="",
        )


def numbered(labels: dict[str, str]) -> tuple[Option, ...]:
    """Options from their values and labels, on the keys 1 to 9."""
    return tuple(
        Option(value, label, _digit(place)) for place, (value, label) in enumerate(labels.items())
    )


def yes_or_no(yes: str, no: str) -> tuple[Option, ...]:
    return Option("yes", yes, "y"), Option("no", no, "n")


def go_on(
    topic: str, prompt: str, doing: str, option: Option, *, interlude: bool = False, note: str = ""
) -> Question:
    """A stop with one way on, which is the default."""
    return Question(
        topic=topic,
        prompt=prompt,
        doing=doing,
        options=(option,),
        default=option.value,
        interlude=interlude,
        note=note,
    )


def whether_to_cheat(seat: int, name: str, *, note: str, aside: str = "") -> Question:
    return Question(
        seat=seat,
        topic="cheat",
        prompt=about(name, "[Does|Do] {seat} cheat?"),
        doing="to decide whether to cheat",
        options=yes_or_no("Cheat", "Play fair"),
        default="no",
        default_label="play fair",
        secrecy="blind",
        note=note,
        aside=aside,
    )


def card_options(cards: list[Card]) -> tuple[Option, ...]:
    return tuple(
        Option(card, card_name(card), _digit(place), card=card) for place, card in enumerate(cards)
    )


@cache
def face_down_options(count: int) -> tuple[Option, ...]:
    """The mask for `card_options`: the same cards, known by position alone."""
    return tuple(
        Option(str(place + 1), f"card {place + 1}", _digit(place), card=UNKNOWN)
        for place in range(count)
    )


def _digit(place: int) -> str:
    return str(place + 1) if place < 9 else ""
