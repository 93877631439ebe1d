"""Actors of Foundry's D35E system, which stores its totals with every bonus already in them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from engine.systems.abilities import ABILITIES, modifier
from engine.systems.dnd35.character import WITH_RANKS
from engine.words.text import quote, slug
from saves.importers.exports.foundry import formula
from saves.importers.exports.foundry.actor import Actor, system_of
from saves.importers.exports.node import Node
from saves.importers.origins import Figure, guessed, worked_out
from saves.importers.systems import dnd35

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
_OUR_FIGURES = re.compile(
    rf"skills?\.(?:{'|'.join(_SKILL_KEYS.values())}|pro)\b|skills$"
    r"|(?:abilities\.)?(?:dex|con|int|wis|cha)(?:Skills|\b)"
    r"|(?:attributes\.savingThrows\.)?(?:will|fort)\b|allSavingThrows"
)


def figures(actor: Actor) -> dict[str, object]:
    skills = {skill: actor.system["skills"][key] for skill, key in _SKILL_KEYS.items()}
    skills["profession_gambler"], gambler_ranks = _gambler(actor)
    ranks = {skill: _ranks(actor, skills[skill]) for skill in _SKILL_KEYS}
    ranks["profession_gambler"] = gambler_ranks
    saves = actor.system["attributes.savingThrows"]
    level = _level(actor)
    found: dict[str, object] = {
        "level": level,
        **{f"{skill}_ranks": ranks[skill] for skill in WITH_RANKS},
        **_totals(actor, skills, ranks),
        "will": saves["will.total"].required().integer(),
        "fortitude": saves["fort.total"].required().integer(),
        **_casting(actor, level.value),
        **actor.coins(),
    }
    actor.name_unread_effects(_OUR_FIGURES)
    actor.assumed += [
        f"The buff {quote(name)} is switched on, and the stored totals include it."
        for name in _changing(
            buff for buff in actor.items("buff") if system_of(buff).peek("active")
        )
    ]
    return found


def _changing(items: Iterable[Node]) -> Iterator[str]:
    """The names of those that change our figures. A change is a formula, a group and a target."""
    for item in items:
        targets = (each.value for each in system_of(item)["changes"].elements())
        if any(_OUR_FIGURES.match(str(t[2])) for t in targets if isinstance(t, list) and t[2:]):
            yield item["name"].text()


def _level(actor: Actor) -> Figure[int]:
    level = actor.system["attributes.hd.total"].integer() or sum(
        system_of(item)["levels"].integer() for item in actor.items("class")
    )
    if level < 1:
        return guessed(1, "No Hit Dice are given, so the level is taken as 1.")
    return Figure(level)


def _ability_modifier(actor: Actor, ability: str) -> int:
    if ability not in ABILITIES:
        return 0
    scores = actor.system["abilities"][ability]
    return modifier((scores["total"] or scores["value"]).integer() or 10)


def _ranks(actor: Actor, skill: Node, parent: Node | None = None) -> Figure[int]:
    """Older versions keep points under `rank`, and a cross-class rank costs two."""
    ranks = skill["rank"].integer()
    if skill.has("points", "rank"):
        return Figure(ranks)
    points = ranks or skill["points"].integer()
    at_full_value = (
        skill["cs"].flag()
        or (parent is not None and parent["cs"].flag())
        or actor.system["details.levelUpProgression"].flag()
    )
    if at_full_value or not points:
        return Figure(points)
    return worked_out(points // 2, f"half of {points} points in a cross-class skill")


def _gambler(actor: Actor) -> tuple[Node, Figure[int]]:
    profession = actor.system["skills.pro"]
    candidates = [(skill, profession) for skill in profession["subSkills"].members().values()]
    candidates += [(skill, skill) for skill in actor.system["skills"].members().values()]
    return max(
        (
            (skill, _ranks(actor, skill, parent))
            for skill, parent in candidates
            if "gambl" in slug(str(skill.peek("name")))
        ),
        key=lambda found: found[1].value,
        default=(Node({}), Figure(0)),
    )


def _totals(
    actor: Actor, skills: dict[str, Node], ranks: dict[str, Figure[int]]
) -> dict[str, Figure[int]]:
    derived = {
        name: dnd35.total_from(name, _ability_modifier(actor, ability), ranks[name].value)
        for name, ability in dnd35.SKILLS.items()
    }
    stored = {name: Figure(it["mod"].integer()) for name, it in skills.items() if it["mod"]}
    if any(total.value for total in stored.values()):
        return derived | stored
    if any(total.value for total in derived.values()):
        actor.assumed.append("No skill totals are stored, so each is its ranks plus its ability.")
    givers = _changing(actor.items("feat", "race", "class", "equipment", "weapon", "buff"))
    actor.assumed += [f"What {quote(name)} adds to skills is not counted." for name in givers]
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
    feats = (item["name"].text() for item in actor.items("feat"))
    return {
        "spell_dc": _spell_dc(actor, book),
        **dnd35.casting(spells, _slots(book), book["cl.total"].integer(), level, feats),
    }


def _spell_dc(actor: Actor, book: Node) -> Figure[int]:
    bonus = _ability_modifier(actor, book["ability"].text())
    dc = formula.evaluate(book["baseDCFormula"].text(), {"sl": 0, "ablMod": bonus})
    if dc is None:
        return guessed(
            10 + bonus, "The save DC is taken as 10 plus the casting ability's modifier."
        )
    return worked_out(int(dc), f"the spellbook's formula, with an ability modifier of {bonus:+}")


def _slots(book: Node) -> list[int]:
    slots = [max(book[f"spells.spell{level}.max"].integer(), 0) for level in range(10)]
    while slots and not slots[-1]:
        slots.pop()
    return slots
