"""Reading a save, and refusing one that play could not have produced."""

import copy
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, TypeVar, overload

import msgspec

from engine.errors import Refused
from engine.events import GM, GM_VIEWER, Event
from engine.game import Game
from engine.history import History, Moment
from engine.ruleset import Ruleset, ruleset_for
from engine.settings import check_values, write_values
from engine.sheets import check_names, read_rules
from engine.table import MAX_SEATS, Table
from engine.text import clean
from saves import changes
from saves.layout import END_MARK, FORMAT, PAGE_MARK, STEPS_MARK, Document, Head, Page
from saves.reading import parse_toml

T = TypeVar("T")

_FORMAT_LINE = re.compile(r"^\s*format\s*=\s*([0-9]{1,9})\s*(#.*)?$", re.MULTILINE)
_END_LINE = re.compile(r"^\s*(\[\s*end\s*\]|end\s*[.=])", re.MULTILINE)


class Damaged(Refused):
    """The file is a save, or was one, but cannot be trusted. Its previous copy may do."""


@dataclass
class SavedGame:
    game: Game
    hosting: dict[str, str] = field(default_factory=dict)
    """What players' connections need after a resume, such as their seat codes."""


class StoredLog(Sequence[Sequence[Event]]):
    """Old pages of the log, parsed only when read, so that a long game resumes quickly."""

    def __init__(self, text: str) -> None:
        self.text = text
        marks = re.finditer(re.escape(PAGE_MARK), text)
        self._edges = [*(mark.start() for mark in marks), len(text)]
        self._parsed: dict[int, Sequence[Event]] = {}

    def __len__(self) -> int:
        return len(self._edges) - 1

    @overload
    def __getitem__(self, index: int) -> Sequence[Event]: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Sequence[Event]]: ...
    def __getitem__(self, index: int | slice) -> Sequence[Event] | Sequence[Sequence[Event]]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        index = range(len(self))[index]
        if index not in self._parsed:
            start, end = self._edges[index : index + 2]
            page = parse_toml(self.text[start:end], "The log")["log"][0]
            self._parsed[index] = _convert(page, Page).events
        return self._parsed[index]


def is_save(text: str) -> bool:
    """Tells a save from a table file, whose `format` is a word."""
    return bool(_FORMAT_LINE.search(text, 0, 4096))


def decode_save(text: str, source: str) -> SavedGame:
    _check_format(text, source)
    with _blaming(source):
        if not _END_LINE.search(text, max(0, len(text) - 4096)) and not _END_LINE.search(text):
            raise Refused("It is cut short.")
        document, stored_log = _parse(text)
        ruleset = ruleset_for(document.game)
        table = _table(ruleset, document.table)
        history = _history(ruleset, document, table)
        history.archive = stored_log or [page.events for page in document.log]
        if document.format == 1:
            table = _brought_up_to_date(ruleset, history) or table
        game = Game(ruleset, table, history, asked=document.asked)
        game.notice = document.notice
        recent = [moment.events for moment in history.moments + history.undone]
        _check_events(game, chain(*recent, *(page.events for page in document.log)))
        game.view(GM_VIEWER)
        return SavedGame(game, document.hosting)


def decode_table(text: str, source: str) -> tuple[Ruleset[Any], Table]:
    """Just the present state, which is enough to list a save."""
    _check_format(text, source)
    with _blaming(source):
        if END_MARK not in text[-200:] or STEPS_MARK not in text:
            game = decode_save(text, source).game
            return game.ruleset, game.table
        head = _convert(parse_toml(text.partition(STEPS_MARK)[0], "it"), Head)
        ruleset = ruleset_for(head.game)
        return ruleset, _table(ruleset, head.table)


def _check_format(text: str, source: str) -> None:
    version = _FORMAT_LINE.search(text, 0, 4096)
    if version is None and re.search(r"^\s*\[\[\s*seats", text[:65536], re.MULTILINE | re.I):
        raise Refused(f"{source} is a table file, not a save. Start it with: tavern-poker new FILE")
    if version is None:
        cause = "it has no format number" if text.strip() else "it is empty"
        raise Damaged(f"{source} is not a saved game: {cause}.")
    if int(version[1]) > FORMAT:
        raise Refused(
            f"{source} was saved by a newer version (format {version[1]}; this one reads "
            f"{FORMAT}). Upgrade tavern-poker to open it."
        )
    if int(version[1]) < 1:
        raise Damaged(f"{source} is damaged. There is no format {version[1]}.")


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    """Whatever goes wrong while an edited save is tried out is that save's fault."""
    try:
        yield
    except Damaged:
        raise
    except Refused as refusal:
        cause = str(refusal)
        raise Damaged(f"{source} is damaged. {cause[0].upper()}{cause[1:]}") from None
    except Exception:
        raise Damaged(f"{source} is damaged. Its parts do not fit together.") from None


def _parse(text: str) -> tuple[Document, StoredLog | None]:
    """The old log is left unparsed if it is byte for byte what was written."""
    start, end = text.find(PAGE_MARK), text.rfind(END_MARK)
    if 0 <= start < end:
        log = text[start:end]
        if text[end:].split() == ["[end]", "log_checksum", "=", str(zlib.crc32(log.encode()))]:
            return _convert(parse_toml(text[:start] + text[end:], "it"), Document), StoredLog(log)
    return _convert(parse_toml(text, "it"), Document), None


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


def _table(ruleset: Ruleset[Any], plain: dict[str, Any]) -> Table:
    table: Table = _convert(plain, ruleset.table_type)
    if not 2 <= len(table.seats) <= MAX_SEATS:
        raise Refused(f"A game has 2 to {MAX_SEATS} seats.")
    ruleset.flow.check(table)
    table.check()
    return table


def _history(ruleset: Ruleset[Any], document: Document, table: Table) -> History:
    def moment(plain: dict[str, Any], events: tuple[Event, ...]) -> Moment:
        table = _table(ruleset, plain)
        return Moment(msgspec.msgpack.encode(table), table.round, events)

    for figures in (table.rules, *(seat.sheet for seat in table.seats)):
        check_values(figures, table.currency)
    read_rules(ruleset, write_values(table.rules, table.currency))
    check_names(seat.sheet for seat in table.seats)

    history = History()
    state = copy.deepcopy(document.table)
    for step in reversed(document.steps):
        history.moments.append(moment(state, step.events))
        changes.apply(state, step.changes)
    history.moments.append(moment(state, ()))
    history.moments.reverse()
    state = copy.deepcopy(document.table)
    for step in document.undone:
        changes.apply(state, step.changes)
        history.undone.append(moment(state, step.events))
    history.undone.reverse()
    return history


def _brought_up_to_date(ruleset: Ruleset[Any], history: History) -> Table | None:
    """Every state that undo or redo can reach. Returns the present one, if there was work."""
    if ruleset.from_format_1 is None:
        return None
    log, present = list(chain(*history.archive)), None
    for moment in (*history.moments, *reversed(history.undone)):
        log += moment.events
        table = msgspec.msgpack.decode(moment.packed, type=ruleset.table_type)
        ruleset.from_format_1(table, log)
        moment.packed = msgspec.msgpack.encode(table)
        if moment is history.moments[-1]:
            present = table
    return present


def _check_events(game: Game, events: Iterable[Event]) -> None:
    narrator = game.narrator()
    seats = game.unpack(game.history.undone[0].state()) if game.history.undone else game.table
    for event in events:
        seats.check_seat_numbers(None if event.seat == GM else event.seat, *event.seats)
        narrator.sentence(event)
