"""The two tmux servers of a hosted game.

They are two because a client, even a read-only one, can switch to any session of its server.
"""

import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from engine.errors import Refused
from engine.text import clean
from tui.net.program import import_path
from tui.net.sockets import is_live, runtime_folder, socket_of

# Short tmux scripts of our own, one command a line. No user's text is ever put into them.
_COMMON = """
set -s escape-time 10
set -s default-terminal screen-256color
set -g status off
"""
GM_SETTINGS = f"""{_COMMON}
set -g remain-on-exit failed
set-hook -g pane-died 'detach-client -s poker'
"""
SHARED_SETTINGS = f"""{_COMMON}
set -g prefix None
set -g window-size largest
unbind -a -T prefix
unbind -a -T root
bind -n q detach-client
bind -n C-c detach-client
set-hook -g client-attached 'refresh-client -f read-only,ignore-size'
"""

_SESSION = "poker"
_SOURCE = "@source"
_OF_ANOTHER_TMUX = ("TMUX", "TMUX_PANE", "COLUMNS", "LINES")


def require_tmux() -> None:
    if not shutil.which("tmux"):
        raise Refused(
            "host needs tmux, which is not installed. Get it with: apt install tmux, "
            "dnf install tmux or brew install tmux. Without it, run tavern-poker resume --private "
            "in one terminal and tavern-poker watch in another; --ssh PORT works there too."
        )


@dataclass(frozen=True)
class TmuxServer:
    socket: Path

    @classmethod
    def gm(cls, save: Path) -> Self:
        return cls(socket_of(save).with_suffix(".gm"))

    @classmethod
    def shared(cls, save: Path) -> Self:
        return cls(socket_of(save).with_suffix(".table"))

    @classmethod
    def started_from(cls, source: Path) -> Self | None:
        """The GM's server that was started from this file, if it is still running."""
        mark = socket_of(source).stem
        servers = map(cls, runtime_folder().glob("*.gm"))
        return next((each for each in servers if each._ask(f"#{{{_SOURCE}}}") == mark), None)

    @property
    def is_running(self) -> bool:
        return is_live(self.socket)

    @property
    def is_playing(self) -> bool:
        """Its program is running too."""
        return self._ask("#{pane_dead}") == "0"

    @property
    def save(self) -> Path:
        return Path(os.fsdecode(bytes.fromhex(self._ask("#{@save}"))))

    @property
    def attach_line(self) -> str:
        return shlex.join(["tmux", "-uS", str(self.socket), "attach", "-r"])

    def start(self, settings: str, program: Sequence[str], *, save: Path, source: Path) -> None:
        """The program gets this process's environment and folder, and no shell reads its words."""
        self.stop()
        width, height = shutil.get_terminal_size()
        result = self._run(
            ["start-server"],
            *[shlex.split(line) for line in settings.splitlines() if line],
            ["set", "-g", _SOURCE, socket_of(source).stem],
            ["set", "-g", "@save", bytes(save).hex()],
            ["new-session", "-d", "-s", _SESSION, "-x", str(width), "-y", str(height), *program],
        )
        if result.returncode:
            self.stop()
            raise Refused(f"tmux did not start (3.2 or later is needed): {clean(result.stderr)}")

    def stop(self) -> None:
        if self.is_running:
            self._run(["kill-server"])
        self.socket.unlink(missing_ok=True)

    def attach(self) -> None:
        """Until the GM detaches or the program ends."""
        subprocess.run([*self._command(), "attach"], env=_environment(), check=False)

    def last_words(self) -> str:
        """The message that a failed program left on its way out, and nothing else of its screen."""
        lines = self._run(["capture-pane", "-p", "-J", "-S", "-50"]).stdout.splitlines()
        said = [line for line in lines if line.startswith("tavern-poker")]
        return clean(said[-1]).removeprefix("tavern-poker: ") if said else ""

    def _ask(self, formula: str) -> str:
        return self._run(["display", "-p", formula]).stdout.strip() if self.is_running else ""

    def _command(self) -> list[str]:
        return ["tmux", "-f", os.devnull, "-S", str(self.socket)]

    def _run(self, *commands: Sequence[str]) -> subprocess.CompletedProcess[str]:
        words = [word for command in commands for word in (";", *map(_literal, command))][1:]
        return subprocess.run(
            [*self._command(), *words],
            env=_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            check=False,
        )


def _literal(word: str) -> str:
    """tmux takes a semicolon at the end of any word as the end of the command."""
    return word[:-1] + r"\;" if word.endswith(";") else word


def _environment() -> dict[str, str]:
    ours = {name: value for name, value in os.environ.items() if name not in _OF_ANOTHER_TMUX}
    return ours | import_path()
