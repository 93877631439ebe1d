"""Table talk (SW8 to SW10, Y6)."""

from msgspec import structs

from engine.core.play import Play
from engine.dice.checks import Roll
from engine.games.tournament.lines import Told
from engine.games.tournament.round.dealing import draw_cards
from engine.games.tournament.round.luck import attempt, offer_luck, reroll_late
from engine.games.tournament.round.standing_answers import NEVER_COUNTER, NO_TALK, holds, is_hurried
from engine.games.tournament.state import Contest, Entrant, Tournament
from engine.games.tournament.together import ask_the_gm
from engine.powers.asking import seat_value
from engine.questions import Option, Question, numbered, yes_or_no
from engine.words.person import about

_REROLL = "benny"
_PASS = Option("pass", "Pass", "n")


def start_contest(play: Play[Tournament]) -> str | None:
    """Ask who starts what. Once every person has passed, only the computer is asked again."""
    table = play.table
    left = tuple([skill for skill in table.rolls.talks if skill not in table.contested])
    if not left:
        return "show_cards"
    hand = table.hand()
    first = (table.table_round - 1) % len(hand) if hand else 0
    asked = [s for s in hand[first:] + hand[:first] if not table.people_passed or s.sheet.computer]
    answers = play.each(asked, lambda seat: seat.talk or play.ask(_start(table, seat, left)))
    if spenders := [seat for seat, answer in answers if answer == _REROLL]:
        reroll_late(play, spenders)
        for seat, answer in answers:
            seat.talk = "" if seat.sheet.computer or answer == _REROLL else answer
        return "confirm_ones"
    offers = [(seat, skill) for seat, answer in answers for skill in left if skill == answer]
    if not offers:
        return "show_cards"
    people = [offer for offer in offers if not offer[0].sheet.computer]
    starter, skill = _gm_picks(play, offers, people[0]) if people and offers[1:] else offers[0]
    for seat in hand:
        seat.talk = ""
    table.people_passed = not people
    table.contest = Contest(skill, starter.index)
    table.contested.append(skill)
    play.tell(Told.contest_began, starter, text=_named(table, starter, skill))
    return None


def _named(table: Tournament, starter: Entrant, talk: str) -> str:
    return table.rolls.starting(starter.sheet, talk).skill


def _start(table: Tournament, seat: Entrant, left: tuple[str, ...]) -> Question:
    rolls = table.rolls
    options = [*[rolls.option_to_start(seat.sheet, talk) for talk in left], _PASS]
    if seat.passed_over and seat.bennies and left == rolls.talks:
        skill = rolls.gamble(seat.sheet, cheating=False).skill
        options.append(Option(_REROLL, f"{rolls.luck.one}: reroll {skill}", "b"))
    return Question(
        seat=seat.index,
        topic="start",
        prompt=about(seat.name, "[Does|Do] {seat} start some table talk?"),
        doing="to start table talk or pass",
        options=tuple(options),
        default="pass",
        note=rolls.terms_of_talk,
    )


def _gm_picks(
    play: Play[Tournament], offers: list[tuple[Entrant, str]], default: tuple[Entrant, str]
) -> tuple[Entrant, str]:
    by_value = {seat_value(seat): (seat, skill) for seat, skill in offers}
    labels = {
        value: f"{seat.name}: {_named(play.table, seat, talk)}"
        for value, (seat, talk) in by_value.items()
    }
    question = Question(
        topic="starter",
        prompt="Several want to start. Who speaks first?",
        doing="to pick who speaks first",
        options=numbered(labels),
        default=seat_value(default[0]),
    )
    return by_value[ask_the_gm(play, question)]


def call_counters(play: Play[Tournament]) -> str | None:
    table = play.table
    contest = table.contest
    if contest is None:
        return "start_contest"
    starter = table.seats[contest.starter]
    others = [seat for seat in table.hand() if seat is not starter]
    answers = play.each(
        others, lambda seat: play.ask(_counter(table, seat, starter, contest.skill))
    )
    contest.counterers = [seat.index for seat, answer in answers if answer == "yes"]
    return None


def _counter(table: Tournament, seat: Entrant, starter: Entrant, talk: str) -> Question:
    rolls, hurried, skill = table.rolls, is_hurried(table, seat), _named(table, starter, talk)
    check = rolls.countering(seat.sheet, talk)
    dice = "" if seat.sheet.hide_figures else f" with {rolls.written(check)}"
    return Question(
        seat=seat.index,
        topic="counter",
        prompt=about(
            seat.name,
            "[Does|Do] {seat} counter {rival}'s {skill}?",
            rival=starter.name,
            skill=skill,
        ),
        doing=f"to counter {skill} or stay out",
        options=yes_or_no(f"Counter{dice}", "Stay out"),
        default="yes" if hurried and not holds(table, seat, NO_TALK, NEVER_COUNTER) else "no",
        forced=hurried,
        note="Countering costs nothing, and can win the card.",
    )


def roll_contest(play: Play[Tournament]) -> str | None:
    table = play.table
    contest = table.contest
    if contest is None:
        return "start_contest"
    starter = table.seats[contest.starter]
    counters = [
        (seat, table.rolls.countering(seat.sheet, contest.skill))
        for seat in table.hand()
        if seat.index in contest.counterers
    ]
    opening = table.rolls.starting(starter.sheet, contest.skill)
    if not counters:
        opening = table.system.dice.test(opening, table.difficulty)
    attempt(play, [(starter, opening), *counters])
    return None


def contest_bennies(play: Play[Tournament]) -> str | None:
    return "contest_bennies" if offer_luck(play) else None


def judge_contest(play: Play[Tournament]) -> None:
    table = play.table
    dice = table.system.dice
    totals = [(dice.score(s.attempt.best), s, s.attempt.best) for s in table.hand() if s.attempt]
    totals.sort(key=lambda entry: -entry[0])
    if table.contest and totals:
        best, seat, roll = totals[0]
        margin = best - totals[1][0] if totals[1:] else best
        if margin >= dice.wide_margin if totals[1:] else _succeeds(table, roll):
            play.tell(Told.contest_won, seat, amount=margin, text=table.contest.skill)
            draw_cards(play, seat, 1)
        else:
            play.tell(Told.contest_drawn, text=table.contest.skill)
    table.contest = None
    for _, seat, _ in totals:
        seat.attempt = None


def _succeeds(table: Tournament, roll: Roll) -> bool:
    """It has no target if those whom it was rolled against have left since."""
    dice = table.system.dice
    return dice.degrees(structs.replace(roll, check=dice.test(roll.check, table.difficulty))) > 0
