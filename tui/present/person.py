"""Speaking to a player as "you". The games word everything in the third person, once."""

import re
from collections.abc import Sequence

from engine.view import View

YOU = "\ue000"
"""Marks where the reader is named. No typed name is matched against the rules below."""

_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_ADVERB = r"(?:also |now |still |no longer )?"
_OBJECT_OF = r"(?<!\bon )(?<!\bof )(?<!\bto )(?<!\bby )(?<!\bfor )(?<!\bfrom )(?<!\bagainst )"
_CLAUSE = rf"{_OBJECT_OF}{YOU} {_ADVERB}\w+[^.?!{YOU}]*"
_VERB = rf"((?:{YOU}|\band|\bbut) {_ADVERB})([a-z]+s)\b(?<![^aeiou]us)(?<!ss)"
_ASKING = rf"\b([Dd]oes|[Ii]s|[Hh]as) (?={YOU}(?!'))"
_PHRASES = {
    f"^{YOU} to act\\.": "Your turn.",
    f"{YOU}'s(?= \\w| \\{{)": "your",
    f"{YOU}'s": "yours",
    rf"({YOU}[^.?!]*\b(?:before|after) )them\b": r"\1you",
    rf"(^{YOU}[^.?!{{]*\b)their\b": r"\1your",
    YOU: "you",
}
_OPENING = r"(^|[.?!] )y(?=ou)"


def reader_of(view: View) -> int | None:
    """The seat to call "you": that of a viewer who holds just one."""
    seats = view.viewer.seats
    return seats[0] if len(seats) == 1 else None


def addressed(text: str, view: View) -> str:
    """A sentence of the game's, as it is said to this view's reader."""
    reader = reader_of(view)
    if reader is None or view.names[reader] not in text:
        return text
    return second_person(_marked(text, view.names[reader], view.names))


def second_person(marked: str) -> str:
    """
    >>> second_person(f"Does {YOU} counter Bob's Persuasion?")
    "Do you counter Bob's Persuasion?"
    >>> second_person(f"{YOU} tries again, and is all-in. The spell on {YOU} ends.")
    'You try again, and are all-in. The spell on you ends.'
    """
    text = marked.replace(f"{YOU}'s player", YOU).replace(f"{YOU}'s, who", f"yours, and {YOU}")
    text = re.sub(_CLAUSE, lambda clause: re.sub(_VERB, _agree, clause[0]), text)
    text = re.sub(_ASKING, lambda verb: f"{_base_form(verb[1])} ", text)
    for phrase, replacement in _PHRASES.items():
        text = re.sub(phrase, replacement, text)
    return re.sub(_OPENING, r"\1Y", text)


def _marked(text: str, name: str, names: Sequence[str]) -> str:
    longer = [other for other in names if name in other]
    either = "|".join(map(re.escape, sorted(longer, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{either})(?!\w)", lambda m: YOU if m[0] == name else m[0], text)


def _agree(found: re.Match[str]) -> str:
    return found[1] + _base_form(found[2])


def _base_form(verb: str) -> str:
    if base := _IRREGULAR.get(verb.lower()):
        return base.capitalize() if verb[0].isupper() else base
    return re.sub(r"(?<=\w[^aeiou])ies$", "ys", re.sub(r"(?<=ss|sh|ch)es$", "s", verb))[:-1]
