"""A hand of twenty-one, in the order it is played (G6 to G8)."""

from engine.cards import UNKNOWN, Card
from engine.core.kinds import Line
from engine.core.play import Flow, Play, Stage, Waiting
from engine.games.twenty_one import bank, questions
from engine.games.twenty_one.counting import ACE, POINTS, TEN, Hand, Move, total_of
from engine.games.twenty_one.shoe import ask_real_cards, clear_the_table, take_cards
from engine.games.twenty_one.side import SHARPING
from engine.games.twenty_one.state import House, Player, Told
from engine.powers.stacks import buy_in
from engine.questions import Question


def take_bets(play: Play[House]) -> str | None:
    """The last hand lies on the table meanwhile, so people need no other pause to see it."""
    if jump := SHARPING.before_turn(play, questions.TO_BET):
        return jump
    table = play.table
    if not (ready := table.ready()):
        return _go_on_or_end(play)
    unwatched = all(seat.sheet.computer for seat in ready)
    if table.played and (unwatched or table.held or not table.rules.brisk):
        play.ask(questions.NEXT_HAND)
    bets = play.each(ready, lambda seat: play.ask_amount(questions.how_much(table, seat))[1])

    table.round += 1
    table.dealer.in_hand = True
    play.tell(Told.round_began, table.dealer, amount=table.round)
    clear_the_table(play)
    for seat, bet in bets:
        seat.stack -= bet
        seat.hands, seat.last_bet, seat.in_hand = [Hand(bet=bet, owed=2)], bet, True
        play.tell(Told.bet, seat, amount=bet)
    return None


def _go_on_or_end(play: Play[House]) -> str:
    table = play.table
    broke = [seat for seat in table.players if seat.status == "in"]
    if not broke or play.ask(questions.all_broke(broke)) == "end":
        bank.finish(play)
    else:
        for seat in broke:
            buy_in(play, seat, bank.usual_purse(table))
    return bank.NEXT_HAND


def deal_to_the_players(play: Play[House]) -> str | None:
    owed = [seat for seat in play.table.dealt_in() if seat.hands[0].owed]
    _all_at_once(play, owed)
    return deal_to_the_players.__name__ if owed else None


def deal_to_the_dealer(play: Play[House]) -> None:
    dealer = play.table.dealer
    typed = ask_real_cards(play, dealer, prompt="Which card do[es] {seat} show?")
    (up,) = take_cards(play, typed)
    dealer.cards, dealer.face_up = [UNKNOWN if typed else take_cards(play, [])[0], up], [up]
    play.tell(Told.dealer_shows, dealer, cards=[up, UNKNOWN], amounts=[2], text=str(total_of([up])))


def look_for_a_natural(play: Play[House]) -> str | None:
    table, dealer = play.table, play.table.dealer
    if POINTS[dealer.face_up[0]] not in (ACE, TEN):
        return None
    if table.hidden_card == UNKNOWN:
        natural = play.ask(questions.is_it_a_natural(dealer)) == "yes"
    else:
        natural = Hand(cards=dealer.cards).natural
    if natural:
        return turn_the_hidden_card.__name__
    play.tell(Told.no_natural, dealer)
    return None


def roll_for_the_knack(play: Play[House]) -> None:
    table = play.table
    SHARPING.roll_for_the_knack(play, [table.dealer, *table.dealt_in()])


def play_hands(play: Play[House]) -> str | None:
    """Play goes on while the GM rules on a cheat: to stop everyone would give it away (C9)."""
    playing = [seat for seat in play.table.dealt_in() if seat.open_hand is not None]
    try:
        if jump := SHARPING.before_turn(play, questions.TO_PLAY):
            return jump
    except Waiting as ruling:
        if not playing:
            raise
        _all_at_once(play, playing, *ruling.questions)
    else:
        _all_at_once(play, playing)
    return play_hands.__name__ if playing else None


def _all_at_once(play: Play[House], seats: list[Player], *beside: Question) -> None:
    """Whoever has answered goes on, and waits for nobody (G8)."""
    unanswered: list[Question] = []
    for seat in seats:
        try:
            _go_on(play, seat, seat.open_hand or 0)
        except Waiting as waiting:
            unanswered += waiting.questions
    if seats and len(unanswered) == len(seats):
        raise Waiting(*beside, *unanswered)


def _go_on(play: Play[House], seat: Player, place: int) -> None:
    hand = seat.hands[place]
    if hand.owed:
        _deal(play, seat, place, take_cards(play, ask_real_cards(play, seat, hand.owed), hand.owed))
        return
    answer = play.ask(questions.which_move(play.table, seat, place))
    _make(play, seat, place, next(move for move in hand.moves(seat.stack) if move == answer))


def _deal(play: Play[House], seat: Player, place: int, cards: list[Card]) -> None:
    hand = seat.hands[place]
    for card in cards:
        hand.take(card)
    seat.lay_out()
    line = Told.hit if hand.cards[2:] else Told.half_dealt if hand.split else Told.dealt
    _tell_of(play, line, seat, hand, hand.cards if line is Told.half_dealt else cards, place)


def _make(play: Play[House], seat: Player, place: int, move: Move) -> None:
    hand = seat.hands[place]
    seat.hands[place : place + 1] = hand.after(move)
    if move == "stand":
        play.tell(Told.stood, seat, text=hand.name)
    elif move != "hit":
        seat.stack -= hand.bet
        play.tell(Told.split if move == "split" else Told.doubled, seat, amount=hand.bet)
    for number, half in enumerate(seat.hands) if move == "split" else ():
        _tell_of(play, Told.halved, seat, half, half.cards, number)


def _tell_of(
    play: Play[House], line: Line, seat: Player, hand: Hand, cards: list[Card], place: int = 0
) -> None:
    play.tell(line, seat, amount=place, amounts=[len(hand.cards)], cards=cards, text=hand.name)


def turn_the_hidden_card(play: Play[House]) -> None:
    dealer = play.table.dealer
    if dealer.cards[0] == UNKNOWN:
        typed = ask_real_cards(play, dealer, prompt="Which card do[es] {seat} turn up?")
        (dealer.cards[0],) = take_cards(play, typed)
    dealer.cards.reverse()
    dealer.face_up = list(dealer.cards)
    _tell_of(play, Told.turned, dealer, Hand(cards=dealer.cards), dealer.cards[1:])


def draw_to_seventeen(play: Play[House]) -> str | None:
    """Only against a hand that it could still beat."""
    table, dealer = play.table, play.table.dealer
    hands = [hand for seat in table.dealt_in() for hand in seat.hands]
    if not total_of(dealer.cards).dealer_draws or all(hand.bust or hand.natural for hand in hands):
        return None
    drawn = take_cards(play, ask_real_cards(play, dealer, prompt="What do[es] {seat} draw?"))
    dealer.cards += drawn
    dealer.face_up += drawn
    _tell_of(play, Told.drew, dealer, Hand(cards=dealer.cards), drawn)
    return draw_to_seventeen.__name__


FLOW: Flow[House] = Flow(
    Stage(
        "Bets",
        "Everyone bets at once against the house. Come closer to 21 than the dealer, without "
        "going over, to win as much again. An ace and a ten-card, a natural, pays three to two.",
        (take_bets,),
    ),
    Stage(
        "The deal",
        "Two cards each, face up. One of the dealer's is hidden.",
        (deal_to_the_players, deal_to_the_dealer, look_for_a_natural, roll_for_the_knack),
    ),
    Stage(
        "Hit or stand",
        "Aces are 1 or 11, and court cards 10. Hit takes a card. Double doubles the bet, for "
        "exactly one more card. Split makes two hands of a pair, each with the same bet.",
        (play_hands,),
    ),
    Stage(
        "The dealer plays",
        "The dealer draws to 16, and stands on every 17.",
        (turn_the_hidden_card, draw_to_seventeen, bank.settle_up),
    ),
)
