"""Characters from the files people already have. The format is told from the content alone."""

import re
from contextlib import suppress
from pathlib import Path

from engine.errors import Refused, refused_at
from engine.words.text import clean, quote
from saves.disk.reading import code_page, decode, read_bytes
from saves.games.decoding import is_save
from saves.importers import exports, spreadsheet, statblocks, table_files
from saves.importers.exports import obsidian
from saves.importers.imported import Doubt, Imported, one_of
from saves.importers.kinds import WrongKind, refuse_known_binary
from saves.importers.origins import How
from saves.importers.spreadsheet import lists

__all__ = ["MAX_BYTES", "Imported", "import_bytes", "import_file", "import_text"]

MAX_BYTES = 16 * 2**20
# Only JSON exports, with their descriptions and portraits, have reason to be larger.
_MAX_TEXT = 2 * 2**20
# What a chat message or a script puts round pasted data: code fences and comment lines.
_WRAPPING = re.compile(r"^(?:```\w*$|// .*)", re.MULTILINE)


def import_file(path: Path, game: str | None = None) -> list[Imported]:
    """Every character in a file: at least one, or `Refused`."""
    return import_bytes(read_bytes(path, MAX_BYTES), clean(str(path)), game)


def import_bytes(data: bytes, source: str, game: str | None = None) -> list[Imported]:
    """The same for a file's contents. `source` is what to call it in a refusal."""
    with refused_at(source):
        refuse_known_binary(data)
        found = import_text(decode(data), game)
    guessed = code_page(data)
    return [_read_in(guessed, each) for each in found] if guessed else found


def _read_in(guessed: str, found: Imported) -> Imported:
    """A code page is only ever a guess, and a wrong one garbles letters beyond ASCII."""
    name = str(found.figures["name"])
    if name.isascii():
        return found
    why = f"The file is not Unicode and is read as {guessed}, so {quote(name)} may be misspelt."
    doubt = Doubt("name", f"{why} What is this character called?", why, (name,))
    return found.in_doubt_however_read(doubt)


def import_text(text: str, game: str | None = None) -> list[Imported]:
    """Every character in a pasted text: at least one, or `Refused`.

    `game` is the game of those whose text does not name its own.

    >>> import_text("Name,Gambling\\nBob,d10")[0].figures["gambling"]
    'd10'
    """
    if len(text) > MAX_BYTES:
        raise Refused(f"The text is too large: the limit is {MAX_BYTES >> 20} MB.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    found = _characters(text, game)
    if not any(map(_has_figures, found)):
        raise WrongKind("a list of names with no figures")
    return found


def _characters(pasted: str, game: str | None) -> list[Imported]:
    text = _WRAPPING.sub("", pasted)
    if exports.recognises(text):
        return exports.read(text)
    if is_save(text):
        raise WrongKind("a saved game", "open it with tavern-poker resume")
    if len(text) > _MAX_TEXT:
        raise WrongKind(f"text of more than {_MAX_TEXT >> 20} MB", "import a part of it")
    if table_files.recognises(text):
        return table_files.read(text, game)
    if found := obsidian.read(pasted) or _sheet_or_blocks(text, game) or lists.read(text, game):
        return found
    raise _unrecognised(text)


def _sheet_or_blocks(text: str, game: str | None) -> list[Imported] | None:
    """A character sheet may hold a table with a "Name" column, and a spreadsheet a stat block."""
    if re.match(r"\s*+<", text):
        return statblocks.read(text, game)
    if spreadsheet.is_a_list(text) or not (blocks := statblocks.read(text, game)):
        return spreadsheet.read(text, game) or spreadsheet.read_sideways(text, game)
    with suppress(Refused):
        rows = spreadsheet.read(text, game) or []
        if len(rows) == len(blocks) and not rows[0].left_out:
            return [
                one_of("format", {block.source: block, row.source: row})
                for block, row in zip(blocks, rows, strict=True)
            ]
    return blocks


def _has_figures(found: Imported) -> bool:
    return any(
        figure.how is not How.ASSUMED and figure.value is not None
        for figure in found.origins.values()
    )


def _unrecognised(text: str) -> Refused:
    if not text.strip():
        return WrongKind("empty")
    if "\0" in text:
        return WrongKind("a binary file", "if it is text, save it in UTF-8")
    if re.match(r"\s*+<(?:!doctype html|html)", text, re.I):
        return WrongKind("a web page with no stat block in it")
    if re.match(r"\s*+<[?a-z]", text):
        return WrongKind("XML")
    if re.fullmatch(r"\s*+https?://\S++\s*+", text):
        return WrongKind("a web address", "save or copy what it shows")
    if spreadsheet.looks_like_one(text):
        advice = 'give it a header with "name" and figures such as "gambling", "insight" or "spot"'
        return WrongKind("a spreadsheet of something else", advice)
    return WrongKind("text with no stat block in it", "copy the ability scores or attributes too")
