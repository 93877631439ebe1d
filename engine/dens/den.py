"""A den as one plain value, and the table that it sets for a party."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import Annotated, Any

from msgspec import Struct, structs

from engine.core.state.rules import HOUSES, MAX_NAME, House, usual_stake
from engine.core.state.seats import BY_NAME, Sheet
from engine.core.state.settings import MONEY, Setting, as_text, choice, money_keys, words
from engine.dens.flavours import lore_of, unused_sign
from engine.dens.past import (
    NOTES,
    Description,
    Keepsake,
    Marker,
    Meeting,
    Name,
    Opinion,
    Patron,
    Visit,
)
from engine.dens.regulars import REGULARS, Regular, regulars, shuffled
from engine.dice.chance import Stream
from engine.errors import Refused
from engine.rulebook.fewest import Keys
from engine.rulebook.ruleset import Ruleset, ruleset_for
from engine.systems import system_for
from engine.words.money import Currency, currency_named
from engine.words.text import plain

_SCENE_IN_ROUNDS = 10


class Den(Struct, frozen=True, kw_only=True):
    name: Name
    description: Description = ""
    system: Annotated[str, Setting("System", words(MAX_NAME), changes="never")]
    game: Annotated[str, Setting("Game", words(MAX_NAME), "What is usually played here.")]
    house: Annotated[House, Setting("House", choice(*HOUSES), "How rich the place is.")]
    currency: Annotated[str, Setting("Currency", words(200), changes="never")]
    stake: Annotated[
        int, Setting("Usual bet", MONEY, "Each game's antes and limits follow it.", ("stakes",))
    ]
    rules: dict[str, Keys] = {}
    """The house rules of each game that has been played here, as they were left."""
    regulars: tuple[Regular, ...] = ()
    characters: tuple[Patron, ...] = ()
    items: tuple[Keepsake, ...] = ()
    debts: tuple[Marker, ...] = ()
    opinions: tuple[Opinion, ...] = ()
    ledger: tuple[Visit, ...] = ()
    hooks: Annotated[tuple[str, ...], Setting("Own hooks", NOTES)] = ()
    """The GM's own, which come before those of the record."""
    struck: Annotated[tuple[str, ...], Setting("Struck hooks", NOTES)] = ()
    """The words of hooks that the GM has no use for."""
    formerly: Annotated[tuple[str, ...], Setting("Former names", NOTES)] = ()
    """The names by which older saves and table files know it."""

    @property
    def ruleset(self) -> Ruleset[Any]:
        return ruleset_for(self.game, system_for(self.system))

    @property
    def coins(self) -> Currency:
        return currency_named(self.currency)

    @property
    def names(self) -> list[str]:
        """All that another den should not repeat."""
        return [self.name, *(regular.name for regular in self.regulars)]

    @property
    def people(self) -> tuple[Regular | Patron, ...]:
        return self.regulars + self.characters

    @property
    def active(self) -> tuple[Regular, ...]:
        return tuple(one for one in self.regulars if not one.retired)

    @property
    def visits(self) -> list[Visit]:
        """The oldest first."""
        return [visit for visit in self.ledger if visit.shares]

    def name_of(self, who: str) -> str:
        return next((one.name for one in self.people if one.id == who), who)

    def held_by(self, who: str) -> list[Keepsake]:
        return [item for item in self.items if item.holder == who]

    def opinion(self, regular: str, character: str) -> Opinion:
        blank = Opinion(regular=regular, character=character)
        return next((one for one in self.opinions if one.id == blank.id), blank)

    def meetings(self, regular: str, character: str) -> Iterator[tuple[Visit, Meeting]]:
        """The latest first."""
        for visit in reversed(self.ledger):
            for one in visit.meetings:
                if one.regular == regular and one.character == character:
                    yield visit, one

    def recognise(self, sheets: Sequence[Sheet]) -> dict[int, Regular | Patron]:
        """Who each of these is, by their place. The surest signs are tried first."""
        found: dict[int, Regular | Patron] = {}
        for is_them in _SIGNS:
            for place, sheet in enumerate(sheets):
                for one in self.regulars if sheet.npc else self.characters:
                    if place not in found and is_them(sheet, one) and one not in found.values():
                        found[place] = one
        return dict(sorted(found.items()))

    def playing(self, game: str) -> "Den":
        return structs.replace(self, game=ruleset_for(game, system_for(self.system)).id)

    def check_table(self, currency: str = "", system: str = "") -> None:
        if system not in ("", self.system):
            raise Refused(f"{self.name} is a den for {system_for(self.system).title} characters.")
        if currency and currency_named(currency) != self.coins:
            raise Refused(
                f"{self.name} plays for {self.currency}, and there are no exchange rates."
            )

    def money_rules(self) -> dict[str, str]:
        """Its stakes as its game's house rules."""
        rules_type, kept = self.ruleset.rules_type, self.rules.get(self.game, {})
        money = money_keys(rules_type)
        amounts = rules_type.at_stakes(self.stake).items()
        as_left = {key: as_text(amount) for key, amount in kept.items() if key in money}
        return as_left or {key: self.coins.format(amount) for key, amount in amounts}

    def house_rules(self) -> Keys:
        """As a table file would give them. A game with no end of its own is given one."""
        usual, kept = self.ruleset.rules_type(), self.rules.get(self.game)
        seats = len(self.active)
        length = usual.shortened(_SCENE_IN_ROUNDS, seats) if usual.open_ended else {}
        named = {"name": self.name, "den": self.name, "house": self.house}
        dealer = {"dealer": self.active[0].name} if seats and hasattr(usual, "dealer") else {}
        implied = kept is None and self.stake == usual_stake(self.house, self.coins)
        money = {"currency": self.currency} | ({} if implied else self.money_rules())
        return {**named, **money, **(length if kept is None else kept), **dealer}

    def brings(self, regular: Regular) -> int:
        """A third of the way back to their usual purse (D9), and always enough to sit down."""
        purse, usual = max(regular.purse, 0), regular.usual
        least = min(self.ruleset.rules_type.at_stakes(self.stake).values(), default=0)
        small = (worth for _, worth in self.coins.shown if worth <= self.stake)
        coin = max(small, default=1)  # Smaller change would only clutter the table.
        step = (abs(usual - purse) + coin) // (3 * coin) * coin
        return max(purse + step if purse < usual else purse - step, least)

    def seat_of(self, regular: Regular) -> Keys:
        return structs.replace(regular, purse=self.brings(regular)).seat_keys(self.coins)

    def seated_with(self, party: int) -> tuple[Regular, ...]:
        """The regulars for whom a party of this size leaves a chair."""
        return self.active[: max(self.ruleset.most_seats - party, 0)]


_SIGNS: tuple[Callable[[Sheet, Regular | Patron], bool], ...] = (
    lambda sheet, one: not sheet.identity.startswith(BY_NAME) and sheet.identity in one.known_as,
    lambda sheet, one: sheet.identity == BY_NAME + plain(one.name),
    lambda sheet, one: sheet.identity in one.known_as,
    lambda sheet, one: plain(sheet.name) == plain(one.name),
)


def roll_den(
    ruleset: Ruleset[Any],
    house: House,
    party: Sequence[Sheet],
    seed: str,
    *,
    currency: str | None = None,
    taken: Collection[str] = (),
) -> Den:
    """One seed gives the same place and people, whatever the game, the house and the party.

    It uses no name that is `taken`.
    """
    system, lore = ruleset.system, lore_of(ruleset.system)
    currency = currency or lore.currency
    stake = usual_stake(house, currency_named(currency))
    taken = [*taken, *(sheet.name for sheet in party)]
    everyone = regulars(system, house, party, stake=stake, seed=seed, taken=taken)
    people, luck = tuple(islice(everyone, REGULARS)), Stream(seed, "items")
    items = (
        Keepsake(name=name, holder=one.id, worth=one.usual // 2)
        for one, name in zip(people, shuffled(lore.items, seed), strict=False)
        if luck.below(2)
    )
    return Den(
        name=unused_sign(shuffled(lore.signs, seed), taken),
        description=shuffled(lore.rooms[house], seed)[0],
        system=system.id,
        game=ruleset.id,
        house=house,
        currency=currency,
        stake=stake,
        regulars=people,
        items=tuple(items),
    )
