"""Dealing one stage's cards from the top of the deck, in any of the three styles (T1, C2, C6)."""

from engine.core.play import Play
from engine.poker.hand.betting import open_round
from engine.poker.hand.dealing import claim_real_cards, deal, deal_board, give, top_cards
from engine.poker.hand.draw import MOST_KEPT, arrange, refill, take_discards
from engine.poker.lines import Told
from engine.poker.streets.state import Streets
from engine.poker.streets.styles import Street
from engine.powers.asking import seat_number, seat_options
from engine.questions import Question


def discard(play: Play[Streets]) -> None:
    for seat, thrown in take_discards(play):
        seat.thrown = thrown


def deal_street(play: Play[Streets]) -> None:
    table = play.table
    street, discards = table.next_street(), list(table.deck.discards)
    if street.shared:
        deal_board(play, street.shared, street.name)
    elif street.up:
        _deal_stud(play, street)
    elif street.draw:
        for seat in table.contenders():
            refill(play, seat, MOST_KEPT, seat.thrown)
    else:
        for seat in table.contenders():
            deal(play, seat, street.down)
            if street.down == MOST_KEPT:
                arrange(seat)
    if discards != table.deck.discards:
        table.forget(set(discards).difference(table.deck.discards))


def _deal_stud(play: Play[Streets], street: Street) -> None:
    table = play.table
    real = [(seat, street.up) for seat in table.contenders() if seat.real_hand]
    prompt = "Name the card that {seat} [is|are] dealt face up."
    typed = {} if table.rules.gm_names_winners else claim_real_cards(play, real, prompt)
    for seat in table.contenders():
        deal(play, seat, street.down)
        if seat.index in typed:
            give(play, seat, typed[seat.index] or top_cards(play, street.up), face_up=True)
        else:
            deal(play, seat, street.up, face_up=True)
        table.exposed += [card for card in seat.face_up if card not in table.exposed]
    if table.rules.gm_names_winners:
        play.tell(Told.real_board, text=street.name)


def find_opener(play: Play[Streets]) -> None:
    table = play.table
    unseen_stud = table.structure.best_showing_opens and table.rules.gm_names_winners
    if not unseen_stud or len(table.bettors()) < 2:
        open_round(play)
        return
    question = Question(
        topic="real opener",
        prompt="Who has the best hand showing?",
        doing="to say who opens",
        options=seat_options(table.contenders()),
        note="On a tie, the first from the dealer's left.",
    )
    open_round(play, table.seats[seat_number(play.ask(question))])
