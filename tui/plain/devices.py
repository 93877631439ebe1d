"""Players' devices in plain mode: serving them, admitting them, and doing without them."""

from collections.abc import Callable

from engine.errors import Refused
from tui.hosting.serving import Services
from tui.hosting.viewers.joining import Knock
from tui.hosting.ways.addresses import network_addresses
from tui.plain.asking import MOST_REFUSALS, Stuck, line_or_cancel
from tui.plain.keyboard import Keyboard
from tui.plain.speech import say


class PlainDevices:
    def __init__(self, services: Services, keyboard: Keyboard) -> None:
        self._services, self._keyboard, self._host = services, keyboard, services.host
        self._names = services.codes.names_of
        self._waiting: list[Knock] = []
        self._away: frozenset[int] = frozenset()
        self.commands: dict[str, tuple[str, Callable[[], object]]] = {
            "phones": ("let phones in, and say where they join", self._phones),
            "admit": ("give the phone that is asking its seat", self._admit),
            "refuse": ("turn that phone away", services.joining.refuse),
            "drop": ("take a seat back from its player's devices", self._drop),
            "rekey": ("make a new room key, which screens with no seat need", self._rekey),
            "standin": ("the computer plays for those who are away, or stops", self._stand_in),
        }
        if services.can_serve_again:
            say("Type phones to serve players again as last time.")
        self._host.listen(self._tell_what_is_new)

    def _tell_what_is_new(self) -> None:
        joining, away = self._services.joining, self._host.away
        waiting = joining.waiting[:]
        if waiting and waiting[:1] != self._waiting[:1]:
            asks = f"The phone that shows {waiting[0].word} asks to play {waiting[0].name}."
            about = waiting[0].about or joining.rival(waiting[0])
            say(f"{asks} Type admit or refuse.", about, joining.others())
        elif waiting != self._waiting:
            say(joining.others())
        if gone := away - self._away:
            say(f"Away: {self._names(gone)}. Wait, answer for them, or type standin.")
        if back := self._away & self._host.connected:
            say(f"Back: {self._names(back)}.")
        self._waiting, self._away = waiting, away

    def _admit(self) -> None:
        knock = self._services.joining.admit()
        say(f"The phone that shows {knock.word} now plays {knock.name}.")

    def _rekey(self) -> None:
        self._services.codes.replace_room_key()
        say(f"The room key is now {self._services.codes.room_key}.")

    async def _phones(self) -> None:
        services = self._services
        if services.can_serve_again:
            await services.serve_again()
        elif "web" not in services.ways:
            hosts = {host: f"{host}, {name}" for host, name in network_addresses().items()}
            host = await self._pick("Which network are the phones on? It is plain http.", hosts)
            await services.let_phones_in(host)
        say(*services.greeting())

    async def _drop(self) -> None:
        codes = self._services.codes
        firsts = [held[0] for held in codes.players().values()]
        players = {str(seat): self._names(codes.seen_with(seat)) for seat in firsts}
        if not players:
            raise Refused("No seat has a code.")
        say(self._services.drop(int(await self._pick("Whose devices are dropped?", players))))

    def _stand_in(self) -> None:
        away = self._host.away
        if not away:
            raise Refused("Nobody is away.")
        handing_over = self._host.computer.stand_ins != away
        say(f"The computer {'plays' if handing_over else 'stops playing'} for {self._names(away)}.")
        self._host.computer.stand_in(away if handing_over else frozenset())

    async def _pick(self, prompt: str, labels: dict[str, str]) -> str:
        values = {str(number): value for number, value in enumerate(labels, 1)}
        for _ in range(MOST_REFUSALS):
            say(
                prompt, *[f"{n}. {labels[value]}" for n, value in values.items()], "Or type cancel."
            )
            if value := values.get((await line_or_cancel(self._keyboard)).strip()):
                return value
        raise Stuck
