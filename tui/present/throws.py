"""Rolls as dice that lie on the table."""

from msgspec import Struct, structs

from engine.core.kinds import Means, Tone
from engine.dice.checks import Roll
from engine.view import View
from tui.present.meaning import meaning

_MOST_DICE = 6
_SWEEPS_THE_DICE_UP = frozenset(
    {Means.NEW_ROUND, Means.CONTEST, Means.SHOWDOWN, Means.BOARD, Means.WIN}
    | {Means.BET, Means.RAISE, Means.CALL, Means.CHECK, Means.FOLD, Means.BID}
)


class Die(Struct, frozen=True, kw_only=True, omit_defaults=True):
    sides: int
    faces: tuple[int, ...] = ()
    """More than one when it aced."""
    wild: bool = False
    dropped: bool = False
    """It does not count towards the total."""
    rolling: bool = False
    """Its next face has yet to land."""


class Throw(Struct, frozen=True, kw_only=True, omit_defaults=True):
    skill: str
    dice: tuple[Die, ...] = ()
    """None are shown of a typed total, of hidden figures, or of a great handful."""
    total: int | None = None
    """None until every die has landed."""
    tone: Tone = "plain"

    def after(self, landings: int) -> "Throw":
        """As it stood when each die had landed this many times."""
        dice = tuple(
            structs.replace(
                die, faces=die.faces[:landings], dropped=False, rolling=len(die.faces) > landings
            )
            for die in self.dice
        )
        return Throw(skill=self.skill, dice=dice)


def throw_of(roll: Roll) -> Throw:
    check = roll.check
    pools = check.by_pools(roll.faces)
    dropped = [at not in pool.kept(faces) for pool, faces in pools for at in range(len(faces))]
    worths = [tuple(map(pool.worth, die)) for pool, faces in pools for die in faces]
    dice = tuple(
        Die(sides=sides, faces=faces, wild=check.wild and place == len(check.dice), dropped=out)
        for place, (sides, faces, out) in enumerate(
            zip(check.dice, worths, dropped, strict=False), 1
        )
    )
    return Throw(
        skill=check.skill,
        dice=dice if len(dice) <= _MOST_DICE else (),
        total=roll.total,
        tone="plain" if roll.made is None else "good" if roll.made else "bad",
    )


def throws_on_the_table(view: View) -> dict[int, Throw]:
    """Each seat's latest open roll, until play has moved on to the cards or the bets."""
    rolls: dict[int, Roll] = {}
    for event in reversed(view.log):
        if event.audience is not None:
            continue
        if meaning(view, event) in _SWEEPS_THE_DICE_UP:
            break
        if event.roll:
            rolls.setdefault(event.seat, event.roll)
    # By a cup it would be taken for the dice in play, and by a pile's label for its total.
    taken = {seat.index for seat in view.scene.seats if seat.cup or seat.piles}
    return {seat: throw_of(roll) for seat, roll in rolls.items() if seat not in taken}
