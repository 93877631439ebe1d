"""The GM's menu is short in every game, and loses no act."""

import pytest

from engine.rulebook.ruleset import GAMES, GROUPS
from engine.setup import read_setup
from engine.view import Offer
from saves.library.opening import start_new
from saves.library.tablefile import demo_table
from tests.tui.hosting.serving import TABLE
from tests.tui.plain.test_plain import plainly
from tests.tui.terminal.piloting import playing
from tui.hosting.gm_link import GmLink
from tui.hosting.gm_menu import entries
from tui.hosting.host import Host
from tui.hosting.ways.options import ServeOptions
from tui.terminal.table.gm.menu import SCREEN_ACTS

MOST_ENTRIES = 16


@pytest.mark.parametrize("name", [*GAMES, "riverboat"])
async def test_the_menu_is_short_and_holds_each_open_act_once_from_the_deal_to_the_end(name):
    seats = [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy", "npc": True}]
    setup = read_setup({"game": name, "seats": seats}) if name in GAMES else demo_table(name)
    host = Host(start_new(setup, seed=1))
    link, game = GmLink(host, ServeOptions(), private=True), host.game
    while True:
        acts = [*link.powers(), *SCREEN_ACTS]
        menu = entries(acts)
        reached = [act.id for within in menu.values() for act in within]
        assert sorted(reached) == sorted(act.id for act in acts if not act.barred)
        assert len(menu) <= MOST_ENTRIES
        if game.table.finished:
            break
        if game.table.played and not game.table.last_round:
            game.use("last-round")
        game.answer_all({question.id: game.thinker(question)() for question in game.questions})
    host.close()


def test_a_new_games_own_powers_join_an_entry_under_their_heading():
    acts = [Offer(id=f"{g}{n}", title=g, help="", group=g) for g in GROUPS for n in range(9)]
    assert [(e.group, len(some)) for e, some in entries(acts).items()] == [(g, 9) for g in GROUPS]


async def test_an_entry_opens_on_its_acts_and_what_cannot_be_done_is_left_out():
    async with playing(TABLE) as gm:
        await gm.press("g")
        assert "Eject" not in gm.text and "Answer a request" not in gm.text
        await gm.type("someone out")
        assert "Bench someone" in gm.text and "Cash" not in gm.text
        await gm.press("right", "enter", "2")
        assert gm.game.table.seats[1].status == "out"


def test_plain_mode_takes_an_entry_or_an_acts_name_and_says_why_one_is_left_out():
    lines = "gm\nAnswer a request\nTake someone out\n2\ncancel\ngm\neject\ncancel\ndiscord\n"
    said = str(plainly("demo", "--seed", 5, lines=lines))
    assert "Nobody has asked for anything" in said and said.count("Who is thrown out?") == 2
    assert ". Answer a request" not in said and "\x1b" not in said
