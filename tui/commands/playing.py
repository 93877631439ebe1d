"""What the commands that put a GM at a table have in common."""

import argparse
from collections.abc import Callable

from saves.savefile import SaveFile
from tui.commands.options import add_display, chosen_theme
from tui.host import PACES


def add_play_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--private", action="store_true", help="only the GM sees this screen: show every hand"
    )
    parser.add_argument("--pace", choices=PACES, help="how fast the computer plays")
    add_display(parser)


def play(args: argparse.Namespace, open_file: Callable[[], SaveFile] | None) -> int:
    """Run the game that `open_file` gives, or the home screen."""
    if open_file and args.plain:
        from tui.plain.game import play_plainly

        return play_plainly(open_file(), private=args.private)

    from tui.app import TavernApp
    from tui.base_app import require_terminal

    theme = chosen_theme(args)
    require_terminal()
    file = open_file() if open_file else None
    app = TavernApp(file, private=args.private, theme=theme, pace=args.pace, ascii_only=args.ascii)
    return app.run_in_terminal()
