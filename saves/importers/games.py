"""Which game a spreadsheet row or a table file's seat is for."""

from engine.errors import Refused
from engine.text import listed, quote, slug
from saves.importers import columns
from saves.importers.imported import DND5E, DND35, SAVAGE_WORLDS

TITLES = {SAVAGE_WORLDS: "Savage Worlds", DND5E: "D&D 5e", DND35: "D&D 3.5"}

_NAMES = {
    SAVAGE_WORLDS: "savageworlds savage sw swade swd swex savageworldsdeluxe deadlands"
    " savageworldsadventureedition",
    DND5E: "5 5e 5th 5thedition fifthedition 55 55e 2014 2024 5e2014 5e2024",
    DND35: "35 35e v35 35edition d35e 3e 350",
}
_GAME_BY_NAME = {name: game for game, names in _NAMES.items() for name in names.split()}
_PUBLISHER = ("dungeonsanddragons", "dungeonsdragons", "dnd", "dd")


def named(name: str, place: str) -> str:
    """
    >>> named("D&D 3.5", "Line 2")
    'dnd35'
    """
    short = slug(name)
    for prefix in _PUBLISHER:
        short = short.removeprefix(prefix)
    if short not in _GAME_BY_NAME:
        raise Refused(
            f"{place}: the game should be {listed(list(TITLES), 'or')}, not {quote(name)}."
        )
    return _GAME_BY_NAME[short]


def inferred(headings: list[str]) -> str | None:
    """The game that has a use for the most of these headings, unless there is a tie."""
    counts = {game: len(set(columns.keys(headings, game)) - {None}) for game in TITLES}
    best = [game for game, count in counts.items() if count == max(counts.values())]
    return best[0] if len(best) == 1 else None
