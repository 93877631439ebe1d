"""The GM's menu, on which the acts that are one to a GM share an entry."""

from collections.abc import Iterable

from msgspec import structs

from engine.view import Offer

_ENTRIES = {
    "Story": {
        "Answer a request": "request",
        "Roll": "roll secret-roll tell",
        "Narrate or whisper": "narrate whisper",
        "The den": "den",
        "Stir things up": "",
    },
    "Rulings": {
        "Give or take": "money chips bennies rebuy restore-slots",
        "Make a ruling": "signal",
    },
    "Pace": {"Wind up": "last-round play-out end-game", "Set the pace": ""},
    "Seats": {
        "Bring someone in": "seat roster",
        "Take someone out": "bench eject cash-out",
        "Players' devices": "devices",
        "Change a seat": "figures hide-figures",
    },
    "Rigging": {"Rig the cards": ""},
    "Settings": {"Change the rules": ""},
    "Game": {"Play again": "again", "Recap and export": "recap", "Save or leave": ""},
}
"""Under each heading, its entries and their acts. The last also takes any act not named here."""


def entries(acts: Iterable[Offer]) -> dict[Offer, list[Offer]]:
    """What can be done just now, entry by entry. An act that has one to itself is listed as is."""
    places = [(group, title) for group, titles in _ENTRIES.items() for title in titles]
    named = {
        act: (group, title) for group, title in places for act in _ENTRIES[group][title].split()
    }
    gathered: dict[tuple[str, str], list[Offer]] = {place: [] for place in places}
    for act in acts:
        if not act.barred:
            group, title = named.get(act.id) or (act.group, [*_ENTRIES[act.group]][-1])
            gathered[group, title].append(structs.replace(act, group=group))
    return {_entry(*place, within): within for place, within in gathered.items() if within}


def _entry(group: str, title: str, acts: list[Offer]) -> Offer:
    if len(acts) == 1:
        return acts[0]
    return Offer(id=title, title=title, help=" ".join(f"{a.title}." for a in acts), group=group)
