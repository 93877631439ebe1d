"""Letting phones in: which address to serve on, the QR code, and admitting whoever asks."""

from functools import partial
from typing import Any

from tui.hosting.lobby.doors import Doors
from tui.hosting.ways.addresses import LOOPBACK, network_addresses
from tui.terminal.draw.ink import Row, Span, paragraphs
from tui.terminal.draw.invitation import draw_invitation, draw_knock
from tui.terminal.drawn import DrawnScreen
from tui.terminal.keys import Actions, Key, when
from tui.terminal.page import draw_page

_WHAT_HAPPENS = (
    "Phones and a TV on the same network can then open the table in a browser. You admit each "
    "player. The connection is plain http, so use a network that you trust."
)
_NO_NETWORK = "This machine is on no network, so only its own browser could join."
_ONLY_HERE = "Only this machine can reach it. For phones, use --web 0.0.0.0:PORT, or a tunnel."


class PhonesScreen(DrawnScreen):
    """The whole room may see it. While it is open, every public screen shows the code too."""

    keys = (
        Key("Enter", "serve", "let phones in"),
        Key("Enter", "admit", "admit", also=("!", "y")),
        Key("x", "refuse", "refuse", also=("&", "n")),
        Key("↑↓", "next", "address", also=("down", "j", "tab")),
        Key("Up", "previous", also=("k", "shift+tab")),
        Key("↑↓", "move", "another network", also=("down", "up")),
        Key("w", "watchers", "watchers"),
        Key("q", "back", "back", also=("escape", "backspace", "@")),
    )

    def __init__(self, services: Doors[Any]) -> None:
        super().__init__()
        self._services = services
        self._interfaces = network_addresses()
        self._hosts = services.hosts
        self._hosts[:] = self._hosts if "web" in services.ways else self._interfaces

    def on_mount(self) -> None:
        self._stop_listening = self._services.venue.listen(self.redraw)
        self._services.invite(True)

    def on_unmount(self) -> None:
        self._stop_listening()
        self._services.invite(False)

    def actions(self) -> Actions:
        services, web = self._services, self._services.ways.get("web")
        knocks, options = services.joining.waiting, services.options
        choice = self._hosts[1:] and (
            not web or (web.address.is_everywhere and not options.public_url)
        )
        return when(
            ("serve", self._serve, not web),
            ("admit", services.joining.admit, knocks),
            ("refuse", services.joining.refuse, knocks),
            ("next", partial(self._turn, 1), choice),
            ("previous", partial(self._turn, -1), choice),
            ("move", self._move, self._hosts[1:] and web and self._can_move),
            ("watchers", lambda: services.set_allow_watchers(not options.allow_watchers), web),
            ("back", self.close, True),
        )

    @property
    def _can_move(self) -> bool:
        """Before a game the network is a guess, which can be changed until a phone has joined."""
        services = self._services
        guessed = services.ways["web"].address.host in self._hosts
        return guessed and not (services.venue.begun or services.venue.here())

    async def _move(self) -> None:
        await self._services.stop("web")
        self._turn(1)
        await self._services.let_phones_in(self._hosts[0])

    def _turn(self, step: int) -> None:
        self._hosts[:] = self._hosts[step:] + self._hosts[:step]
        self._services.invite(True)

    async def _serve(self) -> None:
        services = self._services
        first = not services.ways
        await services.let_phones_in(self._hosts[0])
        services.set_allow_watchers(services.options.allow_watchers or first)
        services.invite(True)

    def draw(self, width: int, height: int) -> list[Row]:
        if url := self._services.join_url:
            blocks = self.look.faces.blocks
            room = height - 2 - bool(self.message.text)
            rows = draw_invitation(url, self._who_is_here(), width, room, blocks=blocks)
        else:
            rows = paragraphs(self._choice(), width)
        return draw_page(self, "Phones", "", rows, width, height)

    def _choice(self) -> list[Row]:
        several = "Which network are the phones on?" if self._hosts[1:] else "Let phones in?"
        rows: list[Row] = [[], [Span(several, "bold")], []]
        for host, interface in self._interfaces.items():
            mark = Span("▶ " if host == self._hosts[0] else "  ", "accent")
            rows.append([mark, Span(f"{host:<17}", "name"), Span(interface, "dim")])
        return [*rows, [], [Span(_NO_NETWORK if LOOPBACK in self._hosts else _WHAT_HAPPENS, "dim")]]

    def _who_is_here(self) -> list[Row]:
        services, options = self._services, self._services.options
        here = services.venue.here()
        rows = draw_knock(services.joining, "Enter", "x")
        rows += [Row()] * bool(rows)
        if problem := services.ways["web"].problem:
            rows += [[Span(problem, "bad")], []]
        if services.ways["web"].address.is_local and not options.public_url:
            rows += [[Span(_ONLY_HERE, "dim")], []]
        watch = "A TV may watch there" if options.allow_watchers else "Press w to let a TV watch"
        rows += [[Span(f"{watch}, with no seat.", "dim")], []]
        for seat, name in services.venue.people().items():
            rows.append([Span(f"● {name}", "good") if seat in here else Span(f"· {name}", "dim")])
        return rows
