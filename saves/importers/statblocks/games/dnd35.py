"""3.5 stat blocks: the SRD's table, the run-in paragraph, the later books' layout, and sheets."""

import re
from dataclasses import replace

from engine.systems.dnd35.character import WITH_RANKS
from engine.words.text import listed, slug
from saves.importers.origins import Figure, How, guessed, title, worked_out
from saves.importers.statblocks.blocks import Block
from saves.importers.statblocks.games import dnd35_spells
from saves.importers.statblocks.reader.reading import Reading
from saves.importers.statblocks.reader.values import Choice
from saves.importers.systems import dnd35
from saves.importers.systems.levels import level_of

SOURCE = "3.5 stat block"

_SEVERAL_FORMS = re.compile(r"^(?:Hit Dice|Abilities):\t\d*[a-z][^\t\n]*\t\d*[a-z]\S", re.I | re.M)
_LATER_COLUMNS = re.compile(r"^([^\t\n]*:\t[^\t\n]*)\t[^:\n]*$", re.M)
SIGNS = re.compile(
    r"\bFort(?:itude)?(?:\W{0,5}(?:total |bonus )?\W?\d|\W+Ref)|\b(?:Base At(?:tac)?k|BAB)\b"
    r"|\bSense Motive|\b(?:Bluff|Spot|Listen|flat-?footed)\W{1,5}\d",
    re.I,
)
# The feat that gives each +2, and the skills in which five ranks do, which are worked out first.
_HELPED_BY = {
    "bluff": ("Persuasive", ()),
    "sense_motive": ("Negotiator", ()),
    "spellcraft": ("Magical Aptitude", ()),
    "profession_gambler": ("", ()),
    "diplomacy": ("Negotiator", ("bluff", "sense_motive")),
    "intimidate": ("Persuasive", ("bluff",)),
}

_Printed = dict[str, Figure[Choice]]


def first_form(block: Block) -> Block:
    """A table of several forms repeats each field across its row, and the first is read."""
    several = _SEVERAL_FORMS.search(block.text)
    return replace(block, text=_LATER_COLUMNS.sub(r"\1", block.text)) if several else block


def figures(block: Block, reading: Reading) -> dict[str, object]:
    modifiers = block.modifiers(*dnd35.SKILLS.values())
    plain = {name: modifier.value for name, modifier in modifiers.items()}
    words, level = block.words, level_of(block.words)
    printed = {key: found for key in dnd35.SKILLS if (found := reading.stated(key))}
    reading.take("reflex", bool)
    if absent := [title(skill) for skill in dnd35.SKILLS if skill not in printed]:
        reading.assumed.append(f"Not listed, so taken as the ability modifier: {listed(absent)}.")
    return {
        "level": level,
        **_ranks(printed, plain, level, words),
        **{
            skill: _total(skill, printed.get(skill), modifiers[ability])
            for skill, ability in dnd35.SKILLS.items()
        },
        **{
            save: reading.number(save, listed=False)
            or guessed(0, f"No {title(save)} save is given, so it is taken as +0.")
            for save in ("will", "fortitude")
        },
        **dnd35_spells.casting(block, level.value, plain, reading.assumed),
    }


def _total(skill: str, printed: Figure[Choice] | None, modifier: Figure[int]) -> Figure[int]:
    if printed and printed.value.value:
        return Figure(int(float(printed.value.value)), doubt=printed.doubt)
    ranks = (printed.value.ranks or 0) if printed else 0
    total = dnd35.total_from(skill, modifier.value, ranks)
    no_total = f"{title(skill)} has ranks but no total, so may lack a bonus."
    return total.doubted(no_total if printed else modifier.doubt)


def _ranks(
    printed: _Printed, modifiers: dict[str, int], level: Figure[int], words: str
) -> dict[str, Figure[int]]:
    """Those printed, or else the total less what the block shows to have come from elsewhere."""
    ranks = dict.fromkeys(WITH_RANKS, worked_out(0, "the skill is not listed"))
    mentioned = slug(words)
    for skill, (feat, helpers) in _HELPED_BY.items():
        bonus = printed[skill].value if skill in printed else Choice()
        if bonus.ranks is not None:
            ranks[skill] = Figure(bonus.ranks)
        elif bonus.value:
            ability = dnd35.SKILLS[skill]
            feats = 2 * bool(feat and slug(feat) in mentioned)
            ranks[skill] = dnd35.ranks_from(
                skill,
                int(float(bonus.value)),
                None if level.how is How.ASSUMED else level.value,
                (ability.title(), modifiers[ability]),
                ("synergy", 2 * sum(ranks[helper].value >= 5 for helper in helpers)),
                ("feats", feats + 3 * (slug(f"Skill Focus {title(skill)}") in mentioned)),
            )
    return {f"{skill}_ranks": count for skill, count in ranks.items()}
