"""Stat blocks and character sheets, copied from a book, a web page or notes.

1. `layout` reduces Markdown, HTML and tables to plain lines.
2. `reader` makes one stream of words and values of those, and finds each mention of a figure.
   It knows a system only as the data in its `vocabulary`.
3. `blocks` cuts the text at the name above each set of scores or attributes.
4. A module in `games` applies its rules. What it leaves unused, the `Reading` makes a doubt.
"""

import re
from dataclasses import replace
from functools import partial

from engine.systems import SYSTEMS
from saves.importers import imported
from saves.importers.games import read_as_any
from saves.importers.imported import COC, DND5E, DND35, PF2E, SAVAGE_WORLDS, Imported
from saves.importers.kinds import WrongKind
from saves.importers.origins import worked_out
from saves.importers.statblocks.blocks import Block, blocks_in
from saves.importers.statblocks.games import coc, dnd5e, dnd35, pf2e, savage_worlds
from saves.importers.statblocks.layout.markup import lines_of
from saves.importers.statblocks.money import purse_in
from saves.importers.statblocks.names import with_and_without_extras
from saves.importers.statblocks.reader import vocabulary
from saves.importers.statblocks.reader.reading import Reading

_EDITIONS = {PF2E: pf2e, DND35: dnd35, DND5E: dnd5e}
_RATED = re.compile(
    r"\b(?:Challenge(?: Rating)?|CR|(?-i:Creature|CREATURE))\W{1,3}\d|\bChallenge Rating\b", re.I
)
_OTHER_GAMES = {
    "Pathfinder 1e": r"(?i)\bCM[BD]:? [+-]?\d",
    "D&D 4e": r"Fortitude \d\d\W{1,3}Reflex \d\d",
    "Starfinder": r"\bKAC\W{1,3}\d",
}
_FIRST_PATHFINDER = re.compile(r"^(?=.*\bFort\w*\W{1,5}\d).*\bPerception [+-]\d", re.I)
_GAMES = {
    DND5E: (dnd5e, vocabulary.FIFTH_EDITION),
    DND35: (dnd35, vocabulary.THIRD_EDITION),
    SAVAGE_WORLDS: (savage_worlds, vocabulary.SAVAGE_WORLDS),
    PF2E: (pf2e, vocabulary.PATHFINDER),
    COC: (coc, vocabulary.CTHULHU),
}


def read(text: str, game: str | None = None) -> list[Imported]:
    """Every stat block in the text, which may be none. `game` settles a block of six scores."""
    blocks = blocks_in(lines_of(text))
    return imported.gather(partial(_read_block, block, game) for block in blocks)


def _read_block(block: Block, game: str | None) -> Imported:
    if (own := block.traits.game) in (SAVAGE_WORLDS, COC):
        return _read_as(savage_worlds.named(block) if own == SAVAGE_WORLDS else block, own)
    block = dnd35.first_form(block)
    shown = [name for name, rules in _EDITIONS.items() if rules.SIGNS.search(block.words)]
    if own or game not in _EDITIONS:
        for other, signs in _OTHER_GAMES.items():
            if re.search(signs, block.words):
                raise WrongKind(f"a {other} stat block")
        if not own and PF2E not in shown and _FIRST_PATHFINDER.search(block.words):
            raise WrongKind("a Pathfinder 1e stat block")
        return read_as_any([own] if own else shown or [DND5E, DND35], partial(_read_as, block))
    if shown and game not in shown:
        taken, seeming = SYSTEMS[game].title, SYSTEMS[shown[0]].title
        note = f"It is read as {taken}, though it looks like {seeming}."
        block = replace(block, remarks=(note, *block.remarks))
    return _read_as(block, game)


def _read_as(block: Block, game: str) -> Imported:
    rules, system = _GAMES[game]
    reading = Reading(block.text, system, block.remarks)
    figures = reading.accounted(rules.figures(block, reading))
    figures |= purse_in(block.text, reading.assumed)
    if game in _EDITIONS and _RATED.search(block.words):
        figures = {"npc": worked_out(True, "it is rated as a foe"), **figures}
    else:
        reading.assumed.append("Nothing marks an NPC, so a player runs it.")
    found = imported.character(game, rules.SOURCE, block.name, figures, reading.assumed)
    names = block.names or with_and_without_extras(block.name)
    return found.in_doubt(imported.name_doubt(names)) if any(names) else found
