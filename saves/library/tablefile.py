"""Table files: the short, hand-written TOML that a game starts from."""

from pathlib import Path

from msgspec import structs

from engine.core.state.rules import MAX_NAME
from engine.errors import Refused, refused_at
from engine.rulebook.ruleset import GAMES, game_id
from engine.setup import Setup
from engine.words.text import clean, listed, slug
from saves.disk.reading import parse_toml, read_text
from saves.games.decoding import is_save
from saves.library import EXAMPLES
from saves.library.dens.visits import setup_in_its_den

MAX_TABLE_BYTES = 1024 * 1024

_SHOWPIECES = {"riverboat": "a riverboat tournament of 24", "heist": "a party out to fleece a lord"}


def read_table_file(path: Path) -> Setup:
    """A table with no name takes the file's."""
    name = clean(str(path))
    text = read_text(path, MAX_TABLE_BYTES)
    if is_save(text) and "[table" in text:
        raise Refused(f"{name} is a saved game. Open it with: tavern-poker resume FILE")
    keys = parse_toml(text, name)
    with refused_at(name):
        setup = setup_in_its_den(keys)
    stem = clean(path.stem)[:MAX_NAME].strip()
    if (
        stem
        and setup.rules.name == setup.ruleset.rules_type().name
        and setup.rules.name not in text
    ):
        return structs.replace(setup, rules=structs.replace(setup.rules, name=stem))
    return setup


def demos() -> dict[str, str]:
    """The title of each ready table, by its name."""
    games = {game: title for game, title in GAMES.items() if _example(game).exists()}
    return games | _SHOWPIECES


def demo_table(game: str) -> Setup:
    """The ready table of this game, or the one of this name."""
    name = slug(game) if slug(game) in _SHOWPIECES else game_id(game)
    if name not in demos():
        raise Refused(f"{GAMES[name]} has no demo. The demos are {listed(list(demos()))}.")
    return read_table_file(_example(name))


def _example(name: str) -> Path:
    return EXAMPLES / f"{name}.toml"
