"""Actors of Foundry's dnd5e system. Stored totals go stale, so every figure is derived."""

import math
import re

from engine.systems.abilities import ABILITIES, modifier
from engine.systems.dnd5e import ADVANTAGE, PASSIVES, proficiency_bonus
from engine.words.text import quote, slug
from saves.importers.exports.foundry import formula
from saves.importers.exports.foundry.actor import Actor, current_path, system_of
from saves.importers.exports.foundry.advantage import advantage
from saves.importers.exports.node import Node
from saves.importers.origins import Figure, Term, summed
from saves.importers.systems import dnd5e
from saves.importers.systems.numbers import to_number

_SKILL_KEYS = {"deception": "dec", "insight": "ins", "perception": "prc", "sleight_of_hand": "slt"}
_SKILL_KEYS |= {"persuasion": "per", "intimidation": "itm"}
_TOOL_KEYS = {"playing_cards": "card", "dice_set": "dice"}
_GAMING_SETS = "game"
_PHYSICAL = ("str", "dex", "con")
# The last are dnd5e 6's rules, which reach every check or every d20.
_OUR_FIGURES = re.compile(
    r"skills\.(?:dec|ins|prc|slt|per|itm)\.|tools\.(?:card|dice|game)\.|rolls\.ability\."
    r"|abilities\.(?:dex|int|wis|cha)\.(?:mod|check)|abilities\.wis\.save|(?:check|save|d20)\b"
)
_ITEMS_WITH_A_BONUS = re.compile(r"of (?:thievery|good luck|protection)|luckstone", re.I)


def figures(actor: Actor) -> dict[str, object]:
    sheet = _Sheet(actor)
    bonuses = {check: sheet.tool(check) for check in _TOOL_KEYS}
    bonuses |= {check: sheet.skill(check) for check in _SKILL_KEYS}
    bonuses[dnd5e.SAVE] = sheet.wisdom_save()
    passives = {check: sheet.passive(check, bonuses[check].value) for check in PASSIVES}
    actor.name_unread_effects(_OUR_FIGURES)
    actor.assumed += [
        f"{quote(name)} carries no active effect in Foundry, so nothing is added for it."
        for item in actor.gear_without_effects()
        if _ITEMS_WITH_A_BONUS.search(name := item["name"].text())
    ]
    return {**dnd5e.with_passives(bonuses, passives), **actor.coins()}


class _Sheet:
    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.system = actor.system
        self.references: dict[str, int] = {}
        self.modifiers = {ability: modifier(self._score(ability)) for ability in ABILITIES}
        level = self._level()
        self.proficiency = int(self._changed("attributes.prof", proficiency_bonus(level)))
        self.references = {
            "prof": self.proficiency,
            "attributes.prof": self.proficiency,
            "details.level": int(level),
            **{f"abilities.{ability}.mod": mod for ability, mod in self.modifiers.items()},
        }

    def skill(self, check: str) -> Figure[int]:
        path = f"skills.{_SKILL_KEYS[check]}"
        multiplier = self._changed(f"{path}.value", self.system[f"{path}.value"].number())
        return summed(
            *self._check(self._ability(check), multiplier, is_skill=True),
            ("skill bonus", self._bonus(f"{path}.bonuses.check")),
            ("bonus to all skills", self._bonus("bonuses.abilities.skill")),
        )

    def wisdom_save(self) -> Figure[int]:
        path = "abilities.wis.proficient"
        multiplier = self._changed(path, self.system[path].number())
        multiplier = max(multiplier, self._has("diamondSoul", "Diamond Soul"))
        return summed(
            ("Wis", self.modifiers["wis"]),
            dnd5e.proficiency_term(self.proficiency, multiplier),
            ("save bonus", self._bonus("abilities.wis.bonuses.save")),
            ("bonus to all saves", self._bonus("bonuses.abilities.save")),
        )

    def tool(self, check: str) -> Figure[int]:
        keys, items = (_TOOL_KEYS[check], _GAMING_SETS), self._tool_items(check)
        multiplier = max(
            *(self._tool_proficiency(key) for key in keys),
            *(system_of(item)["proficient"].number() for item in items),
            any(name in keys or dnd5e.is_tool(check, name) for name in self._listed_tools()),
        )
        if multiplier < 1:
            self.actor.assumed += [dnd5e.NO_CARDS] * (check == "playing_cards")
        elif self._has("toolExpertise", "Tool Expertise"):
            multiplier = 2
        item_bonuses = [self._amount(system_of(item)["bonus"]) for item in items]
        return summed(
            *self._check("int", multiplier, is_skill=False),
            ("tool bonus", self._bonus(f"tools.{keys[0]}.bonuses.check")),
            ("bonus to all tools", self._bonus("rolls.ability.tool.bonus")),
            ("the set", int(max(item_bonuses, default=0))),
        )

    def passive(self, check: str, bonus: int) -> Figure[int]:
        key = _SKILL_KEYS[check]
        extra = self._bonus(f"skills.{key}.bonuses.passive")
        # Some tables enter the feat as a passive bonus. In the 2024 rules it gives none.
        observant = check == "perception" and (
            self._flag("observantFeat")
            or (not extra and not self._is_2024("Observant") and self._feat("Observant"))
        )
        edge = advantage(self.actor, key, self._ability(check))
        return summed(
            ("base", 10),
            ("skill", bonus),
            ("passive bonus", extra),
            ("Observant", 5 * observant),
            ("advantage" if edge > 0 else "disadvantage", ADVANTAGE * edge),
        )

    def _ability(self, check: str) -> str:
        path = f"skills.{_SKILL_KEYS[check]}.ability"
        named = [self.system[path], *(change.value for change in self.actor.changes(path))]
        known = [node.text() for node in named if node.text() in ABILITIES]
        return known[-1] if known else dnd5e.CHECKS[check]

    def _score(self, ability: str) -> int:
        path = f"abilities.{ability}.value"
        return int(self._changed(path, self.system[path].required().number()))

    def _level(self) -> float:
        classes = self.actor.items("class")
        level = sum(system_of(item)["levels"].integer(1) for item in classes)
        if self.actor.npc:
            return max(level, self.system["details.cr"].number())
        if not classes:
            level = self.system["details.level"].integer(1) or 1
            self.actor.assumed.append(f"There is no class, so the level is taken as {level}.")
        return level

    def _check(self, ability: str, multiplier: float, *, is_skill: bool) -> list[Term]:
        """In 2024, Remarkable Athlete lost its half proficiency, and Jack of All Trades tools."""
        athlete, jack = "Remarkable Athlete", "Jack of All Trades"
        share = dnd5e.proficiency_term(self.proficiency, multiplier)
        if multiplier < 1:
            physical = ability in _PHYSICAL and not self._is_2024(athlete)
            if physical and self._has("remarkableAthlete", athlete):
                share = athlete, math.ceil(self.proficiency / 2)
            elif (is_skill or not self._is_2024(jack)) and self._has("jackOfAllTrades", jack):
                share = jack, self.proficiency // 2
        return [
            (ability.title(), self.modifiers[ability]),
            share,
            (
                f"bonus to {ability.title()} checks",
                self._bonus(f"abilities.{ability}.bonuses.check"),
            ),
            ("bonus to all checks", self._bonus("bonuses.abilities.check")),
        ]

    def _tool_proficiency(self, key: str) -> float:
        tool = self.system[f"tools.{key}"]
        return self._changed(f"tools.{key}.value", tool["value"].number(1) if tool else 0)

    def _tool_items(self, check: str) -> list[Node]:
        return [
            item
            for item in self.actor.items("tool")
            if dnd5e.is_tool(check, item["name"].text())
            or _TOOL_KEYS[check] in map(system_of(item).peek, ("baseItem", "type.baseItem"))
        ]

    def _listed_tools(self) -> list[str]:
        """Before dnd5e 2.2, tools were a list of keys and a line of free text."""
        tools = self.system["traits.toolProf"]
        names = [key.text() for key in tools["value"].elements()]
        names += re.split("[;,]", tools["custom"].text())
        names += [change.value.text() for change in self.actor.changes("traits.toolProf.value")]
        return names

    def _flag(self, name: str) -> bool:
        path = f"flags.dnd5e.{name}"
        values = [self.actor.document[path], *(line.value for line in self.actor.changes(path))]
        return values[-1].text().lower() not in ("", "0", "false")

    def _has(self, flag: str, feature: str) -> bool:
        return self._flag(flag) or self._feat(feature)

    def _feat(self, name: str) -> bool:
        """Whether the actor has a feature whose switch nobody set in Foundry."""
        if held := bool(self._features(name)):
            self.actor.assumed.append(f"{name} is counted, though Foundry has it switched off.")
        return held

    def _features(self, name: str) -> list[Node]:
        return [
            item for item in self.actor.items("feat") if slug(item["name"].text()) == slug(name)
        ]

    def _is_2024(self, feature: str) -> bool:
        """The edition is a setting of the world, which no export holds. The items tell it."""
        items = (*self._features(feature), *self.actor.items("class"))
        editions = filter(None, (system_of(item).peek("source.rules") for item in items))
        return next(editions, None) == "2024"

    def _bonus(self, path: str) -> int:
        moved = current_path(path)
        stored = self.system[moved if self.system.peek(moved) else path]
        return int(self._changed(path, self._amount(stored)))

    def _changed(self, path: str, value: float) -> float:
        for change in self.actor.changes(path):
            value = change.applied(value, self._amount(change.value))
        return value

    def _amount(self, field: Node) -> float:
        written = field.text().strip()
        number = to_number(written or 0)
        if number is not None:
            return number
        number = formula.evaluate(written, self.references)
        if number is None:
            self.actor.assumed.append(f"The bonus {quote(written)} is not understood or counted.")
        elif formula.DICE.search(written):
            self.actor.assumed.append(f"The dice in the bonus {quote(written)} are not counted.")
        return number or 0
