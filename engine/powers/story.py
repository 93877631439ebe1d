"""What the story needs that the cards do not give."""

import re
from typing import Any

from engine.cards import JOKERS, UNKNOWN, Card, card_name, parse_cards
from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.dice.checks import Check, parse_dice
from engine.errors import Refused
from engine.events import EVERYONE, GM_ONLY, Audience
from engine.powers.asking import (
    ask_choice,
    ask_label,
    ask_number,
    ask_seat,
    ask_text,
    ask_which,
    at_hand,
    seat_number,
    seat_options,
)
from engine.questions import Option, Question, card_options
from engine.rulebook.ruleset import Ruleset
from engine.words.text import plain

_OTHER_DICE = "Other dice"
_NOBODY = Option("nobody", "Nobody: just dice", "n")
_HOW_TO_TYPE = "As in Roll20, Avrae or SavageBot: 2d6+1, 4d6dl1, d20+4 adv, s8."


def roll_anything(ruleset: Ruleset[Any], play: Play[Table], *, secret: bool) -> None:
    seats = at_hand(play.table.seats)
    options = (*seat_options(seats), _NOBODY)
    who = play.ask(Question(topic="who", prompt="Who rolls?", options=options, default="nobody"))
    if who == _NOBODY.value:
        _roll_for_nobody(play, secret=secret)
        return
    seat = play.table.seats[seat_number(who)]
    checks = [(seat, _ask_check(ruleset, play, seat))]
    labels = {"nothing": "Nothing", "number": "A number", "seat": "Another seat"}
    against = ask_choice(play, "Against what?", labels, "nothing")
    if against == "number":
        checks = [(seat, checks[0][1].against(ask_number(play, "What number?", -99, 999)))]
    elif against == "seat":
        rival = ask_seat(play, "Against whom?", [other for other in seats if other is not seat])
        checks.append((rival, _ask_check(ruleset, play, rival)))
    audience = _ask_audience(play, seat) if secret else EVERYONE

    rolls = [play.roll_in_secret(*check) for check in checks] if secret else play.roll(checks)
    for (roller, _), roll in zip(checks, rolls, strict=True):
        verdict = "" if roll.made is None else "success" if roll.made else "failure"
        play.tell(Told.rolled, roller, roll=roll, text=verdict, to=audience)
    if against == "seat":
        margin = rolls[0].score - rolls[1].score
        better, worse = (seat, rival) if margin >= 0 else (rival, seat)
        kind = Told.outrolled if margin else Told.rolls_tied
        play.tell(kind, better, seats=[worse], amount=abs(margin), to=audience)


def _roll_for_nobody(play: Play[Table], *, secret: bool) -> None:
    check = parse_dice(ask_text(play, "Which dice?", note=_HOW_TO_TYPE))
    roll = check.throw(play.table.chance.next("secret_side_dice" if secret else "side_dice"))
    play.tell(Told.gm_rolled, roll=roll, to=GM_ONLY if secret else EVERYONE)


def _ask_check(ruleset: Ruleset[Any], play: Play[Table], seat: Seat) -> Check:
    skills = ruleset.skills(play.table, seat)
    skill = ask_label(play, f"What does {seat.name} roll?", [*skills, _OTHER_DICE])
    if skill != _OTHER_DICE:
        return skills[skill].against(None)
    return parse_dice(ask_text(play, f"{seat.name}'s dice:", note=_HOW_TO_TYPE))


def _ask_audience(play: Play[Table], seat: Seat) -> Audience:
    labels = {"gm": "Only the GM", "seat": f"The GM and {seat.name}"}
    return GM_ONLY if ask_choice(play, "Who sees it?", labels, "gm") == "gm" else (seat.index,)


def narrate(play: Play[Table]) -> None:
    play.tell(Told.narrated, text=ask_text(play, "What happens?"))


def whisper(play: Play[Table]) -> None:
    seat = ask_seat(play, "To whom?", play.table.seats)
    play.tell(Told.whispered, seat, text=ask_text(play, "What do they learn?"), to=(seat.index,))


def rig_deck(play: Play[Table]) -> None:
    table = play.table
    deck = ask_which(play, "Which table?", {felt.title: felt.deck for felt in table.felts()})
    undealt = deck.stock + deck.discards
    jokers = [card for card in JOKERS if card in undealt]
    note = f"Such as: As 10d{' joker' * bool(jokers)}. The first is dealt first."
    cards: list[Card] = []
    for part in re.split("(joker)", plain(ask_text(play, "Which cards go on top?", note=note))):
        cards += [jokers.pop()] if part == "joker" and jokers else parse_cards(part.strip(" ,"))
    for card in reversed(cards):
        if not table.between_rounds and card not in undealt:
            raise Refused(f"The {card_name(card)} has already been dealt.")
        deck.plant(card)
    play.tell(Told.deck_rigged, cards=cards, to=GM_ONLY)


def riggable(table: Table) -> list[Seat]:
    if table.between_rounds:
        return []
    return [seat for seat in table.seats if seat.sheet.npc and seat.in_hand and _face_down(seat)]


def _face_down(seat: Seat) -> list[str]:
    return [card for card in seat.face_down if card != UNKNOWN]


def rig_hand(play: Play[Table]) -> None:
    seat = ask_seat(play, "Whose hand?", riggable(play.table))
    deck = next(felt.deck for felt in play.table.felts() if seat in felt.seats)
    prompt = "Which card do they get?"
    card = play.ask(Question(topic=prompt, kind="cards", prompt=prompt, least=1, most=1))
    if card not in deck.stock + deck.discards:
        raise Refused(f"The {card_name(card)} has already been dealt.")
    options = card_options(_face_down(seat))
    old = play.ask(Question(topic="replace", prompt="In place of which?", options=options))
    # The two trade places, so every other card still falls where it would have.
    pile = deck.stock if card in deck.stock else deck.discards
    pile[pile.index(card)] = old
    seat.cards[seat.cards.index(old)] = card
    for topic in ("show", "discard"):  # A choice made from the old hand is made again.
        play.table.answers.pop(f"{topic}:{seat.index}", None)
    play.tell(Told.hand_rigged, seat, cards=[card], to=GM_ONLY)
