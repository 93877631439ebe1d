"""A served game, and bare clients for it."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress

from engine.setup import read_setup
from saves.library.opening import start_new
from tests.tui.terminal.piloting import until
from tui.hosting.host import Host
from tui.hosting.serving import Services
from tui.hosting.viewers import wire
from tui.hosting.viewers.remote import RemoteLink
from tui.hosting.ways.addresses import Address
from tui.hosting.ways.options import ServeOptions
from tui.hosting.ways.runtime import socket_of

ANN, BOB, CY = range(3)
TABLE = {
    "game": "savage-worlds",
    "name": "The Goose",
    "format": "fixed",
    "rounds": 2,
    "brisk": False,
    "seats": [{"name": name, "gambling": "d8"} for name in ("Ann", "Bob", "Cy")],
}


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return Address(port=probe.getsockname()[1])


class Served:
    def __init__(self, services):
        self.services, self.host, self.game = services, services.host, services.host.game
        services.codes.issue_missing()

    @property
    def socket(self):
        return socket_of(self.host.file.path)

    def code(self, seat):
        return "" if seat is None else self.services.codes.by_seat()[seat]

    def page_url(self, seat):
        return f"{self.services.url_of(self.services.ways['web'].address)}#{self.code(seat)}"

    def link(self, seat=None):
        return RemoteLink(self.socket, self.code(seat))

    def question_id(self, seat):
        return next(question.id for question in self.game.questions if question.seat == seat)

    def take_defaults(self):
        self.host.answer({question.id: "" for question in self.game.questions})

    async def reaches(self, link):
        """Wait until the link shows just what the host would show its viewer."""
        await until(lambda: link.view() and link.view() == self.host.view(link.view().viewer))

    @asynccontextmanager
    async def bare(self, seat=None, *, hello=True):
        reader, writer = await asyncio.open_unix_connection(self.socket)
        client = BareClient(reader, writer)
        try:
            if hello:
                client.send(wire.Hello(code=self.code(seat)))
                client.first = await client.read()
            yield client
        finally:
            writer.close()


class BareClient:
    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    def send(self, message):
        self.writer.write(wire.pack(message))

    async def read(self):
        return await asyncio.wait_for(wire.read(self.reader, wire.News, wire.MAX_NEWS_BYTES), 30)

    async def news(self):
        """All that it has been sent and is owed: a reply comes only after the latest view."""
        self.send(wire.Answer("none", ""))
        heard = []
        while not isinstance(message := await self.read(), wire.Reply):
            heard.append(message)
        return heard

    async def is_dropped(self):
        with suppress(ConnectionError):
            await asyncio.wait_for(self.reader.read(), 30)
        return True


@asynccontextmanager
async def served(table=TABLE, *, seed=1, file=None, **options):
    host = Host(file or start_new(read_setup(table), seed=seed), pace=0)
    try:
        async with Services(host, ServeOptions(**options)) as services:
            yield Served(services)
    finally:
        host.close()
