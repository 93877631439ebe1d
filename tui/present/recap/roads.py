"""Each player's way through a tournament, in words."""

from collections import defaultdict
from typing import NamedTuple

from engine.recap import Recap
from engine.rulebook.bracket import Entry, ordinal
from engine.words.text import counted


class Road(NamedTuple):
    name: str
    text: str
    """A sentence for each table, such as "Heat 2: went on with 3 chips.", and then the place."""


def roads(story: Recap) -> tuple[Road, ...]:
    """The players' and the winner's, with the best placed first. None without heats."""
    bracket, winner = story.bracket, story.view.winner
    if bracket is None:
        return ()
    legs: dict[int, list[str]] = defaultdict(list)
    for stage in bracket.stages:
        for table in stage.tables:
            for entry in table.entries:
                if not entry.npc or entry.seat == winner:
                    how = _how_it_went(entry, to_come=table.status == "to come")
                    legs[entry.seat].append(f"{table.title}: {how}.")
    places = {placing.seat: placing for placing in bracket.places}
    for seat, its_legs in legs.items():
        if placing := places.get(seat):
            prize = f", winning {placing.prize}" if placing.prize else ""
            its_legs.append(f"{ordinal(placing.place)} place{prize}.")
    best_first = sorted(legs, key=lambda seat: places[seat].place if seat in places else 0)
    return tuple(Road(story.view.name_of(seat), " ".join(legs[seat])) for seat in best_first)


def _how_it_went(entry: Entry, *, to_come: bool) -> str:
    chips = counted(entry.chips, "chip") if entry.chips else "no chips"
    if entry.fate == "playing":
        return "still to play" if to_come else f"playing, with {chips}"
    if entry.fate != "out":
        return f"{'won' if entry.fate == 'won' else 'went on'} with {chips}"
    return f"{entry.note} in round {entry.out_in}" if entry.out_in else f"ended with {chips}"
