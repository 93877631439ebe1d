"""What plain mode says as one view follows another."""

from engine.events import TABLE_VIEWER
from saves.tablefile import demo_table
from tui.plain.speech import Teller

GAP = "too fast to tell it all"


def take_a_turn(game):
    question = game.questions[0]
    game.answer(question.id, game.thinker(question)())


def test_a_listener_is_told_of_a_gap_only_when_lines_were_skipped(capsys):
    game, teller = demo_table("dnd5e").start(1), Teller()
    while game.table.round < 4:
        teller.tell(game.view(TABLE_VIEWER))
        take_a_turn(game)
    assert GAP not in capsys.readouterr().out
    while game.questions:
        take_a_turn(game)
    teller.tell(game.view(TABLE_VIEWER))
    assert GAP in capsys.readouterr().out
