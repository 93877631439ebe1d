"""Writing a game into its den (D7).

A den holds how things stand, which the GM may edit, and beside that what each visit added. So a
game that ends differently has its first ending taken off again, whatever came in between.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import structs

from engine.core.state.rules import Rules
from engine.core.state.seats import BY_NAME, Sheet
from engine.core.state.settings import settings_of, write_values
from engine.dens.den import Den
from engine.dens.entries import figures_of, known_as_after, put, read_den, regular_from
from engine.dens.flavours import lore_of
from engine.dens.past import (
    Keepsake,
    Marker,
    Meeting,
    Patron,
    Share,
    Transfer,
    Visit,
    new_id,
)
from engine.dens.regulars import Regular
from engine.poker.rules import PokerRules
from engine.recap.ending import Ending, Outcome
from engine.rulebook.fewest import Keys, fewest_keys
from engine.rulebook.ruleset import Ruleset
from engine.rulebook.sheets import read_rules
from engine.words.text import plain

MOST_REGULARS = 12
"""Past this, an NPC only passes through, unless they leave with an item or a debt."""
_HABITS_KEPT = 3
"""For so many of a pair's latest meetings, any of which may yet be undone."""
_BROKE = 0.1
"""Of what they sat down with."""


def founded(name: str, ruleset: Ruleset[Any], rules: Rules) -> Den:
    """A new den at this table's stakes."""
    keys = {"name": name, "system": ruleset.system.id, "currency": rules.currency}
    return _as_left(read_den(keys | {"house": rules.house}), ruleset, rules)


def with_people(
    den: Den, sheets: Sequence[Sheet], *, needed: Collection[object] = (), rolled: Den | None = None
) -> Den:
    """With the NPCs among these as regulars. A den `rolled` for them adds its looks and items."""
    known = den.recognise(sheets)
    faces = {one.name: one.description for one in lore_of(den.ruleset.system).people}
    sharks = {one.name for one in rolled.regulars if one.shark} if rolled else set()
    for seat, sheet in enumerate(sheets):
        if sheet.npc and seat not in known and (len(den.active) < MOST_REGULARS or seat in needed):
            new = regular_from(den, sheet, faces.get(sheet.name, ""))
            den = put(den, structs.replace(new, shark=sheet.name in sharks))
    if not rolled:
        return den
    items = (one for one in rolled.items if any(one.holder == them.id for them in den.regulars))
    return structs.replace(den, description=rolled.description, items=tuple(items))


def with_visit(den: Den, ending: Ending) -> Den:
    """In place of any earlier ending of the same game."""
    den.check_table(ending.currency, ending.system)
    latest = not any(one.id == ending.game for one in den.ledger[:-1])
    den, who = _with_everyone(den, ending, latest=latest)
    den = _entered(den, _visit(ending, who))
    return _as_left(den, ending.ruleset, ending.rules) if latest else den


def without_ending(den: Den, ending: Ending) -> Den:
    """Unless a copy of the game has since ended in another way, which then stands."""
    visit = _visit(ending, _with_everyone(den, ending, latest=False)[1])
    stands = any(_outline(one) == _outline(visit) for one in den.ledger)
    return without_visit(den, visit.id) if stands else den


def without_visit(den: Den, game: str) -> Den:
    if all(one.id != game for one in den.visits):
        return den
    den = _entered(den, Visit(id=game, game="", rounds="", shares=()))
    named = {who for one in den.debts for who in one.id} | {one.character for one in den.opinions}
    named |= {who for one in den.items for who in (one.holder, one.won_from)}
    met = (one for one in den.characters if one.visits or one.net or one.id in named)
    return structs.replace(den, characters=tuple(met))


def _outline(visit: Visit) -> object:
    return visit.id, visit.rounds, visit.shares, visit.debts, [t.item for t in visit.transfers]


def _as_left(den: Den, ruleset: Ruleset[Any], rules: Rules) -> Den:
    """With this game as its usual one. Words, such as a prize, were for one evening."""

    def complete(keys: Keys) -> Keys:
        return write_values(read_rules(ruleset, keys), den.coins)

    settings = settings_of(type(rules))
    typed = fewest_keys(write_values(rules, den.coins), complete, {"currency": rules.currency})
    lasting = {
        key: value
        for key, value in typed.items()
        if isinstance(getattr(rules, key), int) or settings[key].kind.choices
        if key != "house"
    }
    stake = _usual_bet(rules) or den.stake
    money = {
        key: den.coins.format(amount if getattr(rules, key) is None else getattr(rules, key))
        for key, amount in rules.at_stakes(stake).items()
    }
    return structs.replace(
        den,
        game=ruleset.id,
        stake=stake,
        rules=den.rules | {ruleset.id: money | lasting},
    )


def _usual_bet(rules: Rules) -> int:
    """`at_stakes`, worked backwards."""
    for key, amount in rules.at_stakes(1000).items():
        if given := getattr(rules, key):
            return int(1000 * given // amount)
    return rules.structure().least[0] if isinstance(rules, PokerRules) else 0


def _with_everyone(den: Den, ending: Ending, *, latest: bool) -> tuple[Den, dict[int, str]]:
    """With newcomers, and the `latest` names and figures. Also returns each seat's id."""
    outcomes = ending.outcomes
    sheets = [_as_seated(one) for one in outcomes]
    parties = {seat for one in ending.items + ending.debts for seat in (one.giver, one.holder)}
    den = with_people(den, sheets, needed=parties)
    known = den.recognise(sheets)
    people = {one.id: one for one in den.people}
    for seat, (sheet, outcome) in enumerate(zip(sheets, outcomes, strict=True)):
        if seat not in known and not sheet.npc:
            known[seat] = Patron(name=sheet.name, id=new_id(sheet.name, people))
        if (person := known.get(seat)) and (latest or person.id not in people):
            people[person.id] = _as_seen(den, person, outcome)
    regulars = tuple(one for one in people.values() if isinstance(one, Regular))
    characters = tuple(one for one in people.values() if isinstance(one, Patron))
    who = {seat: one.id for seat, one in known.items() if seat not in ending.door.turned_away}
    return structs.replace(den, regulars=regulars, characters=characters), dict(sorted(who.items()))


def _as_seated(outcome: Outcome) -> Sheet:
    stated = outcome.sheet.stack
    return structs.replace(outcome.sheet, stack=stated or outcome.takings.purse.amount)


def _as_seen(den: Den, person: Regular | Patron, outcome: Outcome) -> Regular | Patron:
    """A name that was changed in the den is not changed back by a table file with the old one."""
    sheet = outcome.sheet
    taken = {plain(one.name) for one in den.regulars if one is not person}
    renamed = sheet.identity != BY_NAME + plain(sheet.name) and plain(sheet.name) not in taken
    name = sheet.name if renamed else person.name
    known_as = known_as_after(person, name, sheet.identity)
    person = structs.replace(person, name=name, known_as=known_as)
    if isinstance(person, Regular):
        return person
    as_left = structs.replace(sheet, stack=outcome.purse_left)
    return structs.replace(person, figures=figures_of(den, as_left))


def _visit(ending: Ending, who: Mapping[int, str]) -> Visit:
    outcomes, door = ending.outcomes, ending.door
    shares = (
        Share(own, outcomes[n].takings.net, door.from_the_house.get(n, 0)) for n, own in who.items()
    )
    transfers = (
        Keepsake(name=one.name, worth=one.value, holder=who[one.holder], won_from=giver)
        for one in ending.items
        if one.holder is not None and one.holder in who
        for giver in ["" if one.giver is None else who.get(one.giver, "")]
    )
    written = [(one.giver, one.holder, one.value) for one in ending.debts[door.old_items :]]
    paid = [(one.debtor, one.creditor, -one.amount) for one in door.paid]
    debts = (
        Marker(debtor=who[debtor], creditor=who[creditor], amount=amount)
        for debtor, creditor, amount in paid + written
        if debtor is not None and creditor is not None and {debtor, creditor} <= who.keys()
    )
    visit = Visit(
        id=ending.game,
        game=ending.ruleset.id,
        rounds=ending.rounds,
        shares=tuple(shares),
        transfers=tuple(map(Transfer, transfers)),
        debts=tuple(debts),
        said=tuple(door.said),
        hooks=tuple(door.hooks),
    )
    nets = {seat: visit.net_of(own) for seat, own in who.items()}
    return structs.replace(visit, meetings=tuple(_meetings(ending, who, nets)))


def _is_broke(outcome: Outcome) -> bool:
    return 0 < (1 - _BROKE) * outcome.brought <= -outcome.takings.net


def _meetings(ending: Ending, who: Mapping[int, str], nets: Mapping[int, int]) -> Iterator[Meeting]:
    """Liking goes by what the regular saw, and by nothing else (D8)."""
    outcomes, door = ending.outcomes, ending.door
    for (regular, seat), seen in ending.impressions.items():
        if regular in who and seat in who:
            broke = _is_broke(outcomes[regular])
            cleaned_out = broke and nets[seat] == max(nets.values()) > 0
            paid, carried = (
                any((one.debtor, one.creditor) == (seat, regular) for one in debts)
                for debts in (door.paid, door.owed)
            )
            grievance = 3 * seen.caught + 2 * cleaned_out + seen.accused + (carried and not paid)
            good_company = nets[regular] >= 0 or (nets[seat] <= 0 and not broke)
            liking = -grievance or good_company + paid
            yield Meeting(who[regular], who[seat], liking, seen.caught, cleaned_out, seen.habits)


def _entered(den: Den, visit: Visit) -> Den:
    """With `visit` as all that its game did here."""
    ledger = list(den.ledger)
    at = next((n for n, one in enumerate(ledger) if one.id == visit.id), len(ledger))
    old = ledger[at : at + 1]
    moved = {t.item.id: _first_had(den, t.item.id) for one in (*old, visit) for t in one.transfers}
    transfers = (Transfer(one.item, moved[one.item.id]) for one in visit.transfers)
    ledger[at : at + 1] = [structs.replace(visit, transfers=tuple(transfers))]
    items: dict[str, Keepsake | None] = {one.id: one for one in den.items}
    for key, first in moved.items():
        now, was = _last_had(ledger, key), _last_had(den.ledger, key)
        if now != was or (now and not old):
            items[key] = now or first
    den = structs.replace(den, items=tuple(filter(None, items.values())), ledger=_forgetful(ledger))
    for one in old:
        den = _added(den, one, -1)
    return _added(den, visit, 1)


def _transfers(visits: Iterable[Visit], item: str) -> Iterator[Transfer]:
    return (one for visit in visits for one in visit.transfers if one.item.id == item)


def _first_had(den: Den, item: str) -> Keepsake | None:
    """How the den had an item before any visit moved it."""
    now = next((one for one in den.items if one.id == item), None)
    return next((one.before for one in _transfers(den.ledger, item)), now)


def _last_had(visits: Sequence[Visit], item: str) -> Keepsake | None:
    return next((one.item for one in _transfers(reversed(visits), item)), None)


def _forgetful(visits: list[Visit]) -> tuple[Visit, ...]:
    """Without the habits that later meetings have long superseded."""
    later = Counter[tuple[str, str]]()
    for at, visit in reversed(list(enumerate(visits))):
        pairs = [(one.regular, one.character) for one in visit.meetings if one.habits]
        later.update(pairs)
        if stale := {pair for pair in pairs if later[pair] > _HABITS_KEPT}:
            meetings = (
                structs.replace(one, habits={}) if (one.regular, one.character) in stale else one
                for one in visit.meetings
            )
            visits[at] = structs.replace(visit, meetings=tuple(meetings))
    return tuple(visits)


def _added(den: Den, visit: Visit, sign: int) -> Den:
    """With all of a visit's sums added on, or with a `sign` of -1 taken off."""
    shares = {one.who: one for one in visit.shares}
    regulars = (
        structs.replace(one, purse=one.purse + sign * (share.net + share.from_the_house))
        if (share := shares.get(one.id))
        else one
        for one in den.regulars
    )
    characters = (
        structs.replace(one, visits=max(one.visits + sign, 0), net=one.net + sign * share.net)
        if (share := shares.get(one.id))
        else one
        for one in den.characters
    )
    here = {one.id for one in den.people}
    debts = {one.id: one for one in den.debts}
    for change in (one for one in visit.debts if one.id <= here):
        debts[change.id] = _summed(debts.get(change.id), change, sign)
    opinions = {one.id: one for one in den.opinions}
    for met in (one for one in visit.meetings if {one.regular, one.character} <= here):
        was = den.opinion(met.regular, met.character)
        liking, caught = was.liking + sign * met.liking, max(was.caught + sign * met.caught, 0)
        opinions[was.id] = structs.replace(was, liking=liking, caught=caught)
    return structs.replace(
        den,
        regulars=tuple(regulars),
        characters=tuple(characters),
        debts=tuple(one for one in debts.values() if one.amount),
        opinions=tuple(one for one in opinions.values() if one.liking or one.caught or one.note),
    )


def _summed(was: Marker | None, change: Marker, sign: int) -> Marker:
    """Two people have one debt between them, which may turn round."""
    standing = 0 if not was else was.amount if was.debtor == change.debtor else -was.amount
    total = standing + sign * change.amount
    if total < 0:
        return Marker(debtor=change.creditor, creditor=change.debtor, amount=-total)
    return structs.replace(change, amount=total)
