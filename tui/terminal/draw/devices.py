"""The ways in, and which seats have a device."""

from engine.view import View
from tui.hosting.serving import Services
from tui.hosting.viewers.codes import SeatCodes
from tui.hosting.ways.options import Way
from tui.terminal.draw.ink import Row, Span, fit, window

_NAME_WIDTH = 16
_UNSERVED: dict[Way, tuple[str, str]] = {"web": ("The page", "p"), "ssh": ("Seats by SSH", "s")}


def draw_ways(services: Services, attach_command: str) -> list[Row]:
    facts: dict[str, Span] = {}
    for way, (title, key) in _UNSERVED.items():
        if server := services.ways.get(way):
            for place, (label, fact) in enumerate(server.facts().items()):
                facts[label] = Span(fact, "dim" if place else "key")
        else:
            facts[title] = Span(f"not served. Press {key} to start.")
    if services.ways:
        facts["Room key"] = Span(f"{services.codes.room_key}. Press r for a new one.")
    watchers = "may watch" if services.options.allow_watchers else "can only ask for a seat"
    facts["With no code"] = Span(f"anyone with the room key {watchers}")
    facts["Shared table"] = Span(attach_command or "tavern-poker watch", "key")
    rows = [[Span(f"{label:<21}", "dim"), fact] for label, fact in facts.items()]
    return rows + [[Span(problem, "bad")] for problem in services.problems]


def draw_seats(view: View, seat_codes: SeatCodes, cursor: int, width: int, room: int) -> list[Row]:
    rows, codes, taken = [], seat_codes.by_seat(), seat_codes.taken()
    for seat in window(len(view.names), cursor, room):
        code = codes.get(seat)
        holder = next(other for other in (*codes, seat) if codes.get(other) == code)
        if (borrower := seat_codes.holder_of(seat)) != seat:
            key = Span(f"lent to {view.names[borrower]}")
        elif code is None:
            key = Span("no code", "dim")
        elif holder != seat:
            key = Span(f"with {view.names[holder]}")
        else:
            key = Span(code, "key") if view.viewer.role == "gm" else Span("code hidden", "dim")
        state, tone = "not here" if seat in taken else "no device", "dim"
        if seat in view.room.connected:
            state, tone = "connected", "good"
        elif seat in view.room.away:
            state, tone = "away", "bad"
        row = [
            Span(" ▶ " if seat == cursor else "   ", "accent"),
            *fit([Span(view.names[seat], "name")], min(_NAME_WIDTH, width // 4)),
            Span(f"  {state:<11}", tone),
            key,
        ]
        rows.append([span._replace(click=f"seat:{seat}") for span in fit(row, width)])
    return rows
