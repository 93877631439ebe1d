import tempfile
from pathlib import Path

import pytest

from tui.net import remote
from tui.net.limits import Turnstile
from tui.net.sockets import RUNTIME_VARIABLE
from tui.net.tmux import TmuxServer


@pytest.fixture(autouse=True)
def runtime(monkeypatch):
    """A socket folder of the test's own. pytest's folders have too long a path for one."""
    monkeypatch.setattr(remote, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(Turnstile, "REST_SECONDS", 0.01)
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        monkeypatch.setenv(RUNTIME_VARIABLE, name)
        yield Path(name)
        for socket in Path(name).iterdir():
            if socket.suffix in (".gm", ".table"):
                TmuxServer(socket).stop()
