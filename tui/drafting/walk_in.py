"""A party at the door of a den: one that nobody prepared (D4), or one that they know (D7)."""

from typing import Any

from engine.core.state.rules import HOUSES, House
from engine.dens.den import Den, roll_den
from engine.dens.past import Keepsake
from engine.dens.regulars import REGULARS, USUAL_HOUSE
from engine.errors import Refused
from engine.rulebook.ruleset import Ruleset
from engine.setup import Setup
from engine.side.caper.showing import goal_in_words
from engine.systems import SYSTEMS
from engine.systems.system import System
from engine.words.money import currency_of
from engine.words.text import listed, plain, quote
from saves.characters import Character
from saves.characters.party import (
    last_parties,
    not_written_back,
    party_at,
    players_characters,
)
from saves.library import den_paths, save_paths
from saves.library.opening import fresh_seed
from saves.library.preferences import Preferences
from tui.drafting.purpose import AIMS, ALONE
from tui.drafting.table import Draft, ruleset_in

_NAMES_REMEMBERED = 9 * (1 + REGULARS)
"""Those of nine dens, so that ten in a row repeat nobody."""
_USUAL_PARTY = 6
_TO_WIN = next(purpose for purpose, aim in AIMS.items() if aim == "win")


class WalkIn:
    """It opens on last time's choices. The den follows them, and the party, until it is rolled."""

    def __init__(self, kept: Den | None = None) -> None:
        """`kept` is the den to go back to, if none is to be rolled."""
        last = Preferences.load()
        self.game, self.purpose = last.game, ALONE
        self.house: House = last.house if last.house in HOUSES else USUAL_HOUSE
        self._parties, self._roster = last_parties(), players_characters()
        known = (*self._parties, last.system, *(one.system for one in self._roster), *SYSTEMS)
        self.system = SYSTEMS[next(name for name in known if name in SYSTEMS)]
        self.kept: Den | None = None
        self._unwritten: dict[str, int] = {}
        if kept:
            self.go_back_to(kept)
            self._parties[kept.system] = party_at(kept) or self.party
            self._unwritten = not_written_back(kept, self.known)
        else:
            self.roll()

    @property
    def ruleset(self) -> Ruleset[Any]:
        return ruleset_in(self.system, self.game)

    @property
    def party(self) -> list[Character]:
        """Whoever last played in this system, or else the first in the roster."""
        if self.system.id not in self._parties:
            self._parties[self.system.id] = self._in_the_roster()[:_USUAL_PARTY]
        return self._parties[self.system.id]

    @property
    def known(self) -> list[Character]:
        """All who could come along, whether or not they do."""
        roster = self._in_the_roster()
        return roster + [one for one in self.party if one not in roster]

    @property
    def den(self) -> Den:
        """There are no exchange rates, so it takes the coin that the party carries."""
        if self.kept:
            return self.kept.playing(self.ruleset.id)
        coin = next(filter(None, (currency_of(one.purse) for one in self.party)), None)
        sheets = [one.sheet() for one in self.party]
        return roll_den(
            self.ruleset, self.house, sheets, self._seed, currency=coin, taken=self._taken
        )

    @property
    def caution(self) -> str:
        """What the party's purses lack of their visits here."""
        owed = [one.name for one in self.party if one.name in self._unwritten]
        sums = [f"{name} {self.den.coins.signed(self._unwritten[name])}" for name in owed]
        return f"Not in these purses until written back from a recap: {listed(sums)}." * bool(sums)

    @property
    def lost_item(self) -> Keepsake | None:
        """The latest that a regular who will sit down won from one of the party."""
        if not self.kept:
            return None
        den = self.den
        party = {one.id for one in den.recognise([one.sheet() for one in self.party]).values()}
        seated = {one.id for one in den.seated_with(len(self.party))}
        lost = (one for one in reversed(den.items) if one.won_from in party)
        return next((one for one in lost if one.holder in seated), None)

    @property
    def offer(self) -> str:
        """What `win_it_back` would do, unless it is done."""
        item = self.purpose != _TO_WIN and self.lost_item
        return f"plays to win back {item.name} from {self.den.name_of(item.holder)}" if item else ""

    def win_it_back(self) -> None:
        self.purpose = _TO_WIN

    def go_back_to(self, den: Den) -> None:
        """Or take it up again, as the GM has changed it."""
        if not self.kept or self.kept.game != den.game:
            self.game = den.game
        self.kept, self.system, self.house = den, SYSTEMS[den.system], den.house

    def roll(self) -> None:
        """Another den, with nobody from the last nine."""
        self._met, self._seed = Preferences.load().met, fresh_seed()
        self._taken = [*self._met, *(path.stem for path in (*save_paths(), *den_paths()))]
        self._note_the_faces()

    def switch_system(self, system: System) -> None:
        self.system = system
        self._note_the_faces()

    def seat(self, character: Character) -> None:
        if any(plain(one.name) == plain(character.name) for one in self.party):
            raise Refused(f"Name: {quote(character.name)} has a seat already.")
        if len(self.party) + 1 >= self.ruleset.most_seats:
            raise Refused(f"{self.ruleset.title} has no chair for another, beside a regular.")
        self.party.append(character)

    def toggle(self, character: Character) -> None:
        if character in self.party:
            self.party.remove(character)
        else:
            self.seat(character)

    def draft(self) -> Draft:
        """The same table, for set-up to change."""
        den, draft = self.den, Draft(self.system.id, self.ruleset.id)
        draft.den = den
        draft.rules.typed |= den.house_rules()
        for character in self.party:
            draft.seat(character)
        for regular in den.seated_with(len(self.party)):
            chair = draft.seat(Character(self.system.id, den.seat_of(regular), regular.description))
            chair.item = next((item.name for item in den.held_by(regular.id)), "")
        if self.purpose != ALONE:
            draft.rules.typed["goal"] = self.purpose
            if self.purpose == _TO_WIN and (lost := self.lost_item):
                worth = {"goal worth": den.coins.format(lost.worth)} if lost.worth else {}
                mark = den.name_of(lost.holder)
                draft.rules.typed |= {"goal mark": mark, "goal item": lost.name, **worth}
            draft.rules.review()
        return draft

    def goal(self) -> str:
        """What the party's purpose comes to in this den, or why it is refused."""
        if self.purpose not in AIMS or not self.party:
            return ""
        try:
            draft = self.draft()
            if fault := draft.goal_fault():
                return fault
            table = draft.setup().seated(seed=0).table
        except Refused as refusal:
            return str(refusal)
        return (
            f"{goal_in_words(table, self.ruleset.round_name)}. e changes it, and shows its chances."
        )

    def sit_down(self, *, phones: bool = False) -> Setup:
        if not self.party:
            raise Refused("Nobody is here to play. Add a character first.")
        if not self.den.active:
            raise Refused("This den has no regular left. Add one on the GM's page, or in its file.")
        draft = self.draft()
        draft.rules.phones = phones
        setup = draft.sit_down()
        self.remember()
        return setup

    def remember(self) -> None:
        if not self.kept:
            Preferences.change(system=self.system.id, game=self.ruleset.id, house=self.house)

    def _note_the_faces(self) -> None:
        Preferences.change(met=[*self._met, *self.den.names][-_NAMES_REMEMBERED:])

    def _in_the_roster(self) -> list[Character]:
        return [one for one in self._roster if one.system == self.system.id]
