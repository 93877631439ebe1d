"""What happens beside the game by itself, whenever play comes to rest."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import structs

from engine.core.play import Play
from engine.core.state.table import Table
from engine.dice.chance import Stream
from engine.errors import Refused
from engine.events import Event
from engine.npcs.temperament import NATURES
from engine.questions import Question
from engine.rulebook.ruleset import Ruleset
from engine.rulebook.side_moves import SideMove, by_default
from engine.side.book import balance
from engine.side.hand_over import review_loans
from engine.side.wagers import answer_for_the_computer

_MOST_WHIMS = 2
"""In one round, however large the field."""


def needs_upkeep(table: Table) -> bool:
    return table.rules.lively or any((table.wagers, table.loans, table.requests, table.debts))


def keep_up(ruleset: Ruleset[Any], moves: Sequence[SideMove[Any]], play: Play[Table]) -> bool:
    """True if anything was told, after which the open questions must be worked out again."""
    table, told = play.table, len(play.events)
    if table.rules.lively and table.mulled != table.round and not table.between_rounds:
        table.mulled = table.round
        if table.autopilot <= table.played:
            _follow_whims(moves, play)
    review_loans(play)
    answer_for_the_computer(ruleset, play)
    balance(play)
    return len(play.events) > told


def _follow_whims(moves: Sequence[SideMove[Any]], play: Play[Table]) -> None:
    """A whim goes by temperament and by what its dialog offers, and so by no secret."""
    table = play.table
    luck = Stream(table.chance.seed, f"whims/{table.round}")
    seats = [seat for seat in table.seats if seat.sheet.computer]
    luck.shuffle(seats)

    def at_random(question: Question) -> str:
        return luck.pick(question.options).value if question.default is None else ""

    for seat in seats[:_MOST_WHIMS]:
        nature = NATURES[seat.sheet.temperament]
        tempting = [move for move in moves if move.urge(nature) and not move.why_not(table, seat)]
        if tempting and luck.fraction() < (move := luck.pick(tempting)).urge(nature):
            aside = Play(table, {})
            with suppress(Refused):  # Such as when there is nobody left to help.
                by_default(move.make, aside, seat, at_random)
            play.events += _at_their_table(table, aside.events)


def _at_their_table(table: Table, events: list[Event]) -> list[Event]:
    """With several tables in play, a whim is news only where it happens."""
    concerned = [*(seat for event in events for seat in event.seats), *(e.seat for e in events)]
    return [structs.replace(event, table=table.table_number(concerned[0])) for event in events]
