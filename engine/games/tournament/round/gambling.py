"""Cheating, the roll to gamble and being caught (SW5 to SW7, SW16)."""

from engine.core.play import Play
from engine.events import EVERYONE, GM_ONLY
from engine.games.tournament.lines import Told
from engine.games.tournament.round.catches import rule_on_catches
from engine.games.tournament.round.dealing import draw_cards
from engine.games.tournament.round.luck import attempt, audience_of, can_wait, offer_luck
from engine.games.tournament.round.payout import pay_out
from engine.games.tournament.state import Entrant, Tournament
from engine.questions import Question
from engine.systems.savage_worlds import traits


def decide_cheats(play: Play[Tournament]) -> None:
    table = play.table
    answers = play.each(table.hand(), lambda seat: play.ask(_cheat(table, seat)))
    cheats = [seat for seat, answer in answers if answer == "yes"]
    for seat in cheats:
        seat.cheating, seat.cheated_in = True, table.round
    audience = GM_ONLY if table.rules.secret_cheats else EVERYONE
    play.tell(Told.cheats if cheats else Told.no_cheats, seats=cheats, to=audience)


def _cheat(table: Tournament, seat: Entrant) -> Question:
    stake = table.currency.format(table.stake) if table.rules.format == "quick" else ""
    return table.rolls.whether_to_cheat(
        table.rules, seat.sheet, seat.index, difficulty=table.difficulty, stake=stake
    )


def roll_gambling(play: Play[Tournament]) -> None:
    table = play.table
    rolls, difficulty = table.rolls, table.difficulty
    checks = [
        (seat, rolls.dice.test(rolls.gamble(seat.sheet, cheating=seat.cheating), difficulty))
        for seat in table.hand()
    ]
    if table.rules.format == "quick":
        checks = [(seat, rolls.for_money(check)) for seat, check in checks]
    if table.rules.secret_cheats:  # Only a cheat's faces count, but all must be asked alike.
        checks = [(seat, check.by_its_faces()) for seat, check in checks]
    attempt(play, checks)


def confirm_ones(play: Play[Tournament]) -> None:
    doubted = [(s, s.attempt) for s in play.table.hand() if s.attempt and s.attempt.unconfirmed]
    checks = [(seat, traits.CONFIRMATION) for seat, _ in doubted]
    in_secret = play.table.rules.secret_cheats
    rolls = [play.roll_in_secret(*check) for check in checks] if in_secret else play.roll(checks)
    for (seat, made), roll in zip(doubted, rolls, strict=True):
        seat.caught = made.offered = roll.total == 1
        made.unconfirmed = False
        verdict = "confirmed" if seat.caught else "safe"
        play.tell(
            Told.trait_rolled, seat, roll=roll, text=verdict, to=audience_of(play.table, seat)
        )


def gambling_bennies(play: Play[Tournament]) -> str | None:
    return "confirm_ones" if offer_luck(play) else None


def settle_catches(play: Play[Tournament]) -> str | None:
    return "end_round" if rule_on_catches(play) else None


def collect_winnings(play: Play[Tournament]) -> str | None:
    """Cards for each degree of success, or in a quick payout, money (SW19)."""
    table = play.table
    degrees, points = table.rolls.dice.degrees, table.rolls.points
    rolls = [(s, s.attempt.best) for s in table.hand() if s.attempt and not s.caught]
    paid = {seat.index: degrees(seat.passed_over) for seat, _ in rolls if seat.passed_over}
    for seat in table.hand():
        if made := seat.attempt:
            seat.passed_over = made.best if can_wait(table, seat) and not made.offered else None
        seat.attempt = None
    if table.rules.format == "quick":
        ranked = sorted(rolls, key=lambda entry: -points(entry[1]))
        table.round_winner = ranked[0][0].index if ranked else None
        pay_out(play, [(seat, points(roll)) for seat, roll in ranked])
        return "end_round"
    for seat, roll in rolls:
        earned = max(degrees(roll) - paid.get(seat.index, 0), 0)
        if table.rules.secret_cheats:
            skill = table.rolls.gamble(seat.sheet, cheating=False).skill
            play.tell(Told.gambled, seat, amount=earned, text=skill)
        if earned:
            play.tell(Told.earned, seat, amount=earned)
            held = len(seat.cards)
            draw_cards(play, seat, earned)
            seat.earned += range(held, len(seat.cards))
    return None
