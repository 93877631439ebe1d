"""Sheets that pages send: how large, how many, and how long they are kept."""

import asyncio
import secrets

from engine.errors import Refused
from saves.importers import MAX_BYTES, Imported
from tui.hosting.lobby.sheets import read_sheet
from tui.hosting.viewers import wire
from tui.hosting.viewers.limits import Allowance
from tui.web.channel import PageChannel
from tui.web.messages import Ping

MOST_AT_ONCE = 6
MOST_KEPT = 32
UPLOAD_BURST, UPLOADS_PER_SECOND = 20, 0.2
UPLOAD_SECONDS = 120


class Uploads:
    def __init__(self) -> None:
        self.sheets: dict[str, list[Imported]] = {}
        """By a word that only the sender knows, so that a reload need not send one again."""
        self._allowance = Allowance(UPLOAD_BURST, UPLOADS_PER_SECOND)
        self._places = asyncio.Semaphore(MOST_AT_ONCE)

    async def take(self, channel: PageChannel, size: int, system: str) -> str:
        if size > MAX_BYTES:
            raise Refused(f"That is too large: the limit is {MAX_BYTES >> 20} MB.")
        if self._places.locked() or not self._allowance.spend():
            raise Refused("Too many sheets are being sent. Try again in a moment.")
        channel.line.expect(size)
        channel.tell(wire.Reply())
        reassuring = asyncio.create_task(_reassure(channel))
        try:
            async with self._places, asyncio.timeout(UPLOAD_SECONDS):
                found = await read_sheet(await channel.receive_bytes(size), system)
        finally:
            reassuring.cancel()
        self.sheets[word := secrets.token_hex(8)] = found
        if len(self.sheets) > MOST_KEPT:
            del self.sheets[next(iter(self.sheets))]
        return word


async def _reassure(channel: PageChannel) -> None:
    """A page that hears nothing for some seconds takes its socket for dead."""
    while True:
        await asyncio.sleep(0.5)
        channel.tell(Ping())
