"""Dice: what is to be rolled, what came up, and reading both as people type them."""

import re
from typing import Literal

from msgspec import Struct, structs

from engine.chance import Stream
from engine.errors import Refused
from engine.text import listed, plain, quote

FREE_ROLL = "Roll"
"""What stands for the skill in a roll that is of none."""
MAX_DICE = 40
MAX_SIDES = 1000

Faces = tuple[tuple[int, ...], ...]
"""For each die, every face it showed: more than one when it aced."""


class Check(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A roll to be made."""

    skill: str
    dice: tuple[int, ...] = (20,)
    modifiers: dict[str, int] = {}
    """By name, for the log. A nameless one is the skill's own."""
    keep: Literal["sum", "high", "low"] = "sum"
    aces: bool = False
    wild: bool = False
    """The last die is a wild die."""
    target: int | None = None
    needs_faces: bool = False
    """A rule looks at the faces, so a typed total will not do."""

    @property
    def bonus(self) -> int:
        return sum(self.modifiers.values())

    def plus(self, modifiers: dict[str, int]) -> "Check":
        merged = dict(self.modifiers)
        for name, value in modifiers.items():
            merged[name] = merged.get(name, 0) + value
        return structs.replace(self, modifiers={name: n for name, n in merged.items() if n})

    def against(self, target: int | None) -> "Check":
        return structs.replace(self, target=target)

    def by_its_faces(self) -> "Check":
        return structs.replace(self, needs_faces=True)

    def notation(self) -> str:
        """
        >>> Check(skill="", dice=(6, 6), modifiers={"": 1}).notation()
        '2d6+1'
        """
        own = self.dice[:-1] if self.wild else self.dice
        counts = {sides: own.count(sides) for sides in own}
        dice = "+".join(f"{n if n > 1 else ''}d{sides}" for sides, n in counts.items())
        return dice + (f"{self.bonus:+}" if self.bonus else "")

    def showing(self, faces: Faces, *, typed: bool = False) -> "Roll":
        sums = [sum(die) for die in faces]
        kept = max(sums) if self.keep == "high" else min(sums) if self.keep == "low" else sum(sums)
        return Roll(check=self, faces=faces, total=kept + self.bonus, typed=typed)

    def throw(self, stream: Stream) -> "Roll":
        return self.showing(tuple(self._throw_one(sides, stream) for sides in self.dice))

    def _throw_one(self, sides: int, stream: Stream) -> tuple[int, ...]:
        faces = [stream.below(sides) + 1]
        while self.aces and faces[-1] == sides:
            faces.append(stream.below(sides) + 1)
        return tuple(faces)


class Roll(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A roll that was made. It has no faces if only its total was typed, or may be shown."""

    check: Check
    faces: Faces = ()
    total: int
    typed: bool = False

    def total_only(self) -> "Roll":
        bare = Check(skill=self.check.skill, dice=(), target=self.check.target)
        return Roll(check=bare, total=self.total, typed=self.typed)


def read_roll(check: Check, text: str) -> Roll:
    """A physical roll: the faces in order ("4+2 3"), or "=" and the final total.

    >>> read_roll(Check(skill="", dice=(8, 6), keep="high", aces=True), "3 6+6+2").total
    14
    """
    typed = plain(text)
    if total := re.fullmatch(r"(?:=|total)\s*(-?[0-9]{1,4})", typed):
        return _typed_total(check, int(total[1]))
    if not re.fullmatch(r"[0-9]{1,4}([\s,+!/]+[0-9]{1,4})*", typed):
        raise Refused(f"{quote(text)} is not a roll. {how_to_type(check)}")
    numbers = [int(number) for number in re.findall("[0-9]+", typed)]
    faces = tuple(_take_die(check, sides, numbers) for sides in check.dice)
    if numbers:
        raise Refused(f"That is more dice than were rolled. {how_to_type(check)}")
    return check.showing(faces, typed=True)


def how_to_type(check: Check) -> str:
    dice = [f"d{sides}" for sides in check.dice]
    if check.wild:
        dice[-1] = "wild " + dice[-1]
    ace = f", an ace as {check.dice[0]}+2" if check.aces else ""
    total = "" if check.needs_faces else ", or = and the total"
    return f"Type what the {listed(dice)} showed{ace}{total}."


def _typed_total(check: Check, total: int) -> Roll:
    if check.needs_faces:
        raise Refused(f"A rule looks at the faces of this roll. {how_to_type(check)}")
    least = check.showing(tuple((1,) for _ in check.dice)).total
    most = check.showing(tuple((sides,) for sides in check.dice)).total
    if total < least or (total > most and not check.aces):
        raise Refused(f"{check.notation()} cannot total {total}.")
    return Roll(check=check, total=total, typed=True)


def _take_die(check: Check, sides: int, numbers: list[int]) -> tuple[int, ...]:
    faces: list[int] = []
    while not faces or (check.aces and faces[-1] == sides):
        if not numbers:
            cause = f"A {sides} on a d{sides} is rolled again" if faces else "A die is missing"
            raise Refused(f"{cause}. {how_to_type(check)}")
        number = numbers.pop(0)
        aces, rest = divmod(number, sides)
        if check.aces and 0 < aces <= MAX_DICE and rest:
            faces += [sides] * aces + [rest]  # An aced die's sum can be made in only one way.
        elif 1 <= number <= sides:
            faces.append(number)
        else:
            raise Refused(f"A d{sides} cannot show {number}. {how_to_type(check)}")
    return tuple(faces)


_TERM = re.compile(r"([+-])(?:([0-9]{0,3})d([0-9]{1,5})|([0-9]{1,5}))")


def parse_dice(text: str) -> Check:
    """Any dice expression: "2d6+1", "d8!" to ace, "2d20kh" or "2d20kl" to keep one die."""
    typed = re.sub(r"\s*([+-])\s*", r"\1", plain(text))
    keep: Literal["sum", "high", "low"] = (
        "high" if "kh" in typed else "low" if "kl" in typed else "sum"
    )
    terms = "+" + re.sub(r"!|k[hl]1?", "", typed).removeprefix("+")
    dice: list[int] = []
    bonus = 0
    for sign, count, sides, number in _TERM.findall(terms):
        if number:
            bonus += int(sign + number)
        elif sign == "+" and 2 <= int(sides) <= MAX_SIDES:
            dice += [int(sides)] * int(count or 1)
        else:
            raise Refused(f"Dice are added, not taken away, and have 2 to {MAX_SIDES} sides.")
    if not dice or _TERM.sub("", terms):
        raise Refused(f"{quote(text)} is not a dice expression, such as 2d6+1, d8! or 2d20kh.")
    if len(dice) > MAX_DICE:
        raise Refused(f"A roll has at most {MAX_DICE} dice.")
    return Check(skill=FREE_ROLL, dice=tuple(dice), keep=keep, aces="!" in typed).plus({"": bonus})
