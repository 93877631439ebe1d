"""Who is ahead, and what each character takes away from the table."""

from collections import Counter
from typing import Any

from engine.events import Viewer
from engine.ruleset import Ruleset
from engine.table import Seat, Table
from engine.view import Standing


def standings(ruleset: Ruleset[Any], table: Table, viewer: Viewer) -> tuple[Standing, ...]:
    return tuple(
        Standing(
            seat=seat.index,
            score=score,
            out=seat.status == "out",
            sheet_notes=(*_gains_and_losses(table, seat), *ruleset.spent(table, seat, viewer)),
        )
        for seat, score in ruleset.ranking(table)
    )


def _gains_and_losses(table: Table, seat: Seat) -> list[str]:
    money = table.currency.format
    notes = []
    if seat.net:
        notes.append(f"{'add' if seat.net > 0 else 'subtract'} {money(abs(seat.net))}")
    owing: Counter[int] = Counter()
    for item in table.items:
        if item.holder is None or item.holder == item.giver:
            continue
        if item.iou and item.giver is not None:
            if item.giver == seat.index:
                owing[item.holder] += item.value
            elif item.holder == seat.index:
                owing[item.giver] -= item.value
        elif item.holder == seat.index:
            notes.append(f"gains {item.name}")
        elif item.giver == seat.index:
            notes.append(f"loses {item.name}")
    for other, debt in owing.items():
        name = table.seats[other].name
        if debt > 0:
            notes.append(f"owes {name} {money(debt)}")
        elif debt < 0:
            notes.append(f"is owed {money(-debt)} by {name}")
    return notes
