"""The house rules that a table file may give (G3)."""

from typing import Annotated, Any, Literal, Self

from engine.core.state.settings import MONEY, Setting, choice
from engine.errors import Refused
from engine.poker.streets.settings import BLINDS, SmallBlind, StreetRules, in_holdem
from engine.poker.structure import Structure
from engine.side.sharping import Cheating, Knack
from engine.words.money import MAX_MONEY, Currency, currency_named

_USUAL_BET_IN_COINS = 2
_RAISES_AT_LIMIT = 4

_BETTING = choice(
    "no-limit",
    "pot-limit",
    "limit",
    also={"nl": "no-limit", "pl": "pot-limit", "fixed": "limit", "fixed-limit": "limit"},
)


class HouseRules(StreetRules, frozen=True, kw_only=True):
    betting: Annotated[
        Literal["no-limit", "pot-limit", "limit"],
        Setting("Betting", _BETTING, "A raise may be: anything, up to the pot, or of one size."),
    ] = "no-limit"
    big_blind: Annotated[
        int | None,
        Setting(
            "Blinds",
            BLINDS,
            "The big blind, or both as in 1gp/2gp. Blank: 1 and 2 coins.",
            ("blinds",),
            applies=in_holdem,
        ),
    ] = None
    ante: Annotated[
        int | None,
        Setting(
            "Ante",
            MONEY,
            "Everyone pays it. Blank: 2 coins, or none in Hold'em.",
            applies=lambda rules, _: rules.style != "holdem" or rules.ante,
        ),
    ] = None
    knack: Knack = True
    cheating: Cheating = True
    small_blind: SmallBlind = None
    big_blind_ante: Annotated[
        int,
        Setting(
            "Big blind's ante",
            MONEY,
            "Paid by the big blind for the whole table.",
            advanced=True,
            applies=in_holdem,
        ),
    ] = 0
    bring_in: Annotated[
        int,
        Setting(
            "Bring-in",
            MONEY,
            "The lowest card showing must bet this to open.",
            advanced=True,
            applies=lambda rules, _: rules.style == "stud",
        ),
    ] = 0
    min_bet: Annotated[
        int | None,
        Setting(
            "Smallest bet",
            MONEY,
            "Blank: the big blind, or the ante.",
            ("small_bet",),
            advanced=True,
        ),
    ] = None

    @classmethod
    def at_stakes(cls, stake: int) -> dict[str, int]:
        return {"min_bet": stake}

    @classmethod
    def from_values(cls, values: dict[str, Any], currency: Currency) -> Self:
        rules = super().from_values(values, currency)
        forced = ("big_blind", "small_blind") if rules.style == "holdem" else ("ante",)
        for key in (*forced, "min_bet"):
            if getattr(rules, key) == 0:
                raise Refused(f"{key}: it must be more than nothing.")
        structure = rules.structure()
        if structure.bring_in >= structure.least[0]:
            raise Refused("bring_in: it must be less than the smallest bet.")
        return rules

    def structure(self) -> Structure:
        holdem, stud = self.style == "holdem", self.style == "stud"
        usual = self.min_bet or _USUAL_BET_IN_COINS * currency_named(self.currency).unit
        stake = (self.big_blind or 2 * (self.small_blind or 0) if holdem else self.ante) or usual
        sizes = self._sizes(self.min_bet or stake)
        fixed = self.betting == "limit"
        return Structure(
            blinds=(self.small_blind or max(stake // 2, 1), stake) if holdem else (),
            ante=(self.ante or 0) if holdem else stake,
            big_blind_ante=self.big_blind_ante * holdem,
            bring_in=self.bring_in * (stud and not self.gm_names_winners),
            best_showing_opens=stud,
            least=sizes,
            most=sizes if fixed else (),
            raise_cap=_RAISES_AT_LIMIT * fixed,
            raises_grow=not fixed,
            pot_limit=self.betting == "pot-limit",
        )

    def _sizes(self, bet: int) -> tuple[int, ...]:
        """At limit the bet doubles after two rounds, or after the draw."""
        if self.betting != "limit":
            return (bet,)
        return *[bet] * (1 if self.style == "draw" else 2), min(2 * bet, MAX_MONEY)

    def warnings(self) -> list[str]:
        blinds = self.big_blind or self.small_blind or self.big_blind_ante
        found = {
            "Only Hold'em has blinds, so they are not used.": blinds and self.style != "holdem",
            "The bring-in needs stud, with cards that the app can see, so it is not used.": (
                self.bring_in and not self.structure().bring_in
            ),
        }
        return [warning for warning, applies in found.items() if applies]
