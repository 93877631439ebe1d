"""Writing how a game ended to the roster. Writing it again puts right what was written before."""

from dataclasses import replace

from msgspec import structs

from engine.core.state.seats import BY_NAME
from engine.errors import Refused
from engine.game import Game
from engine.recap.ending import Ending, Outcome, ending_of
from engine.systems import system_for
from engine.words.money import currency_named
from engine.words.text import listed, plain
from saves.characters import Character, fresh_id
from saves.characters.keys import character_of
from saves.characters.party import for_the_roster
from saves.characters.roster import changing_roster, read_roster
from saves.characters.roster.file import Roster
from saves.characters.roster.records import Result
from saves.savefile import identity_of


def preview(game: Game) -> list[str]:
    """What `write_back` would change, in a line for each character."""
    return _Entry(read_roster(), ending_of(game, identity_of(game))).make()


def write_back(game: Game) -> str:
    ending = ending_of(game, identity_of(game))
    with changing_roster() as roster:
        _Entry(roster, ending).make()
    names = [one.name for one in roster.results.values() if one.game == ending.game]
    who = listed(names) if 0 < len(names) < 7 else f"{len(names)} characters"
    return f"The roster has the results for {who}."


class _Entry:
    """One game's place in a roster."""

    def __init__(self, roster: Roster, ending: Ending) -> None:
        self._roster, self._ending = roster, ending
        self._coins = currency_named(ending.currency)
        self._earlier = {r.character: r for r in roster.results.values() if r.game == ending.game}

    def make(self) -> list[str]:
        """Change the roster, and say how."""
        roster, ending = self._roster, self._ending
        if ending.game in roster.written_back:
            raise Refused(
                "This game's results are in the roster already. An earlier version wrote them, "
                "and kept no figures to correct them by."
            )
        before = dict(roster.characters), dict(roster.results)
        lines, seated = [], self._seated()
        for number, outcome in enumerate(ending.outcomes):
            if number in seated:
                lines.append(self._enter(seated[number], outcome))
            elif not outcome.sheet.npc:
                lines.append(f"{outcome.sheet.name}: left out, as the roster's is another seat.")
        for gone in sorted(self._earlier.keys() - {one.id for one in seated.values()}):
            if character := roster.characters.get(gone):
                purse = self._pay(character, 0)[1]
                lines.append(f"{character.name}: is no longer in this game. {purse}")
            del roster.results[ending.game, gone]
        if not lines:
            raise Refused("Nobody at this table is a player's character or in the roster.")
        if before == (roster.characters, roster.results):
            raise Refused("This game's results are in the roster already.")
        written = {*roster.written_back, *(game for game, _ in roster.results)}
        if "purses" in ending.carried and ending.follows not in written:
            lines.append("The game that these purses came from is not written yet: write it too.")
        return lines

    def _seated(self) -> dict[int, Character]:
        """Who each seat is. A player's character whom the roster lacks is made for it."""
        outcomes, kept = self._ending.outcomes, self._roster.characters
        seated = {n: kept[one.sheet.id] for n, one in enumerate(outcomes) if one.sheet.id in kept}
        for number, outcome in enumerate(outcomes):
            if number not in seated and not outcome.sheet.npc:
                taken = {one.id for one in seated.values()}
                likely = [kept[one] for one in self._likely(outcome) if one in kept]
                if free := [one for one in likely if one.id not in taken]:
                    seated[number] = free[0]
                elif not self._roster.find(new := self._newcomer(outcome)):
                    seated[number] = new
        return seated

    def _likely(self, outcome: Outcome) -> list[str]:
        """The ids that a player who sat down without one may have, the likeliest first."""
        ending, sheet, names = self._ending, outcome.sheet, self._roster.by_name()
        kept = self._roster.characters
        before = [
            one
            for one in reversed(self._roster.results.values())
            if one.seat == sheet.identity
            and one.character in kept
            and kept[one.character].system == ending.system
        ]
        spellings = sheet.identity.removeprefix(BY_NAME), plain(sheet.name)
        return [
            *(
                r.character
                for game in (ending.game, ending.follows)
                for r in before
                if r.game == game
            ),
            *(names[key].id for name in spellings if (key := (ending.system, name)) in names),
            *(one.character for one in before),
        ]

    def _newcomer(self, outcome: Outcome) -> Character:
        """With the purse they had before any game, since each game adds its own winnings."""
        ending, purse = self._ending, outcome.takings.purse
        sheet = structs.replace(outcome.sheet, stack=None if purse.stand_in else purse.amount)
        character = character_of(system_for(ending.system), sheet, ending.currency)
        return replace(for_the_roster(character), id=sheet.id or fresh_id())

    def _enter(self, character: Character, outcome: Outcome) -> str:
        roster, ending, net = self._roster, self._ending, outcome.takings.net
        said = [self._coins.signed(net) if net else "even", *["won"] * outcome.won]
        if character.id not in roster.characters:
            said.append("joins the roster")
            roster.characters[character.id] = character
        earlier = self._earlier.get(character.id)
        if earlier and (earlier.net, earlier.won) != (net, outcome.won):
            was = currency_named(earlier.currency).signed(earlier.net)
            said.append(f"in place of {was}{' and a win' * earlier.won}")
        paid, purse = self._pay(character, net)
        roster.results[ending.game, character.id] = Result(
            name=character.name,
            character=character.id,
            game=ending.game,
            seat=outcome.sheet.identity,
            title=ending.rules.name,
            place=outcome.place,
            won=outcome.won,
            currency=ending.currency,
            net=net,
            paid=paid,
        )
        alias = f" (seated as {outcome.sheet.name})" * (outcome.sheet.name != character.name)
        return f"{character.name}{alias}: {', '.join(said)}. {purse}"

    def _pay(self, character: Character, net: int) -> tuple[int | None, str]:
        """Make `net` what this game adds to a purse. Returns how much it took, and the words.

        A purse stops at nothing, and what it could not pay comes off the next winnings. So the
        order in which games are written makes no difference to it.
        """
        results, money = self._roster.results, self._coins.format
        if (purse := character.purse_in(self._coins)) is None:
            if character.purse:
                return None, f"Their {character.purse} is in another currency, and is left alone."
            return None, "They have no purse in the roster to change."
        theirs = {
            key: one
            for key, one in results.items()
            if one.character == character.id and one.currency == self._ending.currency
        }
        if purse and sum(one.unpaid for one in theirs.values()):  # It was filled again by hand.
            theirs = {
                k: structs.replace(r, paid=r.net) for k, r in theirs.items() if r.paid is not None
            }
            results |= theirs
        earlier = theirs.pop((self._ending.game, character.id), None)
        without = purse - (earlier.paid or 0 if earlier else 0)
        owed = -sum(one.unpaid for one in theirs.values())
        balance = without + net - owed
        after = max(balance, 0)
        words = f"Purse stays {money(purse)}"
        if after != purse:
            self._roster.characters[character.id] = character.with_purse(money(after))
            words = f"Purse {money(purse)} becomes {money(after)}"
        if balance < 0:
            words += f": it is {money(-balance)} short, which comes off their next winnings"
        elif owed > 0:
            words += f", after the {money(owed)} that it was short"
        return after - without, f"{words}."
