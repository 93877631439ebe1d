"""How a table tends to go: whole games on the real engine, folded into running totals.

The totals are whole numbers, so they add up to the same result however the games were shared out.
"""

from collections import Counter
from collections.abc import Iterable
from math import ceil, sqrt

from msgspec import Struct, structs

from engine.core.kinds import Means
from engine.setup import Setup

OPEN_ENDED_HANDS = 20
"""How long a table with no set end is played for."""

_SEAT_ROUNDS_IN_A_FEW_SECONDS = 20_000
_Z_95 = 1.96
_WHOLE_WIN = 840  # It divides evenly in any tie of up to eight.
_USUAL_RANGE = (0.1, 0.9)
# Estimates of a table of friends, not measurements.
_SECONDS_A_STOP = 20
_SECONDS_A_COMPUTER_MOVE = 1
_SECONDS_A_ROUND = 10
_WITH_REAL_DICE_OR_CARDS = 1.5


class SeatForecast(Struct, frozen=True, kw_only=True):
    """Each margin is at 95% confidence."""

    name: str
    win: float
    """A tie counts as a share of a win."""
    win_margin: float
    caught: float
    """The chance of being caught cheating at least once."""
    net: float
    """Mean winnings, in the smallest coin."""
    net_margin: float


class Forecast(Struct, frozen=True, kw_only=True):
    games: int
    rounds: float
    """The mean length of a game."""
    rounds_range: tuple[int, int]
    """Four games in five are this long."""
    round_name: str
    stopped_after: int | None
    """The number of hands that was played, if the table sets no end of its own."""
    currency: str
    seats: tuple[SeatForecast, ...]
    stops: float = 0
    """How often a game would wait for a person, on average."""
    minutes: float = 0
    """An estimate of how long it takes at the table."""
    goal: float | None = None
    """The chance that it is met, at a table that has one."""
    goal_margin: float = 0


class SeatTotals(Struct, array_like=True):
    wins: int = 0
    caught: int = 0
    net: int = 0
    net_squared: int = 0


class Totals(Struct):
    seats: list[SeatTotals]
    lengths: dict[int, int] = {}
    """How many games took each number of rounds."""
    goals_met: int = 0
    stops: int = 0
    computer_moves: int = 0
    watched_rounds: int = 0
    """Those that were not played out unseen."""

    @classmethod
    def empty(cls, setup: Setup) -> "Totals":
        return cls([SeatTotals() for _ in setup.sheets])

    @property
    def games(self) -> int:
        return sum(self.lengths.values())

    def play(self, setup: Setup, seed: int | str) -> None:
        """Play one more game, with the computer in every seat."""
        game = unattended(setup).start(seed, undoable=False)
        table, watched, game.unattended = game.table, set(), True
        while questions := game.questions:
            if not game.on_autopilot:
                watched.add(table.round)
                automatic = all(map(game.plays_itself, questions))
                self.computer_moves += automatic
                self.stops += not automatic
            game.answer_all({question.id: game.thinker(question)() for question in questions})
        self.watched_rounds += len(watched)
        self.goals_met += bool(table.caper and table.caper.verdict == "met")
        winners: tuple[int, ...] = () if table.winner is None else (table.winner,)
        caught = set()
        for event in game.history.events():
            means = game.ruleset.lines[event.kind].means
            if means is Means.CATCH:
                caught.add(event.seat)
            elif means is Means.GAME_TIED:
                winners = event.seats
        self.lengths[table.played] = self.lengths.get(table.played, 0) + 1
        for seat, totals in zip(table.seats, self.seats, strict=True):
            totals.wins += _WHOLE_WIN // len(winners) if seat.index in winners else 0
            totals.caught += seat.index in caught
            totals.net += seat.net
            totals.net_squared += seat.net**2


def unattended(setup: Setup) -> Setup:
    """The same table with no real dice or cards, and sure to end."""
    rules = setup.rules
    hands = "peek" if rules.hands == "real" else rules.hands
    rules = structs.replace(rules, real_dice=False, hands=hands)
    if setup.rules.open_ended:
        rules = structs.replace(rules, **rules.shortened(OPEN_ENDED_HANDS, len(setup.sheets)))
    sheets = [structs.replace(sheet, real_dice=None, real_cards=None) for sheet in setup.sheets]
    return Setup(setup.ruleset, rules, tuple(sheets))


def forecast(setup: Setup, parts: Iterable[Totals]) -> Forecast:
    """What these totals say together. At least one game must have been played."""
    parts = list(parts)
    lengths = sorted(length for part in parts for length in Counter(part.lengths).elements())
    games = len(lengths)
    by_seat = zip(setup.sheets, *(part.seats for part in parts), strict=True)
    shortest, longest = (lengths[ceil(share * games) - 1] for share in _USUAL_RANGE)
    stops = sum(part.stops for part in parts) / games
    moves = sum(part.computer_moves for part in parts) / games
    watched = sum(part.watched_rounds for part in parts) / games
    people = stops * _SECONDS_A_STOP * (_WITH_REAL_DICE_OR_CARDS if _is_by_hand(setup) else 1)
    met = sum(part.goals_met for part in parts) / games
    return Forecast(
        games=games,
        rounds=sum(lengths) / games,
        rounds_range=(shortest, longest),
        round_name=setup.ruleset.round_name,
        stopped_after=OPEN_ENDED_HANDS if setup.rules.open_ended else None,
        currency=setup.rules.currency,
        seats=tuple(
            _seat(sheet.name, totals, games) for sheet, *totals in by_seat if not sheet.on_rail
        ),
        goal=met if setup.rules.goal else None,
        goal_margin=chance_margin(met, games) if setup.rules.goal else 0,
        stops=stops,
        minutes=(people + moves * _SECONDS_A_COMPUTER_MOVE + watched * _SECONDS_A_ROUND) / 60,
    )


def _is_by_hand(setup: Setup) -> bool:
    """The stops for real dice or cards are not among those counted."""
    own = any(sheet.real_dice or sheet.real_cards for sheet in setup.sheets)
    return own or setup.rules.real_dice or setup.rules.hands == "real"


def usual_games(setup: Setup) -> int:
    """A round number of games that takes seconds: fewer for a large table or a long game."""
    work = unattended(setup).rules.workload * len(setup.sheets)
    affordable = _SEAT_ROUNDS_IN_A_FEW_SECONDS // work
    return next((games for games in (2000, 1000, 500, 200, 100, 50) if games <= affordable), 20)


def _seat(name: str, parts: list[SeatTotals], games: int) -> SeatForecast:
    total = SeatTotals(*map(sum, zip(*map(structs.astuple, parts), strict=True)))
    win = total.wins / (_WHOLE_WIN * games)
    variance = (games * total.net_squared - total.net**2) / (games * max(games - 1, 1))
    return SeatForecast(
        name=name,
        win=win,
        win_margin=chance_margin(win, games),
        caught=total.caught / games,
        net=total.net / games,
        net_margin=_Z_95 * sqrt(variance / games),
    )


def chance_margin(chance: float, trials: int) -> float:
    """Half of Wilson's interval, which is not zero for something that has yet to happen.

    >>> round(chance_margin(0.5, 10_000), 4), round(chance_margin(0, 10), 2)
    (0.0098, 0.14)
    """
    return _Z_95 * sqrt(trials * chance * (1 - chance) + _Z_95**2 / 4) / (trials + _Z_95**2)
