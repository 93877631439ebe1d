"""Basic strategy, worked out from the shoe: what each move is worth, in bets.

The dealer's card and the hand's own are taken out of a full shoe, and so is every card that the
dealer goes on to draw. Cards that the hand itself may draw are not, which keeps a decision to a few
milliseconds: the question is asked again, of the shoe without them, once they have come.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, reduce
from typing import TypeAlias

from engine.games.twenty_one.counting import ACE, BEST, TEN, Move, Total

Shoe: TypeAlias = tuple[int, ...]
"""How many cards are left of each worth, from the ace at index 1."""

ANY_CARD = tuple(range(ACE, TEN + 1))
_plus = cache(Total.plus)


@lru_cache(maxsize=4096)
def worth_of_moves(
    cards: tuple[int, ...], up: int, decks: int, hidden: tuple[int, ...] = ANY_CARD
) -> dict[Move, float]:
    """`hidden` is what the dealer's other card may be. It is known to make no natural."""
    shoe = _without((0, *[4 * decks] * 9, 16 * decks), up, *cards)
    possible = [card for card in hidden if shoe[card] and {card, up} != {ACE, TEN}]
    endings = _dealers_endings(shoe, up, possible or ANY_CARD)
    chances = [(card, shoe[card] / sum(shoe)) for card in ANY_CARD]

    def after_a_card(total: Total, worth: Callable[[Total], float]) -> float:
        return sum(chance * worth(_plus(total, card)) for card, chance in chances)

    @cache
    def stand(total: Total) -> float:
        if total.points > BEST:
            return -1
        wins = sum(p for points, p in endings.items() if points > BEST or points < total.points)
        return 2 * wins + endings.get(total.points, 0) - 1

    @cache
    def play_on(total: Total) -> float:
        if total.points >= BEST:
            return stand(total)
        return max(stand(total), after_a_card(total, play_on))

    def play_or_double(total: Total) -> float:
        return max(play_on(total), 2 * after_a_card(total, stand))

    total = reduce(Total.plus, cards, Total())
    half = Total().plus(cards[0])
    return {
        "hit": after_a_card(total, play_on),
        "stand": stand(total),
        "double": 2 * after_a_card(total, stand),
        "split": 2 * after_a_card(half, stand if cards[0] == ACE else play_or_double),
    }


def _without(shoe: Shoe, *cards: int) -> Shoe:
    return tuple([max(count - cards.count(card), 0) for card, count in enumerate(shoe)])


def _dealers_endings(shoe: Shoe, up: int, hidden: Sequence[int]) -> dict[int, float]:
    """The chance of each total that the dealer stops on."""
    endings: dict[int, float] = {}
    drawing: dict[tuple[Total, Shoe], float] = {(Total().plus(up), shoe): 1}
    cards = hidden
    while drawing:
        before, drawing = drawing, {}
        for (total, left), chance in before.items():
            each = chance / sum([left[card] for card in cards])
            for card in cards:
                now, count = _plus(total, card), left[card]
                if count and now.dealer_draws:
                    key = now, (*left[:card], count - 1, *left[card + 1 :])
                    drawing[key] = drawing.get(key, 0) + each * count
                else:
                    endings[now.points] = endings.get(now.points, 0) + each * count
        cards = ANY_CARD
    return endings
