import pytest

pytest.register_assert_rewrite("tests.random_play", "tests.driving", "tests.tui.piloting")


@pytest.fixture(autouse=True)
def data_home(tmp_path, monkeypatch):
    """Every test has its own data folder and the same terminal, and never sees the user's."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("NO_COLOR", "COLORTERM", "LC_ALL", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "data" / "tavern-poker"
