"""The knack, the cheat, and what signals and tells show of a cup (G1, G2, C13, C16, C17)."""

from collections.abc import Callable
from functools import partial

from engine.core.play import Play
from engine.games.liars_dice import hand, pot
from engine.games.liars_dice.lines import Told
from engine.games.liars_dice.rules import FACES, GAMBLE, matching
from engine.games.liars_dice.state import UNSEEN, Bidder, DiceTable
from engine.powers.asking import ask_seat
from engine.questions import Option, Question
from engine.rulebook.side_rolls import Grade
from engine.side.book import pay_for_the_insult
from engine.side.sharping import Sharping


def _see_a_die(play: Play[DiceTable], seat: Bidder) -> None:
    rivals = play.table.round_from(seat.index)[1:]
    rival = ask_seat(play, "Whose die?", rivals, rivals[-1]) if rivals[1:] else rivals[0]
    glimpse(play, seat, rival)


def glimpse(play: Play[DiceTable], seat: Bidder, rival: Bidder, *also_told: Bidder) -> None:
    """A die that they have not seen yet, if there is one."""
    audience = tuple([one.index for one in (seat, *also_told)])
    if UNSEEN in rival.dice:
        play.tell(Told.real_die_seen, seat, seats=[rival], to=audience)
        return
    known, places = seat.spied.setdefault(rival.index, {}), range(len(rival.dice))
    luck = play.table.chance.next("secret_side_dice")
    place = luck.pick([place for place in places if place not in known] or places)
    known[place] = rival.dice[place]
    play.tell(Told.die_seen, seat, rival.dice[place], seats=[rival], to=audience)


def _turn_a_die(play: Play[DiceTable], seat: Bidder) -> Callable[[], None]:
    if UNSEEN in seat.dice:
        return partial(play.tell, Told.real_die_turned, seat, to=(seat.index,))
    old, new = _best_turn(play.table, seat)
    old = _ask_face(play, "Which die is turned?", sorted({*seat.dice}), old)
    new = _ask_face(play, "To which face?", list(FACES), new)

    def turn() -> None:
        place = seat.dice.index(old)
        seat.dice = (*seat.dice[:place], new, *seat.dice[place + 1 :])
        play.tell(Told.die_turned, seat, text=f"a {old} to a {new}", to=(seat.index,))

    return turn


def _ask_face(play: Play[DiceTable], prompt: str, faces: list[int], usual: int) -> int:
    options = tuple([Option(str(face), f"a {face}", str(face)) for face in faces])
    return int(play.ask(Question(topic=prompt, prompt=prompt, options=options, default=str(usual))))


def _best_turn(table: DiceTable, seat: Bidder) -> tuple[int, int]:
    """Their least useful die, to the face that they hold most of."""
    wild, dice = table.rules.wild, seat.dice
    best = max((face for face in FACES if face != wild), key=lambda f: (dice.count(f), f))
    return min(dice, key=lambda face: (face in (best, wild), dice.count(face), face)), best


def _cheat_pays(table: DiceTable, seat: Bidder) -> bool:
    """When they are behind, and there is a die worth turning."""
    old, new = _best_turn(table, seat)
    behind = any(rival.left > seat.left for rival in table.dealt_in())
    return behind and old not in (new, table.rules.wild, UNSEEN)


def grade(table: DiceTable, seat: Bidder) -> Grade | None:
    """How well their dice back their latest bid or, before they make one, any bid."""
    if UNSEEN in seat.dice:
        return None
    wild = table.rules.wild
    bid = [bid.face for bid in table.bids if bid.seat == seat.index][-1:]
    held = max(matching(seat.dice, face, wild) for face in bid or FACES if face != wild)
    share = held / len(seat.dice)
    return "strong" if share > 0.5 else "middling" if share > 0.25 else "weak"


def is_bluffing(table: DiceTable, seat: Bidder) -> bool:
    return bool(table.bids) and table.bids[-1].seat == seat.index and grade(table, seat) == "weak"


def pay_an_ante(play: Play[DiceTable], accuser: Bidder, accused: Bidder) -> None:
    pay_for_the_insult(play, accuser, accused, play.table.rules.ante or play.table.currency.unit)


SHARPING = Sharping(
    gamble=GAMBLE,
    to_act=DiceTable.to_bid,
    knack_help="You learn one die of a rival.",
    show=_see_a_die,
    trick_help="Turn one of your dice to any face.",
    trick=_turn_a_die,
    pays=_cheat_pays,
    kill=hand.void,
    forfeit=pot.forfeit,
    withdraw=hand.withdraw,
)
