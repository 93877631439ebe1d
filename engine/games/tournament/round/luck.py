"""Making rolls, and buying them again with Bennies or another system's luck (SW2, SW7, Y6)."""

from collections.abc import Sequence
from fractions import Fraction

from engine.core.play import Play
from engine.dice.checks import Check, Roll
from engine.events import EVERYONE, Audience
from engine.games.tournament.lines import Told
from engine.games.tournament.round.standing_answers import EVERY_OFFER, holds, is_hurried
from engine.games.tournament.state import Attempt, Entrant, Tournament
from engine.questions import Question, yes_or_no
from engine.systems.chances import chance_of
from engine.words.person import about
from engine.words.text import counted

_LIKELY = Fraction(1, 3)
_OPTIONS = yes_or_no("Reroll", "Keep it")


def attempt(play: Play[Tournament], checks: Sequence[tuple[Entrant, Check]]) -> None:
    """Roll for these seats. One that has rolled already pays for it with luck."""
    for (seat, _), roll in zip(checks, _throw(play, checks), strict=True):
        _take_roll(play, seat, roll)


def _throw(play: Play[Tournament], checks: Sequence[tuple[Entrant, Check]]) -> list[Roll]:
    """The app rolls for everyone where the dice in a cheat's hand would give them away (C9)."""
    secret = play.table.rolls_are_secret
    if secret and not play.table.rolls.cheats_look_fair:
        return [play.roll_in_secret(*check) for check in checks]
    return play.roll(checks, blind=secret)


def _take_roll(play: Play[Tournament], seat: Entrant, roll: Roll) -> None:
    table, earlier = play.table, seat.attempt
    rolls, audience = table.rolls, audience_of(table, seat)
    if earlier:
        seat.bennies -= 1
        seat.bennies_spent += 1
        play.tell(Told.benny_spent, seat, amount=seat.bennies, text=rolls.luck.a_point)
    play.tell(Told.trait_rolled, seat, roll=roll, text=rolls.verdict(roll), to=audience)
    final = rolls.is_final(table.rules, roll)
    best = _that_stands(table, earlier.best, roll) if earlier and not final else roll
    if best is not roll:
        play.tell(Told.best_stands, seat, amount=rolls.total(best), to=audience)
    seat.attempt = Attempt(best=best, offered=final)
    if seat.cheating and not table.contest:
        seat.caught = rolls.catches(table.rules, roll)
        seat.attempt.unconfirmed = rolls.may_catch(table.rules, roll)
        seat.attempt.offered |= seat.caught and not table.rules.rerolls_save_cheats


def _that_stands(table: Tournament, earlier: Roll, new: Roll) -> Roll:
    rolls, talking = table.rolls, bool(table.contest)
    if rolls.luck.stands == "new":
        return new
    return max(new, earlier, key=lambda roll: rolls.worth(roll, in_a_contest=talking))


def audience_of(table: Tournament, seat: Entrant) -> Audience:
    return (seat.index,) if table.rolls_are_secret else EVERYONE


def offer_luck(play: Play[Tournament]) -> bool:
    """Ask everyone who could reroll, and reroll for those who pay. True if anyone did."""
    table = play.table
    holders = [
        (seat, seat.attempt)
        for seat in table.hand()
        if seat.bennies and seat.attempt and not seat.attempt.offered and not can_wait(table, seat)
    ]
    answers = play.each(holders, lambda holder: play.ask(_question(table, *holder)))
    spenders = [(seat, made.best.check) for (seat, made), answer in answers if answer == "yes"]
    if spenders:
        attempt(play, spenders)
    for (_, made), answer in answers:
        made.offered = made.offered or answer == "no"
    return bool(spenders)


def can_wait(table: Tournament, seat: Entrant) -> bool:
    """In brisk play, luck for a successful gamble rides on the next stop instead (C11).

    Not where the new roll stands, since a card that was seen cannot be taken back.
    """
    if not _is_spared(table, seat) or table.contest or table.rules.format == "quick":
        return False
    return table.rolls.luck.stands == "better" and _has_succeeded(table, seat)


def _has_succeeded(table: Tournament, seat: Entrant) -> bool:
    return bool(seat.attempt and table.system.dice.degrees(seat.attempt.best) and not seat.caught)


def _is_spared(table: Tournament, seat: Entrant) -> bool:
    return is_hurried(table, seat) and not holds(table, seat, EVERY_OFFER)


def _is_a_long_shot(table: Tournament, seat: Entrant, made: Attempt) -> bool:
    """Whether a reroll is unlikely to win the table talk, or to better a gamble."""
    rolls, dice, best = table.rolls, table.system.dice, made.best
    if table.contest:
        others = [dice.score(s.attempt.best) for s in table.hand() if s.attempt and s is not seat]
        if not others:
            return bool(dice.degrees(best)) or chance_of(dice, best.check) < _LIKELY
        needed = max(others) + dice.wide_margin
        return dice.score(best) >= needed or rolls.reaches(best.check, needed) < _LIKELY
    if table.rules.format != "quick":
        return _has_succeeded(table, seat)
    return not seat.caught and not table.rolls_are_secret and rolls.betters(best) < _LIKELY


def _question(table: Tournament, seat: Entrant, made: Attempt) -> Question:
    rolls, luck = table.rolls, table.rolls.luck
    total, skill, secret = rolls.total(made.best), made.best.check.skill, ""
    result = "Caught" if seat.caught else f"A total of {total}"
    news = (
        "{seat} [was|were] caught on {skill}."
        if seat.caught
        else "{seat} [has|have] {total} on {skill}."
    )
    if table.rolls_are_secret:
        cards = counted(0 if seat.caught else rolls.dice.degrees(made.best), "card")
        outcome = "is rolled" if table.rules.format == "quick" else f"earns {cards}"
        news, secret = f"{{seat}}'s {{skill}} {outcome}.", f"{result} on {skill}."
        skill = rolls.gamble(seat.sheet, cheating=False).skill
    asked = f"{news} Spend {{luck}} to reroll?"
    warning = " The new roll stands." * (luck.stands == "new")
    return Question(
        seat=seat.index,
        topic="benny",
        prompt=about(seat.name, asked, total=total, skill=skill, luck=luck.a_point),
        doing=f"to keep the roll or spend {luck.a_point}",
        options=_OPTIONS,
        default="no",
        forced=_is_spared(table, seat) and _is_a_long_shot(table, seat, made),
        note=f"{luck.counted(seat.bennies)} left.{warning}",
        aside=secret,
    )


def reroll_late(play: Play[Tournament], seats: list[Entrant]) -> None:
    """Reopen gambles that were passed over."""
    rolls = [(seat, seat.passed_over) for seat in seats if seat.passed_over]
    rerolls = _throw(play, [(seat, roll.check) for seat, roll in rolls])
    for (seat, roll), reroll in zip(rolls, rerolls, strict=True):
        seat.attempt = Attempt(best=roll)
        _take_roll(play, seat, reroll)
