"""Sitting down, paying in, and who takes the pot (G4, G5)."""

from engine.core.play import Play
from engine.core.state.seats import Sheet
from engine.core.state.table import Item
from engine.games.liars_dice.lines import Told
from engine.games.liars_dice.state import Bidder, DiceTable
from engine.powers.pot import pay_from_the_pot, return_items, share_the_pot
from engine.rulebook.admitting import sit_down
from engine.side.closing import close_the_game
from engine.words.money import split_evenly
from engine.words.text import counted

_USUAL_PURSE_IN_ANTES = 4


def admit(play: Play[DiceTable], sheet: Sheet) -> None:
    table = play.table
    usual = max(table.pocket_money, _USUAL_PURSE_IN_ANTES * (table.rules.ante or 0))
    sit_down(play, sheet, usual, left=table.fewest_dice())


def pay_in(play: Play[DiceTable], seat: Bidder) -> None:
    """The ante. For what they lack of it, an IOU goes in the pot."""
    table = play.table
    ante = table.rules.ante or 0
    seat.paid = amount = min(ante, seat.stack)
    if amount:
        seat.stack -= amount
        table.pot += amount
        play.tell(Told.anted, seat, amount=amount)
    if short := ante - amount:
        iou = Item(name=f"{seat.name}'s IOU", value=short, giver=seat.index, iou=True)
        table.items.append(iou)
        play.tell(Told.item_staked, seat, text=iou.name, amount=short)


def forfeit(play: Play[DiceTable], cheat: Bidder) -> None:
    """Not to the pot, from which the cheat could win it back."""
    if others := [seat for seat in play.table.ready() if seat is not cheat]:
        amount, cheat.stack = cheat.stack, 0
        play.tell(Told.forfeited, cheat, amount=amount)
        for seat, share in zip(others, split_evenly(amount, len(others)), strict=True):
            if share:
                seat.stack += share
                play.tell(Told.grabbed, seat, amount=share)


def refund(play: Play[DiceTable]) -> None:
    for seat in play.table.seats:
        pay_from_the_pot(play, seat, seat.paid or 0, Told.refunded)


def finish(play: Play[DiceTable]) -> None:
    """If the game is cut short, those with the most dice share the pot."""
    table = play.table
    most = max((seat.left for seat in table.ready()), default=0)
    if not (best := [seat for seat in table.ready() if seat.left == most]):
        refund(play)
        end_with_no_winner(play)
        return
    share_the_pot(play, best, Told.pot_won)
    for item in table.staked_items():
        item.holder = item.giver if best[1:] else best[0].index
        kind = Told.item_returned if item.holder == item.giver else Told.item_won
        play.tell(kind, table.seats[item.holder or 0], text=item.name)
    close_the_game(play, best)


def end_with_no_winner(play: Play[DiceTable]) -> None:
    return_items(play)
    play.table.finished = True
    play.tell(Told.no_winner)


def ranking(table: DiceTable) -> list[tuple[Bidder, str]]:
    def standing(seat: Bidder) -> tuple[bool, bool, int, int]:
        return seat.sheet.on_rail, seat.status != "in", -dice_left(seat), -seat.out_in

    return [(seat, _result(seat)) for seat in sorted(table.seats, key=standing)]


def dice_left(seat: Bidder) -> int:
    return 0 if seat.status == "out" else seat.left


def _result(seat: Bidder) -> str:
    if seat.sheet.on_rail:
        return "watched"
    if seat.status == "out":
        return f"out in hand {seat.out_in}" if seat.out_in else "thrown out"
    return counted(seat.left, "die", "dice") + (" left" if seat.status == "in" else ", sat out")
