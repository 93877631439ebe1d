"""Which of the values beside a label is its figure, and whether that is certain."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.systems.abilities import modifier
from engine.words.text import slug
from saves.importers.statblocks.reader.stream import Shape, Token

OTHER = "misc"
"""The heading of a value that is only a part of the figure, or may be."""
_HEADINGS = {
    "total": r"total\w*|\w+total|final|score|value|abilityscore",
    "die": "die|dice|dietype",
    "bonus": "bonus|skill(?:bonus|mod|modifier)|save",
    "mod": "mod|modifier",
    "ranks": r"(?:skill)?ranks?|points\w*",
    "passive": "passive",
    OTHER: "misc|prof|proficiency|base",
}
_HEADING = re.compile("|".join(f"(?P<{key}>{words})" for key, words in _HEADINGS.items()))


class Choice(NamedTuple):
    value: str = ""
    ranks: int | None = None
    doubt: str = ""
    """Without its subject."""


@lru_cache(maxsize=4096)
def heading_of(words: str) -> str:
    found = _HEADING.fullmatch(slug(words[:40]))
    return (found and found.lastgroup) or ""


def chosen(values: list[Token], shape: Shape) -> Choice:
    fitting = [each for each in values if shape.fits(each.text) and each.heading != "passive"]
    if not fitting:
        return Choice()
    fitting = [each for each in fitting if each.heading == "total"] or fitting
    numbers = [each for each in values if Shape.BONUS.fits(each.text)]
    if shape is Shape.SCORE:
        return _score(fitting, numbers)
    if shape is Shape.BONUS:
        ranks = next((each.number for each in numbers if each.heading == "ranks"), None)
        return _bonus(fitting, ranks)
    if shape is Shape.PERCENT:
        best = max(fitting, key=lambda each: each.number)
        others = {each.number for each in fitting} - {best.number // n for n in (1, 2, 5)}
        return Choice(best.text, doubt=_several(best) * bool(others))
    rivals = {each.text for each in values if each.text.strip("+-0")}
    return Choice(fitting[0].text, doubt=_several(fitting[0]) if len(rivals) > 1 else "")


def _summed_up(values: list[Token]) -> Choice | None:
    """The total of a line that also shows what it is made of."""
    numbers = [each.number for each in values if Shape.BONUS.fits(each.text)]
    if len(values) == len(numbers) > 2 and values[0].line == values[-1].line:
        for total, *parts in (values, values[::-1]):
            if 2 * total.number == sum(numbers):
                unsigned = [part.number for part in parts if part.text[0].isdigit()]
                return Choice(total.text, unsigned[0] if len(unsigned) == 1 else None)
    return None


def _score(scores: list[Token], numbers: list[Token]) -> Choice:
    """The modifier beside a score tells which is which, and shows up a slip."""
    for score in scores:
        others = [each.number for each in numbers if each is not score]
        if not others or modifier(score.number) in others:
            return Choice(score.text)
    other = next(each for each in numbers if each is not scores[0])
    return Choice(scores[0].text, doubt=f"{scores[0].text} is printed with {other.text}")


def _bonus(values: list[Token], ranks: int | None) -> Choice:
    if total := _summed_up(values):
        return total if ranks is None else total._replace(ranks=ranks)
    # Beside ranks, a modifier is the ability's and not the total.
    parts = ("ranks", "mod", OTHER) if ranks is not None else ()
    if not (whole := [each for each in values if each.heading not in parts]):
        return Choice("", ranks)
    best = min(whole, key=lambda each: (each.heading in ("mod", OTHER), each.text[0].isdigit()))
    # A passive score may stand beside its bonus.
    rivals = [each for each in whole if each.text != str(10 + best.number)]
    if any(each.number != best.number for each in rivals) or len(rivals) > 2:
        return Choice(best.text, ranks, _several(best))
    unknown = "is under a heading that may not mean its total" * (best.heading == OTHER)
    return Choice(best.text, ranks, unknown)


def _several(taken: Token) -> str:
    return f"has several figures beside it, of which {taken.text} is taken"
