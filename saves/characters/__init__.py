"""A character away from any table: a system, and figures under the table file's keys."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from msgspec import structs

from engine.core.state.seats import Sheet
from engine.core.state.settings import (
    MONEY,
    Kind,
    Setting,
    as_text,
    read_values,
    scalar,
    words,
)
from engine.errors import Refused
from engine.systems import SYSTEMS
from engine.words.money import Currency, currency_named
from engine.words.text import plain, quote

Keys = dict[str, object]

DESCRIPTION = Setting("Description", words(160), "One line to remember them by.")

_ANY_AMOUNT = re.compile(
    r"[$€£]? ?(?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?:\.[0-9]{1,2})?"
    r"(?: ?(?:[$€£]|[^\W\d_][\w ,]{0,60}))?"
)


@dataclass(frozen=True)
class Character:
    system: str
    keys: Keys
    description: str = ""
    id: str = field(default="", compare=False)
    """What the roster knows them by, whatever they are called. It gives them one."""

    @property
    def name(self) -> str:
        return str(self.keys.get("name", ""))

    @property
    def identity(self) -> tuple[str, str]:
        """What no two characters in the roster may share."""
        return self.system, plain(self.name)

    @property
    def seat_keys(self) -> Keys:
        """As a table file's seat would give them."""
        return self.keys | ({"id": self.id} if self.id else {})

    @property
    def purse(self) -> str:
        return as_text(self.keys.get("stack"))

    def purse_in(self, currency: Currency) -> int | None:
        """There are no exchange rates, so a purse in another currency is as good as none."""
        return currency.parse(self.purse) if _can_read(currency, self.purse) else None

    def has_foreign_purse(self, currency: Currency) -> bool:
        return bool(self.purse) and self.purse_in(currency) is None

    def with_purse(self, purse: object) -> "Character":
        keys = {key: value for key, value in self.keys.items() if key != "stack"}
        return replace(self, keys=keys if purse is None else self.keys | {"stack": purse})

    def sheet(self) -> Sheet:
        """Without their purse, which only a table can count."""
        return SYSTEMS[self.system].read_sheet(
            self.with_purse(None).seat_keys, currency_named("gp")
        )


def fresh_id() -> str:
    return secrets.token_hex(4)


def read_character(system: str, keys: Mapping[str, object]) -> Character:
    """A checked character, with every key and value in its usual spelling."""
    settings = character_settings(system)
    tidy = tidied(settings, keys, currency_named("gp"))
    description, own_id = str(tidy.pop("description", "")), str(tidy.pop("id", ""))
    character = Character(system, tidy, description, own_id)
    character.sheet()
    return character


def character_settings(system: str) -> dict[str, Setting]:
    """All that can be said of a character. With no table, money may be in any coin."""
    return {
        key: structs.replace(setting, kind=_ANY_MONEY) if setting.kind is MONEY else setting
        for key, setting in SYSTEMS[system].settings.items()
    } | {"description": DESCRIPTION}


def tidied(settings: Mapping[str, Setting], keys: Mapping[str, object], currency: Currency) -> Keys:
    """The keys that were given, as the app would write them."""
    values = read_values(settings, keys, currency)
    return {
        key: setting.kind.write(values[key], currency)
        for key, setting in settings.items()
        if values.get(key) is not None
    }


def _read_any_money(raw: object, currency: Currency) -> object:
    text = scalar(raw)
    if not _ANY_AMOUNT.fullmatch(text) and not _can_read(currency, text):
        raise Refused(f"{quote(raw)} is not an amount of money, such as 200, 15 gp or $20.")
    return int(text) if text.isdecimal() else text


_ANY_MONEY = Kind(_read_any_money)


def _can_read(currency: Currency, text: str) -> bool:
    try:
        currency.parse(text)
    except Refused:
        return False
    return True
