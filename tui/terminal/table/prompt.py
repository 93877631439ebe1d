"""Drawing the prompt: who decides what, and the keys that answer."""

from engine.dice.lots import read_lot
from themes import Faces
from tui.present.parts import Choice
from tui.present.prompts import raised_by
from tui.terminal.draw.ink import (
    Row,
    Span,
    flow,
    key_hint,
    shorten,
    spread,
    typed_in,
    under,
    width_of,
    window,
    wrap,
)
from tui.terminal.draw.pieces.cards import inline_card
from tui.terminal.table.entry import Entry

_MOST_OPTION_ROWS = 5
_AMOUNT_WIDTH, _TEXT_WIDTH = 12, 56


def note(text: str, style: str, width: int) -> list[Row]:
    """A remark under the prompt."""
    return wrap([Span("   "), Span(text, style)], width, indent=3) if text else []


def nudge(key: str, text: str, width: int) -> list[Row]:
    """A remark under the prompt about a key that wants pressing."""
    click = f"key:{key}"
    return wrap([Span(f"   {key}", "key", click), Span(f" {text}", "story", click)], width, 5)


def draw_question(
    entry: Entry, faces: Faces, width: int, *, default: str | None = None, corner: str = ""
) -> list[Row]:
    """`default` says what a bare Enter does, if that is more than this one question's default."""
    prompt = entry.prompt
    if entry.doubt:
        asks = wrap([Span(" ▶ ", "accent"), Span(entry.doubt.asks, "bold")], width, 3)
        return [*asks, [Span("   "), *key_hint("n", "Go back"), *key_hint("y", "Yes")]]
    if prompt.blind:
        entry = Entry(entry.question, entry.view, entry.edit)
    tab = [Span(f" {corner} ", "dim", "key:tab")] if corner and width >= 60 else []
    title = wrap([Span(" ▶ ", "accent"), Span(prompt.title, "bold")], width - width_of(tab), 3)
    title[0] = spread(title[0], tab, width)
    items = _typing(entry, width - 24) if entry.typing else _choices(entry, faces, width - 3)
    if prompt.lots:
        items = [*_choices(entry, faces, width - 3), *_lot(entry)]
    enter = _enter(entry, default or prompt.default, for_all=bool(default))
    rows = flow([*items, *enter], width - 3)
    if entry.typed and not entry.typing:
        title.append([Span("   Find: ", "dim"), typed_in(entry.typed, 24)])
    return title + [[Span("   "), *row] for row in around_cursor(rows, _MOST_OPTION_ROWS)]


def around_cursor(rows: list[Row], room: int) -> list[Row]:
    at = next((n for n, row in enumerate(rows) if any("cursor" in s.style for s in row)), 0)
    in_sight = window(len(rows), at, room)
    more = [[Span("… the arrows show more", "dim")]] * (in_sight.stop < len(rows))
    return rows[in_sight.start : in_sight.stop] + more


def _typing(entry: Entry, width: int) -> list[Row]:
    choice, width = entry.pricing, min(width, _TEXT_WIDTH)
    if choice is None:
        empty = Span("▏".ljust(width), "field accent")
        return [[typed_in(entry.typed, width) if entry.typed else empty, Span("   ")]]
    span = choice.amounts if not entry.typed or entry.typed_amount is not None else None
    by = raised_by(entry.amount, span, entry.view.currency) if span else ""
    offered = Span(f" {entry.in_words(entry.amount)} ", "field dim")
    field = typed_in(entry.typed, _AMOUNT_WIDTH) if entry.typed else offered
    return [
        [Span(f"{choice.label} "), Span("◀", "key", "key:left"), field],
        [Span("▶", "key", "key:right"), Span("   ")],
        [Span(by and f"{by}   ", "money")],
        *(key_hint(key, f"{name} {amount}") for key, (name, amount) in entry.picks.items()),
        [Span(f"{choice.limits}   " * bool(choice.limits and not entry.picks), "dim")],
    ]


def _lot(entry: Entry) -> list[Row]:
    least, typed = min(entry.prompt.lots), read_lot(entry.typed)
    offered = Span(f" {least.number} {least.face} ", "field dim")
    field = typed_in(entry.typed, _AMOUNT_WIDTH) if entry.typed else offered
    how = f"Type how many, then the face. The least is {least.number} × {least.face}."
    words = str(typed or "") if entry.typed else how
    arrows = Span("◀", "key", "key:left"), Span("▶", "key", "key:right")
    return [[Span("Bid "), arrows[0], field, arrows[1], Span(" ")], [Span(f"{words}   ", "dim")]]


def _choices(entry: Entry, faces: Faces, width: int) -> list[Row]:
    prompt = entry.prompt
    items: list[Row] = []
    only_enter = [choice.value for choice in prompt.choices] == [entry.question.default]
    for place, choice in enumerate(() if only_enter else prompt.choices):
        row = [Span(f"{choice.key} ", "key")] if choice.key else [Span("· ", "dim")]
        if prompt.kind == "many" and not prompt.blind:
            ticked = choice.value in entry.chosen
            row.append(Span("[x]", "accent bold") if ticked else Span("[ ]", "dim"))
            row.append(Span("" if choice.card else " "))
        row += _label(choice, faces, width - 8)
        if place == entry.cursor:
            row = under("cursor", row)
        click = "" if prompt.blind else f"option:{place}"
        gap = Span("  " if choice.card else "   ")
        items.append([*(span._replace(click=click) for span in row), gap])
    return items + [key_hint("v", prompt.peek)] * bool(prompt.peek)


def _label(choice: Choice, faces: Faces, width: int) -> Row:
    if choice.card:
        return [inline_card(choice.card, faces)]
    return [Span(shorten(choice.label, width)), Span(choice.price and f" {choice.price}", "money")]


def _enter(entry: Entry, default: str | None, *, for_all: bool) -> list[Row]:
    prompt, confirm = entry.prompt, key_hint("Enter", "confirm", "enter")
    if not entry.untouched or (entry.pricing and not for_all):
        return [confirm] + [key_hint("Bksp", "back", "backspace")] * (not entry.typed)
    if default is not None:
        return [key_hint("Enter", default, "enter")]
    priced = any(choice.amounts for choice in prompt.choices)
    return [confirm] * (prompt.kind not in ("one", "dice") or (prompt.blind and priced))
