"""Let the computer play every seat."""

import argparse
from pathlib import Path

from engine.dice.chance import Chance
from engine.game import Game
from engine.powers.rulings import PLAY_OUT_LIMIT
from saves.library import find_save
from saves.library.opening import fresh_seed, read_game, refuse_same_file
from saves.library.tablefile import read_table_file
from saves.savefile import SaveFile, looks_like_a_save
from tui.commands.options import add_new_game, positive
from tui.present.asides.listing import standings_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="TABLE.toml|SAVE")
    add_new_game(parser, save_help="where to write the result (default: nowhere)")
    parser.add_argument(
        "--rounds", type=positive, metavar="N", help="stop after this many more rounds or hands"
    )


def run(args: argparse.Namespace) -> int:
    path = find_save(args.source)
    game = _game_from(path, args.seed)
    refuse_same_file(path, args.save)
    # The file is claimed first, so that a bad --save is heard of before a long game, not after.
    file = args.save and SaveFile.claim(args.save, game, overwrite=args.force)
    try:
        game.autoplay(args.rounds or PLAY_OUT_LIMIT)
        if not args.rounds and not game.table.finished:
            if not game.table.last_round:  # A game with no set end could go on for ever.
                game.use("last-round")
            game.autoplay()
        if file:
            file.write()
    finally:
        if file:
            file.close()
    print(*standings_lines(game), sep="\n")
    return 0


def _game_from(path: Path, seed: int | None) -> Game:
    """A new game of a table file, or a save's game with this seed for what is still to come."""
    if not looks_like_a_save(path):
        return read_table_file(path).start(fresh_seed() if seed is None else seed)
    game = read_game(path)
    if seed is not None:
        game.table.chance = Chance(str(seed), game.table.chance.used)
    return game
