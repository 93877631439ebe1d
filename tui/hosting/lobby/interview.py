"""The questions that make a newcomer.

Like any dialog it keeps nothing, and runs from its top with every answer so far. So a reload
loses none, and only a question whose terms the GM has changed is asked again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.core.answers import read_answer
from engine.core.dialog import Answers, Conversation
from engine.core.play import Waiting
from engine.core.state.seats import Sheet
from engine.core.state.settings import settings_of
from engine.errors import Refused
from engine.questions import Question, numbered
from engine.systems.system import RATINGS, ROLES, Rating, Role
from engine.words.text import plain, quote
from saves.characters import Character, read_character
from saves.characters.party import namesake, players_characters
from saves.importers import Imported
from saves.importers.imported import UNNAMED
from saves.importers.origins import values
from tui.hosting.lobby.venue import CHAIR, RAIL, Newcomer, Venue
from tui.present.asides.figures import summed_up

NEW, SHEET, ROSTER = "new", "sheet", "roster"
"""Ways to begin, beside the id of one of the roster. A question about `SHEET` takes an upload."""

_MOST_AT_THE_DOOR = 12
_KNACKS: dict[str, str] = {
    "bluff": "Bluffing",
    "read": "Reading people",
    "spot": "Noticing",
    "sleight": "Sleight of hand",
    "charm": "Charm",
    "menace": "Menace",
    "nerve": "Nerve",
}
_WHICH = "Which is yours?"
_PLACES = {CHAIR: "Take a chair", RAIL: "Watch from the rail"}


def starts(venue: Venue, roster: Sequence[Character]) -> tuple[tuple[str, str], ...]:
    """The ways to begin, with their labels. A long roster waits behind one of them."""
    known = [(one.id, one.name) for one in _from_the_roster(venue, roster)]
    if len(known) > _MOST_AT_THE_DOOR:
        known = [(ROSTER, "I've played before")]
    return (*known, (NEW, "I'm new"), (SHEET, "I have a sheet")) * bool(venue.places())


def _from_the_roster(venue: Venue, roster: Sequence[Character]) -> list[Character]:
    """The players' characters who could join this table."""
    names = set(map(plain, venue.names()))
    ours = [one for one in roster if one.system == venue.system.id]
    return [one for one in ours if plain(one.name) not in names]


def interview(
    venue: Venue, start: str, answers: Answers, sheets: Mapping[str, list[Imported]]
) -> Newcomer | Question:
    """`sheets` are those that have been uploaded, by the word that answers for each."""
    if not venue.places():
        raise Refused("This table has no room for anyone new.")
    asker = _Interview(venue, Conversation(start, answers))
    try:
        if start == NEW:
            newcomer = asker.by_ratings()
        else:
            newcomer = asker.by_sheet(sheets) if start == SHEET else asker.by_id(start)
        if not newcomer.character.id and namesake(newcomer.character):
            remark = "The roster has that name, and will take this for the same character."
            newcomer = replace(newcomer, remarks=(remark, *newcomer.remarks))
        return replace(newcomer, place=asker.place())
    except Waiting as waiting:
        return waiting.questions[0]


class _Interview:
    def __init__(self, venue: Venue, talk: Conversation) -> None:
        self._venue, self._talk, self._system = venue, talk, venue.system

    def by_ratings(self) -> Newcomer:
        character = self._with_a_purse(self._named(Character(self._system.id, {})))
        gamble = self._choose("How good a gambler are they?", [one.title() for one in RATINGS])
        knacks = self._ask(
            Question(
                topic="knacks",
                kind="many",
                prompt="What else are they good at?",
                note="They are fair at the rest.",
                options=numbered(_KNACKS),
                most=len(_KNACKS),
            )
        ).split()
        ratings: dict[Role, Rating] = {role: "good" if role in knacks else "fair" for role in ROLES}
        ratings["gamble"] = RATINGS[gamble]
        return Newcomer(character, ratings=ratings).rated_for(self._system)

    def by_id(self, wanted: str) -> Newcomer:
        known = _from_the_roster(self._venue, players_characters())
        known.sort(key=lambda one: plain(one.name))
        if wanted == ROSTER and known:
            wanted = known[self._choose(_WHICH, [one.name for one in known], always=True)].id
        for one in known:
            if one.id == wanted:
                return Newcomer(self._with_a_purse(one), remarks=("From the roster.",))
        raise Refused("That character cannot join this table now. Choose again.")

    def by_sheet(self, sheets: Mapping[str, list[Imported]]) -> Newcomer:
        prompt = f"Send your {self._system.title} sheet."
        note = "An export from a character builder or a virtual tabletop, or a stat block."
        found = sheets.get(self._ask(Question(topic=SHEET, kind="text", prompt=prompt, note=note)))
        if not found:
            raise Refused("The table no longer has that sheet. Send it again.")
        sheet = found[self._choose(_WHICH, [str(one.figures["name"]) for one in found])]
        while doubt := next((one for one in sheet.doubts if one.about != "name"), None):
            answer = doubt.candidates[self._choose(doubt.question, doubt.candidates)]
            sheet = sheet.settled(doubt, answer)
            if len(doubt.candidates) == 1:  # Nobody was asked, so it is still an assumption.
                sheet = replace(sheet, remarks=(doubt.assumption, *sheet.remarks))
        if sheet.game != self._system.id:
            raise Refused(f"This table plays {self._system.title}.")
        read = (sheet := self._as_a_hero(sheet)).checked()
        unseen = settings_of(Sheet).keys() - {"name", "stack"}  # Such as who runs the seat.
        own = {key: one for key, one in read.keys.items() if key not in unseen}
        character = self._named(Character(read.system, own, read.description))
        character = self._with_a_purse(character)
        remarks = (f"From a sheet ({sheet.source}).", *replace(sheet, doubts=()).assumed)
        note = " ".join([f"{summed_up(character)}.", *remarks[1:]])
        options = numbered({"yes": "Yes, ask the GM"})
        self._ask(Question(topic="sure", prompt="Is this right?", note=note, options=options))
        return Newcomer(character, remarks=remarks)

    def _as_a_hero(self, sheet: Imported) -> Imported:
        """It is a player's own, so what a hero has needs no guessing, where the sheet is silent."""
        sure = {key: one for key, one in sheet.origins.items() if not one.doubt}
        usual = {key: one for key, one in self._system.new_hero.items() if key not in sure}
        instead = {key: one.for_a_hero for key, one in sheet.origins.items() if one.for_a_hero}
        origins = {key: one for key, one in sheet.origins.items() if key not in usual} | instead
        return replace(sheet, figures=sheet.figures | usual | values(instead), origins=origins)

    def place(self) -> str:
        places = self._venue.places()
        if places == [CHAIR]:
            return CHAIR
        labels = [_PLACES.get(place, f"Play {place.removeprefix('as ')}") for place in places]
        return places[self._choose("How will you join?", labels, always=True)]

    def _named(self, character: Character) -> Character:
        usual = character.name if character.name not in ("", UNNAMED) else None
        prompt = "What is your character called?"
        name = self._ask(
            Question(
                topic="name", kind="text", prompt=prompt, default=usual, default_label=usual or ""
            )
        )
        if plain(name) in map(plain, self._venue.names()):
            raise Refused(f"{quote(name)} has a seat already. Give another name.")
        named = read_character(character.system, character.keys | {"name": name})
        return replace(named, description=character.description)

    def _with_a_purse(self, character: Character) -> Character:
        coins = self._venue.currency
        if character.purse_in(coins) is not None:
            return character
        typed = self._ask(
            Question(
                topic="purse",
                kind="text",
                prompt="How much money do they bring?",
                note=f"As in {coins.format(50 * coins.unit)}.",
                default="",
                default_label="the usual for this table",
            )
        )
        return character.with_purse(coins.format(coins.parse(typed)) if typed else None)

    def _choose(self, prompt: str, labels: Sequence[str], *, always: bool = False) -> int:
        if len(labels) == 1 and not always:
            return 0
        options = numbered({f"c{place}": label for place, label in enumerate(labels)})
        return int(self._ask(Question(topic=prompt, prompt=prompt, options=options))[1:])

    def _ask(self, question: Question) -> str:
        if isinstance(text := self._talk.ask(question), Question):
            raise Waiting(text)
        return read_answer(question, text, self._venue.currency)
