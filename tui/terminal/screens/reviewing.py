"""Reading an import, and asking what it could not be sure of: a format, a game or a name."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

from textual.app import App

from engine.core.state.settings import as_text
from engine.systems import SYSTEMS
from engine.words.text import clean
from saves.characters import Character
from saves.importers import import_file, import_text
from saves.importers.imported import UNNAMED, Doubt, Imported
from saves.importers.review import as_of, explained, only_for, sorted_out
from tui.drafting.table import Draft
from tui.terminal.draw.ink import Row, Span
from tui.terminal.forms.notes import Notes
from tui.terminal.forms.parts import Drawing, Listing, Panel, paragraph
from tui.terminal.forms.screen import BACK, FormScreen
from tui.terminal.keys import Actions, Key, when
from tui.terminal.screens.character import CharacterScreen, Destination


def review(app: App[object], source: Path | str, to: Destination, table: Draft | None) -> None:
    """In place of the screen that is up: any doubts about a file or a text, then its figures."""

    def show_figures(found: list[Imported]) -> None:
        if table and not table.chairs and all(one.game != table.system.id for one in found):
            system = SYSTEMS[found[0].game]

            def change_system() -> None:
                table.switch_system(system)
                show_figures(found)

            question = f"That is for {system.title}. Change this table from {table.system.title}?"
            cast(FormScreen, app.screen).yes_or_no(question, change_system)
            return
        usable = only_for(table.system, found) if table else found
        found, spoilt = sorted_out([replace(one, left_out=()) for one in usable])
        characters = [_with_no_made_up_name(one.checked()) for one in found]
        figures = CharacterScreen("Import", characters, to, Notes(found, failures + spoilt))
        figures.say("Check the figures, and correct any that are wrong. Enter accepts them.", "")
        app.switch_screen(figures)

    game = table.system.id if table else None
    read = import_file(source) if isinstance(source, Path) else import_text(source)
    sound, failures = sorted_out([as_of(game, one) for one in read])
    if any(one.doubts for one in sound):
        app.switch_screen(DoubtsScreen(sound, show_figures))
    else:
        show_figures(sound)


def _with_no_made_up_name(character: Character) -> Character:
    nameless = replace(character, keys=character.keys | {"name": ""})
    return nameless if character.name == UNNAMED else character


class Answer(NamedTuple):
    label: str
    value: str | None
    """None leaves the character out."""


class DoubtsScreen(FormScreen):
    DEFAULT_CSS = "DoubtsScreen Panel { max-width: 78; max-height: 16; }"
    keys = (
        Key("Enter", "answer", "answer", also=("row:again",)),
        Key("a", "answer all", "the same for the rest"),
        BACK._replace(label="cancel"),
    )

    def __init__(self, found: list[Imported], then: Callable[[list[Imported]], None]) -> None:
        """Some of `found` have doubts. `then` gets them with none, and may refuse."""
        super().__init__("Import", "a question first")
        self._found, self._then = found, then
        self.part = self._list = Listing(self._answers, lambda answer, _: [Span(answer.label)])
        self.panels = [Panel("In doubt", Drawing(self._question), self._list)]

    @property
    def _asked(self) -> Imported:
        return next(one for one in self._found if one.doubts)

    @property
    def _doubt(self) -> Doubt:
        return self._asked.doubts[0]

    def explanation(self) -> tuple[str, Row]:
        figures = ", ".join(f"{row.label} {as_text(row.value)}" for row in explained(self._asked))
        return f"{self._asked.figures['name']} · {self._asked.source}", [Span(figures)]

    def actions(self) -> Actions:
        alike = [one for one in self._found if one.doubts and _same(one.doubts[0], self._doubt)]
        return when(
            ("answer", lambda: self._answer([self._asked]), True),
            ("answer all", lambda: self._answer(alike), alike[1:]),
            ("back", self.close, True),
        )

    def _question(self, width: int) -> list[Row]:
        return paragraph(self._doubt.question, width, "accent bold")

    def _answers(self) -> list[Answer]:
        offered = [Answer(clean(one), one) for one in self._doubt.candidates]
        typed = [Answer("I will type the name", UNNAMED)] * (self._doubt.about == "name")
        return [*offered, *typed, Answer("Leave this one out", None)]

    def _answer(self, about: list[Imported]) -> None:
        answer, asked, found = self._list.current, set(map(id, about)), []
        for one in self._found:
            if id(one) not in asked:
                found.append(one)
            elif answer and answer.value is not None:
                found.append(one.settled(one.doubts[0], answer.value))
        if any(one.doubts for one in found):
            self._found = found
            self._list.point_at(self._answers()[0])
        elif found:
            self._then(found)
        else:
            self.close()


def _same(one: Doubt, other: Doubt) -> bool:
    return one.about == other.about != "name" and one.candidates == other.candidates
