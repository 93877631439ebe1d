"""`present`: all that a face shows of a view."""

from engine.dice.lots import faces_called
from engine.rulebook.bracket import ordinal
from engine.rulebook.ruleset import ruleset_for
from engine.view import Offer, SeatView, Tag, View
from engine.words.person import worded
from engine.words.text import listed
from tui.present.caper import (
    VERDICTS,
    emblems,
    goal_gauge,
    patience_gauge,
    side_in_words,
    side_results,
    slipping,
)
from tui.present.log import log_lines
from tui.present.moments import talk_in_the_air
from tui.present.parts import Bidding, Picture, Place, Pot, Result, Section
from tui.present.throws import Throw, throws_on_the_table

_MOST_NAMES = 4


def present(view: View) -> Picture:
    scene, ruleset = view.scene, ruleset_for(view.game)
    throws, talk, worn = throws_on_the_table(view), talk_in_the_air(view), emblems(view)
    return Picture(
        name=view.name,
        game=ruleset.title,
        progress=scene.progress,
        stage=view.stage or "Game over",
        status=_status(view),
        notice=view.notice,
        unsaved=view.unsaved,
        goal=goal_gauge(view),
        seats=tuple(
            [
                _place(view, s, throws.get(s.index), talk.get(s.index, ""), worn.get(s.index, ""))
                for s in scene.seats
            ]
        ),
        board=scene.board,
        board_to_come=max(scene.board_size - len(scene.board), 0),
        bidding=_bidding(view),
        pots=_pots(view),
        items=view.items,
        banner=_outcome(view) or scene.banner,
        waiting=_waiting(view),
        outcome=_outcome(view),
        results=(*results(view), *side_results(view)),
        log=log_lines(view, view.log),
        moves=_moves(view),
        notes=(*view.notes, *slipping(view)),
        other_tables=scene.other_tables,
        slips=_slips(view),
        bracket=scene.has_bracket,
        between_stages=scene.between_stages,
        coins=tuple((dict(view.currency.shown) | view.currency.accepted).items()),
        hints=view.viewer.role == "gm" or (view.hints and view.viewer.role != "table"),
        odds=ruleset.situation is not None and view.viewer.role != "table",
    )


def results(view: View) -> tuple[Result, ...]:
    return tuple(
        Result(
            place=0 if row.watched else row.place or number,
            name=view.name_of(row.seat),
            score=row.score,
            notes="; ".join(row.sheet_notes),
            tone="win" if row.seat in _winners(view) else "dim" if row.out else "plain",
        )
        for number, row in enumerate(view.standings, 1)
    )


def _status(view: View) -> str:
    viewer, room = view.viewer, view.room
    if not viewer.drives:
        return ", ".join(map(view.name_of, viewer.seats)) or "watching"
    words = {
        "GM only": viewer.role == "gm",
        "paused": room.paused,
        f"{room.watchers} watching": room.watchers,
        "saved": True,
    }
    return " · ".join(word for word, applies in words.items() if applies)


def _place(view: View, seat: SeatView, throw: Throw | None, says: str, emblem: str) -> Place:
    money, own, tags = view.currency.format, seat.index in view.viewer.seats, _tags(view, seat)
    return Place(
        index=seat.index,
        name=seat.name,
        status=seat.status,
        own=own,
        rival=bool(view.viewer.seats) and not (own or view.open_hands),
        playing=seat.status == "in" and bool(seat.in_hand or seat.cup or seat.cards),
        waited_on=any(wait.seat == seat.index for wait in view.waiting),
        connected=seat.index in view.room.connected,
        money=seat.stack or 0,
        staked=seat.bet,
        won=any(tag.tone == "win" for tag in tags),
        star=seat.star,
        dealer=seat.dealer,
        chips=None if seat.status == "out" else seat.chips,
        stack="" if seat.stack is None else money(seat.stack),
        bet=money(seat.bet) if seat.bet else "",
        cards=seat.cards,
        face_up=seat.face_up,
        piles=seat.piles,
        lit=() if view.finished else seat.lit,
        tags=(*_absence(view, seat.index), *tags),
        dice=seat.dice,
        cup=seat.cup,
        throw=throw,
        says=says,
        figures=tuple(
            f"{name} {value:+}" if isinstance(value, int) else f"{name} {value}"
            for name, value in seat.figures.items()
        ),
        manner=seat.character if seat.computer and seat.character else (),
        side=seat.side,
        emblem=emblem,
        gauge=None if seat.status == "out" else patience_gauge(seat.patience),
    )


def _tags(view: View, seat: SeatView) -> tuple[Tag, ...]:
    """At the end the gold goes to the game's winner, whoever took the last round."""
    if not view.finished:
        return seat.tags
    others = [tag for tag in seat.tags if tag.tone != "win"]
    return (Tag("winner", "win"), *others) if seat.index in _winners(view) else tuple(others)


def _winners(view: View) -> tuple[int | None, ...]:
    """A goal is won by its whole side, or by nobody."""
    if view.goal:
        return view.goal.seats if view.goal.verdict == "met" else ()
    return (view.winner,)


def _absence(view: View, seat: int) -> tuple[Tag, ...]:
    words = "away, on auto" if seat in view.room.stand_ins else "away"
    return (Tag(words, "bad"),) * (seat in view.room.away)


def _bidding(view: View) -> Bidding | None:
    scene = view.scene
    if not any(seat.cup for seat in scene.seats):
        return None
    if not scene.bids:
        wild = f"{faces_called(scene.wild).capitalize()} are wild" if scene.wild else ""
        return Bidding(title="No bid yet", note=wild)
    bid = scene.bids[-1]
    return Bidding(
        title=worded(view.name_of(bid.seat), "{seat} bid[s]", you=bid.seat == view.viewer.reader),
        number=bid.number,
        face=bid.face,
        counts=(bid.face, scene.wild) if scene.wild else (bid.face,),
        found=scene.found,
    )


def _pots(view: View) -> tuple[Pot, ...]:
    pots = [pot for pot in view.scene.pots if pot.amount]
    sides = [f"Side {number}" if pots[2:] else "Side pot" for number in range(1, len(pots))]
    return tuple(
        Pot(
            title=title,
            amount=view.currency.format(pot.amount),
            value=pot.amount,
            names=tuple(map(view.name_of, pot.seats)),
        )
        for title, pot in zip(["Main pot" if sides else "Pot", *sides], pots, strict=False)
    )


def _waiting(view: View) -> str:
    if not view.questions and any(wait.seat in view.viewer.seats for wait in view.waiting):
        return "Waiting for the others."  # Someone's secret question is using this seat as cover.
    if view.waiting and all(wait.itself for wait in view.waiting):
        return f"About {view.waiting[0].doing}."
    here = {seat.index for seat in view.scene.seats}
    waits = [w for w in view.waiting if not view.scene.table or w.seat < 0 or w.seat in here]
    if view.waiting and not waits:
        return "Waiting for the other tables."
    sentences = []
    for doing in sorted({wait.doing for wait in waits}):
        seats = [wait.seat for wait in waits if wait.doing == doing]
        names = [_called(seat, view) + " (away)" * (seat in view.room.away) for seat in seats]
        if len(names) > _MOST_NAMES + 1:
            names[_MOST_NAMES:] = [f"{len(names) - _MOST_NAMES} more"]
        sentences.append(f"{listed(names)} {doing}")
    return f"Waiting for {'; '.join(sentences)}." if sentences else ""


def _called(seat: int, view: View) -> str:
    return "you" if seat == view.viewer.reader else view.name_of(seat)


def _moves(view: View) -> tuple[Offer, ...]:
    urgent = {move.seat for move in view.side_moves if move.pressing}
    return tuple(sorted(view.side_moves, key=lambda m: (m.seat not in urgent, m.seat, -m.pressing)))


def opened_up(before: View, after: View, seat: int) -> Offer | None:
    """A side move that the seat's last one has made pressing, and which so follows at once."""
    old = {move.id for move in before.side_moves if move.pressing and move.seat == seat}
    pressing = (move for move in after.side_moves if move.pressing and move.seat == seat)
    return next((move for move in pressing if move.id not in old), None)


def _slips(view: View) -> tuple[Section, ...]:
    return tuple(
        Section(
            title=f"{result.name}: {_how_it_went(result)}",
            text=f"{row.story} ".lstrip()
            + ("Write this on the sheet:" if row.sheet_notes else "Nothing changes on the sheet."),
            lines=(
                *(("", note[0].upper() + note[1:]) for note in row.sheet_notes),
                *(("", side_in_words(view, side)) for side in view.sides if row.seat in side.seats),
            ),
        )
        for row, result in zip(view.standings, results(view), strict=True)
        if row.seat in view.viewer.seats
    )


def _how_it_went(result: Result) -> str:
    return f"{ordinal(result.place)}, {result.score}" if result.place else result.score


def _outcome(view: View) -> str:
    if not view.finished:
        return ""
    if view.goal and view.goal.verdict != "open":
        return VERDICTS[view.goal.verdict]
    if view.winner is None:
        return "There is no outright winner."
    return worded(
        view.name_of(view.winner), "{seat} win[s] the game!", you=view.winner == view.viewer.reader
    )
