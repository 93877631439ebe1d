"""The QR code by which phones join, and the words beside it."""

from itertools import zip_longest

from tui.hosting.viewers.joining import Joining
from tui.present.asides.qr import MARGIN, qr_modules
from tui.terminal.draw.ink import Row, Span, fit, key_hint, width_of, wrap

_NARROWEST_WORDS, _WIDEST_WORDS = 24, 48
_INK = {"0": "qr-light", "1": "qr-dark"}


def draw_invitation(
    url: str, words: list[Row], width: int, height: int, *, blocks: bool
) -> list[Row]:
    """The largest code that fits beside the words. Without `blocks`, only spaces are painted."""
    words = [[Span("Point a phone's camera here, or open", "bold")], [Span(url, "key")], [], *words]
    codes = [_painted(url, 2), _painted(url, 1), *[_in_half_blocks(url)] * blocks]
    room = width - _NARROWEST_WORDS - 4
    code = next((c for c in codes if len(c) <= height and width_of(c[0]) <= room), None)
    if code is None:
        words[0] = [Span("A larger window shows a QR code. Open", "bold")]
        return [[Span(" "), *line] for row in words for line in wrap(row, width - 2)]
    beside = min(width - width_of(code[0]) - 4, _WIDEST_WORDS)
    lines = [line for row in words for line in wrap(row, beside)][: len(code) - 1]
    top: list[Row] = [[]] * max(1, min((len(code) - 18) // 2, len(code) - len(lines)))
    rows = [
        fit([*left, Span("  "), *fit(right, beside)], width, "centre")
        for left, right in zip_longest(code, top + lines, fillvalue=Row())
    ]
    return [Row()] * ((height - len(rows)) // 2) + rows


def code_over_address(url: str, width: int, height: int) -> list[Row]:
    """The smallest code, or nothing if there is no room for it."""
    code = _in_half_blocks(url)
    across = width_of(code[0])
    rows = [*code, *wrap([Span(url, "key")], across)]
    return [fit(row, across) for row in rows] if across <= width and len(rows) <= height else []


def draw_knock(joining: Joining, admit: str, refuse: str) -> list[Row]:
    """Whoever is first in line, with the keys that answer. The rows are not wrapped."""
    if not joining.waiting:
        return []
    knock = joining.waiting[0]
    rows = [
        [Span(f'The phone that shows "{knock.word}"', "story")],
        [Span("asks to play ", "story"), Span(knock.name, "win")],
        [*key_hint(admit, "admit"), *key_hint(refuse, "refuse")],
        [Span(joining.rival(knock), "bad")],
        [Span(knock.about)],
        [Span(joining.others(), "dim")],
    ]
    return [row for row in rows if width_of(row)]


def _with_margin(url: str) -> list[str]:
    rows = ["0" * MARGIN + row + "0" * MARGIN for row in qr_modules(url)]
    edge = ["0" * len(rows[0])] * MARGIN
    return edge + rows + edge


def _painted(url: str, scale: int) -> list[Row]:
    """Backgrounds leave no gaps between lines, as block characters do in many terminals."""
    rows = [[Span("  " * scale, _INK[module]) for module in row] for row in _with_margin(url)]
    return [row for row in rows for _ in range(scale)]


def _in_half_blocks(url: str) -> list[Row]:
    rows = _with_margin(url)
    return [
        [Span(" " if top == low else "▄", _INK[top]) for top, low in zip(upper, lower, strict=True)]
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    ]
