import asyncio
import gzip

import pytest
from websockets.exceptions import InvalidStatus

from engine.events import GM_VIEWER
from tests.tui.hosting.serving import ANN, BOB, CY, TABLE, free_address
from tests.tui.terminal.piloting import until
from tests.tui.web.browsing import NAME, with_the_page
from tests.tui.web.sockets import Page, page_at, page_of, socket_of
from tui.cli import main
from tui.hosting.viewers import joining, wire
from tui.terminal.look import installed_themes
from tui.web import channel, server, visit

WRONG = "oak-oak-oak-oak-oak"


@pytest.fixture
async def table():
    async with with_the_page() as table:
        table.address = table.services.ways["web"].address
        yield table


async def get(address, path="/", host=None, more=""):
    reader, writer = await asyncio.open_connection(*address)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: {host or address}\r\n{more}\r\n".encode())
    head, _, body = (await asyncio.wait_for(reader.read(), 30)).partition(b"\r\n\r\n")
    writer.close()
    return int(head.split()[1]), head.decode(), body


async def test_the_page_comes_with_a_strict_policy_and_is_not_sent_twice(table):
    status, head, body = await get(table.address, "/?from=a-chat")
    assert status == 200 and "default-src 'none'" in head and "unsafe" not in head
    assert gzip.decompress((await get(table.address, more="Accept-Encoding: gzip\r\n"))[2]) == body
    [tag] = [line[6:] for line in head.splitlines() if line.startswith("ETag")]
    assert (await get(table.address, more=f"If-None-Match: {tag}\r\n"))[0] == 304


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/page/", "//"])
async def test_nothing_but_the_pages_own_files_is_served(table, path):
    assert (await get(table.address, path))[0] == 404


@pytest.mark.parametrize(
    ("host", "status"),
    [(NAME, 200), ("LOCALHOST:1", 200), ("[::1]:80", 200), ("other.test", 421), ("[", 421)],
)
async def test_it_answers_only_to_its_own_names(table, host, status):
    assert (await get(table.address, host=host))[0] == status


@pytest.mark.parametrize("origin", ["http://other.test", "null", f"http://{NAME}:1"])
async def test_another_sites_script_cannot_open_the_socket(table, origin):
    with pytest.raises(InvalidStatus, match="403"):
        await socket_of(table.address, origin=origin)


async def test_a_seat_is_spoken_to_as_you_and_a_double_tap_does_nothing(table):
    async with page_of(table, ANN) as ann:
        [ask] = (await ann.catch_up())["asks"]
        assert ask["prompt"]["title"] == "Do you cheat?"
        first, second = [await ann.ask("answer", id=ask["prompt"]["id"], text="yes") for _ in "12"]
        assert "refusal" not in first and "no longer open" in second["refusal"]
        assert table.game.table.moves == 1 and not ann.table["asks"]


async def test_a_seat_cannot_answer_or_move_for_another(table):
    async with page_of(table, ANN) as ann:
        assert (await ann.ask("answer", id=table.question_id(BOB), text=""))["refusal"]
        assert (await ann.ask("move", id="standing", seat=BOB, answers=[]))["refusal"]
        assert table.game.table.moves == 0


async def test_with_only_the_room_key_there_is_only_the_door_until_watchers_are_allowed(table):
    async with page_at(table.address, WRONG) as page:
        door = await page.hear("door")
        assert [chair["name"] for chair in door["chairs"]] == ["Ann", "Bob", "Cy"]
        assert (page.welcome["code"], page.welcome["watching"]) == ("", False)
        await page.say("log")
        assert await page.is_dropped()
    table.services.set_allow_watchers(True)
    async with page_of(table) as watcher:
        assert (await watcher.catch_up())["picture"]["status"] == "watching"
        assert (await watcher.ask("hint", id=table.question_id(ANN)))["refusal"]
        table.services.set_allow_watchers(False)
        assert await watcher.is_dropped()


async def test_a_phone_is_told_its_code_only_once_it_is_admitted(table):
    waiting = table.services.joining
    async with page_of(table) as phone, page_of(table) as other:
        for page in (phone, other):
            await page.say("join", seat=BOB, name="Bob")
            page.word = (await page.hear("knocked"))["word"]
        assert [knock.word for knock in waiting.waiting] == [phone.word, other.word]
        waiting.admit()
        waiting.refuse()
        assert (await phone.hear("admitted"))["code"] == table.code(BOB)
        await other.hear("declined")
        assert table.code(BOB) not in "".join(other.heard) and not waiting.waiting


async def test_a_request_to_join_leaves_with_its_phone(table):
    async with page_of(table) as phone:
        await phone.say("join", seat=ANN, name="Ann")
        await phone.hear("knocked")
    assert await until(lambda: not table.services.joining.waiting)


async def test_requests_to_join_are_limited_and_are_only_for_players_seats(monkeypatch):
    monkeypatch.setattr(joining, "MAX_WAITING", 1)
    keys = TABLE | {"seats": [*TABLE["seats"][:2], {"name": "Cy", "npc": True}]}
    async with with_the_page(keys) as table, page_of(table) as first, page_of(table) as second:
        for seat in (CY, -1, 10**12):
            await first.say("join", seat=seat, name="Cy")
            assert "not a player's" in (await first.hear("declined"))["reason"]
        await first.say("join", seat=ANN, name="Ann")
        await first.hear("knocked")
        await second.say("join", seat=BOB, name="Bob")
        assert "Too many" in (await second.hear("declined"))["reason"]
        for _ in range(visit.KNOCKS_A_VISIT):
            await second.say("join", seat=BOB, name="Bob")
        assert await second.is_dropped() and len(table.services.joining.waiting) == 1


async def test_a_moved_player_has_the_new_seat_and_a_dropped_one_has_none(table):
    async with page_of(table, ANN) as ann, page_of(table, BOB) as bob:
        await bob.catch_up()
        table.services.codes.move(ANN, to=BOB)
        assert (await ann.catch_up())["picture"]["status"] == "Bob"
        assert (await bob.hear("goodbye"))["lost_seat"] and await bob.is_dropped()


async def test_a_phone_finds_its_seat_among_the_codes_of_other_evenings(table):
    async with page_at(table.address, WRONG, table.code(CY).upper()) as page:
        assert page.welcome["code"] == table.code(CY)


async def test_wrong_codes_from_the_same_address_shut_nobody_out(table, monkeypatch):
    """With a queue, the player would wait for twenty rests."""
    monkeypatch.setattr(server, "REST_SECONDS", 2)

    async def guess():
        async with page_at(table.address, WRONG) as page:
            return page.welcome["code"]

    await guess()
    guesses = asyncio.gather(*[guess() for _ in range(20)])
    async with page_of(table, ANN) as ann:
        assert ann.welcome["code"] and not any(await guesses)


RUDE = {
    "not JSON": ["{"],
    "not a request": ['{"type": "welcome"}'],
    "the wrong shape": ['{"type": "answer", "id": 1, "text": []}'],
    "too deep": ['{"type": "ping", "more": ' + "[" * 8000],
    "too long": [" " * (wire.MAX_REQUEST_BYTES + 1)],
    "a second hello": ['{"type": "hello", "codes": []}'],
    "too many": ['{"type": "ping"}'] * 3 * channel.MESSAGE_BURST,
}


@pytest.mark.parametrize("fault", RUDE)
async def test_passing_a_limit_ends_that_connection_only(table, fault, data_home):
    async with page_of(table, ANN) as rude, page_of(table, BOB) as polite:
        await asyncio.gather(*map(rude.socket.send, RUDE[fault]), return_exceptions=True)
        assert await rude.is_dropped()
        assert (await polite.catch_up())["asks"]
    assert not list(data_home.glob("crash*"))


async def test_one_who_says_nothing_is_closed_or_makes_way(table, monkeypatch):
    monkeypatch.setattr(channel, "MAX_ARRIVING", 1)
    async with socket_of(table.address) as idler, page_of(table, ANN):
        assert await Page(idler).is_dropped()
    monkeypatch.setattr(server, "HELLO_SECONDS", 0.01)
    async with socket_of(table.address) as idler:
        assert await Page(idler).is_dropped()


async def test_pages_are_limited_but_a_crowd_at_the_door_keeps_no_seat_out(table, monkeypatch):
    monkeypatch.setattr(server, "MAX_WITHOUT_A_SEAT", 1)
    monkeypatch.setattr(server, "MAX_PAGES_PER_CODE", 1)
    async with page_of(table), socket_of(table.address) as extra, page_of(table, ANN) as old:
        await Page(extra).say("hello", codes=[table.services.codes.room_key])
        assert "already" in (await Page(extra).hear("goodbye"))["reason"]
        async with page_of(table, ANN) as new:
            assert "another device" in (await old.hear("goodbye"))["reason"]
            assert (await new.catch_up())["asks"]


async def test_a_stalled_phone_holds_nobody_up_and_is_then_sent_the_present(table, monkeypatch):
    async with page_of(table, ANN) as stalled, page_of(table, BOB) as bob:
        await stalled.catch_up()
        line = table.services.ways["web"]._visits[0].channel.line
        line.pause_writing()
        heard = len(stalled.heard)
        while table.game.questions:
            table.take_defaults()
            await bob.catch_up()
        assert bob.table["picture"]["outcome"]
        line.resume_writing()
        assert (await stalled.catch_up())["picture"]["outcome"]
        # The change it stalled on, the last one published, any since then, and the reply.
        assert len(stalled.heard) - heard <= 4 < table.game.table.moves


async def test_a_side_move_is_a_dialog_of_worded_questions():
    async with with_the_page(TABLE | {"brisk": True}) as table, page_of(table, ANN) as ann:
        move = next(m for m in (await ann.catch_up())["picture"]["moves"] if "stand" in m["id"])
        answers = []
        while ask := (await ann.ask("move", id=move["id"], seat=ANN, answers=answers)).get("ask"):
            answers.append([ask["prompt"]["id"], ask["prompt"]["choices"][0]["value"]])
        assert answers and table.host.view(GM_VIEWER).notes


async def test_the_page_follows_the_gms_theme(table):
    async with page_of(table, ANN) as ann:
        table.services.set_theme(light := installed_themes()[0]["light"])
        assert (await ann.hear("look"))["colours"]["felt"] == light.colours.felt


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--web", "http"], "is not a port"),
        (["--public-url", "https://example.org"], "Add --web"),
        (["--web", "PORT", "--public-url", "example.org"], "not an address for the page"),
        (["--web", "PORT", "--public-url", "https://example.org/#x"], "no ? or # part"),
        (["--web", "PORT", "--ssh", "PORT"], "that port is in use"),
        (["--certificate", "a.pem"], "Add --web"),
        (["--web", "PORT", "--certificate-key", "a.pem"], "goes with --certificate"),
        (["--web", "PORT", "--certificate", "none.pem"], "There is no file called"),
        (["--web", "PORT", "--certificate", __file__], "takes a PEM certificate"),
        (["--web", "PORT", "--certificate", "a", "--public-url", "http://a"], "begins with https"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(flags, message, capsys):
    port = str(free_address().port)
    assert main(["demo", "--plain", *[port if flag == "PORT" else flag for flag in flags]]) == 1
    assert message in capsys.readouterr().err
