"""Saying what a file seems to be, when it is not a character."""

from engine.errors import Refused

ACCEPTED = (
    "Accepted are Foundry VTT actors (dnd5e, SWADE, D35E, pf2e), Roll20, D&D Beyond, Pathbuilder, "
    "Savaged.us and 5e monster JSON, stat blocks and sheets as text, CSV, and table files."
)

_PASTE = "copy the stat block out of it as text"
_SAVE_AS_CSV = "save it as CSV"
_ZIP = b"PK\x03\x04"
_SIGNATURES = (
    (b"%PDF", "a PDF", _PASTE),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"), "an image", ""),
    (b"RIFF", "an image, a sound or a video", ""),
    (b"\xd0\xcf\x11\xe0", "an old Excel or Word file", "save it as CSV or plain text"),
    (b"{\\rtf", "a rich text document", "save it as plain text"),
    ((_ZIP, b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ"), "an archive", "unpack it"),
    (b"SQLite format 3", "a database", ""),
    ((b"\x7fELF", b"MZ\x90"), "a program", ""),
)
# Office files are zip archives, known by the names of their members.
_OFFICE_MEMBERS = (
    (b"xl/workbook", "an Excel workbook", _SAVE_AS_CSV),
    (b"opendocument.spreadsheet", "an OpenDocument spreadsheet", _SAVE_AS_CSV),
    (b"word/document", "a Word document", _PASTE),
    (b"opendocument.text", "an OpenDocument text", _PASTE),
)


class WrongKind(Refused):
    """Sound in itself, but not a character. In a list, such an entry can be passed over."""

    def __init__(self, what: str, advice: str = "") -> None:
        remedy = f": {advice}" if advice else ""
        super().__init__(f"This seems to be {what}{remedy}. {ACCEPTED}")


def refuse_known_binary(data: bytes) -> None:
    if data.startswith(_ZIP):
        for member, what, advice in _OFFICE_MEMBERS:
            if member in data:
                raise WrongKind(what, advice)
    for signature, what, advice in _SIGNATURES:
        if data.startswith(signature):
            raise WrongKind(what, advice)
