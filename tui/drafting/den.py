"""A den under the GM's pen. Each change is written at once, to the den as it is by then."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from msgspec import NODEFAULT, structs
from msgspec.structs import replace

from engine.core.state.seats import Sheet
from engine.core.state.settings import Setting, is_blank, settings_of, words
from engine.dens.den import Den
from engine.dens.entries import (
    LISTS,
    Entry,
    keys_of,
    put,
    read_entry,
    regular_from,
    revised,
)
from engine.dens.past import MAX_NOTE, NOTES, PERSON, Patron
from engine.dens.regulars import Regular
from engine.errors import Refused
from engine.rulebook.ruleset import games_for, ruleset_for
from engine.words.text import quote
from saves.characters import Character, Keys
from saves.library.dens import change_den, open_den
from tui.drafting.entries import Entries
from tui.drafting.table import Draft

Change: TypeAlias = Callable[[Den], Den]

_HOOK = Setting("Hook", words(MAX_NOTE), "It stays until you remove it.")


class Slip(NamedTuple):
    """A form to fill in, and what it makes of a den, given the entries that were changed."""

    entries: Entries
    apply: Callable[[Den, Keys], Den]


class DenDraft:
    def __init__(self, name: str) -> None:
        self.den = open_den(name)

    def change(self, change: Change) -> None:
        self.den = change_den(self.den.name, change)

    def house_slip(self) -> Slip:
        settings = {key: one for key, one in settings_of(Den).items() if one.kind is not NOTES}
        settings["game"] = _offering(settings["game"], *games_for(self.den.ruleset.system))
        return self._slip(settings, keys_of(self.den, self.den.coins), revised)

    def hook_slip(self, hook: str = "") -> Slip:
        def apply(den: Den, typed: Keys) -> Den:
            den, own = without_hook(den, hook) if hook else den, typed["hook"]
            return structs.replace(den, hooks=(*den.hooks, *[str(own)] * (not is_blank(own))))

        return self._slip({"hook": _HOOK}, {"hook": hook}, apply)

    def entry_slip(self, kind: type[Entry], entry: Entry | None = None) -> Slip:
        """For a new one, if none is given."""

        def apply(den: Den, typed: Keys) -> Den:
            now = entry and _as_it_is(den, entry)
            keys = (keys_of(now, den.coins) if now else {}) | typed
            filled = {key: value for key, value in keys.items() if not is_blank(value)}
            return put(den, read_entry(den, kind, filled), now)

        den, own = self.den, settings_of(kind)
        settings, values = dict(own), keys_of(entry, den.coins) if entry else {}
        for key in (key for key in own if own[key].kind is PERSON):
            people = (self._called(one.id) for one in _who_can_be(den, key))
            settings[key] = _offering(own[key], *people)
            values[key] = values.get(key) and self._called(str(values[key]))
        if kind is Regular:
            figures, common = den.ruleset.system.settings, settings_of(Sheet)
            settings |= {k: replace(figures[k], advanced=True) for k in figures if k not in common}
        fields = (one for one in structs.fields(kind) if one.default is not NODEFAULT)
        return self._slip(settings, values, apply, {one.name: one.default for one in fields})

    def waiting_room(self) -> Draft:
        """A table of the regulars, at which the roster and the importer can seat more."""
        system = self.den.ruleset.system
        roomiest = max(games_for(system), key=lambda game: ruleset_for(game, system).most_seats)
        table = Draft(system.id, roomiest)
        for one in self.den.regulars:
            table.seat(Character(system.id, {"name": one.name}))
        return table

    def _called(self, who: str) -> str:
        """Their name, unless somebody shares it."""
        name = self.den.name_of(who)
        return name if sum(one.name == name for one in self.den.people) == 1 else who

    def _slip(
        self,
        settings: Mapping[str, Setting],
        values: Keys,
        apply: Callable[[Den, Keys], Den],
        defaults: Keys | None = None,
    ) -> Slip:
        shown = {key: one for key, one in settings.items() if one.changes != "never"}
        filled = {key: values[key] for key in shown if not is_blank(values.get(key))}
        entries = Entries(shown, filled, lambda: self.den.coins, lambda _: defaults or {})
        return Slip(entries, apply)


def all_of(den: Den, kind: type[Entry]) -> tuple[Entry, ...]:
    return tuple(getattr(den, LISTS[kind]))


def _as_it_is(den: Den, entry: Entry) -> Entry:
    """A game may have ended in the den since its page was opened."""
    if now := next((one for one in all_of(den, type(entry)) if one.id == entry.id), None):
        return now
    raise Refused(f"That is no longer in {quote(den.name)}.")


def with_regular(den: Den, character: Character) -> Den:
    if character.system != den.system:
        raise Refused(f"This den plays {den.ruleset.system.title}.")
    sheet = structs.replace(character.sheet(), stack=character.purse_in(den.coins))
    return put(den, regular_from(den, sheet, character.description))


def with_retirement_turned(den: Den, regular: Regular) -> Den:
    now = _as_it_is(den, regular)
    return put(den, structs.replace(now, retired=not regular.retired), now)


def without_hook(den: Den, hook: str) -> Den:
    """One that was drawn from the record is struck, so that it is not drawn again."""
    if hook in den.hooks:
        return structs.replace(den, hooks=tuple(one for one in den.hooks if one != hook))
    return structs.replace(den, struck=(*den.struck, hook))


def _offering(setting: Setting, *choices: str) -> Setting:
    return replace(setting, kind=replace(setting.kind, choices=choices))


def _who_can_be(den: Den, role: str) -> tuple[Regular | Patron, ...]:
    if role == "regular":
        return den.regulars
    return den.characters if role == "character" else den.people
