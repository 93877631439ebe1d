"""Everything that a running game offers to other screens, behind one `async with`."""

import asyncio
import warnings
from contextlib import suppress
from importlib import import_module
from typing import Self, cast

from engine.errors import Refused
from tui.hosting.host import Host
from tui.hosting.lobby.doors import Doors
from tui.hosting.lobby.in_play import InPlay
from tui.hosting.viewers.hub import Hub
from tui.hosting.ways.addresses import Address
from tui.hosting.ways.options import USUAL_PORTS, ServeOptions, Way
from tui.hosting.ways.sockets import LocalDoor
from tui.hosting.ways.tmux import HostedGame
from tui.hosting.ways.way_in import Opener


class Services(Doors[InPlay]):
    def __init__(self, host: Host, options: ServeOptions) -> None:
        self.host, self.hub = host, Hub(host)
        self.codes = self.hub.codes
        super().__init__(InPlay(self.hub), options)
        self.last_time = ServeOptions.recalled(self.codes.last_served)
        """How it was served before, to offer again. Nothing listens until asked."""
        self._last_addresses = self.last_time.addresses
        self._problems: dict[Way, str] = {}
        self._hosted = HostedGame.around_this_process()
        self._local = LocalDoor(self.hub)

    async def __aenter__(self) -> Self:
        """The socket comes last, since `host` takes it as the sign that all is ready."""
        await self._start_all(self.options)
        await self._local.open()
        if hosted := self._hosted:
            hosted.show(self.host.file.path)
            self.host.listen(lambda: hosted.follow(self.host.file.path))
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()
        for way in list(self.ways.values()):
            await way.wait_closed()

    def close(self) -> None:
        if not self._closed:
            self._local.close()
            self.hub.close()
        super().close()

    async def start(self, way: Way, address: Address) -> None:
        await super().start(way, address)
        self._problems.pop(way, None)

    async def stop(self, way: Way) -> None:
        await super().stop(way)
        self.hub.stop_waiting()

    def usual_address(self, way: Way) -> Address:
        """Where it was last served, since a phone keeps its seat only at the same address."""
        return self._last_addresses.get(way, Address(port=USUAL_PORTS[way]))

    @property
    def can_serve_again(self) -> bool:
        return bool(self.last_time.addresses) and not self.ways

    async def serve_again(self) -> None:
        asked, last = self.options, self.last_time
        self.options = asked._replace(
            allow_watchers=last.allow_watchers,
            public_url=asked.public_url or last.public_url,
            certificate=asked.certificate or last.certificate,
        )
        await self._start_all(last)
        if self._problems:
            if "web" not in self.ways:
                self.options = self.options._replace(
                    public_url=asked.public_url, certificate=asked.certificate
                )
            self.last_time = ServeOptions()
            raise Refused(" ".join(self._problems.values()))

    @property
    def wants_serving(self) -> bool:
        """The table has its cards on players' devices."""
        return self.host.game.table.rules.hands == "devices"

    @property
    def problems(self) -> list[str]:
        """What could not be opened. The game goes on without it."""
        doors = [self._local.problem, *(way.problem for way in self.ways.values())]
        return [problem for problem in (*self._problems.values(), *doors) if problem]

    def attach_command(self) -> str:
        """What players type to see the shared tmux session, if `host` made one."""
        with suppress(Refused):
            shared = (self._hosted or HostedGame.of(self.host.file.path)).shared
            if shared.is_running:
                return shared.attach_line
        return ""

    def greeting(self) -> list[str]:
        """What the GM should hear as the game opens. The whole room may read it."""
        attach = self.attach_command()
        news = [f"Players watch with: {attach}"] * bool(attach)
        news += [": ".join(next(iter(way.facts().items()))) for way in self.ways.values()]
        return [*self.problems, *news]

    def handout(self, seat: int) -> str:
        """The line to give this seat's player, if it has a code. For the GM's eyes only."""
        code = self.codes.by_seat().get(self.codes.holder_of(seat))
        if code is None:
            return ""
        names = self.codes.names_of(self.codes.players()[code])
        ways = [way.handout(code) for way in self.ways.values()]
        return f"{names}: {', or '.join(ways) or f'run tavern-poker watch --seat and type {code}'}"

    def drop(self, seat: int) -> str:
        """Shut out this seat's player, and say what was done."""
        holder = self.codes.holder_of(seat)
        had_a_code, names = holder in self.codes.by_seat(), self.codes.names_of
        self.codes.replace(holder)
        if not had_a_code:
            return f"{names([holder])} now has a code."
        seats = names(self.codes.seen_with(holder))
        return f"The player of {seats} is dropped, and the old code no longer works."

    def handouts(self) -> list[str]:
        """One for each player."""
        return [self.handout(seats[0]) for seats in self.codes.players().values()]

    async def _start_all(self, options: ServeOptions) -> None:
        for way, address in options.addresses.items():
            try:
                await self.start(way, address)
            except Refused as refusal:
                self._problems[way] = str(refusal)

    async def _opener(self, way: Way) -> Opener:
        if way == "web":
            return await super()._opener(way)
        warnings.filterwarnings("ignore", module="asyncssh")  # Of key types that are not used.
        slow = await asyncio.to_thread(import_module, "tui.hosting.ways.ssh.server")
        return cast(Opener, slow.SshServer)

    def _on_change(self) -> None:
        if self.ways:
            self.codes.issue_missing()
        self.last_time = self.options
        self._last_addresses |= self.options.addresses
        self.codes.note_served(self.last_time.as_notes())
