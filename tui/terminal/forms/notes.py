"""What to check about an imported character, and where each figure came from."""

from msgspec.structs import replace
from textual.content import Content

from engine.core.state.settings import as_text
from engine.words.text import clean
from saves.importers import Imported
from saves.importers.review import explained
from tui.drafting.entries import Entries
from tui.terminal.draw.ink import Row, Span, rule, wrap
from tui.terminal.forms.parts import Drawing, Panel, paragraph
from tui.terminal.keys import Actions


class Notes(Panel):
    def __init__(self, found: list[Imported], failures: list[str]) -> None:
        super().__init__("Notes", Drawing(lambda width: self._rows(width)[self._top :]))
        self._found, self._failures = found, [f"Left out: {failure}" for failure in failures]

    def turn_to(self, at: int, entries: Entries) -> None:
        """Show this character's notes, and bring their doubtful figures to the top of the form."""
        shown, self._top = self._found[at], 0
        self._figures = explained(shown)
        self._remarks = [*shown.remarks, *self._failures * (at == 0)]
        self.border_subtitle = Content(shown.source)
        settings, doubtful = dict(entries.settings), {}
        for figure in self._figures:
            setting = settings[figure.key]
            said = f"{figure.doubt} {figure.origin[0].upper()}{figure.origin[1:]}. {setting.help}"
            settings[figure.key] = setting = replace(setting, help=clean(said))
            if figure.doubt:
                doubtful[figure.key] = replace(setting, label=f"{setting.label} ?", advanced=False)
        entries.settings = {"name": settings["name"]} | doubtful | settings | doubtful
        entries.review()

    def in_doubt(self, at: int) -> bool:
        return any(figure.doubt for figure in self._found[at].origins.values())

    def actions(self) -> Actions:
        width, height = self.size
        return {"more notes": self._more} if height and self._rows(width)[height:] else {}

    def _more(self) -> None:
        below = self._top + self.size.height
        self._top = below if self._rows(self.size.width)[below:] else 0

    def _rows(self, width: int) -> list[Row]:
        doubts = list(dict.fromkeys(figure.doubt for figure in self._figures if figure.doubt))
        rows: list[Row] = []
        for title, notes, style in (("Check", doubts, "bad"), ("Assumed", self._remarks, "story")):
            rows += [rule(title, width, "accent")] * bool(notes)
            rows += [row for note in notes for row in (*paragraph(clean(note), width, style), [])]
        rows.append(rule("Where each came from", width, "accent"))
        for figure in self._figures:
            value = Span(f" {figure.label} {as_text(figure.value)} ", "bad" * bool(figure.doubt))
            rows += wrap([value, Span(clean(figure.origin), "dim")], width - 1, 3)
        return rows
