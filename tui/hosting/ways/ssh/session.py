"""One player's SSH session: a prompt for the code, and then the table."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

import asyncssh

from engine.errors import Refused
from engine.words.text import slug
from tui.hosting.lobby.doors import Doors
from tui.hosting.lobby.in_play import InPlay
from tui.hosting.viewers.hub import WRONG_CODE
from tui.hosting.viewers.limits import Turnstile
from tui.hosting.ways.ssh.viewer_process import ViewerProcess, environment_for

TRIES = 3
MAX_WATCHERS = 20
MAX_DEVICES_PER_CODE = 3

_LONGEST_CODE = 200
_ESCAPE_SEQUENCE = re.compile(rb"\x1b[\[O][0-9;]*[~A-Za-z]")
_ERASE, _ERASE_ALL, _GIVE_UP = b"\x08\x7f", b"\x15", b"\x03\x04"
# Mouse reports, focus reports, marked pastes and key codes off; the cursor and old screen back.
_RESTORE_TERMINAL = (
    b"\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[<u"
    b"\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
)


@dataclass
class Sessions:
    """What every session of one server shares."""

    doors: Doors[InPlay]
    seated: list["SeatSession"] = field(default_factory=list)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)


class SeatSession(asyncssh.SSHServerSession[bytes]):
    def __init__(self, sessions: Sessions, turnstile: Turnstile) -> None:
        self.code = self.room_key = ""
        self._sessions, self._doors = sessions, sessions.doors
        self._turnstile = turnstile
        self._typed: asyncio.Queue[int] = asyncio.Queue(4 * _LONGEST_CODE)
        self._viewer: ViewerProcess | None = None
        self._task: asyncio.Task[None] | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        """What plain `ssh` asks for. Commands and subsystems are refused by default."""
        return True

    def session_started(self) -> None:
        if self._task is None:
            self._task = asyncio.create_task(self._run())
            self._sessions.tasks.add(self._task)
            self._task.add_done_callback(self._sessions.tasks.discard)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._viewer:
            self._viewer.type(data)
            return
        with suppress(asyncio.QueueFull):
            for byte in _ESCAPE_SEQUENCE.sub(b"", data).replace(b"\r\n", b"\r"):
                self._typed.put_nowait(byte)

    def eof_received(self) -> bool:
        """A client with nothing more to type may still be watching."""
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._viewer:
            self._viewer.resize(width, height)

    def pause_writing(self) -> None:
        if self._viewer:
            self._viewer.pause()

    def resume_writing(self) -> None:
        if self._viewer:
            self._viewer.resume()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._task:
            self._task.cancel()

    def finish(self, reason: str = "") -> None:
        if self._viewer:
            self._viewer.pause()
            self._write(_RESTORE_TERMINAL)
        if reason:
            self._say(f"{reason}\n")
        self._channel.exit(1 if reason else 0)
        self.connection_lost(None)

    async def _run(self) -> None:
        try:
            terminal = self._channel.get_terminal_type()
            environment = environment_for(terminal, self._client_environment())
            self.code = await self._ask_for_code()
            self._make_room()
            await self._show_table(environment)
        except Refused as refusal:
            self.finish(str(refusal))
        except OSError:
            self.finish("The GM's machine cannot open another screen just now.")
        else:
            self.finish()

    def _client_environment(self) -> Mapping[str, str]:
        sent = self._channel.get_environment_bytes()
        return {name.decode("latin-1"): value.decode("latin-1") for name, value in sent.items()}

    async def _ask_for_code(self) -> str:
        """Empty for a watcher."""
        self._say("Welcome to the table.\nYour code is not shown as you type.\n")
        for _ in range(TRIES):
            watch = ", or the room key to watch" if self._doors.options.allow_watchers else ""
            self._say(f"Seat code{watch}: ")
            typed = await self._read_line()
            self._say("\n")
            if not slug(typed):
                continue
            await self._turnstile.wait()
            if code := self._doors.venue.match(typed):
                return code
            if self._doors.lets_watch(typed):
                self.room_key = typed
                return ""
            self._turnstile.was_wrong()
            self._say(f"{WRONG_CODE}\n")
        raise Refused("Ask the GM for your code.")

    async def _read_line(self) -> str:
        line = bytearray()
        while (byte := await self._typed.get()) not in b"\r\n":
            if byte in _GIVE_UP:
                raise Refused("\nGoodbye.")
            if byte in _ERASE:
                del line[-1:]
            elif byte in _ERASE_ALL:
                line.clear()
            elif len(line) < _LONGEST_CODE:
                line.append(byte)
        return line.decode(errors="ignore")

    def _make_room(self) -> None:
        """A phone that lost its signal is still here for a while, so a player's newest wins."""
        alike = [session for session in self._sessions.seated if session.code == self.code]
        if not self.code and len(alike) >= MAX_WATCHERS:
            raise Refused(f"There are already {MAX_WATCHERS} watchers.")
        if self.code and len(alike) >= MAX_DEVICES_PER_CODE:
            self._sessions.seated.remove(alike[0])
            alike[0].finish("Your code has been used on another device.")

    async def _show_table(self, environment: Mapping[str, str]) -> None:
        self._sessions.seated.append(self)
        try:
            size = self._channel.get_terminal_size()[:2]
            with ViewerProcess(environment, size, self._write) as self._viewer:
                await self._viewer.run(self._doors.venue.hub, self.code)
            self._viewer = None  # It has put the terminal back by itself.
        finally:
            with suppress(ValueError):
                self._sessions.seated.remove(self)

    def _say(self, text: str) -> None:
        self._write(text.replace("\n", "\r\n").encode())

    def _write(self, data: bytes) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(data)
