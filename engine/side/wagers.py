"""Backing a seat to win, and taking someone up on it (C14)."""

from functools import partial
from typing import Any

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.beside import Wager
from engine.core.state.seats import Seat
from engine.core.state.table import Table
from engine.errors import Refused
from engine.npcs.temperament import NATURES
from engine.powers.asking import (
    ask_choice,
    ask_which,
    ask_yes,
    seat_number,
    seat_option,
    seat_options,
)
from engine.questions import Option, Question, Range
from engine.rulebook.ruleset import Ruleset
from engine.rulebook.side_moves import SideMove
from engine.side import odds
from engine.side.book import close_early, spare_money, strike, take
from engine.side.hand_over import is_lent, loan_to
from engine.words.money import MAX_MONEY
from engine.words.person import Prompt, about, worded

MOST_WAGERS = 5
"""That one character can have open."""
_HOUSE = Option("house", "The house", "b")
_USUAL_STAKE = 20
"""What is offered first: one part in so many of the purse."""


def wager_moves(ruleset: Ruleset[Any]) -> list[SideMove[Table]]:
    return [
        SideMove(
            "answer-wager",
            "Answer a wager",
            "Take up one that was offered to you, or turn it down.",
            partial(_answer, ruleset),
            barred=_cannot_answer,
            pressing=lambda *_: True,
        ),
        SideMove(
            "wager",
            "Make a wager",
            f"Back a seat to win the next {ruleset.round_name}, or the game.",
            partial(_offer, ruleset),
            barred=_cannot_wager,
            urge=lambda nature: max(0.2 + 0.3 * nature.nerve, 0),
        ),
    ]


def offered_to(table: Table, taker: int | None) -> list[Wager]:
    return [wager for wager in table.wagers if wager.state == "offered" and wager.taker == taker]


def describe(ruleset: Ruleset[Any], table: Table, wager: Wager, reader: int | None = None) -> str:
    """The seat that is its `reader` is called "you"."""
    seats, money = table.seats, table.currency.format

    def called(seat: int, you: str = "you") -> str:
        return you if seat == reader else seats[seat].name

    has = worded(seats[wager.backer].name, "{seat} [has|have]", you=wager.backer == reader)
    backed = called(wager.on, "yourself" if wager.on == wager.backer else "you")
    taker = "the house" if wager.taker is None else called(wager.taker)
    return (
        f"{has} {money(wager.stake)} on {backed} "
        f"{_to_win(ruleset, table, wager)}, against {money(wager.cover)} from {taker}"
    )


def _to_win(ruleset: Ruleset[Any], table: Table, wager: Wager) -> str:
    which = "this" if wager.round == table.round else "the next"
    return "to win the game" if wager.whole_game else f"to win {which} {ruleset.round_name}"


def _cannot_answer(table: Table, seat: Seat) -> str:
    return _is_borrowed(table, seat) if offered_to(table, seat.index) else "None is offered."


def _is_borrowed(table: Table, seat: Seat) -> str:
    return f"{seat.name}'s money is not yours to wager." if is_lent(table, seat) else ""


def _cannot_wager(table: Table, seat: Seat) -> str:
    if table.rules.wagers == "off" or (seat.sheet.computer and table.rules.wagers != "free"):
        return "This table takes no wagers."
    if seat.index == table.banker:
        return f"{seat.name}'s money is the house's."
    if reason := _is_borrowed(table, seat):
        return reason
    if sum(wager.backer == seat.index for wager in table.wagers) >= MOST_WAGERS:
        return f"{seat.name} has {MOST_WAGERS} wagers open already."
    return "" if spare_money(table, seat) else f"{seat.name} has no money to spare."


def _offer(ruleset: Ruleset[Any], play: Play[Table], backer: Seat) -> None:
    table = play.table
    spans = {"round": f"The next {ruleset.round_name}", "game": "The whole game"}
    whole_game = ask_choice(play, "A wager on what?", spans, "round") == "game"
    backed, chance = _ask_backed(ruleset, play, backer, whole_game=whole_game)
    taker = _ask_taker(play, backer, backed, whole_game=whole_game)
    purse = spare_money(table, backer)
    stake = _ask_amount(
        play, about(backer.name, "What do[es] {seat} stake?"), purse // _USUAL_STAKE, purse
    )
    cover = odds.fair_cover(stake, chance, table.currency.unit)
    at_once = taker is None and (play.by_gm or table.rules.wagers == "free")
    if play.by_gm or not at_once:
        most = MAX_MONEY if taker is None else spare_money(table, taker)
        who, fair = taker.name if taker else "the house", table.currency.format(cover)
        prompt = f"What does {who} put up against it? {fair} is fair."
        cover = _ask_amount(play, prompt, cover, most, exact=True)

    wager = Wager(
        backer=backer.index,
        on=backed.index,
        taker=taker.index if taker else None,
        stake=stake,
        cover=cover,
        round=table.round + 1,
        whole_game=whole_game,
    )
    take(backer, stake)
    table.wagers.append(wager)
    play.tell(Told.wager_offered, backer, stake, [backed], text=_to_win(ruleset, table, wager))
    if at_once:
        strike(play, wager)


def _ask_backed(
    ruleset: Ruleset[Any], play: Play[Table], backer: Seat, *, whole_game: bool
) -> tuple[Seat, float]:
    table = play.table
    seats = list(filter(table.plays, table.seats)) if whole_game else table.in_reach(backer)
    if len(seats) < 2:
        raise Refused("There is no contest to wager on.")
    chances = odds.win_chances(ruleset, table, seats, whole_game=whole_game)
    labels = [f"{seat.name}: {odds.in_words(chances[seat.index])}" for seat in seats]
    question = Question(
        topic="backed",
        prompt=about(backer.name, "Whom do[es] {seat} back?"),
        options=tuple(map(seat_option, seats, labels)),
        note=f"Chances are from public facts, give or take {odds.MARGIN * 100:.0f} points.",
    )
    index = seat_number(play.ask(question))
    return table.seats[index], chances[index]


def _ask_taker(play: Play[Table], backer: Seat, backed: Seat, *, whole_game: bool) -> Seat | None:
    """Only a person can agree to a wager that its backer could fix."""
    table = play.table
    fixable = _could_fix(table, backer, backed, whole_game=whole_game)
    near = set() if fixable else {seat.index for seat in table.in_reach(backer)}
    takers = [
        seat
        for seat in table.seats
        if seat is not backer and _played_by(table, seat) is not backed and not is_lent(table, seat)
        if (seat.index in near or not seat.sheet.computer) and spare_money(table, seat)
    ]
    who = "Anyone who bets" if whole_game and table.banker is not None else backer.name
    why = f"{who} could sway this, so neither the house nor the computer will take it."
    if fixable and not takers:
        raise Refused(why)
    question = Question(
        topic="taker",
        prompt="Against whom?",
        options=seat_options(takers) if fixable else (_HOUSE, *seat_options(takers)),
        default=None if fixable else "house",
        note=why if fixable else "",
    )
    value = play.ask(question)
    return None if value == "house" else table.seats[seat_number(value)]


def _played_by(table: Table, seat: Seat) -> Seat:
    """The character whose cards this one's player holds."""
    loan = loan_to(table, seat)
    return table.seats[loan.npc] if loan else seat


def _could_fix(table: Table, backer: Seat, backed: Seat, *, whole_game: bool) -> bool:
    """A player can throw a contest to a rival, or buy one round with bets or luck.

    Against a banker the game goes by the size of the bets, so no price on it is safe.
    """
    if whole_game and table.banker is not None:
        return True
    own = _played_by(table, backer)
    if own.sheet.computer or not table.plays(own):
        return False
    return own is not backed if whole_game else any(s is own for s in table.in_reach(backed))


def _close_what_could_be_fixed(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    """Someone may gain a hand in a contest after wagering on it, by a rebuy or through an NPC."""
    table = play.table
    for wager in [] if table.finished else list(table.wagers):
        backer, backed = table.seats[wager.backer], table.seats[wager.on]
        taker = None if wager.taker is None else table.seats[wager.taker]
        if taker and not taker.sheet.computer:
            fixer = taker if _played_by(table, taker) is backed else None
        else:
            fixable = _could_fix(table, backer, backed, whole_game=wager.whole_game)
            fixer = backer if fixable else None
        dealt = not wager.whole_game and wager.round <= table.round
        if not fixer or wager.state == "off" or (dealt and not _played_by(table, fixer).in_hand):
            continue
        worth = wager.stake
        if wager.whole_game and wager.state == "on":
            worth = int(wager.held * _chance(ruleset, table, wager))
        close_early(play, wager, fixer, min(worth, wager.stake) if fixer is backer else worth)


def _ask_amount(
    play: Play[Table], prompt: str, usual: int, most: int, *, exact: bool = False
) -> int:
    money = play.table.currency
    start = min(usual if exact else max(usual - usual % money.unit, money.unit), most)
    amounts = Range(1, most, money.unit, strict=False, start=start)
    question = Question(
        topic=prompt,
        prompt=prompt,
        options=(Option("amount", "Amount", amount=amounts),),
        default=f"amount {money.exact(start)}",
        default_label=money.format(start),
    )
    return play.ask_amount(question)[1]


def _chance(ruleset: Ruleset[Any], table: Table, wager: Wager) -> float:
    backed = [table.seats[wager.on]]
    return odds.win_chances(ruleset, table, backed, whole_game=wager.whole_game)[wager.on]


def _fair_cover(ruleset: Ruleset[Any], table: Table, wager: Wager) -> int:
    return odds.fair_cover(wager.stake, _chance(ruleset, table, wager), table.currency.unit)


def _answer(ruleset: Ruleset[Any], play: Play[Table], taker: Seat) -> None:
    offers = {
        describe(ruleset, play.table, one): one for one in offered_to(play.table, taker.index)
    }
    rule_on_wager(ruleset, play, ask_which(play, "Which wager?", offers))


def rule_on_wager(ruleset: Ruleset[Any], play: Play[Table], wager: Wager) -> None:
    """Ask its taker, who for the house is the GM."""
    table = play.table
    fair = table.currency.format(_fair_cover(ruleset, table, wager))
    prompt = Prompt(f"{describe(ruleset, table, wager)}. Is it on?")
    prompt.to_you = f"{describe(ruleset, table, wager, wager.taker)}. Is it on?"
    agreed = ask_yes(play, prompt, "It is on", "Turn it down", note=f"{fair} would be fair.")
    if agreed and wager.taker is not None:
        taker = table.seats[wager.taker]
        if (spare := spare_money(table, taker)) < wager.cover:
            raise Refused(f"{taker.name} has only {table.currency.format(spare)} to spare.")
    _decide(play, wager, agreed=agreed)


def answer_for_the_computer(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    """The timid want the better of the odds, and nobody risks much of their purse.

    What could be fixed is closed first, so that the computer is never offered it.
    """
    table = play.table
    _close_what_could_be_fixed(ruleset, play)
    for wager in table.wagers:
        if wager.state != "offered" or wager.taker is None:
            continue
        if (taker := table.seats[wager.taker]).sheet.computer:
            nerve = NATURES[taker.sheet.temperament].nerve
            fair = _fair_cover(ruleset, table, wager)
            affordable = spare_money(table, taker) * (2 + nerve) / 6
            _decide(play, wager, agreed=wager.cover <= min(fair * (1 + nerve / 4), affordable))


def _decide(play: Play[Table], wager: Wager, *, agreed: bool) -> None:
    if agreed:
        strike(play, wager)
    else:
        wager.state = "off"
        play.tell(Told.wager_declined, play.table.seats[wager.backer])
