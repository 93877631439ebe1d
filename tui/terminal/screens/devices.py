"""Players' devices: the ways in, each seat's code, and who is connected."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.words.text import counted
from tui.hosting.gm_link import GmLink
from tui.hosting.ways.addresses import Address
from tui.hosting.ways.options import USUAL_PORTS, Way
from tui.terminal.draw.devices import draw_seats, draw_ways
from tui.terminal.draw.ink import Row, Span, paragraphs, rule, typed_in, wrap
from tui.terminal.drawn import DrawnScreen
from tui.terminal.keys import Actions, Key, when
from tui.terminal.page import draw_page
from tui.terminal.table.peeking import Peek

_ENDS_TYPING = ("enter", "escape", "q")


class _Pairing(NamedTuple):
    """Something to be done to one seat, while a second is being chosen."""

    seat: int
    finish: Callable[[int, int], None]
    to_choose: str
    to_confirm: str


class DevicesScreen(DrawnScreen):
    """Codes are drawn only while the table beneath is for the GM's eyes."""

    keys = (
        Key("p", "web", "page"),
        Key("s", "ssh", "SSH"),
        Key("v", "show codes", "codes"),
        Key("n", "new code", "drop"),
        Key("m", "move", "move"),
        Key("g", "give", "give seat"),
        Key("w", "watchers", "watchers"),
        Key("r", "room key", "new room key"),
        Key("Enter", "confirm", "confirm"),
        Key("↑↓", "down", "seat", also=("down", "j", "tab")),
        Key("Up", "up", also=("k", "shift+tab")),
        Key("Backspace", "cancel", "cancel", also=("escape", "q")),
        Key("q", "back", "back", also=("escape", "backspace")),
    )

    def __init__(self, link: GmLink, peek: Peek, cursor: int | None = None) -> None:
        super().__init__()
        self._link, self._peek, self._services = link, peek, link.services
        self._cursor = min(self._services.codes.by_seat(), default=0) if cursor is None else cursor
        self._attach_command = self._services.attach_command()
        self._starting: Way | None = None
        """The way in whose address is being typed."""
        self._typed = ""
        self._pairing: _Pairing | None = None

    def on_mount(self) -> None:
        self._stop_listening = self._link.listen(self.redraw)

    def on_unmount(self) -> None:
        self._stop_listening()

    def actions(self) -> Actions:
        services = self._services
        moves = {"up": partial(self._step, -1), "down": partial(self._step, 1)}
        if self._starting:
            return {"confirm": partial(self._start, self._starting), "cancel": self._cancel}
        if self._pairing:
            return {**moves, "confirm": partial(self._pair, self._pairing), "cancel": self._cancel}
        return {
            **moves,
            **{way: partial(self._start_or_stop, way) for way in USUAL_PORTS},
            **when(("show codes", self._show_codes, self._link.viewer.role != "gm")),
            "new code": self._new_code,
            "move": self._begin_to_move,
            "give": self._begin_to_give,
            "watchers": lambda: services.set_allow_watchers(not services.options.allow_watchers),
            "room key": self._new_room_key,
            "back": self._leave,
        }

    async def press(self, key: str, typed: str | None) -> None:
        if key.startswith("seat:"):
            self._cursor = int(key.removeprefix("seat:"))
        elif self._starting and (typed or (self._typed and key not in _ENDS_TYPING)):
            self._typed = await self.edit(self._typed, key, typed)
        else:
            await super().press(key, typed)

    @property
    def _chosen(self) -> str:
        return self._link.view().names[self._cursor]

    def _step(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._link.view().names)

    def _cancel(self) -> None:
        self._starting, self._typed, self._pairing = None, "", None

    async def _start_or_stop(self, way: Way) -> None:
        if way in self._services.ways:
            await self._services.stop(way)
        else:
            self._starting = way

    async def _start(self, way: Way) -> None:
        typed, usual = self._typed, self._services.usual_address(way)
        await self._services.start(way, Address.parse(typed) if typed else usual)
        self._cancel()

    def _begin_to_give(self) -> None:
        to_choose = f"Go to the seat whose player also takes {self._chosen}. Enter here parts them."
        to_confirm = f"Enter gives {self._chosen} to the player of"
        self._pairing = _Pairing(self._cursor, self._services.codes.give, to_choose, to_confirm)

    def _begin_to_move(self) -> None:
        to_choose = f"Go to the seat that {self._chosen}'s player takes instead."
        to_confirm = f"Enter moves {self._chosen}'s player to"
        self._pairing = _Pairing(self._cursor, self._services.codes.move, to_choose, to_confirm)

    def _pair(self, pairing: _Pairing) -> None:
        pairing.finish(pairing.seat, self._cursor)
        self._cancel()

    def _new_code(self) -> None:
        self.say(self._services.drop(self._cursor), "story")

    def _new_room_key(self) -> None:
        self._services.codes.replace_room_key()
        self.say("There is a new room key. Screens with no seat need it.", "story")

    def _show_codes(self) -> None:
        link, peek = self._link, self._peek
        self.close()
        peek.in_private(lambda: peek.table.open(DevicesScreen(link, peek, self._cursor)))

    def _leave(self) -> None:
        self.close()
        self._peek.end()

    def draw(self, width: int, height: int) -> list[Row]:
        view = self._link.view()
        audience = f"{counted(len(view.room.connected), 'seat')} · {view.room.watchers} watching"
        bottom = [[Span("─" * width, "dim")], *paragraphs(self._prompt(), width)]
        message = len(wrap([self.message], width - 1)) * bool(self.message.text)
        room = height - 3 - len(bottom) - message
        top = paragraphs(draw_ways(self._services, self._attach_command), width)
        top = top[: max(room - 3, 0)]
        room -= len(top)
        seats = draw_seats(view, self._services.codes, self._cursor, width, room)
        body = [*top, rule("Seats", width, "accent"), *(seats + [[]] * room)[:room], *bottom]
        return draw_page(self, "Players' devices", audience, body, width, height)

    def _prompt(self) -> list[Row]:
        if way := self._starting:
            usual = self._services.usual_address(way)
            advice = (
                f"Enter takes {usual}. A port alone is for this machine only; "
                f"0.0.0.0:{USUAL_PORTS[way]} lets the network in."
            )
            return [[Span("Serve on ", "bold"), typed_in(self._typed, 24)], [Span(advice, "dim")]]
        if pairing := self._pairing:
            chosen = f"{pairing.to_confirm} {self._chosen}." * (pairing.seat != self._cursor)
            return [[Span(chosen or pairing.to_choose, "bold")]]
        if self._link.viewer.role != "gm":
            return [[Span("Everyone can see this screen. Press v to show the codes.", "dim")]]
        if handout := self._services.handout(self._cursor):
            return [[Span(handout)]]
        return [[Span(f"Press n to make a code for {self._chosen}.", "dim")]]
