"""Setting the odds that the app suggests beside what then happens."""

from collections import defaultdict
from statistics import fmean

from msgspec import structs

from engine.side.odds import win_chances

BANDS = 5


def quotes(setup, seed):
    """(span, seat, suggested chance, share of the win) for each seat before each round."""
    # Only a lively table notes who won, as a wager is settled.
    setup = structs.replace(setup, rules=structs.replace(setup.rules, rail=True))
    game = setup.start(seed, undoable=False)
    table, on_the_game = game.table, []
    game.autoplay(1)
    while game.questions:
        seats = list(filter(table.plays, table.seats))
        on_the_game += win_chances(game.ruleset, table, seats, whole_game=True).items()
        on_the_round = win_chances(game.ruleset, table, seats, whole_game=False)
        playing = table.this_round
        game.autoplay(1)
        won = [seat.index for seat in table.seats if seat.lately.get("won") == playing]
        for seat, chance in on_the_round.items() if won else ():
            yield "round", seat, chance, won.count(seat) / len(won)
    for seat, chance in on_the_game if table.winner is not None else ():
        yield "game", seat, chance, seat == table.winner


def errors(quoted, group, *, least):
    """For each group of at least so many quotes: how many, the mean quote, and the real rate."""
    groups = defaultdict(list)
    for span, seat, chance, won in quoted:
        groups[span, group(seat, chance)].append((chance, won))
    return {
        key: (len(rows), *map(fmean, zip(*rows, strict=True)))
        for key, rows in sorted(groups.items())
        if len(rows) >= least
    }


def by_price(seat, chance):
    return int(chance * BANDS)
