"""The story of a game, from one viewer's log: how each seat fared, and where it turned."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from engine.core.kinds import Means, Tone
from engine.core.state.goals import WARY_AT
from engine.core.wording import Narrator
from engine.events import Event, Viewer
from engine.game import Game
from engine.game.standings import standings
from engine.recap.fortunes import Fortunes, Log, Measure, by_round, fortunes_in
from engine.rulebook.bracket import Bracket
from engine.side.caper.showing import side_totals
from engine.view import View
from engine.words.text import counted

MOST_TURNING_POINTS = 12
_PLAYERS_IN_THE_HEATS = 6
_PRIZES = (Means.GAME_WON, Means.PRIZE)
_SHORTEST_STREAK = 3


class TurningPoint(NamedTuple):
    round: int
    text: str
    tone: Tone
    weight: int


@dataclass(frozen=True)
class Recap:
    view: View
    """With its standings, even if the game is not over."""
    round_name: str
    fortunes: Fortunes
    turning_points: tuple[TurningPoint, ...]
    bracket: Bracket | None = None
    nets: tuple[int, ...] = ()
    """What each seat is up by."""
    verdict: TurningPoint | None = None
    """When the goal was met or lost."""
    closest_call: TurningPoint | None = None
    """When the mark's patience was at its lowest, if that made them wary."""

    def in_words(self, score: int) -> str:
        money = self.view.currency
        if self.fortunes.measure == "chips":
            return counted(score, "chip")
        if self.fortunes.measure == "dice":
            return counted(score, "die", "dice")
        return money.format(score) if self.fortunes.measure == "stacks" else money.signed(score)

    def charted(self) -> list[int]:
        """The seats that have played at this table, best first."""
        played = {seat for scores in self.fortunes.scores for seat in scores}
        return [standing.seat for standing in self.view.standings if standing.seat in played]


def recap(game: Game, viewer: Viewer) -> Recap:
    view = game.view(viewer, log=0)
    view.standings = standings(game.ruleset, game.table, viewer)
    view.sides = side_totals(game.table)
    log = list(by_round(game.log(viewer), game.ruleset.lines))
    fortunes = fortunes_in(log, _measure(game, view), view.scene.table)
    bare = Recap(view, game.ruleset.round_name, fortunes, ())
    narrator = game.narrator()
    players = {seat.index for seat in game.table.seats if not seat.sheet.npc}
    points = [
        *_big_pots(log, narrator),
        *_longest_streak(log, bare),
        *_lead_changes(bare),
        *_comeback(bare),
        *_upsets(log, narrator, players),
    ]
    weightiest = sorted(points, key=lambda point: (point.weight, point.round), reverse=True)
    kept = set(weightiest[:MOST_TURNING_POINTS])
    in_order = sorted((point for point in points if point in kept), key=lambda point: point.round)
    return replace(
        bare,
        turning_points=tuple(in_order),
        bracket=game.bracket(),
        nets=tuple([seat.net for seat in game.table.seats]),
        verdict=_verdict(log, narrator, view),
        closest_call=_closest_call(log, narrator, view),
    )


def _verdict(log: Log, narrator: Narrator, view: View) -> TurningPoint | None:
    given = [(n, event) for n, means, event in log if means in (Means.GOAL_MET, Means.GOAL_LOST)]
    if not given or not view.goal or view.goal.verdict == "open":
        return None
    return _told(*given[-1], narrator)


def _closest_call(log: Log, narrator: Narrator, view: View) -> TurningPoint | None:
    mark = view.goal.mark if view.goal else None
    moves = [(n, e) for n, means, e in log if means is Means.PATIENCE and e.seat == mark]
    lows = [(number, event) for number, event in moves if 0 < event.amount <= WARY_AT]
    return _told(*min(lows, key=lambda low: low[1].amount), narrator) if lows else None


def _told(number: int, event: Event, narrator: Narrator) -> TurningPoint:
    line = narrator.line(event)
    return TurningPoint(number, narrator.sentence(event), line.tone, line.weight)


def _measure(game: Game, view: View) -> Measure:
    score, _ = game.ruleset.score(game.table.seats[0])
    if score in ("stack", "dice"):
        return "stacks" if score == "stack" else "dice"
    return "winnings" if any(seat.chips is None for seat in view.scene.seats) else "chips"


def _upsets(log: Log, narrator: Narrator, players: set[int]) -> Iterator[TurningPoint]:
    """In the heats, what befalls a player matters more than anything else."""
    caught = {(n, event.seat) for n, means, event in log if means is Means.CATCH}
    expelled = caught & {(n, event.seat) for n, means, event in log if means is Means.EJECTION}
    heat_of: dict[int, int] = {}
    for number, means, event in log:
        if means in (Means.NEW_HEAT, Means.FINAL):
            heat_of |= dict.fromkeys(event.seats, event.amount)
        if not (weight := narrator.line(event).weight):
            continue
        text = narrator.sentence(event)
        if means in (Means.CATCH, Means.EJECTION) and (number, event.seat) in expelled:
            if means is Means.EJECTION:
                continue
            text = f"{narrator.names[event.seat]} is caught cheating and thrown out!"
        concerned = event.seats or (event.seat,)
        if means not in _PRIZES and (heat := heat_of.get(concerned[0])):
            text = f"Heat {heat}: {text}"
            weight = weight // 2 if players.isdisjoint(concerned) else _PLAYERS_IN_THE_HEATS
        elif means not in _PRIZES and event.seat in heat_of:
            text = f"Final: {text}"
        yield TurningPoint(number, text, narrator.line(event).tone, weight)


def _big_pots(log: Log, narrator: Narrator) -> Iterator[TurningPoint]:
    """A win that has a weight of its own is among the upsets already."""
    wins = [(number, event) for number, means, event in log if means is Means.WIN and event.amount]
    pots = [(number, event) for number, event in wins if not narrator.line(event).weight]
    pots.sort(key=lambda entry: -entry[1].amount)
    for place, (number, event) in enumerate(pots[:3]):
        lead_in = "The biggest pot: " if place == 0 and len(pots) > 1 else ""
        yield TurningPoint(number, lead_in + narrator.sentence(event), "plain", 8 - 2 * place)


def _longest_streak(log: Log, story: Recap) -> Iterator[TurningPoint]:
    winners: dict[int, int] = {}
    here = set(story.charted())
    for number, means, event in log:
        at_this_table = number > story.fortunes.first_round and event.seat in here
        if means is Means.WIN and at_this_table:
            winners.setdefault(number, event.seat)
    streaks = [list(run) for _, run in groupby(winners, key=winners.__getitem__)]
    if len(longest := max(streaks, key=len, default=[])) >= _SHORTEST_STREAK:
        name, run = story.view.name_of(winners[longest[0]]), counted(len(longest), story.round_name)
        yield TurningPoint(longest[-1], f"{name} has won {run} in a row.", "good", 4)


def _lead_changes(story: Recap) -> Iterator[TurningPoint]:
    fortunes, view = story.fortunes, story.view
    led = [(n, s) for n, s in zip(fortunes.rounds, fortunes.leaders, strict=True) if s is not None]
    changes = [next(run) for _, run in groupby(led, key=lambda entry: entry[1])]
    for place, (number, seat) in enumerate(changes):
        last = place == len(changes) - 1
        old = f" from {view.name_of(changes[place - 1][1])}" if place else ""
        ending = ", for good" if last and view.winner == seat and number < view.round else ""
        text = f"{view.name_of(seat)} takes the lead{old}{ending}."
        yield TurningPoint(number, text, "good", 9 if last else 2)


def _comeback(story: Recap) -> Iterator[TurningPoint]:
    """The winner's darkest hour, if they had one."""
    fortunes, winner = story.fortunes, story.view.winner
    if winner is None or fortunes.measure == "winnings":
        return
    name = story.view.name_of(winner)
    moments = [(n, s) for n, s in zip(fortunes.rounds, fortunes.scores, strict=True) if winner in s]
    if not moments:
        return
    if fortunes.measure == "stacks":
        number, low = min(moments, key=lambda moment: moment[1][winner])
        if 2 * low[winner] <= moments[0][1][winner]:
            text = f"{name} is down to {story.in_words(low[winner])}, but will come back to win."
            yield TurningPoint(number, text, "story", 8)
        return
    behind, number = max((max(scores.values()) - scores[winner], n) for n, scores in moments)
    if behind > 1:
        text = f"{name} is {story.in_words(behind)} behind, but will come back to win."
        yield TurningPoint(number, text, "story", 8)
