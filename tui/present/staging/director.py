"""Which beats each kind of public event makes."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from engine.core.kinds import Means
from engine.events import Event
from engine.view import Tag
from tui.present.caper import patience_gauge
from tui.present.log import sentences
from tui.present.moments import HEADLINES, headline_of
from tui.present.staging import cards, cups
from tui.present.staging.script import Script
from tui.present.throws import throw_of

Direction: TypeAlias = Callable[[Script, Sequence[Event]], None]

_BETS = (Means.BLIND, Means.CALL, Means.BET, Means.RAISE)
_MOST_LANDINGS = 4
_HEADLINE_SECONDS = {"joker": 1.8, "heat": 3.0, "champion": 5.0, "leaves": 3.0, "verdict": 4.0}


def direct(script: Script) -> None:
    for place, events in _runs(script):
        if direction := _direction(script, events[0]):
            script.at = place
            direction(script, events)
    script.at = len(script.events)
    cards.deal(script)


def headline(script: Script, events: Sequence[Event]) -> None:
    table, seats = script.table, [event.seat for event in events]
    if script.means(events[0]) is Means.EJECTION and {*seats} <= {
        e.seat for e in script.gone_by(Means.CATCH)
    }:
        return
    news = headline_of(events, script.view, table.end)
    if news.kind == "champion" and script.view.goal:
        return  # The verdict is the ending, whoever has the most.
    if news.kind == "verdict":
        table.change(goal=table.end.goal)
    script.log_it()
    script.beat("headline", _HEADLINE_SECONDS.get(news.kind, 2.2), *seats, headline=news)
    if news.kind in ("out", "leaves"):
        table.change_seats(seats, status="out", playing=False, tags=(Tag("out", "bad"),))


def _runs(script: Script) -> list[tuple[int, list[Event]]]:
    """Events that are shown together, such as everyone's rolls, by the place of the last."""
    runs: list[tuple[int, list[Event]]] = []
    for place, event in enumerate(script.events):
        if event.audience is None and _direction(script, event):
            together = runs and _joins(script, event, runs[-1][1])
            runs.append((place, [*runs.pop()[1], event] if together else [event]))
    return runs


def _joins(script: Script, event: Event, run: Sequence[Event]) -> bool:
    direction = _direction(script, event)
    if direction is not _direction(script, run[0]) or any(
        event.seat == other.seat for other in run
    ):
        return False
    both_out = {script.means(event), script.means(run[0])} <= {Means.OUT, Means.EJECTION}
    return both_out or direction in (_rolls, _bets)


def _direction(script: Script, event: Event) -> Direction | None:
    return _rolls if event.roll else _DIRECTIONS.get(script.means(event))


def _at_the_table(script: Script, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.seat in script.table.seats]


def _new_round(script: Script, _: Sequence[Event]) -> None:
    if script.table.picture.banner and script.gone_by(Means.SHOWDOWN):
        script.beat("pause", 1.5)
    script.table.clear_for_a_deal()
    script.log_it()


def _rolls(script: Script, events: Sequence[Event]) -> None:
    table = script.table
    throws = {e.seat: throw_of(e.roll) for e in _at_the_table(script, events) if e.roll}
    if not throws:
        return
    table.change(stage=next(iter(throws.values())).skill)
    landings = max((len(die.faces) for throw in throws.values() for die in throw.dice), default=0)
    for landed in range(min(landings, _MOST_LANDINGS) + 1):
        for seat, throw in throws.items():
            table.change_seats([seat], throw=throw.after(landed))
        script.beat("roll", 0.55 if landed < landings else 0.3, *throws)
    for seat, throw in throws.items():
        table.change_seats([seat], throw=throw)
    script.log_it()
    script.beat("roll", 0.8, *throws)


def _bets(script: Script, events: Sequence[Event]) -> None:
    table, seats = script.table, []
    if script.means(events[0]) in (Means.CALL, Means.BET, Means.RAISE):
        cards.deal(script)
    for event in events:
        for seat in filter(table.seats.__contains__, event.seats or [event.seat]):
            already = table.seats[seat].staked * (script.means(event) in (Means.BET, Means.RAISE))
            table.stake(seat, event.amount - already, as_a_bet=script.means(event) in _BETS)
            seats.append(seat)
    script.log_it()
    script.beat("bet", 0.3, *seats)


def _bet_returned(script: Script, events: Sequence[Event]) -> None:
    for event in _at_the_table(script, events):
        script.table.stake(event.seat, -event.amount, as_a_bet=True)


def _folded(script: Script, events: Sequence[Event]) -> None:
    tags = (Tag("folded", "dim"),)
    script.table.change_seats([events[0].seat], cards=(), face_up=(), playing=False, tags=tags)


def _said(script: Script, events: Sequence[Event]) -> None:
    script.table.change_seats([events[0].seat], says=events[0].text)


def _patience_moved(script: Script, events: Sequence[Event]) -> None:
    script.table.change_seats([events[0].seat], gauge=patience_gauge(events[0].amount))
    script.log_it()
    script.beat("pause", 0.6)


def _won(script: Script, events: Sequence[Event]) -> None:
    """The winning cards light up, and only then does the pot slide over."""
    (event,), table = events, script.table
    cards.deal(script)
    table.sweep()
    if event.cards:
        script.beat("pause", 0.4)
    alone = len(script.to_come(script.means(event)) + script.gone_by(script.means(event))) == 1
    banner = script.view.scene.banner * (alone and script.in_the_last_round)
    table.change(banner=banner or "".join(sentences(script.view, events)).rstrip("."))
    table.change_seats([*table.seats], won=False)
    table.change_seats([event.seat], won=True, lit=event.cards)
    script.log_it()
    script.beat("win", 1.4 if event.cards else 0.3, event.seat)
    if not event.amount and table.seats[event.seat].chips is None:
        return
    table.add_to_the_pot(-event.amount)
    table.change_seats([event.seat], money=table.seats[event.seat].money + event.amount)
    script.beat("award", 0.6, event.seat)
    table.pay(event.seat, 0)  # The figure follows once the chips are there.
    if (chips := table.seats[event.seat].chips) is not None:
        table.change_seats([event.seat], chips=chips + 1)


def _seated(direction: Direction) -> Direction:
    """For one that has nothing to show of somebody who is not at this table."""

    def if_seated(script: Script, events: Sequence[Event]) -> None:
        if _at_the_table(script, events):
            direction(script, events)

    return if_seated


_DIRECTIONS: dict[Means, Direction] = {
    **dict.fromkeys(HEADLINES, headline),
    **dict.fromkeys((*_BETS, Means.ANTE), _bets),
    Means.WIN: _seated(_won),
    Means.NEW_ROUND: _new_round,
    Means.BET_RETURNED: _bet_returned,
    Means.FOLD: _folded,
    Means.TALK: _said,
    Means.PATIENCE: _seated(_patience_moved),
    Means.DRAW: _seated(cards.discarded),
    Means.CHALLENGE: cups.challenged,
    Means.CUP_LIFTED: _seated(cups.lifted),
    Means.COUNTED: cups.counted,
    Means.LAID: _seated(cards.laid),
    Means.BOARD: cards.street,
    Means.SHOWDOWN: _seated(cards.showed),
}
