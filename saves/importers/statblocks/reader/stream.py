"""A text as one stream of words and values, and the terms in which a system is described."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from engine.words.text import slug

_TOKEN = re.compile(
    r"(?P<value>1?d ?(?:4|6|8|10|12)(?!\d)(?: ?\([+-]\d\d?\)| ?[+-] ?\d\d?(?![\dd]))?"
    r"|(?:\+ ?|-)?\d{1,3}+(?:\.\d(?!\d))?+%?+(?!\d|d\d|st\b|[nr]d\b|th\b| ?ft\b|,\d{3}))"
    r"(?:\s?\(\d\d?%? ?/ ?\d\d?%?\))?"  # the half and the fifth of a percentage
    r"|(?P<mark>\[[x ]\])|(?P<word>[^\W\d_]++|\d\w*+)|(?P<stop>[,;]|(?<!\.)\.(?![.\d]))|\S",
    re.I,
)
_LONGEST_LABEL = 9


class Shape(Enum):
    """How a figure's value looks, in lower case and without spaces."""

    SCORE = r"\d\d?"
    BONUS = r"[+-]?\d+(?:\.\d)?"
    MODIFIER = r"[+-]\d\d?|0"
    PERCENT = r"\d+%?"
    DIE = r"1?d\d.*"
    NAME = "(?!)"
    """It has no value: a character has it or not."""

    def fits(self, value: str) -> bool:
        return bool(re.fullmatch(self.value, value))


class Wanted(NamedTuple):
    shape: Shape
    spellings: str = ""
    """Other than its key, between commas. Case, spacing and punctuation do not matter."""
    bears_on: str = ""
    """The figure that is in doubt when this one cannot be read, if not its own."""


@dataclass(frozen=True, eq=False)
class System:
    """All that the reader knows of a game."""

    core: Mapping[str, Wanted]
    """What every character has, in the order it is printed. Each set of these is a block."""
    figures: Mapping[str, Wanted] = field(default_factory=dict)
    sections: Mapping[str, str] = field(default_factory=dict)
    """The spellings of each heading."""
    lists: tuple[str, ...] = ()
    """The sections that figures belong in, the usual one first."""

    @cached_property
    def wanted(self) -> dict[str, Wanted]:
        return {**self.core, **self.figures}

    @cached_property
    def labels(self) -> dict[str, tuple[str, str]]:
        """The kind of token and the key that each spelling stands for."""
        spelt = {("section", key): names for key, names in self.sections.items()}
        spelt |= {("label", key): each.spellings for key, each in self.wanted.items()}
        return {
            slug(name): meaning
            for meaning, names in spelt.items()
            for name in filter(None, (meaning[1], *names.split(",")))
        }

    @cached_property
    def beginnings(self) -> set[str]:
        return {label[: n + 1] for label in self.labels for n in range(len(label))}


class Token(NamedTuple):
    kind: str
    """A word, value, stop or mark, or else one of a system's labels or sections."""
    text: str
    """In lower case. Of a label or a section, its key."""
    line: int
    start: int
    end: int
    heading: str = ""
    """Of a value: what the word beside it says that it is, such as a total or ranks."""

    @property
    def number(self) -> int:
        return int(float(self.text.rstrip("%")))


def tokens_in(text: str) -> list[Token]:
    """
    >>> [token.text for token in tokens_in("Spot + 3, Notice D8 (+2)")]
    ['spot', '+3', ',', 'notice', 'd8+2']
    """
    tokens, line, last = [], 0, 0
    for found in _TOKEN.finditer(text):
        line += text.count("\n", last, found.start())
        last, kind = found.start(), found.lastgroup or "mark"
        written = (found["value"] or found[0]).casefold()
        written = re.sub(r"[ ()]", "", written) if kind == "value" else written
        tokens.append(Token(kind, written, line, *found.span()))
    return tokens


def labelled(tokens: list[Token], system: System, text: str) -> Iterator[Token]:
    """The same stream, with the words of each of a system's labels as one token."""
    taken = 0
    for at, token in enumerate(tokens):
        if at < taken:
            continue
        if token.text in system.beginnings and (found := _longest_label(tokens, at, system)):
            kind, key, after = found
            end = tokens[after - 1].end
            if kind == "label" or text[end : end + 1] == ":" or _may_head(tokens, at, text):
                token, taken = Token(kind, key, tokens[after - 1].line, token.start, end), after
        yield token


def _may_head(tokens: list[Token], at: int, text: str) -> bool:
    """A heading is no part of a sentence or a list, as "Background" is of "Arcane Background"."""
    before, token = tokens[at - 1], tokens[at]
    joined = before.kind == "word" or before.text == ":" or text[token.start].islower()
    return not at or (before.text != "," and not (joined and before.line == token.line))


def _longest_label(tokens: list[Token], at: int, system: System) -> tuple[str, str, int] | None:
    """A label may be wrapped, hold brackets, or have a page's number in the middle of it."""
    found, spelling = None, ""
    for after, token in enumerate(tokens[at : at + _LONGEST_LABEL], start=at + 1):
        if token.kind == "mark" or (token.text.isdigit() and token.line > tokens[at].line):
            continue
        spelling += token.text
        if spelling not in system.beginnings:
            break
        if spelling in system.labels:
            found = *system.labels[spelling], after
    return found
