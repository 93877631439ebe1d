"""The SSH server: who may connect, and how much they may send.

Anyone may log in, since the seat's code is asked for afterwards. All that a connection can open
is one `SeatSession`. asyncssh refuses every kind of forwarding that is not granted, and none is.
"""

import asyncio
import base64
from contextlib import suppress
from typing import cast

import asyncssh
from asyncssh.kex import get_default_kex_algs

from engine.errors import Refused
from saves.disk.reading import read_text
from saves.disk.writing import write_private
from saves.library.keyring import host_key_path
from tui.hosting.lobby.doors import Doors
from tui.hosting.lobby.in_play import InPlay
from tui.hosting.viewers.limits import Allowance, Turnstile, first_to_give_way, network_of
from tui.hosting.ways.addresses import Address
from tui.hosting.ways.ssh.session import SeatSession, Sessions

LOGIN_SECONDS = 120.0
MAX_LOGGING_IN = 32
CONNECTION_BURST, CONNECTIONS_PER_SECOND = 30, 2
INPUT_BURST_BYTES, INPUT_BYTES_PER_SECOND = 128 * 1024, 16 * 1024
MAX_BACKLOG_BYTES = 1024 * 1024

_FAREWELL_SECONDS = 1.0
_REMEMBERED_SOURCES = 1024
# The plain Diffie-Hellman exchanges are slow enough for the GM to feel each one.
_KEY_EXCHANGES = ("mlkem", "curve25519", "ecdh-sha2-nistp256")


class _Source:
    """One network address. Each is limited apart, so that a guesser holds up no other."""

    def __init__(self) -> None:
        self.turnstile = Turnstile()
        self.connections = Allowance(CONNECTION_BURST, CONNECTIONS_PER_SECOND)


class SshServer:
    def __init__(self, doors: Doors[InPlay], address: Address) -> None:
        self.address, self.problem = address, ""
        self.sessions = Sessions(doors)
        self._socket = address.listen()
        self._key = _host_key()
        self._stop_listening = doors.venue.listen(self._mind_watchers)
        self._server: asyncio.Server | None = None
        self._sources: dict[str, _Source] = {}
        self.connections: dict[_Connection, _Source] = {}

    def facts(self) -> dict[str, str]:
        return {
            "Players sit down by": self.address.ssh_command,
            "SSH listens on": self.address.described,
            "Host key": self._key.get_fingerprint(),
        }

    def handout(self, code: str) -> str:
        return f"run {self.address.ssh_command} and type {code}"

    async def start(self) -> None:
        loop = asyncio.get_running_loop()
        options = asyncssh.SSHServerConnectionOptions(
            config=None,
            server_factory=_Policy,
            server_host_keys=[self._key],
            server_version="tavern-poker",
            kex_algs=_key_exchanges(),
            compression_algs=None,
            gss_host=None,
            x509_trusted_certs=None,
            agent_forwarding=False,
            x11_forwarding=False,
            line_editor=False,
            encoding=None,
            keepalive_interval=20,
            keepalive_count_max=3,
        )
        self._server = await loop.create_server(
            lambda: _Connection(self, options), sock=self._socket
        )

    def _mind_watchers(self) -> None:
        for session in list(self.sessions.seated):
            if not (session.code or self.sessions.doors.lets_watch(session.room_key)):
                self.sessions.seated.remove(session)
                session.finish("The GM no longer allows watchers, or has changed the room key.")

    def close(self) -> None:
        self._stop_listening()
        (self._server or self._socket).close()
        for connection in list(self.connections):
            connection.see_out()

    async def wait_closed(self) -> None:
        if self.sessions.tasks:
            await asyncio.wait(self.sessions.tasks)

    def admit(self, connection: "_Connection", peer: str) -> _Source | None:
        name = network_of(peer)
        source = self._sources.setdefault(name, _Source())
        if len(self._sources) > _REMEMBERED_SOURCES:
            del self._sources[next(iter(self._sources))]
        if not source.connections.spend():
            return None
        self.connections[connection] = source
        waiting = {each: its for each, its in self.connections.items() if not each.is_seated}
        if len(waiting) > MAX_LOGGING_IN:
            del self.connections[oldest := first_to_give_way(waiting)]
            oldest.abort()
        return source


class _Connection(asyncssh.SSHServerConnection):
    """Counts raw bytes, which covers every kind of SSH message at once."""

    def __init__(self, server: SshServer, options: asyncssh.SSHServerConnectionOptions) -> None:
        super().__init__(asyncio.get_running_loop(), options)
        self._table_server = server
        self._allowance = Allowance(INPUT_BURST_BYTES, INPUT_BYTES_PER_SECOND)
        self._source: _Source | None = None
        self._seat: SeatSession | None = None

    @property
    def is_seated(self) -> bool:
        return self._seat in self._table_server.sessions.seated

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._line = cast(asyncio.Transport, transport)
        self._line.set_write_buffer_limits(MAX_BACKLOG_BYTES)
        self._deadline = asyncio.get_running_loop().call_later(LOGIN_SECONDS, self._time_is_up)
        if peer := transport.get_extra_info("peername"):
            self._source = self._table_server.admit(self, peer[0])
        if self._source:
            super().connection_made(transport)
        else:
            self._line.abort()

    def connection_lost(self, exc: Exception | None = None) -> None:
        self._deadline.cancel()
        self._table_server.connections.pop(self, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes, datatype: int | None = None) -> None:
        if self._allowance.spend(len(data)):
            super().data_received(data, datatype)
        else:
            self._line.abort()

    def pause_writing(self) -> None:
        """The backlog has reached its limit."""
        self._line.abort()

    def open_seat(self) -> SeatSession | None:
        if self._seat or not self._source:
            return None
        self._seat = SeatSession(self._table_server.sessions, self._source.turnstile)
        return self._seat

    def see_out(self) -> None:
        """The client hangs up once it has read the farewell, which a reset from us could lose."""
        if self._seat:
            self._seat.finish("The GM has closed the table. Your code will work when it reopens.")
        asyncio.get_running_loop().call_later(_FAREWELL_SECONDS if self._seat else 0, self.close)

    def _time_is_up(self) -> None:
        if not self.is_seated:
            self.abort()


class _Policy(asyncssh.SSHServer):
    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = cast(_Connection, conn)

    def begin_auth(self, username: str) -> bool:
        return False

    def session_requested(self) -> SeatSession | bool:
        return self._connection.open_seat() or False


def _key_exchanges() -> list[str]:
    """The post-quantum ones are there only with a recent `cryptography`."""
    available = map(bytes.decode, get_default_kex_algs())
    return [name for name in available if name.startswith(_KEY_EXCHANGES)]


def _host_key() -> asyncssh.SSHKey:
    """All of a GM's games have one key, as ssh refuses a port whose key has changed."""
    with suppress(Refused, ValueError):
        return asyncssh.import_private_key(base64.b64decode(read_text(host_key_path(), 4096)))
    key = asyncssh.generate_private_key("ssh-ed25519")
    with suppress(Refused):
        write_private(host_key_path(), [base64.b64encode(key.export_private_key("pkcs8-der"))])
    return key
