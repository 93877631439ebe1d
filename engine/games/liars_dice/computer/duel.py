"""One die against one, where any fixed habit is soon found out, is played from a solved table.

`benchmarks.play.dice_duel` works the table out. A line of it is the wild face, the last two bids
and the seat's own die, and then each move with how often to make it.
"""

from functools import cache
from importlib.resources import files

from engine.dice.lots import Lot
from engine.games.liars_dice.rules import LIAR, SPOT_ON
from engine.games.liars_dice.state import UNSEEN
from engine.npcs.temperament import Mind
from engine.questions import Question

TABLE = files(__package__) / "duel.txt"


def situation(wild: int, bids: list[Lot], die: int) -> str:
    """
    >>> situation(1, [Lot(1, 2), Lot(1, 5), Lot(2, 3)], 4)
    '1 15-23 4'
    """
    return f"{wild} {'-'.join(f'{number}{face}' for number, face in bids[-2:]) or '-'} {die}"


def move(mind: Mind, question: Question) -> str:
    """Empty unless this is the game that was solved."""
    scene = mind.view.scene
    if question.most > 2 or question.option(SPOT_ON) or mind.rivals[0].dice != (UNSEEN,):
        return ""
    bids = [bid.lot for bid in scene.bids]
    if not (moves := _moves().get(situation(scene.wild, bids, mind.own.dice[0]))):
        return ""
    shares = [entry.split("=") for entry in moves.split()]
    chosen = mind.luck.pick([name for name, share in shares for _ in range(int(share))])
    return chosen if chosen == LIAR else str(Lot(*map(int, chosen)))


@cache
def _moves() -> dict[str, str]:
    lines = (line.partition(": ") for line in TABLE.read_text(encoding="utf-8").splitlines())
    return {key: moves for key, _, moves in lines}
