"""Roll20 characters on the 2014 "D&D 5E by Roll20" sheet, which stores its final bonuses."""

from engine.systems.abilities import ABILITIES, modifier
from engine.systems.dnd5e import proficiency_bonus
from engine.words.text import plain, quote
from saves.importers.exports.foundry import formula
from saves.importers.exports.node import Node
from saves.importers.imported import DND5E, Imported, character
from saves.importers.kinds import WrongKind
from saves.importers.origins import Figure, guessed, summed, title
from saves.importers.statblocks.games.dnd5e import passives
from saves.importers.statblocks.reader.reading import Reading
from saves.importers.statblocks.reader.vocabulary import FIFTH_EDITION
from saves.importers.systems import dnd5e, purse
from saves.importers.systems.dnd5e import Listing
from saves.importers.systems.numbers import to_number

SOURCE = "Roll20 character"

_SKILLS = [check for check in dnd5e.CHECKS if check not in dnd5e.TOOLS]
_SIGNS = ("pb", "npc_challenge", *(f"{skill}_bonus" for skill in ("deception", "insight")))


def recognises(document: Node) -> bool:
    return isinstance(document.peek("attribs"), list)


def read(document: Node) -> Imported:
    sheet = _Sheet(document)
    if not any(sign in sheet.attributes for sign in _SIGNS):
        raise WrongKind("a Roll20 character on a sheet other than the 2014 one for D&D 5e")
    assumed: list[str] = []
    coins = purse.of_coins({coin: sheet.number(coin) or 0 for coin in purse.COINS})
    figures = {"npc": sheet.npc, **sheet.listing().figures(assumed), **coins}
    name = document["name"].text() or sheet.text("npc_name")
    return character(DND5E, SOURCE, name, figures, assumed)


class _Sheet:
    def __init__(self, document: Node) -> None:
        self.attributes = {
            plain(attribute["name"].text()): attribute["current"]
            for attribute in document["attribs"].elements()
        }
        self.npc = self.text("npc") == "1"
        level = self.number("npc_challenge" if self.npc else "level") or 1
        stored = None if self.npc else self.number("pb")
        self.proficiency = stored or proficiency_bonus(level)
        self.modifiers = {ability: self._modifier(full) for ability, full in ABILITIES.items()}

    def text(self, name: str) -> str:
        return self.attributes.get(name, Node(None)).text().strip()

    def number(self, name: str) -> int | None:
        number = to_number(self.text(name))
        return None if number is None else int(number)

    def listing(self) -> Listing:
        """An NPC's sheet also holds a player's figures, which it neither shows nor updates."""
        listing = Listing(self.modifiers, proficiency=self.proficiency)
        for skill in _SKILLS:
            short = f"npc_{skill.replace('wisdom', 'wis')}"
            names = (short, f"{short}_base") if self.npc else (f"{skill}_bonus",)
            if stored := [bonus for bonus in map(self.number, names) if bonus is not None]:
                listing.bonuses[skill] = Figure(stored[0])
            elif not self.npc and self.text(f"{skill}_prof") not in ("", "0"):
                listing.multipliers[skill] = self.number(f"{skill}_type") or 1
        listing.bonuses |= {tool: bonus for tool in dnd5e.TOOLS if (bonus := self._tool(tool))}
        if self.npc:
            listing.passives = passives(Reading(self.text("npc_senses")[:2000], FIFTH_EDITION))
        elif passive := self.number("passive_wisdom"):
            listing.passives = {"perception": passive}
        return listing

    def _modifier(self, ability: str) -> Figure[int]:
        if score := self.number(ability) or self.number(f"{ability}_base"):
            return Figure(modifier(score))
        return guessed(0, f"No {ability.title()} is stored, so it is taken as 10.")

    def _tool(self, check: str) -> Figure[int] | None:
        """A tool's stored total may use another ability, so only its proficiency is taken."""
        intelligence = ("Int", self.modifiers["int"].value)
        for name in self.attributes:
            is_tool = name.startswith("repeating_tool_") and name.endswith("_toolname")
            if is_tool and dnd5e.is_tool(check, self.text(name)):
                row = name.removesuffix("toolname")
                written = self.text(f"{row}toolbonus_base") or "@{pb}"
                share = formula.evaluate(
                    written.lower().replace("@{pb}", "@pb"), {"pb": self.proficiency}
                )
                total = summed(
                    intelligence,
                    ("proficiency", self.proficiency if share is None else int(share)),
                    ("bonus", self.number(f"{row}tool_mod") or 0),
                )
                unclear = f"{title(check)} has {quote(written)}, which is taken as proficiency."
                return total.doubted(unclear if share is None else "")
        if self.text("jack_of_all_trades") not in ("", "0"):
            return summed(intelligence, ("Jack of All Trades", self.proficiency // 2))
        return None
