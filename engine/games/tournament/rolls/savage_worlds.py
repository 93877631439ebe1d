"""Where Savage Worlds has rules of its own for a tournament's rolls (SW1, SW2, SW5 to SW10)."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, ClassVar

from engine.core.state.seats import Sheet
from engine.dice.checks import Check, Roll
from engine.games.tournament.lines import SavageTold
from engine.games.tournament.rolls.any_system import Rolls, cheat_question
from engine.games.tournament.rolls.odds import MOST_CARDS, worth_of_cheating
from engine.games.tournament.rules import SavageRules
from engine.questions import Option, Question
from engine.systems.savage_worlds import SYSTEM, traits
from engine.systems.savage_worlds.character import (
    UNTRAINED,
    Character,
    once_per_sheet,
    split_trait,
)
from engine.systems.savage_worlds.odds import Prospects, Trait, prospects, reaches
from engine.systems.system import Rating, Role
from engine.view import SeatView, View

_HIDDEN_TRAIT = (6, 0)
_UNTRAINED = split_trait(UNTRAINED)
_INSTEAD_OF = {"Persuasion": "Smarts", "Intimidation": "Spirit"}
_PENALTY = 2
_DICE_OF_A_CROWD = {"poor": "d4", "fair": "d6", "good": "d8", "master": "d10"}


class TraitRolls(Rolls[Character, SavageRules]):
    talks = tuple(_INSTEAD_OF)
    usual_points = 5
    cheats_look_fair = True
    terms_of_talk = "Winning by 4 earns a card. The dice include the starter's -2."
    lines = SavageTold.by_kind()
    stages: ClassVar[Mapping[str, tuple[str, str]]] = {
        "Cheating": (
            "Cheating",
            "Look at your card, then decide in secret whether to cheat. A cheat rolls Gambling "
            "at +2, but a natural 1 on the Gambling die gets them thrown out (in SWADE, only a "
            "critical failure does). Unless cheats are secret they are then named, but only out "
            "of character.",
        ),
        "The gamble": (
            "Gambling",
            "Everyone rolls Gambling. A total of 4 earns a card, and so does each further 4. "
            "A Benny buys a reroll and the better result stands, but a cheat can be caught on the "
            "reroll too. Caught cheats draw nothing, and leave unless the GM lets them stay.",
        ),
        "Table talk": (
            "Table talk",
            "Persuasion and Intimidation can each be started once a round, at -2. Anyone else may "
            "counter at no penalty and no risk. Whoever beats every other total by 4 earns a card; "
            "unopposed, a 4 is enough. Without the skill you counter with Smarts or Spirit at -2.",
        ),
    }

    def npc(self, keys: dict[str, object], ratings: Mapping[Role, Rating]) -> Sheet:
        """Whoever is good at both cards and talk is a Wild Card."""
        dice = {self.system.keys(role)[0]: _DICE_OF_A_CROWD[ratings[role]] for role in ratings}
        wild_card = sum(rating in ("good", "master") for rating in ratings.values()) > 1
        return Character.from_values(keys | dice | {"wild_card": wild_card})

    def gamble(self, sheet: Character, *, cheating: bool) -> Check:
        return traits.gambling(sheet, cheating=cheating)

    def for_money(self, test: Check) -> Check:
        return test.against(None)

    def starting(self, sheet: Character, talk: Any) -> Check:
        return traits.starting(sheet, talk)

    def countering(self, sheet: Character, talk: Any) -> Check:
        return traits.countering(sheet, talk)

    def points(self, roll: Roll) -> int:
        return traits.score(roll)

    total = points

    def worth(self, roll: Roll, *, in_a_contest: bool) -> tuple[int, int]:
        return traits.score(roll), not traits.critical_failure(roll)

    def is_final(self, rules: SavageRules, roll: Roll) -> bool:
        return rules.edition == "swade" and traits.critical_failure(roll)

    def catches(self, rules: SavageRules, roll: Roll) -> bool:
        deluxe = rules.edition == "deluxe"
        return traits.natural_one(roll) if deluxe else traits.critical_failure(roll)

    def may_catch(self, rules: SavageRules, roll: Roll) -> bool:
        return rules.edition == "swade" and traits.natural_one(roll) and not roll.check.wild

    def verdict(self, roll: Roll) -> str:
        if traits.critical_failure(roll):
            return "critical failure"
        if roll.check.target is None:
            return ""
        raises = traits.successes(roll) - 1
        return {-1: "failure", 0: "success", 1: "raise"}.get(raises, f"{raises} raises")

    def written(self, check: Check) -> str:
        return f"{check.skill} {check.notation()}"

    def option_to_start(self, sheet: Character, talk: Any) -> Option:
        return _option_to_start(sheet, talk)

    def whether_to_cheat(
        self, rules: SavageRules, sheet: Character, seat: int, *, difficulty: int, stake: str
    ) -> Question:
        return _whether_to_cheat(sheet, seat, swade=rules.edition == "swade", stake=stake)

    def describe(self, view: SeatView, sheet: Character, *, shown: bool) -> None:
        view.star = sheet.wild_card
        if shown:
            view.figures, view.traits = sheet.figures, _dice_of(sheet)

    def facts(self, rules: SavageRules) -> dict[str, bool | int | str]:
        return {"edition": rules.edition}

    def reaches(self, check: Check, score: int) -> Fraction:
        return reaches(Trait.of(check), score)

    def betters(self, roll: Roll) -> Fraction:
        return self.reaches(roll.check, traits.score(roll) + 1)

    def cards_earned(self, sheet: Character, difficulty: int) -> float:
        fair = traits.gambling(sheet, cheating=False)
        return _cards_earned(Trait(*_HIDDEN_TRAIT) if sheet.hide_figures else Trait.of(fair))

    def worth_of_cheating(self, view: View, own: SeatView) -> tuple[bool, float]:
        trait = Trait(*own.traits["Gambling"], own.traits["wild"][0])
        return _worth_of_cheating(trait, swade=view.scene.facts["edition"] == "swade")

    def lead_in_talk(self, own: SeatView, rivals: Sequence[SeatView], talk: str) -> float:
        counter = max([_counter(rival, talk) for rival in rivals] or [0])
        return _usual_roll(own.traits[talk], own.star) - _PENALTY - counter


@once_per_sheet
def _option_to_start(sheet: Character, skill: traits.Social) -> Option:
    dice = "" if sheet.hide_figures else f" {traits.starting(sheet, skill).notation()}"
    return Option(skill, skill + dice, skill[0].lower())


@once_per_sheet
def _whether_to_cheat(sheet: Character, seat: int, *, swade: bool, stake: str) -> Question:
    fair, foul = _prospects(Trait.of(traits.gambling(sheet, cheating=False)), swade=swade)
    in_money = f"Each point is worth {stake}. Cheat: +{traits.CHEAT_BONUS}" if stake else ""
    return cheat_question(sheet, seat, fair, foul, in_money)


@once_per_sheet
def _dice_of(sheet: Character) -> dict[str, tuple[int, int]]:
    dice = {name: Trait.of(check)[:2] for name, check in SYSTEM.skills(sheet).items()}
    return dice | {"wild": split_trait(sheet.wild_die) if sheet.wild_card else (0, 0)}


def _prospects(trait: Trait, *, swade: bool) -> tuple[Prospects, Prospects]:
    return prospects(trait, cheating=False), prospects(trait, cheating=True, swade=swade)


@lru_cache(maxsize=256)
def _worth_of_cheating(trait: Trait, *, swade: bool) -> tuple[bool, float]:
    return worth_of_cheating(*_prospects(trait, swade=swade))


@lru_cache(maxsize=256)
def _cards_earned(gambler: Trait) -> float:
    return float(sum(reaches(gambler, traits.RAISE * (n + 1)) for n in range(MOST_CARDS)))


def _usual_roll(trait: tuple[int, int], wild_card: bool) -> float:
    """Aces add about half a point to any die, and a wild die about one."""
    sides, bonus = trait
    return sides / 2 + 1 + bonus + wild_card


def _counter(seat: SeatView, skill: str) -> float:
    trait = seat.traits.get(skill, _HIDDEN_TRAIT)
    if trait == _UNTRAINED:
        return _usual_roll(seat.traits[_INSTEAD_OF[skill]], seat.star) - _PENALTY
    return _usual_roll(trait, seat.star)
