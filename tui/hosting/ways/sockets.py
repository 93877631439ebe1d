"""The listening end of a game's Unix socket."""

import asyncio
import os
import socket
from contextlib import suppress
from pathlib import Path

from engine.errors import Refused
from tui.hosting.viewers.hub import Hub
from tui.hosting.viewers.wire import Moved
from tui.hosting.ways.runtime import socket_of


class LocalDoor:
    """Keeps the socket open under the name of the save, wherever that moves to."""

    def __init__(self, hub: Hub) -> None:
        self.problem = ""
        self._hub, self._save = hub, hub.host.file.path
        self._ours: tuple[Path, os.stat_result] | None = None
        self._server: asyncio.Server | None = None
        self._moving: asyncio.Task[None] | None = None
        self._stop_listening = hub.host.listen(self._follow_save)

    async def open(self) -> None:
        self._shut()
        try:
            listening = self._listen(path := socket_of(self._save))
        except Refused as refusal:
            self.problem = f"This game cannot be watched. {refusal}"
            return
        self._server = await asyncio.start_unix_server(self._hub.accept, sock=listening)
        self._hub.tell_terminals(Moved(path.name))

    def close(self) -> None:
        self._stop_listening()
        if self._moving:
            self._moving.cancel()
        self._shut()

    def _listen(self, path: Path) -> socket.socket:
        """Only the holder of the save's lock may clear away a dead socket."""
        listening = socket.socket(socket.AF_UNIX)
        try:
            if self._hub.host.file.is_locked:
                path.unlink(missing_ok=True)
            listening.bind(str(path))
            listening.listen()
            self._ours = path, path.lstat()
        except OSError as error:
            listening.close()
            raise Refused(f"The game's socket cannot be opened: {error.strerror}.") from None
        return listening

    def _shut(self) -> None:
        """The game may close while its server is still starting."""
        if self._ours:
            path, as_made = self._ours
            with suppress(OSError):  # The save's next player may have put theirs in its place.
                if os.path.samestat(as_made, path.lstat()):
                    path.unlink()
        if self._server:
            self._server.close()
        self._ours = self._server = None

    def _follow_save(self) -> None:
        if self._hub.host.file.path != self._save:
            self._save = self._hub.host.file.path
            self._moving = asyncio.create_task(self.open())
