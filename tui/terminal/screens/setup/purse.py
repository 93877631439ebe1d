"""Asking what one character brings to the table."""

from msgspec.structs import replace

from engine.core.state.seats import Sheet
from engine.core.state.settings import settings_of
from saves.characters import Keys, character_settings
from tui.drafting.chair import Chair
from tui.drafting.entries import Entries
from tui.drafting.table import Draft
from tui.terminal.forms.screen import SlipScreen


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


def purse_screen(table: Draft, chair: Chair, begun: str) -> SlipScreen:
    def give() -> None:
        table.change(chair, chair.character.with_purse(entries.tidied().get("stack")))

    # Until something names the table's currency, the purse may.
    named, foreign = table.rules.named_currency, table.is_foreign(chair)
    settings = settings_of(Sheet) if named else character_settings(table.system.id)
    why = f"{_no_exchange(table, chair)} " * foreign
    money = replace(settings["stack"], help=f"{why}Leave it blank for the table's stand-in.")
    own = begun or ("" if foreign else chair.character.purse)
    values: Keys = {"stack": own} if own else {}
    entries = Entries({"stack": money}, values, lambda: table.rules.currency, dict)
    asks = f"What does {chair.character.name} bring?"
    return SlipScreen("New game", "purse", entries, give, asks)
