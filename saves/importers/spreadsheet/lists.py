"""Names, each with a list of figures and nothing else: a spreadsheet's rows, written out."""

import re
from functools import partial

from saves.importers import columns
from saves.importers.imported import Imported, check_count, gather, name_doubt
from saves.importers.spreadsheet import cells
from saves.importers.spreadsheet.row import read_row
from saves.importers.statblocks.layout.markup import lines_of
from saves.importers.statblocks.names import Heading, heading_in

_MONEY = r"[$€£] ?\d[\d.]*(?:,\d{3})*|\d[\d,]* ?[pgesc]p"
_ENTRY = re.compile(
    rf"[\s,;.•]*+([^\W\d_][^\d,;:=\t]{{0,60}}?)[\s:=]++({_MONEY}|{cells.FIGURE})(?![\w/(%])", re.I
)
_NAME_FIRST = re.compile(r"([^:\d]{1,80}): ?(?=[^\W\d_].*[ :=]\S)")
_SYSTEM = re.compile(r"(system|game)[:=\t ]+(.+)", re.I)
_LONGEST_LINE = 5000


def read(text: str, game: str | None = None) -> list[Imported] | None:
    """None if there is anything more in the text, which may then bear on the figures."""
    people: list[tuple[Heading, list[tuple[str, ...]]]] = []
    lead, wrapped = "", ""
    for line in lines_of(text):
        rest = cells.FRACTIONS.sub("", f"{wrapped} {line.text}".strip())
        if (named := _NAME_FIRST.match(rest)) and _ENTRY.match(rest, named.end()):
            lead, rest = f"{lead}{named[1]}\n", rest[named.end() :]
        entries, rest = _split(rest)
        if len(rest) > 80 or len(lead) > _LONGEST_LINE:
            return None
        if not entries:
            lead += f"{rest}\n"
            wrapped = ""
            continue
        heading = heading_in(lead, lambda _: None, first=True, run_in=False)
        if not people or heading.name:
            check_count(len(people) + 1)
            people.append((heading, []))
        elif re.search(r"\d", lead):
            return None
        people[-1][1].extend(entries)
        lead, wrapped = "", rest
    known = (columns.header_strength(["name", *(it[0] for it in entries)]) for _, entries in people)
    if (lead + wrapped).strip() or not people or not all(known):
        return None
    return gather(partial(_character, *person, game) for person in people)


def _split(line: str) -> tuple[list[tuple[str, ...]], str]:
    """The entries that a line begins with, and what is left of it."""
    if found := _SYSTEM.fullmatch(line):
        return [found.groups()], ""
    entries, at = [], 0
    while found := _ENTRY.match(line, at, _LONGEST_LINE):
        entries.append(found.groups())
        at = found.end()
    return entries, line[at:].strip(" ,;.\t")


def _character(heading: Heading, entries: list[tuple[str, ...]], game: str | None) -> Imported:
    name, offered = heading.name, heading.offered
    header, row = map(list, zip(("Name", name), *entries, strict=True))
    found = read_row(f"The list of {name or 'figures'}", header, row, game)
    return found.in_doubt_however_read(name_doubt(offered)) if any(offered) else found
