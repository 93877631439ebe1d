"""The ways in to a venue: opening them, closing them, and saying where they are."""

from functools import cached_property
from typing import Generic, TypeVar

from engine.errors import Refused
from themes import Theme
from tui.hosting.lobby.venue import Venue
from tui.hosting.viewers.joining import Joining
from tui.hosting.ways.addresses import Address, network_addresses
from tui.hosting.ways.options import USUAL_PORTS, ServeOptions, Way
from tui.hosting.ways.way_in import Opener, WayIn

V = TypeVar("V", bound=Venue)


class Doors(Generic[V]):
    """Whoever changes them has the venue announce that, and so the ways in hear."""

    def __init__(self, venue: V, options: ServeOptions) -> None:
        self.venue = venue
        self.options = options
        """As the GM last chose them. The next game takes them over, so that the phones follow."""
        self.joining = Joining(venue)
        self.theme: Theme | None = None
        self.ways: dict[Way, WayIn] = {}
        self._closed = False

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            for way in self.ways.values():
                way.close()

    async def start(self, way: Way, address: Address) -> None:
        opener = await self._opener(way)
        if self._closed or way in self.ways:
            return
        self.ways[way] = opener(self, address)
        self.options = self.options.at(way, address)
        await self.ways[way].start()
        self._on_change()

    async def let_phones_in(self, host: str) -> None:
        await self.start("web", Address(host, USUAL_PORTS["web"]).or_next_free())

    async def stop(self, way: Way) -> None:
        server, self.options = self.ways.pop(way), self.options.at(way, None)
        server.close()
        await server.wait_closed()
        self._on_change()

    def set_allow_watchers(self, allowed: bool) -> None:
        self.options = self.options._replace(allow_watchers=allowed)
        self._on_change()

    def lets_watch(self, room_key: str) -> bool:
        return self.options.allow_watchers and self.venue.room.opens_the_room(room_key)

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.venue.announce()

    def invite(self, showing: bool) -> None:
        """Put the way to join on every public screen, or take it down."""
        if self.venue.invitation != (invitation := self.join_url * showing):
            self.venue.invitation = invitation
            self.venue.announce()

    @cached_property
    def hosts(self) -> list[str]:
        """This machine's addresses. The first is shown for a server that listens on all."""
        return list(network_addresses())

    def url_of(self, address: Address) -> str:
        if address.is_everywhere:
            address = address._replace(host=self.hosts[0])
        scheme = "https" if self.options.certificate else "http"
        return self.options.public_url or f"{scheme}://{address}/"

    def join_url_of(self, address: Address) -> str:
        """With the room key, in the part that a browser puts in no request."""
        return f"{self.url_of(address)}#{self.venue.room.room_key}"

    @property
    def join_url(self) -> str:
        return self.join_url_of(self.ways["web"].address) if "web" in self.ways else ""

    async def _opener(self, way: Way) -> Opener:
        if self.options.open_web is None:
            raise Refused("This program was started without the players' page.")
        return self.options.open_web

    def _on_change(self) -> None:
        self.venue.announce()
