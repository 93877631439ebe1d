"""What the GM can do in every game (C7). A game adds its own powers in its ruleset."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.powers import rulings, seating, story
from engine.rulebook.ruleset import Group, Power, Ruleset


def common_powers(ruleset: Ruleset[Any]) -> list[Power[Any]]:
    groups: dict[Group, list[Power[Any]]] = {
        "Story": _story(ruleset),
        "Rulings": _rulings(ruleset),
        "Pace": _pace(ruleset),
        "Seats": _seats(ruleset),
        "Rigging": _rigging(),
        "Settings": _settings(ruleset),
    }
    return [replace(power, group=group) for group, powers in groups.items() for power in powers]


def _story(ruleset: Ruleset[Any]) -> list[Power[Any]]:
    return [
        Power(
            "roll",
            "Roll anything",
            "Any skill or dice, in the open, against a number or another seat.",
            partial(story.roll_anything, ruleset, secret=False),
        ),
        Power(
            "secret-roll",
            "Roll in secret",
            "The same, for the GM's eyes or for one seat's.",
            partial(story.roll_anything, ruleset, secret=True),
            secret=True,
        ),
        Power("narrate", "Narrate", "Put a line in everyone's log.", story.narrate),
        Power("whisper", "Whisper", "Put a line in one seat's log.", story.whisper, secret=True),
    ]


def _rulings(ruleset: Ruleset[Any]) -> list[Power[Any]]:
    return [
        Power(
            "modifier",
            "Add a modifier to a roll",
            "It applies to the seat's next roll of that skill. Undo first to change a past one.",
            partial(rulings.nudge, ruleset),
        ),
        Power("money", "Adjust money", "Give a seat money, or take it.", rulings.adjust_money),
    ]


def _pace(ruleset: Ruleset[Any]) -> list[Power[Any]]:
    word = ruleset.round_name
    return [
        Power(
            "hold",
            "Hold the next deal, or let it go",
            f"While you hold it, a finished {word} waits for you.",
            partial(rulings.hold_the_deal, ruleset),
            when=lambda table: table.rules.brisk and not table.finished,
            why_not="Without brisk play, every deal waits for you.",
        ),
        Power(
            "last-round",
            f"Call the last {word}",
            "Or take the call back.",
            partial(rulings.call_last_round, ruleset),
        ),
        Power(
            "play-out",
            "Play it out",
            f"The computer plays every seat, for this {word} or to the end.",
            partial(rulings.play_out, ruleset),
        ),
    ]


def _seats(ruleset: Ruleset[Any]) -> list[Power[Any]]:
    return [
        Power(
            "seat",
            "Seat someone",
            f"They join from the next {ruleset.round_name}.",
            partial(seating.seat_someone, ruleset),
        ),
        Power(
            "bench",
            "Bench someone, or bring them back",
            "A benched seat keeps what it has, and is not dealt in.",
            partial(seating.bench, ruleset),
        ),
        Power("eject", "Eject someone", "They leave the game.", partial(seating.eject, ruleset)),
        Power(
            "run-by",
            "Change who runs a seat",
            "A player, the GM or the computer.",
            partial(seating.hand_over, ruleset),
        ),
    ]


def _rigging() -> list[Power[Any]]:
    return [
        Power(
            "rig-deck",
            "Rig the deck",
            "Put chosen cards on top, unseen.",
            story.rig_deck,
            secret=True,
            when=lambda table: bool(table.felts()) and not table.finished,
            why_not="This game has no deck.",
        ),
        Power(
            "rig-hand",
            "Rig an NPC's hand",
            "Swap a chosen card in, unseen.",
            story.rig_hand,
            secret=True,
            when=lambda table: bool(story.riggable(table)),
            why_not="No NPC holds a face-down card that the app dealt.",
        ),
        Power(
            "reshuffle",
            "Reshuffle what is unseen",
            "After an undo, so that the same cards and dice do not come again.",
            rulings.reshuffle,
        ),
    ]


def _settings(ruleset: Ruleset[Any]) -> list[Power[Any]]:
    return [
        Power(
            "figures",
            "Edit a character",
            "Correct a figure, rename them, or switch them to real dice or cards.",
            partial(seating.edit_sheet, ruleset),
            secret=True,
        ),
        Power(
            "hide-figures",
            "Hide or show a character's figures",
            "The table then sees their totals but not their modifiers.",
            seating.hide_figures,
        ),
        Power(
            "house-rule",
            "Change a house rule",
            f"Some at any time, the rest between {ruleset.round_name}s.",
            partial(rulings.change_rule, ruleset),
        ),
    ]
