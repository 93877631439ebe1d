"""Reading house rules and characters from typed keys and values."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from msgspec import Struct

from engine.core.state.rules import Rules, usual_stake
from engine.core.state.seats import Sheet
from engine.core.state.settings import (
    as_text,
    check_values,
    is_blank,
    money_keys,
    read_values,
    scalar,
    settings_of,
    true_keys,
)
from engine.errors import Refused
from engine.rulebook.ruleset import Ruleset
from engine.words.money import currency_named, currency_of
from engine.words.text import plain, quote, slug


def currency_shown(
    ruleset: Ruleset[Any], keys: Mapping[str, object], seats: Iterable[Mapping[str, object]] = ()
) -> str | None:
    """That of the first amount to name its coin, in these house rules or seats."""
    amounts = chain(_amounts(ruleset.rules_type, keys), *(_amounts(Sheet, seat) for seat in seats))
    in_prizes = (
        currency_of(as_text(value), in_a_sentence=True)
        for key, value in keys.items()
        if slug(key) in ("prize", "prizes")
    )
    return next(filter(None, chain(map(currency_of, amounts), in_prizes)), None)


def _amounts(struct: type[Struct], keys: Mapping[str, object]) -> Iterator[str]:
    true, money = true_keys(settings_of(struct)), money_keys(struct)
    return (as_text(value) for key, value in keys.items() if true.get(slug(key)) in money)


def read_rules(
    ruleset: Ruleset[Any], keys: Mapping[str, object], seats: Iterable[Mapping[str, object]] = ()
) -> Rules:
    """`seats` are looked at only for their currency."""
    named = (one for key, one in keys.items() if slug(key) == "currency" and not is_blank(one))
    name = next(map(scalar, named), None) or currency_shown(ruleset, keys, seats) or "gp"
    currency = currency_named(name)
    for key in keys:
        if slug(key) == "realcards":
            raise Refused(f'{quote(key)} is for one seat. For the table, write hands = "real".')
    values = read_values(settings_of(ruleset.rules_type), keys, currency)
    if values.get("house") and money_keys(ruleset.rules_type).isdisjoint(values):
        values |= ruleset.rules_type.at_stakes(usual_stake(values["house"], currency))
    rules = ruleset.rules_type.from_values({"currency": name} | values, currency)
    if rules.patience and ruleset.heats:
        raise Refused("patience: nobody walks away from a tournament. Leave it out.")
    check_values(rules, currency)  # What follows from them must fit in a save too.
    return rules


def read_sheet(ruleset: Ruleset[Any], keys: Mapping[str, object], currency: str = "gp") -> Sheet:
    settings = ruleset.system.settings
    house_rules = {slug(key) for key in settings_of(ruleset.rules_type)} - set(map(slug, settings))
    for key in keys:
        if slug(key) in house_rules:
            raise Refused(f"{quote(key)} is a house rule. Move it above the first [[seats]].")
    for amount in _amounts(Sheet, keys):
        _check_currency(amount, currency)
    sheet = ruleset.system.read_sheet(keys, currency_named(currency))
    if (sheet.table or sheet.bye) and not ruleset.heats:
        raise Refused('This game has no heats, so leave out "table" and "bye".')
    return sheet


def _check_currency(amount: str, currency: str) -> None:
    try:
        currency_named(currency).parse(amount)
    except Refused:
        if currency_of(amount) not in (None, currency) and "=" not in currency:
            raise Refused(
                f"stack: {quote(amount)} is in another currency, and there are no exchange rates. "
                f"What do they bring in {currency}?"
            ) from None


def check_names(sheets: Iterable[Sheet]) -> None:
    taken = set()
    for sheet in sheets:
        if plain(sheet.name) in taken:
            raise Refused(f"Two seats are named {quote(sheet.name)}. Give each its own name.")
        taken.add(plain(sheet.name))
