"""Asking what one character brings to the table."""

from engine.core.state.seats import Sheet
from engine.core.state.settings import settings_of
from saves.characters import character_settings
from tui.drafting.chair import Chair
from tui.drafting.entries import Entries
from tui.drafting.table import Draft
from tui.terminal.draw.ink import Row, Span
from tui.terminal.forms.form import Form
from tui.terminal.forms.parts import Panel
from tui.terminal.forms.screen import CANCEL, FormScreen
from tui.terminal.keys import Actions, Key


def purse_note(table: Draft, chair: Chair) -> str:
    """What is amiss with a seat's money, if anything."""
    if table.is_foreign(chair):
        return f"{_no_exchange(table, chair)} Type what they bring."
    if stand_in := table.stand_in(chair):
        return f"{table.rules.currency.format(stand_in)} is a stand-in: type their own purse."
    return ""


def _no_exchange(table: Draft, chair: Chair) -> str:
    return (
        f"They have {chair.character.purse}, and this table plays for {table.rules.currency_name}."
    )


class PurseScreen(FormScreen):
    DEFAULT_CSS = "PurseScreen Panel { max-width: 60; max-height: 3; }"
    keys = (Key("Enter", "accept", "accept"), CANCEL._replace(label="cancel"))

    def __init__(self, table: Draft, chair: Chair, begun: str) -> None:
        super().__init__("New game", "purse")
        self._table, self._chair = table, chair
        # Until something names the table's currency, the purse may.
        settings = (
            settings_of(Sheet)
            if table.rules.named_currency
            else character_settings(table.system.id)
        )
        own = begun or ("" if table.is_foreign(chair) else chair.character.purse)
        values: dict[str, object] = {"stack": own} if own else {}
        entries = Entries({"stack": settings["stack"]}, values, lambda: table.rules.currency, dict)
        self.part = self.form = Form(entries)
        self.panels = [Panel(f"What does {chair.character.name} bring?", self.form)]

    def explanation(self) -> tuple[str, Row]:
        foreign = self._table.is_foreign(self._chair)
        why = f"{_no_exchange(self._table, self._chair)} " * foreign
        return "Money", [Span(why, "accent"), Span("Leave it blank for the table's stand-in.")]

    def actions(self) -> Actions:
        return {"accept": self._accept, "back": self.close}

    def _accept(self) -> None:
        purse = self.form.check(self.form.entries.tidied).get("stack")
        self._table.change(self._chair, self._chair.character.with_purse(purse))
        self.close()
