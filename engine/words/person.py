"""Sentences that are said of a character, or to their player as "you".

A template marks what differs between the two, and nothing else is ever changed: `take[s]` loses
its ending, and `[is|are]` is one or the other. A mark is about {seat}, unless it holds {seats}.
Names and whatever else fills the gaps come afterwards, so they are never touched.
"""

import re
from collections.abc import Collection
from functools import cache, lru_cache

_MARK = re.compile(r"\[([^|\]]*)\|?([^\]]*)\]")


@cache
def conjugated(template: str, you: Collection[str] = ()) -> str:
    """The template without its marks. `you` are those of its gaps that stand for the reader.

    >>> conjugated("{seat} see[s] that [{seats} holds|you hold] {cards}.", ("{seat}",))
    'You see that {seats} holds {cards}.'
    """

    def form(mark: re.Match[str]) -> str:
        subject = "{seats}" if "{seats}" in mark[1] else "{seat}"
        return mark[2] if subject in you else mark[1]

    text = _MARK.sub(form, template)
    for gap in you:
        word = "You" if text.startswith(gap) else "you"
        text = text.replace(f"{gap}'s", f"{word}r").replace(gap, word)
    return text


def worded(name: str, template: str, *, you: bool, **gaps: object) -> str:
    """
    >>> worded("Ann", "{seat} take[s] it with {hand}", you=True, hand="aces and queens")
    'You take it with aces and queens'
    """
    return conjugated(template, ("{seat}",) if you else ()).format(seat=name, **gaps)


class Prompt(str):
    """A sentence of someone, which also knows how it is put to them. A `Question` keeps both."""

    to_you: str


@lru_cache(maxsize=1024)  # A step words its questions each time that it runs.
def about(name: str, template: str, **gaps: str | int) -> Prompt:
    prompt = Prompt(worded(name, template, you=False, **gaps))
    prompt.to_you = worded(name, template, you=True, **gaps)
    return prompt
