"""The one protocol that the hub speaks to. Each way in is a thin adapter to it."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, cast

from msgspec import Struct

from engine.view import View
from tui.hosting.link import LocalLink
from tui.hosting.viewers import wire
from tui.hosting.viewers.requests import carry_out

_SEND_BUFFER_BYTES = 128 * 1024


def _whole_again(_: Struct, new: Struct, __: object) -> Struct:
    return wire.Whole(new)


class Dialect(NamedTuple):
    """What a kind of channel is sent. Channels of one dialect share the work of encoding."""

    shape: Callable[[View], Struct]
    pack: Callable[[Any], bytes]
    change: Callable[[Any, Any, tuple[View, View] | None], Struct] = _whole_again
    """The message that leads from one shape to another, with their views if they are one step."""
    reply: Callable[[wire.GameRequest, LocalLink], Awaitable[Struct]] = carry_out


class Channel(Protocol):
    """Reading raises `EOFError` once the other end has gone, `Garbled` if it breaks the format."""

    dialect: Dialect

    async def hello(self) -> wire.Hello: ...

    async def receive(self) -> wire.GameRequest: ...

    def send(self, packed: bytes) -> None:
        """Never waits."""

    async def drain(self) -> None:
        """Until what was sent has been taken."""

    def close(self) -> None: ...


class StreamChannel:
    """A Unix socket, or the socket pair of an SSH session's viewer."""

    dialect = Dialect(lambda view: view, wire.pack)

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        writer.transport.set_write_buffer_limits(0)
        with suppress(OSError):  # macOS refuses this once the other end has closed.
            ours = writer.get_extra_info("socket")
            ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)

    async def hello(self) -> wire.Hello:
        return cast(wire.Hello, await wire.read(self._reader, wire.Hello, wire.MAX_REQUEST_BYTES))

    async def receive(self) -> wire.GameRequest:
        request = await wire.read(self._reader, wire.GameRequest, wire.MAX_REQUEST_BYTES)
        return cast(wire.GameRequest, request)

    def send(self, packed: bytes) -> None:
        if not self._writer.is_closing():
            self._writer.write(packed)

    async def drain(self) -> None:
        await self._writer.drain()

    def close(self) -> None:
        self._writer.transport.abort()
