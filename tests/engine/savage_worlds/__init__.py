"""A tournament at which every die is typed, so that a test gives its dice as text."""

from tests.driving import Driver


def tournament(seats=None, seed=1, **rules):
    seats = seats or {name: {} for name in ("Ann", "Bob", "Cy")}
    listed = [{"name": name, "gambling": "d8"} | figures for name, figures in seats.items()]
    return Driver({"game": "savage-worlds", "real_dice": True, "seats": listed} | rules, seed)


def gamble(table, cheats=(), **dice):
    """Decide cheats and roll Gambling. Anyone with no dice given rolls a 2."""
    table.until("cheat")
    table.defaults(**dict.fromkeys(cheats, "yes"))
    for seat in table.table.hand():
        dice.setdefault(seat.name, "2 2" if seat.sheet.wild_card else "2")
    table.defaults(**dice)


def show(table, **cards):
    """Play a round in which each seat has one card. Those not named hold low diamonds."""
    table.until("cheat")
    for number, seat in enumerate(table.table.hand(), 2):
        table.hold(seat.name, cards.get(seat.name, f"{number}d"))
    gamble(table)
    table.until("next")
