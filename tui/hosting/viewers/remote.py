"""A viewer's end of the connection: the `Link` to a game in another process."""

import asyncio
import socket
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from engine.core.dialog import Answered
from engine.errors import Refused
from engine.events import Event
from engine.questions import Question
from engine.rulebook.bracket import Bracket
from engine.view import View
from tui.hosting.viewers import wire
from tui.present.parts import HandOdds

WAITING = "Waiting for the GM to resume the game…"
LOST = "The connection to the table was lost."
RETRY_SECONDS = 0.3
REPLY_SECONDS = 20.0


class RemoteLink:
    """Connected for the length of an `async with` block.

    Given a path, it waits for the host and outlasts it. Given a socket, it ends when that does.
    """

    def __init__(self, address: Path | socket.socket, code: str = "", screen: str = "") -> None:
        self.screen = screen
        self.ended = ""
        """Why it has stopped for good, once it has. Listeners are told."""
        self._address = address
        self._code = code
        self._trouble = ""
        self._view: View | None = None
        self._writer: asyncio.StreamWriter | None = None
        self._replies: deque[asyncio.Future[wire.Reply]] = deque()
        self._listeners: list[Callable[[], None]] = []
        self._telling = False
        self._tried = asyncio.Event()

    async def __aenter__(self) -> Self:
        """Returns with a view, or with the trouble that stands in its way."""
        self._task = asyncio.create_task(self._stay_connected())
        self._fault: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._tried.wait(), 3)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def wait_ended(self) -> None:
        """Raises whatever a listener has raised, which would otherwise go unnoticed."""
        done, _ = await asyncio.wait((self._task, self._fault), return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()

    def view(self) -> View | None:
        return self._view

    def trouble(self) -> str:
        return self._trouble

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def answer(self, answers: Mapping[str, str]) -> None:
        """A terminal has asked for any confirmation itself."""
        first, *others = answers.items()
        await self._ask(wire.Answer(*first, sure=True, others=dict(others)))

    async def hint(self, question_id: str) -> str:
        return (await self._ask(wire.Hint(question_id))).text

    async def odds(self) -> Sequence[HandOdds]:
        return (await self._ask(wire.Odds())).odds

    async def bracket(self) -> Bracket | None:
        return (await self._ask(wire.Tables())).bracket

    async def side_move(
        self, move_id: str, seat: int, answers: Sequence[Answered]
    ) -> Question | None:
        return (await self._ask(wire.Move(move_id, seat, tuple(answers)))).question

    async def log(self, count: int = wire.MAX_LOG_EVENTS) -> Sequence[Event]:
        if self._trouble and (view := self.view()):
            return view.log
        return (await self._ask(wire.Log(count))).log

    async def _ask(self, request: wire.GameRequest) -> wire.Reply:
        if self._writer is None:
            raise Refused(self._trouble or WAITING)
        pending = asyncio.get_running_loop().create_future()
        self._replies.append(pending)
        self._writer.write(wire.pack(request))
        try:
            reply: wire.Reply = await asyncio.wait_for(pending, REPLY_SECONDS)
        except TimeoutError:
            raise Refused("The GM's table is not answering.") from None
        if reply.refusal:
            raise Refused(reply.refusal)
        return reply

    async def _stay_connected(self) -> None:
        while not self.ended:
            with suppress(EOFError, OSError, wire.Garbled):
                await self._converse()
            await asyncio.sleep(0)  # Listeners hear of the last view before they hear it was last.
            if not isinstance(self._address, Path):
                self.ended = self.ended or LOST
            if self._trouble != (trouble := self.ended or WAITING):
                self._trouble = trouble
                self._changed()
            while self._replies:
                self._settle(wire.Reply(refusal=trouble))
            await asyncio.sleep(0 if self.ended else RETRY_SECONDS)

    async def _converse(self) -> None:
        if isinstance(self._address, Path):
            reader, writer = await asyncio.open_unix_connection(self._address)
        else:
            reader, writer = await asyncio.open_unix_connection(sock=self._address)
        try:
            self._writer = writer
            writer.write(wire.pack(wire.Hello(code=self._code, screen=self.screen)))
            while not self.ended:
                self._hear(await wire.read(reader, wire.News, wire.MAX_NEWS_BYTES))
        finally:
            self._writer = None
            writer.close()

    def _hear(self, news: wire.News) -> None:
        match news:
            case wire.Whole(view):
                self._view, self._trouble = view, ""
                self._changed()
            case wire.Reply():
                self._settle(news)
            case wire.Moved(name) if isinstance(self._address, Path):
                self._address = self._address.with_name(name)
            case wire.Goodbye(reason):
                self.ended = reason

    def _settle(self, reply: wire.Reply) -> None:
        if self._replies and not (pending := self._replies.popleft()).done():
            pending.set_result(reply)

    def _changed(self) -> None:
        """Views that arrive together are drawn once."""
        if not self._telling:
            self._telling = True
            asyncio.get_running_loop().call_soon(self._tell_listeners)

    def _tell_listeners(self) -> None:
        self._telling = False
        self._tried.set()
        try:
            for listener in list(self._listeners):
                listener()
        except Exception as error:
            if not self._fault.done():
                self._fault.set_exception(error)
