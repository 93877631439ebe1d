"""The account of a block: each mention of a figure is either used, or ends as a doubt."""

import re
from collections.abc import Callable, Iterable, Mapping

from engine.words.text import clean, quote
from saves.importers.origins import Figure, title, traced
from saves.importers.statblocks.reader.mentions import Mention, Mentions
from saves.importers.statblocks.reader.stream import System, tokens_in
from saves.importers.statblocks.reader.values import Choice

_SHOWN = 40
_CONDITIONAL = re.compile(
    r"[*†\s]{0,3}\((?![^()]*(?:rank|points))(?=[^()]*[a-z]{2})([^()]*?(?:[+-]|\bd)\d[^()]*)", re.I
)


class Reading:
    def __init__(self, text: str, system: System, assumed: Iterable[str] = ()) -> None:
        self.text, self._system = text, system
        self.mentions = list(Mentions(text, tokens_in(text), system))
        self.assumed = list(assumed)
        self._used: set[str] = set()

    def stated(self, key: str, *, listed: bool = True) -> Figure[Choice] | None:
        """What stands beside a figure's name, in one of the system's lists if it is `listed`."""
        found = [each for each in self._of(key) if each.choice != Choice()]
        if not found:
            return None
        self._used.add(key)
        lists = self._system.lists if listed else ()
        first, *others = sorted(found, key=lambda each: each.section not in lists)
        figure = Figure(first.choice)
        if first.choice.doubt:
            return figure.doubted(f"{title(key)} {first.choice.doubt}: {self.line_of(first)}.")
        for other in others:
            if other.choice.value.lstrip("+") != first.choice.value.lstrip("+"):
                lines = f"{self.line_of(first)}, but there is also {self.line_of(other)}"
                return figure.doubted(f"{title(key)} is taken from {lines}.")
        if aside := _CONDITIONAL.match(self.text, first.end, first.end + 2 * _SHOWN):
            return figure.doubted(f"{title(key)} also has {quote(aside[1])}, which is not counted.")
        figures = (each for each in self.mentions if each.key in self._system.figures)
        elsewhere = any(each.section in lists[:1] and each.choice.value for each in figures)
        if elsewhere and first.section not in lists:
            return figure.doubted(f"{title(key)} is not in the list, but in {self.line_of(first)}.")
        return figure

    def number(self, key: str, *, listed: bool = True) -> Figure[int] | None:
        if (found := self.stated(key, listed=listed)) and found.value.value:
            return Figure(int(float(found.value.value.rstrip("%"))), doubt=found.doubt)
        self._used.discard(key)
        return None

    def take(self, key: str, is_understood: Callable[[Mention], object]) -> list[Mention]:
        """Mentions that a game can use though they have no value, such as a list of Edges."""
        if taken := [each for each in self._of(key) if not each.in_prose and is_understood(each)]:
            self._used.add(key)
        return taken

    def accounted(self, figures: Mapping[str, object]) -> dict[str, Figure[object]]:
        """The figures, each in doubt if something that bears on it was named and not used."""
        found = traced(figures)
        for each in self.mentions:
            wanted = self._system.figures.get(each.key)
            if wanted and each.key not in self._used and not each.in_prose:
                self._used.add(each.key)
                doubt = f"{title(each.key)} is named, but could not be read: {self.line_of(each)}."
                figures_hit = found.keys() & {wanted.bears_on, each.key}
                found |= {key: found[key].doubted(doubt) for key in figures_hit}
                if not figures_hit:
                    self.assumed.insert(0, doubt)
        return found

    def line_of(self, mention: Mention) -> str:
        """Whole words of it, on either side."""
        before = self.text[max(mention.start - _SHOWN, 0) : mention.start].rpartition("\n")[2]
        after = self.text[mention.start : mention.start + _SHOWN].partition("\n")[0]
        words = (before + after).split()
        whole = words[len(before) == _SHOWN : -1 if len(after) == _SHOWN else None]
        return f'"{clean(" ".join(whole or words))}"'

    def _of(self, key: str) -> list[Mention]:
        return [each for each in self.mentions if each.key == key]
