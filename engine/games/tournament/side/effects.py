"""What an insult costs and what a tell shows, in any system (C16, C17)."""

from engine.cards import UNKNOWN, rank, suit
from engine.core.play import Play
from engine.core.state.beside import Edge
from engine.dice.checks import Check
from engine.games.tournament.lines import Told
from engine.games.tournament.round.showdown import default_card
from engine.games.tournament.state import Entrant, Tournament
from engine.rulebook.side_rolls import Grade

_STRONG, _MIDDLING = rank("Qs"), rank("8s")


def insult(hindrance: Edge, play: Play[Tournament], accuser: Entrant, _: Entrant) -> None:
    if play.table.plays(accuser):
        accuser.gain_edge(hindrance)
    else:
        accuser.lately["insult"] = play.table.this_round
    play.tell(Told.insult_costs, accuser, amount=hindrance.amount)


def smarting(table: Tournament, seat: Entrant, check: Check) -> Check:
    """Someone on the rail makes no roll at the table, so an insult tells on their next try."""
    insulted = not table.plays(seat) and seat.lately.get("insult", -1) >= table.played
    return table.system.dice.edged(check, "insult", -1) if insulted else check


def grade(table: Tournament, seat: Entrant) -> Grade | None:
    """By the card that they would show. To hold nothing but clubs is one grade worse."""
    if UNKNOWN in seat.cards:
        return None
    clubs_eliminate = table.rules.clubs_eliminate
    card = default_card(seat.cards, clubs_eliminate=clubs_eliminate)
    merit = (rank(card) >= _STRONG) + (rank(card) >= _MIDDLING)
    merit -= clubs_eliminate and suit(card) == "c"
    return "strong" if merit > 1 else "middling" if merit > 0 else "weak"
