"""What a seat brings to the table, and who is ahead when the game ends."""

from engine.core.play import Play
from engine.core.state.seats import Sheet
from engine.poker.hand import items
from engine.poker.state import Player, Poker
from engine.rulebook.admitting import sit_down
from engine.side.closing import close_the_game


def admit(play: Play[Poker], sheet: Sheet) -> None:
    sit_down(play, sheet, play.table.rules.usual_buy_in)


def usual_rebuy(table: Poker, seat: Player) -> int:
    return seat.sheet.stack or table.rules.usual_buy_in


def gain(table: Poker, seat: Player) -> int:
    """What a seat has won at cards, with items and debts at their agreed value."""
    held = sum(item.value for item in table.items if item.holder == seat.index)
    given = sum(item.value for item in table.items if item.giver == seat.index)
    return seat.winnings + held - given


def ranking(table: Poker) -> list[tuple[Player, str]]:
    ranked = sorted(table.seats, key=lambda seat: (seat.sheet.on_rail, -gain(table, seat)))
    return [(seat, _result(table, seat)) for seat in ranked]


def _result(table: Poker, seat: Player) -> str:
    if seat.sheet.on_rail:
        return "watched"
    total = gain(table, seat)
    result = table.currency.signed(total) if total else "even"
    return result if total == seat.winnings else f"{result} with items"


def finish(play: Play[Poker]) -> None:
    """End the game between two hands. Whoever gained most wins, unless that is a tie."""
    table = play.table
    items.give_back(play)
    seated = [seat for seat in table.seats if not seat.sheet.on_rail]
    most = max(gain(table, seat) for seat in seated)
    close_the_game(play, [seat for seat in seated if gain(table, seat) == most])
