"""A call at a game of dice is staged, drawn and typed."""

from itertools import groupby

import pytest

from engine.events import TABLE_VIEWER
from engine.view import Room
from tests.engine.games.liars_dice.test_liars_dice import PLAIN, say, table
from tests.tui.terminal.piloting import playing
from themes import load_faces
from tui.present.staging import stage
from tui.present.staging.midway import Midway
from tui.present.table import present
from tui.terminal.draw.ink import text_of, width_of
from tui.terminal.draw.table import Chrome, draw_table


def watched(game):
    view = game.view(TABLE_VIEWER)
    view.room = Room(pace=0.9)
    return view


def test_the_cups_lift_one_by_one_while_the_count_climbs():
    game = say(table("442", "135", "466"), "5 4")
    pictures = [beat.picture for beat in stage(watched(game), watched(say(game, "liar")))]
    moments = [([s.index for s in p.seats if any(s.dice)], p.bidding.found) for p in pictures]
    assert [moment for moment, _ in groupby(moments)] == [
        ([], None),
        ([1], 0),
        ([1], 1),
        ([1, 2], 1),
        ([1, 2], 2),
        ([0, 1, 2], 2),
        ([0, 1, 2], 3),
        ([0, 1, 2], 4),
    ]
    assert all(picture.bidding.found == 4 for picture in pictures if picture.banner)


def test_an_old_roll_is_not_put_back_beside_a_cup_when_a_step_is_staged():
    view = watched(table("442", "135", "466", knack=True))
    assert any(event.roll for event in view.log)
    assert [seat.throw for seat in Midway(view, view).picture.seats] == [None] * 3


@pytest.mark.parametrize("faces", ["solid", "ascii"])
@pytest.mark.parametrize("size", [(40, 16), (80, 24), (120, 36), (200, 55), (320, 90)])
def test_the_table_fits_before_a_bid_and_after_a_call(size, faces):
    game = table("442111", "135666", "466234")
    for answers in ((), ("12 4",), ("liar",)):
        picture = present(watched(say(game, *answers)))
        rows = draw_table(Chrome(picture), load_faces(faces), *size)
        assert len(rows) == size[1] and max(map(width_of, rows)) <= size[0]
    assert "count" in text_of(rows)


async def test_a_bid_is_typed_or_stepped_and_a_call_is_one_key():
    async with playing(PLAIN | {"seats": [{"name": "Ann"}, {"name": "Bo"}]}) as gm:
        await gm.type("3x4")
        await gm.press("enter", "up", "up", "right", "enter")
        assert [(bid.number, bid.face) for bid in gm.game.table.bids] == [(3, 4), (4, 6)]
        await gm.press("c")
        assert gm.game.table.played == 1


@pytest.mark.parametrize("call", ["liar", "spot on"])
async def test_a_bid_and_a_call_can_be_typed_in_words_on_the_full_screen(call):
    seats = [{"name": "Ann"}, {"name": "Bo"}]
    keys = {"game": "liars-dice", "knack": False, "spot_on": True, "brisk": False, "seats": seats}
    async with playing(keys) as gm:
        for words, bid in ("one two", (1, 2)), ("three fours", (3, 4)), ("six fives", (6, 5)):
            await gm.type(words)
            assert gm.game.table.standing == bid
        await gm.press("ctrl+l")
        assert "The log" in gm.text.splitlines()[0]
        await gm.press("q")
        await gm.type(call)
        assert gm.game.table.call.startswith(call[:4])
