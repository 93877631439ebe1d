"""The two house rules, and what a game supplies for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from engine.core.play import Play, Step
from engine.core.state.seats import Seat
from engine.core.state.settings import FLAG, Setting
from engine.systems.system import Use

Knack: TypeAlias = Annotated[
    bool, Setting("The knack", FLAG, "Each hand, the best gambling roll learns one hidden thing.")
]
Cheating: TypeAlias = Annotated[
    bool, Setting("Cheating", FLAG, "Once a hand a seat may try a trick, and may be noticed.")
]


@dataclass(frozen=True, kw_only=True)
class Terms:
    """For an `Open` table whose rules have `knack` and `cheating`.

    The computer and a standing answer take the default of whatever `show` and `trick` ask. Those
    defaults, `worth_asking` and `pays` must go only by what the seat knows.
    """

    gamble: Use = "gamble"
    to_act: Callable[[Any], Sequence[Any]]
    """The seats whose turn it is, from public facts."""

    knack_help: str = ""
    """For the side move that asks. With none there is no move, and `show` follows the roll."""
    show: Callable[[Play[Any], Any], None]
    """Asks what it needs, and tells the seat one hidden thing."""
    worth_asking: Callable[[Any, Any], bool] = lambda table, seat: True
    """Whether the computer asks on this turn, or waits for a later one."""

    trick_help: str
    trick: Callable[[Play[Any], Any], Callable[[], None]]
    """Asks what it needs before the roll, and returns what to do if the contest is won."""
    pays: Callable[[Any, Any], bool]

    kill: Step[Any]
    forfeit: Callable[[Play[Any], Any], None]
    withdraw: Callable[[Play[Any], Any], str | None]

    def out_of_turn(self, table: Any, seat: Seat) -> str:
        on_turn = not table.between_rounds and any(one is seat for one in self.to_act(table))
        return "" if on_turn else f"Only on {seat.name}'s turn."

    def cannot_cheat(self, table: Any, seat: Seat) -> str:
        return self.out_of_turn(table, seat) if table.rules.cheating else "Nobody cheats here."
