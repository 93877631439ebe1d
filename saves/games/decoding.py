"""Reading a save, and refusing one that play could not have produced."""

import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, count
from typing import Any, TypeVar

import msgspec

from engine.core.history import History, Moment
from engine.core.state.rules import MAX_SEATS
from engine.core.state.settings import check_values, write_values
from engine.core.state.table import Table
from engine.errors import Refused
from engine.events import GM, GM_VIEWER, Event
from engine.game import Game
from engine.rulebook.ruleset import Ruleset, ruleset_for
from engine.rulebook.sheets import check_names, read_rules
from engine.systems import stored_system
from engine.words.text import clean
from saves.disk.changes import states_along
from saves.disk.reading import parse_toml
from saves.games.layout import END_MARK, FORMAT, PAGE_MARK, STEPS_MARK, Document, Head, Page
from saves.games.stored import StoredLog, StoredMoment, StoredStates
from saves.migrations.games import up_to_date

T = TypeVar("T")

_FORMAT_LINE = re.compile(r"^\s*format\s*=\s*([0-9]{1,9})\s*(#.*)?$", re.MULTILINE)
_END_LINE = re.compile(r"^\s*(\[\s*end\s*\]|end\s*[.=])", re.MULTILINE)


class Damaged(Refused):
    """The file is a save, or was one, but cannot be trusted. Its previous copy may do."""


def is_save(text: str) -> bool:
    """Tells a save from a table file, whose `format` is a word."""
    return _format_of(text) is not None


def _format_of(text: str) -> int | None:
    line = _FORMAT_LINE.search(text, 0, 4096)
    return int(line[1]) if line else None


def decode_save(text: str, source: str) -> Game:
    _check_format(text, source)
    with _blaming(source):
        if not _END_LINE.search(text, max(0, len(text) - 4096)) and not _END_LINE.search(text):
            raise Refused("It is cut short.")
        document, stored_log = _parse(text)
        ruleset = _ruleset(document)
        table = _table(ruleset, document.table)
        _check_settings(ruleset, table)
        history = _history(ruleset, document, as_written=stored_log is not None)
        history.archive = stored_log or [page.events for page in document.log]
        game = Game(ruleset, table, history, asked=document.asked)
        game.notice = document.notice
        recent = [moment.events for moment in history.moments + history.undone]
        _check_events(game, chain(*recent, *(page.events for page in document.log)))
        game.view(GM_VIEWER)
        return game


def decode_table(text: str, source: str) -> tuple[Ruleset[Any], Table]:
    """Just the present state, which is enough to list a save."""
    if END_MARK not in text[-200:] or STEPS_MARK not in text:
        game = decode_save(text, source)
        return game.ruleset, game.table
    _check_format(text, source)
    with _blaming(source):
        head = _convert(up_to_date(parse_toml(text.partition(STEPS_MARK)[0], "it")), Head)
        ruleset = _ruleset(head)
        return ruleset, _table(ruleset, head.table)


def _check_format(text: str, source: str) -> None:
    version = _format_of(text)
    if version is None and re.search(r"^\s*\[\[\s*seats", text[:65536], re.MULTILINE | re.I):
        raise Refused(f"{source} is a table file, not a save. Start it with: tavern-poker new FILE")
    if version is None:
        cause = "it has no format number" if text.strip() else "it is empty"
        raise Damaged(f"{source} is not a saved game: {cause}.")
    if version > FORMAT:
        raise Refused(
            f"{source} was saved by a newer version (format {version}; this one reads "
            f"{FORMAT}). Upgrade tavern-poker to open it."
        )
    if version < 1:
        raise Damaged(f"{source} is damaged. There is no format {version}.")


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    """Whatever goes wrong while an edited save is tried out is that save's fault."""
    try:
        yield
    except Refused as refusal:
        cause = str(refusal)
        raise Damaged(f"{source} is damaged. {cause[0].upper()}{cause[1:]}") from None
    except Exception:
        raise Damaged(f"{source} is damaged. Its parts do not fit together.") from None


def _parse(text: str) -> tuple[Document, StoredLog | None]:
    """If the file is byte for byte what this format wrote, its old log is left unparsed."""
    body, _, end = text.rpartition(END_MARK)
    as_written = end.split() == ["checksum", "=", str(zlib.crc32(body.encode()))]
    if not as_written or _format_of(text) != FORMAT:
        return _convert(up_to_date(parse_toml(text, "it")), Document), None
    recent, mark, log = body.partition(PAGE_MARK)
    document = _convert(parse_toml(recent + END_MARK + end, "it"), Document)
    return document, StoredLog(mark + log, partial(_convert, kind=Page))


def _convert(plain: Any, kind: type[T]) -> T:
    try:
        whole = msgspec.json.encode(plain).decode()  # Far quicker than looking at each string.
        harmless = whole == clean(whole) and "\\" not in whole
        return msgspec.convert(plain if harmless else _printable(plain), kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise Refused(clean(str(error).replace("`", "").replace("$.", ""))[:200] + ".") from None


def _printable(value: Any) -> Any:
    """An edit can put anything in a string. Nothing may reach a terminal that it would obey."""
    if isinstance(value, str):
        return value if value.isascii() and value.isprintable() else clean(value)
    if isinstance(value, dict):
        return {_printable(key): _printable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_printable(item) for item in value]
    return value


def _ruleset(head: Head) -> Ruleset[Any]:
    return ruleset_for(head.game, stored_system(head.system, head.definition))


def _table(ruleset: Ruleset[Any], plain: dict[str, Any]) -> Table:
    table: Table = _convert(plain, ruleset.table_type)
    if not 2 <= len(table.seats) <= MAX_SEATS:
        raise Refused(f"A game has 2 to {MAX_SEATS} seats.")
    ruleset.flow.check(table)
    table.check()
    return table


def _check_settings(ruleset: Ruleset[Any], table: Table) -> None:
    for figures in (table.rules, *(seat.sheet for seat in table.seats)):
        check_values(figures, table.currency)
    read_rules(ruleset, write_values(table.rules, table.currency))
    check_names(seat.sheet for seat in table.seats)


def _history(ruleset: Ruleset[Any], document: Document, *, as_written: bool) -> History:
    """In an edited or an older save, every state that undo or redo can reach is checked now."""
    steps, undone, present = document.steps[::-1], document.undone, document.table
    back, forward = [step.changes for step in steps], [step.changes for step in undone]
    states = StoredStates(present, back, forward, partial(_convert, kind=ruleset.table_type))

    def moment(place: int, plain: dict[str, Any], events: tuple[Event, ...]) -> Moment:
        if as_written:
            return StoredMoment(b"", plain.get("round", 0), events, states=states, place=place)
        table = _table(ruleset, plain)
        return Moment(msgspec.msgpack.encode(table), table.round, events)

    earlier = chain([present], states_along(present, back))
    past = map(moment, count(0, -1), earlier, [*(step.events for step in steps), ()])
    future = map(moment, count(1), states_along(present, forward), [s.events for s in undone])
    return History(list(past)[::-1], list(future)[::-1], origin=document.origin)


def _check_events(game: Game, events: Iterable[Event]) -> None:
    narrator = game.narrator()
    seats = game.unpack(game.history.undone[0].state()) if game.history.undone else game.table
    for event in events:
        seats.check_seat_numbers(None if event.seat == GM else event.seat, *event.seats)
        narrator.sentence(event)
