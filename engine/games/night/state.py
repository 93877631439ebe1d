"""The table, and the events that are told of it."""

from engine.core import lines
from engine.core.kinds import Line, Means
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.errors import Refused
from engine.games.night.rules import HouseRules
from engine.rulebook.open_games import Open


class Gambler(Seat, kw_only=True):
    """A regular is one too, and has none of these but `gain`."""

    risk: int = 0
    cheats: bool = False
    meets: int | None = None
    gain: int | None = None
    """What the night came to, once it is rolled."""
    caught: bool = False
    tale: str = ""
    """Their line of story, and any twist that was used."""
    twist: str = ""
    """One that the GM has yet to use or strike."""
    marker: bool = False
    """The twist turns their winnings into a debt."""


class Night(Table, Open, kw_only=True):
    has_tests = False

    pots = "none"

    rules: HouseRules
    seats: list[Gambler] = []

    @property
    def party(self) -> list[Gambler]:
        """At a table of nothing but NPCs, the first has the night out."""
        seated = [seat for seat in self.seats if not seat.sheet.on_rail]
        return [seat for seat in seated if not seat.sheet.npc] or seated[:1]

    @property
    def regulars(self) -> list[Gambler]:
        """Those whom the party may meet. Nobody plays an ally (D1)."""
        present, party = filter(self.plays, self.seats), self.party
        return [seat for seat in present if not any(map(seat.sides_with, party))]

    def ready(self) -> list[Gambler]:
        return [seat for seat in self.party if self.plays(seat) and seat.stack]

    def out_tonight(self) -> list[Gambler]:
        return [seat for seat in self.seats if seat.in_hand and seat.meets is not None]

    def rival_of(self, seat: Gambler) -> Gambler:
        return self.seats[seat.meets or 0]

    def check(self) -> None:
        super().check()
        for seat in self.seats:
            self.check_seat_numbers(seat.meets)
            if seat.risk < 0 or seat.meets == seat.index:
                raise Refused(f"{seat.name}'s night is not as play leaves it.")


class Told(lines.Told):
    round_began = Line("Night {n}", "heading", Means.NEW_ROUND)
    risked = Line("{seat} sit[s] down with {seats}, to risk {money}.")
    stayed_out = Line("{seat} only watch[es].", "dim")
    won = Line("{seat} win[s] {money} from {seats}.", "win", Means.WIN, weight=6)
    lost = Line("{seat} lose[s] {money} to {seats}.", "bad", weight=6)
    tied = Line("{seat} break[s] even with {seats}.", weight=6)
    caught_out = Line(
        "{seat} [is|are] caught cheating, and forfeit[s] {money}.", "bad", Means.CATCH, weight=8
    )
    story = Line("{text}", "story", weight=6)
    twist = Line("A twist for {seat}: {text}", "story", weight=7)
    marker_given = Line("{seat} hold[s] {seats}'s marker for {money}, in place of coin.", "story")
    game_tied = Line("The night ends level between {seats}.", "win", Means.GAME_TIED, weight=10)
