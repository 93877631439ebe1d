"""An import as a GM checks it: what failed, and each figure beside where it came from."""

from dataclasses import dataclass

from engine.core.state.settings import BONUS
from engine.errors import Refused
from engine.systems import SYSTEMS
from engine.systems.system import System
from engine.words.text import listed
from saves.characters import character_settings
from saves.importers.imported import Imported, with_note
from saves.importers.origins import Figure, How


@dataclass(frozen=True)
class Explained:
    key: str
    label: str
    value: object
    """As a table file would give it, but a bonus has its sign and no skill is "untrained"."""
    origin: str
    """Whether it was read, assumed or worked out, and by what sum."""
    doubt: str
    """Why it may be wrong, or nothing."""


def as_of(game: str | None, imported: Imported) -> Imported:
    """For a table of this game, if that was what was in doubt."""
    for doubt in imported.doubts[:1]:
        if game and doubt.about == "game" and SYSTEMS[game].title in doubt.candidates:
            return imported.settled(doubt, SYSTEMS[game].title)
    return imported


def sorted_out(found: list[Imported]) -> tuple[list[Imported], list[str]]:
    """The characters that can be stored, at least one, and why each of the others cannot."""
    sound = []
    failures = [failure for imported in found for failure in imported.left_out]
    for imported in found:
        try:
            imported.checked()
        except Refused as refusal:
            failures.append(str(refusal))
        else:
            sound.append(imported)
    if not sound:
        raise Refused(failures[0])
    return sound, failures


def only_for(system: System, found: list[Imported]) -> list[Imported]:
    """Those who can sit at a table of this system."""
    usable = [one for one in found if one.game == system.id]
    others = listed(sorted({SYSTEMS[one.game].title for one in found} - {system.title}))
    if not usable:
        raise Refused(f"That is for {others}, and this table plays {system.title}.")
    return with_note(usable, f"The characters for {others} are left out.") if others else usable


def explained(imported: Imported) -> list[Explained]:
    """Each figure of a sound character, the doubtful ones first."""
    keys = imported.checked().keys
    rows = []
    for key, setting in character_settings(imported.game).items():
        if key == "name" or (key not in keys and key not in imported.origins):
            continue
        value = keys.get(key, imported.figures.get(key))
        figure = imported.origins.get(key, Figure(value))
        if value is None:
            value = "untrained"
        elif setting.kind is BONUS:
            value = f"{value:+}"
        origin = f"{figure.how}: {figure.working}" if figure.how is How.WORKED_OUT else figure.how
        rows.append(Explained(key, setting.label, value, str(origin), figure.doubt))
    return sorted(rows, key=lambda row: not row.doubt)
