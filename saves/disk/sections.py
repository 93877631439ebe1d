"""TOML laid out as a person would write it: a few keys, then a section for each character."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import msgspec
import tomli_w

from engine.errors import Refused
from saves.disk.reading import mended, parse_toml

T = TypeVar("T")

_HEADING = re.compile(r"""[ \t]*\[\[[ \t]*["']?(\w+)["']?[ \t]*\]\]""")


def check_format(version: object, key: str, newest: int) -> int:
    """The number on a file's format line, if this release can read it."""
    if type(version) is not int or version < 1:
        raise Refused(f'It should begin with the line "{key} = {newest}".')
    if version > newest:
        raise Refused("It was written by a newer version of tavern-poker.")
    return version


def rewritten(
    text: str,
    head: Mapping[str, object],
    sections: Mapping[str, Sequence[Mapping[str, object] | None]],
    renamed: Mapping[str, str] = {},
) -> bytes:
    """The text, changed no more than it must be to say this. Comments and order stay.

    Each list of sections runs beside the text's own: None drops one, and any more are added.
    tomlkit is given one section at a time, since in a whole document it gathers those of one
    name together, and parts a section from the comment above it.
    """
    left = {name: iter(wanted) for name, wanted in sections.items()}
    (_, top), *old = _split(text)
    pieces = [("", _edited(top, "", head, renamed))]
    for name, piece in old:
        if (wanted := next(left[name])) is not None:
            pieces.append((name, _edited(piece, name, wanted, renamed)))
    for name, rest in left.items():
        earlier = ["", *sections][: list(sections).index(name) + 2]
        end = 1 + max(at for at, (kind, _) in enumerate(pieces) if kind in earlier)
        pieces[end:end] = [(name, "\n" + _section(name, one)) for one in rest if one is not None]
    return "".join(piece for _, piece in pieces).encode()


def in_step(old: Sequence[T], new: Mapping[T, Any]) -> list[dict[str, object] | None]:
    """For `rewritten`: what has become of each old section, by its key, and then the new ones."""
    left = dict(new)
    kept = [left.pop(key, None) for key in old]
    sections: list[dict[str, object] | None] = msgspec.to_builtins([*kept, *left.values()])
    return sections


def _section(name: str, keys: Mapping[str, object]) -> str:
    """Left to itself, tomli-w would squeeze a list of short tables into inline ones."""
    return tomli_w.dumps({name: keys}).replace(f"[{name}]", f"[[{name}]]", 1)


def _split(text: str) -> list[tuple[str, str]]:
    """The head, then each section with the comment above it and the blank lines above that."""
    pieces: list[tuple[str, list[str]]] = [("", [])]
    for line in text.removesuffix("\n").split("\n") if text else ():
        if heading := _HEADING.match(line):
            before, above = pieces[-1][1], []
            while before and before[-1].lstrip().startswith("#"):
                above.append(before.pop())
            while before and not before[-1].strip():
                above.append(before.pop())
            pieces.append((heading[1], above[::-1]))
        pieces[-1][1].append(line + "\n")
    return [(name, "".join(lines)) for name, lines in pieces]


def _edited(piece: str, name: str, wanted: Mapping[str, object], renamed: Mapping[str, str]) -> str:
    def keys_of(document: Any) -> Any:
        return document[name][0] if name else document

    found = keys_of(parse_toml(piece, "The file"))
    if found == wanted:
        return piece
    for old in renamed.keys() & found.keys() - wanted.keys():
        piece = re.sub(rf"(?m)^([ \t]*){old}(?=[ \t]*=)", rf"\1{renamed[old]}", piece, count=1)
    import tomlkit  # It is slow to load, and most runs change no file by it.

    document = tomlkit.parse(mended(piece))
    keys = keys_of(document)
    for key in keys.keys() - wanted.keys():
        del keys[key]
    for key, value in wanted.items():
        if keys.get(key) != value:
            keys[key] = value
    return document.as_string()
