"""Cutting a text into stat blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from engine.errors import Refused
from engine.text import listed, quote
from saves.importers.imported import MAX_CHARACTERS, check_count
from saves.importers.statblocks.headings import find_heading
from saves.importers.systems.abilities import ABILITIES

Scores = dict[str, int | None]

_LONGEST_BLOCK = 20_000
_LONGEST_LEAD = 5_000
_LONGEST_TABLE = 600
_MENTIONS_PER_BLOCK = 3

# Small capitals copy out of some PDFs with a space after the first letter.
_ABILITY = "|".join(
    f"{short[0]} ?{short[1]} ?{short[2]}(?:{full[3:]})?" for short, full in ABILITIES.items()
)
_TRAITS = re.compile(
    r"(?P<attributes>\battributes\W{1,9}(?:agi|sma|spi|str|vig)[a-z]{0,5}\W{1,4}d\s?\d"
    r"|\bagility\W{1,4}d\s?\d[^a-z]{1,12}smarts)"
    r"|\bs ?t ?r(?:ength)?(?![a-z])(?:[^a-z\"]|mod|save){1,80}+d ?e ?x(?:terity)?(?![a-z])",
    re.I,
)
_TABLE_TOKEN = re.compile(
    rf"(?P<ability>{_ABILITY})(?![a-z])|\([^()]{{0,20}}\)|[+-] ?\d+|mod|save|score"
    r"|(?P<score>\d+)|(?P<none>[-–—Ø])|(?P<word>[a-z]{2,})",
    re.I,
)
# The first line of figures in each layout of D&D block, the most telling first.
_OPENERS = (
    re.compile(r"\bHit\s+Dice[:\s]{1,5}\d", re.I),
    re.compile(r"; ?CR:? ?\d"),
    re.compile(r"\bInit:? ?[+-]"),
    re.compile(r"\bArmou?r\s+Class[:.\s]{0,5}\d", re.I),
    re.compile(r"\bAC[:.\s]{0,3}\d"),
)
_REMARK = re.compile(r"racial\s+adjustments\W{1,4}\Z")


@dataclass(frozen=True)
class Block:
    name: str
    heading: str
    text: str
    scores: Scores | None

    @cached_property
    def words(self) -> str:
        """The text on one line, as a line may wrap anywhere."""
        return " ".join(self.text.split())


def find_blocks(text: str) -> list[Block]:
    starts = list(islice(_starts(text), MAX_CHARACTERS + 1))
    check_count(len(starts))
    ends = [start for start, *_ in starts[1:]] + [len(text)]
    return [
        Block(name, heading, text[start : min(end, start + _LONGEST_BLOCK)], scores)
        for (start, name, heading, scores), end in zip(starts, ends, strict=False)
    ]


def complete(block: Block, scores: Scores, *needed: str) -> None:
    missing = [
        full.title() for key, full in ABILITIES.items() if key in needed and key not in scores
    ]
    if missing:
        raise Refused(
            f"The stat block of {quote(block.name)} gives no score for {listed(missing)}. "
            "Copy the whole block."
        )


def _starts(text: str) -> Iterator[tuple[int, str, str, Scores | None]]:
    """Each block's offset, name, heading and D&D ability scores."""
    previous_end = 0
    expect_opener = False
    for mentions, traits in enumerate(_TRAITS.finditer(text)):
        check_count(mentions // _MENTIONS_PER_BLOCK)
        lead_start = max(previous_end, traits.start() - _LONGEST_LEAD)
        lead = text[lead_start : traits.start()]
        scores = None
        if not traits["attributes"]:
            scores = _scores(text[traits.start() : traits.start() + _LONGEST_TABLE])
            opener = _opener(lead)
            # Saving throws, further columns and remarks in prose also name the abilities.
            if not scores or (opener is None and expect_opener) or _REMARK.search(lead):
                continue
            expect_opener = expect_opener or opener is not None
            lead = lead[:opener]
        run_in = text.startswith(";", lead_start + len(lead))
        offset, name = find_heading(lead, first=lead_start == 0, run_in=run_in)
        previous_end = traits.end()
        yield lead_start + offset, name, lead[offset:], scores


def _opener(lead: str) -> int | None:
    for opener in _OPENERS:
        if found := list(opener.finditer(lead)):
            return found[-1].start()
    return None


def _scores(table: str) -> Scores:
    """Pair each ability with the next plain number, whether they alternate or come in rows."""
    scores: Scores = {}
    waiting: list[str] = []
    for token in _TABLE_TOKEN.finditer(table):
        if token["word"] or len(scores) == len(ABILITIES):
            break
        if token["ability"]:
            waiting.append(token["ability"].replace(" ", "").casefold()[:3])
        elif waiting and (token["score"] or token["none"]):
            scores.setdefault(waiting.pop(0), int(token["score"][:3]) if token["score"] else None)
    return scores
