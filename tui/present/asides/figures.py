"""A character's figures in words, for any system."""

from engine.core.state.seats import Sheet
from engine.core.state.settings import settings_of
from engine.systems import SYSTEMS
from saves.characters import Character, character_settings


def figures(character: Character) -> list[str]:
    """The figures that belong to the character's system, such as "Gambling d8"."""
    return [
        setting.with_label(value)
        for key, setting in character_settings(character.system).items()
        if key not in settings_of(Sheet) and (value := character.keys.get(key))
    ]


def role(character: Character) -> str:
    """Who plays them and, for the computer, how."""
    sheet = character.sheet()
    if sheet.computer:
        return f"{sheet.temperament} {sheet.skill} NPC" if sheet.npc else "run by the computer"
    return "NPC" if sheet.npc else "player"


def summed_up(character: Character) -> str:
    return SYSTEMS[character.system].sum_up(character.sheet())


def introduced(character: Character) -> str:
    """Enough to tell them from another of the same name."""
    marks = filter(None, (character.description.rstrip("."), summed_up(character), character.purse))
    return f"{character.name} ({'; '.join(marks)})".removesuffix(" ()")
