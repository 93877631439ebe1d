"""Finding a stat block's name in the text above its first figure."""

import re
from itertools import pairwise

_LONGEST_NAME = 80
_HEADING_LINES = 4
_SIZE = "(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)"
_SIZE_AND_TYPE = re.compile(
    rf"\b{_SIZE}(?:[- ]size)?(?: or (?:{_SIZE}|smaller|larger))?,?\s+(?:aberration|animal|beast"
    r"|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical beast|monstrosity"
    r"|monstrous humanoid|ooze|outsider|plant|swarm|undead|vermin)\b",
    re.I,
)
_SUBTYPES = re.compile(r"\s*+(?:\([^()]*\)\s*+)?")
# "Old Tam: Male human Rog5; CR 5", cut before the challenge rating.
_RUN_IN = re.compile(r"^([^\n:;]{1,80}?)(?:(?::\s|,\s(?:fe)?male\b)[^:;.]{0,120})?\Z", re.I | re.M)
_NOT_A_NAME = re.compile(
    r"(?:wild ?card|wc|extra|description|background|stat(?:istic)?s|traits|attributes|abilities"
    r"|defense|actions|reactions|combat|size/type|size and type|[LNC][GNE]|N|XP [\d,]+|CR [\d/]+"
    r"|(?:page )?\d+|(?:fe)?male .*|(?:novice|seasoned|veteran|heroic|legendary) (?:fe)?male.*"
    r"|(?:always|usually|often) .*)\W*",
    re.I,
)
_NAME_LABEL = re.compile(r"^name ?[:\t]\s*", re.I)
_TRAILING_RATING = re.compile(r"[\s(,]{1,3}CR:? ?[\d/⁄]+\)?$")


def find_heading(lead: str, *, first: bool, run_in: bool) -> tuple[int, str]:
    """Where the block begins, and its name. A run-in block has its name on its first line."""
    last_lines = lead.rfind("\n", 0, max(len(lead) - 2 * _LONGEST_NAME, 0)) + 1
    if run_in and (found := _RUN_IN.search(lead, last_lines)):
        return found.start(), found[1]
    return _name_above(_above_size_and_type(lead), first=first)


def _above_size_and_type(lead: str) -> str:
    """D&D prints size and type between the name and the figures, once for each column."""
    found = list(_SIZE_AND_TYPE.finditer(lead, max(len(lead) - 300, 0)))
    if not found:
        return lead
    start = found.pop().start()
    while found and _SUBTYPES.fullmatch(lead, found[-1].end(), start):
        start = found.pop().start()
    return lead[:start]


def _name_above(lead: str, *, first: bool) -> tuple[int, str]:
    """The nearest line that reads like a title, passing over any description."""
    lines = [(line.start(), line[0]) for line in re.finditer(".+", lead) if line[0].strip()]
    lines = [(offset, line) for offset, line in lines if not _NOT_A_NAME.fullmatch(line.strip())]
    if title := _table_title(lines):
        return title
    for index in reversed(range(len(lines))):
        offset, line = lines[index]
        below = lines[index + 1][1] if index + 1 < len(lines) else ""
        if _is_title(_name(line), below):
            return offset, _name(line)
    if first and lines and len(_name(lines[0][1])) <= _LONGEST_NAME:
        return lines[0][0], _name(lines[0][1])
    return 0 if first else len(lead), ""


def _table_title(lines: list[tuple[int, str]]) -> tuple[int, str] | None:
    """A 3.5 table may head its columns "Wererat, Human Form" under the title "Wererat"."""
    for (offset, above), below in pairwise(lines[-_HEADING_LINES:]):
        title, heads = _name(above), _TRAILING_RATING.sub("", below[1])
        in_table = below == lines[-1] and "\t" in heads.rstrip() and ":" not in above + heads
        if _is_title(title, "") and (in_table or heads.strip().startswith(f"{title},")):
            return offset, title
    return None


def _name(line: str) -> str:
    name = _TRAILING_RATING.sub("", _NAME_LABEL.sub("", line.strip()))
    return name.partition("\t")[0].strip().removesuffix(":")


def _is_title(name: str, below: str) -> bool:
    if not name or len(name) > _LONGEST_NAME or ": " in name or re.search(r"\bd\d|[+-]\d", name):
        return False
    if name.rstrip("\"”’')").endswith((".", ",", ";", "!", "?")) and not name.endswith(
        ("Jr.", "Sr.")
    ):
        return False
    words = re.findall(r"[^\W\d_][\w'’-]*", name.partition("(")[0] or name)
    if not words:
        return False
    if not any(word[0].islower() for word in words if len(word) > 3) and not words[0].islower():
        return len(words) <= 5 or not below.lstrip()[:1].islower()
    return len(words) <= 4 and not words[0][0].islower() and not below.lstrip()[:1].islower()
