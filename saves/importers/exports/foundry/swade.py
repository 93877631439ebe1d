"""Actors of Foundry's Savage Worlds Adventure Edition system."""

import re
from collections.abc import Iterable, Iterator

from engine.systems.savage_worlds.character import SIDES, die
from engine.words.text import listed, quote, slug
from saves.importers.exports.foundry.actor import Actor, Change, system_of
from saves.importers.exports.node import Node
from saves.importers.origins import Figure, values, worked_out
from saves.importers.systems import purse, savage_worlds
from saves.importers.systems.numbers import to_number
from saves.importers.systems.savage_worlds import ATTRIBUTES, SIDE_SKILLS, SKILLS

# An effect reaches into an item with a key such as @Skill{Gambling}[system.die.modifier].
_SKILL_KEY = re.compile(r"@skill\{([^{}]{1,80})\}\[(?:system|data)\.([\w.-]{1,40})\]", re.I)
_OUR_FIGURES = re.compile(
    rf"@skill\{{(?:{'|'.join(savage_worlds.SKILL_NAMES)})\}}|attributes\.(?:smarts|spirit)\.", re.I
)
_USUAL_WILD_DIE = 6
_STARTING_FUNDS = 500


def figures(actor: Actor) -> dict[str, object]:
    wild_card = _wild_card(actor)
    skills = _skill_items(actor)
    found: dict[str, object] = {"wild_card": wild_card}
    found |= {skill: _skill_die(actor, skill, skills.get(skill)) for skill in SKILLS}
    found |= {attribute: _attribute_die(actor, attribute) for attribute in ATTRIBUTES}
    found |= _side_skills(actor, skills)
    if wild_card.value and (sides := _wild_die(actor, skills)) != _USUAL_WILD_DIE:
        found["wild_die"] = die(sides)
    found["bennies"] = _bennies(actor, wild_card=wild_card.value)
    found |= savage_worlds.bonus_figures(_bonuses(actor, skills, values(found)))
    found |= _purse(actor)
    actor.name_unread_effects(_OUR_FIGURES)
    savage_worlds.note_side_skills(found, actor.assumed)
    return found


def _wild_card(actor: Actor) -> Figure[bool]:
    if actor.system.has("wildcard"):
        return Figure(actor.system["wildcard"].flag())
    if actor.document["type"].text() == "character":
        return worked_out(True, "a player's character always is one")
    return savage_worlds.UNMARKED


def _purse(actor: Actor) -> purse.Purse:
    """The coin is a setting of the world, which no export holds."""
    amount = actor.system["details.currency"].text()
    untouched = actor.npc and to_number(amount) == _STARTING_FUNDS
    return {} if untouched or not amount else purse.as_written(amount, actor.assumed)


def _side_skills(actor: Actor, skills: dict[str, Node]) -> dict[str, Figure[str]]:
    found = {}
    for skill in SIDE_SKILLS:
        if trait := _skill_die(actor, skill, skills.get(skill)):
            effects = _effect_bonuses(actor, skill, skills[skill])
            terms = list(effects.items())
            if skill == "notice":
                terms += savage_worlds.notice_edges(_plain_edges(actor, effects), trait.value)
            found[skill] = savage_worlds.with_bonuses(trait, terms)
    return found


def _skill_items(actor: Actor) -> dict[str, Node]:
    """The game's skills by name or, where the name is translated, by the system's own id."""
    found: dict[str, Node] = {}
    for item in actor.items("skill"):
        names = (item["name"].text(), system_of(item)["swid"].text())
        for skill in filter(None, map(savage_worlds.skill_named, names)):
            found.setdefault(skill, item)
    if found.keys().isdisjoint(SKILLS) and actor.items("skill"):
        names_sought = listed([skill.title() for skill in SKILLS], "or")
        actor.assumed.append(f"No skill is named {names_sought}, so all three are untrained.")
    return found


def _skill_changes(actor: Actor, skill: str, item: Node | None, field: str) -> Iterator[Change]:
    own_names = (item["name"].text(), item["_id"].text()) if item else ()
    keys = {
        change.key
        for change in actor.all_changes
        if (found := _SKILL_KEY.fullmatch(change.key))
        and found[2] == field
        and (found[1] in own_names or savage_worlds.skill_named(found[1]) == skill)
    }
    return actor.changes(*keys)


def _changed(actor: Actor, value: int, changes: Iterable[Change]) -> int:
    for change in changes:
        amount = to_number(change.value.value)
        if amount is None:
            actor.assumed.append(f"The effect {quote(change.effect)} is not understood or counted.")
        else:
            value = int(change.applied(value, amount))
    return value


def _die(stored: tuple[int, int], sides: int, modifier: int) -> Figure[str]:
    """Each step past d12 is +1."""
    steps_past = max(sides - SIDES[-1], 0) // 2
    nearest = max((size for size in SIDES if size <= sides), default=SIDES[0])
    trait = die(nearest, modifier + steps_past)
    if (sides, modifier) == stored:
        return Figure(trait)
    return worked_out(trait, f"{die(*stored)}, with its active effects")


def _skill_die(actor: Actor, skill: str, item: Node | None) -> Figure[str] | None:
    if item is None:
        return None
    own = system_of(item)["die"]
    sides, modifier = stored = own["sides"].required().integer(), own["modifier"].integer()
    if stored == (4, -2) and skill in SKILLS:
        actor.assumed.append(f"{skill.title()} d4-2 is taken to mean untrained.")
        return None
    changes = _skill_changes(actor, skill, item, "die.sides")
    return _die(stored, _changed(actor, sides, changes), modifier)


def _attribute_die(actor: Actor, attribute: str) -> Figure[str]:
    path = f"attributes.{attribute}.die"
    sides = actor.system[f"{path}.sides"].required().integer()
    modifier = actor.system[f"{path}.modifier"].integer()
    modifier_keys = (f"{path}.modifier", f"stats.globalMods.{attribute}", "stats.globalMods.trait")
    return _die(
        (sides, modifier),
        _changed(actor, sides, actor.changes(f"{path}.sides")),
        _changed(actor, modifier, actor.changes(*modifier_keys)),
    )


def _wild_die(actor: Actor, skills: dict[str, Node]) -> int:
    """Foundry keeps a wild die for each trait. A seat has one, so Gambling's stands for all."""
    sizes = {
        skill: _changed(
            actor,
            system_of(item)["wild-die.sides"].integer(_USUAL_WILD_DIE),
            _skill_changes(actor, skill, item, "wild-die.sides"),
        )
        for skill, item in skills.items()
        if skill in SKILLS
    }
    sides = sizes.get("gambling", _USUAL_WILD_DIE)
    if sides not in SIDES:
        sides = _USUAL_WILD_DIE
    if set(sizes.values()) - {sides}:
        actor.assumed.append(f"The wild die varies by skill; d{sides} is used for all.")
    return sides


def _bennies(actor: Actor, *, wild_card: bool) -> int:
    held, allowance = (
        max(_changed(actor, actor.system[path].integer(), actor.changes(path)), 0)
        for path in ("bennies.value", "bennies.max")
    )
    if not wild_card:
        if held or allowance:
            actor.assumed.append("An Extra has no Bennies, so those in the file are left out.")
        return 0
    if allowance and held != allowance:
        actor.assumed.append(f"Bennies are a fresh session's {allowance}, not the {held} in hand.")
    return allowance or held


def _bonuses(
    actor: Actor, skills: dict[str, Node], dice: dict[str, object]
) -> savage_worlds.Bonuses:
    from_effects = {skill: _effect_bonuses(actor, skill, skills.get(skill)) for skill in SKILLS}
    edges = _plain_edges(actor, [name for named in from_effects.values() for name in named])
    charisma = actor.system["additionalStats"].peek("charisma.value")
    deluxe = to_number(charisma) is not None
    bonuses = savage_worlds.edge_bonuses(edges, dice, actor.assumed, deluxe=deluxe)
    # A Hindrance that is only ever Major goes by its bare name in Foundry, and so it does here.
    for item in actor.items("hindrance"):
        name = _with_severity(item)
        if system_of(item).peek("severity") == "major" and name in bonuses["persuasion"]:
            bonuses["persuasion"][item["name"].text()] = bonuses["persuasion"].pop(name)
    if amount := int(to_number(charisma) or 0):
        bonuses["persuasion"]["Charisma"] = amount
    return {skill: bonuses[skill] | from_effects[skill] for skill in SKILLS}


def _plain_edges(actor: Actor, effects: Iterable[str]) -> list[str]:
    """An Edge with an effect of its own has had its say, even if that effect is switched off."""
    counted = savage_worlds.names_held(effects)
    return [
        _with_severity(item)
        for item in actor.items("edge", "hindrance")
        if not item["effects"] and slug(item["name"].text().partition("(")[0]) not in counted
    ]


def _with_severity(item: Node) -> str:
    """The `major` box matters only for a Hindrance that may be either."""
    name, severity = item["name"].text(), system_of(item).peek("severity")
    major = severity == "major" or (severity != "minor" and system_of(item).peek("major"))
    return f"{name} (Major)" if major and "(" not in name else name


def _effect_bonuses(actor: Actor, skill: str, item: Node | None) -> dict[str, int]:
    linked = system_of(item)["attribute"].text() if item else ""
    named: dict[str, int] = {}
    for change in (
        *_skill_changes(actor, skill, item, "die.modifier"),
        *actor.changes("stats.globalMods.trait", f"stats.globalMods.{linked}"),
    ):
        named[change.effect] = _changed(actor, named.get(change.effect, 0), [change])
    return {effect: bonus for effect, bonus in named.items() if bonus}
