"""What one viewer may know. Screens, connections and computer players are handed nothing else."""

from typing import Literal

from msgspec import Struct

from engine.cards import UNKNOWN, Card
from engine.core.kinds import Tone
from engine.core.state.goals import Aim, Verdict
from engine.core.state.memory import Recall
from engine.core.state.seats import Seat, Skill, Status, Temperament
from engine.core.state.table import Table
from engine.dice.lots import Lot
from engine.events import GM, SOMEONE, Event, Viewer
from engine.questions import Question
from engine.words.money import Currency, currency_named

Cup = Literal["", "down", "lifted"]
"""Whether a seat's dice lie under one."""


class Tag(Struct, frozen=True, omit_defaults=True):
    """A word or two on a seat's panel."""

    text: str
    tone: Tone = "plain"


class Pile(Struct, frozen=True, omit_defaults=True):
    """A hand that lies on the table, the same for every viewer."""

    cards: tuple[Card, ...]
    label: str = ""
    """What it comes to, in a word or two."""
    active: bool = False
    """Of a seat's several, it is the one being played."""


class SeatView(Struct, kw_only=True, omit_defaults=True, gc=False):
    index: int
    name: str
    status: Status = "in"
    in_hand: bool = False
    npc: bool = False
    computer: bool = False
    star: bool = False
    dealer: bool = False
    stack: int | None = None
    chips: int | None = None
    bet: int = 0
    """Put in during this betting round."""
    paid: int = 0
    """Put in during this hand."""
    dead: int = 0
    """The part of that which nobody has to match."""
    cards: tuple[Card, ...] = ()
    face_up: tuple[Card, ...] = ()
    piles: tuple[Pile, ...] = ()
    """The same cards, in a game that lays them out as hands with labels."""
    lit: tuple[Card, ...] = ()
    """The cards that count, once they are shown."""
    dice: tuple[int, ...] = ()
    """The faces under their cup, with 0 for each that this viewer may not see."""
    cup: Cup = ""
    draws_to: int = 0
    """The size of their hand after a draw. 0 in a game with none."""
    tags: tuple[Tag, ...] = ()
    """Most important first: a small panel shows only the first few."""
    figures: dict[str, int | str] = {}
    """The character's skills by name, unless they are hidden from this viewer."""
    traits: dict[str, tuple[int, int]] = {}
    """Those of them that are dice, as sides and bonus, for computer players."""
    tallies: dict[str, bool | int] = {}
    """Other counts that this viewer may know, for computer players. They are not drawn."""
    character: tuple[Temperament, Skill] | None = None
    """How the computer plays this seat, for the seat itself and the GM."""
    side: str = ""
    patience: int | None = None
    """What an NPC has left of `FULL_PATIENCE`, at a table that tracks it."""
    manner: str = ""
    """How that shows, in words to follow the name."""


class PotView(Struct, frozen=True, omit_defaults=True):
    amount: int
    seats: tuple[int, ...] = ()
    """Who can win it."""


class Bid(Struct, frozen=True, omit_defaults=True, gc=False):
    """A seat's claim that so many of all the dice show one face."""

    seat: int
    number: int
    face: int

    @property
    def lot(self) -> Lot:
        return Lot(self.number, self.face)


class Stakes(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How the betting stands, in a game that has any."""

    pot: int = 0
    least_bet: int = 1
    most_raise: int = 0
    """0 for no limit."""
    betting_round: int = 0
    level: int = 0
    """The bet to match."""
    raises: int = 0
    hands_left: int | None = None
    """None in a game with no set length."""


class Scene(Struct, kw_only=True, omit_defaults=True, gc=False):
    """The part of a view that each game fills in."""

    progress: str = ""
    """Such as "Elimination · Round 3 (min 5)"."""
    seats: tuple[SeatView, ...] = ()
    pots: tuple[PotView, ...] = ()
    banked: bool = False
    """Each bet stays in front of its seat until a bank pays or takes it, so there is no pot."""
    board: tuple[Card, ...] = ()
    board_size: int = 0
    """How many shared cards a hand that runs to its end has."""
    hand_size: int = 0
    """How many of their own each seat then holds."""
    stakes: Stakes = Stakes()
    bids: tuple[Bid, ...] = ()
    """Those of this round. The last one stands."""
    wild: int = 0
    """The face that counts as any other."""
    found: int | None = None
    """What the dice came to, once the last bid was challenged."""
    coming: tuple[Card, ...] = ()
    """The top of the deck, as far as the viewer knows it."""
    remembered: tuple[Card, ...] = ()
    """Cards that the viewer has set eyes on, wherever they are now."""
    spells: tuple[tuple[str, int], ...] = ()
    """Those in force that the viewer knows of, by name and caster."""
    banner: str = ""
    """How the round ended, until the next one starts."""
    table: int = 0
    """Which of several tables in play this is."""
    other_tables: tuple[str, ...] = ()
    """A line on each of the others."""
    has_bracket: bool = False
    between_stages: bool = False
    """The moment to show the bracket unasked."""
    facts: dict[str, bool | int | str] = {}
    """What else the game's own computer player needs. Shared code and screens never read it."""

    def seat(self, index: int) -> SeatView:
        for seat in self.seats:
            if seat.index == index:
                return seat
        raise LookupError(f"Seat {index} is not in this scene.")


class Standing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seat: int
    score: str
    out: bool = False
    watched: bool = False
    """They were on the rail, and so have no place."""
    place: int | None = None
    """1 for the winner, and shared by those who tie. None until it is settled."""
    sheet_notes: tuple[str, ...] = ()
    """What the player writes on their character sheet."""
    story: str = ""


class SideTotal(Struct, frozen=True):
    name: str
    seats: tuple[int, ...]
    net: int


class GoalView(Struct, frozen=True, kw_only=True):
    aim: Aim
    words: str
    """Such as "Take 200 gp from Lord Fenwick"."""
    progress: str
    """Such as "85 gp of 200 gp". It moves only between hands."""
    done: int
    """From 0 to `needed`, for a bar."""
    needed: int
    verdict: Verdict
    seats: tuple[int, ...]
    """Those whose goal it is."""
    mark: int | None


class Wait(Struct, frozen=True):
    seat: int
    """`SOMEONE` where the name would give a standing answer away."""
    doing: str
    itself: bool = False
    """It is only a pause, after which play goes on by itself (C11)."""


class Offer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something on a menu: a seat's side move, or an act of the GM's."""

    id: str
    title: str
    help: str
    group: str
    """The heading that it is listed under."""
    seat: int = GM
    secret: bool = False
    """Its questions and its outcome must not be shown on a shared screen."""
    pressing: bool = False
    """It should be put in front of whoever may take it, and not only be listed."""
    barred: str = ""
    """Why it cannot be taken just now, if it cannot."""


class Room(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Who is there and how play is going, which only whoever hosts the game knows."""

    connected: tuple[int, ...] = ()
    """The seats whose players are on their own devices."""
    away: tuple[int, ...] = ()
    """The seats whose devices have dropped out."""
    watchers: int = 0
    paused: bool = False
    pace: float = 0.0
    """Seconds that the table leaves between two moves."""
    spare: float | None = None
    """Seconds that the player who has waited longest may still be kept, if there is a limit."""
    motion: bool = True
    """False stills every face."""
    stand_ins: tuple[int, ...] = ()
    """The away seats that the computer is playing."""
    invitation: str = ""
    """Where phones join, while the GM has it shown on every public screen."""


class View(Struct, kw_only=True, omit_defaults=True, gc=False):
    game: str
    system: str
    name: str
    viewer: Viewer
    coins: str
    names: tuple[str, ...]
    round: int = 0
    stage: str = ""
    scene: Scene
    items: tuple[str, ...] = ()
    """The named things in the pot."""
    waiting: tuple[Wait, ...] = ()
    questions: tuple[Question, ...] = ()
    """Those that this viewer may answer."""
    side_moves: tuple[Offer, ...] = ()
    notes: tuple[Tag, ...] = ()
    """What goes on beside the cards, a line each: standing answers, the rail, wagers."""
    hints: bool = False
    open_hands: bool = False
    room: Room = Room()
    notice: str = ""
    unsaved: bool = False
    """Set by whoever keeps the game on disk, while that is failing."""
    finished: bool = False
    winner: int | None = None
    standings: tuple[Standing, ...] = ()
    """Best first. Empty until the game is over."""
    sides: tuple[SideTotal, ...] = ()
    """The same for each named side."""
    goal: GoalView | None = None
    log: tuple[Event, ...] = ()
    """The latest events that this viewer may know of."""
    recall: Recall | None = None
    """What the seat remembers. Only a computer player's view has it."""

    @property
    def currency(self) -> Currency:
        return currency_named(self.coins)

    def name_of(self, seat: int) -> str:
        if seat == SOMEONE:
            return "the players"
        return self.names[seat] if 0 <= seat < len(self.names) else "the GM"


def visible_cards(table: Table, seat: Seat, viewer: Viewer) -> tuple[Card, ...]:
    """A card that was spied comes first among the hidden, so that its place tells nothing."""
    if viewer.knows(seat.index) or (table.rules.hands == "open" and not viewer.in_character):
        return tuple(seat.cards)
    seen = {card for own in viewer.seats for card in table.seats[own].seen}
    if not (seen or seat.face_up):
        return (UNKNOWN,) * len(seat.cards)
    spied = iter(sorted(seen.intersection(seat.cards).difference(seat.face_up)))
    return tuple([card if card in seat.face_up else next(spied, UNKNOWN) for card in seat.cards])


def shows_figures(table: Table, seat: Seat, viewer: Viewer) -> bool:
    """A player who takes an NPC over gets its cards, and not its sheet (C12)."""
    if not seat.sheet.hide_figures or viewer.role == "gm":
        return True
    lent = not viewer.in_character and any(loan.npc == seat.index for loan in table.loans)
    return seat.index in viewer.seats and not lent


def seat_view(table: Table, seat: Seat, viewer: Viewer) -> SeatView:
    """What every game shows of a seat. The game then adds what its own rules grant."""
    sheet = seat.sheet
    return SeatView(
        index=seat.index,
        name=sheet.name,
        status=seat.status,
        in_hand=seat.in_hand,
        npc=sheet.npc,
        computer=sheet.computer,
        cards=visible_cards(table, seat, viewer),
        face_up=tuple(seat.face_up),
        character=(sheet.temperament, sheet.skill) if viewer.knows(seat.index) else None,
    )


def gain_tag(gain: int, currency: Currency) -> Tag:
    """How a round against the house ended."""
    if gain > 0:
        return Tag(f"wins {currency.format(gain)}", "win")
    return Tag(f"loses {currency.format(-gain)}" if gain else "breaks even")
