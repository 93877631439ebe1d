"""Moves that play never waits for.

A side move is a step with an actor. Like a GM's power it runs on a copy of the table, asks what it
needs in a dialog, and is then logged, saved and undone as one step.
"""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from msgspec import Struct

from engine.core.dialog import converse
from engine.core.play import Play
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.events import Viewer
from engine.npcs.temperament import Nature
from engine.questions import Question
from engine.view import Offer

T = TypeVar("T", bound=Table)


class SideMove(Struct, Generic[T], frozen=True):
    """The callables take the table, or a play of it, and this game's own kind of seat."""

    id: str
    title: str
    help: str
    make: Callable[[Play[T], Any], str | None]
    """Asks and acts as a step does. Whichever seat its questions name, the actor gets them."""
    barred: Callable[[T, Any], str] = lambda *_: ""
    """Why the seat cannot make it now, from public facts alone. Empty while it is open."""
    barred_in_secret: Callable[[T, Any], str] = lambda *_: ""
    """The same, from what only the seat knows. A shared screen still lists the move."""
    secret: bool = False
    """Its questions and its outcome must not be shown on a shared screen."""
    pressing: Callable[[T, Any], bool] = lambda *_: False
    """Whether it should be put in front of the player, and not only be listed."""
    announced: bool = False
    """It is secret, but the table saw it earned, so a shared screen may press it too."""
    urge: Callable[[Nature], float] = lambda _: 0
    """How often a computer seat makes it when it thinks of it, taking defaults where it can."""

    def offer_to(self, table: T, seat: Seat, viewer: Viewer, barred: str = "") -> Offer:
        may_press = not barred and (viewer.knows(seat.index) or self.announced or not self.secret)
        return Offer(
            id=self.id,
            title=self.title,
            help=self.help,
            group="You" if seat.index == viewer.reader else seat.name,
            seat=seat.index,
            secret=self.secret,
            pressing=may_press and self.pressing(table, seat),
            barred=barred,
        )

    def why_not(self, table: T, seat: Seat) -> str:
        if table.finished:
            return "The game is over."
        return self.barred(table, seat) or self.barred_in_secret(table, seat)


def offers(moves: Iterable[SideMove[Any]], table: Table, viewer: Viewer) -> tuple[Offer, ...]:
    """Those open to a viewer's own seats. Whoever drives gets them for every person's seat."""
    if table.finished:
        return ()
    seats = table.seats if viewer.drives else [table.seats[index] for index in viewer.seats]
    people = [seat for seat in seats if not seat.sheet.computer]
    return tuple(
        move.offer_to(table, seat, viewer)
        for move in moves
        for seat in people
        if not move.barred(table, seat)
        and not (viewer.knows(seat.index) and move.barred_in_secret(table, seat))
    )


def barred_offers(moves: Iterable[SideMove[Any]], table: Table, viewer: Viewer) -> list[Offer]:
    people = [seat for seat in table.seats if not seat.sheet.computer]
    return [
        move.offer_to(table, seat, viewer, reason)
        for move in moves
        for seat in people
        if (reason := move.why_not(table, seat) if table.finished else move.barred(table, seat))
    ]


def by_default(
    move: Callable[[Play[Any], Any], str | None],
    play: Play[Any],
    seat: Seat,
    reply: Callable[[Question], str] = lambda _: "",
) -> None:
    """Make a side move from within one of the game's steps, with no stop."""
    aside = Play(play.table, {}, events=play.events, aside=True)
    converse(lambda play: move(play, seat), aside, reply)
