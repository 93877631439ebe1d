"""One game's house rules as they are being agreed: what was typed, over what set-up suggests."""

from collections.abc import Callable
from contextlib import suppress
from inspect import get_annotations
from typing import Any

from msgspec import structs

from engine.core.state.rules import Rules
from engine.core.state.settings import Setting, as_text, choice, settings_of, write_values
from engine.dens.flavours import lore_of, unused_sign
from engine.errors import Refused
from engine.recap.forecast import Forecast
from engine.rulebook.admitting import at_risk, stand_in_purse
from engine.rulebook.fewest import fewest_keys
from engine.rulebook.ruleset import GAMES, Ruleset, about, games_for, is_open
from engine.rulebook.sheets import currency_shown, read_rules
from engine.systems import SYSTEMS
from engine.words.money import Currency, currency_named, currency_of
from saves.characters import Keys
from saves.library import save_paths
from tui.drafting.chair import Chair
from tui.drafting.entries import Entries, Layout
from tui.drafting.purpose import AIMS, ROWS, Purpose

_AN_HOUR, _SHORT_MINUTES = 60, 50
_FIRST_ROWS = 5
"""The system, the game and its chief rules. After the purpose, the rest are folded away."""
_OF_THE_NIGHT = ("rail", "tells", "secret_cheats")
"""They mean nothing in a game that has no `night`."""

COMMON = {*settings_of(Rules), *ROWS}
"""What a change of game leaves as it is."""


class Agreement:
    def __init__(
        self,
        ruleset: Ruleset[Any],
        typed: Keys,
        chairs: Callable[[], list[Chair]],
        extras: Callable[[], list[Chair]],
    ) -> None:
        self.ruleset, self._chairs = ruleset, chairs
        self.typed = typed | {"system": ruleset.system.title, "game": ruleset.title}
        self.phones = False
        """Whether the players will have a device each."""
        self._settings = settings_of(ruleset.rules_type)
        signs, saved = lore_of(ruleset.system).signs, (path.stem for path in save_paths())
        self._suggested: Keys = {"name": unused_sign(signs, saved)}
        if ruleset.night:
            self._suggested |= {"rail": True, "tells": True}
        self.purpose = Purpose(
            lambda: chairs() + extras(), self.purse_of, self._risk_of, lambda: self.currency
        )
        self._rows = self._form() | self.purpose.rows(self.typed)
        self.entries = Entries(
            self._rows, self.typed, lambda: self.currency, self._complete, self._lay_out
        )

    @property
    def named_currency(self) -> str | None:
        """The one that was typed, or else that of the first amount to name its coin."""
        if name := as_text(self.typed.get("currency")):
            with suppress(Refused):
                currency_named(name)
                return name
        in_purses = (currency_of(chair.character.purse) for chair in self._chairs())
        return currency_shown(self.ruleset, self.typed) or next(filter(None, in_purses), None)

    @property
    def currency_name(self) -> str:
        """A game that is open to any system is played for the coin of the system's setting."""
        usual = lore_of(self.ruleset.system).currency if is_open(self.ruleset.id) else "gp"
        return self.named_currency or usual

    @property
    def currency(self) -> Currency:
        return currency_named(self.currency_name)

    @property
    def has_a_goal(self) -> bool:
        return self.typed.get("goal") in AIMS

    def keys(self, typed: Keys | None = None) -> Keys:
        """The rules as a table file would give them, not yet checked."""
        typed = self.typed if typed is None else typed
        return self._house_keys(typed) | self.purpose.rules(typed)

    def review(self) -> None:
        """The purpose's rows follow what was chosen, and who is seated."""
        self._rows |= self.purpose.rows(self.typed)
        self.entries.review()

    def purse_of(self, chair: Chair) -> int:
        with suppress(Refused):
            if chair.character.purse:
                return self.currency.parse(chair.character.purse)
            rules = read_rules(self.ruleset, self._house_keys(self.typed))
            return stand_in_purse(self.ruleset, rules, chair.character.sheet())
        return 0

    def _risk_of(self, chair: Chair) -> int:
        with suppress(Refused):
            rules = read_rules(self.ruleset, self._house_keys(self.typed))
            sheet = structs.replace(chair.character.sheet(), stack=self.purse_of(chair))
            return at_risk(self.ruleset, rules, sheet)
        return 0

    def _house_keys(self, typed: Keys) -> Keys:
        keys = self._suggested | {"currency": self.currency_name}
        keys |= {"hands": "devices"} if self.phones else {}
        return keys | {
            key: value for key, value in typed.items() if key in self._settings and key not in ROWS
        }

    def read(self) -> Rules:
        return read_rules(self.ruleset, self.keys())

    def shorter(self, forecast: Forecast) -> Keys:
        """The keys that would end an endless game, or one of over an hour, well within one."""
        if forecast.minutes > _AN_HOUR or (forecast.stopped_after and forecast.minutes):
            rounds = max(int(forecast.rounds * _SHORT_MINUTES / forecast.minutes), 1)
            with suppress(Refused):
                keys = self.read().shortened(rounds, len(forecast.seats))
                if read_rules(self.ruleset, self.keys() | keys) != self.read():
                    return keys
        return {}

    def take_up(self, rules: Rules) -> None:
        """Become just these rules, whatever set-up would have suggested."""
        wanted = write_values(rules, currency_named(rules.currency))
        wanted.pop("goal", None)
        self.typed["currency"] = rules.currency
        self.typed |= fewest_keys(wanted, self._complete, self.typed)

    def for_a_file(self) -> Keys:
        """The rules that were typed, and any others that differ from a table file's defaults."""
        plainest = read_rules(self.ruleset, {"currency": self.currency_name})
        usual = write_values(plainest, self.currency) | {"currency": "gp"}
        return {
            key: value
            for key, value in write_values(self.read(), self.currency).items()
            if key in self.typed or value != usual.get(key)
        }

    def _complete(self, typed: Keys) -> Keys:
        rules = write_values(read_rules(self.ruleset, self.keys(typed)), self.currency)
        rules |= self.purpose.defaults(typed)
        return rules | {"system": self.ruleset.system.title, "game": self.ruleset.title}

    def _form(self) -> dict[str, Setting]:
        """A game's own rules come before those that it shares with others."""
        systems = choice(*(one.title for one in SYSTEMS.values()))
        games = choice(*(GAMES[game] for game in games_for(self.ruleset.system)))
        declared = (key for kind in self.ruleset.rules_type.mro() for key in get_annotations(kind))
        keys = sorted(filter(self._settings.__contains__, declared), key=COMMON.__contains__)
        return {
            "system": Setting("System", systems, "The RPG that the characters come from."),
            "game": Setting("Game", games, about(self.ruleset.id)),
        } | {key: self._settings[key] for key in keys}

    def _lay_out(self, typed: Keys) -> Layout:
        """A rule that does not apply is left out, unless something was typed for it."""
        rules, seats = read_rules(self.ruleset, self.keys(typed)), len(self._chairs())
        idle = () if self.ruleset.night else _OF_THE_NIGHT
        shown = [
            key
            for key, setting in self._rows.items()
            if key not in ROWS
            if key in self.typed or (key not in idle and setting.applies(rules, seats))
        ]
        shown.sort(key=lambda key: self._rows[key].advanced)
        usual, rare = self.purpose.lay_out(typed)
        return Layout(shown[:_FIRST_ROWS] + usual, rare + shown[_FIRST_ROWS:])
