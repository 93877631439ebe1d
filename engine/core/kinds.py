"""How a kind of event is declared: its wording, and what it means to code that knows no game."""

from enum import Enum, auto
from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "dim", "heading", "good", "bad", "win", "story"]


class Means(Enum):
    """All that the recap, the talk and the staging know of an event. It is about its `seat`."""

    NOTHING = auto()

    NEW_ROUND = auto()
    TALLY = auto()
    """After each round: the `seats` at the table and their chips or stacks in `amounts`.

    Before the first round, it is what they start with."""
    NEW_HEAT = auto()
    """The `seats` start afresh at heat number `amount`."""
    FINAL = auto()
    HEAT_OVER = auto()
    GAME_WON = auto()
    GAME_TIED = auto()

    DEAL = auto()
    DRAW = auto()
    """The last `amount` of its cards are new."""
    LAID = auto()
    """Its pile `amount` has `amounts[0]` cards, ending in `cards`, and the label `text`."""
    BOARD = auto()
    JOKER = auto()
    SHOWDOWN = auto()
    """It shows its `cards`. It has lost unless a `WIN` of its own follows in this round."""
    WIN = auto()
    """Of a round, or of a pot of `amount`."""
    PRIZE = auto()

    BID = auto()
    """A claim about everyone's dice, in `text`."""
    CHALLENGE = auto()
    """Of the bid that the `seats` made, with the cry in `text`."""
    CUP_LIFTED = auto()
    """It shows the dice in `amounts`, which bring the count to `amount`."""
    COUNTED = auto()
    """The challenged bid is settled: the dice came to `amount`, and `text` is the verdict."""

    ANTE = auto()
    BLIND = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    RAISE = auto()
    """To `amount` in all. Like a bet, it has a `text` only if it is all-in."""
    BET_RETURNED = auto()
    MONEY_BROUGHT = auto()

    OUT = auto()
    EJECTION = auto()
    RETURN = auto()
    REBUY = auto()

    TALK = auto()
    BLUFF = auto()
    CONTEST = auto()
    ACCUSATION = auto()
    """Of the `seats`."""
    CATCH = auto()
    OUTCOME = auto()
    """How something that was tried came out: news, however quiet its tone."""
    FLIP = auto()

    PATIENCE = auto()
    """Its patience moves by `amounts[0]`, to `amount`. The `seats`, if any, are the cause."""
    WARY = auto()
    """It starts to watch closely."""
    GETS_UP = auto()
    """It walks away from the table, with `amount`."""
    GOAL_MET = auto()
    """By the `seats`. The goal is in `text`, and the seat is its mark, if it has one."""
    GOAL_LOST = auto()
    """The same, with the reason in `text`."""


class Line(Struct, eq=False):
    """One kind of event."""

    template: str
    """As `engine.core.wording` fills it. Empty for an event that is recorded but not shown."""
    tone: Tone = "plain"
    means: Means = Means.NOTHING
    weight: int = 0
    """Above 0 it is a turning point. A recap with too many keeps the weightiest, up to 10."""
    kind: str = ""
    """The name that it is declared under, which is how saves spell it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.kind = name
