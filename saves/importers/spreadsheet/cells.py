"""Reading one cell: as a table file's value, once a spreadsheet's own spellings are set aside."""

import re

from engine.core.state.settings import BONUS, FLAG
from engine.systems import SYSTEMS
from engine.systems.savage_worlds.character import UNTRAINED
from engine.systems.system import RATINGS
from engine.words.money import currency_named
from engine.words.text import plain, slug
from saves.characters import character_settings
from saves.importers.systems import savage_worlds
from saves.importers.systems.levels import level_in

FIGURE = rf"[+−–-]?\d{{1,3}}(?: ?%)?|[dse]\d\d?(?:[+-]\d)?|{'|'.join(RATINGS)}"
FRACTIONS = re.compile(r"(?<=[\d%]) ?\(\d\d?%? ?/ ?\d\d?%?\)")
"""The half and the fifth that are printed after a percentage."""

_YES = ("t", "✓", "✔", "wahr", "ja", "vrai", "oui", "verdadero", "sí")
_NO = ("f", "falsch", "nein", "faux", "non", "falso")
_FLAGS = dict.fromkeys(_YES, "yes") | dict.fromkeys(_NO, "no")
_OWN_FLAGS = {
    "wild_card": {"wildcard": "yes", "wc": "yes", "extra": "no"},
    "npc": {"npc": "yes", "pc": "no", "player": "no"},
}
_EMPTY = ("", "-", "--", "n/a", "na", "#n/a", "none", "null")
_NO_DIE = ("untrained", "unskilled", UNTRAINED, "0", "no")
# A score's modifier, an animal's "(A)", and the apostrophe or ="+3" that keeps a plus sign.
_TRIMMINGS = re.compile(r"(?<=\d) ?\((?:[+−–-]?\d\d?|A)\)$|(?<=\d)[.,]00?$|^['=\"]+|\"$")


def is_empty(cell: str) -> bool:
    return plain(cell) in _EMPTY


def figure(game: str, key: str, cell: str) -> object:
    if key in ("spells", "proficient", "expertise"):
        return names(cell)
    if key in savage_worlds.SKILL_NAMES and plain(cell).replace(" ", "") in _NO_DIE:
        return None if key in savage_worlds.SKILLS else UNTRAINED
    if key in savage_worlds.TRAITS and savage_worlds.is_a_bot_roll(cell):
        return cell
    if key == "level" and (level := level_in(cell[:200])):
        return level.value
    setting = character_settings(game).get(key)
    kind = setting.kind if setting else BONUS
    if kind is FLAG:
        cell = (_FLAGS | _OWN_FLAGS.get(key, {})).get(slug(cell) or cell, cell)
    elif key == "slots" or key.endswith("_bonuses"):
        cell = ", ".join(names(cell))
    coins = currency_named("gp")
    cell = _TRIMMINGS.sub("", FRACTIONS.sub("", cell))
    if SYSTEMS[game].dice.way == "under":
        cell = cell.rstrip("% ")
    value = (setting or kind).read(cell, coins)
    return value if isinstance(value, dict) else kind.write(value, coins)


def names(cell: str) -> list[str]:
    parts = re.split(r"[,;/|&\n]|\band\b", cell)
    return [entry for part in parts if (entry := part.strip(" []\"'"))]
