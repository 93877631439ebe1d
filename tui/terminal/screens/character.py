"""Typing in a character, or checking each of those that were imported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from engine.systems import SYSTEMS
from engine.words.text import counted
from saves.characters import Character, read_character
from saves.characters.party import for_the_roster, namesake
from saves.characters.roster import Taken, store, store_while_new
from tui.drafting.entries import character_entries
from tui.present.asides.figures import introduced
from tui.terminal.draw.ink import Row
from tui.terminal.forms.form import Form
from tui.terminal.forms.parts import Panel
from tui.terminal.forms.screen import CANCEL, FormScreen
from tui.terminal.keys import Actions, Key

if TYPE_CHECKING:  # It would load the importers.
    from tui.terminal.forms.notes import Notes


def keep(
    screen: FormScreen,
    character: Character,
    then: Callable[[Character], None],
    replacing: Sequence[Character] = (),
) -> None:
    """Put a character in the roster, asking before another is overwritten."""
    try:
        (stored,) = store([character], replacing=replacing)
    except Taken as taken:
        again = partial(keep, screen, character, then, [*replacing, taken.holder])
        screen.yes_or_no(f"{taken} Replace them?", again)
    else:
        then(stored)


@dataclass(frozen=True)
class Destination:
    """Where a finished character goes: into the roster, or to a table."""

    take: Callable[[Character], None]
    """Seats them, or hears that they were stored. It may refuse."""
    currency: str | None = None
    """The table's, once it has one."""
    to_roster: bool = True
    replacing: Sequence[Character] = ()
    heats: bool = False
    """Whether a first heat or a bye means anything there."""


class CharacterScreen(FormScreen):
    DEFAULT_CSS = """
    CharacterScreen Panel { width: 11fr; max-width: 78; }
    CharacterScreen Notes { width: 9fr; }
    CharacterScreen.narrow #cloth { layout: vertical; }
    CharacterScreen.narrow Panel { width: 100%; }
    CharacterScreen.narrow Notes { height: 40%; }
    """
    keys = (
        Key("Enter", "accept", "accept"),
        Key("Ctrl+O", "more notes", "more"),
        Key("Ctrl+Y", "accept all", "accept all"),
        Key("Ctrl+N", "skip", "skip"),
        CANCEL,
    )

    def __init__(
        self, title: str, characters: list[Character], to: Destination, notes: "Notes | None" = None
    ) -> None:
        super().__init__(title, "")
        self._name_alone, self._characters, self._to, self._notes = title, characters, to, notes
        self.part = self.form = Form(character_entries(characters[0], to.currency, heats=to.heats))
        self.panels = [Panel("Character", self.form), *filter(None, [notes])]
        self._go_to(0)

    @property
    def _left(self) -> int:
        return len(self._characters) - self._at

    def redraw(self) -> None:
        super().redraw()
        if not self._notes:
            self.query_one(Panel).styles.max_height = len(self.form.lines.items) + 2

    def explanation(self) -> tuple[str, Row]:
        return self.form.explanation()

    def actions(self) -> Actions:
        actions = {"accept": self._accept, "back": self._cancel}
        if self._left > 1:
            actions |= {"accept all": self._accept_all, "skip": self._next}
        return {**actions, **(self._notes.actions() if self._notes else {})}

    def _go_to(self, at: int) -> None:
        self._at, self._system = at, self._characters[at].system
        place = f" {at + 1} of {len(self._characters)}" if self._characters[1:] else ""
        self.heading = self._name_alone + place, SYSTEMS[self._system].title
        entries = character_entries(self._characters[at], self._to.currency, heats=self._to.heats)
        if self._notes:
            self._notes.turn_to(at, entries)
        self.form.load(entries)

    def _accept(self) -> None:
        character = self.form.check(
            lambda: read_character(self._system, self.form.entries.tidied())
        )
        character = replace(character, id=self._characters[self._at].id)
        if self._to.to_roster:
            keep(self, character, self._deliver, self._to.replacing)
        elif (kept := namesake(character)) and kept != for_the_roster(character):
            question = (
                f"The roster has {introduced(kept)}. Is this the same character, whose record and "
                "purse take the result? If not, give this one another name."
            )
            self.yes_or_no(question, partial(self._deliver, replace(character, id=kept.id)))
        else:
            self._deliver(character)

    def _deliver(self, character: Character) -> None:
        self._to.take(character)
        self._next()

    def _next(self) -> None:
        if self._left > 1:
            self._go_to(self._at + 1)
        else:
            self.close()

    def _accept_all(self) -> None:
        """As far as the next who needs a look: for a figure in doubt, or a name in use."""
        later = range(self._at + 1, len(self._characters))
        stop = next((at for at in later if self._notes and self._notes.in_doubt(at)), later.stop)
        before = None
        while before != self._at < stop:
            before = self._at
            self._accept()
            if self._at != before and self._to.to_roster:
                # In one write, since each reads the whole roster. The last closes the screen.
                batch = self._characters[self._at : min(stop, later.stop - 1)]
                self._go_to(self._at + store_while_new(batch))
        if self._at == stop:
            self.say("A figure of this one's is in doubt. Check it first.", "accent")

    def _cancel(self) -> None:
        if self._notes:
            self.yes_or_no(f"Stop, and leave {counted(self._left, 'character')} out?", self.close)
        else:
            self.discard(self.form.entries)
