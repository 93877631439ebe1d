"""House rules and character figures, declared once on their structs.

A field annotated with a `Setting` is a key in a table file, a row in the set-up form and a
checked value in a save, all without further code.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, TypeVar, get_type_hints

from msgspec import Struct

from engine.errors import Refused, refused_at
from engine.words.money import Currency
from engine.words.text import clean, listed, plain, quote, slug, suggest

S = TypeVar("S", bound=Struct)


class Kind(Struct, frozen=True):
    """How a value is read from whatever was typed, and written so that it reads back."""

    read: Callable[[Any, Currency], Any]
    write: Callable[[Any, Currency], Any] = lambda value, _: value
    choices: tuple[str, ...] = ()
    money: bool = False
    sections: tuple[Struct, ...] = ()
    """For a list of named sections: those that the game already has."""


class Setting(Struct, frozen=True):
    label: str
    kind: Kind
    help: str = ""
    aliases: tuple[str, ...] = ()
    advanced: bool = False
    """Rarely changed, so a form may fold it away."""
    changes: Literal["never", "between rounds", "any time"] = "between rounds"
    """When the GM may change this house rule, once play has begun."""
    one_evening: bool = False
    """It belongs to a table, so the roster does not keep it."""
    ratings: Mapping[str, object] = {}
    """Words, such as "good", that stand for values."""
    applies: Callable[[Any, int], object] = lambda rules, seats: True
    """Whether this house rule matters, given the others and the number of seats. If not, a form
    leaves it out."""

    def read(self, raw: object, currency: Currency) -> Any:
        rated = self.ratings.get(slug(raw)) if self.ratings and isinstance(raw, str) else None
        return self.kind.read(raw if rated is None else rated, currency)

    def with_label(self, value: object) -> str:
        """For a value as a table file would give it.

        >>> Setting("Bluff", BONUS).with_label(4), Setting("Wild Card", FLAG).with_label(True)
        ('Bluff +4', 'Wild Card')
        """
        if value is True:
            return self.label
        return f"{self.label} {f'{value:+}' if self.kind is BONUS else as_text(value)}"


def as_text(value: object) -> str:
    """A table file's value as it would be typed into a form.

    >>> as_text(True), as_text([4, 3]), as_text({"Daze": 13})
    ('yes', '4, 3', 'Daze 13')
    """
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list() | tuple():
            return ", ".join(map(as_text, value))
        case dict():
            return ", ".join(f"{as_text(name)} {as_text(item)}" for name, item in value.items())
    return clean(str(value))


def scalar(raw: object) -> str:
    """A single value as text. A list or a table is refused."""
    if isinstance(raw, list | tuple | dict):
        raise Refused("One value is needed here, not a list or a table.")
    return clean(str(raw)[:1000])


def _flag(raw: object, _: Currency) -> bool:
    word = plain(scalar(raw))
    if word in ("true", "yes", "y", "on", "1", "x"):
        return True
    if word in ("false", "no", "n", "off", "0"):
        return False
    raise Refused(f"{quote(raw)} is neither true nor false.")


def _money(raw: object, currency: Currency) -> int:
    return currency.parse(scalar(raw))


def whole(least: int, most: int) -> Kind:
    def read(raw: object, _: Currency) -> int:
        digits = re.fullmatch(r"([+-]?) ?([0-9]{1,9})(?:[.,]00?)?", plain(scalar(raw)))
        if not digits or not least <= int(digits[1] + digits[2]) <= most:
            raise Refused(f"{quote(raw)} is not a whole number from {least:,} to {most:,}.")
        return int(digits[1] + digits[2])

    return Kind(read)


def words(longest: int) -> Kind:
    def read(raw: object, _: Currency) -> str:
        if len(text := scalar(raw)) > longest:
            raise Refused(f"{quote(raw)} is longer than {longest} characters.")
        return text

    return Kind(read)


def choice(*values: str, also: Mapping[str, str] | None = None) -> Kind:
    """One of these words. `also` maps other spellings to them."""
    spellings = {slug(word): value for word, value in (also or {}).items()}
    spellings |= {slug(value): value for value in values}

    def read(raw: object, _: Currency) -> str:
        if (word := slug(scalar(raw))) not in spellings:
            raise Refused(f"{quote(raw)} is not {listed(values, 'or')}.")
        return spellings[word]

    return Kind(read, choices=values)


def several(kind: Kind, most: int) -> Kind:
    """A list, or one text with commas between its items."""

    def read(raw: object, currency: Currency) -> tuple[Any, ...]:
        items = raw if isinstance(raw, list | tuple) else re.split("[,;]", scalar(raw))
        if len(items) > most:
            raise Refused(f"The list has more than {most} items.")
        return tuple(kind.read(item, currency) for item in items if not is_blank(item))

    return Kind(
        read,
        lambda items, currency: [kind.write(item, currency) for item in items],
        money=kind.money,
    )


FLAG = Kind(_flag, choices=("yes", "no"))
MONEY = Kind(_money, lambda amount, currency: currency.format(amount), money=True)
BONUS = whole(-99, 99)


def is_blank(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and not raw.strip())


@cache
def settings_of(struct: type[Struct]) -> dict[str, Setting]:
    return {
        key: mark
        for key, hint in get_type_hints(struct, include_extras=True).items()
        for mark in getattr(hint, "__metadata__", ())
        if isinstance(mark, Setting)
    }


def money_keys(struct: type[Struct]) -> set[str]:
    return {key for key, setting in settings_of(struct).items() if setting.kind.money}


def true_keys(settings: Mapping[str, Setting]) -> dict[str, str]:
    """The key that each spelling stands for, by the spelling's slug."""
    return {slug(name): key for key, one in settings.items() for name in (*one.aliases, key)}


def read_values(
    settings: Mapping[str, Setting], raw: Mapping[str, object], currency: Currency
) -> dict[str, Any]:
    """Typed values under their true keys. A blank is left out, to take its default."""
    keys = true_keys(settings)
    values: dict[str, Any] = {}
    first_typed: dict[str, str] = {}
    for typed, value in raw.items():
        key = keys.get(slug(typed))
        if key is None:
            raise Refused(f"There is no key {quote(typed)}.{suggest(typed, settings)}")
        if is_blank(value):
            continue
        with refused_at(key):
            read = settings[key].read(value, currency)
        if values.setdefault(key, read) != read:
            both = f"{quote(first_typed[key])} and {quote(typed)} differ"
            raise Refused(f'The key "{key}" is given twice: {both}. Keep one.')
        first_typed.setdefault(key, typed)
    return values


def write_values(struct: Struct, currency: Currency) -> dict[str, Any]:
    """The values as a table file would give them."""
    return {
        key: setting.kind.write(value, currency)
        for key, setting in settings_of(type(struct)).items()
        if (value := getattr(struct, key)) is not None
    }


def check_values(struct: Struct, currency: Currency) -> None:
    """Refuse a struct, such as one from an edited save, that no table file could have made."""
    read = read_values(settings_of(type(struct)), write_values(struct, currency), currency)
    for key, value in read.items():
        if value != getattr(struct, key):
            raise Refused(f"{key}: {quote(getattr(struct, key))} is not as the app writes it.")
