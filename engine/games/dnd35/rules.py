"""The house rules that a table file may give (T1, T8, T18, T19)."""

from typing import Annotated, Any, Self

from msgspec import structs

from engine.core.state.settings import FLAG, MONEY, Setting
from engine.errors import Refused
from engine.games.dnd35.sections import DISTRACTIONS, Distraction, by_name, sections
from engine.poker.streets.settings import BLINDS, SmallBlind, StreetRules, in_holdem
from engine.poker.structure import Structure
from engine.systems.dnd35.spellbook import SPELLS, Spell
from engine.words.money import Currency

_USUAL_MAX_RAISE_IN_COINS = 10
_USUAL_BETS_IN_MAX_RAISE = 5


class HouseRules(StreetRules, frozen=True, kw_only=True):
    max_raise: Annotated[
        int,
        Setting(
            "Maximum raise",
            MONEY,
            "The most that one bet or raise adds.",
            ("maximum_raise", "max_bet"),
        ),
    ] = 1000
    big_blind: Annotated[
        int | None,
        Setting(
            "Big blind",
            BLINDS,
            "Hold'em's smallest bet. Blank: a fifth of the maximum raise.",
            ("blinds",),
            applies=in_holdem,
        ),
    ] = None
    small_blind: SmallBlind = None
    ante: Annotated[
        int | None,
        Setting(
            "Ante",
            MONEY,
            "Stud's and draw's smallest bet. Blank: a fifth of the maximum.",
            applies=lambda rules, _: rules.style != "holdem",
        ),
    ] = None
    limits: Annotated[
        bool, Setting("Secret limits", FLAG, "Everyone writes how far they will go.")
    ] = True
    bluffs: Annotated[
        bool,
        Setting(
            "Bluffs",
            FLAG,
            "A bet can bend the others' limits.",
            applies=lambda rules, _: rules.limits,
        ),
    ] = True
    cheating: Annotated[bool, Setting("Cheating", FLAG, "The dealer may work the deck.")] = True
    magic: Annotated[bool, Setting("Magic", FLAG, "Casters may use their spells.")] = True
    full_modifiers: Annotated[
        bool,
        Setting(
            "Full modifiers", FLAG, "Bluffs and casting use skill totals, not ranks.", advanced=True
        ),
    ] = False
    fear_save: Annotated[
        bool,
        Setting(
            "Save against fear",
            FLAG,
            "Will negates Cause Fear.",
            advanced=True,
            applies=lambda rules, _: rules.magic,
        ),
    ] = False
    as_written: Annotated[
        bool,
        Setting(
            "As written",
            FLAG,
            "Saves, diplomatic bluffs and Cause Fear follow the published text to the letter.",
            advanced=True,
        ),
    ] = False
    spells: Annotated[
        tuple[Spell, ...],
        Setting(
            "Own spells",
            sections("spells", SPELLS),
            "Add your own, or change the usual ones.",
            advanced=True,
            changes="never",
            applies=lambda rules, _: rules.magic,
        ),
    ] = ()
    distractions: Annotated[
        tuple[Distraction, ...],
        Setting(
            "Own distractions",
            sections("distractions", DISTRACTIONS),
            "Add your own, or change the usual ones.",
            advanced=True,
            changes="never",
        ),
    ] = ()

    @classmethod
    def at_stakes(cls, stake: int) -> dict[str, int]:
        return {"max_raise": _USUAL_BETS_IN_MAX_RAISE * stake}

    @classmethod
    def from_values(cls, values: dict[str, Any], currency: Currency) -> Self:
        rules = super().from_values(values, currency)
        for key in ("max_raise", "big_blind", "small_blind", "ante"):
            if getattr(rules, key) == 0:
                raise Refused(f"{key}: it must be more than nothing.")
        if "max_raise" not in values:
            agreed = rules._agreed_bet() * _USUAL_BETS_IN_MAX_RAISE
            usual = agreed or _USUAL_MAX_RAISE_IN_COINS * currency.unit
            rules = structs.replace(rules, max_raise=usual)
        if rules.least_bet > rules.max_raise:
            least = currency.format(rules.least_bet)
            raise Refused(f"max_raise: it must be at least the smallest bet, which is {least}.")
        return rules

    def _agreed_bet(self) -> int:
        if self.style == "holdem":
            return self.big_blind or 2 * (self.small_blind or 0)
        return self.ante or 0

    @property
    def least_bet(self) -> int:
        return self._agreed_bet() or max(self.max_raise // _USUAL_BETS_IN_MAX_RAISE, 1)

    def structure(self) -> Structure:
        least, most = self.least_bet, (self.max_raise,)
        if self.style == "holdem":
            blinds = self.small_blind or max(least // 2, 1), least
            return Structure(blinds=blinds, least=(least,), most=most)
        stud = self.style == "stud"
        return Structure(ante=least, least=(least,), most=most, best_showing_opens=stud)

    def warnings(self) -> list[str]:
        holdem = self.style == "holdem"
        cramped = self.limits and self.bluffs and 2 * self.least_bet >= self.max_raise
        found = {
            "No bet can be under half the maximum raise, so a diplomatic bluff is impossible.": (
                cramped
            ),
            "Bluffs work on limits, so with no limits there are none.": (
                self.bluffs and not self.limits
            ),
            "Hold'em has blinds, so the ante is not used.": holdem and self.ante,
            "Only Hold'em has blinds, so they are not used.": (
                not holdem and (self.big_blind or self.small_blind)
            ),
        }
        return [warning for warning, applies in found.items() if applies]

    def spellbook(self) -> dict[str, Spell]:
        """Every spell of this table, by the slug of its name."""
        book = by_name((*SPELLS, *self.spells))
        if self.fear_save:
            book["causefear"] = structs.replace(book["causefear"], save="will")
        return book

    def every_distraction(self) -> list[Distraction]:
        return list(by_name((*DISTRACTIONS, *self.distractions)).values())
