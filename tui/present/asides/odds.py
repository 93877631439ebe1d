"""Each hand's chances in the hand being played (T7)."""

from engine.cards.odds.calculator import chances
from engine.errors import Refused
from engine.rulebook.ruleset import ruleset_for
from engine.view import SeatView, View
from tui.present.parts import HandOdds

CAVEAT = "Everyone is taken to stay to the showdown, and nobody to draw."
NO_HAND = "There is no hand to work out just now."


def hand_odds(view: View, seat: SeatView) -> HandOdds:
    """From all that this view shows. It is slow, and any thread may call it."""
    situation = ruleset_for(view.game).situation
    if situation is None:
        raise Refused("This game has no poker hands to give odds for.")
    basis = "With every hand face up" if view.viewer.role == "gm" else "From what each seat knows"
    try:
        odds = chances(situation(view, seat.index))
    except Refused as refusal:
        words, equity = str(refusal), 0.0
    else:
        margin = "exact" if odds.exact else f"give or take {odds.margin:.1%}"
        words, equity = f"wins {odds.win:.1%}, ties {odds.tie:.1%} ({margin})", odds.equity
    return HandOdds(basis=basis, name=seat.name, cards=seat.cards, chances=words, equity=equity)
