"""A night, in the order it is played (D6)."""

from itertools import cycle

from engine.core.play import Flow, Play, Stage
from engine.core.state.table import Item
from engine.dice.checks import Roll
from engine.events import EVERYONE
from engine.games.night import purses, questions, tales
from engine.games.night.state import Gambler, Night, Told
from engine.powers.asking import seat_value
from engine.side.closing import close_the_round


def name_the_sums(play: Play[Night]) -> str | None:
    table = play.table
    ready, regulars = table.ready(), table.regulars
    if not (ready and regulars):
        purses.finish(play)
        return name_the_sums.__name__
    plans = play.each(ready, lambda seat: _plan(play, seat))

    table.round += 1
    play.tell(Told.round_began, amount=table.round)
    for seat in table.seats:
        seat.risk, seat.cheats, seat.caught, seat.meets, seat.gain = 0, False, False, None, None
    table.chance.next("deck").shuffle(regulars)
    rivals = cycle(regulars)
    for seat, (risk, cheats) in plans:
        if not risk:
            play.tell(Told.stayed_out, seat)
            continue
        rival = next(rivals)
        seat.risk, seat.cheats, seat.meets = risk, cheats, rival.index
        seat.in_hand = rival.in_hand = True
        play.tell(Told.risked, seat, seats=[rival], amount=risk)
    return None


def _plan(play: Play[Night], seat: Gambler) -> tuple[int, bool]:
    _, risk = play.ask_amount(questions.how_much(play.table, seat))
    may_cheat = bool(risk) and play.table.rules.cheating
    return risk, may_cheat and play.ask(questions.fair_or_foul(play.table, seat)) == "yes"


def gamble(play: Play[Night]) -> str | None:
    """One character at a time, since two may meet the same regular."""
    table = play.table
    seat = next((seat for seat in table.out_tonight() if seat.gain is None), None)
    if seat is None:
        return None
    rival, dice = table.rival_of(seat), table.system.dice
    own, other = _roll(play, seat, rival)
    margin, risk = dice.score(own) - dice.score(other), min(seat.risk, seat.stack)
    seat.caught = seat.cheats and dice.slipped(own)
    wide = abs(margin) >= dice.wide_margin
    share = risk if wide else -(-risk // 2)
    gain = -risk if seat.caught else share * ((margin > 0) - (margin < 0))
    purses.pay(play, seat, gain)
    line = Told.caught_out if seat.caught else Told.won if gain > 0 else Told.lost
    play.tell(line if gain else Told.tied, seat, seats=[rival], amount=abs(gain))
    seat.tale = tales.story(table, seat, wide=wide)
    play.tell(Told.story, seat, text=seat.tale)
    if table.rules.twists:
        seat.twist, seat.marker = tales.twist(table, seat)
    return gamble.__name__


def _roll(play: Play[Night], seat: Gambler, rival: Gambler) -> tuple[Roll, Roll]:
    """Where cheats are secret, so is the roll that would show one (C9)."""
    table, system = play.table, play.table.system
    own = system.cheating(seat.sheet) if seat.cheats else system.check(seat.sheet, "gamble")
    other = system.check(rival.sheet, "gamble")
    if secret := table.rules.secret_cheats:
        (theirs,) = play.roll([(rival, other)])
        rolled = play.roll_in_secret(seat, own)
    else:
        rolled, theirs = play.roll([(seat, own), (rival, other)])
    play.tell(Told.rolled, seat, roll=rolled, to=(seat.index,) if secret else EVERYONE)
    play.tell(Told.rolled, rival, roll=theirs)
    return rolled, theirs


def rule_on_twists(play: Play[Night]) -> None:
    seats = [seat for seat in play.table.out_tonight() if seat.twist]
    struck = play.ask_several(questions.twists_to_strike(seats)) if seats else []
    for seat in seats:
        if seat_value(seat) not in struck:
            play.tell(Told.twist, seat, text=seat.twist)
            seat.tale += f" {seat.twist}"
            if seat.marker:
                _take_a_marker(play, seat)
        seat.twist, seat.marker = "", False


def _take_a_marker(play: Play[Night], seat: Gambler) -> None:
    rival = play.table.rival_of(seat)
    if amount := min(max(seat.gain or 0, 0), seat.stack):
        seat.stack -= amount
        rival.stack += amount
        name = f"{rival.name}'s marker"
        marker = Item(name=name, value=amount, giver=rival.index, holder=seat.index, iou=True)
        play.table.items.append(marker)
        play.tell(Told.marker_given, seat, seats=[rival], amount=amount)


def see_the_dawn(play: Play[Night]) -> None:
    table = play.table
    if out := table.out_tonight():
        play.ask(questions.tales_to_read(table, out))
    played = [seat for seat in table.seats if seat.gain is not None]
    table.played = table.round
    for seat in table.seats:
        seat.in_hand = False
    close_the_round(play, played, [seat for seat in played if (seat.gain or 0) > 0])
    present = [seat for seat in table.seats if table.plays(seat)]
    play.tell(Told.tally, seats=present, amounts=[seat.stack for seat in present])
    if table.last_round or table.played >= table.rules.nights:
        purses.finish(play)


FLOW: Flow[Night] = Flow(
    Stage(
        "Dusk",
        "Each names the most that they will risk tonight, and whether they cheat.",
        (name_the_sums,),
    ),
    Stage(
        "The small hours",
        "Each rolls against one regular. The winner gains half the sum, or all of it by a wide "
        "margin. A cheat has an edge, and loses the whole sum if caught.",
        (gamble,),
    ),
    Stage(
        "Dawn",
        "One night in four has a twist, which the GM may use or strike.",
        (rule_on_twists, see_the_dawn),
    ),
)
