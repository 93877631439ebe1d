"""What the party is here to do: one choice, and then only the rows that it needs (D1, D2)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import get_args

from engine.core.state.goals import GOAL, THE_PARTY, Aim, Goal
from engine.core.state.seats import Sheet, Skill
from engine.core.state.settings import MONEY, Kind, Setting, as_text, choice, whole, words
from engine.errors import Refused
from engine.words.money import Currency
from engine.words.text import listed, quote
from saves.characters import Keys
from tui.drafting.chair import Chair
from tui.drafting.entries import Layout

ALONE, TEAM = "play for themselves", "play as a team"
AIMS: dict[str, Aim] = {
    "take someone's money": "take",
    "win an item": "win",
    "keep someone busy": "keep",
    "lose on purpose": "lose",
}
PURPOSES = {
    ALONE: "Everyone is out for their own purse.",
    TEAM: "They look away from one another's cheats, and their winnings are totalled.",
    "take someone's money": "They must win a sum off the mark, who leaves if pushed too hard.",
    "win an item": "Its owner stakes it when down to a quarter of their coin, if still there.",
    "keep someone busy": "The mark must stay at the table while something happens elsewhere.",
    "lose on purpose": "A bribe that must not look like one: the mark must end up ahead.",
}
ROWS = ("goal", "goal mark", "goal item", "goal sum", "goal hands", "goal worth")

_FILE_KEYS: dict[Aim, dict[str, str]] = {
    "take": {"goal mark": "from", "goal sum": "take"},
    "win": {"goal mark": "from", "goal item": "win", "goal worth": "worth"},
    "keep": {"goal mark": "keep", "goal hands": "hands"},
    "lose": {"goal mark": "to", "goal sum": "lose"},
}
"""The rows of each aim, with their keys in a table file's goal."""
_SKILLS = {skill: rank for rank, skill in enumerate(get_args(Skill))}
_ANYONE = "anyone"
_USUAL_HANDS, _USUAL_ITEM = 8, "the deed"


@dataclass
class Purpose:
    """Its rows are typed among the house rules. Each has a default, so one key sets a goal."""

    seated: Callable[[], list[Chair]]
    purse_of: Callable[[Chair], int]
    risk_of: Callable[[Chair], int]
    currency: Callable[[], Currency]

    def rows(self, typed: Keys) -> dict[str, Setting]:
        aim, names = _aim(typed), [chair.character.name for chair in self._marks()]
        who = {"take": "From", "win": "Held by", "lose": "To"}.get(aim or "", "Whom")
        whose = "Who the mark is." if names else "Seat an NPC, who will then be the mark."
        held = [f"{one.character.name} has {one.item}" for one in self._marks() if one.item]
        about = PURPOSES.get(as_text(typed.get("goal")), PURPOSES[ALONE])
        rows = (
            Setting("The party is here to", choice(*PURPOSES), about),
            Setting(f"  {who}", _one_of((*names, *[_ANYONE] * (aim == "take"))), whose),
            Setting("  The item", words(80), f"Type any. {listed(held)}{'.' * bool(held)}"),
            Setting("  How much", MONEY, "The scene ends with the hand that reaches it."),
            Setting("  For how many hands", whole(1, 999), "They must still be seated after it."),
            Setting("The item's worth", MONEY, "Blank: a quarter of its owner's coin."),
        )
        return dict(zip(ROWS, rows, strict=True))

    def lay_out(self, typed: Keys) -> Layout:
        rows = ["goal", *_FILE_KEYS[aim]] if (aim := _aim(typed)) else ["goal"]
        return Layout(rows[:3], rows[3:])

    def defaults(self, typed: Keys) -> Keys:
        """The sum is a quarter of what the party and the losers can both afford, if at stake."""
        aim, marks = _aim(typed), self._marks()
        if not (aim and marks):
            return {"goal": ALONE}

        def appeal(one: Chair) -> tuple[bool, bool, int, int]:
            """Only a dealer's money can be won from them. A shark is a mark only for a bribe."""
            deals = aim != "keep" and one.character.name == typed.get("dealer")
            skill = _SKILLS.get(as_text(one.character.keys.get("skill")), _SKILLS["average"])
            suits = skill if aim == "lose" else -skill
            return aim == "win" and bool(one.item), deals, suits, self.purse_of(one)

        usual = max(marks, key=appeal)
        mark = next((one for one in marks if one.character.name == typed.get("goal mark")), usual)
        party = [*filter(_is_of_the_party, self.seated())]
        losers = party if aim == "lose" else [mark]
        purses = min(sum(map(self.purse_of, side)) for side in (party, losers))
        amount = min(purses // 4, sum(map(self.risk_of, losers)))
        coin = self.currency().unit
        return {
            "goal": ALONE,
            "goal mark": usual.character.name,
            "goal item": mark.item or _USUAL_ITEM,
            "goal sum": self.currency().format(amount // coin * coin or max(amount, 1)),
            "goal hands": _USUAL_HANDS,
        }

    def rules(self, typed: Keys) -> Keys:
        """The goal as a table file would give it, once there is someone for it to be about."""
        if not (aim := _aim(typed)) or self.lacks_a_mark(typed):
            return {}
        values = self.defaults(typed) | typed
        if aim == "take" and values["goal mark"] == _ANYONE:
            del values["goal mark"]
        return {"goal": {key: values[row] for row, key in _FILE_KEYS[aim].items() if row in values}}

    def lacks_a_mark(self, typed: Keys) -> bool:
        return bool(_aim(typed)) and not self._marks()

    def side_of(self, chair: Chair, typed: Keys) -> Keys:
        """With a goal, the game itself makes one side of the party."""
        teamed = typed.get("goal") == TEAM and not chair.character.keys.get("npc")
        return {"side": THE_PARTY} if teamed else {}

    def _marks(self) -> list[Chair]:
        return [one for one in self.seated() if not (one.on_rail or _is_of_the_party(one))]


def as_typed(goal: Goal | None, sheets: Iterable[Sheet], currency: Currency) -> Keys:
    """The rows that would give a table this goal, or these sides."""
    if goal is None:
        return {"goal": TEAM} if {one.side for one in sheets if not one.npc} == {THE_PARTY} else {}
    given = ({"from": _ANYONE} if goal.aim == "take" else {}) | GOAL.write(goal, currency)
    rows = {row: given[key] for row, key in _FILE_KEYS[goal.aim].items() if key in given}
    return rows | {"goal": next(name for name, aim in AIMS.items() if aim == goal.aim)}


def _aim(typed: Keys) -> Aim | None:
    return AIMS.get(as_text(typed.get("goal")))


def _is_of_the_party(chair: Chair) -> bool:
    keys = chair.character.keys
    return keys.get("side", "" if keys.get("npc") else THE_PARTY) == THE_PARTY


def _one_of(names: tuple[str, ...]) -> Kind:
    def read(raw: object, _: Currency) -> object:
        if raw not in names:
            raise Refused(f"{quote(raw)} is not seated against the party.")
        return raw

    return Kind(read, choices=names)
