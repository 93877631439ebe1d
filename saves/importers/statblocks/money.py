"""The purse in a text: under a label, coin by coin, or as an entry among the gear."""

import re

from engine.words.text import quote
from saves.importers.systems import purse
from saves.importers.systems.purse import COINS, LABELS, Purse

# All of "1 500", "2k" or "3d6", so that it is refused and not read as its first digit.
_COUNT = r"(?>\d(?:[\d,.]{0,14}\d)?(?:[ '’]\d{3}\b|[d-]\d{1,9}|[km]\b| thousand| million){0,4})"
_COIN = "|".join((*COINS, *COINS.values()))
_ONE = rf"[$€£] ?{_COUNT}|{_COUNT} ?(?:[$€£]|(?:{_COIN}|dollars?|credits?)\b(?: pieces?| coins)?)"
_AMOUNT = rf"(?:{_ONE})(?:(?:,? and |[,;+/\t ]{{1,3}})(?:{_ONE})){{0,5}}"
_GAP = r"[ :=\t]{1,3}"
_LABEL = "|".join((*LABELS, "gold"))
# In "Gold 40 Silver 5", each coin heads the count after it.
_COINS_HEAD = rf"gold{_GAP}(?:{_COUNT} (?!g)(?:{_COIN}){_GAP}){{1,4}}+{_COUNT}(?! ?\w)"
# A coin of the setting's own, or none, is only believed after a colon.
_LABELLED = re.compile(
    rf"\b(?!{_COINS_HEAD})(?:{_LABEL})"
    rf"(?:[\s:=]{{1,3}}({_AMOUNT})|(?<!gold) ?[:=\t]\s?({_COUNT}(?: [a-z]++)?)(?!:))",
    re.I,
)
_BY_COIN = re.compile(rf"\b({_COIN})(?: pieces)?{_GAP}({_COUNT})\b", re.I)
# An amount in brackets, or "worth" so much, is a price.
_AMONG_GEAR = re.compile(
    rf"(?:^|[,;:] |\b(?:and|with|containing|holding|carries|has) )({_AMOUNT})(?=[,;.)]|$| in\b)",
    re.I | re.M,
)
_MENTION = re.compile(
    rf"^(?:{_LABEL})\b.*\d.*|(?<![\w,.])(?<!worth ){_AMOUNT}(?![^()]{{0,40}}\)).{{0,30}}",
    re.I | re.M,
)


def purse_in(text: str, assumed: list[str]) -> Purse:
    labelled = [found[1] or found[2] for found in _LABELLED.finditer(text)]
    loose = _AMONG_GEAR.findall(text)
    counted = _BY_COIN.findall(_AMONG_GEAR.sub("", text))
    # With no gold beside them, "PP" are Power Points and "SP" spell points.
    if not labelled and any(coin[0] in "gG" for coin, _ in counted):
        labelled = [" ".join(f"{count} {coin}" for coin, count in counted)]
    if not (amounts := labelled or loose):
        assumed += [
            f"No purse can be read in {quote(line)}." for line in _MENTION.findall(text)[:3]
        ]
        return {}
    first, *others = dict.fromkeys(amounts)
    found = purse.as_written(re.sub(r"(?i)[;/\t]| coins", " ", first), assumed)
    doubt = "" if labelled else f"The purse is taken from {quote(first)}, which has no label."
    if others:
        doubt = f"The purse is taken as {quote(first)}, but {quote(others[0])} is also given."
    return {key: figure.doubted(doubt) for key, figure in found.items()}
