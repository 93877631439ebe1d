"""Every cell of the cheating table (T13). The table itself is at the foot of the file."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Literal

from engine.cards import DECK, SUIT_NAMES, Card, card_name, rank, suit
from engine.cards.hands import category, strength
from engine.core.answers import NONE
from engine.games.dnd35.foul_play.effects import look_at_hand
from engine.games.dnd35.foul_play.sleight import Sleight
from engine.games.dnd35.lines import Told
from engine.games.dnd35.state import TIERS, Gambler
from engine.questions import card_options, numbered
from engine.words.text import counted

Need = Literal["mark", "receiver", "drawer", "count", "known", "suit", "card", "hand", "deck"]

_ACE = 14
_DRAW = 4
"""How many cards make a draw to a straight or a flush."""


def _see_top(count: int, sleight: Sleight) -> None:
    sleight.see(Told.saw_top, sleight.stock[:count])


def _see_bottom(count: int, sleight: Sleight) -> None:
    sleight.see(Told.saw_bottom, sleight.stock[::-1][:count])


def _pick_mark(sleight: Sleight) -> None:
    mark = sleight.ask_seat("Whose?", sleight.table.rivals(sleight.dealer))
    sleight.cheat.mark = mark.index if mark else None


def _see_a_card(sleight: Sleight) -> None:
    if sleight.cheat.mark is None:
        return
    mark, dealer = sleight.table.seats[sleight.cheat.mark], sleight.dealer
    if hidden := [card for card in mark.cards if card not in mark.face_up + dealer.seen]:
        card = sleight.luck().pick(hidden)
        dealer.learn([card])
        sleight.tell(Told.saw_hand, cards=[card], seats=[mark])


def _see_a_hand(sleight: Sleight) -> None:
    if sleight.cheat.mark is not None:
        look_at_hand(sleight.play, sleight.dealer, sleight.table.seats[sleight.cheat.mark])


def _see_all_hands(sleight: Sleight) -> None:
    for mark in sleight.table.rivals(sleight.dealer):
        look_at_hand(sleight.play, sleight.dealer, mark)


def _see_everything(sleight: Sleight) -> None:
    _see_all_hands(sleight)
    _see_top(len(DECK), sleight)
    sleight.dealer.learn(DECK)


def _glimpse_bottom(sleight: Sleight) -> None:
    """The glimpse comes free with a deal from the bottom."""
    if not sleight.known_bottom():
        _see_bottom(1, sleight)


def _deal_bottom(sleight: Sleight) -> None:
    if not (known := sleight.known_bottom()):
        return
    places = sleight.ask_places(f"the {card_name(known[0])}, from the bottom")
    count = min(len(known), len(places))
    if count > 1:
        options = numbered({str(n): counted(n, "card") for n in range(1, count + 1)})
        answer = sleight.choose("count", "How many from the bottom?", options)
        count = 0 if answer == NONE else int(answer)
    sleight.put(known[:count], places)


def _deal_known_card(sleight: Sleight) -> None:
    card = sleight.choose("known", "Which card?", card_options(sleight.known_bottom()))
    if card != NONE:
        sleight.put([card], sleight.ask_places(f"the {card_name(card)}"))


def _slip_one_of(sleight: Sleight, cards: list[Card], places: list[int]) -> None:
    """The dealer does not learn which card it was, unless it comes to them."""
    if places and cards:
        sleight.put([sleight.luck().pick(cards)], places, known=False)
    elif places:
        sleight.tell(Told.nothing_fits)


def _deal_from_middle(sleight: Sleight) -> None:
    places = sleight.ask_places("a card from the middle")
    _slip_one_of(sleight, sleight.stock[len(sleight.receivers()) : -1], places)


def _deal_suit(sleight: Sleight) -> None:
    name = sleight.choose("suit", "Which suit?", numbered({n: n for n in SUIT_NAMES.values()}))
    if name != NONE:
        places = sleight.ask_places(f"one of the {name}")
        _slip_one_of(sleight, [c for c in sleight.stock if SUIT_NAMES[suit(c)] == name], places)


def _may_be_drawing(sleight: Sleight) -> list[Gambler]:
    """By the count of their cards alone: to offer only the real draws would show them."""
    table = sleight.table
    return [
        seat
        for seat in table.contenders()
        if len(seat.cards + table.board) >= _DRAW
        if sleight.places_of(None) or sleight.places_of(seat)
    ]


def _fill_a_draw(sleight: Sleight) -> None:
    if seat := sleight.ask_seat("Whose straight or flush?", _may_be_drawing(sleight)):
        held = seat.cards + sleight.table.board
        outs = outs_of(held)
        made = {card: category(strength([*held, card])) for card in sleight.stock if card in outs}
        best = [card for card in made if made[card] == max(made.values())]
        _slip_one_of(sleight, best, sleight.places_of(None) or sleight.places_of(seat))


def outs_of(held: list[Card]) -> set[Card]:
    """The cards that would fill a flush or an open-ended straight.

    >>> sorted(outs_of(["2c", "3d", "4h", "5s"]))
    ['6c', '6d', '6h', '6s', 'Ac', 'Ad', 'Ah', 'As']
    """
    suits = [name for name, count in Counter(map(suit, held)).items() if count == _DRAW]
    ranks = set(map(rank, held))
    runs = [low for low in range(2, _ACE - _DRAW + 1) if ranks.issuperset(range(low, low + _DRAW))]
    ends = {end for low in runs for end in (low - 1 if low > 2 else _ACE, low + _DRAW)} - ranks
    return {card for card in DECK if suit(card) in suits or rank(card) in ends} - set(held)


def _deal_chosen_card(sleight: Sleight) -> None:
    if cards := sleight.ask_cards("Which card?", 1):
        places = sleight.ask_places(f"the {card_name(cards[0])}")
        sleight.put(cards if places else [], places)


def _deal_chosen_hand(sleight: Sleight) -> None:
    if places := sleight.ask_places("the chosen cards"):
        prompt = f"Name up to {counted(len(places), 'card')}."
        sleight.put(sleight.ask_cards(prompt, len(places)), places)


def _stack_the_deck(sleight: Sleight) -> None:
    table = sleight.table
    names = [seat.name if seat else "the board" for seat in sleight.receivers()]
    shares = [f"{name} {len(list(run))}" for name, run in groupby(names)]
    for street in table.streets[table.betting.number + 1 :]:
        each = "as asked for" if street.draw else f"{street.down + street.up} each"
        shares.append(f"{street.name} {street.shared or each}")
    note = f"They go to: {', '.join(shares)}."
    if cards := sleight.ask_cards("Name the first cards of the deck, in order.", len(DECK), note):
        sleight.put(cards, range(len(cards)))
        sleight.dealer.learn(sleight.stock)


def _nothing(sleight: Sleight) -> None:
    pass


@dataclass(frozen=True)
class Trick:
    tier: int
    label: str
    possible: Callable[[Sleight], object] = lambda _: True
    begin: Callable[[Sleight], None] = _nothing
    """What the dealer sees for free, before they are asked any more."""
    before_the_deal: Callable[[Sleight], None] = _nothing
    after_the_deal: Callable[[Sleight], None] = _nothing
    outdone_at: int = TIERS[-1] + 1
    """The tier at which another trick shows all that this one does, and takes its place."""
    needs: tuple[Need, ...] = ()
    """What `before_the_deal` asks, for a dealer who plans it ahead."""


def _look(
    tier: int, label: str, see: Callable[[Sleight], None], *, at_a_mark: bool = False
) -> Trick:
    return Trick(
        tier,
        label,
        before_the_deal=_pick_mark if at_a_mark else _nothing,
        after_the_deal=see,
        needs=("mark",) if at_a_mark else (),
        outdone_at=TIERS[TIERS.index(tier) + 1],
    )


def _deal(tier: int, label: str, move: Callable[[Sleight], None], *needs: Need) -> Trick:
    return Trick(
        tier, label, possible=Sleight.receivers, before_the_deal=move, needs=(*needs, "receiver")
    )


TRICKS = {
    "stack": Trick(30, "Stack the deck", before_the_deal=_stack_the_deck, needs=("deck",)),
    "see-everything": Trick(20, "See every card", after_the_deal=_see_everything),
    "deal-hand": _deal(20, "Deal a chosen hand", _deal_chosen_hand, "hand"),
    "deal-card": _deal(20, "Deal a chosen card", _deal_chosen_card, "card"),
    "see-hands": _look(10, "See all hands", _see_all_hands),
    "see-top-5": _look(10, "See the top five", partial(_see_top, 5)),
    "see-bottom-5": _look(10, "See the bottom five", partial(_see_bottom, 5)),
    "deal-fill": Trick(
        10,
        "Fill a straight or flush",
        possible=_may_be_drawing,
        before_the_deal=_fill_a_draw,
        needs=("drawer",),
    ),
    "deal-suit": _deal(10, "Deal a suit", _deal_suit, "suit"),
    "see-hand": _look(5, "See one hand", _see_a_hand, at_a_mark=True),
    "see-top-3": _look(5, "See the top three", partial(_see_top, 3)),
    "see-bottom-3": _look(5, "See the bottom three", partial(_see_bottom, 3)),
    "deal-known": Trick(
        5,
        "Deal a known bottom card",
        possible=lambda sleight: sleight.receivers() and sleight.known_bottom(),
        before_the_deal=_deal_known_card,
        needs=("known", "receiver"),
    ),
    "deal-middle": _deal(5, "Deal from the middle", _deal_from_middle),
    "see-card": _look(0, "See a rival's card", _see_a_card, at_a_mark=True),
    "see-top": _look(0, "See the top card", partial(_see_top, 1)),
    "see-bottom": _look(0, "See the bottom card", partial(_see_bottom, 1)),
    "deal-bottom": Trick(
        0,
        "Deal from the bottom",
        possible=Sleight.receivers,
        begin=_glimpse_bottom,
        before_the_deal=_deal_bottom,
        needs=("receiver", "count"),
    ),
}


def tricks_of(tier: int) -> list[tuple[str, Trick]]:
    """Those of this tier or an easier one, hardest first. There are never more than nine."""
    return [(key, trick) for key, trick in TRICKS.items() if trick.tier <= tier < trick.outdone_at]
