"""Reading a player's sheet, in a process of its own so that the GM's screen never waits."""

import asyncio
import os
import pickle
import sys
from contextlib import suppress

from engine.errors import Refused
from engine.systems import SYSTEMS
from saves.importers import Imported, import_bytes
from saves.importers.review import as_of, only_for, sorted_out
from saves.library.systems import load_own_systems
from tui.hosting.ways.program import import_path, python_command

MOST_CHARACTERS = 20

_NICENESS = 10


async def read_sheet(data: bytes, system: str) -> list[Imported]:
    """Its characters for this system: at least one, or `Refused`."""
    reader = await asyncio.create_subprocess_exec(
        *python_command("tui.hosting.lobby.sheets"),
        system,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env=os.environ | import_path(),
    )
    try:
        told, _ = await reader.communicate(data)
    finally:
        with suppress(ProcessLookupError):
            reader.kill()
    found: list[Imported] | str = pickle.loads(told) if told else "That sheet could not be read."
    if isinstance(found, str):
        raise Refused(found)
    return found


def _read(data: bytes, system: str) -> list[Imported]:
    found, _ = sorted_out([as_of(system, one) for one in import_bytes(data, "Your sheet")])
    usable = only_for(SYSTEMS[system], found)
    if len(usable) > MOST_CHARACTERS:
        raise Refused(f"That holds more than {MOST_CHARACTERS} characters. Send only your own.")
    return usable


if __name__ == "__main__":
    os.nice(_NICENESS)
    load_own_systems()
    try:
        pickle.dump(_read(sys.stdin.buffer.read(), sys.argv[1]), sys.stdout.buffer)
    except Refused as refusal:
        pickle.dump(str(refusal), sys.stdout.buffer)
