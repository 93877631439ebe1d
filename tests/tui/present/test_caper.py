"""A scene with a point, on each face that is drawn or spoken."""

import pytest

from engine.events import TABLE_VIEWER, seat_viewer
from engine.recap import recap
from tests.driving import Driver
from tests.tui.terminal.draw.scenes import NAMES, computer_steps, drawn, seen
from tui.plain.speech import recap_in_words, table_in_words
from tui.present.asides.help import help_sections
from tui.present.recap.markdown import exported
from tui.present.staging import stage
from tui.present.table import present
from tui.terminal.draw.ink import text_of
from tui.terminal.draw.pages import draw_help
from tui.terminal.draw.recap import draw_recap
from tui.terminal.tty.ascii import to_ascii

MARK = {"name": "Lord Fenwick", "npc": True, "stack": "400gp", "skill": "novice"}


def heist(seats=3, goal="take 200gp from Lord Fenwick", **rules):
    party = [{"name": name, "stack": "200gp", "skill": "novice"} for name in NAMES[:2]]
    guards = [
        {"name": name, "npc": True, "side": "The Watch", "skill": "novice"}
        for name in NAMES[4:][: seats - 3]
    ]
    loners = [{"name": "Hob", "npc": True}] * (seats == 8)
    return Driver(
        {"game": "dnd5e", "goal": goal, "seats": [*party, MARK, *guards, *loners]} | rules
    )


def headlines(table):
    steps = computer_steps(table, [TABLE_VIEWER], 300)
    return [beat.headline for (views,) in steps for beat in stage(*views) if beat.headline]


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 48)])
def test_a_full_table_shows_the_goal_the_sides_and_every_npcs_patience(size):
    picture = present(seen(heist(8, game="poker", system="dnd5e")))
    text = text_of(drawn(picture, size))
    assert "0 gp of 200 gp" in text
    assert all(name in text for name in ("◆Ann", "◆Bob", "▲Old"))
    assert text.count("■6") + text.count("■" * 6) == 6
    assert to_ascii("◆▲■·") == "&^*-"


def test_help_tells_the_goal_and_still_lists_the_seats():
    text = text_of(draw_help(help_sections(seen(heist())), [], 100))
    assert "Take 200 gp from Lord Fenwick: 0 gp of 200 gp." in text
    assert "Ann  ◆ The party" in text


def test_plain_mode_says_the_same():
    lines = table_in_words(seen(heist(5)))
    assert "Take 200 gp from Lord Fenwick: 0 gp of 200 gp." in lines
    assert any(line.startswith("Ann") and "sides with The party" in line for line in lines)
    assert any(line.startswith("Lord Fenwick") and "patience 6 of 6" in line for line in lines)


def test_plain_mode_says_once_that_a_player_is_away():
    (line,) = [line for line in table_in_words(seen(heist(), away=(0,))) if line.startswith("Ann")]
    assert line.count("away") == 1


def test_a_goal_that_is_met_is_the_ending_and_is_told_as_a_caper():
    table = heist(goal="keep Lord Fenwick for 2 hands")
    assert [one.title for one in headlines(table)][-1] == "Pulled off!"
    assert present(seen(table)).outcome == "The goal is met!"
    story = recap(table.game, TABLE_VIEWER)
    tellings = [exported(table.game, kind) for kind in ("whole", "short")]
    tellings += [text_of(draw_recap(story, 120, 40)), "\n".join(recap_in_words(story))]
    for text in tellings:
        assert "The party pulled it off in 2 hands" in text
        assert "Ann and Bob sat down to keep Lord Fenwick at the table for 2 hands." in text
    total = table.seat("Ann").net + table.seat("Bob").net
    ending = present(seen(table))
    assert [seat.name for seat in ending.seats if seat.won] == ["Ann", "Bob"]
    assert ending.results[-1].score == f"{table.table.currency.signed(total)} in all"
    (slip,) = present(seen(table, seat_viewer(0))).slips
    assert table.table.currency.format(abs(total)) in slip.lines[-1][1]


def test_the_mark_getting_up_is_staged_and_then_the_goal_is_lost():
    table = heist()
    table.seat("Lord Fenwick").temper.left = 1
    table.game.use("patience", ["Lord Fenwick", "to0"])
    titles = [one.title for one in headlines(table)]
    assert titles[-2:] == ["Lord Fenwick gets up", "It's off!"]
