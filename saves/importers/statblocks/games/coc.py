"""Call of Cthulhu investigators and NPCs."""

from engine.systems import SYSTEMS
from saves.importers.imported import COC
from saves.importers.origins import Figure, guessed, worked_out
from saves.importers.statblocks.blocks import Block
from saves.importers.statblocks.reader.reading import Reading

SOURCE = "Call of Cthulhu sheet"

_ROLLED = ("pow", "luck")
"""These have no base value."""
_HIGHEST_OLD_SCORE = 21


def figures(block: Block, reading: Reading) -> dict[str, Figure[int]]:
    system, found = SYSTEMS[COC], {}
    for key, name in system.figures.items():
        base = getattr(system.sheet_type(name=""), key)
        if stated := reading.number(key, listed=key not in _ROLLED):
            found[key] = stated
        elif key in _ROLLED:
            found[key] = guessed(base, f"No {name} is given, so it is taken as {base}.")
        elif base is not None:
            found[key] = worked_out(base, "the base value")
    if score := block.stated().get("pow"):
        found["pow"] = found["pow"].doubted(score.doubt * (not found["pow"].doubt))
    if found["pow"].value <= _HIGHEST_OLD_SCORE:
        doubt = "POW is so low that it is taken for a score from before the 7th edition."
        found["pow"] = worked_out(5 * found["pow"].value, "five times the score").doubted(doubt)
    return found
