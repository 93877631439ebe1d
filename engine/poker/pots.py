"""The main pot and the side pots, which follow from what each seat has put in (C5)."""

from typing import NamedTuple

from engine.poker.state import Poker


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]
    """Who can win it, from the dealer's left."""
    floor: int = 0
    """It holds what each seat put in beyond this."""


def pots(table: Poker) -> list[Pot]:
    """The main pot first. There always is one, though it may be empty."""
    contenders = table.contenders()
    if not any(seat.all_in for seat in contenders):
        return [Pot(table.pot, tuple([seat.index for seat in contenders]))]
    stakes = [seat.live for seat in table.seats]
    ceilings = sorted({seat.live for seat in contenders if seat.all_in} | {max(stakes)})
    made: list[Pot] = []
    floor = 0
    for ceiling in ceilings:
        amount = sum([min(stake, ceiling) - floor for stake in stakes if stake > floor])
        seats = tuple([s.index for s in contenders if not s.all_in or s.live >= ceiling])
        if not made:
            made.append(Pot(amount + sum([seat.dead for seat in table.seats]), seats))
        elif seats:
            made.append(Pot(amount, seats, floor))
        else:  # Everyone who paid into it has gone, so it joins the pot below.
            made[-1] = made[-1]._replace(amount=made[-1].amount + amount)
        floor = ceiling
    return made
