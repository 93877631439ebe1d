"""Run a game in tmux: a private session for the GM, and a shared one for the players."""

import argparse
import shlex
import sys
import time
from pathlib import Path

from engine.errors import Refused
from engine.text import clean
from saves.library import find_save, saves_folder
from saves.savefile import looks_like_a_save, previous_copy
from saves.tablefile import read_table_file
from tui.commands.options import add_display, add_new_game, chosen_theme, refuse_same_file
from tui.commands.playing import add_pace, add_serving, serve_options
from tui.net.program import python_command
from tui.net.sockets import is_live, socket_of
from tui.net.tmux import GM_SETTINGS, SHARED_SETTINGS, TmuxServer, require_tmux
from tui.starting import open_saved, read_game, start_new

_SECONDS_TO_START = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="NAME|FILE", help="a save or a table file (default: the latest)"
    )
    parser.add_argument("--stop", action="store_true", help="close the game and the shared table")
    add_serving(parser)
    add_new_game(parser, save_help="where to save a table file's game")
    add_pace(parser)
    add_display(parser)


def run(args: argparse.Namespace) -> int:
    require_tmux()
    chosen_theme(args)
    source = find_save(args.game).resolve()
    earlier = TmuxServer.started_from(source)
    save = earlier.save if earlier else source
    if args.stop:
        return _stop(save)
    running = TmuxServer.gm(save).is_playing
    if not running:
        options = serve_options(args)
        save = _playable_save(args, save)
        _start_gm(args, save, source)
    _start_shared(args, save)

    print("Players watch by typing this, logged in as you (q leaves):")
    print(f"\n    {TmuxServer.shared(save).attach_line}\n")
    if running and (args.ssh or args.allow_watchers):
        print("The game was already running, so set up seats in its menu: g, Players' devices.")
    elif not running and options.ssh:
        print("For their own cards they type this, then a code from g, Players' devices:")
        print(f"\n    {options.ssh.ssh_command}\n")
    print(f"Your own screen (Ctrl+B then d leaves it running): {_host_line(save)}", flush=True)
    if sys.stdin.isatty() and sys.stdout.isatty():
        _attach(save)
    return 0


def _playable_save(args: argparse.Namespace, path: Path) -> Path:
    """Whatever is wrong with the file is said here, where it can be read, and not inside tmux."""
    if looks_like_a_save(path) or previous_copy(path).exists():
        if path == find_save(args.game).resolve() and (args.save or args.seed is not None):
            raise Refused("--save and --seed are for a table file, and this is a saved game.")
        read_game(path)
        file = open_saved(path)
    else:
        setup = read_table_file(path)
        refuse_same_file(path, args.save)
        for warning in setup.rules.warnings():
            print(f"Warning: {warning}", file=sys.stderr)
        file = start_new(setup, save=args.save, seed=args.seed, overwrite=args.force)
    file.close()
    return file.path


def _start_gm(args: argparse.Namespace, save: Path, source: Path) -> None:
    passed_on = _passed_on(args, "ssh", "allow_watchers", "pace", "theme", "ascii")
    program = [*python_command("tui"), "resume", str(save), "--private", *passed_on]
    server = TmuxServer.gm(save)
    # The shared table comes first, so that the GM's screen can say how to reach it.
    _start_shared(args, save)
    server.start(GM_SETTINGS, program, save=save, source=source)
    deadline = time.monotonic() + _SECONDS_TO_START
    while not is_live(socket_of(save)) and time.monotonic() < deadline:
        if not server.is_playing:
            raise Refused(f"The game did not start. {server.last_words()}")
        time.sleep(0.1)


def _start_shared(args: argparse.Namespace, save: Path) -> None:
    server = TmuxServer.shared(save)
    if not server.is_playing:
        passed_on = _passed_on(args, "theme", "ascii")
        program = [*python_command("tui"), "watch", str(save), "--hands-off", *passed_on]
        server.start(SHARED_SETTINGS, program, save=save, source=save)


def _passed_on(args: argparse.Namespace, *names: str) -> list[str]:
    given = {f"--{name.replace('_', '-')}": getattr(args, name) for name in names}
    return [flag if value is True else f"{flag}={value}" for flag, value in given.items() if value]


def _attach(save: Path) -> None:
    server = TmuxServer.gm(save)
    server.attach()
    if server.is_playing:
        print("The game is still running.")
    elif server.is_running:
        raise Refused(f"The game stopped. {server.last_words()} To carry on: {_host_line(save)}")
    else:
        server.stop()
        print(f"The players' table is waiting for you. To close it: {_host_line(save)} --stop")


def _stop(save: Path) -> int:
    servers = [TmuxServer.gm(save), TmuxServer.shared(save)]
    hosted = any(server.is_running for server in servers)
    for server in servers:
        server.stop()
    print("The game and the shared table are closed." if hosted else "That game is not hosted.")
    return 0


def _host_line(save: Path) -> str:
    name = save.stem if save.parent == saves_folder().resolve() else str(save)
    return f"tavern-poker host {shlex.quote(name if name.isprintable() else clean(name))}"
