"""Letting phones in, as the GM sees it."""

from contextlib import asynccontextmanager

import pytest
import zxingcpp
from PIL import Image, ImageDraw

from engine.errors import Refused
from engine.setup import read_setup
from saves.savefile import SaveFile
from tests.tui.hosting.serving import ANN, BOB, TABLE, free_address, served
from tests.tui.terminal.piloting import playing, until
from tests.tui.web.sockets import page_at
from tui.commands.play.playing import open_web
from tui.hosting.viewers import joining
from tui.hosting.ways.options import USUAL_PORTS, ServeOptions
from tui.plain.devices import PlainDevices
from tui.terminal.screens import phones

FLAGLESS = ServeOptions(open_web=open_web)
CELL = (9, 18)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setattr(phones, "network_addresses", lambda: {"127.0.0.1": "wifi"})
    monkeypatch.setitem(USUAL_PORTS, "web", free_address().port)


async def services_of(gm):
    return await gm.services()


def scanned(app):
    """The screen's cells as a picture, read as a phone's camera would."""
    (across, down), strips = CELL, app.screen._compositor.render_strips()
    image = Image.new("RGB", (app.size.width * across, len(strips) * down))
    paint = ImageDraw.Draw(image).rectangle
    for y, strip in enumerate(strips):
        cells = [(character, style) for text, style, _ in strip for character in text]
        for x, (character, style) in enumerate(cells):
            ink, paper = (
                colour.get_truecolor() if colour and not colour.is_default else usual
                for colour, usual in ((style.color, (229,) * 3), (style.bgcolor, (0,) * 3))
            )
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            paint((x * across, y * down, (x + 1) * across, (y + 1) * down), tuple(paper))
            if character == "▄":
                paint((x * across, (y + 0.5) * down, (x + 1) * across, (y + 1) * down), tuple(ink))
    return [code.text for code in zxingcpp.read_barcodes(image, try_invert=False)]


@pytest.mark.parametrize(
    ("size", "look"),
    [
        ((80, 24), {}),
        ((80, 24), {"theme": "light"}),
        ((80, 24), {"NO_COLOR": "1"}),
        ((80, 24), {"TERM": "xterm"}),
        ((120, 45), {"ascii_only": True}),
        ((200, 80), {}),
    ],
)
async def test_the_qr_code_drawn_in_the_terminals_cells_decodes(size, look, monkeypatch):
    for name in filter(str.isupper, look):
        monkeypatch.setenv(name, look[name])
    options = {name: value for name, value in look.items() if not name.isupper()}
    url = "https://tavern.example.org:8443/friday-game/poker/"
    serving = FLAGLESS._replace(web=free_address(), public_url=url)
    async with playing(TABLE, size=size, serving=serving, **options) as gm:
        key = (await services_of(gm)).codes.room_key
        await gm.press("@")
        assert scanned(gm.app) == [f"{url}#{key}"]


async def test_with_no_flag_the_gm_picks_a_network_and_admits_a_phone_with_one_key(monkeypatch):
    monkeypatch.setattr(phones, "network_addresses", lambda: {"::1": "vpn", "127.0.0.1": "wifi"})
    async with playing(serving=FLAGLESS) as gm:
        gm.app.phones = True
        gm.app.start(read_setup(TABLE))
        services = await services_of(gm)
        await until(lambda: "Which network" in gm.text)
        assert not services.ways
        await gm.press("down", "enter")
        address = services.ways["web"].address
        assert f"http://127.0.0.1:{address.port}/" in gm.text
        async with page_at(address) as phone:
            assert phone.welcome["watching"] and (await phone.hear("door"))["inviting"]
            await phone.say("join", seat=BOB, name="Bob")
            word = (await phone.hear("knocked"))["word"]
            await until(lambda: word in gm.text)
            await gm.press("enter")
            assert (await phone.hear("door"))["chairs"][BOB]["taken"]
            code = (await phone.hear("admitted"))["code"]
            assert code == services.codes.by_seat()[BOB] and code not in gm.text
            await gm.press("q")
            assert not (await phone.hear("door"))["inviting"]
            await phone.say("join", seat=ANN, name="Ann")
            await until(lambda: "! admits the phone" in gm.text)
            await gm.press("!")
            assert (await phone.hear("admitted"))["code"] == services.codes.by_seat()[ANN]


async def test_a_page_that_is_stopped_in_a_game_starts_again_where_its_phones_look_for_it():
    named = free_address()
    async with playing(TABLE, serving=FLAGLESS._replace(web=named)) as gm:
        services = await services_of(gm)
        await gm.press("g", *"devices", "enter", "p")
        await until(lambda: "not served. Press p" in gm.text)
        await gm.press("p", "enter")
        await until(lambda: services.ways)
        assert services.ways["web"].address == named


@asynccontextmanager
async def with_phones_asking(*seats):
    async with playing(TABLE, serving=FLAGLESS) as gm:
        gm.joining, gm.answers = (await services_of(gm)).joining, []
        for seat in seats:
            gm.joining.knock(seat, TABLE["seats"][seat]["name"], gm.answers.append)
        await gm.settle()
        yield gm


async def test_a_key_meant_for_one_phone_does_not_admit_the_next(monkeypatch):
    monkeypatch.setattr(joining, "REACTION_SECONDS", 1000)
    async with with_phones_asking(ANN, BOB) as gm:
        gm.joining.withdraw(gm.joining.waiting[0])
        await gm.press("!")
        assert len(gm.joining.waiting) == 1 and not gm.answers


async def test_two_quick_keys_admit_one_phone(monkeypatch):
    monkeypatch.setattr(joining, "REACTION_SECONDS", 1000)
    async with with_phones_asking(ANN, BOB) as gm:
        await gm.press("!", "!")
        assert len(gm.answers) == 1 and "too quick" in gm.text


async def test_the_table_shows_who_else_waits_and_has_a_key_to_refuse():
    async with with_phones_asking(ANN, BOB) as gm:
        assert f'Also waiting: "{gm.joining.waiting[1].word}" for Bob' in gm.text
        await gm.press("&")
        assert gm.answers == [""] and "as Bob" in gm.text and "Also" not in gm.text


async def test_a_seat_whose_phone_is_away_is_not_handed_over_by_one_key():
    async with with_phones_asking(ANN, ANN) as gm:
        await gm.press("!", "!")
        assert len(gm.answers) == 1 and "Ann has a device, which is only away" in gm.text
        await gm.press("!")
        assert gm.answers[0] == gm.answers[1]


async def test_plain_mode_names_all_who_wait_and_admits_one_for_two_quick_words(
    capsys, monkeypatch
):
    monkeypatch.setattr(joining, "REACTION_SECONDS", 1000)
    async with served() as table:
        _, admit = PlainDevices(table.services, keyboard=None).commands["admit"]
        answers = []
        for name in ("Ann", "Bob"):
            last = table.services.joining.knock(("Ann", "Bob").index(name), name, answers.append)
        assert f'Also waiting: "{last.word}" for Bob' in capsys.readouterr().out
        admit()
        with pytest.raises(Refused, match="too quick"):
            admit()
        assert answers == [table.code(ANN)]


async def test_rekey_in_plain_mode_says_the_new_room_key_and_the_old_one_opens_nothing(capsys):
    async with served() as table:
        codes = table.services.codes
        old = codes.room_key
        _, rekey = PlainDevices(table.services, keyboard=None).commands["rekey"]
        rekey()
        assert codes.room_key in capsys.readouterr().out and not codes.opens_the_room(old)


async def test_a_resumed_game_serves_again_with_one_key_and_not_before():
    address = free_address()
    async with playing(TABLE, serving=FLAGLESS._replace(web=address, allow_watchers=True)) as gm:
        code, path = (await services_of(gm)).codes.by_seat()[ANN], gm.app.host.file.path
    async with playing(file=SaveFile.open(path), serving=FLAGLESS) as gm:
        services = await services_of(gm)
        await until(lambda: f"as last time, on {address}" in gm.text)
        assert not services.ways
        await gm.press("@")
        async with page_at(address, code) as phone:
            assert phone.welcome["code"] == code and services.options.allow_watchers


async def test_phones_keep_their_characters_in_the_gms_next_game():
    address = free_address()
    async with playing(TABLE, serving=FLAGLESS._replace(web=address)) as gm:
        code = (await services_of(gm)).codes.by_seat()[ANN]
        gm.app.go_home()
        await gm.settle()
        gm.app.start(read_setup(TABLE | {"name": "Later", "seats": TABLE["seats"][::-1]}))
        await services_of(gm)
        async with page_at(address, code) as phone:
            picture = (await phone.catch_up())["picture"]
            assert (picture["name"], picture["status"]) == ("Later", "Ann")


async def test_a_dropped_players_question_waits_until_the_computer_is_given_it():
    address = free_address()
    async with playing(TABLE, serving=FLAGLESS._replace(web=address)) as gm:
        codes = (await services_of(gm)).codes.by_seat()
        async with page_at(address, codes[BOB]) as bob:
            async with page_at(address, codes[ANN]):
                await until(lambda: gm.app.host.connected == {ANN, BOB})
            await until(lambda: "* lets the computer play for Ann" in gm.text)
            assert (await bob.catch_up())["picture"]["seats"][ANN]["tags"][0]["text"] == "away"
            await gm.press("enter", "enter")
            assert {question.seat for question in gm.game.questions} == {ANN, BOB}
            await gm.press("*")
            assert {question.seat for question in gm.game.questions} == {BOB}
            async with page_at(address, codes[ANN]) as ann:
                await until(lambda: not gm.app.host.computer.stand_ins)
                await bob.ask("answer", id=gm.game.questions[0].id, text="")
                while ANN not in [question.seat for question in gm.game.questions]:
                    gm.game.answer_all({question.id: "" for question in gm.game.questions})
                await gm.settle()
                assert (await ann.catch_up())["asks"]


async def test_the_gm_moves_a_player_and_drops_one_who_is_away():
    address = free_address()
    async with playing(TABLE, private=True, serving=FLAGLESS._replace(web=address)) as gm:
        codes = (await services_of(gm)).codes
        code = codes.by_seat()[ANN]
        async with page_at(address, code):
            await gm.press("g")
            await gm.type("devices")
            await gm.press("m", "down", "enter")
            assert codes.players()[code] == (BOB,)
        await until(lambda: gm.app.host.away == {BOB})
        await gm.press("n")
        assert await until(lambda: not gm.app.host.away)
