"""Hog, a fourth game, which proves that a game is one subpackage and one call to register it.

It is open to every system. Each round everyone rolls `gamble`, then chooses how many dice to
throw, and adds the degrees. Any 1 scores nothing, and the highest total takes a point. It has no
deck, example, odds or standing answer.
"""

from contextlib import contextmanager
from typing import Annotated
from unittest.mock import patch

from engine.core import lines
from engine.core.kinds import Line, Means
from engine.core.play import Flow, Stage
from engine.core.state.rules import Rules
from engine.core.state.seats import Seat
from engine.core.state.settings import Setting, whole
from engine.core.state.table import Table
from engine.dice.checks import Check
from engine.dice.pools import Pool
from engine.npcs.temperament import Choice
from engine.questions import Option, Question, numbered
from engine.rulebook import ruleset
from engine.rulebook.admitting import sit_down
from engine.rulebook.open_games import Open
from engine.rulebook.open_night import open_night
from engine.rulebook.ruleset import Ruleset, register_game
from engine.side.closing import close_the_round
from engine.view import Scene, seat_view
from engine.words.person import about
from engine.words.text import counted

TABLE = {
    "game": "hog",
    "rounds": 3,
    "seats": [{"name": "Ann", "gamble": "good", "stack": 20}, {"name": "Bo", "npc": True}],
}
_GAMBLE = "gamble_at_dice"
_DICE = {"one": 1, "two": 2, "three": 3}


@contextmanager
def registered():
    with patch.dict(ruleset.GAMES), patch.dict(ruleset._SOURCES):
        register_game("hog", "Hog", __name__, ["pig"])
        yield


class Told(lines.Told):
    round_began = Line("Round {n}", "heading", Means.NEW_ROUND)
    round_won = Line("{seat} take[s] the point.", "win", Means.WIN)


class HouseRules(Rules, frozen=True, kw_only=True):
    rounds: Annotated[int, Setting("Rounds", whole(1, 99), "How many are played.")] = 5


class Thrower(Seat, kw_only=True):
    points: int = 0
    degrees: int = 0
    dice: tuple[int, ...] = ()


class DiceTable(Table, Open, kw_only=True):
    rules: HouseRules
    seats: list[Thrower] = []  # noqa: RUF012 (a Struct copies it)


def begin_round(play):
    table = play.table
    table.round += 1
    for seat in table.seats:
        seat.in_hand = seat.status == "in"
    play.tell(Told.round_began, amount=table.round)


def warm_up(play):
    table = play.table
    seats = [seat for seat in table.seats if seat.in_hand]
    rolls = play.roll([(seat, table.test(seat, _GAMBLE)) for seat in seats])
    for seat, roll in zip(seats, rolls, strict=True):
        seat.degrees = table.system.dice.degrees(roll)
        play.tell(Told.rolled, seat, roll=roll)


def throw_dice(play):
    table = play.table
    seats = [seat for seat in table.seats if seat.in_hand]
    chosen = play.each(seats, lambda seat: _DICE[play.ask(_how_many(seat))])
    rolls = play.roll([(seat, _throw(dice, seat.degrees)) for seat, dice in chosen])
    totals = [0 if (1,) in roll.faces else roll.total for roll in rolls]
    winners = [seat for seat, total in zip(seats, totals, strict=True) if total == max(totals)]
    for seat, roll in zip(seats, rolls, strict=True):
        seat.dice = tuple(face for (face,) in roll.faces)
        play.tell(Told.rolled, seat, roll=roll)
    for seat in winners:
        seat.points += 1
        play.tell(Told.round_won, seat)
    close_the_round(play, seats, winners)
    play.tell(Told.tally, seats=seats, amounts=[seat.points for seat in seats])
    table.played = table.round
    if table.last_round or table.played >= table.rules.rounds:
        best, _ = _ranking(table)[0]
        table.finished, table.winner = True, best.index
        play.tell(Told.game_won, best)


def await_next_round(play):
    options = (Option("on", "Throw again", "d"),)
    prompt = "The round is over."
    play.ask(Question(topic="next", prompt=prompt, options=options, default="on", interlude=True))
    return "begin_round"


def _throw(dice, degrees):
    pools = (Pool(dice=(6,) * dice),)
    return Check(skill="Hog", pools=pools, needs_faces=True).plus({"knack": degrees})


def _how_many(seat):
    return Question(
        seat=seat.index,
        topic="dice",
        prompt=about(seat.name, "How many dice do[es] {seat} throw?"),
        doing="to pick up the dice",
        options=numbered({word: word.title() for word in _DICE}),
        default="two",
    )


def _withdraw(play, seat):
    seat.in_hand = False


def _withdraw_a_cheat(play, cheat, accuser):
    cheat.status, cheat.in_hand = "out", False


def _scene(table, viewer):
    seats = [seat_view(table, seat, viewer) for seat in table.seats]
    for seen, seat in zip(seats, table.seats, strict=True):
        seen.chips, seen.dice = seat.points, seat.dice
    return Scene(progress=f"Round {table.round} of {table.rules.rounds}", seats=tuple(seats))


def _ranking(table):
    ranked = sorted(table.seats, key=lambda seat: (seat.status == "out", -seat.points))
    return [(seat, counted(seat.points, "point")) for seat in ranked]


def ruleset_with(system):
    return Ruleset(
        system=system,
        round_name="round",
        most_seats=6,
        table_type=DiceTable,
        flow=Flow(
            Stage("The throw", "Any 1 scores nothing.", (begin_round, warm_up, throw_dice)),
            Stage("Round over", "The highest total took a point.", (await_next_round,)),
        ),
        lines=Told.by_kind(),
        night=open_night(
            system,
            catch=_withdraw_a_cheat,
            insult=lambda *_: None,
            grade=lambda *_: None,
            gamble=_GAMBLE,
        ),
        admit=lambda play, sheet: sit_down(play, sheet, 0),
        withdraw=_withdraw,
        scene=_scene,
        ranking=_ranking,
        score=lambda seat: ("chips", seat.points),
        advise=lambda _, asked, luck: Choice(
            luck.pick(list(_DICE)) if asked.topic == "dice" else ""
        ),
    )
