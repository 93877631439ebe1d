"""Which game a spreadsheet row or a table file's seat is for."""

from engine.errors import Refused
from engine.ruleset import GAMES, game_id
from saves.importers import columns


def named(name: object, place: str) -> str:
    try:
        return game_id(name)
    except Refused as refusal:
        raise Refused(f"{place}: {refusal}") from None


def inferred(headings: list[str]) -> str | None:
    """The game that has a use for the most of these headings, unless there is a tie."""
    counts = {game: len(set(columns.keys(headings, game)) - {None}) for game in GAMES}
    best = [game for game, count in counts.items() if count == max(counts.values())]
    return best[0] if len(best) == 1 else None
