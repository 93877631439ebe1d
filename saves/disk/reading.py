"""The one place where users' files are read: to bytes, to text, and to TOML or JSON values.

Whatever is wrong with a file, the caller sees `Refused` with a sentence, and sees it quickly.
"""

import json
import os
import re
import stat
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.errors import Refused, refused_at
from engine.words.text import clean, quote

MAX_NESTING = 64
MAX_DIGITS = 100

_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}'
    r"|'''(?:[^']|'(?!''))*+'{3,5}"
    r'|"(?:[^"\\\n]|\\.)*+"'
    r"|'[^'\n]*+'"
    r"|#.*"
)
# A quotation mark that opens no string takes the rest of its line, which keeps scans linear.
_UNCLOSED = r"""["'].*"""
_QUOTED = f"{_STRING_OR_COMMENT}|{_UNCLOSED}"
_MANY_DOTS = re.compile(rf"(?:\.[^.\n]*+){{{MAX_NESTING}}}")
_LONG_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_NESTING}}}")
_TYPED_SLIP = (
    _STRING_OR_COMMENT
    + r'|[“”„"](?P<double>[^“”"\n]{0,500}+)[“”"]'
    + r"|[‘’‚'](?P<single>[^\"\n]{0,500}?)[‘’'](?!\w)"
    + r"|(?P<boolean>\b(?:True|False|TRUE|FALSE)\b)(?![ \t]*=)"
    + r"|(?P<space>[\x1a\xa0\u2000-\u200b\u202f\u3000\ufeff])"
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
    """Text in any usual encoding, with every line ending in a line feed.

    >>> decode("Renée\\r\\n".encode("utf-16"))
    'Renée\\n'
    """
    with suppress(UnicodeError):
        if encoding := _encoding_of(data):
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    raise Refused("This is not text in a known encoding. Save it as plain text, in UTF-8.")


def code_page(data: bytes) -> str:
    """Its name if the text is not Unicode, in which case any accent is only a guess."""
    encoding = _encoding_of(data) or ""
    return "" if encoding.lower().startswith("utf") else encoding


def _encoding_of(data: bytes) -> str | None:
    with suppress(UnicodeError):
        data.decode()
        return "utf-8-sig"
    import chardet  # Few files need it, and it is slow to load.

    in_use = chardet.EncodingEra.MODERN_WEB  # One dash can look like an old Mac's accent.
    guess = chardet.detect(data, encoding_era=in_use, prefer_superset=True, no_match_encoding=None)
    return guess["encoding"]


def read_text(path: Path, limit: int) -> str:
    """The text of an ordinary file of at most `limit` bytes."""
    data = read_bytes(path, limit)
    with refused_at(clean(str(path))):
        return decode(data)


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


def mended(text: str) -> str:
    """TOML or JSON without the slips of typing it in a word processor."""
    return re.sub(_TYPED_SLIP, _mend, text)


def _open_without_waiting(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NONBLOCK)


def _size(count: int) -> str:
    for unit, size in (("MB", 2**20), ("MB", 10**6), ("kB", 2**10), ("kB", 10**3)):
        if count % size == 0:
            return f"{count // size:,} {unit}"
    return f"{count:,} bytes"


def _load_toml(text: str) -> dict[str, Any]:
    # The parser's time and memory grow with the square of a dotted key's length.
    if _MANY_DOTS.search(text) and _LONG_KEY.search(re.sub(_QUOTED, "", text)):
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
            value = load(mended(text))
        _check_bounds(value)
    except (tomllib.TOMLDecodeError, json.JSONDecodeError):
        raise
    except RecursionError:
        raise Refused(f"{source} is nested more than {MAX_NESTING} levels deep.") from None
    except (ValueError, OverflowError):
        raise Refused(f"{source} has a number of more than {MAX_DIGITS} digits.") from None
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


def _malformed(language: str, source: str, text: str, line: int, cause: str) -> Refused:
    cause = clean(cause[:200])
    written = text.split("\n", line)[line - 1].strip()
    shown = f" The line reads {quote(written)}." if written else ""
    if re.fullmatch(r"[\w -]{1,60}=[^\"'\[{]+", written):
        shown += ' Text needs quotation marks, as in key = "value".'
    return Refused(
        f"{source}, line {line}, is not valid {language}: {cause[:1].lower()}{cause[1:]}.{shown}"
    )
