"""The house rules that name a style and its blinds."""

from typing import Annotated, Any, Self, TypeAlias

from engine.core.state.settings import MONEY, Kind, Setting, choice, scalar
from engine.errors import Refused
from engine.poker.rules import PokerRules
from engine.poker.streets.styles import STYLES, StyleName
from engine.words.money import Currency


def in_holdem(rules: Any, seats: int) -> bool:
    return bool(rules.style == "holdem")


def _read_blinds(raw: object, currency: Currency) -> object:
    """The big blind, or both as people write them: "1gp/2gp"."""
    parts = raw if isinstance(raw, list | tuple) else scalar(raw).split("/")
    if not 1 <= len(parts) <= 2:
        raise Refused('Give the big blind, or both as in "1gp/2gp".')
    amounts = tuple(MONEY.read(part, currency) for part in parts)
    return amounts if len(amounts) == 2 else amounts[0]


BLINDS = Kind(_read_blinds, MONEY.write, money=True)
_STYLE = choice(
    *STYLES,
    also={
        "texas holdem": "holdem",
        "seven-card stud": "stud",
        "7-card stud": "stud",
        "five-card draw": "draw",
        "5-card draw": "draw",
    },
)
SmallBlind: TypeAlias = Annotated[
    int | None,
    Setting("Small blind", MONEY, "Blank: half the big blind.", advanced=True, applies=in_holdem),
]


class StreetRules(PokerRules, frozen=True, kw_only=True):
    """A game adds `big_blind` as `BLINDS`, and `small_blind`, where its files are to list them."""

    style: Annotated[
        StyleName,
        Setting(
            "Style",
            _STYLE,
            "Texas Hold'em, seven-card stud or five-card draw.",
            ("variant",),
            changes="never",
        ),
    ] = "holdem"

    @classmethod
    def from_values(cls, values: dict[str, Any], currency: Currency) -> Self:
        values = dict(values)
        if isinstance(values.get("big_blind"), tuple):
            values["small_blind"], values["big_blind"] = values["big_blind"]
        rules = super().from_values(values, currency)
        if (blinds := rules.structure().blinds) and blinds[0] > blinds[1]:
            raise Refused("small_blind: it cannot be more than the big blind.")
        return rules
