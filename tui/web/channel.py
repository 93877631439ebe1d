"""A page's socket, as the hub's `Channel`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import cast

from msgspec import Struct, json
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from tui.hosting.viewers import wire
from tui.hosting.viewers.limits import Allowance
from tui.web.messages import AtTheDoor, Hello, Introduce, Join, Ping, Request, Upload
from tui.web.shaping import PAGE

MESSAGE_BURST, MESSAGES_PER_SECOND = 100, 10
MAX_UNSENT = 64

_FAREWELL_SECONDS = 1.0


class PageChannel:
    dialect = PAGE

    def __init__(
        self, socket: ServerConnection, at_the_door: Callable[[AtTheDoor], Awaitable[None]]
    ) -> None:
        self._socket, self._at_the_door = socket, at_the_door
        self._allowance = Allowance(MESSAGE_BURST, MESSAGES_PER_SECOND)
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._closing = False
        self._hello: Hello | None = None
        self._writer = asyncio.create_task(self._write())

    async def hello(self) -> Hello:
        """The server hears it first, and then the hub."""
        self._hello = self._hello or cast(Hello, await self._read(Hello))
        return self._hello

    async def receive(self) -> wire.GameRequest:
        while True:
            match cast(Request, await self._read(Request)):
                case Ping():
                    self.tell(Ping())
                case Join() | Introduce() | Upload() as asked:
                    await self._at_the_door(asked)
                case request:
                    return request

    async def receive_bytes(self, size: int) -> bytes:
        """An upload, in pieces. Only a short one counts as a message."""
        data = bytearray()
        while len(data) < size:
            piece = await self._next()
            if len(piece) < wire.MAX_REQUEST_BYTES and not self._allowance.spend():
                raise EOFError
            data += piece if isinstance(piece, bytes) else b""
            await asyncio.sleep(0)
        return bytes(data[:size])

    def tell(self, message: Struct) -> None:
        self.send(self.dialect.pack(message))

    def send(self, packed: bytes) -> None:
        if self._unsent.qsize() >= MAX_UNSENT:
            self._socket.transport.abort()
        elif not self._closing:
            self._unsent.put_nowait(packed)

    async def drain(self) -> None:
        await self._unsent.join()

    def close(self) -> None:
        """What has been sent has a moment to get there."""
        if not self._closing:
            self._closing = True
            self._unsent.put_nowait(None)
            asyncio.get_running_loop().call_later(_FAREWELL_SECONDS, self._socket.transport.abort)

    async def wait_closed(self) -> None:
        await self._writer

    async def _read(self, kind: object) -> object:
        text = await self._next()
        if self._closing or not self._allowance.spend():
            raise EOFError
        return wire.decoded(json.decode, text, kind)

    async def _next(self) -> str | bytes:
        try:
            return await self._socket.recv()
        except ConnectionClosed:
            raise EOFError from None

    async def _write(self) -> None:
        while packed := await self._unsent.get():
            with suppress(ConnectionClosed):
                await self._socket.send(packed, text=True)
            self._unsent.task_done()
        self._unsent.task_done()
        await self._socket.close()
