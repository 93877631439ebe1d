"""Editing a house rule that is a list of named sections, such as a game's spells."""

from engine.core.state.settings import as_text
from saves.characters import Keys
from tui.drafting.sections import Sections
from tui.terminal.draw.ink import Row, Span, fit
from tui.terminal.forms.parts import Listing, Panel
from tui.terminal.forms.screen import BACK, FormScreen, SlipScreen
from tui.terminal.keys import Actions, Key, when

_HELP = "Add one of your own, or change a usual one. Deleting a change brings the usual one back."


class SectionsScreen(FormScreen):
    keys = (
        Key("a", "add", "add"),
        Key("Enter", "edit", "edit", also=("e", "row:again")),
        Key("d", "delete", "delete", also=("delete",)),
        BACK,
    )

    def __init__(self, sections: Sections) -> None:
        super().__init__("New game", sections.setting.label)
        self._sections = sections
        self.part = self._list = Listing(self._all, self._row)
        self.panels = [Panel(sections.setting.label, self._list)]

    def explanation(self) -> tuple[str, Row]:
        section = self._list.current or {}
        figures = self._sum_up(section)
        return as_text(section.get("name")), [Span(figures and f"{figures}. "), Span(_HELP, "dim")]

    def actions(self) -> Actions:
        sections, one = self._sections, self._list.current or {}
        question = f"Delete your {as_text(one.get('name'))}?"
        return when(
            ("add", lambda: self._open({}), True),
            ("edit", lambda: self._open(one), one),
            (
                "delete",
                lambda: self.yes_or_no(question, lambda: sections.remove(one)),
                one in sections.own,
            ),
            ("back", self.close, True),
        )

    def _all(self) -> list[Keys | str]:
        own = self._sections.own
        return ["Yours" if own else "Yours: none yet", *own, "The usual", *self._sections.untouched]

    def _row(self, section: Keys, width: int) -> Row:
        name = fit([Span(as_text(section["name"]), "name")], min(width // 2, 22))
        return [*name, Span(f" {self._sum_up(section)}")]

    def _sum_up(self, section: Keys) -> str:
        return " · ".join(self._sections.figures(section))

    def _open(self, section: Keys) -> None:
        def put() -> None:
            self._list.point_at(self._sections.put(entries.values, instead_of=section))

        entries = self._sections.entries(section)
        self.open(SlipScreen(*self.heading, entries, put))
