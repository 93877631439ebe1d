"""The draw: everyone discards at once, and is then dealt to from the dealer's left (C6)."""

from collections.abc import Callable
from typing import TypeVar

from engine.cards import UNKNOWN, Card, rank
from engine.cards.hands import best_five
from engine.core.play import Play
from engine.poker.hand.dealing import deal
from engine.poker.hand.notes import note_draw
from engine.poker.lines import Told
from engine.poker.state import Player, Poker, PokerTable
from engine.questions import Option, Question, card_options, face_down_options
from engine.words.person import about
from engine.words.text import counted

P = TypeVar("P", bound=Player)

MOST_KEPT = 5
_COUNTS = ("None", "One", "Two", "Three", "Four", "Five", "Six", "Seven")


def take_discards(
    play: Play[PokerTable[P]], size: Callable[[P], int] = lambda _: MOST_KEPT
) -> list[tuple[P, list[Card]]]:
    """Ask for them and throw them away. `size` is what a hand will be filled back up to."""

    def ask(seat: P) -> list[Card]:
        if UNKNOWN in seat.cards:
            return seat.cards[: int(play.ask(_how_many(seat, size(seat))))]
        return play.ask_several(_which_cards(play.table, seat, size(seat)))

    discards = play.each(play.table.contenders(), ask)
    for seat, thrown in discards:
        play.table.deck.discard(thrown)
        for card in thrown:
            seat.cards.remove(card)
    return discards


def refill(play: Play[Poker], seat: Player, size: int, thrown: list[Card]) -> None:
    """A seat gets its own discards back only when there is no other card."""
    deck = play.table.deck
    note_draw(play.table, seat, len(thrown))
    wanted = max(size - len(seat.cards), 0)
    seat.did = f"drew {wanted}" if wanted else "stood pat"
    if wanted or thrown:
        text = counted(len(thrown), "card") if thrown else "nothing"
        play.tell(Told.drew, seat, amount=wanted, text=text)
    else:
        play.tell(Told.stood_pat, seat)
    own = [card for card in thrown if deck.take(card)]
    fresh = min(wanted, len(deck.stock) + len(deck.discards))
    deal(play, seat, fresh)
    deck.discard(own)
    deal(play, seat, wanted - fresh)
    arrange(seat)


def arrange(seat: Player) -> None:
    """Sort a hand that is all face down, highest first, as a player would."""
    if UNKNOWN not in seat.cards:
        seat.cards.sort(key=lambda card: (-rank(card), card))


def _which_cards(table: Poker, seat: Player, size: int) -> Question:
    best = best_five(seat.cards) if len(seat.cards) > MOST_KEPT else seat.cards
    spare = [card for card in seat.cards if card not in best]
    return Question(
        seat=seat.index,
        topic="discard",
        kind="many",
        prompt=about(seat.name, "What do[es] {seat} discard?"),
        doing="to discard",
        options=card_options(seat.cards),
        least=len(spare),
        most=len(seat.cards),
        default=" ".join(spare) or "none",
        default_label="keep the best five" if spare else "keep them all",
        secrecy="blind",
        mask=None if table.rules.hands == "open" else face_down_options(len(seat.cards)),
        note=_limits(seat, size),
    )


def _how_many(seat: Player, size: int) -> Question:
    counts = range(max(len(seat.cards) - MOST_KEPT, 0), len(seat.cards) + 1)
    return Question(
        seat=seat.index,
        topic="real discard",
        prompt=about(seat.name, "How many cards do[es] {seat} discard?"),
        doing="to discard",
        options=tuple(Option(str(n), _COUNTS[n], str(n)) for n in counts),
        default=str(counts[0]),
        default_label=counted(counts[0], "card") if counts[0] else "none",
        note=_limits(seat, size),
    )


def _limits(seat: Player, size: int) -> str:
    keep = "Keep five at most. " if len(seat.cards) > MOST_KEPT else ""
    return f"{keep}The hand is then filled up to {size} cards."
