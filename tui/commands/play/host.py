"""Run a game in tmux: a private session for the GM, and a shared one for the players."""

import argparse
import shlex
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from engine.errors import Refused
from saves.library import find_save, resume_name
from saves.library.crashlog import crash_log
from saves.library.opening import open_saved, read_game, unfinished_game
from saves.library.tablefile import read_table_file
from saves.savefile import looks_like_a_save, previous_copy
from tui.commands.options import add_display, add_new_game, chosen_theme
from tui.commands.play.new import table_starter
from tui.commands.play.playing import add_pace, add_serving, serve_options
from tui.hosting.ways.options import NOTHING_SERVED, ServeOptions
from tui.hosting.ways.program import python_command
from tui.hosting.ways.runtime import is_live, runtime_folder, socket_of
from tui.hosting.ways.tmux import GM_SETTINGS, SHARED_SETTINGS, HostedGame, require_tmux

_PATIENCE_SECONDS = 60
_SERVING = ("ssh", "web", "public_url", "certificate", "certificate_key", "allow_watchers")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="NAME|FILE", help="a save or a table file (default: choose)"
    )
    parser.add_argument("--stop", action="store_true", help="close the game and the shared table")
    add_serving(parser)
    add_new_game(parser, save_help="where to save a table file's game")
    add_pace(parser)
    add_display(parser)


def run(args: argparse.Namespace) -> int:
    require_tmux()
    chosen_theme(args)
    source = _source(args)
    save = (args.game and _already_hosted(args, source)) or source
    if args.stop:
        hosted = _stop(save)
        print("The game and the shared table are closed." if hosted else "That game is not hosted.")
        return 0
    if HostedGame.of(save).gm.is_running:
        _share(args, save, source)
        _print_lines(args, save, NOTHING_SERVED)
        if args.ssh or args.web or args.allow_watchers:
            print("The game was already running. Set up seats there: g, then Players' devices.")
    else:
        serving = serve_options(args)
        if args.game:
            if not (_is_a_save(save) or args.save):
                save = _offer_unfinished(source) or save
            save = _resumable(save) if _is_a_save(save) else _new_save(args, source)
        _share(args, save, source)  # First, so that the GM's screen can say how to reach it.
        _start_game(args, save)
        _print_lines(args, save, serving)
    if sys.stdin.isatty() and sys.stdout.isatty():
        _attach(save)
    return 0


def _source(args: argparse.Namespace) -> Path:
    """With nothing named it is whatever is being hosted, or else no game yet."""
    if args.game:
        return find_save(args.game).resolve()
    if args.save or args.seed is not None:
        raise Refused("--save and --seed are for a table file. Name one.")
    hosted = HostedGame.latest()
    return hosted.save if hosted else _no_game()


def _no_game() -> Path:
    """What stands for a save until the GM has chosen one. There is never such a file."""
    return runtime_folder().resolve() / "no-game-yet"


def _already_hosted(args: argparse.Namespace, source: Path) -> Path | None:
    """Naming what was hosted goes back to its latest game, until that is over or stopped."""
    if _is_a_save(source) and (args.save or args.seed is not None):
        raise Refused("--save and --seed are for a table file, and this is a saved game.")
    for hosted in HostedGame.playing(source) or HostedGame.started_from(source):
        save = hosted.save
        if args.save and args.save.resolve() != save:
            continue
        if args.stop or save == source or hosted.gm.is_running:
            return save
        if save.exists() and not read_game(save).table.finished:
            return save
        _stop(save)
    return None


def _offer_unfinished(table_file: Path) -> Path | None:
    found = unfinished_game(read_table_file(table_file))
    if found is None:
        return None
    print(f"This table has an unfinished game: {found.progress}, {found.leader}.")
    if not sys.stdin.isatty():
        print(f"A new one is starting. For the old one: tavern-poker host {_named(found.path)}")
        return None
    print("Go on with it? [Y/n] ", end="", flush=True)
    return None if sys.stdin.readline().strip().lower() in ("n", "no") else found.path


def _is_a_save(path: Path) -> bool:
    return looks_like_a_save(path) or previous_copy(path).exists()


def _resumable(path: Path) -> Path:
    """Whatever is wrong with it is said here, where it can be read, and not inside tmux."""
    read_game(path)
    with closing(open_saved(path)) as file:
        return file.path


def _new_save(args: argparse.Namespace, table: Path) -> Path:
    start = table_starter(args, table)
    with closing(start()) as file:
        return file.path


def _share(args: argparse.Namespace, save: Path, source: Path) -> None:
    hosted = HostedGame.of(save)
    if not hosted.shared.is_running:
        hosted.begin(save, source)
        passed_on = _passed_on(args, "theme", "ascii")
        program = [*python_command("tui"), "watch", str(hosted.link), "--hands-off", *passed_on]
        hosted.shared.start(SHARED_SETTINGS, program, [*program, "--lendable"])


def _start_game(args: argparse.Namespace, save: Path) -> None:
    passed_on = _passed_on(args, *_SERVING, "pace", "theme", "ascii")
    game = ["resume", str(save)] * bool(args.game)
    program = [*python_command("tui"), *game, "--private", *passed_on]
    server = HostedGame.of(save).gm
    server.start(GM_SETTINGS, program)
    _wait_until(lambda: not game or is_live(socket_of(save)) or not server.is_running)
    if not server.is_running:
        raise Refused(f"The game did not start. To see why: tavern-poker resume {_named(save)}")


def _passed_on(args: argparse.Namespace, *names: str) -> list[str]:
    given = {f"--{name.replace('_', '-')}": getattr(args, name) for name in names}
    return [flag if value is True else f"{flag}={value}" for flag, value in given.items() if value]


def _print_lines(args: argparse.Namespace, save: Path, serving: ServeOptions) -> None:
    print("Players watch by typing this, logged in as you (q leaves):")
    print(f"\n    {HostedGame.of(save).shared.attach_line}\n")
    if serving.web:
        print("For phones, press @ on your own screen: the shared table then shows a QR code.\n")
    if ssh := serving.ssh:
        print("For their own cards they type this, then their code (g, then Players' devices):")
        print(f"\n    {ssh.ssh_command}\n")
    print("Your own screen, which Ctrl+B then d leaves running:")
    flags = _passed_on(args, *_SERVING) if serving.addresses else []
    game = [resume_name(save)] * bool(args.game)
    print(f"\n    {shlex.join(['tavern-poker', 'host', *game, *flags])}\n", flush=True)


def _attach(save: Path) -> None:
    hosted = HostedGame.of(save)
    server = hosted.gm
    started = time.time()
    server.attach()
    if server.is_running:
        print("The game is still running.")
        return
    server.stop()
    with suppress(OSError):  # Whatever the game said as it ended went with its tmux.
        if crash_log().stat().st_mtime > started:
            print(f"There was an internal error. The details are in {crash_log()}.")
    print("The game has closed, and the shared table waits for it. To close that too:")
    game = f" {_named(hosted.save)}" * (hosted.save != _no_game())
    print(f"\n    tavern-poker host{game} --stop\n")


def _stop(save: Path) -> bool:
    """Whether there was anything to stop. Once this returns, the save is free."""
    hosted = HostedGame.of(save)
    playing, shared = hosted.gm.is_running, hosted.shared.is_running
    hosted.stop()
    if playing:
        _wait_until(lambda: not is_live(socket_of(save)))
    return playing or shared


def _wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)


def _named(save: Path) -> str:
    return shlex.quote(resume_name(save))
