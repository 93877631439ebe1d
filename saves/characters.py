"""A character away from any table: a game, and figures under the table file's keys."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from engine.errors import Refused
from engine.money import Currency, currency_named
from engine.ruleset import ruleset_for
from engine.settings import MONEY, Kind, Setting, read_values, scalar, settings_of, words
from engine.sheets import read_sheet
from engine.table import Sheet
from engine.text import plain, quote

Keys = dict[str, object]

DESCRIPTION = Setting("Description", words(160), "One line to remember them by.")

_ANY_AMOUNT = re.compile(
    r"[$€£]? ?(?P<whole>[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?:\.[0-9]{1,2})?"
    r"(?: ?(?:[$€£]|[^\W\d_][\w ,]{0,60}))?"
)


@dataclass(frozen=True)
class Character:
    game: str
    keys: Keys
    description: str = ""

    @property
    def name(self) -> str:
        return str(self.keys.get("name", ""))

    @property
    def identity(self) -> tuple[str, str]:
        """What no two characters in the roster may share."""
        return self.game, plain(self.name)

    def keys_for(self, currency: str | None) -> Keys:
        """The figures, with money that a table of this currency, or else of any, can read."""
        settings = settings_of(ruleset_for(self.game).sheet_type)
        money = {key for key, setting in settings.items() if setting.kind is MONEY}
        return {
            key: _exchanged(value, currency) if key in money else value
            for key, value in self.keys.items()
        }

    def sheet(self) -> Sheet:
        return read_sheet(ruleset_for(self.game), self.keys_for("gp"))


def read_character(game: str, keys: Mapping[str, object]) -> Character:
    """A checked character, with every key and value in its usual spelling."""
    settings = character_settings(game)
    tidy = tidied(settings, keys, currency_named("gp"))
    description = str(tidy.pop("description", ""))
    character = Character(game, tidy, description)
    character.sheet()
    return character


@cache
def character_settings(game: str) -> dict[str, Setting]:
    """All that can be said of a character. With no table, money may be in any coin."""
    sheet_type = ruleset_for(game).sheet_type
    settings = settings_of(sheet_type) | sheet_type.extra_settings()
    return {
        key: replace(setting, kind=_ANY_MONEY) if setting.kind is MONEY else setting
        for key, setting in settings.items()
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


def _exchanged(amount: object, currency: str | None) -> object:
    """There are no exchange rates, so foreign money keeps its number and loses its coin.

    >>> _exchanged("$1,200.50", "gp"), _exchanged("2 gp 5 sp", "gp")
    (1200, '2 gp 5 sp')
    """
    text = scalar(amount)
    if currency and _can_read(currency_named(currency), text):
        return amount
    if found := _ANY_AMOUNT.fullmatch(text):
        return int(found["whole"].replace(",", ""))
    gold = currency_named("gp")
    return gold.parse(text) // gold.unit if _can_read(gold, text) else amount


def _can_read(currency: Currency, text: str) -> bool:
    try:
        currency.parse(text)
    except Refused:
        return False
    return True
