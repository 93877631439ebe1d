import asyncio
import re

import pytest

from tests.tui.terminal.draw.scenes import NAMES
from tests.tui.terminal.piloting import playing, until

SEATS = [{"name": name, "gambling": "d8"} for name in NAMES[:3]]
TABLE = {"game": "savage-worlds", "seats": SEATS, "format": "fixed", "clubs_eliminate": False}
SKIPS = "Any key skips."


async def show_the_cards(gm, pace=60):
    """At this pace the first beat outlasts the test."""
    while gm.game.questions[0].topic != "show":
        await gm.press("enter")
    gm.app.host.pacing.pace = pace
    await gm.pilot.press("enter")


async def test_the_result_waits_for_the_show_but_the_save_does_not():
    async with playing(TABLE) as gm:
        await show_the_cards(gm)
        assert SKIPS in gm.text
        assert "wins" not in gm.text
        assert "round_won" in gm.app.host.file.path.read_text()


@pytest.mark.parametrize("key", ["enter", "space"])
async def test_a_key_that_takes_defaults_skips_the_show_and_answers_nothing(key):
    async with playing(TABLE) as gm:
        await show_the_cards(gm)
        await gm.pilot.press(key)
        assert "wins the round" in gm.text
        assert gm.game.table.round == 1


async def test_any_other_key_skips_and_is_obeyed():
    async with playing(TABLE) as gm:
        await show_the_cards(gm)
        await gm.pilot.press("u")
        assert SKIPS not in gm.text
        assert "The GM undid a step." in gm.text


async def test_an_undo_from_elsewhere_cuts_it_short():
    async with playing(TABLE) as gm:
        await show_the_cards(gm)
        gm.app.host.undo()
        await gm.pilot.pause()
        assert SKIPS not in gm.text


async def test_the_room_is_shown_a_step_taken_during_a_peek_and_nothing_of_the_peek():
    async with playing(TABLE) as gm:
        while gm.game.questions[0].topic != "show":
            await gm.press("enter")
        gm.app.host.pacing.pace = 60
        while gm.game.questions[0].topic == "show":
            await gm.pilot.press("v", "enter", "1")
        assert SKIPS in gm.text
        assert "Look away" not in gm.text
        assert not re.search("[♠♥♦♣]", gm.text)


async def test_it_ends_by_itself_with_the_result_and_leaves_nothing_running():
    async with playing(TABLE) as gm:
        at_rest = len(gm.app.workers)
        await show_the_cards(gm, pace=0.02)
        await asyncio.wait_for(gm.app.gm.motion.shown(), 30)
        await until(lambda: "wins the round" in gm.text and len(gm.app.workers) == at_rest)
        assert SKIPS not in gm.text
