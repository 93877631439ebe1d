"""What a night asks."""

from engine.core.answers import NONE
from engine.games.night.state import Gambler, Night
from engine.powers.asking import seat_options
from engine.questions import Option, Pick, Question, Range, go_on, whether_to_cheat
from engine.systems.chances import chance_of_a_slip
from engine.words.person import about


def how_much(table: Night, seat: Gambler) -> Question:
    rules, currency = table.rules, table.currency
    most = min(rules.limit or seat.stack, seat.stack)
    usual = min(seat.risk or rules.usual_sum, most)
    step = max(rules.usual_sum // 10, 1)
    picks = Pick("usual", usual), Pick("most", most)
    amounts = Range(min(step, usual), most, step, strict=False, start=usual, picks=picks)
    return Question(
        seat=seat.index,
        topic="sum",
        prompt=about(seat.name, "What do[es] {seat} risk tonight?"),
        doing="to name a sum",
        options=(Option("risk", "Risk", "r", amounts), Option("watch", "Only watch", "n")),
        default=f"risk {currency.exact(usual)}",
        default_label=f"risk {currency.format(usual)}",
    )


def fair_or_foul(table: Night, seat: Gambler) -> Question:
    caught = chance_of_a_slip(table.system.dice, table.system.cheating(seat.sheet))
    terms = f"A cheat has an edge, but is caught {float(caught):.0%} of the time and loses the sum."
    note, aside = ("", terms) if seat.sheet.hide_figures else (terms, "")
    return whether_to_cheat(seat.index, seat.name, note=note, aside=aside)


def twists_to_strike(seats: list[Gambler]) -> Question:
    """The players hear of a twist only once it is used."""
    twists = (f"{s.name}: {s.twist}" + " The winnings become a debt." * s.marker for s in seats)
    return Question(
        topic="twists",
        kind="many",
        prompt="Strike any of these twists?" if seats[1:] else "Strike this twist?",
        doing="to read the twists",
        options=seat_options(seats),
        most=len(seats),
        default=NONE,
        default_label="use them all" if seats[1:] else "use it",
        secrecy="private",
        must_be_read=True,
        note="  ".join(twists),
    )


def tales_to_read(table: Night, seats: list[Gambler]) -> Question:
    """The log has them too, but would have scrolled on before anyone could read them out."""
    last = table.last_round or table.round >= table.rules.nights
    option = Option("on", "Count up" if last else "Another night", "d")
    tales = "  ".join(f"{seat.name}: {seat.tale}" for seat in seats)
    return go_on("dawn", "The sun comes up.", "to tell how the night went", option, note=tales)
