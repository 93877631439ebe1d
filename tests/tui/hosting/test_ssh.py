import asyncio
import re
import signal
import subprocess
import sys
from contextlib import asynccontextmanager

import asyncssh
import pytest

from engine.errors import Refused
from saves.savefile import SaveFile
from tests.tui.hosting.serving import ANN, free_address, served
from tests.tui.terminal.piloting import until
from tui.hosting.viewers.limits import Turnstile
from tui.hosting.ways.ssh import server as ssh
from tui.hosting.ways.ssh import session, viewer_process
from tui.hosting.ways.ssh.viewer_process import environment_for


def connect(table):
    address = table.services.ways["ssh"].address
    unused = dict.fromkeys(("config", "known_hosts", "client_keys", "agent_path", "gss_host"))
    return asyncssh.connect(address.host, address.port, username="anyone", **unused)


class Player(asyncssh.SSHClientSession):
    def __init__(self):
        self.output = ""

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.output += data

    def type(self, keys):
        self.channel.write(keys)

    async def sees(self, text):
        return await until(lambda: text in re.sub(r"\x1b\[[0-9;]*m", "", self.output))


@asynccontextmanager
async def at_the_prompt(table, size=(40, 24)):
    async with connect(table) as connection:
        _, player = await connection.create_session(Player, term_type="xterm", term_size=size)
        await player.sees("Seat code")
        yield player


@pytest.fixture
async def table():
    async with served(ssh=free_address()) as table:
        yield table


def test_asyncssh_is_not_loaded_until_it_is_asked_for():
    script = (
        "import sys, tui.terminal.app, tui.hosting.serving; sys.exit('asyncssh' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


async def test_a_player_types_a_code_unseen_is_rung_for_and_plays_until_it_is_replaced(table):
    async with at_the_prompt(table) as player:
        player.type(f"{table.code(ANN).upper()}x\x7f\x1b[A\r")
        await player.sees("Do you cheat?")
        await player.sees("\a")
        assert table.code(ANN) not in player.output.lower()
        while not table.game.table.moves:
            player.type("y")
            await asyncio.sleep(0.1)
        assert table.game.table.answers == {"cheat:0": "yes"}
        player.channel.change_terminal_size(2**31, 2**31)
        await player.sees("Savage Worlds")
        table.services.codes.replace(ANN)
        await player.sees("Ask for the new one.")
        await player.channel.wait_closed()


async def test_a_seat_still_takes_keys_after_a_paste_that_came_while_it_was_busy(table):
    async with at_the_prompt(table) as player:
        player.type(f"{table.code(ANN)}\r")
        await player.sees("Do you cheat?")
        viewer = table.services.ways["ssh"].sessions.seated[0]._viewer._process
        viewer.send_signal(signal.SIGSTOP)
        player.type(f"\x1b[200~{'no ' * 33_000}\x1b[201~")
        await asyncio.sleep(0.3)
        viewer.send_signal(signal.SIGCONT)
        async with asyncio.timeout(30):
            while not table.game.table.moves:
                await asyncio.sleep(0.1)
                player.type("y")
        assert table.game.table.answers == {"cheat:0": "yes"}


async def test_seats_are_served_where_there_is_no_post_quantum_key_exchange(monkeypatch):
    for name in ("_kex_algs", "_default_kex_algs"):
        older = [kind for kind in getattr(asyncssh.kex, name) if b"mlkem" not in kind]
        monkeypatch.setattr(asyncssh.kex, name, older)
    async with served(ssh=free_address()) as table, at_the_prompt(table) as player:
        assert "Welcome" in player.output


async def test_three_wrong_codes_end_the_session_and_no_code_is_not_enough(table):
    async with at_the_prompt(table) as player:
        player.type("oak\r\r" + "x" * 500 + "\r")
        await player.channel.wait_closed()
        assert player.output.count("not a seat's code") == 2
        assert not table.host.connected and not table.host.watchers


async def test_the_room_key_lets_a_watcher_in_while_the_gm_allows_it_and_up_to_a_limit(
    table, monkeypatch
):
    monkeypatch.setattr(session, "MAX_WATCHERS", 1)
    table.services.set_allow_watchers(True)
    async with at_the_prompt(table) as watcher, at_the_prompt(table) as extra:
        watcher.type(f"\r{table.services.codes.room_key}\r")
        await watcher.sees("watching")
        extra.type(f"{table.services.codes.room_key}\r")
        await extra.sees("There are already")
        table.services.set_allow_watchers(False)
        await watcher.sees("no longer allows")
        assert await until(lambda: table.host.watchers == 0)


async def test_a_players_newest_device_takes_the_place_of_the_oldest(table, monkeypatch):
    monkeypatch.setattr(session, "MAX_DEVICES_PER_CODE", 1)
    async with at_the_prompt(table) as old, at_the_prompt(table) as new:
        old.type(f"{table.code(ANN)}\r")
        await until(lambda: table.services.ways["ssh"].sessions.seated)
        new.type(f"{table.code(ANN)}\r")
        await old.sees("another device")
        await new.sees("Do you cheat?")
        await table.services.stop("ssh")
        assert await new.sees("closed the table")


OFFERS = {
    "a command": lambda link, port: link.run("true"),
    "file transfer": lambda link, port: link.start_sftp_client(),
    "a tunnel": lambda link, port: link.open_connection("127.0.0.1", port),
    "a listener": lambda link, port: link.start_server(print, "127.0.0.1", 0),
}


@pytest.mark.parametrize("wanted", OFFERS)
async def test_the_server_offers_nothing_but_the_table(table, wanted):
    async with connect(table) as connection:
        with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
            await OFFERS[wanted](connection, table.services.ways["ssh"].address.port)


async def test_the_games_own_socket_cannot_be_reached_through_the_server(table):
    async with connect(table) as connection:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_unix_connection(str(table.socket))


async def test_a_connection_has_one_session_and_it_needs_a_terminal(table):
    async with connect(table) as connection:
        assert "ssh -t" in (await connection.run()).stdout
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.run()


async def test_a_flood_ends_that_connection_only(table):
    async with at_the_prompt(table) as rude, at_the_prompt(table) as polite:
        rude.type("x" * 20 * ssh.INPUT_BURST_BYTES)
        await rude.channel.wait_closed()
        polite.type("oak\r")
        assert await polite.sees("not a seat's code")


async def test_a_login_that_takes_too_long_is_closed(table, monkeypatch):
    monkeypatch.setattr(ssh, "LOGIN_SECONDS", 0.01)
    reader, writer = await asyncio.open_connection(*table.services.ways["ssh"].address)
    await asyncio.wait_for(reader.read(), 30)
    assert reader.at_eof()
    writer.close()


async def test_idlers_at_the_prompt_make_way_for_a_newcomer(table, monkeypatch):
    monkeypatch.setattr(ssh, "MAX_LOGGING_IN", 1)
    async with at_the_prompt(table) as idler, at_the_prompt(table) as newcomer:
        await idler.channel.wait_closed()
        assert not newcomer.channel.is_closing()


async def test_the_host_key_and_codes_survive_a_resume_but_nothing_listens_unasked():
    address = free_address()
    async with served(ssh=address) as first:
        before = first.services.ways["ssh"].facts()["Host key"], first.services.handouts()
    async with served(file=SaveFile.open(first.host.file.path)) as table:
        assert not table.services.ways
        await table.services.serve_again()
        assert (table.services.ways["ssh"].facts()["Host key"], table.services.handouts()) == before


async def test_a_gms_next_game_has_the_same_host_key(table):
    async with served(ssh=free_address()) as later:
        assert (
            later.services.ways["ssh"].facts()["Host key"]
            == table.services.ways["ssh"].facts()["Host key"]
        )


async def test_wrong_codes_slow_the_next_connection_from_that_address(table, monkeypatch):
    monkeypatch.setattr(Turnstile, "REST_SECONDS", 1000)
    async with at_the_prompt(table) as guesser:
        guesser.type("oak\r")
        await guesser.sees("not a seat's code")
    async with at_the_prompt(table) as guesser:
        guesser.type(f"{table.code(ANN)}\r")
        await guesser.sees("code: \r\n")
        await asyncio.sleep(0.05)
        assert not table.services.ways["ssh"].sessions.seated


async def test_a_damaged_host_key_is_replaced(data_home):
    async with served() as table:
        (data_home / "host-key").write_text("AAAA")
        await table.services.start("ssh", free_address())
        assert (data_home / "host-key").read_text() != "AAAA"


async def test_a_port_in_use_is_named_and_the_game_goes_on(table):
    async with served(ssh=table.services.ways["ssh"].address) as second, second.link() as link:
        assert "that port is in use" in second.services.greeting()[0]
        assert link.view()


def test_nothing_odd_from_a_client_reaches_the_viewers_environment():
    sent = {"PYTHONPATH": "/theirs", "TEXTUAL_LOG": "/theirs", "NO_COLOR": "/theirs"}
    environment = environment_for("../theirs", sent)
    assert "theirs" not in str(environment)
    assert (environment["TERM"], environment["NO_COLOR"]) == ("xterm", "1")
    with pytest.raises(Refused, match="dumb"):
        environment_for("dumb", {})


async def test_a_screen_is_never_cut_within_a_character(table, monkeypatch):
    monkeypatch.setattr(viewer_process, "_READ_BYTES", 64)
    sent, write = [], session.SeatSession._write
    monkeypatch.setattr(
        session.SeatSession, "_write", lambda *call: sent.append(call[1]) or write(*call)
    )
    async with at_the_prompt(table) as player:
        player.type(f"{table.code(ANN)}\r")
        await player.sees("Do you cheat?")
    pieces = [piece.decode(errors="replace") for piece in sent]
    assert not all(map(str.isascii, pieces))
    assert "\ufffd" not in "".join(pieces)
