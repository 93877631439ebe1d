"""The house rules that every poker game has."""

from typing import Annotated, Any, Literal, Self

from msgspec import structs

from engine.core.state.length import SoManyHands
from engine.core.state.rules import Rules
from engine.core.state.settings import (
    FLAG,
    MONEY,
    Kind,
    Setting,
    choice,
    scalar,
    settings_of,
    whole,
)
from engine.core.state.table import MAX_ROUNDS
from engine.errors import Refused
from engine.poker.structure import Structure
from engine.words.money import Currency

_DEFAULT_BUY_IN_IN_BETS = 40
_MOST_DOUBLINGS = 50

_HAND_COUNT = whole(0, MAX_ROUNDS)
_SEEN_BY = settings_of(Rules)["hands"]


def _read_hands(raw: object, currency: Currency) -> object:
    """People write `hands = 10` for the length of the game, so a number is taken as that."""
    kind = _HAND_COUNT if scalar(raw).isdecimal() else _SEEN_BY.kind
    return kind.read(raw, currency)


_HANDS = structs.replace(_SEEN_BY, kind=Kind(_read_hands, choices=_SEEN_BY.kind.choices))


class PokerRules(SoManyHands, frozen=True, kw_only=True):
    hands: Annotated[Literal["peek", "devices", "real", "open"], _HANDS] = "peek"
    hands_to_play: Annotated[
        int,
        Setting(
            "Hands to play", _HAND_COUNT, "0: until one stack is left, or you end it.", ("rounds",)
        ),
    ] = 0
    buy_in: Annotated[
        int | None,
        Setting(
            "Buy-in",
            MONEY,
            "For a seat with no money given. Blank: 40 smallest bets.",
            changes="never",
        ),
    ] = None
    stakes_rise_every: Annotated[
        int,
        Setting("Stakes rise every", _HAND_COUNT, "So many hands. 0: never.", advanced=True),
    ] = 0
    stakes_rise: Annotated[
        Literal["double", "add"],
        Setting(
            "Stakes rise by",
            choice("double", "add"),
            "double: 5, 10, 20, 40. add: 5, 10, 15, 20.",
            advanced=True,
            applies=lambda rules, _: rules.stakes_rise_every,
        ),
    ] = "double"
    type_cards: Annotated[
        bool,
        Setting(
            "Type real cards",
            FLAG,
            "Real cards are typed in when shown. Otherwise the GM names the best hand.",
            advanced=True,
            applies=lambda rules, _: rules.hands == "real",
        ),
    ] = False

    @classmethod
    def from_values(cls, values: dict[str, Any], currency: Currency) -> Self:
        if isinstance(values.get("hands"), int):
            values = dict(values)
            count = values.pop("hands")
            if values.get("hands_to_play", 0) not in (0, count):
                raise Refused('"hands" and "hands_to_play" give two lengths. Keep one.')
            values["hands_to_play"] = count
        if values.get("buy_in") == 0:
            raise Refused("buy_in: it must be more than nothing.")
        return cls(**values)

    def structure(self) -> Structure:
        """How the first hand is bet. Each game says."""
        raise NotImplementedError

    def structure_after(self, hands_played: int) -> Structure:
        rises = hands_played // self.stakes_rise_every if self.stakes_rise_every else 0
        doubled = 1 << min(rises, _MOST_DOUBLINGS)
        return self.structure().times(doubled if self.stakes_rise == "double" else rises + 1)

    @property
    def usual_buy_in(self) -> int:
        return self.buy_in or self.structure().times(_DEFAULT_BUY_IN_IN_BETS).least[0]

    @property
    def gm_names_winners(self) -> bool:
        """The cards are real, and the app is never told one."""
        return self.hands == "real" and not self.type_cards
