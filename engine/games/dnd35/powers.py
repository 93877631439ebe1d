"""What the GM can do in the 3.5 game alone (T7, T8, T18)."""

from msgspec import structs

from engine.core.play import Play
from engine.errors import Refused
from engine.games.dnd35.lines import Told
from engine.games.dnd35.sections import LARGEST_DISTRACTION, Distraction
from engine.games.dnd35.state import Effect, GamingTable
from engine.poker.powers import POWERS as POKER_POWERS
from engine.powers.asking import (
    ask_choice,
    ask_label,
    ask_number,
    ask_seat,
    present,
    seat_number,
    seat_value,
)
from engine.rulebook.ruleset import Power
from engine.words.text import counted

_MOST_HANDS = 99


def distract(play: Play[GamingTable]) -> None:
    table = play.table
    known = {f"item{place}": one for place, one in enumerate(table.rules.every_distraction())}
    labels = {key: f"{one.name} ({one.size})" for key, one in known.items()}
    distraction = known.get(ask_choice(play, "What is it?", labels | {"other": "Something else"}))
    if distraction is None:
        size = ask_number(play, "How large is it?", 0, LARGEST_DISTRACTION)
        distraction = Distraction(name="A commotion", size=size)
    names = {seat_value(seat): seat.name for seat in present(table.seats)}
    whom = ask_choice(play, "Whom does it distract?", names | {"all": "Everyone"}, "all")
    seat = None if whom == "all" else table.seats[seat_number(whom)]
    distraction = structs.replace(distraction, seat=seat.index if seat else None)
    if distraction not in table.distractions:
        table.distractions.append(distraction)
    kind = Told.distracted if seat else Told.all_distracted
    play.tell(kind, seat, amount=distraction.size, text=distraction.name)


def end_distraction(play: Play[GamingTable]) -> None:
    table = play.table
    going_on = {
        f"{one.name} ({one.size}), for "
        + ("everyone" if one.seat is None else table.seats[one.seat].name): one
        for one in table.distractions
    }
    words = ask_label(play, "Which one ends?", list(going_on))
    table.distractions.remove(going_on[words])
    play.tell(Told.distraction_ended, text=words)


def switch_odds(play: Play[GamingTable]) -> None:
    seat = ask_seat(play, "Whose player knows too much?", play.table.contenders())
    seat.plays_the_odds = not seat.plays_the_odds
    play.tell(Told.odds_on if seat.plays_the_odds else Told.odds_off, seat, to=(seat.index,))


def change_effect(play: Play[GamingTable]) -> None:
    table = play.table
    effect = _ask_effect(play)
    labels = {"end": "End it", "hands": "Extend it by some hands", "sitting": "Make it last"}
    fate = ask_choice(play, "What becomes of it?", labels)
    target, name, audience = table.seats[effect.target], effect.spell.name, (effect.caster,)
    if fate == "end":
        table.effects.remove(effect)
        play.tell(Told.effect_ended, target, text=name, to=audience)
        return
    hands = ask_number(play, "How many after this one?", 1, _MOST_HANDS) if fate == "hands" else 0
    effect.last_hand = table.round + hands if hands else None
    span = counted(hands, "more hand") if hands else "the whole sitting"
    play.tell(Told.effect_extended, target, text=f"{name}, for {span}", to=audience)


def _ask_effect(play: Play[GamingTable]) -> Effect:
    seats = play.table.seats
    effects = {
        f"{seats[one.caster].name}'s {one.spell.name} on {seats[one.target].name}"
        + " (too many Hit Dice)" * one.over_hit_dice: one
        for one in play.table.effects
    }
    if not effects:
        raise Refused("No spell is in effect.")
    return effects[ask_label(play, "Which spell?", list(effects))]


def restore_slots(play: Play[GamingTable]) -> None:
    casters = [seat for seat in present(play.table.seats) if seat.sheet.spells]
    seat = ask_seat(play, "Whose slots?", casters)
    seat.slots_used = []
    play.tell(Told.slots_restored, seat, to=(seat.index,))


def _has_magic(table: GamingTable) -> bool:
    """The menu may be on a shared screen, so it cannot depend on whether a spell was cast."""
    return table.rules.magic and not table.finished


POWERS: tuple[Power[GamingTable], ...] = (
    Power(
        "distract",
        "Start a distraction",
        "A brawl, drink, bats: harder to bluff them, easier to cheat them.",
        distract,
        group="Story",
    ),
    Power(
        "end-distraction",
        "End a distraction",
        "One lasts until you end it.",
        end_distraction,
        when=lambda table: not table.finished and bool(table.distractions),
        why_not="No distraction is going on.",
        group="Story",
    ),
    Power(
        "play-the-odds",
        "Make a seat play the odds",
        "For this hand they must call when what the character knows favours it. Again to stop.",
        switch_odds,
        secret=True,
        when=lambda table: not table.between_rounds,
        why_not="Only during a hand.",
    ),
    Power(
        "effect",
        "End or extend a spell",
        "Any effect that has taken hold.",
        change_effect,
        secret=True,
        when=_has_magic,
        why_not="Magic is switched off.",
    ),
    Power(
        "restore-slots",
        "Restore spell slots",
        "A caster gets all of theirs back.",
        restore_slots,
        secret=True,
        when=_has_magic,
        why_not="Magic is switched off.",
    ),
    *POKER_POWERS,
)
