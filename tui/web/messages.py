"""What only a page says and hears, beside the messages of `wire`. Each is a JSON object."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from engine.core.dialog import Answered
from tui.hosting.viewers import wire
from tui.hosting.viewers.wire import Message
from tui.present.beats import Beat
from tui.present.parts import LogLine, Picture, Prompt

MOST_CODES = 5


class Hello(wire.Hello, kw_only=True):
    """A page's first message: the codes that it has been given, and the room key."""

    codes: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=MOST_CODES)]
    device: Annotated[str, Meta(max_length=40)] = ""


class Ping(Message):
    """Sent back at once. A page cannot see the socket's own pings."""


class Join(Message):
    seat: int | None
    """None takes the request back."""
    name: str = ""
    """Whose seat that was when it was chosen."""


class Introduce(Message):
    """Brings a character in. Like a move, it is sent again for as long as a question comes back."""

    start: str
    answers: Annotated[tuple[Answered, ...], Meta(max_length=wire.MAX_ANSWERS)] = ()


class Upload(Message):
    """Unless it is refused, the bytes follow. A second reply has the word that answers for them."""

    size: Annotated[int, Meta(ge=0)]


AtTheDoor: TypeAlias = Join | Introduce | Upload
Request: TypeAlias = Ping | AtTheDoor | wire.GameRequest


class Locked(Message):
    """All that a page hears if it has neither a seat's code nor the room key."""


class Welcome(Message):
    version: str
    """Of the page's files. One that was loaded from another loads itself again."""
    code: str
    """Which of its codes has a seat here, if any."""
    watching: bool


class Look(Message):
    dark: bool
    colours: dict[str, str]


class Chair(Struct):
    seat: int
    name: str
    taken: bool


class Door(Message):
    """The way to join, for a page with no seat."""

    name: str
    game: str
    chairs: tuple[Chair, ...]
    url: str
    qr: tuple[str, ...]
    """Rows of 0 and 1, with no margin."""
    inviting: bool
    starts: tuple[tuple[str, str], ...]
    """Each way to bring a character in, and its label."""


class Gathered(Message):
    """For a page that has a seat in a game that has not begun."""

    name: str
    game: str
    you: str


class Knocked(Message):
    name: str
    word: str


class Admitted(Message):
    code: str


class Declined(Message):
    reason: str


class Lapsed(Message):
    """The table has changed since a character was introduced, so that must be done again."""


class Ask(Struct, omit_defaults=True):
    """A prompt, with all that a page needs in order to answer it and know no rule."""

    prompt: Prompt
    least: int = 0
    most: int = 0
    usual: str = ""
    """The value of the choice that is the default."""
    stops: dict[str, tuple[tuple[int, str, str], ...]] = {}
    """For each choice with amounts, where its stepper stops: the number, its words, a remark."""
    upload: bool = False
    """It is answered with a file, or a long text."""


class Table(Struct, omit_defaults=True):
    picture: Picture
    asks: tuple[Ask, ...] = ()


class Staged(Struct):
    beat: Beat
    patch: Any
    """Makes its picture from the last beat's, if it has one."""


class Change(Message):
    """From the last table that this page was sent. See `tui.web.delta`."""

    patch: Any
    beats: tuple[Staged, ...] = ()
    """A page cannot stage a step itself. These are played before the change is shown."""
    cut: bool = False
    """Whatever it is still playing is dropped."""


class Worded(Message, tag="reply"):
    """In place of a `wire.Reply` that holds a question or events."""

    ask: Ask | None = None
    log: tuple[LogLine, ...] = ()
