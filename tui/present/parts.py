"""The parts that a view is presented in. All of it is worded, and safe for its viewer to see."""

from msgspec import Struct

from engine.cards import Card
from engine.core.kinds import Tone
from engine.core.state.seats import Status
from engine.core.wording import Piece
from engine.dice.lots import Lot
from engine.questions import Kind, Range
from engine.view import Cup, Offer, Pile, Tag
from tui.present.throws import Throw


class Choice(Struct, frozen=True, kw_only=True, omit_defaults=True):
    value: str
    label: str
    key: str = ""
    card: Card = ""
    """The card to draw in place of the label."""
    price: str = ""
    """What it costs, or the least and the most that it can be for."""
    amounts: Range | None = None
    limits: str = ""
    """The amounts in full, with their steps."""
    picks: tuple[tuple[str, str], ...] = ()
    """Amounts that are often wanted: a name, and the amount as it would be typed."""


class Prompt(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    seat: int
    title: str
    kind: Kind = "one"
    choices: tuple[Choice, ...] = ()
    lots: tuple[Lot, ...] = ()
    """Each face of a die that may be named, with the fewest of it."""
    signs: str = ""
    """What a roll may hold besides digits: + for an ace, = before a total, a space between dice."""
    notes: str = ""
    default: str | None = None
    """What a blank answer does, if there is one."""
    blind: bool = False
    """Others are watching, so nothing on the screen may depend on what is pressed."""
    peek: str = ""
    """What a peek is for, if the question itself is hidden."""
    secret: bool = False
    """Its words would give something away to someone who looked over a shoulder."""


class Gauge(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How much there is of something, or how far along it is."""

    title: str
    text: str
    """The reading, in words."""
    filled: int
    size: int
    tone: Tone = "plain"
    emblem: str = ""
    """That of the side whose concern it is."""


class Place(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One seat at the table."""

    index: int
    name: str
    status: Status = "in"
    own: bool = False
    rival: bool = False
    """Another's closed hand, on a player's screen. A card not face up was seen in secret."""
    playing: bool = False
    """In this hand, or with its cards still on show."""
    waited_on: bool = False
    connected: bool = False
    won: bool = False
    star: bool = False
    dealer: bool = False
    chips: int | None = None
    stack: str = ""
    bet: str = ""
    money: int = 0
    staked: int = 0
    """The stack and the bet as numbers, to size their piles by."""
    cards: tuple[Card, ...] = ()
    face_up: tuple[Card, ...] = ()
    piles: tuple[Pile, ...] = ()
    """If there are any, they are drawn in place of `cards`."""
    lit: tuple[Card, ...] = ()
    tags: tuple[Tag, ...] = ()
    dice: tuple[int, ...] = ()
    """Those that it holds, with 0 for each that is hidden."""
    cup: Cup = ""
    throw: Throw | None = None
    """The roll that it has just made."""
    says: str = ""
    figures: tuple[str, ...] = ()
    manner: tuple[str, ...] = ()
    """How the computer plays them, for those who may know."""
    side: str = ""
    emblem: str = ""
    """One character, which all on that side wear."""
    gauge: Gauge | None = None


class Pot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    amount: str
    value: int = 0
    names: tuple[str, ...] = ()
    """Who can win it."""


class Bidding(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The bid that stands on everyone's dice. Its `number` is 0 before the first."""

    title: str
    note: str = ""
    number: int = 0
    face: int = 0
    counts: tuple[int, ...] = ()
    """The faces that count towards it."""
    found: int | None = None
    """How many have been counted, once it is challenged."""


class LogLine(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pieces: tuple[Piece, ...]
    tone: Tone = "plain"
    secret: bool = False
    """The rest of the table has not seen it."""
    news: bool = False
    """It is no routine move, so a small screen keeps it in sight."""


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    place: int
    """0 for someone who only watched."""
    name: str
    score: str
    notes: str = ""
    """What goes on the character sheet."""
    tone: Tone = "plain"


class Section(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A heading over some named lines, as on a page of help."""

    title: str
    text: str = ""
    lines: tuple[tuple[str, str], ...] = ()


class Picture(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    game: str
    progress: str
    stage: str
    status: str = ""
    """Whose screen it is, and how the game is being kept."""
    notice: str = ""
    unsaved: bool = False
    goal: Gauge | None = None
    seats: tuple[Place, ...] = ()
    board: tuple[Card, ...] = ()
    board_to_come: int = 0
    bidding: Bidding | None = None
    pots: tuple[Pot, ...] = ()
    items: tuple[str, ...] = ()
    banner: str = ""
    waiting: str = ""
    outcome: str = ""
    """Empty until the game is over."""
    results: tuple[Result, ...] = ()
    log: tuple[LogLine, ...] = ()
    moves: tuple[Offer, ...] = ()
    """The side moves that are open, under their seats' names."""
    notes: tuple[Tag, ...] = ()
    """What goes on beside the cards, a line each: the rail, wagers, standing answers."""
    other_tables: tuple[str, ...] = ()
    slips: tuple[Section, ...] = ()
    """At the end, what this player writes on each of their sheets."""
    bracket: bool = False
    between_stages: bool = False
    """The moment to show the bracket unasked."""
    coins: tuple[tuple[str, int], ...] = ()
    """What each coin is worth, for stepping on from a typed amount. A bare number is the first."""
    hints: bool = False
    odds: bool = False


class HandOdds(Struct, frozen=True, kw_only=True, omit_defaults=True):
    basis: str
    """What is taken to be known."""
    name: str
    cards: tuple[Card, ...]
    chances: str
    equity: float = 0.0
