"""What a host and a viewer say to each other: MessagePack, each message after its length.

A page says and hears the same in JSON.
"""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from msgspec import DecodeError, Meta, Struct, msgpack

from engine.core.dialog import Answered
from engine.events import Event
from engine.questions import Question
from engine.rulebook.bracket import Bracket
from engine.view import View
from tui.present.parts import HandOdds, Section

T = TypeVar("T")

VERSION = 5
MAX_REQUEST_BYTES = 16 * 1024
MAX_NEWS_BYTES = 16 * 1024 * 1024
MAX_LOG_EVENTS = 1000
MAX_ANSWERS = 100

_LENGTH_BYTES = 4


class Garbled(Exception):
    """The other end does not keep to this format. Its connection is of no more use."""


class Message(Struct, tag_field="type", tag=str.lower, omit_defaults=True):
    pass


class Hello(Message, omit_defaults=False):
    """A viewer's first message. With no code it watches."""

    version: int = VERSION
    code: str = ""
    screen: str = ""
    """The name that a shared tmux screen shows, by which the GM can lend it a peek."""
    device: str = ""
    """The same each time that one page connects, so that it is never its own second device."""


class Answer(Message):
    id: str
    text: str
    sure: bool = False
    """If it stakes everything, the player has confirmed it."""
    others: dict[str, str] = {}
    """More answers by question id, which are taken in the same step."""


class Move(Message):
    """A side move. It is sent again with one more answer for as long as a question comes back."""

    id: str
    seat: int
    answers: Annotated[tuple[Answered, ...], Meta(max_length=MAX_ANSWERS)] = ()


class Hint(Message):
    id: str


class Log(Message):
    count: Annotated[int, Meta(ge=0)] = MAX_LOG_EVENTS


class Odds(Message):
    pass


class Tables(Message):
    """Asks for the bracket."""


class Help(Message):
    pass


class Whole(Message, Generic[T]):
    view: T


class Reply(Message):
    """One for each request, in order, and after any view that the request changed."""

    refusal: str = ""
    confirm: str = ""
    """Nothing was done. This is to be asked first."""
    text: str = ""
    sections: tuple[Section, ...] = ()
    log: tuple[Event, ...] = ()
    odds: tuple[HandOdds, ...] = ()
    bracket: Bracket | None = None
    question: Question | None = None


class Moved(Message):
    """The game was saved elsewhere, so another socket is the one to come back to."""

    socket_name: str


class Goodbye(Message):
    """There is no point in coming back."""

    reason: str
    lost_seat: bool = False


GameRequest: TypeAlias = Answer | Move | Hint | Help | Log | Odds | Tables
News: TypeAlias = Whole[View] | Reply | Moved | Goodbye


def pack(message: Message) -> bytes:
    body = msgpack.encode(message)
    return len(body).to_bytes(_LENGTH_BYTES) + body


async def read(reader: asyncio.StreamReader, kind: object, limit: int) -> Any:
    """Raises `EOFError` once the other end has gone."""
    length = int.from_bytes(await reader.readexactly(_LENGTH_BYTES))
    if length > limit:
        raise Garbled
    return decoded(msgpack.decode, await reader.readexactly(length), kind)


def decoded(decode: Callable[..., Any], body: str | bytes, kind: object) -> Any:
    """A message of any other `kind` is garbled too."""
    try:
        return decode(body, type=kind)
    except (DecodeError, RecursionError, UnicodeError):
        raise Garbled from None
