"""A character's figures in words, for any system."""

from engine.core.state.seats import Sheet
from engine.core.state.settings import BONUS, as_text, settings_of
from engine.systems import SYSTEMS
from saves.characters import Character, character_settings


def figures(character: Character) -> list[str]:
    """The figures that belong to the character's system, such as "Gambling d8"."""
    texts = []
    for key, setting in character_settings(character.system).items():
        value = character.keys.get(key)
        if key in settings_of(Sheet) or not value:
            continue
        shown = f"{value:+}" if setting.kind is BONUS else as_text(value)
        texts.append(setting.label if value is True else f"{setting.label} {shown}")
    return texts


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
