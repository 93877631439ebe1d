"""The dice log, and the standings that take its place at the end."""

from collections.abc import Sequence
from functools import lru_cache

from engine.core.wording import Piece
from themes import Faces
from tui.present.parts import LogLine, Result
from tui.terminal.draw.ink import Row, Span, fit, rule, under, width_of, wrap
from tui.terminal.draw.pieces.cards import inline_card

_PIECE_STYLES = {"face": "bold", "aside": "dim", "words": ""}
"""Any other role is a style by the same name."""


@lru_cache(maxsize=256)
def draw_line(line: LogLine, faces: Faces, width: int) -> list[Row]:
    if line.tone == "heading":
        return [rule("".join(piece.text for piece in line.pieces), width, "accent")]
    row = under(line.tone, [_span(piece, faces) for piece in line.pieces])
    return wrap([Span("»", "story") if line.secret else Span(" "), *row], width, indent=3)


def _span(piece: Piece, faces: Faces) -> Span:
    if piece.role == "card":
        return inline_card(piece.text, faces)
    return Span(piece.text, _PIECE_STYLES.get(piece.role, piece.role))


def draw_log(lines: Sequence[LogLine], faces: Faces, width: int, height: int) -> list[Row]:
    """The last of these lines, at the foot of `height` rows."""
    rows: list[Row] = []
    for line in reversed(lines):
        if len(rows) >= height:
            break
        rows[:0] = draw_line(line, faces, width)
    return ([[]] * height + rows)[len(rows) :]


def draw_standings(results: Sequence[Result], width: int) -> list[Row]:
    """Each seat's place and score, and what goes on its character sheet."""
    name_width = min(max(width_of([Span(result.name)]) for result in results), width // 3)
    score_width = max(len(result.score) for result in results)
    rows = [rule("Standings", width, "accent")]
    for result in results:
        row = [
            Span(f"{result.place:>3}. " if result.place else " " * 5, result.tone),
            *fit([Span(result.name, f"bold {result.tone}")], name_width),
            Span(f"  {result.score:<{score_width}}  ", result.tone),
            Span(result.notes),
        ]
        rows += wrap(row, width, indent=5)
    return rows
