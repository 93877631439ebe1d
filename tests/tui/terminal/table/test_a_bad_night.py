"""Full disks, signals, meddled saves and broken streams lose nothing, and say what happened."""

import errno
import os
import pty
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from engine.errors import Refused
from engine.setup import read_setup
from saves import library, savefile
from saves.disk import writing
from saves.library import EXAMPLES, save_paths
from saves.library.opening import open_saved, start_new
from saves.savefile import SaveFile, load_game
from tests.tui.terminal.real import PROGRAM, ROOT, wait_for
from tui.cli import main
from tui.hosting.host import Host

TABLE = {"game": "savage-worlds", "seats": [{"name": name} for name in ("Ann", "Bob", "Cy")]}


@pytest.fixture
def save(tmp_path):
    return tmp_path / "night.toml"


@pytest.fixture
def host(save):
    return Host(start_new(read_setup(TABLE), save=save, seed=1))


def answer(host):
    host.answer({host.game.questions[0].id: "no"})


def fill_the_disk_under(folder, monkeypatch):
    def write(path, *pieces, **options):
        if path.parent == folder:
            raise writing.cannot_write(path, OSError(errno.ENOSPC, ""))
        writing.write_private(path, *pieces, **options)

    monkeypatch.setattr(savefile, "write_private", write)


def test_steps_that_cannot_be_saved_are_rescued_and_the_next_resume_says_where(
    host, save, monkeypatch
):
    with monkeypatch.context() as disk:
        fill_the_disk_under(save.parent, disk)
        answer(host)
        assert "tavern-poker resume night-rescued" in host.close()
    assert load_game(save_paths()[0]).table == host.game.table != load_game(save).table
    assert "resume night-rescued" in Host(open_saved(save)).keeper.news[0]


def test_a_save_replaced_in_play_is_kept_beside_ours_and_the_gm_is_told(host, save):
    answer(host)
    start_new(read_setup(TABLE | {"name": "Synced"}), save=save.with_name("x")).close()
    save.with_name("x").replace(save)
    answer(host)
    answer(host)
    assert load_game(save).table == host.game.table
    assert load_game(save.with_name("night-other.toml")).table.rules.name == "Synced"
    assert len(host.keeper.news) == 1 and "night-other.toml" in host.keeper.news[0]


def test_a_save_written_again_with_the_same_bytes_is_no_conflict(host, save):
    contents = save.read_bytes()
    save.unlink()
    save.write_bytes(contents)
    answer(host)
    assert host.keeper.news == []


def test_the_play_of_a_second_process_is_kept_when_the_lock_was_deleted(host, save):
    save.with_name("night.toml.lock").unlink()
    second = Host(SaveFile.open(save))
    second.use("narrate", ["Meanwhile"])
    answer(host)
    assert "another terminal" in host.keeper.error
    second.close()
    assert "night-other.toml" in host.close()
    assert load_game(save).table == host.game.table
    assert load_game(save.with_name("night-other.toml")).table == second.game.table


def test_a_save_deleted_in_play_is_written_again_on_the_way_out(host, save):
    answer(host)
    save.unlink()
    assert host.close().startswith("Saved.")
    assert load_game(save).table == host.game.table


@pytest.mark.parametrize("name", [[], ["the-back-room"]])
def test_the_previous_copy_of_a_deleted_save_can_be_resumed(name):
    host = Host(start_new(read_setup(TABLE)))
    answer(host)
    host.close()
    host.file.path.unlink()
    assert run("resume", *name, "--previous", "--plain").returncode == 0
    assert load_game(host.file.path).table.moves == 0


def test_autoplay_leaves_no_starting_position_when_its_write_fails(save, monkeypatch, capsys):
    fill_the_disk_under(save.parent, monkeypatch)
    assert main(["autoplay", str(EXAMPLES / "savage-worlds.toml"), "--save", str(save)]) == 1
    assert "the disk is full" in capsys.readouterr().err
    assert not list(save.parent.glob("night*"))


FULL_UNTIL_TOLD = """
import errno, os, signal, sys
from tui.cli import main
def fsync(_, full=sys.argv.pop(1)):
    if os.path.exists(full):
        raise OSError(errno.ENOSPC, "")
os.fsync = fsync
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits it ignored.
sys.exit(main())
"""


@contextmanager
def on_a_terminal(*command):
    """The process, a way to type, and a way to wait for some output."""
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process, seen = subprocess.Popen(command, cwd=ROOT, **streams), bytearray()

    def expect(text):
        def has_come():
            while select.select([ours], [], [], 0)[0]:
                seen.extend(os.read(ours, 65536))
            return text.encode() in seen

        wait_for(has_come, lambda: f"{text} never came: {seen[-2000:]}")

    try:
        yield process, lambda keys: os.write(ours, keys), expect
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("face", [[], ["--plain"]], ids=["screen", "plain"])
@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
def test_a_signal_saves_what_was_not_saved_once_there_is_room(host, save, tmp_path, ending, face):
    host.close()
    full = tmp_path / "full"
    command = (sys.executable, "-c", FULL_UNTIL_TOLD, full, "resume", save, *face)
    with on_a_terminal(*command) as (process, press, expect):
        expect("Does Ann cheat?")
        full.touch()
        press(b"y\n" if face else b"y")
        expect("not saved")
        full.unlink()
        process.send_signal(ending)
        if ending != signal.SIGHUP:
            expect("Saved. To come back")
        process.wait(30)
    assert load_game(save).table.moves == 1


def test_a_byte_that_is_not_utf8_is_only_an_odd_letter(host, save):
    host.close()
    with on_a_terminal(*PROGRAM, "resume", save) as (_, press, expect):
        expect("Does Ann cheat?")
        press(b"\xa3y")
        wait_for(lambda: load_game(save).table.moves == 1, "the key after it was lost")


def run(*words, shell=""):
    command = ["sh", "-c", f'exec "$@" {shell}', "sh", *PROGRAM, *map(str, words)]
    return subprocess.run(command, cwd=ROOT, input="", capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("words", "shell", "cause"),
    [
        ("export example", ">/dev/full", "No space left"),
        ("show example", ">&-", "Standard output is closed"),
        ("resume example", "<&-", "needs a terminal"),
    ],
)
def test_a_broken_stream_gets_one_sentence(words, shell, cause):
    done = run(*words.split(), shell=shell)
    assert done.returncode == 1
    assert cause in done.stderr and done.stderr.count("\n") == 1


def test_plain_mode_takes_a_closed_input_as_an_empty_one():
    done = run("demo", "--plain", shell="<&-")
    assert (done.returncode, done.stderr) == (0, "")


def test_with_no_home_a_named_save_still_plays_and_the_list_says_what_to_set(
    save, monkeypatch, capsys
):
    def no_such_user(_):
        raise KeyError

    monkeypatch.delenv("XDG_DATA_HOME")
    monkeypatch.delenv("HOME")
    monkeypatch.setattr("pwd.getpwuid", no_such_user)
    assert Host(start_new(read_setup(TABLE), save=save)).close().endswith(str(save))
    assert main(["show", str(save)]) == 0
    assert main(["list"]) == 1
    assert "Set HOME or XDG_DATA_HOME" in capsys.readouterr().err


def test_a_data_folder_that_cannot_be_read_is_named(monkeypatch):
    def denied(_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("pathlib.Path.iterdir", denied)
    with pytest.raises(Refused, match="saves cannot be read: Permission denied"):
        library.save_paths()


def test_windows_is_pointed_to_wsl_before_it_misses_a_module():
    windows = "import sys; sys.platform = 'win32'; sys.modules['fcntl'] = None; import tui.cli"
    run = subprocess.run([sys.executable, "-c", windows], capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "WSL" in run.stderr


def test_a_save_reaches_the_platter_where_fsync_stops_short(save, monkeypatch):
    asked = []
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda _, command: asked.append(command))
    writing.write_private(save, [b"x"])
    assert asked == [51]
