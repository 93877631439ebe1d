"""A den and its entries as typed keys. Its file and the GM's page both go through these."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct, structs

from engine.core.state.rules import usual_stake
from engine.core.state.seats import BY_NAME, Sheet
from engine.core.state.settings import (
    money_keys,
    read_values,
    settings_of,
    true_keys,
    write_values,
)
from engine.dens.den import Den
from engine.dens.past import Keepsake, Marker, Opinion, Patron, new_id
from engine.dens.regulars import USUAL_HOUSE, Regular
from engine.errors import Refused, refused_at
from engine.rulebook.fewest import Keys, typed_keys
from engine.rulebook.ruleset import games_for, ruleset_for
from engine.systems import system_for
from engine.words.money import Currency, currency_named
from engine.words.text import listed, plain, quote, slug, suggest

Entry: TypeAlias = Regular | Patron | Keepsake | Marker | Opinion
E = TypeVar("E", bound=Entry)

LISTS: dict[type[Entry], str] = {
    Regular: "regulars",
    Patron: "characters",
    Keepsake: "items",
    Marker: "debts",
    Opinion: "opinions",
}
"""Where a den keeps each kind of entry."""
_WHO = {"holder", "won_from", "debtor", "creditor", "regular", "character"}
_PURSES_IN_STAKES = 40


def read_den(keys: Mapping[str, object]) -> Den:
    """One with nobody in it."""
    named = {key: value for key, value in keys.items() if slug(key) == "currency"}
    currency = read_values(settings_of(Den), named, currency_named("gp")).get("currency", "gp")
    values = read_values(settings_of(Den), keys, currency_named(currency))
    _require(values, "name", "system")
    system, house = system_for(values["system"]), values.get("house", USUAL_HOUSE)
    game = ruleset_for(values.get("game", games_for(system)[0]), system).id
    stake = values.get("stake") or usual_stake(house, currency_named(currency))
    values.update(system=system.id, game=game, house=house, currency=currency, stake=stake)
    return Den(**values)


def revised(den: Den, changes: Mapping[str, object]) -> Den:
    """With some of its settings typed anew. A new usual bet resets each game's money rules."""
    head = read_den(keys_of(den, den.coins) | dict(changes))
    kept = {field: getattr(den, field) for field in (*LISTS.values(), "ledger", "rules")}
    if plain(head.name) != plain(den.name):
        kept["formerly"] = (*den.formerly, den.name)
    if head.stake != den.stake:
        kept["rules"] = {game: _without_money(den, game) for game in den.rules}
    return structs.replace(head, **kept)


def _without_money(den: Den, game: str) -> Keys:
    money = money_keys(den.playing(game).ruleset.rules_type)
    return {key: value for key, value in den.rules[game].items() if key not in money}


def keys_of(entry: Entry | Den, coins: Currency) -> Keys:
    """Those of `settings_of` its type that say anything, and then any figures."""
    blank = {field.name: field.default for field in structs.fields(entry)}
    written = write_values(entry, coins).items()
    keys = {key: value for key, value in written if getattr(entry, key) != blank[key]}
    return keys | getattr(entry, "figures", {})


def read_entry(den: Den, kind: type[E], keys: Mapping[str, object]) -> E:
    """A person's other keys are their figures. Anyone else is named by id or by name."""
    struct: type[Struct] = kind
    settings, people = settings_of(struct), kind in (Regular, Patron)
    own = true_keys(settings)
    figures = {key: value for key, value in keys.items() if people and slug(key) not in own}
    rest = {key: value for key, value in keys.items() if key not in figures}
    values = read_values(settings, rest, den.coins)
    if kind is Regular:  # Either of the two will do for both.
        purse = values.get("purse", values.get("usual", _PURSES_IN_STAKES * den.stake))
        values = {"purse": purse, "usual": max(purse, 0)} | values
    _require(values, *(field.name for field in structs.fields(kind) if field.required))
    for key in _WHO & values.keys():
        with refused_at(key):
            values[key] = _id_of(den, values[key], key)
    if people:
        for key in figures:
            if not suggest(key, den.ruleset.system.settings) and (near := suggest(key, settings)):
                raise Refused(f"There is no key {quote(key)}.{near}")
        den.ruleset.system.read_sheet(figures | {"name": values["name"]}, den.coins)
        values["figures"] = figures
    return kind(**values)


def _require(values: Mapping[str, object], *keys: str) -> None:
    if missing := [f'"{key}"' for key in keys if values.get(key, "") == ""]:
        raise Refused(f"It needs {listed(missing)}.")


def _id_of(den: Den, typed: str, key: str) -> str:
    kind = {"regular": Regular, "character": Patron}.get(key, object)
    people = [one for one in den.people if isinstance(one, kind)]
    found = [one for one in people if one.id == typed]
    found += [one for one in people if plain(typed) in (plain(one.name), plain(one.id))]
    if not found:
        near = suggest(typed, [one.name for one in people])
        what = key if key in ("regular", "character") else "one"
        raise Refused(f"No {what} here is called {quote(typed)}.{near}")
    return found[0].id


def put(den: Den, entry: Entry, replacing: Entry | None = None) -> Den:
    """Add an entry, or have it take the place of another. A person stays who they were."""
    entries: list[Any] = list(getattr(den, LISTS[type(entry)]))
    if isinstance(entry, Regular | Patron):
        entry = _identified(den, entry, replacing)
    ids = [one.id for one in entries]
    at = ids.index(replacing.id) if replacing and replacing.id in ids else len(entries)
    entries[at : at + 1] = [entry]
    return checked(structs.replace(den, **{LISTS[type(entry)]: tuple(entries)}))


def _identified(den: Den, person: Regular | Patron, was: Entry | None) -> Regular | Patron:
    if not isinstance(was, Regular | Patron):
        return structs.replace(person, id=new_id(person.name, {one.id for one in den.people}))
    return structs.replace(person, id=was.id, known_as=known_as_after(was, person.name))


def known_as_after(person: Regular | Patron, name: str, *identities: str) -> tuple[str, ...]:
    """A game that is under way may have seated them by the name that they are giving up."""
    old_name = [BY_NAME + plain(person.name)] * (plain(person.name) != plain(name))
    return tuple(dict.fromkeys([*person.known_as, *identities, *old_name]))


def without(den: Den, entry: Keepsake | Marker | Opinion) -> Den:
    """People are part of the record, so a regular is only ever retired."""
    kept = (one for one in getattr(den, LISTS[type(entry)]) if one.id != entry.id)
    return structs.replace(den, **{LISTS[type(entry)]: tuple(kept)})


def checked(den: Den) -> Den:
    """Refuse what is there twice."""
    if name := _repeated([plain(one.name) for one in den.regulars]):
        raise Refused(f"Two regulars are named {quote(name)}.")
    if key := _repeated([one.id for one in den.people]):
        raise Refused(f"Two people have the id {quote(key)}.")
    if item := _repeated([one.id for one in den.items]):
        raise Refused(f"Two items are named {quote(item)}.")
    for what, entries in (("debts", den.debts), ("opinions", den.opinions)):
        if pair := _repeated([one.id for one in entries]):
            raise Refused(f"There are two {what} between {listed(sorted(map(den.name_of, pair)))}.")
    for debt in den.debts:
        if debt.debtor == debt.creditor:
            raise Refused(f"{den.name_of(debt.debtor)} cannot owe themselves.")
    return den


def _repeated(ids: list[Any]) -> Any:
    return next((one for one, times in Counter(ids).items() if times > 1), None)


def figures_of(den: Den, sheet: Sheet) -> Keys:
    """A sheet's keys, less its name and what holds for one table only."""
    system = den.ruleset.system
    keys = typed_keys(system, sheet, den.coins).items()
    passing = {"id", "name", *(key for key, one in system.settings.items() if one.one_evening)}
    return {key: value for key, value in keys if key not in passing}


def regular_from(den: Den, sheet: Sheet, description: str = "") -> Regular:
    """To `put` in the den. One with no purse is given a usual one."""
    purse = sheet.stack or _PURSES_IN_STAKES * den.stake
    own = {"npc", "stack", *settings_of(Regular)}
    return Regular(
        name=sheet.name,
        description=description,
        temperament=sheet.temperament,
        skill=sheet.skill,
        mannerism=sheet.mannerism,
        figures={key: one for key, one in figures_of(den, sheet).items() if key not in own},
        purse=purse,
        usual=purse,
        known_as=(sheet.identity,),
    )
