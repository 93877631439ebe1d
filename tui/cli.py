"""The command line. Each command is a module in `tui.commands`, imported only when it is run."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from engine.errors import Refused
from engine.words.text import clean
from saves.library.crashlog import report_crash
from saves.library.systems import load_own_systems
from tui.commands import COMMANDS


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    _mend_streams()
    try:
        if sys.stdout is None:
            raise Refused("Standard output is closed.")
        status = _run(words)
        sys.stdout.flush()
    except Refused as refusal:
        print(f"tavern-poker: {clean(str(refusal))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as head, has had enough.
        _drop_output()
        return 141
    except OSError as error:
        if error.filename is None:
            _drop_output()
        place = clean(str(error.filename or "Input or output failed"))
        print(f"tavern-poker: {place}: {error.strerror or error}.", file=sys.stderr)
        return 1
    except Exception as error:
        print(report_crash(error), file=sys.stderr)
        return 70
    return status


def _mend_streams() -> None:
    """A closed one must be filled, or the next file opened would take its number."""
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115, PTH123
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115, PTH123
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _drop_output() -> None:
    """Or Python would try it again on its way out, and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(words: list[str]) -> int:
    name = words[0] if words and words[0] in COMMANDS else ""
    module = COMMANDS[name].module if name else "play.home"
    command = import_module(f"tui.commands.{module}")
    for fault in load_own_systems() if name != "watch" else ():  # A player needs no GM's files.
        print(f"tavern-poker: {fault}", file=sys.stderr)
    parser = _command_parser(name) if name else _main_parser()
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words[1:] if name else words))
    return status


def _command_parser(name: str) -> argparse.ArgumentParser:
    about = COMMANDS[name].about
    description = f"{about[0].upper()}{about[1:]}."
    return argparse.ArgumentParser(prog=f"tavern-poker {name}", description=description)


def _main_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:<10}{one.about}" for name, one in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="tavern-poker",
        description="A poker table for tabletop RPGs. With no command, it opens the home screen.",
        epilog=f"commands:\n{commands}\n\nEach has its own --help.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", nargs="?", metavar="COMMAND", help="one of those below")
    parser.add_argument("rest", nargs="*", help=argparse.SUPPRESS)
    return parser
