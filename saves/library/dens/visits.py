"""A game's place in its den: read at the start, and written at the end (D7)."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from msgspec import structs

from engine.dens.tables import at_a_new_den, den_named_in, table_at
from engine.errors import Refused
from engine.game import Game
from engine.recap.ending import Ending, ending_of
from engine.recap.visit import founded, with_people, with_visit, without_ending, without_visit
from engine.setup import Setup, flattened, read_setup
from saves.library.dens import change_den, find_den, found_den
from saves.savefile import identity_of


def setup_in_its_den(keys: Mapping[str, object]) -> Setup:
    """Of a table file's keys. Nothing is written."""
    keys = flattened(keys)
    name = den_named_in(keys)
    den = find_den(name) if name else None
    table = table_at(den, keys) if den else at_a_new_den(keys) if name else keys
    return in_its_den(read_setup(table))


def in_its_den(setup: Setup) -> Setup:
    """With the den as it now stands, or as this table would found it."""
    if not (name := setup.rules.den):
        return setup
    den = find_den(name) or with_people(
        founded(name, setup.ruleset, setup.rules), setup.sheets, rolled=setup.den
    )
    den.check_table(setup.rules.currency, setup.ruleset.system.id)
    return structs.replace(setup, den=den)


def found_if_new(setup: Setup) -> None:
    with suppress(Refused):  # It is there already, or else the game's end tries again.
        if setup.den:
            found_den(setup.den)


class Scribe:
    """Keeps a game's den up to date, around each writing of its save.

    A visit is taken out before the save changes, and put in after. So wherever the app is killed,
    the den has the save's ending or none, and none is put right when the save is next opened.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self._written = self._ending()
        with suppress(Refused):  # A den that has gone is not founded again by looking at a save.
            den = find_den(game.den) if self._written else None
            if den and all(visit.id != identity_of(game) for visit in den.visits):
                self._written = None

    def keep_as_den(self, name: str) -> None:
        """Found a den with a finished game that was not played in one."""
        game = self.game
        if game.den:
            raise Refused(f"This game is part of {game.den} already.")
        ending = ending_of(game, identity_of(game))
        game.history.origin.den, self._written = _found(name, ending), ending

    def take_out_if_changed(self) -> None:
        """A new ending clears away any other, even a copy's. An undo takes back only its own."""
        name, ending = self.game.den, self._ending()
        if ending != self._written and find_den(name):
            if ending:
                change_den(name, partial(without_visit, game=ending.game))
            elif self._written:
                change_den(name, partial(without_ending, ending=self._written))
        self._written = self._written if ending == self._written else None

    def put_in(self) -> None:
        if not (ending := self._ending()):
            self.take_out_if_changed()  # That may have failed, before the save.
        elif ending != self._written:
            name = self.game.den
            if find_den(name):
                change_den(name, partial(with_visit, ending=ending))
            else:
                _found(name, ending)
            self._written = ending

    def _ending(self) -> Ending | None:
        game = self.game
        return ending_of(game, identity_of(game)) if game.table.finished and game.den else None


def _found(name: str, ending: Ending) -> str:
    den = with_visit(founded(name, ending.ruleset, ending.rules), ending)
    found_den(den)
    return den.name
