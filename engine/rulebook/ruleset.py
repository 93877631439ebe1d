"""What a game must provide. Everything else, from undo to the screens, is shared."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args

from msgspec import Struct, structs

from engine.cards.odds.situation import Situation
from engine.core.kinds import Line
from engine.core.lines import Told
from engine.core.play import Flow, Play, Step
from engine.core.state.rules import Rules
from engine.core.state.table import Item, Table
from engine.dice.chance import Stream
from engine.dice.checks import Check
from engine.errors import Refused
from engine.events import Viewer
from engine.npcs.temperament import Choice
from engine.questions import Question
from engine.rulebook.bracket import Bracket
from engine.rulebook.door import AT_THE_DOOR
from engine.rulebook.open_games import rules_type_of, table_type_for
from engine.rulebook.side_moves import SideMove
from engine.rulebook.side_rolls import GameNight
from engine.rulebook.standing_answers import StandingAnswer
from engine.systems import SYSTEMS, USUAL_SYSTEM, stored_system, system_named
from engine.systems.system import System
from engine.view import Offer, Scene, View
from engine.words.text import listed, quote, slug

T = TypeVar("T", bound=Table)

Group = Literal["Story", "Rulings", "Pace", "Seats", "Rigging", "Settings"]
GROUPS: tuple[Group, ...] = get_args(Group)
"""The headings of the GM's menu, likeliest first."""


class Power(Struct, Generic[T], frozen=True):
    """Something the GM can do at any moment. It asks and acts just as a step does."""

    id: str
    title: str
    help: str
    use: Step[T]
    secret: bool = False
    """Its questions must not be shown on a shared screen."""
    when: Callable[[T], bool] = lambda table: not table.finished
    why_not: str = "The GM cannot do that just now."
    """What to say while `when` is false, such as "Only between hands."."""
    group: Group = "Rulings"
    pressing: bool = False
    """While it is open it is put in front of the GM, and not only listed."""

    def offer(self, table: T) -> Offer:
        is_open = self.when(table)
        return Offer(
            id=self.id,
            title=self.title,
            help=self.help,
            group=self.group,
            secret=self.secret,
            pressing=self.pressing and is_open,
            barred="" if is_open else "The game is over." if table.finished else self.why_not,
        )


def put_in_the_pot(play: Play[Table], seat: Any, item: Item) -> None:
    play.table.items.append(item)
    play.tell(Told.item_staked, seat, text=item.name, amount=item.value)


def _make_it_the_last_round(play: Play[Table]) -> None:
    play.table.last_round = True


class Ruleset(Struct, Generic[T], frozen=True, kw_only=True):
    """The callables that take a seat take this game's own kind of seat."""

    id: str = ""
    """As it is registered. `ruleset_for` fills it in."""
    system: System
    round_name: str
    """What the players call one round: "round" or "hand"."""
    most_seats: int
    table_type: type[T]
    heats: bool = False

    flow: Flow[T]
    lines: dict[str, Line]
    powers: tuple[Power[T], ...] = ()
    side_moves: tuple[SideMove[T], ...] = ()
    standing_answers: tuple[StandingAnswer, ...] = ()
    night: GameNight[T] | None = None
    """Without it a game has hand-overs and wagers, but no rail, accusations or tells."""
    form: Callable[[T, Any, bool], float] = lambda table, seat, whole_game: 1
    """A seat's chance of the next round, or the game, beside its rivals'. From public facts."""

    fill_field: Callable[[Any, tuple[Any, ...]], tuple[Any, ...]] = lambda rules, sheets: sheets
    """The sheets to seat, given the rules and those that were listed. It may add, or refuse."""
    admit: Callable[[Play[T], Any], None]
    """Seat a character, at set-up or later. They are dealt in from the next round."""
    withdraw: Callable[[Play[T], Any], str | None]
    """Take a seat whose status the GM just changed out of the round, and return as a step does."""
    stake: Callable[[Play[T], Any, Item], None] = put_in_the_pot
    finish: Callable[[Play[T]], None] = _make_it_the_last_round
    """End the game between two rounds, or as soon as its rules allow. It asks nothing."""
    skills: Callable[[Any, Any], dict[str, Check]] = lambda table, s: table.system.skills(s.sheet)
    """Every roll that a seat can make at this table, by name. The default is for an `Open` one."""

    scene: Callable[[T, Viewer], Scene]
    annotate: Callable[[T, Question], Question] = lambda _, question: question
    """Adds to a question what only a person who looks at it needs."""
    bracket: Callable[[T], Bracket | None] = lambda _: None
    ranking: Callable[[T], list[tuple[Any, str]]]
    """Every seat, best first, with its public score in words."""
    places: Callable[[T], dict[int, int]] | None = None
    """The settled places by seat number, where they do not just follow the ranking."""
    score: Callable[[Any], tuple[str, int]] = lambda seat: ("stack", seat.stack)
    """The name and value of what a seat plays for: its "chips" or its "stack"."""
    spent: Callable[[T, Any, Viewer], list[str]] = lambda *_: []
    """What else a seat used up, as far as this viewer may know."""
    story: Callable[[Any], str] = lambda seat: ""
    """How it went for a seat, in public words that head their slip."""

    spends: str = ""
    """What that is called, if it can be carried into the next game."""
    keep_spent: Callable[[Any, Any], None] = lambda was, seat: None
    """Leave a new game's seat without what it used up in the last."""
    advise: Callable[[View, Question, Stream], Choice]
    """The computer's answer and its reason, from nothing but the asked seat's own view."""
    situation: Callable[[View, int], Situation] | None = None
    """A seat's hand and its rivals' as this view shows them, for the odds calculator."""

    @property
    def title(self) -> str:
        return GAMES[self.id]

    @property
    def rules_type(self) -> type[Rules]:
        return rules_type_of(self.table_type)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled by name, so that a worker process finds a game that it never registered."""
        system = self.system.id, self.system.definition
        return _registered, (self.id, self.title, _SOURCES[self.id], system)


class _Source(NamedTuple):
    module: str
    spellings: tuple[str, ...]
    system: str | None
    about: str


GAMES: dict[str, str] = {}
"""Each game's id and title."""
_SOURCES: dict[str, _Source] = {}


def register_game(
    game: str,
    title: str,
    module: str,
    spellings: Sequence[str] = (),
    *,
    system: str | None = None,
    about: str = "",
) -> None:
    """Make a game known everywhere. Unless it belongs to a `system`, it is open to all.

    `module` defines its `RULESET` or its `ruleset_with(system)`, and is imported when needed.
    `about` is one line on what it is like and how long it takes.
    """
    GAMES[game] = title
    _SOURCES[game] = _Source(module, tuple(map(slug, (game, title, *spellings))), system, about)


def _registered(game: str, title: str, source: _Source, system: tuple[str, Any]) -> Ruleset[Any]:
    GAMES[game], _SOURCES[game] = title, source
    return ruleset_for(game, stored_system(*system))


def _register_a_systems_own(system: str, title: str, package: str, *, about: str) -> None:
    register_game(system, title, f"engine.games.{package}", system=system, about=about)


_ABOUT_TOURNAMENTS = "Dice earn cards, and the high card wins. No poker needed. About 20 minutes."
_register_a_systems_own("savage-worlds", "Savage Worlds", "tournament", about=_ABOUT_TOURNAMENTS)
_register_a_systems_own(
    "dnd5e",
    "D&D 5e",
    "dnd5e",
    about="Draw poker where skill checks earn cards, bluff and cheat. 5 minutes a hand.",
)
_register_a_systems_own(
    "dnd35",
    "D&D 3.5",
    "dnd35",
    about="Poker with secret limits, rolled bluffs, cheats and spells. 5 minutes a hand.",
)
register_game("tournament", "Tournament", "engine.games.tournament", about=_ABOUT_TOURNAMENTS)
register_game(
    "poker",
    "Poker",
    "engine.games.poker",
    about="Hold'em, stud or draw, really played. Skills earn a peek or a cheat. 2 minutes a hand.",
)
register_game(
    "liars-dice",
    "Liar's dice",
    "engine.games.liars_dice",
    ["liar dice", "dudo", "perudo"],
    about="Bid on everyone's hidden dice, or call a liar. Taught in a minute. About 20 minutes.",
)
register_game(
    "twenty-one",
    "Twenty-one",
    "engine.games.twenty_one",
    ["21", "blackjack"],
    about="Beat the dealer without going over 21. All play at once. A minute a hand.",
)
register_game(
    "night",
    "A night in a minute",
    "engine.games.night",
    about="Name a sum, roll once, and hear how the night went.",
)


def game_id(name: object) -> str:
    """A system's own game answers to any name of that system.

    >>> game_id("Savage Worlds"), game_id("3.5e")
    ('savage-worlds', 'dnd35')
    """
    for game, source in _SOURCES.items():
        if slug(str(name)[:100]) in source.spellings:
            return game
    if (system := system_named(name)) and system.id in _SOURCES and not is_open(system.id):
        return system.id
    raise Refused(f"There is no game {quote(name)}. The games are {listed(list(GAMES))}.")


def games_for(system: System) -> list[str]:
    """Its own first. An open game that it has under a name of its own is listed by that."""
    own = {one.module: game for game, one in _SOURCES.items() if one.system == system.id}
    others = (game for game, one in _SOURCES.items() if not one.system and one.module not in own)
    return [*own.values(), *others]


def about(game: str) -> str:
    return _SOURCES[game].about


def is_open(name: object) -> bool:
    return _SOURCES[game_id(name)].system is None


def ruleset_for(name: object, system: System | None = None) -> Ruleset[Any]:
    """A game with a system (Y1). Its rules are imported only when it is played."""
    game = game_id(name)
    module, _, own, _ = _SOURCES[game]
    system = system or SYSTEMS[own or USUAL_SYSTEM]
    if own not in (None, system.id):
        raise Refused(f"The {GAMES[game]} game is not open to {system.title} characters.")
    return _built(
        next(g for g in games_for(system) if _SOURCES[g].module == module), module, system
    )


@cache
def _built(game: str, module: str, system: System) -> Ruleset[Any]:
    rules = import_module(module)
    ruleset: Ruleset[Any] = getattr(rules, "RULESET", None) or rules.ruleset_with(system)
    if hasattr(rules, "ruleset_with"):
        ruleset = structs.replace(ruleset, table_type=table_type_for(system, ruleset.table_type))
    return structs.replace(ruleset, id=game, flow=ruleset.flow.after(AT_THE_DOOR))
