"""Actors of Foundry's D35E system, which stores its totals with every bonus already in them."""

from collections import Counter

from engine.text import slug
from saves.importers.foundry import formula
from saves.importers.foundry.actor import Actor, system_of
from saves.importers.imported import DND35, Imported, character
from saves.importers.node import Node
from saves.importers.systems import dnd35
from saves.importers.systems.abilities import ABILITIES, modifier

SOURCE = "Foundry VTT actor (D35E)"

_SKILL_KEYS = {
    "bluff": "blf",
    "diplomacy": "dip",
    "intimidate": "int",
    "sense_motive": "sen",
    "spellcraft": "spl",
    "sleight_of_hand": "slt",
    "spot": "spt",
    "listen": "lis",
    "concentration": "coc",
}


def read(actor: Actor) -> Imported:
    skills = {skill: actor.system["skills"][key] for skill, key in _SKILL_KEYS.items()}
    saves = actor.system["attributes.savingThrows"]
    level = _level(actor)
    figures = {
        "npc": actor.npc,
        "level": level,
        **{f"{skill}_ranks": _ranks(actor, skills[skill]) for skill in dnd35.RANKED},
        "profession_gambler_ranks": _gambler_ranks(actor),
        **_totals(actor, skills),
        "will": saves["will.total"].required().integer(),
        "fortitude": saves["fort.total"].required().integer(),
        **_casting(actor, level),
    }
    return character(DND35, SOURCE, actor.name, figures, actor.assumed)


def _level(actor: Actor) -> int:
    level = actor.system["attributes.hd.total"].integer() or sum(
        system_of(item)["levels"].integer() for item in actor.items("class")
    )
    if level < 1:
        actor.assumed.append("No Hit Dice are given, so the level is taken as 1.")
    return max(level, 1)


def _ability_modifier(actor: Actor, ability: str) -> int:
    if ability not in ABILITIES:
        return 0
    scores = actor.system["abilities"][ability]
    return modifier((scores["total"] or scores["value"]).integer() or 10)


def _ranks(actor: Actor, skill: Node, parent: Node | None = None) -> int:
    """Older versions keep points under `rank`, and a cross-class rank costs two."""
    ranks = skill["rank"].integer()
    if skill.has("points", "rank"):
        return ranks
    points = ranks or skill["points"].integer()
    at_full_value = (
        skill["cs"].flag()
        or (parent is not None and parent["cs"].flag())
        or actor.system["details.levelUpProgression"].flag()
    )
    return points if at_full_value else points // 2


def _gambler_ranks(actor: Actor) -> int:
    profession = actor.system["skills.pro"]
    candidates = [(skill, profession) for skill in profession["subSkills"].members().values()]
    candidates += [(skill, skill) for skill in actor.system["skills"].members().values()]
    return max(
        (
            _ranks(actor, skill, parent)
            for skill, parent in candidates
            if "gambl" in slug(str(skill.peek("name")))
        ),
        default=0,
    )


def _totals(actor: Actor, skills: dict[str, Node]) -> dict[str, int]:
    stored = {name: skill["mod"].integer() for name, skill in skills.items()}
    derived = {
        name: _ranks(actor, skill) + _ability_modifier(actor, dnd35.SKILLS[name])
        for name, skill in skills.items()
    }
    if any(stored.values()) or stored == derived:
        return stored
    actor.assumed.append("No skill totals are stored, so each is its ranks plus its ability.")
    return derived


def _casting(actor: Actor, level: int) -> dict[str, object]:
    known = [
        (spell, system_of(item)["spellbook"].text() or "primary")
        for item in actor.items("spell")
        if (spell := dnd35.spell_named(item["name"].text()))
    ]
    if not known:
        return {}
    spells = sorted({spell for spell, _ in known})
    books = Counter(book for _, book in known)
    if len(books) > 1:
        actor.assumed.append("Of several spellbooks, the fullest gives the DC and slots for all.")
    book = actor.system["attributes.spells.spellbooks"][books.most_common(1)[0][0]]
    return {
        "spells": spells,
        "spell_dc": _spell_dc(actor, book),
        "slots": _slots(book) or dnd35.one_slot_each(spells, actor.assumed),
        "caster_level": book["cl.total"].integer()
        or dnd35.level_as_caster_level(level, actor.assumed),
        **dnd35.casting_feats(item["name"].text() for item in actor.items("feat")),
    }


def _spell_dc(actor: Actor, book: Node) -> int:
    bonus = _ability_modifier(actor, book["ability"].text())
    dc = formula.evaluate(book["baseDCFormula"].text(), {"sl": 0, "ablMod": bonus})
    if dc is None:
        actor.assumed.append("The save DC is taken as 10 plus the casting ability's modifier.")
        return 10 + bonus
    return int(dc)


def _slots(book: Node) -> list[int]:
    slots = [max(book[f"spells.spell{level}.max"].integer(), 0) for level in range(10)]
    while slots and not slots[-1]:
        slots.pop()
    return slots
