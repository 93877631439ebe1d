"""Finding a stat block's name in the text above its first figure."""

import re

_LONGEST_NAME = 80
_SIZE = "(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)"
_SIZE_AND_TYPE = re.compile(
    rf"\b{_SIZE}(?:[- ]size)?(?: or (?:{_SIZE}|smaller|larger))?,?\s+(?:aberration|animal|beast"
    r"|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical beast|monstrosity"
    r"|monstrous humanoid|ooze|outsider|plant|swarm|undead|vermin)\b",
    re.I,
)
# "Old Tam: Male human Rog5; CR 5", cut before the challenge rating.
_RUN_IN = re.compile(
    r"^([^\n:;]{1,80})[:,]\s+(?:(?:fe)?male|[^\n:;]{0,60}\d)[^:]{0,80}\Z", re.I | re.M
)
_NOT_A_NAME = re.compile(
    r"(?:wild ?card|wc|extra|description|background|stat(?:istic)?s|traits|attributes|abilities"
    r"|defense|actions|reactions|combat|size/type|size and type|[LNC][GNE]|N|XP [\d,]+|CR [\d/]+"
    r"|(?:page )?\d+|(?:fe)?male .*|(?:novice|seasoned|veteran|heroic|legendary) (?:fe)?male.*"
    r"|(?:always|usually|often) .*)\W*",
    re.I,
)
_NAME_LABEL = re.compile(r"^name ?[:\t]\s*", re.I)
_TRAILING_RATING = re.compile(r"[\s(,]{1,3}CR:? ?[\d/⁄]+\)?$")


def find_heading(lead: str, *, first: bool) -> tuple[int, str, str]:
    """Where the block begins, its name, and everything from there to its first figure."""
    offset, name = _run_in_name(lead) or _name_above(_above_size_and_type(lead), first=first)
    return offset, name, lead[offset:]


def _run_in_name(lead: str) -> tuple[int, str] | None:
    tail_start = lead.rfind("\n", 0, max(len(lead) - 2 * _LONGEST_NAME, 0)) + 1
    found = _RUN_IN.search(lead, tail_start)
    if found and re.search(r"[A-Za-z] ?\d\d?\Z", lead):
        return found.start(), found[1]
    return None


def _above_size_and_type(lead: str) -> str:
    """D&D prints size and type between the name and the figures, once for each column."""
    found = list(_SIZE_AND_TYPE.finditer(lead, max(len(lead) - 300, 0)))
    if not found:
        return lead
    line_start = lead.rfind("\n", 0, found[-1].start()) + 1
    return lead[: next(size.start() for size in found if size.start() >= line_start)]


def _name_above(lead: str, *, first: bool) -> tuple[int, str]:
    """The nearest line that reads like a title, passing over any description."""
    lines = [(line.start(), line[0]) for line in re.finditer(".+", lead) if line[0].strip()]
    lines = [(offset, line) for offset, line in lines if not _NOT_A_NAME.fullmatch(line.strip())]
    for index in reversed(range(len(lines))):
        offset, line = lines[index]
        below = lines[index + 1][1] if index + 1 < len(lines) else ""
        above = lines[index - 1][1] if index else ""
        if _is_column_heading(line, above):
            return lines[index - 1][0], _name(above)
        if _is_title(_name(line), below):
            return offset, _name(line)
    if first and lines and len(_name(lines[0][1])) <= _LONGEST_NAME:
        return lines[0][0], _name(lines[0][1])
    return 0 if first else len(lead), ""


def _is_column_heading(line: str, above: str) -> bool:
    """A 3.5 table may head its columns "Wererat, Human Form" under the title "Wererat"."""
    title = _name(above)
    in_table = line.lstrip(" ").startswith("\t") or "\t" in _TRAILING_RATING.sub("", line.strip())
    repeats = line.strip().casefold().startswith(f"{title.casefold()},")
    return _is_title(title, "") and (in_table or repeats)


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
