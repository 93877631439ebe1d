"""Every side move of a game, and the GM's powers that go with them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.play import Play
from engine.core.state.table import Table
from engine.powers.asking import ask_which
from engine.rulebook.ruleset import Power, Ruleset
from engine.rulebook.side_moves import SideMove
from engine.side import hand_over, rail, suspicion, wagers
from engine.side.answering import standing_answers_move
from engine.side.caper import smoothing


def every_side_move(ruleset: Ruleset[Any]) -> tuple[SideMove[Any], ...]:
    night = ruleset.night
    return (
        *hand_over.HAND_OVER_MOVES,
        *(rail.rail_moves(ruleset, night) if night else ()),
        *(suspicion.suspicious_moves(ruleset, night) if night else ()),
        smoothing.move(ruleset),
        *wagers.wager_moves(ruleset),
        *ruleset.side_moves,
        standing_answers_move(ruleset.standing_answers),
    )


def night_powers(ruleset: Ruleset[Any]) -> list[Power[Any]]:
    powers: list[Power[Table]] = [
        Power(
            "request",
            "Answer a request",
            "A player asks for an NPC, or offers the house a wager.",
            partial(_answer_a_request, ruleset),
            when=lambda table: bool(_requests(ruleset, table)) and not table.finished,
            why_not="Nobody has asked for anything.",
            group="Story",
            pressing=True,
        ),
        *([] if ruleset.heats else [smoothing.POWER]),
    ]
    if ruleset.night is None:
        return powers
    return [
        *powers,
        Power(
            "signal",
            "Rule on a signal",
            "If an ally, or someone on the rail, was noticed.",
            partial(rail.rule_on_signal, ruleset),
            secret=True,
            # The menu may be on a shared screen, so it cannot depend on whether one was.
            when=lambda table: rail.has_signals(table) and not table.finished,
            why_not="This table has no rail, and no allies.",
            group="Story",
        ),
        Power(
            "tell",
            "Read a tell",
            "One seat studies another, and is told in secret what they make of it.",
            partial(suspicion.read_a_tell, ruleset.night),
            secret=True,
            when=lambda table: not table.between_rounds,
            why_not="Nobody holds cards.",
            group="Story",
        ),
    ]


def _requests(ruleset: Ruleset[Any], table: Table) -> dict[str, Callable[[Play[Table]], None]]:
    """How to rule on each, by what it is in words."""
    return {
        hand_over.describe_request(table, request): partial(
            hand_over.rule_on_hand_over, request=request
        )
        for request in table.requests
        if request.kind == "hand-over"
    } | {
        wagers.describe(ruleset, table, wager): partial(wagers.rule_on_wager, ruleset, wager=wager)
        for wager in wagers.offered_to(table, None)
    }


def _answer_a_request(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    rule_on_it = ask_which(play, "Which request?", _requests(ruleset, play.table))
    rule_on_it(play)
