"""From one hand to the next: the deal moves, people come and go, and the game ends."""

from typing import Any

from engine.core.play import Play, Stage
from engine.poker.hand import items
from engine.poker.hand.betting import UNCONTESTED, close_round
from engine.poker.hand.dealing import muck
from engine.poker.hand.forced import big_blinds_place
from engine.poker.hand.ledger import finish, usual_rebuy
from engine.poker.hand.notes import note_hand
from engine.poker.hand.payout import Award, pay_pots, void_hand
from engine.poker.lines import Told
from engine.poker.pots import pots
from engine.poker.state import Player, Poker
from engine.powers.stacks import buy_in
from engine.questions import Option, Question
from engine.side.closing import close_the_round
from engine.words.text import listed

_END = Option("end", "End the game", "e")
_NEXT_HAND = Question(
    topic="next",
    prompt="Deal the next hand?",
    doing="to deal the next hand",
    options=(Option("deal", "Deal", "d"), _END),
    default="deal",
    interlude=True,
    note="Rebuys, newcomers and cashing out are in the GM menu.",
)


def start_hand(play: Play[Poker]) -> None:
    """The first step of every poker flow. No card is dealt yet."""
    table = play.table
    ready = table.ready()
    if len(ready) < 2:
        finish(play)
        return
    table.clear_hand()
    table.deck.discards = []
    table.deck.shuffle(table.chance, table.full_deck())
    table.order = _order_of_play(table, [seat.index for seat in ready])
    for seat in ready:
        seat.in_hand, seat.real_hand = True, table.holds_real_cards(seat)
    watched = table.rules.hints or table.autopilot > table.played
    table.takes_notes = watched or any(seat.sheet.npc or seat.sheet.computer for seat in ready)
    table.round += 1
    play.tell(Told.round_began, table.seats[table.order[-1]], amount=table.round)
    before, table.structure = table.structure, table.rules.structure_after(table.played)
    if table.played and table.structure.least[0] > before.least[0]:
        play.tell(Told.stakes_rose, amount=table.structure.least[0])


def _order_of_play(table: Poker, seats: list[int]) -> list[int]:
    """The last seat deals the first hand, so that play begins with the first.

    Then the big blind moves on one seat whoever has left, or with no blinds the deal does (C5).
    """
    if not table.order:
        return seats
    was, will_be = (
        big_blinds_place(len(group)) if table.structure.blinds else -1
        for group in (table.order, seats)
    )
    moved_to = next((place for place, seat in enumerate(seats) if seat > table.order[was]), 0)
    first = (moved_to - will_be) % len(seats)
    return seats[first:] + seats[:first]


def win_uncontested(play: Play[Poker]) -> str:
    """A hand that is won by folds is not shown."""
    table = play.table
    if not (last := table.contenders()):
        return void_hand(play)
    close_round(play)  # For a hand that ended in mid-round, when a seat was taken out of it.
    return pay_pots(play, [Award(pot, last) for pot in pots(table)])


def end_hand(play: Play[Poker]) -> None:
    table = play.table
    table.played = table.round
    note_hand(table)
    seats = table.seats
    close_the_round(play, [seats[n] for n in table.order], [seats[n] for n in table.pot_winners])
    present = [seat for seat in table.seats if seat.status != "out" or seat.index in table.order]
    play.tell(Told.tally, seats=present, amounts=[seat.stack for seat in present])
    for seat in table.dealt_in():
        if not seat.stack:
            play.tell(Told.broke, seat)
    if table.last_round or 0 < table.rules.hands_to_play <= table.played:
        finish(play)


def await_next_hand(play: Play[Poker]) -> str | None:
    table = play.table
    if len(table.ready()) >= 2:
        if play.ask(_NEXT_HAND) == "end":
            finish(play)
        return None
    broke = [seat for seat in table.seats if seat.status == "in" and not seat.stack]
    if len(table.ready()) + len(broke) < 2 or play.ask(_last_stack(broke)) == "end":
        finish(play)
        return None
    for seat in broke:
        buy_in(play, seat, usual_rebuy(table, seat))
    return None


def _last_stack(broke: list[Player]) -> Question:
    return Question(
        topic="last stack",
        prompt="Nobody is left to play against. Is the game over?",
        doing="to end the game",
        options=(_END, Option("rebuy", "Buy in again and deal", "r")),
        default="end",
        note=f"Out of money: {listed([seat.name for seat in broke])}.",
    )


def withdraw(play: Play[Poker], seat: Player) -> str | None:
    """Fold a seat out of turn. What it has put in stays in the pot, and it keeps its stack."""
    table = play.table
    if table.between_rounds:
        items.give_back(play, only=seat)
        return None
    if seat.in_hand:
        muck(table, seat)
        seat.did = "folded"
    return UNCONTESTED if len(table.contenders()) < 2 else None


HAND_OVER: Stage[Any] = Stage(
    "Hand over",
    "The cards stay as they lie until the GM deals again. This is the moment to rebuy, cash out, "
    "seat someone or change a house rule, from the GM menu.",
    (win_uncontested, end_hand, await_next_hand),
)
"""The last stage of every poker flow. The steps before it jump to `UNCONTESTED` or `END_HAND`."""
