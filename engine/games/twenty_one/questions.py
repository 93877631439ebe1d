"""What a hand asks, and the standing answers to it (C10)."""

from engine.cards import card_name
from engine.games.twenty_one.counting import POINTS, Hand, Move
from engine.games.twenty_one.state import House, Player
from engine.questions import Option, Question, Range, go_on, yes_or_no
from engine.rulebook.standing_answers import StandingAnswer
from engine.words.person import about
from engine.words.text import listed

TO_BET, TO_PLAY = "to bet", "to play"
_KEYS: dict[Move, str] = {"hit": "c", "stand": "s", "double": "d", "split": "p"}
_SURELY_LOW, _SURELY_HIGH = 8, 17

STANDING_ANSWERS = (
    StandingAnswer("high", f"Stand on a hard {_SURELY_HIGH} or more", ("play high",), ("stand",)),
    StandingAnswer("low", f"Hit {_SURELY_LOW} or less", ("play low",), ("hit",)),
)

NEXT_HAND = go_on(
    "next",
    "Take the next bets?",
    "to take the next bets",
    Option("deal", "Take bets", "d"),
    interlude=True,
)


def how_much(table: House, seat: Player) -> Question:
    """A seat with less than the smallest bet may stake what it has left."""
    least, most = min(table.rules.min_bet, seat.stack), min(table.rules.max_bet, seat.stack)
    usual = min(max(seat.last_bet, least), most)
    amounts = Range(least, most, least, strict=False, start=usual)
    return Question(
        seat=seat.index,
        topic="bet",
        prompt=about(seat.name, "What do[es] {seat} bet?"),
        doing=TO_BET,
        options=(Option("bet", "Bet", "b", amounts),),
        default=f"bet {table.currency.exact(usual)}",
        default_label=f"bet {table.currency.format(usual)}",
    )


def which_move(table: House, seat: Player, place: int) -> Question:
    hand, up = seat.hands[place], table.dealer.face_up[0]
    which = f" in the {('first', 'second')[place]} hand" if hand.split else ""
    moves = hand.moves(seat.stack)
    return Question(
        seat=seat.index,
        topic=_topic(hand, moves),
        prompt=about(
            seat.name,
            "{seat} [has|have] {total}{which}, against {up}.",
            total=hand.total,
            which=which,
            up="an ace" if up[0] == "A" else POINTS[up],
        ),
        doing=TO_PLAY,
        options=tuple(
            Option(move, move.title(), _KEYS[move], cost=hand.bet * (move in ("double", "split")))
            for move in moves
        ),
        aside=f"The dealer hides {known}." if (known := hidden_as_known(seat)) else "",
    )


def _topic(hand: Hand, moves: list[Move]) -> str:
    """A standing answer leaves a pair, and a soft hand, to its player."""
    points, soft = hand.total
    if soft or "split" in moves or _SURELY_LOW < points < _SURELY_HIGH:
        return "play"
    return "play low" if points <= _SURELY_LOW else "play high"


def hidden_as_known(seat: Player) -> str:
    if seat.seen:
        return f"the {card_name(seat.seen[-1])}"
    return seat.glimpse and f"a {seat.glimpse} card"


def is_it_a_natural(dealer: Player) -> Question:
    return Question(
        topic="real natural",
        prompt=about(dealer.name, "{seat} look[s] at the hidden card. Is it a natural?"),
        doing="to look for a natural",
        options=yes_or_no("A natural", "No"),
        default="no",
    )


def all_broke(seats: list[Player]) -> Question:
    return Question(
        topic="last stack",
        prompt="Nobody has money left. Is the game over?",
        doing="to end the game",
        options=(Option("end", "End the game", "e"), Option("rebuy", "Buy in again", "r")),
        default="end",
        note=f"Out of money: {listed([seat.name for seat in seats])}.",
    )
