"""Making typed text safe to show and easy to match."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from zlib import crc32

_SIGNS = str.maketrans("−–—‐‑", "-----")
_LINE_BREAKS = re.compile(r"[\t\n\r\v\f\x85\u2028\u2029]")
# Persian and several Indic scripts cannot be spelt without these two format characters.
_JOINERS = "\u200c\u200d"


def clean(text: str) -> str:
    """One line with no control or direction characters, which a terminal would obey.

    >>> clean(" Kid\\x1b[2J ")
    'Kid[2J'
    """
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    spaced = _LINE_BREAKS.sub(" ", unicodedata.normalize("NFC", text))
    if not spaced.isprintable():
        spaced = "".join(
            char
            for char in spaced
            if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
        )
    return " ".join(spaced.split())


def plain(text: str) -> str:
    """Lower case, with typographic signs and full-width forms turned into the keyboard's."""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS).casefold().strip()


def slug(text: str) -> str:
    """What is left to compare once case, spacing and punctuation are set aside.

    >>> slug("Sleight of Hand") == slug("sleight_of_hand")
    True
    """
    return re.sub(r"[\W_]+", "", plain(text))


def mark_of(text: str) -> int:
    """A number to remember a line by, which is the same in every run."""
    return crc32(text.encode())


def quote(value: object) -> str:
    """A user's value as it should appear in a message: cleaned, short and in quotes."""
    text = clean(str(value)[:200])
    return f'"{text[:40]}..."' if len(text) > 40 else f'"{text}"'


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence naming the closest known word, to append to a refusal, or nothing."""
    by_slug = {slug(name): name for name in known}
    typed = slug(word[:100])
    begun = [name for name in by_slug if len(typed) > 3 and name.startswith(typed)]
    close = difflib.get_close_matches(typed, begun, n=1, cutoff=0) or difflib.get_close_matches(
        typed, by_slug, n=1
    )
    return f' Did you mean "{by_slug[close[0]]}"?' if close else ""


def listed(items: Sequence[str], last: str = "and") -> str:
    """
    >>> listed(["Bob", "Lucy", "Chuck"])
    'Bob, Lucy and Chuck'
    """
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "chip"), counted(2, "Benny", "Bennies")
    ('1 chip', '2 Bennies')
    """
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"
