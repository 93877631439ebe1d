"""Stat blocks copied from a book, a web page or notes. One text may hold several, of any system.

Markup is flattened first. Each block is then found by its ability scores or attributes, and runs
from the heading above them to the next block's heading.
"""

from dataclasses import replace

from saves.importers.imported import Imported
from saves.importers.kinds import wrong_kind
from saves.importers.statblocks import dnd5e, dnd35, savage_worlds
from saves.importers.statblocks.blocks import Block, find_blocks
from saves.importers.statblocks.markup import flatten


def read(text: str) -> list[Imported]:
    """Every stat block in the text, which may be none."""
    return [_with_its_player(_read_block(block)) for block in find_blocks(flatten(text))]


def _with_its_player(found: Imported) -> Imported:
    if "npc" in found.figures:
        return found
    return replace(found, assumed=(*found.assumed, "Nothing marks an NPC, so a player runs it."))


def _read_block(block: Block) -> Imported:
    if block.scores is None:
        return savage_worlds.read(block)
    if dnd35.is_pathfinder(block):
        raise wrong_kind("a Pathfinder stat block")
    if dnd35.recognises(block):
        return dnd35.read(block, block.scores)
    if dnd5e.is_fourth_edition(block):
        raise wrong_kind("a D&D 4e stat block")
    return dnd5e.read(block, block.scores)
