"""A handful of dice with rules of its own, such as 4d6dl1: throwing, counting and showing it."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from engine.dice.chance import Stream

MAX_DICE = 40

Die: TypeAlias = tuple[int, ...]
"""Every face that one die showed, in order."""
Spans: TypeAlias = tuple[tuple[int, int], ...]
"""Some numbers, as runs from one to another."""
Shown: TypeAlias = tuple[Literal["words", "face", "ace", "aside"], str]

LARGEST_POOL = 20


def with_one_units_die(dice: tuple[Die, ...]) -> tuple[Die, ...]:
    """
    >>> with_one_units_die(((43,), (20,), (100,)))
    ((43,), (23,), (3,))
    """
    return tuple([(face % 100 - face % 10 + dice[0][0] % 10 or 100,) for (face,) in dice])


def within(spans: Spans, number: int) -> bool:
    return any(low <= number <= high for low, high in spans)


class Pool(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A die is rerolled first, then aces, and is then held between `least` and `most`."""

    written: str = ""
    """As the GM typed it. Without that, its working is shown die by die."""
    dice: tuple[int, ...]
    times: int = 1
    """Negative for dice that are taken away."""
    rerolls: Spans = ()
    once: bool = False
    """A die is rerolled once at most."""
    aces: bool = False
    """On its highest face, a die is thrown again and added."""
    aces_on: Spans = ()
    least: int = 1
    most: int | None = None
    keep: int = 0
    """So many of the highest, or if negative of the lowest. 0 keeps all."""
    hits: Spans = ()
    """If given, the pool counts the dice that show these, and does not add them."""
    tens: bool = False
    """Each d100 after the first is only a tens die, read with the first one's units."""
    fate: bool = False
    """Each d3 is a Fate die, whose faces are worth -1, 0 and 1."""

    def die_name(self, sides: int) -> str:
        return "dF" if self.fate else f"d{sides}"

    def worth(self, face: int) -> int:
        return face - 2 * self.fate

    def sized(self, count: int) -> "Pool":
        """So many dice, of which the best counts or the hits do. None is the worse of two."""
        if count < 1 and not self.hits:
            return structs.replace(self, dice=self.dice[:1] * 2, keep=-1)
        dice = self.dice[:1] * min(max(count, 1), LARGEST_POOL)
        return structs.replace(self, dice=dice, keep=0 if self.hits else 1)

    def goes_on(self, sides: int, faces: Sequence[int]) -> bool:
        """Whether a die that has shown these faces must be thrown again."""
        if self.rerolls and self._rerolled(faces) == len(faces):
            return True
        if self.aces_on and within(self.aces_on, faces[-1]):
            return True
        return self.aces and faces[-1] == sides

    def throw(self, sides: int, stream: Stream) -> Die:
        faces = [stream.below(sides) + 1]
        while self.goes_on(sides, faces):
            faces.append(stream.below(sides) + 1)
        return tuple(faces)

    def total(self, dice: Sequence[Die]) -> int:
        kept = sorted(map(self._value, dice), reverse=self.keep > 0)[: abs(self.keep) or None]
        return self.times * sum([within(self.hits, n) for n in kept] if self.hits else kept)

    def bounds(self) -> tuple[int, int]:
        """No total is outside these, if no die aces."""
        count = abs(self.keep) or len(self.dice)
        highest = sorted((max(self.least, sides) for sides in self.dice), reverse=self.keep > 0)
        low, high = (0, count) if self.hits else (count, sum(highest[:count]))
        low, high = (-count, count) if self.fate else (low, high)
        ends = self.times * low, self.times * high
        return min(ends), max(ends)

    def term(self) -> str:
        """As a part of a sum, such as "+4d6dl1" or "-d4*2"."""
        times = f"*{abs(self.times)}" if abs(self.times) != 1 else ""
        kinds = {self.die_name(sides): self.dice.count(sides) for sides in self.dice}
        counted = (f"{n if n > 1 else ''}{kind}" for kind, n in kinds.items())
        return f"{'-' if self.times < 0 else '+'}{self.written or '+'.join(counted)}{times}"

    def working(self, dice: Sequence[Die]) -> Iterator[Shown]:
        """Every face, with what became of it (C8)."""
        kept = self.kept(dice)
        for place, faces in enumerate(dice):
            yield "aside", ", " if place else " ["
            rerolled = self._rerolled(faces)
            for face in faces[:rerolled]:
                yield "aside", f"{face} then "
            for ace in faces[rerolled:-1]:
                yield "ace", f"{ace}!"
                yield "aside", "+"
            yield "face" if place in kept else "aside", str(faces[-1])
            if self._value(faces) != sum(faces[rerolled:]):
                yield "aside", f" as {self._value(faces)}"
            if place not in kept:
                yield "aside", " dropped"
        yield "aside", "]"

    def kept(self, dice: Sequence[Die]) -> list[int]:
        order = sorted(
            range(len(dice)), key=lambda at: self._value(dice[at]), reverse=self.keep > 0
        )
        return order[: abs(self.keep) or None]

    def _rerolled(self, faces: Sequence[int]) -> int:
        """How many of the first faces do not count."""
        early = faces[:1] if self.once else faces
        standing = (at for at, face in enumerate(early) if not within(self.rerolls, face))
        return next(standing, len(early))

    def _value(self, faces: Die) -> int:
        value = max(sum(faces[self._rerolled(faces) :] if self.rerolls else faces), self.least)
        return self.worth(min(value, self.most or value))
