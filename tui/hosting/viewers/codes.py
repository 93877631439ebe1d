"""Seat codes, each one player's key to one or more seats, and the key to the room."""

import hmac
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import blake2b

from engine.core.state.seats import BY_NAME, Seat
from engine.errors import Refused
from engine.words.text import listed, slug
from saves.library.keyring import GameKeys, Keyring, Keys, is_stock_name
from saves.savefile import identity_of
from tui.hosting.host import Host
from tui.hosting.viewers.words import WORDS

CODE_WORDS = 5
ROOM_KEY_LENGTH, ROOM_KEY_SIGNS = 8, "abcdefghjkmnpqrstuvwxyz23456789"

_SHORTEST = 12


def new_code() -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(CODE_WORDS))


def is_meant(typed: str, secret: str) -> bool:
    """Whatever the case, spaces and dashes."""
    return hmac.compare_digest(slug(typed).encode(), slug(secret).encode())


def _follows(keys: Keys, character: str, code: str, party: set[str]) -> bool:
    """Set-up gives a typed name the roster's id, so even an id could be another group's."""
    tables = [set(one.codes) for one in keys.games.values() if one.codes.get(character) == code]
    known = not tables or any(met == party or len(met & party) > 1 for met in tables)
    return known and len(slug(code)) >= _SHORTEST


class RoomKey:
    """What the keyring has for all of the GM's games, and so before any has begun."""

    def __init__(self, news: list[str], announce: Callable[[], None]) -> None:
        self.news, self._announce, self._keyring = news, announce, Keyring()

    @property
    def room_key(self) -> str:
        """One for all of the GM's games, so that a TV keeps its bookmark."""
        if len(slug(self._keyring.keys.room)) < ROOM_KEY_LENGTH:
            self.replace_room_key()
        return self._keyring.keys.room

    def opens_the_room(self, typed: str) -> bool:
        return is_meant(typed, self.room_key)

    def replace_room_key(self) -> None:
        with self._changing_keys() as keys:
            keys.room = "".join(secrets.choice(ROOM_KEY_SIGNS) for _ in range(ROOM_KEY_LENGTH))

    def code_brought_by(self, character: str, party: set[str], name: str) -> str:
        """The one that follows this character to a new game in this company, if any."""
        keys = self._keyring.keys
        own = keys.characters.get(character, "")
        return own if _follows(keys, character, own, party) and not is_stock_name(name) else ""

    @contextmanager
    def _changing_keys(self) -> Iterator[Keys]:
        try:
            with self._keyring.changing() as keys:
                yield keys
        except Refused as refusal:
            warning = f"{refusal} New seat codes, and drops, last only until this game closes."
            self.news += [warning] * (warning not in self.news)
        self._announce()


class SeatCodes(RoomKey):
    """A seat has at most one code. Seats with the same code belong to the same player.

    A player's own character takes its code from game to game. Any other seat that they are given
    is theirs at this table only.
    """

    def __init__(self, host: Host) -> None:
        super().__init__(host.keeper.news, host.announce)
        self._host = host

    def by_seat(self) -> dict[int, str]:
        """A file can be edited, so only a code of some length counts."""
        codes = self._of_this_game().codes
        if not codes:
            return {}
        found = {seat.index: codes.get(seat.sheet.identity, "") for seat in self._seats}
        return {seat: code for seat, code in found.items() if len(slug(code)) >= _SHORTEST}

    def players(self) -> dict[str, tuple[int, ...]]:
        """Each code, and the seats that it holds."""
        players: dict[str, tuple[int, ...]] = {}
        for seat, code in self.by_seat().items():
            players[code] = (*players.get(code, ()), seat)
        return players

    def match(self, typed: str) -> str | None:
        return next((code for code in self.players() if is_meant(typed, code)), None)

    def people(self) -> dict[int, str]:
        """The players' characters, by seat."""
        return {s.index: s.name for s in self._seats if not (s.sheet.npc or s.sheet.computer)}

    def names_of(self, seats: Iterable[int]) -> str:
        return listed([self._seats[seat].name for seat in sorted(seats)])

    def holder_of(self, seat: int) -> int:
        """The seat whose player has this one: itself, unless it is an NPC on loan."""
        loans = self._host.game.table.loans
        return next((loan.holder for loan in loans if loan.npc == seat), seat)

    def seen_with(self, seat: int) -> tuple[int, ...]:
        """Every seat whose cards this seat's code shows."""
        held = self.players().get(self.by_seat().get(seat, ""), (seat,))
        return self._host.game.viewer_for(*held).seats

    def taken(self) -> set[int]:
        """The seats whose code some device has, whether or not it is here."""
        used = self._keyring.keys.used
        return {seat for seat, code in self.by_seat().items() if code in used}

    def is_inherited(self, seat: int) -> bool:
        return self.by_seat().get(seat) in self._of_this_game().inherited

    def hand_over(self, seat: int) -> str:
        """The code for a device that the GM admits.

        An inherited one is replaced, or two groups who play one character would share it.
        """
        self.issue_missing()
        if self.is_inherited(seat):
            with self._changing() as (keys, game):
                keys.renew(game, self.by_seat()[seat], new_code())
        self.note_use(code := self.by_seat()[seat])
        return code

    def note_use(self, code: str) -> None:
        if code not in self._keyring.keys.used:
            with self._changing() as (keys, _):
                keys.used.add(code)

    def issue_missing(self) -> None:
        """Each player's character gets the code that it had in other games, or else a new one."""
        codes, players = self.by_seat(), self.players()
        with self._changing() as (keys, game):
            for seat in self.people():
                if seat not in codes:
                    self._give_own_code(keys, game, seat)
                elif players[codes[seat]] == (seat,):  # It may have come from an older save.
                    keys.characters.setdefault(self._across_games(seat), codes[seat])

    def honour(self, promised: Mapping[str, str]) -> None:
        """Give these players' characters, by name, the codes that their devices have already."""
        with self._changing() as (keys, game):
            for seat, name in self.people().items():
                if code := promised.get(name):
                    keys.characters[self._across_games(seat)] = code
                    keys.assign(game, self._character(seat), code)
                    keys.used.add(code)

    def replace(self, seat: int) -> None:
        """A new code for this seat's player, who keeps all their seats."""
        codes = self.by_seat()
        with self._changing() as (keys, game):
            if old := codes.get(seat) or keys.characters.get(self._across_games(seat)):
                keys.revoked.add(old)
                keys.used.discard(old)
                keys.renew(game, old, new_code())
                for other in keys.games.values():  # Each may be another group's, so gets its own.
                    keys.renew(other, old, new_code())
            if seat not in codes:
                self._give_own_code(keys, game, seat)

    def give(self, seat: int, to_player_of: int) -> None:
        """Given to its own player, a seat is parted from their others."""
        if seat != to_player_of:
            to_player_of = self.holder_of(to_player_of)
        with self._changing() as (keys, game):
            if seat == to_player_of or to_player_of not in self.by_seat():
                self._give_own_code(keys, game, to_player_of)
            game.codes[self._character(seat)] = game.codes[self._character(to_player_of)]

    def move(self, seat: int, to: int) -> None:
        """This seat's player takes another instead, and whoever had that one loses it."""
        seat = self.holder_of(seat)
        code = self.by_seat().get(seat) or new_code()
        with self._changing() as (keys, game):
            if to in self.people() and keys.characters.get(self._across_games(seat)) == code:
                keys.characters[self._across_games(to)] = code
            game.codes[self._character(to)] = code
            if seat != to:
                self._give_own_code(keys, game, seat)

    def follow_the_game(self) -> None:
        """After Play again, the new game starts with the last one's codes."""
        game, games = self._host.game, self._keyring.keys.games
        if identity_of(game) not in games and (last := games.get(game.history.origin.follows)):
            with self._changing() as (_, ours):
                ours.codes, ours.served = dict(last.codes), last.served
                ours.inherited = set(last.inherited)

    @property
    def last_served(self) -> dict[str, str]:
        return self._of_this_game().served

    def note_served(self, served: dict[str, str]) -> None:
        with self._changing() as (_, game):
            game.served = served

    @property
    def _seats(self) -> Sequence[Seat]:
        return self._host.game.table.seats

    def _character(self, seat: int) -> str:
        return self._seats[seat].sheet.identity

    def _across_games(self, seat: int) -> str:
        """A name alone could be another group's too, so it counts only in the same company.

        A stock character is the same in any group, so it counts only in this game.
        """
        character, stock = self._character(seat), is_stock_name(self._seats[seat].name)
        if not (stock or character.startswith(BY_NAME)):
            return character
        party = sorted(map(self._character, self.people()))
        company = party if len(party) > 1 and not stock else identity_of(self._host.game)
        return f"{character} {blake2b(repr(company).encode(), digest_size=8).hexdigest()}"

    def _give_own_code(self, keys: Keys, game: GameKeys, seat: int) -> None:
        """One that no other seat at this table has."""
        character, code = self._character(seat), new_code()
        game.codes.pop(character, None)
        if seat in self.people():
            own = keys.characters.get(known_as := self._across_games(seat), "")
            party = set(map(self._character, self.people()))
            if _follows(keys, character, own, party) and own not in game.codes.values():
                code = own
            keys.characters[known_as] = code
        keys.assign(game, character, code)

    def _of_this_game(self) -> GameKeys:
        return self._keyring.keys.games.get(identity_of(self._host.game), GameKeys())

    @contextmanager
    def _changing(self) -> Iterator[tuple[Keys, GameKeys]]:
        with self._changing_keys() as keys:
            yield keys, keys.games.setdefault(identity_of(self._host.game), GameKeys())
