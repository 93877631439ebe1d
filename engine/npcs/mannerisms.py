"""The small thing that each character does, and a tell put in terms of it (C17)."""

from engine.core.state.goals import FULL_PATIENCE
from engine.core.state.seats import Sheet, Temperament
from engine.words.text import mark_of

_USUAL: dict[Temperament, tuple[str, ...]] = {
    "steady": (
        "squares up a pile of coins",
        "taps a coin on the table",
        "takes a sip",
        "rubs a thumb along the table's edge",
    ),
    "cautious": (
        "counts the coins again",
        "tugs at a collar",
        "takes one more peek",
        "straightens a stack of coins",
    ),
    "reckless": (
        "drums on the table",
        "rocks back in the chair",
        "cracks a knuckle",
        "rattles a fistful of coins",
    ),
    "crooked": (
        "smooths a cuff",
        "walks a coin across the knuckles",
        "turns a ring",
        "hums a few bars",
    ),
}
_MANNERS = {
    "strong": "slow and easy: a strong hand",
    "middling": "stops, and starts again: a middling hand",
    "weak": "a shade too quickly: a weak hand",
}
_AS_PATIENCE_GOES = (
    "{}, quite at ease",
    "{}",
    "{}, and smiles less",
    "{}, eyes on every hand",
    "{}, over and over",
    "glances at the door",
    "pushes back the chair",
)


def mannerism(sheet: Sheet) -> str:
    """Words to follow the name. One who was given none has one that goes with their name."""
    usual = _USUAL[sheet.temperament]
    return sheet.mannerism.rstrip(".") or usual[mark_of(sheet.name) % len(usual)]


def manner(sheet: Sheet, patience: int) -> str:
    """
    >>> manner(Sheet(name="Fenwick", mannerism="taps his cane"), 2)
    'taps his cane, over and over'
    """
    return _AS_PATIENCE_GOES[FULL_PATIENCE - patience].format(mannerism(sheet))


def tell_in_words(sheet: Sheet, grade: str) -> str:
    """Such as "Nettle turns a ring, slow and easy: a strong hand.", whether or not it is true."""
    return f"{sheet.name} {mannerism(sheet)}, {_MANNERS[grade]}."
