"""The page's server: who may connect, and how many."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from typing import cast
from urllib.parse import urlsplit

from msgspec import structs
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from engine.errors import Refused
from saves.characters.party import players_characters
from saves.library.crashlog import report_crash
from tui.hosting.lobby.doors import Doors
from tui.hosting.lobby.interview import starts
from tui.hosting.lobby.venue import Venue
from tui.hosting.viewers import wire
from tui.hosting.ways.addresses import Address, is_public
from tui.present.asides.qr import qr_modules
from tui.web.channel import Line
from tui.web.gate import Gate, is_in_the_clear, turned_away
from tui.web.messages import Chair, Door, Gathered, Locked, Look, Welcome
from tui.web.uploads import Uploads
from tui.web.visit import Visit

HELLO_SECONDS = 10.0
REST_SECONDS = 1.0
MAX_WITHOUT_A_SEAT = 100
MAX_PAGES_PER_CODE = 4

_NEEDS_HTTPS = (
    "Plain http is for private networks only. For players on the internet, add --certificate FILE, "
    "put an https proxy in front, or share a VPN such as Tailscale."
)
_TURNED_AWAY = "Someone was turned away for that."
_QUIET = logging.Logger("page", logging.CRITICAL + 1)  # Or the GM's screen would be written on.


class WebServer:
    def __init__(self, doors: Doors[Venue], address: Address) -> None:
        self.address, self._doors, self._venue = address, doors, doors.venue
        self._tls = doors.options.certificate.load() if doors.options.certificate else None
        self._socket = address.listen()
        url = urlsplit(doors.join_url_of(address))
        self.problem = _NEEDS_HTTPS * (url.scheme == "http" and is_public(url.hostname or ""))
        self._gate = Gate(address)
        self._server: Server | None = None
        self._arriving: dict[Line, str] = {}
        self._visits: list[Visit] = []
        self._resting: dict[str, float] = {}
        self._uploads = Uploads()
        self._roster = players_characters()
        self._stop_listening = self._venue.listen(self._keep_pages_told)

    async def start(self) -> None:
        self._server = await serve(
            self._receive,
            sock=self._socket,
            ssl=self._tls,
            process_request=self._answer,
            create_connection=cast(type[Line], partial(Line, self._arriving)),
            server_header=None,
            compression=None,  # It would cost each phone more memory than all the rest.
            open_timeout=HELLO_SECONDS,
            close_timeout=1,
            max_size=wire.MAX_REQUEST_BYTES,
            logger=_QUIET,
        )

    def close(self) -> None:
        self._stop_listening()
        (self._server.server if self._server else self._socket).close()
        for line in list(self._arriving):
            line.transport.abort()
        for visit in self._visits:
            visit.channel.close()

    async def wait_closed(self) -> None:
        if self._server:
            self._server.close(close_connections=False)
            await self._server.wait_closed()

    def facts(self) -> dict[str, str]:
        url = self._doors.join_url_of(self.address)
        return {"Phones join at": url, "The page listens on": self.address.described}

    def handout(self, code: str) -> str:
        return f"open {self._doors.url_of(self.address)}#{code}"

    def _answer(self, line: ServerConnection, request: Request) -> Response | None:
        assert isinstance(line, Line)
        if self._tls or not is_in_the_clear(line.peer, request, self._doors.options.public_url):
            return self._gate.answer(request, self._doors.options.public_url)
        if not self.problem.endswith(_TURNED_AWAY):  # Once, or every port scan would be news.
            self.problem = f"{_NEEDS_HTTPS} {_TURNED_AWAY}"
            self._venue.room.news.append(self.problem)
            self._venue.announce()
        return turned_away()

    async def _receive(self, line: ServerConnection) -> None:
        assert isinstance(line, Line)
        visit = Visit(line, self._doors, self._uploads)
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                await self._check(visit, (await visit.channel.hello()).codes, line.source)
            if self._arriving.pop(line, None) and not line.transport.is_closing():
                await self._welcome(visit)
        except Refused as refusal:
            visit.send_away(str(refusal))
        except (EOFError, OSError, wire.Garbled):
            pass
        except Exception as error:
            report_crash(error)
        finally:
            with suppress(ValueError):
                self._visits.remove(visit)
            visit.channel.close()
            await visit.channel.wait_closed()

    async def _check(self, visit: Visit, codes: tuple[str, ...], source: str) -> None:
        """After a wrong code or key, tries from that address are each looked at a second late.

        They wait side by side, so behind a tunnel a guesser costs the others that second only.
        """
        now = time.monotonic()
        self._resting = {each: until for each, until in self._resting.items() if until > now}
        if codes and source in self._resting:
            await asyncio.sleep(REST_SECONDS)
        visit.offered, visit.code = codes, self._code_among(codes)
        visit.room_key = next(filter(self._venue.room.opens_the_room, codes), "")
        if not visit.code and set(codes) - {visit.room_key}:
            self._resting[source] = time.monotonic() + 2 * REST_SECONDS

    def _code_among(self, codes: tuple[str, ...]) -> str:
        return next(filter(None, map(self._venue.match, codes)), "")

    async def _welcome(self, visit: Visit) -> None:
        if not (visit.code or visit.room_key):
            visit.channel.tell(Locked())
            return
        alike = [each for each in self._visits if each.code == visit.code]
        if not visit.code and len(alike) >= MAX_WITHOUT_A_SEAT:
            raise Refused(f"There are already {MAX_WITHOUT_A_SEAT} pages with no seat.")
        if visit.code and len(alike) >= MAX_PAGES_PER_CODE:
            self._visits.remove(alike[0])
            alike[0].send_away("Your seat has been opened on another device.")
        visit.watching = self._doors.options.allow_watchers and not visit.code
        visit.channel.tell(
            Welcome(self._gate.version, visit.code, visit.watching and self._venue.begun)
        )
        self._visits.append(visit)
        self._keep_pages_told()
        await visit.stay()

    def _keep_pages_told(self) -> None:
        theme, visits = self._doors.theme, self._visits
        look = theme and Look(theme.dark, structs.asdict(theme.colours))
        door = self._door() if any(not visit.code for visit in visits) else None
        for visit in visits:
            if look:
                visit.keep_told(look)
            if not self._is_as_welcomed(visit):
                visit.channel.close()  # It comes straight back as whatever it may be now.
            elif door and not visit.code:
                visit.keep_told(door)
            elif not self._venue.begun:
                visit.keep_told(Gathered(*self._venue.heading, self._venue.player_of(visit.code)))

    def _is_as_welcomed(self, visit: Visit) -> bool:
        """Once the game has begun, the hub minds who has which seat."""
        if not self._venue.begun and visit.code != self._code_among(visit.offered):
            return False
        in_the_room, options = self._venue.room.opens_the_room(visit.room_key), self._doors.options
        return bool(visit.code) or (in_the_room and visit.watching == options.allow_watchers)

    def _door(self) -> Door:
        venue = self._venue
        url, taken = self._doors.join_url_of(self.address), venue.taken()
        return Door(
            *venue.heading,
            chairs=tuple([Chair(n, name, n in taken) for n, name in venue.people().items()]),
            url=url,
            qr=qr_modules(url),
            inviting=bool(venue.invitation),
            starts=starts(venue, self._roster),
        )
