"""Reading house rules and characters from typed keys and values."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.errors import Refused
from engine.money import currency_named
from engine.ruleset import Ruleset
from engine.settings import is_blank, read_values, scalar, settings_of
from engine.table import Rules, Sheet
from engine.text import plain, quote, slug


def read_rules(ruleset: Ruleset[Any], keys: Mapping[str, object]) -> Rules:
    named = [value for key, value in keys.items() if slug(key) == "currency"]
    currency = currency_named("gp" if not named or is_blank(named[0]) else scalar(named[0]))
    settings = settings_of(ruleset.rules_type)
    for key in keys:
        if slug(key) == "realcards":
            raise Refused(f'{quote(key)} is for one seat. For the table, write hands = "real".')
    values = read_values(settings, keys, currency)
    return ruleset.rules_type.from_values(values, currency)


def read_sheet(ruleset: Ruleset[Any], keys: Mapping[str, object], currency: str = "gp") -> Sheet:
    sheet_type = ruleset.sheet_type
    settings = settings_of(sheet_type) | sheet_type.extra_settings()
    house_rules = {slug(key) for key in settings_of(ruleset.rules_type)} - set(map(slug, settings))
    for key in keys:
        if slug(key) in house_rules:
            raise Refused(f"{quote(key)} is a house rule. Move it above the first [[seats]].")
    values = read_values(settings, keys, currency_named(currency))
    if not values.get("name"):
        raise Refused("A name is needed.")
    return sheet_type.from_values(values)


def check_names(sheets: Iterable[Sheet]) -> None:
    taken = set()
    for sheet in sheets:
        if plain(sheet.name) in taken:
            raise Refused(f"Two seats are named {quote(sheet.name)}. Give each its own name.")
        taken.add(plain(sheet.name))
