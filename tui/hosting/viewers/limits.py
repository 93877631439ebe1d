"""Keeping any one connection from taking more than its share."""

import asyncio
import ipaddress
import time
from collections import Counter
from collections.abc import Hashable, Mapping
from typing import TypeVar

from msgspec import Struct, field

T = TypeVar("T")


class Allowance:
    """Up to `burst` at once, and `per_second` in the long run."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._counted = time.monotonic()

    def spend(self, amount: float = 1) -> bool:
        """False if that is more than is left."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        if amount > self._left:
            return False
        self._left -= amount
        return True


class Turnstile(Struct):
    """Lets codes be tried one at a time, in turn, with a rest after each wrong one.

    The rest comes before the next try is looked at, so hanging up early learns nothing. It does
    not grow, so a player behind a guesser is delayed but never shut out.
    """

    REST_SECONDS = 1.0

    _queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    _opens_at: float = 0.0

    async def wait(self) -> None:
        """Check the code as soon as this returns, with no `await` between."""
        async with self._queue:
            await asyncio.sleep(self._opens_at - time.monotonic())

    def was_wrong(self) -> None:
        self._opens_at = time.monotonic() + self.REST_SECONDS


def first_to_give_way(arrivals: Mapping[T, Hashable]) -> T:
    """The oldest from the busiest source, so that idlers keep nobody out."""
    [(busiest, _)] = Counter(arrivals.values()).most_common(1)
    return next(each for each, source in arrivals.items() if source == busiest)


def network_of(peer: str) -> str:
    """What limits count as one source. A machine can have a whole IPv6 network to itself."""
    address = ipaddress.ip_address(peer)
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or address.packed[:8].hex())
    return peer
