"""Actors of Foundry's dnd5e system. Stored totals go stale, so every figure is derived."""

import re

from engine.text import quote, slug
from saves.importers.foundry import formula
from saves.importers.foundry.actor import Actor, system_of
from saves.importers.imported import DND5E, Imported, character
from saves.importers.node import Node, to_number
from saves.importers.systems import dnd5e
from saves.importers.systems.abilities import ABILITIES, modifier

SOURCE = "Foundry VTT actor (dnd5e)"

_SKILL_KEYS = {"deception": "dec", "insight": "ins", "perception": "prc", "sleight_of_hand": "slt"}
# "game" is the whole category of gaming sets.
_CARD_KEYS = ("card", "game")
_PHYSICAL = ("str", "dex", "con")
_HALF = 0.5
_ITEMS_WITH_A_BONUS = re.compile(r"gloves of thievery|stone of good luck|luckstone", re.I)


def read(actor: Actor) -> Imported:
    sheet = _Sheet(actor)
    bonuses = {"playing_cards": sheet.playing_cards()}
    bonuses |= {check: sheet.skill(check) for check in _SKILL_KEYS}
    passives = {check: 10 + bonuses[check] + sheet.passive_bonus(check) for check in dnd5e.PASSIVES}
    actor.assumed += [
        f"{quote(name)} carries no active effect in Foundry, so nothing is added for it."
        for item in actor.gear_without_effects()
        if _ITEMS_WITH_A_BONUS.search(name := item["name"].text())
    ]
    figures = {"npc": actor.npc, **dnd5e.figures(bonuses, passives)}
    return character(DND5E, SOURCE, actor.name, figures, actor.assumed)


class _Sheet:
    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.system = actor.system
        self.references: dict[str, int] = {}
        self.modifiers = {ability: modifier(self._score(ability)) for ability in ABILITIES}
        level = self._level()
        self.proficiency = int(self._changed("attributes.prof", dnd5e.proficiency_bonus(level)))
        self.references = {
            "prof": self.proficiency,
            "attributes.prof": self.proficiency,
            "details.level": int(level),
            **{f"abilities.{ability}.mod": mod for ability, mod in self.modifiers.items()},
        }

    def skill(self, check: str) -> int:
        path = f"skills.{_SKILL_KEYS[check]}"
        ability = self.system[f"{path}.ability"].text()
        if ability not in ABILITIES:
            ability = dnd5e.CHECKS[check]
        multiplier = self._changed(f"{path}.value", self.system[f"{path}.value"].number())
        return (
            self._check(ability, multiplier, is_skill=True)
            + self._bonus(f"{path}.bonuses.check")
            + self._bonus("bonuses.abilities.skill")
        )

    def playing_cards(self) -> int:
        multiplier = max(
            *(self._tool_proficiency(key) for key in _CARD_KEYS),
            *(system_of(item)["proficient"].number() for item in self._card_items()),
            self._listed_as_proficient(),
        )
        if multiplier < 1:
            self.actor.assumed.append(dnd5e.NO_CARDS)
        item_bonuses = [self._amount(system_of(item)["bonus"]) for item in self._card_items()]
        return (
            self._check("int", multiplier, is_skill=False)
            + self._bonus("tools.card.bonuses.check")
            + int(max(item_bonuses, default=0))
        )

    def passive_bonus(self, check: str) -> int:
        path = f"skills.{_SKILL_KEYS[check]}"
        bonus = self._bonus(f"{path}.bonuses.passive")
        mode = self._changed(f"{path}.roll.mode", self.system[f"{path}.roll.mode"].number())
        # Some tables enter the feat as a passive bonus. In the 2024 rules it gives none.
        if check == "perception" and (
            self._flag("observantFeat") or (not bonus and self._feat("Observant", in_2024=False))
        ):
            bonus += 5
        return bonus + dnd5e.ADVANTAGE * ((mode > 0) - (mode < 0))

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

    def _check(self, ability: str, multiplier: float, *, is_skill: bool) -> int:
        round_up = False
        if multiplier < 1:
            if ability in _PHYSICAL and self._flag("remarkableAthlete"):
                multiplier, round_up = _HALF, True
            elif self._flag("jackOfAllTrades") or self._feat(
                "Jack of All Trades", in_2024=is_skill
            ):
                multiplier = _HALF
        return (
            self.modifiers[ability]
            + dnd5e.proficiency_share(self.proficiency, multiplier, round_up=round_up)
            + self._bonus(f"abilities.{ability}.bonuses.check")
            + self._bonus("bonuses.abilities.check")
        )

    def _tool_proficiency(self, key: str) -> float:
        tool = self.system[f"tools.{key}"]
        return self._changed(f"tools.{key}.value", tool["value"].number(1) if tool else 0)

    def _card_items(self) -> list[Node]:
        return [
            item
            for item in self.actor.items("tool")
            if dnd5e.is_cards(item["name"].text())
            or "card" in (system_of(item).peek("baseItem"), system_of(item).peek("type.baseItem"))
        ]

    def _listed_as_proficient(self) -> bool:
        """Before dnd5e 2.2, tools were a list of keys and a line of free text."""
        tools = self.system["traits.toolProf"]
        names = [key.text() for key in tools["value"].elements()]
        names += re.split("[;,]", tools["custom"].text())
        names += [change.value.text() for change in self.actor.changes("traits.toolProf.value")]
        return any(name in _CARD_KEYS or dnd5e.is_cards(name) for name in names)

    def _flag(self, name: str) -> bool:
        path = f"flags.dnd5e.{name}"
        values = [self.actor.document[path], *(line.value for line in self.actor.changes(path))]
        return values[-1].text().lower() not in ("", "0", "false")

    def _feat(self, name: str, *, in_2024: bool) -> bool:
        """Whether the actor has a feature whose switch nobody set in Foundry."""
        held = any(
            slug(item["name"].text()) == slug(name)
            and (in_2024 or system_of(item).peek("source.rules") != "2024")
            for item in self.actor.items("feat")
        )
        if held:
            self.actor.assumed.append(f"{name} is counted, though Foundry has it switched off.")
        return held

    def _bonus(self, path: str) -> int:
        return int(self._changed(path, self._amount(self.system[path])))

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
