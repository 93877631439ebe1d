"""Work out a hand's chance to win or tie."""

import argparse
import json

from msgspec.structs import asdict

from engine.cards import parse_cards
from engine.cards.odds.calculator import Chances, chances
from engine.cards.odds.styles import STYLES, likely_style, situation_in
from engine.words.text import counted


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
    key = args.style or likely_style(hand, board)
    style = STYLES[key]
    situation = situation_in(
        style,
        hand,
        board=board,
        against=[parse_cards(text) for text in args.against],
        opponents=args.opponents,
        dead=parse_cards(args.dead),
    )
    odds, opponents = chances(situation), situation.hands[1:]
    if args.json:
        print(json.dumps({"style": key, "opponents": len(opponents), **asdict(odds)}))
    else:
        on_board = f" on {' '.join(board)}" if board else ""
        field = counted(len(opponents), "opponent")
        print(f"{' '.join(hand)}{on_board} against {field}, in {style.name}")
        print(_report(odds))
    return 0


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
