"""A game in play, as a phone at the door meets it."""

from contextlib import suppress
from functools import partial

from engine.core.state.seats import Seat
from engine.errors import Refused
from engine.powers.asking import seat_value
from engine.powers.seating import check_for_a_newcomer, seat_sheet
from engine.rulebook.sheets import check_names, read_sheet
from engine.systems.system import System
from engine.words.money import Currency
from saves.characters import fresh_id
from tui.hosting.lobby.venue import CHAIR, RAIL, Newcomer
from tui.hosting.viewers.codes import new_code
from tui.hosting.viewers.hub import Hub

_MOST_NPCS_OFFERED = 8


class InPlay:
    begun = True

    def __init__(self, hub: Hub) -> None:
        self.hub, self.room, self._host = hub, hub.codes, hub.host
        self.listen, self.announce, self.attend = hub.host.listen, hub.host.announce, hub.attend
        self.people, self.taken, self.match = hub.codes.people, hub.codes.taken, hub.codes.match
        self.hand_over = hub.codes.hand_over

    @property
    def invitation(self) -> str:
        return self._host.invitation

    @invitation.setter
    def invitation(self, url: str) -> None:
        self._host.invitation = url

    @property
    def heading(self) -> tuple[str, str]:
        return self._host.game.table.rules.name, self._host.game.ruleset.title

    @property
    def system(self) -> System:
        return self._host.game.ruleset.system

    @property
    def currency(self) -> Currency:
        return self._host.game.table.currency

    def names(self) -> list[str]:
        return [seat.name for seat in self._host.game.table.seats]

    def here(self) -> frozenset[int]:
        return self._host.connected

    def rival(self, seat: int) -> str:
        if seat not in self.taken():
            return ""
        where = "is here" if seat in self.here() else "is only away"
        others = set(self.room.seen_with(seat)) - {seat}
        also = f" It also plays {self.room.names_of(others)}." if others else ""
        loses = " It is from an earlier game, and loses the seat." * self.room.is_inherited(seat)
        return f"{self.names()[seat]} has a device, which {where}.{also}{loses}"

    def places(self) -> list[str]:
        game, table = self._host.game, self._host.game.table
        with suppress(Refused):
            check_for_a_newcomer(game.ruleset, table)
            if any(power.id == "seat" for power in game.powers()):
                free = table.chairs_taken() < table.chairs(game.ruleset.most_seats)
                return [CHAIR] * free + [*self._npcs(), RAIL] * table.rules.rail
        return []

    def seat(self, newcomer: Newcomer) -> str:
        host, character, npc = self._host, newcomer.character, self._npcs().get(newcomer.place)
        ruleset, seat = host.game.ruleset, len(host.game.table.seats)
        railed = {} if newcomer.place == CHAIR else {"on_rail": True}
        keys = {"id": fresh_id()} | character.seat_keys | railed  # The roster will keep this id.
        sheet = read_sheet(ruleset, keys, host.game.table.rules.currency)
        check_names([*(each.sheet for each in host.game.table.seats), sheet])
        host.use("seat", (), partial(seat_sheet, ruleset, sheet=sheet))
        if npc:
            try:
                host.game.side_move("take-npc", seat, [seat_value(npc)], by_gm=True)
            except Refused as refusal:
                self.room.news.append(f"{character.name} is on the rail, with no NPC. {refusal}")
            host.commit()
        code = new_code()  # Not one that they had before, which would open other games.
        self.room.honour({sheet.name: code})
        return code

    def player_of(self, code: str) -> str:
        return self.room.names_of(self.room.players()[code])

    def _npcs(self) -> dict[str, Seat]:
        table = self._host.game.table
        free = [
            seat
            for seat in table.seats
            if seat.sheet.npc and table.plays(seat) and table.rules.hand_over != "off"
            if not seat.sheet.keep_back and seat.sheet.run_by != "player"
        ]
        return {f"as {seat.name}": seat for seat in free[:_MOST_NPCS_OFFERED]}
