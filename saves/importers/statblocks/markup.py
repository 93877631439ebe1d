"""Undoing HTML, Markdown and typesetting, to leave lines of words with tabs between cells."""

import html
import re
import unicodedata

_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]{0,20})(?:[\s/][^<>]{0,1000})?>")
_LINE_TAGS = {"br", "caption", "div", "dt", "hr", "li", "p", "table", "tr"}
_LINE_TAGS |= {f"h{level}" for level in range(1, 7)}
_UNSEEN_TAGS = ("script", "style", "title")

# In order: what to find, and what to leave in its place.
_REWRITES = tuple(
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"\xad\n?|[\x00\u200b\u2060\ufeff]", ""),
        (r"[\f\v\x85\u2028\u2029]", "\n"),
        (r"  +", " "),
        # Markdown: images, links, quotes and headings, rules, emphasis, tables.
        (r"!\[[^][\n]{0,200}\]\([^()\n]{0,500}\)", ""),
        (r"\[([^][\n]{0,200})\]\([^()\n]{0,500}\)", r"\1"),
        (r"^ ?(?:[>#] ?)++", ""),
        (r"^(?:[-=_:|~ ]{3,}+|\{\{.*|\}\})$", ""),
        (r"[*_`\\]+|::", ""),
        (r"^ ?\| ?", ""),
        (r" ?\| ?", "\t"),
        # Typesetting: minus signs, and words broken at the end of a line.
        (r"[−‐‑‒]|[–—](?=\d)", "-"),
        (r"(?<=[a-z])-(?: ?\n ?| )(?=[a-z])", ""),
        (r"(?<=[a-z])- ?\n(?=[A-Z])(?![^\n]{0,30}:)", "-"),
    )
)


def flatten(text: str) -> str:
    """
    >>> flatten("> **Skills** <i>Decep-\\ntion</i> −1")
    'Skills Deception -1'
    """
    text = unicodedata.normalize("NFKC", html.unescape(_without_tags(_short_entities(text))))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _short_entities(text: str) -> str:
    """A numeric entity of thousands of digits would be too long for `int`."""
    return re.sub(r"&#\d{8,}", "", text)


def _without_tags(text: str) -> str:
    """A table's row becomes one line, however its source was laid out."""
    pieces = []
    position, cells, in_row, unseen = 0, 0, False, False
    for tag in _TAG.finditer(text):
        words = text[position : tag.start()]
        position = tag.end()
        if not unseen:
            pieces.append(re.sub(r"\s+", " ", words) if in_row else words)
        opens, name = not tag[1], tag[2].lower()
        if name in _UNSEEN_TAGS:
            unseen = opens
        elif name in ("tr", "table"):
            cells, in_row = 0, opens and name == "tr"
            pieces.append("\n")
        elif name in ("td", "th") and opens:
            pieces.append("\t" if cells else "")
            cells += 1
        elif name in _LINE_TAGS:
            pieces.append(" " if in_row else "\n")
    return "".join(pieces) + text[position:]
