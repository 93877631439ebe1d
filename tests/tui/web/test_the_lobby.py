"""Players bringing their own characters, before the game and during it."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from engine.errors import Refused
from engine.systems import SYSTEMS
from saves.characters import Character
from saves.characters.roster import own_characters, store
from saves.characters.winnings import write_back
from saves.importers import MAX_BYTES
from tests.tui.hosting.serving import TABLE, free_address
from tests.tui.terminal.piloting import playing, until
from tests.tui.web.browsing import with_the_page
from tests.tui.web.sockets import page_at, page_of
from tui.commands.play.playing import open_web
from tui.hosting.lobby import doors
from tui.hosting.viewers import joining
from tui.hosting.ways.options import ServeOptions
from tui.plain.devices import PlainDevices

WITH_AN_NPC = TABLE | {"rail": True, "seats": [*TABLE["seats"], {"name": "Slim", "npc": True}]}


@asynccontextmanager
async def in_the_lobby(*keys, **options):
    async with playing(serving=ServeOptions(open_web=open_web, **options)) as gm:
        await gm.press(*keys or ("w", "@"))
        gm.doors = gm.app.reception
        gm.address = gm.doors.ways["web"].address
        yield gm


async def introduce(phone, start, *texts):
    """Answer in order, a choice by its label. Returns the last reply."""
    phone.answers = []
    reply = await phone.ask("introduce", start=start)
    for text in texts:
        prompt = reply["ask"]["prompt"]
        values = {choice["label"]: choice["value"] for choice in prompt.get("choices", ())}
        phone.answers.append([prompt["id"], values.get(text, text)])
        reply = await phone.ask("introduce", start=start, answers=phone.answers)
    return reply


async def new(phone, name, *more):
    return await introduce(phone, "new", name, "80", "Good", "bluff", *more)


async def upload(phone, data):
    assert await phone.ask("upload", size=len(data)) == {"type": "reply"}
    for at in range(0, len(data), 16384):
        await phone.socket.send(data[at : at + 16384])
    return await phone.hear("reply")


async def test_four_players_add_themselves_and_are_dealt_in_within_ten_of_the_gms_keys():
    names, keys = ["Ann", "Bo [/b]", "Cy", "Di"], ["w", "@", "y", "y", "y", "y", "enter"]
    assert len(keys) <= 10
    async with in_the_lobby(*keys[:2]) as gm, AsyncExitStack() as stack:
        assert gm.doors.join_url[-8:] in gm.text and "▄" in gm.text
        phones = [await stack.enter_async_context(page_at(gm.address)) for _ in names]
        await asyncio.gather(*map(new, phones, names))
        for key in keys[2:-1]:
            knock = gm.doors.joining.waiting[0]
            await gm.settle()
            assert all(seen in gm.text for seen in (knock.word, knock.name, "$80", "Gambling"))
            await gm.press(key)
        codes = [(await phone.hear("admitted"))["code"] for phone in phones]
        await gm.press(keys[-1])
        await gm.services()
        assert gm.game.table.round == 1
        for name, code in zip(names, codes, strict=True):
            async with page_at(gm.address, code) as phone:
                assert (await phone.catch_up())["picture"]["status"] == name
        assert {one.name for one in own_characters()} == set(names)


async def test_nothing_listens_until_the_gm_asks_nor_once_they_have_left():
    async with playing(serving=ServeOptions(open_web=open_web)) as gm:
        await gm.press("w")
        assert gm.app.reception is None
        await gm.press("@")
        address = gm.app.reception.ways["web"].address
        await gm.press("q")
        address.listen().close()


async def test_the_network_can_be_changed_until_a_phone_has_joined(monkeypatch):
    monkeypatch.setattr(doors, "network_addresses", lambda: {"::1": "vpn", "127.0.0.1": "wifi"})
    async with in_the_lobby("w", "@", "@", "down", "q") as gm:
        assert gm.address.host == "127.0.0.1" and f"http://{gm.address}/" in gm.text


async def test_watchers_who_were_barred_stay_barred_on_another_network(monkeypatch):
    monkeypatch.setattr(doors, "network_addresses", lambda: {"::1": "vpn", "127.0.0.1": "wifi"})
    async with in_the_lobby("w", "@", "@", "w", "down", "q") as gm:
        assert gm.address.host == "127.0.0.1" and not gm.doors.options.allow_watchers


async def test_phones_that_are_turned_off_and_on_come_back_where_the_gm_named(monkeypatch):
    monkeypatch.setattr(doors, "network_addresses", lambda: {"::1": "wifi"})
    named = free_address()
    async with in_the_lobby("w", "h", "@", web=named) as gm:
        assert gm.address == named


async def test_phones_that_are_turned_off_at_home_stay_off_though_an_address_was_named():
    named = free_address()
    async with playing(serving=ServeOptions(web=named, open_web=open_web)) as gm:
        await gm.press("h", "w")
        assert gm.app.reception is None


async def test_a_large_set_up_screen_shows_the_code_beside_the_table():
    async with playing(serving=ServeOptions(open_web=open_web), size=(150, 40)) as gm:
        await gm.press("n", "enter", "h")
        await until(lambda: gm.app.reception.join_url in gm.text)
        assert "Seats (0)" in gm.text


async def test_the_second_of_two_with_one_name_is_asked_for_another():
    async with in_the_lobby() as gm, page_at(gm.address) as one, page_at(gm.address) as two:
        await new(one, "Ann")
        await new(two, "ANN")
        await gm.press("y")
        await two.hear("lapsed")
        again = await two.ask("introduce", start="new", answers=two.answers)
        assert "has a seat already" in again["refusal"] and not gm.doors.joining.waiting


async def test_a_change_of_system_keeps_those_admitted_and_shows_the_gm_no_stale_figures():
    async with in_the_lobby() as gm, page_at(gm.address) as ann, page_at(gm.address) as bo:
        await new(ann, "Ann")
        await gm.press("y")
        await new(bo, "Bo")
        await gm.press("right")
        draft = gm.app.screen.draft
        assert [(one.name, one.system) for one in draft.party] == [("Ann", "dnd5e")]
        await bo.hear("lapsed")
        await bo.ask("introduce", start="new", answers=bo.answers)
        assert gm.doors.joining.waiting[0].wanted.character.system == "dnd5e"


async def test_set_up_admits_too_and_a_phone_from_the_last_game_is_known_at_once():
    store([Character("savage-worlds", {"name": "Ann", "stack": 50})])
    async with in_the_lobby("n", "enter", "n", "h", "q") as gm:
        async with page_at(gm.address) as phone:
            start, label = (await phone.hear("door"))["starts"][0]
            await introduce(phone, start)
            await gm.settle()
            assert label == "Ann" and "From the roster" in gm.text
            await gm.press("!", "s")
            code = (await phone.hear("admitted"))["code"]
        await gm.services()
        gm.app.go_home()
        await gm.press("w")
        await until(lambda: gm.app.reception)
        async with page_at(gm.address, code) as phone:
            assert (await phone.hear("gathered"))["you"] == "Ann"
            await gm.press("1")
            assert await phone.is_dropped()


async def test_two_quick_keys_do_not_admit_a_second_newcomer_unseen(monkeypatch):
    monkeypatch.setattr(joining, "REACTION_SECONDS", 60)
    async with with_the_page(WITH_AN_NPC) as table, page_of(table) as one, page_of(table) as two:
        await new(one, "Di", "Take a chair")
        await new(two, "Ed", "Take a chair")
        table.services.joining.admit()
        with pytest.raises(Refused, match="too quick"):
            table.services.joining.admit()
        assert table.game.table.seats[-1].name == "Di"


@pytest.mark.parametrize(
    ("place", "railed", "seats"),
    [("Take a chair", False, {4}), ("Watch from the rail", True, {4}), ("Play Slim", True, {3, 4})],
)
async def test_plain_mode_admits_a_latecomer_to_a_chair_an_npc_or_the_rail(
    place, railed, seats, capsys
):
    async with with_the_page(WITH_AN_NPC) as table, page_of(table) as phone:
        plain = PlainDevices(table.services, None)
        await new(phone, "Di", place)
        assert "80" in capsys.readouterr().out
        plain.commands["admit"][1]()
        assert (await phone.hear("admitted"))["code"] == table.code(4)
        assert table.game.table.seats[4].sheet.on_rail == railed
        assert set(table.services.codes.seen_with(4)) == seats


async def test_a_latecomer_is_the_same_character_once_the_roster_has_them():
    async with with_the_page(WITH_AN_NPC) as table, page_of(table) as phone:
        await new(phone, "Di", "Take a chair")
        table.services.joining.admit()
        table.game.autoplay()
        write_back(table.game)
        ids = {one.name: one.id for one in own_characters()}
        assert ids["Di"] == table.game.table.seats[4].sheet.identity


async def test_a_sheet_has_the_importers_limits_and_cannot_make_its_sender_an_npc():
    async with with_the_page(TABLE | {"rail": False}) as table, page_of(table) as phone:
        assert "16 MB" in (await phone.ask("upload", size=MAX_BYTES + 1))["refusal"]
        assert "no stat block" in (await upload(phone, b"Dear diary"))["refusal"]
        sheet = b"Name,Gambling,NPC\nDi,d10,yes" + b"\n" * 300_000
        word = (await upload(phone, sheet))["text"]
        await introduce(phone, "sheet", word, "", "", "yes")
        assert "Gambling d10" in table.services.joining.admit().about
        assert not table.game.table.seats[-1].sheet.npc


@pytest.mark.parametrize("system", SYSTEMS)
async def test_ratings_make_a_character_in_every_system_and_the_door_shows_no_figures(system):
    table = {"game": "liars-dice", "system": system, "rail": False}
    async with with_the_page(table | {"seats": [{"name": "A"}, {"name": "B"}]}) as served:
        async with page_of(served) as phone:
            await new(phone, "Di")
            served.services.joining.admit()
            kinds = {json.loads(message)["type"] for message in phone.heard}
            assert kinds <= {"welcome", "door", "reply", "knocked"}
        rules, sheet = SYSTEMS[system], served.game.table.seats[2].sheet
        assert rules.strength(sheet, "gamble") >= rules.ratings[2]
