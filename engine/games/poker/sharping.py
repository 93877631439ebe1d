"""The knack shows a rival's card, and a cheat takes one from under the deck (G1, G2)."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from engine.cards import UNKNOWN, Card, card_name
from engine.cards.grading import starting_points
from engine.cards.hands import strength
from engine.core.answers import NONE
from engine.core.play import Play
from engine.games.poker.lines import Told
from engine.games.poker.state import CardPlayer, CardTable, Glimpse
from engine.poker.hand import sitting
from engine.poker.hand.betting import to_act
from engine.poker.hand.payout import forfeit_to_the_table, void_hand
from engine.poker.side import grade_of
from engine.powers.asking import ask_seat
from engine.questions import Option, Question, card_options
from engine.rulebook.side_moves import SideMove, by_default
from engine.side.sharping import Sharping
from engine.words.text import listed

_UNDER_THE_DECK = 2
_BETS_WORTH_A_CHEAT = 6
_NEITHER = Option(NONE, "Neither", "n")


def _whose_turn(table: CardTable) -> list[CardPlayer]:
    seat = to_act(table) if table.step == "bet" else None
    return [seat] if seat else []


def _use_the_knack(play: Play[CardTable], seat: CardPlayer) -> None:
    table = play.table
    rivals = table.rivals(seat)
    rival = max(rivals, key=lambda one: (one.index == table.last_raiser, one.paid))
    glimpse(play, seat, ask_seat(play, "Whose card?", rivals, rival) if rivals[1:] else rival)


def glimpse(play: Play[CardTable], seat: CardPlayer, rival: CardPlayer, *told: CardPlayer) -> None:
    """A card that they have not seen yet, if there is one."""
    hidden, audience = rival.face_down, tuple([one.index for one in (seat, *told)])
    news = [card for card in hidden if Glimpse(rival.index, card) not in seat.glimpses] or hidden
    if UNKNOWN in news or not news:
        play.tell(Told.may_glimpse, seat, seats=[rival], to=audience)
        return
    card = play.table.chance.next("secret_side_dice").pick(news)
    seat.glimpses.append(Glimpse(rival.index, card))
    play.tell(Told.glimpsed, seat, seats=[rival], cards=[card], to=audience)


def _is_contested(table: CardTable, seat: CardPlayer) -> bool:
    """Until then, the rival who is looked at will most likely fold."""
    return table.betting.number > 0 or table.last_raiser is not None


def _trick(play: Play[CardTable], seat: CardPlayer) -> Callable[[], None]:
    return partial(_look_under_the_deck, play, seat)


def _look_under_the_deck(play: Play[CardTable], seat: CardPlayer) -> None:
    """The swap is a move of its own, since a dialog can be backed out of once it has been read."""
    if seat.real_hand:
        play.tell(Told.may_swap, seat, to=(seat.index,))
    elif cards := play.table.deck.stock[-_UNDER_THE_DECK:]:
        seat.within_reach = cards
        play.tell(Told.saw_bottom, seat, cards=cards, to=(seat.index,))
        if seat.sheet.computer:
            by_default(_swap, play, seat)
    else:
        play.tell(Told.cheat_failed, seat, to=(seat.index,))


def _swap(play: Play[CardTable], seat: CardPlayer) -> None:
    table, stock = play.table, play.table.deck.stock
    found = [card for card in seat.within_reach if card in stock]  # The GM may have moved one.

    def worth(new: Card, old: Card) -> int:
        cards = [new if card == old else card for card in seat.cards]
        known = [card for card in cards + table.board if card != UNKNOWN]
        return starting_points(*known) if len(known) == 2 else strength(known)

    def least_missed(new: Card) -> Card:
        return max(seat.face_down, key=partial(worth, new))

    gains = {NONE: worth("", "")} | {card: worth(card, least_missed(card)) for card in found}
    take = _pick("Take which card?", found, max(gains, key=gains.__getitem__))
    held = f"Hidden in hand: {listed([card_name(card) for card in seat.face_down])}."
    new = play.ask(structs.replace(take, options=(*take.options, _NEITHER), note=held))
    if new == NONE:
        play.tell(Told.left_the_deck, seat, to=(seat.index,))
    else:
        old = play.ask(_pick("In place of which?", seat.face_down, least_missed(new)))
        seat.cards[seat.cards.index(old)], stock[stock.index(new)] = new, old
        play.tell(Told.swapped, seat, cards=[new], text=f"the {card_name(old)}", to=(seat.index,))
    seat.within_reach = []


def _pick(prompt: str, cards: list[Card], best: str) -> Question:
    return Question(topic=prompt, prompt=prompt, options=card_options(cards), default=best)


def _needs_help(table: CardTable, seat: CardPlayer) -> bool:
    large = table.pot >= _BETS_WORTH_A_CHEAT * table.structure.least[0]
    return large and _is_contested(table, seat) and grade_of(table, seat) != "strong"


SHARPING = Sharping(
    to_act=_whose_turn,
    knack_help="See one hidden card of a rival.",
    show=_use_the_knack,
    worth_asking=_is_contested,
    trick_help="See the bottom two cards of the deck, and swap one in.",
    trick=_trick,
    pays=_needs_help,
    kill=void_hand,
    forfeit=forfeit_to_the_table,
    withdraw=sitting.withdraw,
)
SWAP: SideMove[CardTable] = SideMove(
    "swap",
    "Swap a card",
    "After a cheat that worked, and before you bet.",
    _swap,
    barred=SHARPING.cannot_cheat,
    barred_in_secret=lambda _, seat: "" if seat.within_reach else "A cheat must work first.",
    secret=True,
    pressing=lambda table, seat: True,
)
