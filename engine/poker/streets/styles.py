"""The three styles of poker, as the cards that each stage of a hand brings (T1)."""

from typing import Literal, NamedTuple

StyleName = Literal["holdem", "stud", "draw"]


class Street(NamedTuple):
    """One stage of a hand: its cards are dealt, and then bet on."""

    name: str
    down: int = 0
    up: int = 0
    shared: int = 0
    draw: bool = False


STYLES = {
    "holdem": (
        Street("the hole cards", down=2),
        Street("the flop", shared=3),
        Street("the turn", shared=1),
        Street("the river", shared=1),
    ),
    "stud": (
        Street("third street", down=2, up=1),
        Street("fourth street", up=1),
        Street("fifth street", up=1),
        Street("sixth street", up=1),
        Street("seventh street", down=1),
    ),
    "draw": (Street("the hands", down=5), Street("the draw", draw=True)),
}

SHARED_LAST_CARD = Street("the shared last card", shared=1)
"""Takes the place of seventh street when the deck cannot go round (C6)."""
