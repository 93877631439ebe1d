"""Work out a hand's chance to win or tie."""

import argparse
import json
from dataclasses import asdict
from typing import NamedTuple

from engine.cards import UNKNOWN, Card, parse_cards
from engine.errors import Refused
from engine.poker.odds import Chances, Situation, chances
from engine.text import counted

MOST_OPPONENTS = 7


class Style(NamedTuple):
    name: str
    hand_size: int
    board_size: int
    fewest_held: int
    most_held: int


STYLES = {
    "holdem": Style("Hold'em", hand_size=2, board_size=5, fewest_held=2, most_held=2),
    "stud": Style("seven-card stud", hand_size=7, board_size=0, fewest_held=3, most_held=7),
    # A good roll in the 5e game earns a hand of six or seven.
    "draw": Style("five-card draw", hand_size=5, board_size=0, fewest_held=1, most_held=7),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "hand", nargs="+", metavar="CARDS", help='your cards, like "As Ks"; in draw, those you keep'
    )
    parser.add_argument("--board", default="", metavar="CARDS", help="the shared cards so far")
    parser.add_argument(
        "--opponents",
        type=int,
        metavar="N",
        help="how many in all, counting those given by --against (default: those, or else 1)",
    )
    parser.add_argument(
        "--against",
        action="append",
        default=[],
        metavar="CARDS",
        help="the cards you know one opponent holds; repeat it for each",
    )
    parser.add_argument(
        "--dead", default="", metavar="CARDS", help="cards seen to be folded or discarded"
    )
    parser.add_argument(
        "--style",
        choices=STYLES,
        help="default: holdem for two cards or a board, draw for five cards, otherwise stud",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, with chances as fractions")


def run(args: argparse.Namespace) -> int:
    hand, board = parse_cards(" ".join(args.hand)), parse_cards(args.board)
    key = args.style or _likely_style(hand, board)
    style = STYLES[key]
    opponents = _opponents([parse_cards(text) for text in args.against], args.opponents)
    _check_sizes(style, hand, opponents, board)
    odds = chances(
        Situation(
            hands=tuple(_padded(cards, style.hand_size) for cards in (hand, *opponents)),
            board=_padded(board, style.board_size),
            dead=tuple(parse_cards(args.dead)),
        )
    )
    if args.json:
        print(json.dumps({"style": key, "opponents": len(opponents), **asdict(odds)}))
    else:
        on_board = f" on {' '.join(board)}" if board else ""
        field = counted(len(opponents), "opponent")
        print(f"{' '.join(hand)}{on_board} against {field}, in {style.name}")
        print(_report(odds))
    return 0


def _likely_style(hand: list[Card], board: list[Card]) -> str:
    if board or len(hand) <= 2:
        return "holdem"
    return "draw" if len(hand) == 5 else "stud"


def _opponents(known: list[list[Card]], count: int | None) -> list[list[Card]]:
    if count is None:
        count = len(known) or 1
    if not 1 <= count <= MOST_OPPONENTS:
        raise Refused(f"A table has room for 1 to {MOST_OPPONENTS} opponents.")
    if count < len(known):
        raise Refused(f"--against gives {len(known)} hands, so --opponents cannot be {count}.")
    return known + [[] for _ in range(count - len(known))]


def _check_sizes(
    style: Style, hand: list[Card], opponents: list[list[Card]], board: list[Card]
) -> None:
    if len(hand) < style.fewest_held:
        raise Refused(f"Name at least {counted(style.fewest_held, 'card')} for {style.name}.")
    longest = max(map(len, (hand, *opponents)))
    if longest > style.most_held:
        raise Refused(f"A hand in {style.name} has at most {style.most_held} cards, not {longest}.")
    if board and not style.board_size:
        raise Refused(f"There is no board in {style.name}. Give face-up cards with --against.")
    if len(board) > style.board_size:
        raise Refused(f"The board has at most {style.board_size} cards, not {len(board)}.")


def _padded(cards: list[Card], size: int) -> tuple[Card, ...]:
    return (*cards, *[UNKNOWN] * (size - len(cards)))


def _report(odds: Chances) -> str:
    basis = (
        f"Exact, from {counted(odds.cases, 'possible deal')}."
        if odds.exact
        else f"Within {odds.margin:.1%} at 95% confidence, from {odds.cases:,} random deals."
    )
    return (
        f"  win    {odds.win:7.2%}\n"
        f"  tie    {odds.tie:7.2%}\n"
        f"  equity {odds.equity:7.2%}  (the average share of the pot)\n"
        f"{basis}"
    )
