"""Every place where a text names one of a system's figures, with the value that goes with it."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from saves.importers.statblocks.reader.stream import Shape, System, Token, labelled
from saves.importers.statblocks.reader.values import Choice, chosen, heading_of

NO_SCORE = ("-", "–", "—", "ø")
_REACH = 60
"""How many tokens away anything may be and still bear on a label."""
_LONGEST_ROW = 24
_EDGE = Token("stop", "", -1, 0, 0)
_PART_OF_A_FIGURE = re.compile(r"rank|passive|total|points|\d (?:\w+ )?(?:expert|prof)")
_OF_A_ROLL = re.compile(r"[^.\d\n]{0,60}?(?:\n[a-z ]{0,20})?\b(?:checks?|rolls?|DC)\b")


class Mention(NamedTuple):
    key: str
    choice: Choice
    section: str
    start: int
    end: int
    """Of its value, if that comes later."""
    run: int
    """The same for mentions with no other word between them."""
    before: Token
    after: str
    in_prose: bool


class Mentions:
    def __init__(self, text: str, tokens: list[Token], system: System) -> None:
        self._text, self._system = text, system
        self._tokens = [_EDGE, *labelled(tokens, system, text), _EDGE]
        self._has_capitals = not text.islower()
        self._lines: dict[int, list[Token]] = {}
        for token in self._tokens:
            if token.kind != "mark":
                self._lines.setdefault(token.line, []).append(token)
        self._taken = 0
        self._values_first: set[int] = set()
        opening = None
        for at, token in enumerate(self._tokens):
            if token.kind == "section":
                rest = (each for each in self._tokens[at + 1 : at + 4] if each.kind != "mark")
                opening = next(rest, None) if token.text in system.lists else None
            elif (
                opening
                and opening.kind == "value"
                and not re.fullmatch(r"[\d.]+|1d.*", opening.text)
            ):
                self._values_first.add(at)

    def __iter__(self) -> Iterator[Mention]:
        section, run = "", 0
        in_a_row: dict[int, tuple[Choice, int]] = {}
        for at, token in enumerate(self._tokens):
            section = token.text if token.kind == "section" else section
            run += token.kind == "word" and not heading_of(token.text)
            if self._shape(at):
                in_a_row = in_a_row if at in in_a_row else self._row(at)
                choice, end = in_a_row.get(at) or self._beside(at)
                key, start, before = token.text, token.start, self._tokens[at - 1]
                after = self._text[token.end : token.end + 80]
                prose = self._in_prose(at, after)
                yield Mention(key, choice, section, start, end, run, before, after, prose)

    def _shape(self, at: int) -> Shape | None:
        """Of a label. In "Gambling (Smarts)", the attribute is none."""
        token = self._tokens[at]
        if token.kind != "label" or (self._is_core(token) and self._tokens[at + 1].text == ")"):
            return None
        return self._system.wanted[token.text].shape

    def _is_core(self, token: Token) -> bool:
        return token.kind == "label" and token.text in self._system.core

    def _row(self, at: int) -> dict[int, tuple[Choice, int]]:
        """Several labels and then their values, as in "Fort/Ref/Will +3/+8/+7"."""
        shape, is_core, tokens = self._shape(at), self._is_core(self._tokens[at]), self._tokens
        labels: list[int] = []
        while len(labels) < _LONGEST_ROW and (self._shape(at) is shape or tokens[at].text == "/"):
            labels += [at] * (tokens[at].kind == "label")
            at += 1
        first = [tokens[label].text for label in labels[: len(self._system.core)]]
        if len(labels) < 2 or not shape or len(set(first)) < len(first):
            return {}
        ahead = tokens[at : at + 5 * len(labels) + _REACH]
        cells = _cells(list(takewhile(lambda each: each.kind in ("value", "mark"), ahead)), shape)
        if shape is Shape.SCORE and len(cells) < len(labels) > 2:
            # Another column's words may be among them, but a score with its modifier is plain.
            ahead = list(takewhile(lambda each: each.kind != "label", ahead))
            cells = max(cells, [cell for cell in _cells(ahead, shape) if cell[1:]], key=len)
        if len(cells) != len(labels) and not (is_core and len(cells) > 1 and len(labels) > 2):
            return {}
        found = dict.fromkeys(labels, (Choice(), 0))
        for label, cell in zip(labels, cells, strict=False):
            choice = chosen(cell, shape)
            found[label] = choice if choice.value else Choice(NO_SCORE[0]), cell[-1].end
        return found

    def _beside(self, at: int) -> tuple[Choice, int]:
        label = self._tokens[at]
        shape = self._system.wanted[label.text].shape
        values, end = self._after(at, shape)
        if not (before := self._before(at, shape)):
            self._taken = end
        else:
            ends_in_a_name = self._lines[label.line][-1].kind != "value"
            has_its_own = values and values[0].line == label.line
            sure = before.line == label.line or (ends_in_a_name and not has_its_own)
            sure &= at in self._values_first and self._tokens[at + 1].text != ":"
            if sure or not values:
                return chosen([before], shape), label.end
            values = [before, *values] if ends_in_a_name or values[1:] else [*values, before]
        choice = chosen(values, shape)
        last = self._tokens[at - 1]
        if values[2:] and (
            last.text == "/" or (last.kind == "word" and values[0].line > label.line)
        ):
            choice = choice._replace(doubt=choice.doubt or "may head only one of these figures")
        between = self._text[label.end : end]
        if shape is Shape.SCORE and not values and between.strip(": \n").lower() in NO_SCORE:
            return Choice(NO_SCORE[0]), end
        if shape is Shape.BONUS and choice.value.isdigit() and re.match(r"\s*- \d", between):
            return Choice(f"-{choice.value}", doubt="has a dash, taken as a minus"), end
        return choice, end

    def _after(self, at: int, shape: Shape) -> tuple[list[Token], int]:
        """The values up to the next word, past marks, headings, brackets and a key ability."""
        label, ahead = self._tokens[at], self._tokens[at + 1 : at + _REACH]
        values: list[Token] = []
        heading, end, skip_to, may_name_ability = "", label.end, 0, not self._is_core(label)
        for n, (token, following) in enumerate(pairwise(ahead)):
            if n < skip_to:
                continue
            bare = all(each.kind == "value" for each in self._lines.get(token.line, [])[:_REACH])
            goes_on = bare and values and values[0].line > label.line
            if values and token.line > values[-1].line and not goes_on:
                break
            if token.text == "(" and (remark := _remark(ahead[n:])):
                skip_to = n + remark
            elif token.kind == "value":
                named = heading_of(following.text) == "ranks" and not heading
                named &= token.text[0].isdigit() and following.line == token.line
                # In "spot 3 riders", the number belongs to the sentence.
                unsure = token.text[0].isdigit() or token.line > label.line
                runs_on = self._is_small_word(following) and following.line == token.line
                is_number = shape in (Shape.BONUS, Shape.PERCENT) and token.text[-1] != "%"
                if unsure and runs_on and is_number and not values:
                    break
                values.append(token._replace(heading="ranks" if named else heading))
                heading, end, skip_to = "", token.end, n + 1 + named
            elif token.kind == "word" and heading_of(token.text):
                heading = heading_of(token.text)
            elif self._is_core(token) and may_name_ability:
                if (values or token.line > label.line) and following.text[:1].isdigit():
                    break
                may_name_ability = False
            elif token.kind != "mark" and (token.text, token.start) != (".", label.end):
                values += self._afterthought(ahead[n : n + 5]) if values else []
                break
            elif token.text in NO_SCORE and not values:
                end = token.end
        return values, end

    def _afterthought(self, tokens: list[Token]) -> list[Token]:
        """A rival that only small words part from the figure, as in "+2 but in all +5"."""
        rival = next(dropwhile(self._is_small_word, tokens), _EDGE)
        is_one = self._has_capitals and rival.kind == "value" and not rival.text.isdigit()
        return [rival] * is_one

    def _is_small_word(self, token: Token) -> bool:
        is_word = token.kind == "word" and not heading_of(token.text)
        return is_word and self._text[token.start].islower()

    def _before(self, at: int, shape: Shape) -> Token | None:
        """The value before a label, in an entry or a list that opens with one: "+5 Deception"."""
        label, in_such_a_list = self._tokens[at], at in self._values_first
        behind = reversed(self._tokens[max(at - _REACH, 0) : at])
        back = takewhile(lambda e: e.kind not in ("stop", "section") and e.text not in "/•", behind)
        entry = [each for each in back if each.kind != "mark"]
        entry = [each for each in entry if in_such_a_list or each.line == label.line]
        nearest = next((each for each in entry[:2] if not self._is_core(each)), _EDGE)
        opens = in_such_a_list or (entry and entry[-1].kind == "value")
        is_free = nearest.kind == "value" and nearest.end > self._taken
        if not (opens and is_free) or (self._is_core(label) and entry[1:]):
            return None
        return nearest if shape.fits(nearest.text) else None

    def _in_prose(self, at: int, after: str) -> bool:
        """Whether it is spoken of, as in "Spot checks" or "a mean streak", with no figure near."""
        label, before = self._tokens[at], self._tokens[at - 1]
        if _OF_A_ROLL.match(after) and before.line == label.line and before.kind != "section":
            return True
        near = [each for each in self._tokens[max(at - 3, 0) : at + 5] if each.line == label.line]
        line = self._lines[label.line][:_REACH]
        above = self._lines.get(label.line - 1, line)
        in_a_list = line[0].kind == "section" or above[-1].text == ","
        in_a_sentence = not in_a_list and sum(each.kind == "word" for each in line) > 1
        in_lower_case = self._text[label.start].islower() and self._has_capitals
        return in_lower_case and in_a_sentence and all(each.kind != "value" for each in near)


def _remark(tokens: list[Token]) -> int:
    """The length of a remark in brackets, such as "(+15 at cards)", if one begins here."""
    inside = list(takewhile(lambda token: token.text != ")", tokens[:20]))
    words = any(token.kind not in ("value", "mark") for token in inside)
    counts = _PART_OF_A_FIGURE.search(" ".join(token.text for token in inside))
    is_remark = words and len(inside) < len(tokens[:20]) and not counts
    return len(inside) + 1 if is_remark else 0


def _cells(tokens: list[Token], shape: Shape) -> list[list[Token]]:
    """Each value in a row, with the one in brackets after it."""
    cells: list[list[Token]] = []
    for before, token in pairwise([_EDGE, *tokens]):
        if token.kind == "value" and before.text == "(" and cells:
            cells[-1].append(token)
        elif shape.fits(token.text) or (shape is Shape.SCORE and token.text in NO_SCORE):
            cells.append([token])
    return cells
