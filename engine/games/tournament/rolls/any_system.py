"""What is rolled at a tournament, and how it is read (Y6)."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Generic, TypeVar, cast

from engine.core.state.seats import Sheet
from engine.dice.checks import Check, Roll
from engine.games.tournament.lines import LINES
from engine.games.tournament.rolls import odds
from engine.games.tournament.rules import HouseRules
from engine.questions import Option, Question, whether_to_cheat
from engine.systems.chances import chance_to_win
from engine.systems.rolling import Trial
from engine.systems.savage_worlds.odds import Prospects
from engine.systems.system import Luck, Rating, Role, System, Use
from engine.view import SeatView, View
from engine.words.money import currency_named

S = TypeVar("S", bound=Sheet)
R = TypeVar("R", bound=HouseRules)

_NO_LUCK = Luck("Luck", "Luck", "better", lambda sheet: 0)
_NERVE_AGAINST: dict[str, Use] = {"charm": "nerve_against_charm", "menace": "nerve"}
_WEIGHED: tuple[Use, ...] = ("gamble", "sleight", "charm", "menace", *_NERVE_AGAINST.values())


class Rolls(Generic[S, R]):
    """For any system, by role and degree. `S` is its kind of sheet, and `R` of house rules."""

    talks: ClassVar[tuple[str, ...]] = ("charm", "menace")
    """The kinds of table talk, as answers and saves spell them."""
    usual_points = 1
    """What a roll that cannot be seen is taken to be worth."""
    cheats_look_fair = False
    """Whether a cheat picks up the same dice, for the same skill, as anyone else."""
    lines = LINES
    stages: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """A title and help of its own for some stages, by their usual title."""

    def __init__(self, system: System, rules_type: type[R]) -> None:
        self.system, self.dice, self.luck = system, system.dice, system.luck or _NO_LUCK
        self.rules_type = rules_type

    def npc(self, keys: dict[str, object], ratings: Mapping[Role, Rating]) -> Sheet:
        return self.system.read_sheet(keys | self.system.rated(ratings), currency_named("gp"))

    # What is rolled.

    def gamble(self, sheet: S, *, cheating: bool) -> Check:
        return self.system.cheating(sheet) if cheating else self.system.check(sheet, "gamble")

    def for_money(self, test: Check) -> Check:
        return test

    def starting(self, sheet: S, talk: str) -> Check:
        return self.dice.edged(self.system.check(sheet, cast(Use, talk)), "starting", -1)

    def countering(self, sheet: S, talk: str) -> Check:
        return self.system.check(sheet, cast(Use, talk), _NERVE_AGAINST[talk])

    # How it is read.

    def points(self, roll: Roll) -> int:
        """What a quick payout counts (SW19)."""
        return self.dice.degrees(roll)

    def worth(self, roll: Roll, *, in_a_contest: bool) -> tuple[int, int]:
        """Which of two tries is the better."""
        return self.dice.score(roll) if in_a_contest else self.dice.degrees(roll), roll.score

    def is_final(self, rules: R, roll: Roll) -> bool:
        """Whether luck cannot mend it."""
        return False

    def catches(self, rules: R, roll: Roll) -> bool:
        return self.dice.slipped(roll)

    def may_catch(self, rules: R, roll: Roll) -> bool:
        """Whether a further die must decide if the cheat is caught."""
        return False

    # What the players are told.

    def total(self, roll: Roll) -> int:
        return roll.total

    def verdict(self, roll: Roll) -> str:
        if roll.made is None and self.dice.contest == "totals":
            return ""
        return self.dice.result(self.dice.degrees(roll))

    def written(self, check: Check) -> str:
        """A skill and its figure, for a choice."""
        figure = check.bonus
        return f"{check.skill} {figure:+}" if check.way == "add" else f"{check.skill} {figure}"

    def option_to_start(self, sheet: S, talk: str) -> Option:
        check = self.starting(sheet, talk)
        label = check.skill if sheet.hide_figures else self.written(check)
        return Option(talk, label, str(self.talks.index(talk) + 1))

    @cached_property
    def terms_of_talk(self) -> str:
        by = f"{self.dice.wide_margin}{' degrees' * (self.dice.contest == 'degrees')}"
        if self.dice.edge == "advantage":
            return f"Winning by {by} earns a card. The starter rolls at {self.hindrance}."
        return f"Winning by {by} earns a card. The figures include the starter's {self.hindrance}."

    @cached_property
    def hindrance(self) -> str:
        return "a hindrance" if self.dice.edge == "advantage" else f"-{self.dice.edge}"

    def whether_to_cheat(
        self, rules: R, sheet: S, seat: int, *, difficulty: int, stake: str
    ) -> Question:
        """A `stake` is given where the roll wins money, and no cards."""
        fair, foul = self._prospects(self._strengths(sheet), difficulty)
        in_money = f"Each degree is worth {stake}. Cheat: an edge" if stake else ""
        return cheat_question(sheet, seat, fair, foul, in_money)

    def describe(self, view: SeatView, sheet: S, *, shown: bool) -> None:
        """Put what the computer weighs in a seat's view, if its figures are `shown` there."""
        if shown:
            view.tallies |= self._strengths(sheet)

    def facts(self, rules: R) -> dict[str, bool | int | str]:
        return {"difficulty": getattr(rules, "difficulty", None) or 0}

    # The chances, for the computer, the odds of a wager and brisk play.

    def reaches(self, check: Check, score: int) -> Fraction:
        """The chance of at least this score in a contest."""
        return chance_to_win(self.dice, Trial(check, score))

    def betters(self, roll: Roll) -> Fraction:
        """The chance that another try has more `points`."""
        return chance_to_win(self.dice, Trial(roll.check, None, self.points(roll)))

    def cards_earned(self, sheet: S, difficulty: int) -> float:
        """On average, as far as the table knows."""
        figure = self._unknown if sheet.hide_figures else self.system.strength(sheet, "gamble")
        return odds.cards_earned(self.dice, figure, difficulty)

    def worth_of_cheating(self, view: View, own: SeatView) -> tuple[bool, float]:
        difficulty = int(view.scene.facts["difficulty"])
        return odds.worth_of_cheating(*self._prospects(own.tallies, difficulty))

    def lead_in_talk(self, own: SeatView, rivals: Sequence[SeatView], talk: str) -> float:
        """How far a starter is ahead of the best counter, where a rating is 1."""
        uses = talk, _NERVE_AGAINST[talk]
        counters = [rival.tallies.get(use, self._unknown) for rival in rivals for use in uses]
        ratings = self.system.ratings
        step = max(ratings[-1] - ratings[0], 1) / (len(ratings) - 1)
        return (own.tallies[talk] - max(counters, default=ratings[0])) / step - 1

    @property
    def _unknown(self) -> int:
        """A hidden figure is taken to be fair."""
        return self.system.ratings[1]

    def _strengths(self, sheet: S) -> dict[str, int]:
        return {use: self.system.strength(sheet, use) for use in _WEIGHED}

    def _prospects(self, own: Mapping[str, int], difficulty: int) -> tuple[Prospects, Prospects]:
        fair, foul = own["gamble"], max(own["gamble"], own["sleight"])
        return (
            odds.prospects(self.dice, fair, difficulty, cheating=False),
            odds.prospects(self.dice, foul, difficulty, cheating=True),
        )


def cheat_question(
    sheet: Sheet, seat: int, fair: Prospects, foul: Prospects, in_money: str
) -> Question:
    if in_money:
        chances = f"{in_money}, caught {float(foul.caught):.1%}."
    else:
        chances = "Fair: 1+ cards {:.1%}, 2+ {:.1%}. ".format(*map(float, fair))
        chances += "Cheat: {:.1%}, {:.1%}, caught {:.1%}.".format(*map(float, foul))
    note, aside = ("", chances) if sheet.hide_figures else (chances, "")
    return whether_to_cheat(seat, sheet.name, note=note, aside=aside)
