"""From the keys of a table file, or the fields of the set-up form, to a game."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from msgspec import Struct, msgpack, structs

from engine.core.history import History
from engine.core.play import Play
from engine.core.state.felts import DeckTable
from engine.core.state.rules import MAX_SEATS, Rules
from engine.core.state.seats import Sheet
from engine.core.state.settings import is_blank
from engine.dice.chance import Chance
from engine.errors import Refused
from engine.game import Game
from engine.rulebook.admitting import admit
from engine.rulebook.open_games import with_its_difficulty
from engine.rulebook.ruleset import GAMES, Ruleset, ruleset_for
from engine.rulebook.sheets import check_names, read_rules, read_sheet
from engine.side.caper import goal
from engine.systems import system_for
from engine.words.text import listed, quote, slug, suggest

if TYPE_CHECKING:  # A table that has no den and no regulars never loads them.
    from engine.dens.den import Den


class Setup(Struct, frozen=True):
    """A table that has been checked and is ready to be dealt."""

    ruleset: Ruleset[Any]
    rules: Rules
    sheets: tuple[Sheet, ...]
    den: "Den | None" = None
    """The one that its rules name, if whoever keeps the dens has looked it up."""

    def start(
        self,
        seed: int | str,
        *,
        undoable: bool = True,
        once_seated: Callable[[Play[Any]], None] = lambda _: None,
    ) -> Game:
        play = self.seated(seed)
        once_seated(play)
        return Game(self.ruleset, play.table, History(), opening=play.events, undoable=undoable)

    def seated(self, seed: int | str) -> Play[Any]:
        ruleset = self.ruleset
        table = ruleset.table_type(rules=self.rules, chance=Chance(str(seed)))
        table.step = ruleset.flow.first
        if isinstance(table, DeckTable):
            table.deck.shuffle(table.chance, table.full_deck())
        play = Play(table, {})
        for sheet in self.sheets:
            admit(ruleset, play, sheet)
        table.rules = with_its_difficulty(table)
        goal.set_up(ruleset, play)
        if self.den:
            from engine.dens.arrival import arrive

            arrive(play, self.den)
        return play

    def __reduce__(self) -> tuple[object, ...]:
        """A system's types may be made as the app runs, so another process cannot look them up."""
        packed = msgpack.encode(self.rules), list(map(msgpack.encode, self.sheets))
        return _unpacked, (self.ruleset, *packed, self.den)


def _unpacked(ruleset: Ruleset[Any], rules: bytes, sheets: list[bytes], den: "Den | None") -> Setup:
    unpacked = tuple(msgpack.decode(sheet, type=ruleset.system.sheet_type) for sheet in sheets)
    return Setup(ruleset, msgpack.decode(rules, type=ruleset.rules_type), unpacked, den)


def new_game(keys: Mapping[str, object], seed: int | str) -> Game:
    """Deal a game from the keys of a table file."""
    return read_setup(keys).start(seed)


def flattened(keys: Mapping[str, object]) -> dict[str, Any]:
    """A table file with its [rules] among the keys above them, and a list under "seats"."""
    rest = dict(keys)
    section = _take(rest, "rules", "houserules") or {}
    if not isinstance(section, Mapping) or section.keys() & rest.keys():
        raise Refused("[rules] must be a section, and repeat no key from above it.")
    rest |= section
    seats = _take(rest, "seats", "seat", "players") or []
    for key in rest if not seats else ():
        if isinstance(rest[key], list) and (near := suggest(key, ["seats"])):
            raise Refused(f"There is no key {quote(key)}.{near}")
    if not isinstance(seats, list | tuple) or not all(isinstance(s, Mapping) for s in seats):
        raise Refused("Each seat must be a [[seats]] section with a name.")
    return rest | {"seats": list(seats)}


def read_setup(keys: Mapping[str, object]) -> Setup:
    rest = flattened(keys)
    seats = rest.pop("seats")
    game = _take(rest, "game")
    if game is None:
        near = next((key for key in rest if suggest(key, ["game"]) and slug(key) != "name"), None)
        found = f" There is a key {quote(near)}." if near else ""
        raise Refused(f'The key "game" is missing. Set it to {listed(list(GAMES), "or")}.{found}')
    system = _take(rest, "system")
    ruleset = ruleset_for(game, None if is_blank(system) else system_for(system))
    if len(seats) > MAX_SEATS:
        raise _too_many(ruleset, len(seats))
    rules = read_rules(ruleset, rest, seats)
    sheets = [_seat(ruleset, rules, seat, number) for number, seat in enumerate(seats, 1)]
    rail = tuple(sheet for sheet in sheets if sheet.on_rail)
    if rail and "rail" not in map(slug, rest):
        rules = structs.replace(rules, rail=True)
    seated = full_field(ruleset, rules, tuple(sheet for sheet in sheets if not sheet.on_rail))
    return checked_setup(ruleset, rules, seated + rail)


def full_field(ruleset: Ruleset[Any], rules: Rules, sheets: tuple[Sheet, ...]) -> tuple[Sheet, ...]:
    """Those who were listed, and whom the rules add. Heats in no house draw their own crowd."""
    entrants = rules.entrants or 0
    if entrants > ruleset.most_seats:
        raise _too_many(ruleset, entrants)
    if entrants > len(sheets) and (rules.house or not ruleset.heats):
        from engine.dens.filling import with_regulars

        sheets = with_regulars(ruleset.system, rules, sheets, entrants - len(sheets))
    return ruleset.fill_field(rules, sheets)


def checked_setup(ruleset: Ruleset[Any], rules: Rules, sheets: tuple[Sheet, ...]) -> Setup:
    playing = sum(not sheet.on_rail for sheet in sheets)
    if playing < 2:
        raise Refused(f"A game needs at least two seats, and this has {playing}.")
    if playing > ruleset.most_seats:
        raise _too_many(ruleset, playing)
    if len(sheets) > MAX_SEATS:
        raise Refused(f"A game has at most {MAX_SEATS} characters in all.")
    check_names(sheets)
    setup = Setup(ruleset, rules, sheets)
    if rules.goal:  # Whether it can be met depends on what each seat is given.
        setup.seated(seed=0)
    return setup


def _too_many(ruleset: Ruleset[Any], seats: int) -> Refused:
    return Refused(f"{ruleset.title} seats at most {ruleset.most_seats}, and this has {seats:,}.")


def _take(keys: dict[str, object], *spellings: str) -> object:
    found = [key for key in keys if slug(key) in spellings]
    if len(found) > 1:
        raise Refused(f"{listed([quote(key) for key in found])} are the same key. Keep one.")
    return keys.pop(found[0]) if found else None


def _seat(ruleset: Ruleset[Any], rules: Rules, keys: Mapping[str, object], number: int) -> Sheet:
    try:
        return read_sheet(ruleset, keys, rules.currency)
    except Refused as refusal:
        name = next((value for key, value in keys.items() if slug(key) == "name"), None)
        who = f"Seat {number}" + (f" ({quote(name)})" if name else "")
        raise Refused(f"{who}: {refusal}") from None
