"""NPCs of Foundry's pf2e system, which stores the totals that a stat block would print."""

import re

from engine.words.text import quote
from saves.importers.exports.foundry.actor import Actor, system_of
from saves.importers.exports.node import Node
from saves.importers.kinds import WrongKind
from saves.importers.origins import Figure, summed, title
from saves.importers.systems import pf2e, purse

_KIND_OF_TREASURE = ("category", "stackGroup", "stackGroup.value")
_ADJUSTMENTS = {"elite": 2, "weak": -2}
_OUR_FIGURES = re.compile(
    rf"\b(?:{'|'.join(pf2e.ABILITY_OF)}|lore|all|skill-check|saving-throw|(?:dex|int|wis|cha)-)\b"
)


def figures(actor: Actor) -> dict[str, object]:
    system = actor.system
    if not actor.npc:
        what = "a Foundry VTT player character for Pathfinder 2e, which stores no totals"
        raise WrongKind(what, "export it from Pathbuilder, or paste its stat block")
    # Before version 6, every skill was an item, as a Lore still is.
    skills = {item["name"].text(): system_of(item) for item in actor.items("lore")}
    stored = {
        key: _stored(key, skill)
        for name, skill in (skills | system["skills"].members()).items()
        if (key := pf2e.figure_named(name)) and (skill.has("base") or skill.has("mod.value"))
    }
    perception = system["perception.mod"] or system["attributes.perception.value"]
    stored["perception"] = Figure(perception.required().integer())
    stored["will"] = Figure(system["saves.will.value"].required().integer())
    totals = {
        key: summed((ability.title(), system[f"abilities.{ability}.mod"].required().integer()))
        for key, ability in pf2e.ABILITY_OF.items()
    } | stored
    adjustment = system["attributes.adjustment"].text()
    if shift := _ADJUSTMENTS.get(adjustment):
        totals = {
            key: summed(("base", total.value), (adjustment, shift)).doubted(total.doubt)
            for key, total in totals.items()
        }
    _name_the_uncounted(actor)
    return {**totals, **_coins(actor)}


def _stored(key: str, skill: Node) -> Figure[int]:
    doubt = f"{title(key)} also has a figure for special cases, which is not counted."
    total = Figure((skill["base"] or skill["mod.value"]).integer())
    return total.doubted(doubt * bool(skill["special"] or skill["variants"]))


def _name_the_uncounted(actor: Actor) -> None:
    """Foundry applies an item's rules, and a condition's, afresh at each roll."""
    for item in actor.items():
        rules = system_of(item)["rules"].elements()
        targets = (str(rule.peek(key)) for rule in rules for key in ("selector", "path"))
        if item.peek("type") == "condition" or any(map(_OUR_FIGURES.search, targets)):
            actor.assumed.append(f"What {quote(item['name'].text())} changes is not counted.")
    remarks = ("saves.will.saveDetail", "attributes.allSaves.value", "perception.details")
    actor.assumed += [
        f"The bonus {quote(remark)} is not counted."
        for remark in (actor.system[path].text() for path in remarks)
        if re.search(r"[+-]\d", remark)
    ]
    actor.assumed += [
        f"The custom modifier to {quote(target)} is not counted."
        for target, modifiers in actor.system["customModifiers"].members().items()
        if modifiers and _OUR_FIGURES.search(target)
    ]


def _coins(actor: Actor) -> purse.Purse:
    counts = dict.fromkeys(purse.COINS, 0.0)
    for pile in map(system_of, actor.items("treasure")):
        if {"coin", "coins"} & {str(pile.peek(key)) for key in _KIND_OF_TREASURE}:
            quantity = pile["quantity.value" if pile.has("quantity.value") else "quantity"].number()
            for coin in counts:
                if pile.peek("denomination.value") == coin or pile.peek(f"price.value.{coin}"):
                    counts[coin] += quantity
    return purse.of_coins(counts)
