"""A page's socket, as the hub's `Channel`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, cast

from msgspec import Struct, json
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from tui.hosting.viewers import wire
from tui.hosting.viewers.limits import Allowance, first_to_give_way, network_of
from tui.web.messages import AtTheDoor, Hello, Introduce, Join, Ping, Request, Upload
from tui.web.shaping import PAGE

MESSAGE_BURST, MESSAGES_PER_SECOND = 100, 10
INPUT_BURST_BYTES, INPUT_BYTES_PER_SECOND = 64 * 1024, 8 * 1024
MAX_UNSENT = 64
MAX_ARRIVING = 128

_FAREWELL_SECONDS = 1.0


class Line(ServerConnection):
    """Counts raw bytes, which covers headers, pings and messages at once."""

    def __init__(self, arriving: dict["Line", str], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._arriving = arriving
        self._allowance = Allowance(INPUT_BURST_BYTES, INPUT_BYTES_PER_SECOND)
        self._expected = 0

    def expect(self, size: int) -> None:
        """An upload of this size is let through at any speed, with the frames that hold it."""
        self._expected = size + size // 1000

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        peer, arriving = transport.get_extra_info("peername"), self._arriving
        self.peer = peer[0] if peer else "::"
        self.source = arriving[self] = network_of(self.peer)
        if len(arriving) > MAX_ARRIVING:
            del arriving[oldest := first_to_give_way(arriving)]
            oldest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._arriving.pop(self, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        free = min(len(data), self._expected)
        self._expected -= free
        if self._allowance.spend(len(data) - free):
            super().data_received(data)
        else:
            self.transport.abort()


class PageChannel:
    dialect = PAGE

    def __init__(self, line: Line, at_the_door: Callable[[AtTheDoor], Awaitable[None]]) -> None:
        self.line, self._at_the_door = line, at_the_door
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
            self.line.transport.abort()
        elif not self._closing:
            self._unsent.put_nowait(packed)

    async def drain(self) -> None:
        await self._unsent.join()

    def close(self) -> None:
        """What has been sent has a moment to get there."""
        if not self._closing:
            self._closing = True
            self._unsent.put_nowait(None)
            asyncio.get_running_loop().call_later(_FAREWELL_SECONDS, self.line.transport.abort)

    async def wait_closed(self) -> None:
        await self._writer

    async def _read(self, kind: object) -> object:
        text = await self._next()
        if self._closing or not self._allowance.spend():
            raise EOFError
        return wire.decoded(json.decode, text, kind)

    async def _next(self) -> str | bytes:
        try:
            return await self.line.recv()
        except ConnectionClosed:
            raise EOFError from None

    async def _write(self) -> None:
        while packed := await self._unsent.get():
            with suppress(ConnectionClosed):
                await self.line.send(packed, text=True)
            self._unsent.task_done()
        self._unsent.task_done()
        await self.line.close()
