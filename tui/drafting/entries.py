"""Settings being filled in: their values, their defaults, and what is wrong with each."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.state.seats import HEAT_KEYS, Sheet
from engine.core.state.settings import Setting, as_text, is_blank, settings_of, write_values
from engine.errors import Refused
from engine.systems import SYSTEMS
from engine.words.money import Currency, currency_named
from engine.words.text import listed
from saves.characters import Character, Keys, character_settings, tidied

_BLANK_MEANS = re.compile(r"Blank(?::| is) ([^.]+)")
_NO_DEFAULT = ("name", "description", "stack")


class Layout(NamedTuple):
    """The keys that a form shows at first, and those that it folds away."""

    usual: list[str]
    rare: list[str]


class Entries:
    """It edits `values` in place. A blank is left out of them, to take its default."""

    def __init__(
        self,
        settings: Mapping[str, Setting],
        values: Keys,
        currency: Callable[[], Currency],
        complete: Callable[[Keys], Keys],
        lay_out: Callable[[Keys], Layout] | None = None,
    ) -> None:
        """`complete` adds the defaults to some values. They depend on them, as `lay_out` may."""
        self.settings, self.values, self._untouched = settings, values, dict(values)
        self._currency, self._complete = currency, complete
        self._lay_out = lay_out or self._by_rarity
        self._defaults, self.layout = complete({}), self._lay_out({})
        self.review()

    @property
    def changes(self) -> Keys:
        """What has been typed since it was made. One that was cleared is None."""
        now, was = self.values, self._untouched
        return {key: now.get(key) for key in was | now if now.get(key) != was.get(key)}

    def text(self, key: str) -> str:
        value = self.values.get(key)
        if self.settings[key].kind.sections and isinstance(value, list):
            value = [section["name"] for section in value]
        return as_text(value)

    def default(self, key: str) -> str:
        explained = _BLANK_MEANS.search(self.settings[key].help)
        return as_text(self._defaults.get(key)) or (explained[1] if explained else "")

    def choices(self, key: str) -> tuple[str, ...]:
        """With a blank among them, if that means something else."""
        choices = self.settings[key].kind.choices
        return ("", *choices) if choices and self.default(key) not in choices else choices

    def choice(self, key: str) -> str:
        choices = self.choices(key)
        return next((one for one in (self.text(key), self.default(key)) if one in choices), "")

    def set(self, key: str, text: str) -> None:
        if is_blank(text):
            self.values.pop(key, None)
        else:
            self.values[key] = text
        self.review()

    def in_words(self, values: Keys) -> str:
        said = (f"{self.settings[key].label} {as_text(value)}" for key, value in values.items())
        return ", ".join(said).lower()

    def tidied(self) -> Keys:
        return tidied(self.settings, self.values, self._currency())

    def blamed(self, sentence: str) -> str | None:
        return next((key for key in self.settings if sentence.startswith(f"{key}: ")), None)

    def labelled(self, sentence: str) -> str:
        """A refusal with the form's labels in place of the table file's keys."""
        if key := self.blamed(sentence):
            sentence = self.settings[key].label + sentence.removeprefix(key)
        for key, setting in self.settings.items():
            if "_" in key:
                sentence = re.sub(rf"\b{key}\b", f'"{setting.label}"', sentence)
        return sentence

    def review(self) -> None:
        self.errors: dict[str, str] = {}
        for key in filter(self.values.__contains__, self.settings):
            try:
                self.settings[key].read(self.values[key], self._currency())
            except Refused as refusal:
                self.errors[key] = str(refusal)
        sound = {key: value for key, value in self.values.items() if key not in self.errors}
        with suppress(Refused):  # While values contradict each other, the last defaults stand.
            self._defaults, self.layout = self._complete(sound), self._lay_out(sound)

    def _by_rarity(self, _: Keys) -> Layout:
        rare = [key for key, setting in self.settings.items() if setting.advanced]
        return Layout([key for key in self.settings if key not in rare], rare)


def character_entries(character: Character, table_currency: str | None, *, heats: bool) -> Entries:
    """Away from a table, their money may be in any coin."""

    def with_defaults(values: Keys) -> Keys:
        figures = {key: value for key, value in values.items() if key not in _NO_DEFAULT}
        sheet = system.read_sheet(figures | {"name": "?"}, currency)
        return write_values(sheet, currency) | dict.fromkeys(_NO_DEFAULT)

    system, currency = SYSTEMS[character.system], currency_named(table_currency or "gp")
    settings = character_settings(character.system)
    unused = ("id",) if heats else ("id", *HEAT_KEYS)
    values = {key: value for key, value in character.keys.items() if key not in unused}
    values["description"] = character.description
    # A purse in another currency may sit down as it is, to be asked about at the table.
    if table_currency and not character.has_foreign_purse(currency):
        settings = settings | system.settings
    common = [*settings_of(Sheet), "description"]
    keys = sorted(settings, key=lambda key: (key not in ("name", "npc"), key in common))
    settings = {key: _offering_ratings(settings[key]) for key in keys if key not in unused}
    for key in system.sheet_type.extra_settings():
        settings[key] = replace(settings.pop(key), advanced=True)
    return Entries(settings, values, lambda: currency, with_defaults)


def _offering_ratings(setting: Setting) -> Setting:
    if not setting.ratings:
        return setting
    ratings = listed([f"{word} ({figure})" for word, figure in setting.ratings.items()], "or")
    return replace(setting, help=f"{setting.help} You can type a rating: {ratings}.".lstrip())
