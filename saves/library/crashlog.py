"""What is left of a crash: one line on the screen, and the details in a private file."""

import traceback
from contextlib import suppress
from pathlib import Path

from engine.errors import Refused
from saves.disk.writing import write_private
from saves.library import data_folder


def crash_log() -> Path:
    return data_folder() / "crash.log"


def report_crash(error: BaseException) -> str:
    """Even the error's own message may name a card, so the screen gets only its type."""
    details = ""
    with suppress(Refused):
        path = crash_log()
        write_private(path, ["".join(traceback.format_exception(error)).encode(errors="replace")])
        details = f" The details are in {path}."
    return (
        f"tavern-poker stopped on an internal error ({type(error).__name__}). "
        f"A saved game resumes from its last step.{details}"
    )
