"""What the GM is told of a den: its last visit, who thinks what of whom, and hooks (D9)."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from engine.dens.den import Den
from engine.dens.past import FRIEND, Opinion, Visit
from engine.rulebook.ruleset import GAMES
from engine.words.text import counted, listed, mark_of

MOST_HOOKS = 3

_Ground: TypeAlias = tuple[str, dict[str, str]]
"""A kind of hook, and what fills its gaps."""

_FEELINGS = (
    (2 * FRIEND, "is fond of"),
    (FRIEND, "likes"),
    (1, "is warming to"),
    (0, "knows"),
    (1 - FRIEND, "is cool towards"),
    (1 - 2 * FRIEND, "resents"),
)
_HOOKS = {
    "cheat": (
        "{regular} knows that {character} was caught cheating, and could tell the whole town.",
        "{regular} would keep quiet about {character}'s cheating, in return for a favour.",
        "Someone who needs a cheat could get {character}'s name from {regular}.",
        "{regular} may bring a sharp-eyed friend to watch {character}, who was caught here.",
    ),
    "holds": (
        "{regular} has {item}, won from {character}, and might trade it for an errand.",
        "A buyer could reach {regular} before {character} wins back {item}.",
        "{regular} may find out why {item} mattered to {character}.",
        "If {item} is stolen from {regular}, {character} is the first suspect.",
    ),
    "wants": (
        "{regular} wants {item} back from {character}, and may not wait for a game.",
        "{character} has {item}, which {regular} may have had no right to stake.",
        "{regular} might pay well to have {item} back from {character} quietly.",
        "Whoever was after {regular} for {item} will now be after {character}.",
    ),
    "owes": (
        "{character} owes {regular} {money}, and a small job would clear it.",
        "{regular} could sell {character}'s marker for {money} to someone less patient.",
        "{regular} may send someone to remind {character} of the {money}.",
        "{regular} might ask {character} for a pledge against the {money}.",
    ),
    "owed": (
        "{regular} owes {character} {money}, and may offer a secret in its place.",
        "{regular} might leave town sooner than pay {character} the {money}.",
        "{regular} could work off the {money} owed to {character}, as a guide or a spy.",
        "{character} may not be the only one waiting for money from {regular}, who owes {money}.",
    ),
    "cleaned out": (
        "{regular} was cleaned out while {character} won, and may do something desperate.",
        "The money that {regular} lost on {character}'s big night may have been someone else's.",
        "{regular}, cleaned out, might come to {character} for a loan.",
        "{regular}'s family may have words for {character}, who won while they were ruined.",
    ),
    "friend": (
        "{regular} likes {character} well enough to pass on a warning.",
        "{regular} could get {character} into a private game, as a friend.",
        "In trouble, {regular} would turn to {character} first.",
        "{regular} would vouch for {character} to someone who matters.",
    ),
    "winner": (
        "{character} left {money} up, and may have been followed home.",
        "Word that {character} won {money} could bring a better player to town.",
        "The house may want a quiet word with {character}, who won {money}.",
        "Someone with a scheme may hear that {character} has {money} to spare.",
    ),
    "loser": (
        "{character} left {money} down, and a moneylender may have noticed.",
        "A stranger might tell {character} that losing {money} was no accident.",
        "{character} could be offered a way to make back the {money} in one night.",
        "The house may offer {character} credit, after a loss of {money}.",
    ),
}
"""Each states only what the record holds, and leaves the rest to the GM."""


def last_visit(den: Den) -> list[str]:
    """The first line can stand alone."""
    if not den.visits:
        return ["Nobody has finished a game here yet."]
    visit, name, money = den.visits[-1], den.name_of, den.coins.format
    party, regulars = (
        listed([_result(den, one.id, visit) for one in people if visit.share_of(one.id)])
        for people in (den.characters, den.regulars)
    )
    played = f"{GAMES.get(visit.game, visit.game)}, {visit.rounds}"
    lines = [f"{played}: {party or regulars}.", *[f"{regulars}."] * bool(party and regulars)]
    cheats = dict.fromkeys(one.character for one in visit.meetings if one.caught)
    lines += [f"{name(cheat)} was caught cheating." for cheat in cheats]
    for item in (one.item for one in visit.transfers):
        loser = f" from {name(item.won_from)}" * bool(item.won_from)
        lines.append(f"{name(item.holder)} won {item.name}{loser}.")
    for debt in visit.debts:
        what = "paid {} {} of an old debt" if debt.amount < 0 else "gave {} a marker for {}"
        owed = what.format(name(debt.creditor), money(abs(debt.amount)))
        lines.append(f"{name(debt.debtor)} {owed}.")
    return lines


def _result(den: Den, who: str, visit: Visit) -> str:
    net = visit.net_of(who)
    result = f"{'won' if net > 0 else 'lost'} {den.coins.format(abs(net))}"
    return f"{den.name_of(who)} {result if net else 'broke even'}"


def in_words(den: Den, opinion: Opinion) -> str:
    """Such as "Pike resents Ann, who was caught cheating once."."""
    feels = next((words for least, words in _FEELINGS if opinion.liking >= least), "hates")
    times = "once" if opinion.caught == 1 else counted(opinion.caught, "time")
    cheat = f", who was caught cheating {times}" * bool(opinion.caught)
    regular, character = map(den.name_of, opinion.id)
    return f"{regular} {feels} {character}{cheat}. {opinion.note}".strip()


def hooks(den: Den) -> list[str]:
    """The GM's own, then one of each kind from the record. None is drawn for a second visit."""
    spent = {mark for visit in den.visits for mark in visit.hooks}
    drawn: dict[str, str] = {}
    for kind, gaps in _grounds(den):
        turn = len(den.visits) % len(_HOOKS[kind])
        ways = (one.format(**gaps) for one in _HOOKS[kind][turn:] + _HOOKS[kind][:turn])
        hook = next((one for one in ways if mark_of(one) not in spent), None)
        if hook and hook not in den.struck:
            drawn.setdefault(kind, hook)
    return [*den.hooks, *islice(drawn.values(), max(MOST_HOOKS - len(den.hooks), 0))]


def _grounds(den: Den) -> Iterator[_Ground]:
    """The weightiest first, and of each kind the latest."""
    money, last = den.coins.format, den.visits[-1:]
    regulars = {one.id: one.name for one in den.regulars if not one.retired}
    party = {one.id: one.name for one in den.characters}

    def between(kinds: tuple[str, str], one: str, other: str, **gaps: str) -> list[_Ground]:
        """The first kind if `one` is the regular, and the second if `other` is."""
        return [
            (kind, gaps | {"regular": regulars[regular], "character": party[character]})
            for kind, regular, character in zip(kinds, (one, other), (other, one), strict=True)
            if regular in regulars and character in party
        ]

    for item in reversed(den.items):
        yield from between(("holds", "wants"), item.holder, item.won_from, item=item.name)
    for opinion in (one for one in reversed(den.opinions) if one.caught):
        yield from between(("cheat", ""), *opinion.id)
    for debt in sorted(den.debts, key=lambda one: -one.amount):
        yield from between(("owed", "owes"), debt.debtor, debt.creditor, money=money(debt.amount))
    for met in (one for visit in last for one in visit.meetings if one.cleaned_out):
        yield from between(("cleaned out", ""), met.regular, met.character)
    for opinion in sorted(den.opinions, key=lambda one: -one.liking):
        if opinion.liking >= FRIEND and not opinion.caught:
            yield from between(("friend", ""), *opinion.id)
    nets = [(name, visit.net_of(who)) for visit in last for who, name in party.items()]
    for name, net in sorted(nets, key=lambda one: -abs(one[1])):
        if net:
            yield "winner" if net > 0 else "loser", {"character": name, "money": money(abs(net))}
