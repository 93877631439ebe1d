"""Cards from the app's deck, or from a real one (C2, C6).

`deal` takes the top cards. A crooked dealer reorders `deck.stock` first.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from engine.cards import UNKNOWN, Card
from engine.core.play import Play
from engine.events import EVERYONE, GM
from engine.poker.lines import Told
from engine.poker.state import Player, Poker
from engine.questions import Question
from engine.words.person import about


def deal(play: Play[Poker], seat: Player, count: int, *, face_up: bool = False) -> None:
    if seat.real_hand:
        seat.cards += [UNKNOWN] * count
        return
    cards = top_cards(play, count)
    give(play, seat, cards, face_up=face_up)
    if len(cards) < count:
        play.tell(Told.cards_lost, seat, amount=count - len(cards))


def give(play: Play[Poker], seat: Player, cards: Sequence[Card], *, face_up: bool = False) -> None:
    if not cards:
        return
    seat.cards += cards
    if face_up:
        seat.face_up += cards
    public = face_up or play.table.rules.hands == "open"
    play.tell(Told.dealt, seat, cards=cards, to=EVERYONE if public else (seat.index,))


def top_cards(play: Play[Poker], count: int) -> list[Card]:
    """Take this many off the deck, or fewer if even the discards do not stretch to it."""
    deck, chance = play.table.deck, play.table.chance
    if len(deck.stock) >= count and not deck.planted:
        cards = deck.stock[:count]
        del deck.stock[:count]
        return cards
    if len(deck.stock) < count and deck.discards:
        play.tell(Told.refilled)
    return [card for _ in range(count) if (card := deck.draw(chance))]


def muck(table: Poker, seat: Player) -> None:
    """Take a seat out of the hand. Its cards join the discards."""
    table.deck.discard(seat.cards)
    seat.cards, seat.face_up, seat.in_hand = [], [], False


def deal_board(play: Play[Poker], count: int, name: str) -> None:
    """Turn up shared cards, such as "the flop". It may ask for real ones, so call it first."""
    table = play.table
    if table.rules.gm_names_winners:
        table.board += [UNKNOWN] * count
        play.tell(Told.real_board, text=name)
        return
    typed: list[Card] = []
    if table.rules.hands == "real":
        typed = _ask_real_cards(play, None, count, f"Turn up {name}, and name it.")
    for card in typed:
        play.claim(card)
    cards = typed or top_cards(play, count)
    table.board += cards
    play.tell(Told.board, cards=cards, text=name.capitalize() + " (typed)" * bool(typed))


def claim_real_cards(
    play: Play[Poker], counts: Iterable[tuple[Player, int]], prompt: str
) -> dict[int, list[Card]]:
    """Ask each seat to name so many, and take them all out of the app's deck."""
    typed: dict[int, list[Card]] = {}
    for seat, count in counts:
        named = chain(*typed.values())
        typed[seat.index] = _ask_real_cards(play, seat, count, about(seat.name, prompt), named)
    for card in chain(*typed.values()):
        play.claim(card)
    return typed


def _ask_real_cards(
    play: Play[Poker], seat: Player | None, count: int, prompt: str, barred: Iterable[Card] = ()
) -> list[Card]:
    """Real cards that are being shown, or none if the app is to deal them. `claim` each one."""
    return play.ask_several(
        Question(
            seat=seat.index if seat else GM,
            topic="real cards",
            kind="cards",
            prompt=prompt,
            doing="to show real cards",
            least=count,
            most=count,
            barred=(*play.table.shown_cards(), *barred),
            default="",
            default_label="the app deals them",
        )
    )
