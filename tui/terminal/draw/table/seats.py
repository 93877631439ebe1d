"""A seat's name plate, and the single line that stands for it on a narrow screen."""

from msgspec import Struct

from engine.cards import Card
from engine.view import Tag
from themes import Faces
from tui.present.parts import Picture, Place
from tui.terminal.draw.ink import (
    Row,
    Span,
    clip,
    fit,
    frame_line,
    framed,
    joined,
    shorten,
    spread,
    under,
    width_of,
)
from tui.terminal.draw.pieces.card_faces import HEIGHTS, Size
from tui.terminal.draw.pieces.cards import draw_hand
from tui.terminal.draw.pieces.chips import draw_pile, pile_of
from tui.terminal.draw.pieces.cups import draw_dice
from tui.terminal.draw.pieces.dice import draw_throw
from tui.terminal.draw.pieces.piles import draw_piles
from tui.terminal.draw.pixels import block_name
from tui.terminal.draw.sheet import Box, abreast, breadth
from tui.terminal.draw.table.gauges import draw_notches

_MOST_CHIPS_DRAWN = 5
_NARROWEST_WITH_A_PILE = 24


class SeatPainter(Struct, frozen=True):
    picture: Picture
    faces: Faces
    prompted: int | None = None
    """The seat that the prompt is for, which outshines any others being waited on."""

    @property
    def par(self) -> int:
        """What each seat would have if the money on the table were shared out."""
        seats, pots = self.picture.seats, self.picture.pots
        money = sum(seat.money for seat in seats) + sum(pot.value for pot in pots)
        return max(money // max(len(seats), 1), 1)

    @property
    def winning_cards(self) -> list[Card] | None:
        """None until a hand has won."""
        return [card for seat in self.picture.seats if seat.won for card in seat.lit] or None

    def has_the_turn(self, seat: Place) -> bool:
        return seat.waited_on if self.prompted is None else seat.index == self.prompted

    def hand(self, seat: Place, size: Size, width: int) -> list[Row]:
        if seat.dice:
            bidding = self.picture.bidding
            counts = bidding.counts if bidding and seat.cup == "lifted" else ()
            return draw_dice(seat.dice, counts, self.faces, width, HEIGHTS[size])
        if seat.piles:
            return draw_piles(seat.piles, self.faces, size, width)
        face_up = seat.face_up if seat.face_up or seat.rival else None
        return draw_hand(seat.cards, self.faces, size, width, self.winning_cards, face_up)

    def plate(self, seat: Place, box: Box, *, alone: bool) -> list[Row]:
        """One that is `alone` has no cloth in front of it, so it holds the bet and the button."""
        active = self.has_the_turn(seat) or seat.won
        inner, line = box.width - 2, frame_line(active=active)
        button = _button(seat) if alone else []
        title = spread(self._name(seat, inner - width_of(button)), button, inner, line)
        body = self._body(seat, inner, box.height - 2, with_bet=alone)
        gauge, room = foot_of(seat, inner)
        foot = [*fit(_tags(seat, room), room, "centre", line), *gauge]
        rows = framed(title, body, foot, active=active)
        return _lit_up(rows) if active else rows

    def line(self, seat: Place, width: int, tick: int) -> Row:
        name_width = min(14, width // 3)
        beside = width_of([*_button(seat), *self._wealth(seat)]) + 3 if seat.piles else 9
        cards = self.hand(seat, "inline", width - name_width - beside)[0]
        gauge = draw_notches(seat.gauge, 0)
        name = spread(self._name(seat, name_width - width_of(gauge)), gauge, name_width)
        left = [*name, *_button(seat), Span(" "), *cards]
        right = self._wealth(seat)
        if seat.bet:
            right = [Span(f"+{seat.bet} ", "accent"), *right]
        spare = width - width_of(left) - width_of(right) - 2
        if spare < 0:
            right = self._wealth(seat)
        tags = _tags(seat, spare) if tags_that_fit(seat, spare) else []
        if seat.throw and (dice := draw_throw(seat.throw, self.faces, spare - 1, 1, tick)):
            tags = [Span(" "), *dice[0]]
        return under("panel", spread(left + tags, [Span(" "), *right, Span(" ")], width))

    def _name(self, seat: Place, width: int) -> Row:
        marks = " ★" * seat.star + " @" * seat.connected
        lead = ("▶ " if seat.waited_on or self.has_the_turn(seat) else " ") + seat.emblem
        name = shorten(seat.name, width - len(lead) - len(marks) - 1)
        quiet = "key" if seat.waited_on else "name" if seat.playing else "dim"
        return [Span(f"{lead}{name}{marks} ", "turn" if self.has_the_turn(seat) else quiet)]

    def _body(self, seat: Place, width: int, height: int, *, with_bet: bool) -> list[Row]:
        name: list[Row] = []
        if height > 4:
            colour = "accent" if self.has_the_turn(seat) else "text" if seat.playing else "dim"
            name = [[], *block_name(seat.name, colour, self.faces, width - 2, 3), [], [], []][:4]
            height -= len(name)
        bet = with_bet and seat.bet
        pile = self._pile(seat, height) if width >= _NARROWEST_WITH_A_PILE and not bet else []
        room = width - breadth(pile) - 2 * bool(pile)
        words = [self._with_bet(seat, room) if bet else self._wealth(seat), _figures(seat, room)]
        rows = abreast([pile, [fit(row, room, "centre") for row in words[:height]]])
        return [fit(row, width, "centre") for row in name + rows]

    def _pile(self, seat: Place, height: int) -> list[Row]:
        if seat.chips is None:
            return pile_of(seat.money, self.par, self.faces, 3, height)
        # Chips that are counted one by one are drawn twice as thick.
        return draw_pile(min(2 * seat.chips, 6 * height), self.faces, height) if height > 1 else []

    def _wealth(self, seat: Place) -> Row:
        parts = []
        if seat.chips is not None:
            many = seat.chips > _MOST_CHIPS_DRAWN
            chips = f"● {seat.chips}" if many else " ".join("●" * seat.chips)
            parts.append([Span(chips, "accent") if chips else Span("no chips", "dim")])
        if seat.stack:
            parts.append([Span(seat.stack, "money")])
        return joined(parts, Span("  "))

    def _with_bet(self, seat: Place, width: int) -> Row:
        wealth, bet = self._wealth(seat), [Span(f"bet {seat.bet}", "accent bold")]
        if width_of(wealth + bet) + 3 <= width:
            return [*wealth, Span("   "), *bet]
        return spread(wealth, [Span(f"+{seat.bet}", "accent bold")], width)


def foot_of(seat: Place, width: int) -> tuple[Row, int]:
    """The gauge on a plate's bottom edge, and the room that it leaves for tags."""
    first = len(seat.tags[0].text) + 2 if seat.tags else 0
    gauge = draw_notches(seat.gauge, width - max(first, width // 3))
    return gauge, width - width_of(gauge)


def tags_that_fit(seat: Place, width: int) -> tuple[Tag, ...]:
    tags = seat.tags
    while tags and len(" · ".join(tag.text for tag in tags)) + 2 > width:
        tags = tags[:-1]
    return tags


def _lit_up(rows: list[Row]) -> list[Row]:
    """The whole frame as one band of colour, which can be seen from across a room."""

    def lit(span: Span) -> Span:
        is_frame = span.style == "panel accent"
        style = "turn fg:accent" if is_frame else "turn"
        return span if "button" in span.style else span._replace(style=style)

    top, *body, bottom = rows
    sides = ([lit(left), *middle, lit(right)] for left, *middle, right in body)
    return [[*map(lit, top)], *sides, [*map(lit, bottom)]]


def _button(seat: Place) -> Row:
    return [Span("(D)", "button")] if seat.dealer else []


def _tags(seat: Place, width: int) -> Row:
    """As many whole tags as fit. The help page lists them all."""
    if tags := tags_that_fit(seat, width):
        row = joined(([Span(tag.text, tag.tone)] for tag in tags), Span(" · ", "dim"))
        return [Span(" "), *row, Span(" ")]
    return clip([Span(tag.text, tag.tone) for tag in seat.tags[:1]], width)


def _figures(seat: Place, width: int) -> Row:
    texts = list(seat.figures)
    while texts[1:] and len(" · ".join(texts)) > width:
        texts.pop()
    return [Span(" · ".join(texts), "dim")]
