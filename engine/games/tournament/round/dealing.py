"""Cards and jokers (SW3, SW4)."""

from engine.cards import JOKERS, UNKNOWN
from engine.core.play import Play
from engine.games.tournament.lines import Told
from engine.games.tournament.state import Entrant, Tournament
from engine.games.tournament.together import ask_the_gm, at_each_table
from engine.powers.asking import seat_number, seat_options
from engine.questions import Option, Question
from engine.words.text import listed

_NEAR_THE_CAP = 3


def deal(play: Play[Tournament]) -> str | None:
    table = play.table
    clear_every_table(play)
    table.round += 1
    table.table_round += 1
    play.tell(Told.round_began, amount=table.table_round)
    at_each_table(play, _deal_in)
    return "decide_cheats" if table.rules.format == "quick" else None


def _deal_in(play: Play[Tournament]) -> None:
    table = play.table
    table.heat_step = "jokers_in_the_deal" if table.other_tables else ""
    for seat in table.seated():
        seat.in_hand = not table.playoff or seat.index in table.playoff
    for seat in table.hand() if table.rules.format != "quick" else ():
        draw_cards(play, seat, 1)
    _warn(play)


def _warn(play: Play[Tournament]) -> None:
    """Of what changes how this round is best played (SW15)."""
    table = play.table
    chipless = [seat for seat in table.hand() if not seat.chips]
    if chipless and table.chipless_go_out:
        play.tell(Told.need_a_chip, seats=chipless)
    left = table.rules.max_rounds - table.table_round + 1
    if 0 < left <= _NEAR_THE_CAP and table.rules.format != "quick":
        play.tell(Told.cap_is_near, amount=left)


def clear_every_table(play: Play[Tournament]) -> None:
    for heat in play.table.tables():
        with play.table.turned_to(heat):
            clear_table(play)


def clear_table(play: Play[Tournament]) -> None:
    table = play.table
    for seat in table.seats_at(table):
        table.deck.discard(seat.cards)
        seat.cards, seat.face_up, seat.seen, seat.attempt = [], [], [], None
        seat.in_hand = seat.cheating = seat.caught = False
        seat.cards_due, seat.passed_over, seat.earned, seat.talk = 0, None, [], ""
    table.contest, table.contested, table.people_passed = None, [], False
    table.round_winner = None


def shuffle_everything(play: Play[Tournament]) -> None:
    table = play.table
    clear_table(play)
    table.jokers_out, table.deck.discards = [], []
    table.deck.shuffle(table.chance, table.full_deck())


def draw_cards(play: Play[Tournament], seat: Entrant, count: int) -> None:
    table = play.table
    if table.holds_real_cards(seat):
        seat.cards += [UNKNOWN] * min(count, len(table.full_deck()) - len(seat.cards))
        seat.cards_due = count
        return
    drawn = []
    while count:
        if not table.deck.stock and table.deck.discards:
            play.tell(Told.refilled)
        card = table.deck.draw(table.chance)
        if card is None:
            play.tell(Told.cards_lost, seat, amount=count)
            break
        if card in JOKERS:
            table.jokers_out.append(card)
            play.tell(Told.joker, seat, cards=[card])
            count += 1
        else:
            drawn.append(card)
            count -= 1
    seat.cards += drawn
    if drawn:
        play.tell(Told.drew, seat, cards=drawn, to=(seat.index,))


def jokers_in_the_deal(play: Play[Tournament]) -> str | None:
    return "jokers_in_the_deal" if _real_joker(play) else None


def jokers_after_gambling(play: Play[Tournament]) -> str | None:
    if not (seat := _real_joker(play)):
        return None
    seat.earned.append(len(seat.cards) - 1)
    return "jokers_after_gambling"


def jokers_after_contest(play: Play[Tournament]) -> str:
    return "jokers_after_contest" if _real_joker(play) else "start_contest"


def _real_joker(play: Play[Tournament]) -> Entrant | None:
    """Ask whose real cards turned up a joker, which the app cannot see for itself."""
    table = play.table
    drew = [seat for seat in table.hand() if seat.cards_due]
    if not drew:
        return None
    left = [joker for joker in JOKERS if joker not in table.jokers_out]
    answer = "nobody"
    if left:
        due = listed([f"{seat.name} {seat.cards_due}" for seat in drew])
        answer = ask_the_gm(
            play,
            Question(
                topic="joker",
                prompt="Deal the real cards. Did anyone get a joker?",
                doing="to deal the real cards",
                options=(*seat_options(drew), Option("nobody", "Nobody", "n")),
                default="nobody",
                note=f"Cards to deal: {due}.",
            ),
        )
    if answer == "nobody":
        for seat in drew:
            seat.cards_due = 0
        return None
    seat = table.seats[seat_number(answer)]
    table.deck.take(left[0])
    table.jokers_out.append(left[0])
    play.tell(Told.real_joker, seat)
    seat.cards.append(UNKNOWN)
    seat.cards_due += 1
    return seat
