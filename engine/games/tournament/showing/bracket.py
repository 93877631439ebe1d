"""A tournament's state as a bracket."""

from collections import defaultdict
from collections.abc import Iterator

from engine.games.tournament.field.places import roads, settled, table_name
from engine.games.tournament.field.podium import podium, prizes_by_place
from engine.games.tournament.state import Entrant, Leg, Tournament
from engine.rulebook.bracket import Bracket, BracketStage, BracketTable, Entry, Fate, Placing
from engine.words.money import split_evenly
from engine.words.text import counted, listed

Row = tuple[Entrant, Leg]


def bracket(table: Tournament) -> Bracket | None:
    if not table.stage:
        return None
    rows: dict[tuple[int, int], list[Row]] = defaultdict(list)
    for seat, road in zip(table.seats, roads(table), strict=True):
        for leg in road:
            rows[leg.stage, leg.heat].append((seat, leg))
    tables: dict[int, list[BracketTable]] = defaultdict(list)
    for stage, heat in sorted(rows):
        tables[stage].append(_table(table, table_name(stage, heat), rows[stage, heat]))
    for heat, group in enumerate(table.heats_to_come, table.heat + 1):
        tables[table.stage].append(_to_come(table, table_name(table.stage, heat), group))
    stages = [_stage(table, number, shown) for number, shown in tables.items()]
    current = len(stages) - 1
    if table.in_heats and not table.finished:
        stages.append(_next_stage(table))
    return Bracket(stages=tuple(stages), current=current, places=tuple(_placings(table)))


def _stage(table: Tournament, number: int, tables: list[BracketTable]) -> BracketStage:
    if number == table.stage and not table.in_heats:
        return BracketStage(title="Final", tables=tuple(tables))
    most = max(min(table.rules.advance, len(shown.entries) // 2) for shown in tables)
    note = f"The best {most} of each table go on" if most > 1 else "Each table's best goes on"
    title = "Heats" if number < 2 else f"Stage {number}"
    return BracketStage(title=title, note=note, tables=tuple(tables))


def _next_stage(table: Tournament) -> BracketStage:
    waiting = [index for index in table.qualified if table.seats[index].status != "out"]
    groups = [*(heat.at_table for heat in table.tables_in_play()), *table.heats_to_come]
    expected = len(waiting) + sum(min(table.rules.advance, len(group) // 2) for group in groups)
    if expected <= table.chairs(len(table.seats)):
        return BracketStage(title="Final", tables=(_to_come(table, "Final table", waiting),))
    through = _to_come(table, "Through so far", waiting)
    return BracketStage(title=f"Stage {table.stage + 1}", tables=(through,))


def _to_come(table: Tournament, title: str, group: list[int]) -> BracketTable:
    entries = (_entry(table, table.seats[index], Leg()) for index in group)
    return BracketTable(title=title, status="to come", entries=tuple(entries))


def _table(table: Tournament, title: str, rows: list[Row]) -> BracketTable:
    def merit(row: Row) -> tuple[int, ...]:
        seat, leg = row
        ahead = leg.fate in ("playing", "goes on")
        return seat.index == table.winner and not leg.heat, ahead, leg.lasted, leg.chips

    rows.sort(key=merit, reverse=True)
    rounds = max(leg.rounds for _, leg in rows)
    if table.finished or all(leg.fate != "playing" for _, leg in rows):
        status = f"over after {counted(rounds, 'round')}"
    else:
        status = f"round {rounds}" if rounds else "about to start"
    entries = tuple(_entry(table, seat, leg) for seat, leg in rows)
    return BracketTable(title=title, status=status, entries=entries)


def _entry(table: Tournament, seat: Entrant, leg: Leg) -> Entry:
    fate, note = _fate(table, seat, leg)
    return Entry(
        seat=seat.index,
        name=seat.name,
        npc=seat.sheet.npc,
        chips=leg.chips,
        fate=fate,
        note=note,
        out_in=leg.rounds + 1 if leg.fate == "knocked out" else 0,
    )


def _fate(table: Tournament, seat: Entrant, leg: Leg) -> tuple[Fate, str]:
    if leg.fate == "goes on":
        return "goes on", "goes on"
    if leg.out_to is not None and not seat.ejected:
        return "out", f"out to {table.seats[leg.out_to].name}"
    if seat.ejected or leg.fate != "playing":
        return "out", "thrown out" if seat.ejected else "out"
    if table.finished:
        return ("won", "wins") if seat.index == table.winner else ("out", "")
    return "playing", "bye" if seat.sheet.bye and table.in_heats and not leg.stage else ""


def _placings(table: Tournament) -> Iterator[Placing]:
    places = settled(table)
    if table.finished:
        prizes = {seat.index: _won(table, seat) for seat in table.seats}
    else:
        prizes = dict(_to_be_won(table))
        yield from _on_offer(table, min(places.values(), default=len(table.seats) + 1) - 1)
    for index, place in places.items():
        name = table.seats[index].name
        yield Placing(place=place, seat=index, name=name, prize=prizes.get(index, ""))


def _won(table: Tournament, seat: Entrant) -> str:
    return _in_words(table, seat.won, [i.name for i in table.items if i.holder == seat.index])


def _to_be_won(table: Tournament) -> Iterator[tuple[int, str]]:
    for tier in podium(table, None):
        items = [f"a claim on {name}" if tier.seats[1:] else name for name in tier.items]
        for seat, money in zip(tier.seats, split_evenly(tier.money, len(tier.seats)), strict=True):
            yield seat.index, _in_words(table, money, items)


def _on_offer(table: Tournament, open_places: int) -> Iterator[Placing]:
    """First place has all that no other does."""
    lesser = prizes_by_place(table)[1 : len(table.seats)]
    items = [item.name for item in table.staked_items()]
    for prize in lesser:
        if prize.item in items:
            items.remove(prize.item)
    first = _in_words(table, table.pot - sum(prize.money for prize in lesser), items)
    others = (_in_words(table, prize.money, [prize.item] * bool(prize.item)) for prize in lesser)
    for place, words in enumerate([first, *others][:open_places], 1):
        if words:
            yield Placing(place=place, prize=words)


def _in_words(table: Tournament, money: int, items: list[str]) -> str:
    return listed([table.currency.format(money)] * bool(money) + items)
