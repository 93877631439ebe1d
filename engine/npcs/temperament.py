"""What makes one computer player differ from another, in every game.

A temperament is what a character wants to do. A skill is how well they judge the moment.
"""

from typing import NamedTuple

from msgspec import Struct

from engine.core.state.goals import WARY_AT
from engine.core.state.memory import Habits, Recall
from engine.core.state.seats import Skill, Temperament
from engine.dice.chance import Stream
from engine.view import GoalView, SeatView, Stakes, View


class Nature(NamedTuple):
    nerve: float
    """From -1, which shuns every risk, to 1, which seeks it out."""
    bluffs: float
    """How often they bet a poor hand, given the opening."""
    cheats_in_need: float
    """How often they cheat when it would pay."""
    cheats_for_sport: float
    """How often they would cheat anyway, if there were no danger in it."""
    worst_risk: float
    """The greatest chance of being caught that they will run."""
    traps: float = 0
    """How often they hold back with a great hand, to let the others bet."""
    sizing: float = 1
    """How large their bets are, beside a sound player's."""


class Wits(NamedTuple):
    blur: float
    """How far off their sense of a chance can be."""
    slips: float
    """How often they make the beginner's choice."""
    reads: float
    """How much they heed what the others do, from 0 to 1."""
    deals: int
    """How many ways they imagine the cards falling."""
    remembers: float = 0
    """How much they heed what the others did in earlier hands, from 0 to 1."""
    tilts: float = 0
    """How much nerve a heavy loss adds, for the next few hands."""
    sizes: tuple[float, ...] = (1,)
    """The multiples of their usual bet that they choose from, once no card is to come."""


NATURES: dict[Temperament, Nature] = {
    "cautious": Nature(
        -1, bluffs=0, cheats_in_need=0, cheats_for_sport=0, worst_risk=0, sizing=0.65
    ),
    "steady": Nature(
        0, bluffs=0.08, cheats_in_need=0.1, cheats_for_sport=0, worst_risk=0.2, traps=0.15
    ),
    "reckless": Nature(
        1, bluffs=0.3, cheats_in_need=0.3, cheats_for_sport=0.1, worst_risk=0.7, sizing=1.7
    ),
    "crooked": Nature(
        0.3,
        bluffs=0.3,
        cheats_in_need=0.7,
        cheats_for_sport=0.3,
        worst_risk=0.6,
        traps=0.4,
        sizing=0.45,
    ),
}
WITS: dict[Skill, Wits] = {
    "novice": Wits(blur=0.25, slips=0.6, reads=0, deals=12, tilts=0.9),
    "average": Wits(blur=0.17, slips=0.33, reads=0.4, deals=30, tilts=0.6),
    "expert": Wits(blur=0.12, slips=0.2, reads=0.7, deals=80, remembers=0.3, tilts=0.3),
    "master": Wits(blur=0, slips=0, reads=1, deals=200, remembers=1, sizes=(1, 2, 4)),
}


class Choice(NamedTuple):
    answer: str
    why: str = ""
    """One line, for a hint."""


class Mind(Struct, frozen=True, gc=False):
    """One seat at one decision: all that it knows, what it is like, and its luck."""

    view: View
    own: SeatView
    nature: Nature
    wits: Wits
    luck: Stream

    @classmethod
    def of(cls, view: View, seat: int, luck: Stream) -> "Mind":
        own = view.scene.seat(seat)
        temperament, skill = own.character or ("steady", "average")
        nature, wits = NATURES[temperament], WITS[skill]
        if view.recall and view.recall.tilt:
            nature = nature._replace(nerve=nature.nerve + wits.tilts)
        return cls(view, own, nature, wits, luck)

    @property
    def stakes(self) -> Stakes:
        return self.view.scene.stakes

    @property
    def recall(self) -> Recall:
        return self.view.recall or Recall()

    def habits_of(self, seat: int) -> Habits:
        return self.recall.habits.get(seat, {})

    @property
    def rivals(self) -> list[SeatView]:
        """The others who are still in the round."""
        return [seat for seat in self.view.scene.seats if seat.in_hand and seat is not self.own]

    def sides_with(self, seat: SeatView) -> bool:
        allied = bool(seat.side) and seat.side.casefold() == self.own.side.casefold()
        return allied or seat is self.own

    @property
    def foes(self) -> list[SeatView]:
        """The rivals who are not allies."""
        return [seat for seat in self.rivals if not self.sides_with(seat)]

    @property
    def goal(self) -> GoalView | None:
        """Its side's, while that is open."""
        goal = self.view.goal
        return goal if goal and goal.verdict == "open" and self.own.index in goal.seats else None

    @property
    def mark(self) -> SeatView | None:
        mark = self.goal and self.goal.mark
        return next((seat for seat in self.view.scene.seats if seat.index == mark), None)

    def marks_patience_is(self, *, at_most: int) -> bool:
        mark = self.mark
        return mark is not None and mark.patience is not None and mark.patience <= at_most

    @property
    def throws_the_game(self) -> bool:
        """For a bribe, or to keep a mark who is about to leave (D2, D3)."""
        aim = self.goal and self.goal.aim
        return aim == "lose" or self.marks_patience_is(at_most=WARY_AT if aim == "keep" else 1)

    def fact(self, name: str) -> int:
        """One of the game's own facts, as a number."""
        return int(self.view.scene.facts[name])

    def happens(self, chance: float) -> bool:
        return self.luck.fraction() < chance

    def slips(self) -> bool:
        return self.happens(self.wits.slips)

    def judge(self, chance: float) -> float:
        """A chance as it feels to them. Even a novice knows a near certainty."""
        error = self.wits.blur * (2 * self.luck.fraction() - 1)
        return chance + 4 * chance * (1 - chance) * error

    def cheats(self, risk: float, *, pays: bool, opening: bool) -> bool:
        """`risk` is that of being caught. To be thrown out in the `opening` spoils the scene."""
        nature = self.nature
        if opening or self.throws_the_game or self.marks_patience_is(at_most=WARY_AT):
            return False
        if self.judge(risk) > nature.worst_risk:
            return False
        for_sport = nature.cheats_for_sport * (1 - risk) ** (2 + 2 * self.wits.reads)
        return self.happens(nature.cheats_in_need if pays else for_sport)


def yes_if(decided: bool) -> str:
    return "yes" if decided else "no"
