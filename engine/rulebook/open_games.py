"""Games that the characters of any system can sit at (Y1).

Such a game's module has a function `ruleset_with(system)` in place of a `RULESET`, and its table
extends `Open`. It declares a plain `Sheet` on its seats, and is given types that hold the system's.
"""

from functools import cache
from types import GenericAlias
from typing import Annotated, Any, ClassVar, cast, get_args

from msgspec import defstruct, structs

from engine.core.state.rules import Rules
from engine.core.state.seats import Seat
from engine.core.state.settings import Setting, whole
from engine.dice.checks import Check
from engine.systems.system import System, Use

_DIFFICULTY = Setting(
    "Difficulty",
    whole(-99, 199),
    "What a test must reach. Blank: 8 plus the table's median gambler.",
    ("dc",),
    advanced=True,
)


class Open:
    """What the table of an open game knows of its system."""

    __slots__ = ()
    system: ClassVar[System]
    has_tests: ClassVar[bool] = True
    """False where every roll is a contest, and only the rail has a use for the difficulty."""

    @property
    def difficulty(self: Any) -> int:
        """0 in a system that has none."""
        given: int | None = getattr(self.rules, "difficulty", 0)
        return self.system.usual_difficulty(self.seats) if given is None else given

    def test(self, seat: Seat, *uses: Use) -> Check:
        """The seat's best roll for these, with its target, ready for `Dice.degrees`."""
        return self.system.dice.test(self.system.check(seat.sheet, *uses), self.difficulty)

    def figures(self, seat: Seat, *uses: Use) -> dict[str, int | str]:
        """The skills that serve for these, as a sheet writes them. An int is a bonus."""
        system, figures = self.system, dict[str, int | str]()
        for check in (system.check(seat.sheet, use) for use in uses):
            figure = system.figure_of(system.strength_of(check))
            adds = isinstance(figure, int) and check.way == "add"
            figures[check.skill] = system.strength_of(check) if adds else str(figure)
        return figures


def rules_type_of(table_type: Any) -> type[Rules]:
    return cast(type[Rules], _declared(table_type)["rules"])


def seat_type_of(table_type: Any) -> Any:
    return get_args(_declared(table_type)["seats"])[0]


def table_type_for(system: System, table_type: Any) -> Any:
    """A game's table as this system needs it, to be read, checked and saved."""
    rules_type = rules_type_of(table_type)
    if system.dice.difficulty:
        difficulty = "difficulty", Annotated[int | None, _DIFFICULTY], None
        rules_type = _extended(rules_type, [difficulty])
    seat_type = _extended(seat_type_of(table_type), [("sheet", system.sheet_type)])
    fields = [("rules", rules_type), ("seats", GenericAlias(list, seat_type), list[Any]())]
    return _extended(table_type, fields, system=system)


def with_its_difficulty(table: Any) -> Rules:
    """A blank one is settled when the game starts, so that a newcomer does not move it."""
    rules: Rules = table.rules
    blank = getattr(rules, "difficulty", 0) is None
    return structs.replace(rules, difficulty=table.difficulty) if blank else rules


@cache
def _declared(table_type: Any) -> dict[str, Any]:
    return {field.name: field.type for field in structs.fields(table_type)}


def _extended(base: Any, fields: list[Any], **namespace: object) -> Any:
    return defstruct(base.__name__, fields, bases=(base,), kw_only=True, namespace=namespace)
