"""The table as one viewer may see it."""

from engine.events import Viewer
from engine.games.liars_dice.hand import verdict
from engine.games.liars_dice.rules import GAMBLE
from engine.games.liars_dice.state import UNSEEN, Bidder, DiceTable
from engine.view import PotView, Scene, SeatView, Tag, seat_view, shows_figures


def scene(table: DiceTable, viewer: Viewer) -> Scene:
    return Scene(
        progress=f"Hand {table.round} · {table.total} dice" if table.round else "Hand 1",
        seats=tuple([_seat(table, seat, viewer) for seat in table.seats]),
        pots=(PotView(table.pot),),
        bids=tuple(table.bids),
        wild=table.rules.wild,
        found=table.found,
        banner="" if table.found is None else verdict(table),
    )


def _seat(table: DiceTable, seat: Bidder, viewer: Viewer) -> SeatView:
    seen = seat_view(table, seat, viewer)
    seen.stack, seen.tags = seat.stack, _tags(table, seat)
    seen.figures = table.figures(seat, GAMBLE) if shows_figures(table, seat, viewer) else {}
    seen.dice = _visible_dice(table, seat, viewer)
    if seat.dice:
        seen.cup = "down" if table.found is None or UNSEEN in seat.dice else "lifted"
    seen.tallies = {"bids shown": seat.bids_shown, "bids backed": seat.bids_backed}
    return seen


def _visible_dice(table: DiceTable, seat: Bidder, viewer: Viewer) -> tuple[int, ...]:
    """In order of face, so that a die's place tells nothing."""
    open_to_all = table.found is not None or (
        table.rules.hands == "open" and not viewer.in_character
    )
    if open_to_all or viewer.knows(seat.index):
        return tuple(sorted(seat.dice))
    spied = {
        place: face
        for own in viewer.seats
        for place, face in table.seats[own].spied.get(seat.index, {}).items()
    }
    return (*sorted(spied.values()), *[UNSEEN] * (len(seat.dice) - len(spied)))


def _tags(table: DiceTable, seat: Bidder) -> tuple[Tag, ...]:
    if seat.status != "in":
        return (Tag("out", "bad") if seat.status == "out" else Tag("sitting out", "dim"),)
    if seat.index == table.right:
        return (Tag("right", "win"),)
    if seat.index in table.wrong:
        return (Tag("loses a die", "bad"),)
    bids = [bid for bid in table.bids if bid.seat == seat.index]
    return tuple([Tag(str(bid.lot)) for bid in bids[-1:]])
