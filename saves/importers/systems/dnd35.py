"""The skills, spells and feats that the 3.5 game uses."""

from collections.abc import Iterable, Sequence

from engine.systems.dnd35.spellbook import SPELLS
from engine.words.text import slug
from saves.importers.origins import Figure, Term, guessed, summed, title, worked_out

# Each skill whose total is wanted, with its key ability.
SKILLS = {
    "bluff": "cha",
    "diplomacy": "cha",
    "intimidate": "cha",
    "sense_motive": "wis",
    "spellcraft": "int",
    "sleight_of_hand": "dex",
    "spot": "wis",
    "listen": "wis",
    "concentration": "con",
    "profession_gambler": "wis",
}
SPELL_LEVELS = {spell.name: spell.level for spell in SPELLS}
FEATS = ("eschew_materials", "silent_spell", "still_spell")

_SPELL_BY_SLUG = {slug(spell): spell for spell in SPELL_LEVELS}


def total_from(skill: str, modifier: int, ranks: int) -> Figure[int]:
    return summed((SKILLS[skill].title(), modifier), ("ranks", ranks))


def ranks_from(skill: str, total: int, level: int | None, *others: Term) -> Figure[int]:
    """The total less what else is known to be in it, and no more than the level allows."""
    rest = summed(("total", total), *((label, -amount) for label, amount in others))
    count = max(min(rest.value, rest.value if level is None else level + 3), 0)
    working = rest.working + f", held to {count}" * (count != rest.value)
    doubt = f"{title(skill)} ranks are estimated, as only the total is given."
    return worked_out(count, working).doubted(doubt)


def spell_named(name: str) -> str | None:
    """Which of the game's spells this is, ignoring a remark in brackets."""
    return _SPELL_BY_SLUG.get(slug(name.partition("(")[0]))


def slots_or_guess(slots: list[int], spells: Sequence[str]) -> Figure[list[int]]:
    """A caster's own may not be given, as with spell-like abilities.

    >>> slots_or_guess([], ["Daze", "Detect Thoughts"]).value
    [1, 0, 1]
    """
    if slots:
        return Figure(slots)
    levels = [SPELL_LEVELS[spell] for spell in spells]
    one_each = [levels.count(level) for level in range(max(levels) + 1)]
    return guessed(one_each, "No spell slots are given, so there is one for each spell.")


def casting(
    spells: list[str], slots: list[int], caster_level: int, level: int, feats: Iterable[str]
) -> dict[str, object]:
    """A caster's figures, other than the save DC."""
    held = "|".join(slug(feat) for feat in feats)
    doubt = f"No caster level is given, so it is taken as the character's level, {level}."
    return {
        "spells": spells,
        "slots": slots_or_guess(slots, spells),
        "caster_level": caster_level or guessed(level, doubt),
        **{feat: slug(feat) in held for feat in FEATS},
    }
