"""The seats of a table file, or a TOML list of characters, with their figures as written."""

import re
from contextlib import suppress
from functools import partial
from itertools import filterfalse
from typing import Any

from engine.errors import Refused, refused_at
from engine.rulebook.ruleset import is_open
from engine.systems import SYSTEMS
from engine.words.money import currency_named
from saves.disk.reading import parse_toml
from saves.importers import games
from saves.importers.imported import SAVAGE_WORLDS, Imported, character, check_count, gather
from saves.importers.kinds import WrongKind
from saves.importers.systems import savage_worlds

SOURCE = "table file"

_LISTS = ("seats", "seat", "players", "characters", "character")
_NOT_FIGURES = ("name", "game", "system", "id")
_SIGNS = re.compile(r"\[\[[\w .]{1,60}\]\]|(?!sep=)[\w.-]{1,60}+\s*+=", re.I)
_SAMPLE = 100_000


def recognises(text: str) -> bool:
    """Whether the first line that is no comment or plain heading is TOML's."""
    lines = (line.strip() for line in text[:_SAMPLE].split("\n"))
    first = next((line for line in lines if line and not re.match(r"#|\[[\w.]+\]$", line)), "")
    return bool(_SIGNS.match(first) or re.search(r"(?m)^ *+\[\[(?:seats|characters)\]\]", text))


def read(text: str, game: str | None = None) -> list[Imported]:
    document = _lower_keys(parse_toml(text, "The text"))
    seats = [seat for key in _LISTS for seat in _seats(document, key)]
    if not seats:
        raise WrongKind("TOML with no [[seats]] or [[characters]] in it")
    check_count(len(seats))
    return gather(
        partial(_character, seat, document, f"Character {n}", game)
        for n, seat in enumerate(seats, start=1)
    )


def _seats(document: dict[str, Any], key: str) -> list[dict[str, Any]]:
    seats = document.get(key, [])
    if not isinstance(seats, list) or not all(isinstance(seat, dict) for seat in seats):
        raise Refused(f"Each of the {key} should begin with a line that reads [[{key}]].")
    return [_lower_keys(seat) for seat in seats]


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()}


def _purse(seat: dict[str, Any], document: dict[str, Any]) -> dict[str, str]:
    """A bare number counts the coin of the table that it was written for."""
    keys = [key for key in ("stack", "purse", "money", "gold") if key in seat]
    named = document.get("currency", "gp" if "gold" in keys else None)
    if not keys or not named:
        return {}
    currency = currency_named(str(named))
    return {key: currency.format(currency.parse(str(seat[key]))) for key in keys}


def _is_an_open_game(name: object) -> bool:
    """Such as poker, which says nothing of its players' system."""
    with suppress(Refused):
        return is_open(name)
    return False


def _character(
    seat: dict[str, Any], document: dict[str, Any], place: str, game: str | None
) -> Imported:
    figures = {key: value for key, value in seat.items() if key not in _NOT_FIGURES}
    with refused_at(place):
        figures |= _purse(seat, document)
    name = seat.get("name", "")
    if not isinstance(name, str):
        raise Refused(f"{place}: the name should be text in quotation marks.")
    stated = [
        table[key] for table in (seat, document) for key in ("system", "game") if key in table
    ]
    stated = list(filterfalse(_is_an_open_game, stated))

    def read_as(game: str, *notes: str) -> Imported:
        respelt = savage_worlds.from_bot_rolls(figures) if game == SAVAGE_WORLDS else figures
        return character(game, SOURCE, name, respelt, notes)

    if stated or game:
        return read_as(games.named(stated[0] if stated else game, place))
    if game := games.inferred(list(figures)):
        return read_as(game, f"The game is taken from the keys to be {SYSTEMS[game].title}.")
    return games.read_as_any(games.candidates(list(figures)), read_as)
