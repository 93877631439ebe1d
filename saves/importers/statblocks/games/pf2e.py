"""Pathfinder 2e stat blocks and sheets."""

import re

from saves.importers.origins import Figure, summed
from saves.importers.statblocks.blocks import Block
from saves.importers.statblocks.reader.reading import Reading
from saves.importers.systems.pf2e import ABILITY_OF

SOURCE = "Pathfinder 2e stat block"
SIGNS = re.compile(
    r"\b(?:Thievery|Occultism|Society|(?:Games|Gambling) Lore)\W{1,4}\d"
    r"|\b(?-i:Creature|CREATURE) -?\d"
    r"|\bClass DC|\bPathfinder 2|\bPF2|^(?=.*\bWill\W{1,5}\d).*\bDeception\W{1,4}\d",
    re.I,
)


def figures(block: Block, reading: Reading) -> dict[str, Figure[int]]:
    modifiers = block.modifiers(*ABILITY_OF.values())
    found = {}
    for key in (*ABILITY_OF, "gambling_lore"):
        is_skill = key not in ("perception", "will")
        if stated := reading.number(key, listed=is_skill):
            found[key] = stated
        elif ability := ABILITY_OF.get(key):
            doubt = f"No {key.title()} is given, so it is taken as untrained." * (not is_skill)
            untrained = summed((ability.title(), modifiers[ability].value))
            found[key] = untrained.doubted(doubt or modifiers[ability].doubt)
    return found
