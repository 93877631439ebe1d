"""One hand: the shake, the bids, the call and the count (G4, G5)."""

from engine.core.play import Play
from engine.dice.lots import Lot, faces_called, read_lot
from engine.games.liars_dice import pot
from engine.games.liars_dice.lines import Told
from engine.games.liars_dice.rules import FACES, LIAR, SPOT_ON, least_bids, matching
from engine.games.liars_dice.state import UNSEEN, Bidder, DiceTable
from engine.questions import Option, Question, Range, go_on
from engine.side.closing import close_the_round
from engine.view import Bid
from engine.words.person import about
from engine.words.text import listed

TO_BID = "to bid"
_CALLS = (Option(LIAR, "Liar!", "c"), Option(SPOT_ON, "Spot on", "x"))
"""No key begins a number, or typing "six fours" would call."""
_NEXT_HAND = go_on(
    "next",
    "Shake for the next hand?",
    "to shake the dice",
    Option("shake", "Shake", "d"),
    interlude=True,
)


def take_dice(play: Play[DiceTable]) -> None:
    _tally(play)


def shake(play: Play[DiceTable]) -> None:
    table = play.table
    ready = table.ready()
    table.round += 1
    table.bids, table.call, table.found, table.right, table.wrong = [], "", None, None, []
    for seat in table.seats:
        seat.in_hand, seat.dice, seat.spied = False, (), {}
    luck = table.chance.next("deck")
    for seat in ready:
        real = table.rolls_real_dice(seat) or table.holds_real_cards(seat)
        seat.in_hand = True
        seat.dice = tuple([UNSEEN if real else luck.pick(FACES) for _ in range(seat.left)])
    table.turn = table.round_from(table.turn)[0].index
    play.tell(Told.round_began, amount=table.round, text=f"{table.total} dice")
    for seat in ready:
        if seat.paid is None:
            pot.pay_in(play, seat)


def take_turn(play: Play[DiceTable]) -> bool:
    """True once somebody has called."""
    table = play.table
    seat = table.seats[table.turn]
    answer = play.ask(_bid_or_call(table, seat))
    if lot := read_lot(answer):
        table.bids.append(Bid(seat.index, *lot))
        table.turn = table.round_from(seat.index + 1)[0].index
        play.tell(Told.bid, seat, amounts=lot, text=str(lot))
        return False
    table.call = answer
    kind, cry = (Told.called_liar, "Liar!") if answer == LIAR else (Told.called_spot_on, "Spot on!")
    play.tell(kind, seat, seats=[table.seats[table.bids[-1].seat]], text=cry)
    return True


def _bid_or_call(table: DiceTable, seat: Bidder) -> Question:
    standing, wild = table.standing, table.rules.wild
    if standing:
        bidder = table.seats[table.bids[-1].seat].name
        words = "{bidder} bid {bid}. What do[es] {seat} say?"
        prompt = about(seat.name, words, bidder=bidder, bid=str(standing))
    else:
        prompt = about(seat.name, "What do[es] {seat} bid first?")
    calls = _CALLS[: 1 + table.rules.spot_on] if standing else ()
    exact = " Spot on says that the bid is exact." * (len(calls) > 1)
    return Question(
        seat=seat.index,
        topic="bid",
        kind="dice",
        prompt=prompt,
        doing=TO_BID,
        options=calls,
        lots=least_bids(standing, table.total, wild),
        most=table.total,
        note=f"{table.total} dice are in play." + " Ones are wild." * wild + exact,
    )


def lift_the_cups(play: Play[DiceTable]) -> None:
    """The bidder's comes last."""
    table = play.table
    bid, wild, caller = table.bids[-1], table.rules.wild, table.seats[table.turn]
    cups, bidder = table.round_from(caller.index), table.seats[bid.seat]
    real = [seat for seat in cups if UNSEEN in seat.dice]
    found = play.ask_amount(_how_many(real, bid.face, wild))[1] if real else 0

    for seat in (caller, bidder):
        play.tell(Told.at_stake, seat)
    for seat in cups:
        if UNSEEN not in seat.dice:
            found += matching(seat.dice, bid.face, wild)
            faces = " ".join(map(str, sorted(seat.dice)))
            play.tell(Told.cup_lifted, seat, found, amounts=sorted(seat.dice), text=faces)
            _note_their_honesty(table, seat)
    table.found = found
    play.tell(Told.counted, bidder, found, text=verdict(table))


def _how_many(real: list[Bidder], face: int, wild: int) -> Question:
    faces = faces_called(face) + " and ones" * wild
    most = sum(len(seat.dice) for seat in real)
    return Question(
        topic="count",
        prompt=f"Lift the cups. How many {faces} are there?",
        doing="to count the dice",
        options=(Option("count", "Count", amount=Range(0, most, money=False)),),
        note=f"Count only the real dice, of {listed([seat.name for seat in real])}.",
    )


def _note_their_honesty(table: DiceTable, seat: Bidder) -> None:
    if first := next((bid for bid in table.bids if bid.seat == seat.index), None):
        most = max(seat.dice.count(face) for face in FACES if face != table.rules.wild)
        seat.bids_shown += 1
        seat.bids_backed += seat.dice.count(first.face) == most


def verdict(table: DiceTable) -> str:
    bid, found = table.bids[-1], table.found or 0
    if table.call == SPOT_ON:
        outcome = "spot on" if found == bid.number else "not spot on"
    else:
        outcome = "the bid was true" if found >= bid.number else "the bid was a lie"
    return f"{str(Lot(found, bid.face)).capitalize()}: {outcome}"


def lose_a_die(play: Play[DiceTable]) -> None:
    table = play.table
    bid, found = table.bids[-1], table.found or 0
    caller, bidder = table.seats[table.turn], table.seats[bid.seat]
    if table.call == SPOT_ON and found == bid.number:
        right, wrong = caller, table.round_from(caller.index)[1:]
    elif table.call == LIAR and found < bid.number:
        right, wrong = caller, [bidder]
    else:
        right, wrong = bidder, [caller]
    table.right, table.wrong = right.index, [seat.index for seat in wrong]
    table.turn = wrong[-1].index
    play.tell(Told.call_won, right)
    for seat in wrong:
        seat.left -= 1
        if seat.left:
            play.tell(Told.die_lost, seat, amount=seat.left)
        else:
            seat.status, seat.out_in = "out", table.round
            play.tell(Told.last_die_lost, seat)


def end_hand(play: Play[DiceTable]) -> None:
    table = play.table
    table.played = table.round
    dealt = [seat for seat in table.seats if seat.dice]
    close_the_round(play, dealt, [] if table.right is None else [table.seats[table.right]])
    for seat in dealt:
        seat.in_hand = False
    _tally(play)
    if table.last_round:
        pot.finish(play)


def await_next_hand(play: Play[DiceTable]) -> str:
    if play.table.ready()[1:]:
        play.ask(_NEXT_HAND)
    else:
        pot.finish(play)
    return "start_hand"


def void(play: Play[DiceTable]) -> str | None:
    if play.table.between_rounds:
        return None
    play.table.bids, play.table.call = [], ""
    play.tell(Told.hand_void)
    return "end_hand"


def withdraw(play: Play[DiceTable], seat: Bidder) -> str | None:
    """Every bid counted on their dice, so the hand cannot go on without them."""
    return void(play) if seat.in_hand else None


def _tally(play: Play[DiceTable]) -> None:
    seats = [seat for seat in play.table.seats if seat.dice or seat.status != "out"]
    play.tell(Told.tally, seats=seats, amounts=map(pot.dice_left, seats))
