"""A table that is still being chosen, and the phones that have joined it."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from engine.errors import Refused
from engine.systems.system import System
from engine.words.money import Currency
from saves.characters import Character
from tui.drafting.table import Draft
from tui.drafting.walk_in import WalkIn
from tui.hosting.lobby.venue import CHAIR, RAIL, Newcomer
from tui.hosting.viewers.channel import Channel
from tui.hosting.viewers.codes import RoomKey, is_meant, new_code


class Gathering:
    """Nothing is secret yet, so a code here is only a promise of a seat when the game begins."""

    begun = False

    def __init__(self, draft: Draft | WalkIn) -> None:
        self.room = RoomKey([], self.announce)
        self.invitation = ""
        self.codes: dict[str, str] = {}
        """By the name of the character."""
        self._draft, self._system = draft, draft.system
        self._rated: list[Newcomer] = []
        self._connected: Counter[str] = Counter()
        self._listeners: list[Callable[[], None]] = []

    def follow(self, draft: Draft | WalkIn) -> None:
        """The GM may have changed anything. Those who gave ratings go along to another system."""
        self._draft = draft
        if draft.system is self._system:
            self._rated = [one for one in self._rated if one.character.name in self.names()]
        else:
            self._system = draft.system
            for newcomer in self._rated:
                self._refit(newcomer.rated_for(draft.system).character)
        self.announce()

    @property
    def heading(self) -> tuple[str, str]:
        draft = self._draft
        name = draft.den.name if isinstance(draft, WalkIn) else "A new table"
        return name, " · ".join(dict.fromkeys((draft.system.title, draft.ruleset.title)))

    @property
    def system(self) -> System:
        return self._draft.system

    @property
    def currency(self) -> Currency:
        draft = self._draft
        return draft.den.coins if isinstance(draft, WalkIn) else draft.rules.currency

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def announce(self) -> None:
        for listener in list(self._listeners):
            listener()

    def names(self) -> list[str]:
        draft = self._draft
        everyone = draft.party if isinstance(draft, WalkIn) else [c.character for c in draft.chairs]
        return [one.name for one in everyone]

    def people(self) -> dict[int, str]:
        return {seat: one.name for seat, one in enumerate(self._draft.party)}

    def taken(self) -> set[int]:
        return {seat for seat, name in self.people().items() if name in self.codes}

    def here(self) -> frozenset[int]:
        return frozenset(s for s in self.taken() if self._connected[self.codes[self.people()[s]]])

    def rival(self, seat: int) -> str:
        return f"{self.people()[seat]} has a device, which loses the seat." * (seat in self.taken())

    def places(self) -> list[str]:
        draft = self._draft
        if isinstance(draft, WalkIn):
            return [CHAIR] * (len(draft.party) + 1 < draft.ruleset.most_seats)
        seated = sum(not chair.on_rail for chair in draft.chairs)
        return [CHAIR if seated < draft.ruleset.most_seats else RAIL]

    def hand_over(self, seat: int) -> str:
        code = self.codes[self.people()[seat]] = new_code()
        return code

    def seat(self, newcomer: Newcomer) -> str:
        one, railed = newcomer.character, {} if newcomer.place == CHAIR else {"on_rail": True}
        self._draft.seat(Character(one.system, one.keys | railed, one.description, one.id))
        self._rated += [newcomer] * bool(newcomer.ratings)
        return self.hand_over(len(self._draft.party) - 1)

    def match(self, typed: str) -> str | None:
        """A phone from the party's last game is known at once."""
        party = {one.id or one.name for one in self._draft.party}
        for one in self._draft.party:
            code = self.codes.get(one.name) or self.room.code_brought_by(one.id, party, one.name)
            if code and is_meant(typed, code):
                return self.codes.setdefault(one.name, code)
        return None

    def player_of(self, code: str) -> str:
        return next(name for name, own in self.codes.items() if own == code)

    async def attend(self, channel: Channel, code: str) -> None:
        self._connected[code] += 1
        self.announce()
        try:
            await channel.receive()
        finally:
            self._connected[code] -= 1
            self.announce()

    def _refit(self, character: Character) -> None:
        draft = self._draft
        if isinstance(draft, Draft) and (chair := draft.chair_of(character)):
            if chair.lacks_figures:
                own = chair.character.keys
                draft.change(chair, Character(character.system, character.keys | own))
            return
        with suppress(Refused):  # They are here already, or their phone will ask again.
            draft.seat(character)
