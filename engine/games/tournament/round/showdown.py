"""One card each, shown together (SW11, SW12, SW20)."""

from collections.abc import Sequence
from functools import cache

from engine.cards import JOKERS, SUITS, UNKNOWN, Card, rank, suit
from engine.core.play import Play
from engine.games.tournament.lines import Told
from engine.games.tournament.round.catches import rule_on_catches
from engine.games.tournament.round.payout import pay_out
from engine.games.tournament.state import Entrant, Tournament
from engine.questions import Question, card_options, face_down_options
from engine.words.person import about


@cache
def height(card: Card) -> int:
    """Orders the 52 cards: by rank, then spades over hearts over diamonds over clubs."""
    return (rank(card) - 2) * 4 + SUITS.index(suit(card))


def default_card(cards: Sequence[Card], *, clubs_eliminate: bool) -> Card:
    safe = [c for c in cards if not clubs_eliminate or suit(c) != "c"]
    return max(safe or cards, key=height)


def show_cards(play: Play[Tournament]) -> None:
    table = play.table
    hand = table.hand()
    real = [seat for seat in hand if UNKNOWN in seat.cards]
    dealt = [seat for seat in hand if seat.cards and UNKNOWN not in seat.cards]
    choices = play.each(dealt, lambda seat: play.ask(_which_card(table, seat)))
    typed: list[Card] = []
    for seat in real:
        typed.append(play.ask(_real_card(seat, typed)))
    if rule_on_catches(play):
        return

    real_cards = [(seat, card) for seat, card in zip(real, typed, strict=True) if seat.in_hand]
    for card in filter(None, (card for _, card in real_cards)):
        play.claim(card)
    for seat, card in real_cards:
        if shown := card or _any_card(table):
            seat.cards[seat.cards.index(UNKNOWN)] = shown
            _turn_up(play, seat, shown, typed=bool(card))
    for seat, card in choices:
        if card in seat.cards:
            _turn_up(play, seat, card, typed=False)
        elif seat.cards:  # A real card turned out to be the chosen one.
            other = default_card(seat.cards, clubs_eliminate=table.rules.clubs_eliminate)
            _turn_up(play, seat, other, typed=False)
    _decide_round(play)


def _which_card(table: Tournament, seat: Entrant) -> Question:
    clubs_eliminate = table.rules.clubs_eliminate
    return Question(
        seat=seat.index,
        topic="show",
        prompt=about(seat.name, "Which card do[es] {seat} show?"),
        doing="to pick a card to show",
        options=card_options(seat.cards),
        default=default_card(seat.cards, clubs_eliminate=clubs_eliminate),
        default_label="the highest card" + ", clubs last" * clubs_eliminate,
        forced=len(seat.cards) == 1,
        secrecy="blind",
        mask=None if table.rules.hands == "open" else face_down_options(len(seat.cards)),
        note="A club that loses puts you out." if clubs_eliminate else "",
    )


def _real_card(seat: Entrant, typed: list[Card]) -> Question:
    return Question(
        seat=seat.index,
        topic="real card",
        kind="cards",
        prompt=about(seat.name, "Everyone shows a card. Name [{seat}'s|yours]."),
        doing="to show a real card",
        least=1,
        most=1,
        barred=tuple(typed),
        default="",
        default_label="the app draws one",
    )


def _any_card(table: Tournament) -> Card:
    deck = table.deck
    card = next((card for card in deck.stock + deck.discards if card not in JOKERS), "")
    deck.take(card)
    return card


def _turn_up(play: Play[Tournament], seat: Entrant, card: Card, *, typed: bool) -> None:
    seat.face_up = [card]
    play.tell(Told.showed, seat, cards=[card], text="(typed)" if typed else "")


def _decide_round(play: Play[Tournament]) -> None:
    table = play.table
    ranked = [seat for seat in table.hand() if seat.face_up]
    ranked.sort(key=lambda seat: -height(seat.face_up[0]))
    if not ranked:
        return
    winner, *losers = ranked
    table.round_winner = winner.index
    winner.chips += 1
    table.chips_issued += 1
    play.tell(Told.round_won, winner, cards=winner.face_up)
    if table.forfeited:
        play.tell(Told.took_forfeits, winner, amount=table.forfeited)
        winner.chips += table.forfeited
        table.forfeited = 0
    if table.rules.round_payouts:
        pay_out(play, [(seat, rank(seat.face_up[0])) for seat in ranked])
    for seat in losers:
        if table.rules.clubs_eliminate and suit(seat.face_up[0]) == "c":
            play.tell(Told.clubbed, seat, cards=seat.face_up)
            if seat.chips:
                play.tell(Told.took_chips, winner, seats=[seat], amount=seat.chips)
            winner.chips += seat.chips
            seat.chips = 0
            seat.status, seat.in_hand, seat.out_at = "out", False, table.round
            seat.out_to = winner.index
