"""What the commands that put a GM at a table have in common."""

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from engine.errors import Refused
from saves.library import at_home
from saves.savefile import SaveFile
from tui.commands.options import add_display, chosen_theme, require_terminal
from tui.hosting.lobby.doors import Doors
from tui.hosting.pacing import PACES
from tui.hosting.ways.addresses import Address, read_public_url
from tui.hosting.ways.certificate import Certificate
from tui.hosting.ways.options import ServeOptions
from tui.hosting.ways.way_in import WayIn


def add_play_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--private", action="store_true", help="only the GM sees this screen: show every hand"
    )
    add_serving(parser)
    add_pace(parser)
    add_display(parser)


def add_pace(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pace", choices=PACES, help="how fast the computer plays")


def add_serving(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ssh",
        metavar="[ADDRESS:]PORT",
        help="serve seats over SSH, to this machine only unless an address is named",
    )
    parser.add_argument(
        "--web", metavar="[ADDRESS:]PORT", help="serve the page for phones and a TV, likewise"
    )
    parser.add_argument(
        "--public-url", metavar="URL", help="where players find the page, behind a tunnel or proxy"
    )
    parser.add_argument(
        "--certificate", type=_file, metavar="FILE", help="serve the page over https (PEM)"
    )
    parser.add_argument(
        "--certificate-key", type=_file, metavar="FILE", help="its key, if in a file of its own"
    )
    parser.add_argument(
        "--allow-watchers", action="store_true", help="let anyone with the room key watch"
    )


def _file(text: str) -> Path:
    """Links are kept, since renewing a certificate points them at new files."""
    return at_home(text).absolute()


def serve_options(args: argparse.Namespace) -> ServeOptions:
    """The addresses are tried now, so that a port in use is refused before any game is started."""
    ssh, web = (None if text is None else Address.parse(text) for text in (args.ssh, args.web))
    if args.public_url is not None and not web:
        raise Refused("--public-url says where the page is found. Add --web PORT to serve it.")
    url = "" if args.public_url is None else read_public_url(args.public_url)
    with ExitStack() as held:
        for address in filter(None, (ssh, web)):
            held.enter_context(address.listen())
    return ServeOptions(ssh, args.allow_watchers, web, url, open_web, _certificate(args, url))


def _certificate(args: argparse.Namespace, public_url: str) -> Certificate | None:
    if not args.certificate:
        if args.certificate_key:
            raise Refused("--certificate-key goes with --certificate FILE.")
        return None
    if not args.web:
        raise Refused("--certificate is for the page. Add --web ADDRESS:PORT to serve it.")
    if public_url.startswith("http:"):
        raise Refused("With --certificate, --public-url begins with https.")
    certificate = Certificate(args.certificate, args.certificate_key or args.certificate)
    certificate.load()
    return certificate


def open_web(doors: Doors[Any], address: Address) -> WayIn:
    from tui.web.server import WebServer  # It brings in websockets.

    return WebServer(doors, address)


def play(args: argparse.Namespace, open_file: Callable[[], SaveFile] | None) -> int:
    """Run the game that `open_file` gives, or the home screen."""
    serving = serve_options(args)
    if open_file and args.plain:
        from tui.plain.gm import play_plainly  # Each face is loaded only if it is the one shown.

        return play_plainly(open_file(), private=args.private, serving=serving)

    theme = chosen_theme(args)
    require_terminal()
    from tui.terminal.app import TavernApp

    app = TavernApp(
        open_file() if open_file else None,
        private=args.private,
        theme=theme,
        pace=args.pace,
        ascii_only=args.ascii,
        serving=serving,
    )
    status = app.run_in_terminal()
    if app.farewell:
        print(app.farewell)
    return status
