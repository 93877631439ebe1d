"""The one place where users' files are read: to bytes, to text, and to TOML or JSON values.

Whatever is wrong with a file, the caller sees `Refused` with a sentence, and sees it quickly.
"""

import codecs
import json
import os
import re
import stat
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.errors import Refused
from engine.text import clean, quote

MAX_NESTING = 64
MAX_DIGITS = 100

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_LATIN_ENCODINGS = ("cp1252", "cp1250", "mac-roman", "cp850")
_SAMPLE_BYTES = 65_536
_NOT_TEXT = "This is not a text file. Save it as plain text, in UTF-8 if there is a choice."
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NON_LATIN_WORD = re.compile(rb"[\x80-\x9f\xa1-\xff]{4}")
# What a wrong code page makes of a Latin word: a capital or a sign in the middle of it.
_MISREAD = re.compile(
    r"[a-z][À-ÖØ-ÞŠŽŒŸ]|[A-Za-z][‚„ƒ†‡ˆ‰‹˜¡¢£¤¥¦§¨¬¯±³µ¶¸¹¼½¾¿]|[‚ƒ‡ˆ‰˜¤¥¦¨¬¯³¸¹][A-Za-z]"
    r"|[a-z][‘“”•][a-z]|[\ufffd\u2500-\u25ff]"
)

_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}'
    r"|'''(?:[^']|'(?!''))*+'{3,5}"
    r'|"(?:[^"\\\n]|\\.)*+"'
    r"|'[^'\n]*+'"
    r"|#.*"
)
# A quotation mark that opens no string takes the rest of its line, which keeps scans linear.
_UNCLOSED = r"""["'].*"""
_MANY_DOTS = re.compile(rf"(?:\.[^.\n]*+){{{MAX_NESTING}}}")
_LONG_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_NESTING}}}")
_LONG_NUMBER = re.compile(rf"[0-9A-Fa-f_]{{{MAX_DIGITS * 3 // 4}}}")
_TYPED_SLIP = re.compile(
    _STRING_OR_COMMENT
    + r'|[“”„"](?P<double>[^“”"\n]{0,500}+)[“”"]'
    + r"|[‘’‚'](?P<single>[^\"\n]{0,500}?)[‘’'](?!\w)"
    + r"|(?P<boolean>\b(?:True|False|TRUE|FALSE)\b)(?![ \t]*=)"
    + r"|(?P<space>[\xa0\u2000-\u200b\u202f\u3000\ufeff])"
    + r"|(?P<minus>[−–](?=\d))"
    + r"|(?P<fence>(?m:^```\w*$))"
    + f"|{_UNCLOSED}"
)
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of an ordinary file of at most `limit` bytes."""
    name = clean(str(path))
    try:
        # Opening a pipe waits for a writer and opening a device can act on it, so look first.
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise Refused(f"{name} is a folder. Name a file inside it.")
        if not stat.S_ISREG(mode):
            raise Refused(f"{name} is a pipe or a device. Name an ordinary file.")
        with open(path, "rb", opener=_open_without_waiting) as file:
            data = file.read(limit + 1) or b""
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Refused(f"There is no file called {name}.") from None
    except PermissionError:
        raise Refused(f"You do not have permission to read {name}.") from None
    except OSError as error:
        raise Refused(f"{name} cannot be read: {error.strerror or error}.") from None
    if len(data) > limit:
        raise Refused(f"{name} is too large: the limit is {_size(limit)}.")
    return data


def decode(data: bytes) -> str:
    """Text in whichever encoding it was saved, with every line ending in a line feed.

    >>> decode("Renée\\r\\n".encode("cp1252"))
    'Renée\\n'
    """
    # DOS-era tools end a file with Ctrl+Z.
    text = _decode_any(data).lstrip("\ufeff").rstrip("\x1a")
    sample = text[:_SAMPLE_BYTES]
    if len(_CONTROLS.findall(sample)) > 2 + len(sample) // 50:
        raise Refused(_NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: Path, limit: int) -> str:
    """The text of an ordinary file of at most `limit` bytes."""
    data = read_bytes(path, limit)
    try:
        return decode(data)
    except Refused as refusal:
        raise Refused(f"{clean(str(path))}: {refusal}") from None


def parse_toml(text: str, source: str) -> dict[str, Any]:
    """A TOML document. `source` is what to call it in a refusal.

    >>> parse_toml("name = “Bob”\\nnpc = True", "table.toml")
    {'name': 'Bob', 'npc': True}
    """
    try:
        document: dict[str, Any] = _parse(_load_toml, text, source)
    except tomllib.TOMLDecodeError as error:
        place = _TOML_PLACE.search(str(error))
        line = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        raise _malformed("TOML", source, text, line, _TOML_PLACE.sub("", str(error))) from None
    return document


def parse_json(text: str, source: str) -> Any:
    """A JSON value. `source` is what to call it in a refusal."""
    try:
        return _parse(_load_json, text, source)
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it ends too soon" if cut_short else error.msg.removesuffix(" at")
        raise _malformed("JSON", source, text, error.lineno, cause) from None


def _open_without_waiting(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _size(count: int) -> str:
    for unit, size in (("MB", 2**20), ("MB", 10**6), ("kB", 2**10), ("kB", 10**3)):
        if count % size == 0:
            return f"{count // size:,} {unit}"
    return f"{count:,} bytes"


def _decode_any(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if b"\0" in data and (text := _decode_wide(data)):
        return text
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(_legacy_encoding(data), errors="replace")


def _decode_wide(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark. Only the right one yields much ASCII and no NUL."""
    for encoding in _WIDE_ENCODINGS:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text and len(text.encode("ascii", "ignore")) * 4 >= len(text):
                return text
    return None


def _legacy_encoding(data: bytes) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    as_utf8 = sample.decode(errors="replace")
    damaged = as_utf8.count("\ufffd")
    if sum(not char.isascii() for char in as_utf8) > 4 * damaged:
        return "utf-8"
    if _NON_LATIN_WORD.search(sample):
        from charset_normalizer import from_bytes

        if guess := from_bytes(sample).best():
            return guess.encoding
    # Statistics misjudge a few accents in a short file. Ties go to the commonest code page.
    return min(
        _LATIN_ENCODINGS, key=lambda name: len(_MISREAD.findall(sample.decode(name, "replace")))
    )


def _load_toml(text: str) -> dict[str, Any]:
    # The parser's time and memory grow with the square of a dotted key's length.
    if _MANY_DOTS.search(text) and _LONG_KEY.search(_without_strings(text)):
        raise RecursionError
    return tomllib.loads(text)


def _load_json(text: str) -> Any:
    return json.loads(text, strict=False)


def _parse(load: Callable[[str], Any], text: str, source: str) -> Any:
    """Load strictly, then with typing slips mended. Only a syntax error is left to the caller."""
    try:
        try:
            value = load(text)
        except (tomllib.TOMLDecodeError, json.JSONDecodeError):
            value = load(_TYPED_SLIP.sub(_mend, text))
        _check_bounds(value)
    except (tomllib.TOMLDecodeError, json.JSONDecodeError):
        raise
    except RecursionError:
        place = _place(source, text, _too_deep_at)
        raise Refused(f"{place} is nested more than {MAX_NESTING} levels deep.") from None
    except (ValueError, OverflowError):
        place = _place(source, text, _long_number_at)
        raise Refused(f"{place} has a number of more than {MAX_DIGITS} digits.") from None
    return value


def _mend(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "double" | "single":
            return f'"{match[match.lastgroup]}"'
        case "boolean":
            return match[0].lower()
        case "space" | "fence":
            return " "
        case "minus":
            return "-"
    return match[0]


def _check_bounds(document: object) -> None:
    """Fail as the parsers do at their own, much higher, limits."""
    too_large = 10**MAX_DIGITS
    level = [document]
    for _ in range(MAX_NESTING + 1):
        below: list[object] = []
        for value in level:
            if type(value) is dict:
                below += value.values()
            elif type(value) is list:
                below += value
            elif type(value) is int and abs(value) >= too_large:
                raise OverflowError
        if not below:
            return
        level = below
    raise RecursionError


def _without_strings(text: str) -> str:
    """The same lines with strings and comments taken out, leaving only structure."""
    return re.sub(
        f"{_STRING_OR_COMMENT}|{_UNCLOSED}", lambda found: "\n" * found[0].count("\n"), text
    )


def _place(source: str, text: str, locate: Callable[[str], int | None]) -> str:
    structure = _without_strings(text)
    offset = locate(structure)
    if offset is None:
        return source
    line = structure.count("\n", 0, offset) + 1
    return f"{source}, line {line},"


def _too_deep_at(structure: str) -> int | None:
    if key := _LONG_KEY.search(structure):
        return key.start()
    depth = 0
    for bracket in re.finditer(r"[][{}]", structure):
        depth += 1 if bracket[0] in "[{" else -1
        if depth >= MAX_NESTING:
            return bracket.start()
    return None


def _long_number_at(structure: str) -> int | None:
    number = _LONG_NUMBER.search(structure)
    return number.start() if number else None


def _malformed(language: str, source: str, text: str, line: int, cause: str) -> Refused:
    cause = clean(cause[:200])
    written = text.split("\n", line)[line - 1].strip()
    shown = f" The line reads {quote(written)}." if written else ""
    if re.fullmatch(r"[\w -]{1,60}=[^\"'\[{]+", written):
        shown += ' Text needs quotation marks, as in key = "value".'
    return Refused(
        f"{source}, line {line}, is not valid {language}: {cause[:1].lower()}{cause[1:]}.{shown}"
    )
