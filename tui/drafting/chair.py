"""A character at a table that is being set up."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from engine.core.state.seats import Sheet
from engine.core.state.settings import settings_of
from engine.systems.system import System
from saves.characters import Character, Keys


@dataclass(eq=False)
class Chair:
    """Whoever sits here, and their figures for each system that was tried."""

    character: Character
    generic: bool = False
    item: str = ""
    """Something that they could be brought to stake."""
    _in_other_systems: dict[str, Character] = field(default_factory=dict)

    @property
    def on_rail(self) -> bool:
        return bool(self.character.keys.get("on_rail"))

    @property
    def lacks_figures(self) -> bool:
        """They have figures for another system, and none for this one."""
        common = settings_of(Sheet).keys()
        elsewhere = any(one.keys.keys() - common for one in self._in_other_systems.values())
        return elsewhere and not self.character.keys.keys() - common

    def switch(self, system: System) -> None:
        old = self.character
        if old.system == system.id:
            return
        self._in_other_systems[old.system] = old
        untried = Character(system.id, system.generic_npc if self.generic else {})
        new = self._in_other_systems.get(system.id, untried)
        keys = carried(old.keys, new.keys, settings_of(Sheet))
        self.character = replace(new, keys=keys, description=old.description)


def carried(old: Keys, new: Keys, common: Collection[str]) -> Keys:
    """The keys that all have from `old`, and the rest from `new`."""
    carried = {key: value for key, value in old.items() if key in common}
    return carried | {key: value for key, value in new.items() if key not in common}
