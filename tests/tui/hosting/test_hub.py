import asyncio
import socket

import pytest

from engine.errors import Refused
from engine.events import GM, GM_VIEWER, TABLE_VIEWER, seat_viewer
from saves.savefile import SaveFile, load_game
from tests.tui.hosting.serving import ANN, BOB, CY, TABLE, served
from tests.tui.terminal.piloting import until
from tui.hosting.viewers import hub, remote, wire
from tui.hosting.viewers.connection import CODE_REPLACED
from tui.hosting.viewers.remote import RemoteLink
from tui.hosting.ways.runtime import RUNTIME_VARIABLE, is_live
from tui.hosting.ways.sockets import LocalDoor


async def test_a_watcher_follows_the_public_table_to_the_end():
    async with served() as table, table.link() as link:
        while table.game.questions:
            table.take_defaults()
            await table.reaches(link)
        assert link.view().finished and link.view().viewer == TABLE_VIEWER
        assert table.host.watchers == 1


async def test_a_seat_has_the_new_view_by_the_time_its_answer_returns():
    async with served() as table, table.link(ANN) as link:
        assert table.host.connected == {ANN}
        await link.answer({table.question_id(ANN): "yes"})
        assert link.view() == table.host.view(seat_viewer(ANN))
        assert not link.view().questions
        assert load_game(table.host.file.path).table == table.game.table


async def test_a_watcher_cannot_answer_and_a_seat_answers_only_for_itself():
    async with served() as table, table.link() as watcher, table.link(BOB) as bob:
        for link in (watcher, bob):
            with pytest.raises(Refused):
                await link.answer({table.question_id(ANN): "yes"})
            with pytest.raises(Refused):
                await link.hint(table.question_id(ANN))
        assert table.game.table.moves == 0


async def test_a_seat_cannot_answer_the_gms_question():
    async with served() as table, table.link(ANN) as link:
        while all(question.seat != GM for question in table.game.questions):
            table.take_defaults()
        with pytest.raises(Refused, match="no longer open"):
            await link.answer({table.question_id(GM): ""})


@pytest.mark.parametrize("undone", [False, True])
async def test_a_late_answer_is_refused_and_not_given_to_the_next_question(undone):
    async with served() as table, table.link(ANN) as link:
        late = table.question_id(ANN)
        table.take_defaults()
        if undone:
            table.host.undo()
        before = table.host.view(GM_VIEWER)
        with pytest.raises(Refused, match="no longer open"):
            await link.answer({late: "yes"})
        assert table.host.view(GM_VIEWER) == before


async def test_a_seat_reads_its_own_log_up_to_a_limit(monkeypatch):
    monkeypatch.setattr(wire, "MAX_LOG_EVENTS", 7)
    async with served() as table, table.link(ANN) as link:
        table.game.autoplay()
        assert list(await link.log()) == list(table.game.log(seat_viewer(ANN)))[-7:]


async def test_only_the_named_screen_is_lent_a_peek_and_it_cannot_play_the_seat():
    async with (
        served() as table,
        RemoteLink(table.socket, screen="otter") as room,
        RemoteLink(table.socket, screen="lamp") as far,
    ):
        table.services.hub.lend("otter", BOB)
        await until(lambda: room.view().viewer == seat_viewer(BOB))
        with pytest.raises(Refused, match="cannot play"):
            await room.answer({table.question_id(BOB): "yes"})
        assert far.view().viewer == TABLE_VIEWER and not table.host.connected
        table.services.hub.lend()
        await until(lambda: room.view().viewer == TABLE_VIEWER)


async def test_a_game_that_closes_while_its_socket_is_opening_leaves_none_behind(runtime):
    async with served() as table:
        door = LocalDoor(table.services.hub)
        opening = asyncio.create_task(door.open())
        await asyncio.sleep(0)
        opening.cancel()
        door.close()
        assert not list(runtime.iterdir())


async def test_a_wrong_code_gets_no_view_at_all():
    async with served() as table, RemoteLink(table.socket, "oak-oak-oak-oak-oak") as link:
        await link.wait_ended()
        assert (link.ended, link.view()) == (hub.WRONG_CODE, None)


async def test_a_replaced_code_drops_its_holder_and_nobody_else():
    async with served() as table, table.link(ANN) as ann, table.link(BOB) as bob:
        table.services.codes.replace(ANN)
        await ann.wait_ended()
        await until(lambda: table.host.connected == {BOB})
        assert (ann.ended, bob.ended) == (CODE_REPLACED, "")


async def test_a_player_given_a_second_seat_has_it_without_reconnecting():
    async with served() as table, table.link(ANN) as link:
        table.services.codes.give(CY, to_player_of=ANN)
        await until(lambda: link.view().viewer.seats == (ANN, CY))
        await link.answer({question.id: "" for question in link.view().questions})
        assert [question.seat for question in table.game.questions] == [BOB]


async def test_views_wait_for_the_gms_own_frame(monkeypatch):
    monkeypatch.setattr("tui.hosting.viewers.hub._FRAME_SECONDS", 0.2)
    async with served() as table, table.link() as link:
        before = link.view()
        table.take_defaults()
        await asyncio.sleep(0.05)
        assert link.view() == before
        await table.reaches(link)


async def test_a_viewer_that_stops_reading_gets_the_latest_view_and_no_backlog():
    async with served() as table, table.bare() as stalled, table.link() as awake:
        stalled.writer.transport.pause_reading()
        table.host.file.write = lambda: None
        for number in range(400):
            table.host.use("narrate", [f"{number} {'and so on ' * 30}"])
            await asyncio.sleep(0)
        await table.reaches(awake)
        stalled.writer.transport.resume_reading()
        news = await stalled.news()
        assert len(news) < 100
        assert "399 and so on" in str(news[-1])


BAD_INPUT = {
    "garbage": b"\x00\x00\x00\x04\xc1\xc1\xc1\xc1",
    "oversized": (wire.MAX_REQUEST_BYTES + 1).to_bytes(4),
    "bad text": b"\x00\x00\x00\x04\x92\x02\xa1\xff",
    "deep": (9002).to_bytes(4) + b"\x92\x03" + b"\x91" * 9000,
    "the host's own words": wire.pack(wire.Goodbye("")),
    "a second hello": wire.pack(wire.Hello()),
    "flood": wire.pack(wire.Log()) * 500,
}


@pytest.mark.parametrize("kind", BAD_INPUT)
async def test_bad_input_ends_that_connection_only(kind, data_home):
    async with served() as table, table.link(BOB) as other, table.bare(ANN) as rude:
        rude.writer.write(BAD_INPUT[kind])
        assert await rude.is_dropped()
        await other.answer({table.question_id(BOB): ""})
        assert table.game.table.moves == 1
        assert not (data_home / "crash.log").exists()


async def test_a_connection_that_never_says_hello_is_closed(monkeypatch):
    monkeypatch.setattr(hub, "HELLO_SECONDS", 0.01)
    async with served() as table, table.bare(hello=False) as silent:
        assert await silent.is_dropped()


async def test_one_viewer_too_many_is_told_so(monkeypatch):
    monkeypatch.setattr(hub, "MAX_CONNECTIONS", 1)
    async with served() as table, table.link(), table.link() as extra:
        await extra.wait_ended()
        assert "already has" in extra.ended


async def test_a_seat_waits_for_the_gm_and_is_where_it_was_after_a_resume():
    async with served() as first:
        link = await first.link(ANN).__aenter__()
        before = link.view()
    await until(link.trouble)
    assert link.trouble() == remote.WAITING
    with pytest.raises(Refused, match="Waiting"):
        await link.answer({before.questions[0].id: ""})
    async with served(file=SaveFile.open(first.host.file.path)):
        await until(lambda: not link.trouble())
        assert link.view() == before
    await link.__aexit__()


async def test_a_watcher_gets_the_last_step_of_a_host_that_leaves_at_once():
    async with served() as table:
        link = await table.link().__aenter__()
        table.take_defaults()
    await until(link.trouble)
    assert link.view() == table.game.view(TABLE_VIEWER)
    await link.__aexit__()


async def test_the_socket_and_its_viewers_follow_a_game_saved_elsewhere(tmp_path):
    far = tmp_path / ("long" * 40) / "game.toml"
    async with served() as table:
        old, link = table.socket, await table.link().__aenter__()
        table.host.save_as(far)
        await until(lambda: is_live(table.socket))
        await link.log()
        assert not old.exists()
    await until(link.trouble)
    async with served(file=SaveFile.open(far)):
        await until(lambda: not link.trouble())
    await link.__aexit__()


async def test_a_stale_socket_is_cleared_away(runtime):
    async with served() as first:
        pass
    assert not list(runtime.iterdir())
    with socket.socket(socket.AF_UNIX) as dead:
        dead.bind(str(first.socket))
    async with served(file=SaveFile.open(first.host.file.path)) as table, table.link() as link:
        assert link.view().name == TABLE["name"]


async def test_a_game_without_the_lock_leaves_the_socket_to_the_one_that_has_it(monkeypatch):
    async with served() as first:
        monkeypatch.setattr(SaveFile, "is_locked", False)
        second = LocalDoor(first.services.hub)
        await second.open()
        second.close()
        assert "cannot be opened" in second.problem
        assert is_live(first.socket)


@pytest.mark.parametrize("fault", ["open to others", "a link", "too long"])
async def test_an_unsafe_socket_folder_is_not_used_and_the_game_goes_on(
    fault, runtime, monkeypatch
):
    folder = runtime / ("x" * 90 if fault == "too long" else "x")
    if fault == "a link":
        folder.symlink_to(runtime)
    else:
        folder.mkdir()
        folder.chmod(0o755)
    monkeypatch.setenv(RUNTIME_VARIABLE, str(folder))
    async with served() as table:
        table.take_defaults()
        assert "cannot be watched" in table.services.greeting()[0]
        assert not list(folder.glob("*.game"))
