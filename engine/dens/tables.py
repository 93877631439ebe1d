"""A table file, once `flattened`, takes from the den it names whatever it leaves unsaid (D7)."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from engine.core.state.seats import Sheet
from engine.core.state.settings import FLAG, as_text, is_blank, money_keys, settings_of, true_keys
from engine.dens.den import Den
from engine.dens.regulars import REGULARS, Regular
from engine.errors import Refused
from engine.rulebook.fewest import Keys
from engine.rulebook.ruleset import is_open
from engine.systems import system_for
from engine.words.text import slug

_NO_RULES = {"den", "name", "game", "system", "currency", "goal", "seats"}
_FIELD = ("entrants", "field", "fieldsize")
_FULL_TABLE = 6


def den_named_in(keys: Mapping[str, object]) -> str:
    return as_text(_by_slug(keys).get("den"))


def table_at(den: Den, keys: Mapping[str, Any]) -> Keys:
    """With no NPC of its own, it gets the regulars. They bring the purses that the den has."""
    typed = _by_slug(keys)
    game = typed.get("game", den.game)
    if "system" in typed or not is_open(game):
        den.check_table(system=system_for(typed.get("system", game)).id)
    den.check_table(currency=as_text(typed.get("currency")))
    den = den.playing(str(game))
    true = true_keys(settings_of(den.ruleset.rules_type))
    given = {true.get(key, key) for key in typed}
    usual = den.house_rules()
    if given - _NO_RULES:
        stakes = given & money_keys(den.ruleset.rules_type)
        named = {key: usual[key] for key in ("name", "currency")}
        usual = named if stakes else named | den.money_rules()
    head = {"game": den.game, "system": den.system, **usual}
    table = {key: value for key, value in head.items() if key not in given} | dict(keys)
    return table | {"seats": _with_regulars(den, keys["seats"])}


def at_a_new_den(keys: Mapping[str, Any]) -> Keys:
    """A lone character finds regulars there, and so does a party with none in a `house`."""
    typed, seats = _by_slug(keys), keys["seats"]
    added: Keys = {"name": typed["den"]}
    no_npc = bool(seats) and all("npc" not in _by_slug(seat) for seat in seats)
    if no_npc and ("house" in typed or len(seats) == 1) and typed.keys().isdisjoint(_FIELD):
        added["entrants"] = max(min(len(seats) + REGULARS, _FULL_TABLE), len(seats))
    return {key: value for key, value in added.items() if key not in typed} | dict(keys)


def _by_slug(keys: Mapping[str, object]) -> dict[str, Any]:
    return {slug(key): value for key, value in keys.items() if not is_blank(value)}


def _with_regulars(den: Den, seats: list[Keys]) -> list[Keys]:
    sheets = [_who(den, _by_slug(seat)) for seat in seats]
    known = den.recognise(sheets)
    seated = [
        _as_regular(den, one, seat) if isinstance(one := known.get(n), Regular) else seat
        for n, seat in enumerate(seats)
    ]
    if any(sheet.npc for sheet in sheets):
        return seated
    return seated + [den.seat_of(one) for one in den.seated_with(len(seats))]


def _who(den: Den, typed: Keys) -> Sheet:
    """A regular's name alone is enough to seat them."""
    name, own_id = as_text(typed.get("name")), as_text(typed.get("id"))
    npc = typed.keys() == {"name"} and bool(den.recognise([Sheet(name=name, npc=True)]))
    with suppress(Refused):  # Reading the seat says what is wrong with it.
        npc = FLAG.read(typed.get("npc", npc), den.coins)
    return Sheet(name=name, id=own_id, npc=npc)


def _as_regular(den: Den, regular: Regular, seat: Keys) -> Keys:
    purse = {"stack", *settings_of(Sheet)["stack"].aliases}
    rest = {key: value for key, value in seat.items() if slug(key) not in purse}
    own = den.seat_of(regular)
    return own if _by_slug(rest).keys() <= {"name", "npc"} else rest | {"stack": own["stack"]}
