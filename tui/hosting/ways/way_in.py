"""A way in for players' devices."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from tui.hosting.ways.addresses import Address


class WayIn(Protocol):
    """Making one takes its address, or raises `Refused`."""

    address: Address
    problem: str
    """What keeps some players from using it, if anything."""

    async def start(self) -> None: ...

    def close(self) -> None: ...

    async def wait_closed(self) -> None: ...

    def facts(self) -> dict[str, str]:
        """What the GM may need to know, the line for players first. The room may see them all."""

    def handout(self, code: str) -> str:
        """How to sit down with this code."""


Opener: TypeAlias = Callable[[Any, Address], WayIn]
"""It is given the `Doors` that it is to be one of."""
