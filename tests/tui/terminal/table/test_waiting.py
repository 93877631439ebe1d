"""Following a large field without being kept waiting."""

from benchmarks.play.waiting import MOST_SECONDS, evening
from engine.events import TABLE_VIEWER
from saves.library.opening import start_new
from saves.library.tablefile import demo_table
from tests.tui.hosting.serving import TABLE
from tests.tui.terminal.draw import test_motion
from tests.tui.terminal.piloting import playing, until
from tui.hosting.gm_link import GmLink
from tui.hosting.host import Host
from tui.hosting.link import LocalLink
from tui.hosting.ways.options import ServeOptions
from tui.present.prompts import in_order
from tui.terminal.table.motion import Motion
from tui.terminal.table.public import Public
from tui.terminal.table.screen import TableScreen


def riverboat():
    return start_new(demo_table("riverboat"), seed=0)


async def test_the_riverboats_pauses_add_up_to_ten_seconds_at_most():
    assert 5 < max((await evening(0, phones=False, rounds=4)).waits) <= MOST_SECONDS


async def test_the_view_leaves_a_heat_in_mid_round_only_for_a_person_and_others_keep_up_unseen():
    host = Host(riverboat())
    link, computer = GmLink(host, ServeOptions(), private=False), host.computer
    before, unseen = link.view(), 0
    while (view := link.view()).round < 4:
        first, turns = in_order(view)[0], computer.turns()
        if first.automatic and view.round == before.round:
            assert view.scene.table == before.scene.table
        if turns and {question.table for question in turns}.isdisjoint({0, view.scene.table}):
            assert computer.delay(turns) == 0
            unseen += 1
        await (computer.play() if turns else link.answer({first.id: ""}))
        before = view
    host.close()
    assert unseen


async def test_enter_skips_the_computers_pauses_and_the_footer_has_the_key_at_80_columns():
    async with playing(file=riverboat()) as gm:
        assert "> skip" in gm.text
        gm.app.host.pacing.pace, gm.app.host.pacing.motion = 600, False
        while (
            await until(lambda: "Enter skip" in gm.text or gm.app.screen.asking.entry) is not True
        ):
            await gm.pilot.press("enter")
        await gm.press("enter")
        assert not gm.app.host.computer.turns() and gm.app.screen.asking.entry


async def test_the_offer_to_let_phones_in_lasts_one_round():
    async with playing(TABLE | {"hands": "devices", "clubs_eliminate": False}) as gm:
        assert "@ lets phones in" in gm.text
        while gm.game.table.round < 2:
            await gm.press("enter")
        assert "@ lets phones in" not in gm.text and "@ phones" in gm.text


async def test_a_spectator_is_not_told_that_any_key_skips():
    async with playing(test_motion.TABLE) as gm:
        host, watching = gm.app.host, TableScreen(LocalLink(gm.app.host, TABLE_VIEWER))
        motion = Motion(watching)
        while gm.game.questions[0].topic != "show":
            await gm.press("enter")
        await gm.app.push_screen(watching)
        host.pacing.pace = 60
        host.answer({question.id: "" for question in gm.game.questions})
        await gm.pilot.pause()
        assert motion._holds_anything_back() and test_motion.SKIPS not in gm.text


async def test_a_spectator_is_shown_the_invitation_and_offered_no_key():
    async with playing(TABLE) as gm:
        watching = TableScreen(LocalLink(gm.app.host, TABLE_VIEWER))
        await gm.app.push_screen(watching)
        Public(watching, "").invite("http://127.0.0.1:8000/", "Join the table")
        await until(lambda: "http://127.0.0.1:8000/" in gm.text)
        assert "q back" not in gm.text
