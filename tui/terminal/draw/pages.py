"""The pages of help, of odds and of a player's slips."""

from collections.abc import Sequence
from itertools import groupby

from themes import Faces
from tui.present.asides.odds import CAVEAT, NO_HAND
from tui.present.parts import HandOdds, Section
from tui.terminal.draw.ink import Row, Span, fit, rule, wrap
from tui.terminal.draw.pieces.cards import draw_hand
from tui.terminal.keys import Key

_BAR = 20
_MARKS = (
    "▶ is waited for. ★ is a Wild Card. (D) deals. @ is on their own device. "
    "» marks a log line that the rest of the table has not seen. OOC is out of character: "
    "the players know, but their characters do not."
)


def draw_help(sections: Sequence[Section], keys: Sequence[Key], width: int) -> list[Row]:
    def paragraph(*spans: Span, indent: int = 1) -> list[Row]:
        return wrap([Span(" "), *spans], min(width - 1, 100), indent)

    now, *others = sections
    rows = [rule(now.title, width, "accent"), *paragraph(Span(now.text))]
    rows += [[], rule("Keys", width, "accent")]
    for key in keys:
        rows += paragraph(Span(f"{key.name:<7}", "key"), Span(key.help), indent=8)
    for section in others:
        if not section.lines:
            rows += [[], rule(section.title, width), *paragraph(Span(section.text))]
            continue
        rows += [[], rule(section.title, width, "accent")]
        for name, facts in section.lines:
            rows += paragraph(Span(name, "name"), Span(f"  {facts}"), indent=3)
        rows += [[], *paragraph(Span(_MARKS, "dim"))]
    return rows


def draw_odds(hands: Sequence[HandOdds], faces: Faces, width: int) -> list[Row]:
    rows: list[Row] = []
    for basis, alike in groupby(hands, lambda hand: hand.basis):
        rows.append(rule(basis, width, "accent"))
        for hand in alike:
            filled = round(hand.equity * _BAR)
            bar = [Span("█" * filled, "good"), Span("░" * (_BAR - filled) + " ", "dim")]
            row = [
                *fit([Span(f" {hand.name}", "name")], 14),
                *fit([Span(" "), *draw_hand(hand.cards, faces, "inline", 20)[0]], 22),
                *bar * (width >= 105),
                Span(hand.chances, "total"),
            ]
            rows += wrap(row, width, indent=3)
    return rows + wrap([Span(f" {CAVEAT if hands else NO_HAND}", "dim")], width, indent=1)


def draw_slips(slips: Sequence[Section], width: int) -> list[Row]:
    rows: list[Row] = []
    for slip in slips:
        rows += [rule(slip.title, width, "accent"), *wrap([Span(f" {slip.text}")], width, 1)]
        rows += [
            row for _, line in slip.lines for row in wrap([Span(f"   {line}", "bold")], width, 5)
        ]
        rows.append([])
    return rows
