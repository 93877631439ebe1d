"""The money: who brings it, how a hand is paid, and who is ahead at the end (G6, G7)."""

from math import exp, pow, sqrt

from msgspec import structs

from engine.core.play import Play
from engine.core.state.seats import Sheet
from engine.errors import Refused
from engine.games.twenty_one.counting import Hand
from engine.games.twenty_one.rules import HouseRules
from engine.games.twenty_one.state import House, Player, Told
from engine.powers.stacks import buy_in
from engine.rulebook.admitting import sit_down
from engine.side.closing import close_the_game, close_the_round
from engine.systems.system import System
from engine.words.money import MAX_MONEY, currency_named
from engine.words.text import listed, plain, quote

MOST_PLAYERS = 7
NEXT_HAND = "take_bets"
_PURSE_IN_SMALLEST_BETS = 40
_BANK_IN_LARGEST_BETS = 20
_DEALERS_FORM, _SWING = 1.17, 0.7


def with_the_dealer(
    system: System, rules: HouseRules, sheets: tuple[Sheet, ...]
) -> tuple[Sheet, ...]:
    """A dealer whom the house sends is a match for the players."""
    players = [sheet for sheet in sheets if not _deals(rules, sheet)]
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise Refused(
            f"Twenty-one takes 1 to {MOST_PLAYERS} players beside the dealer, "
            f"and this has {len(players):,}."
        )
    if len(players) == len(sheets):
        keys = system.matched(players) | {"name": rules.dealer, "npc": True}
        sheets += (system.read_sheet(keys, currency_named(rules.currency)),)
    if not all(sheet.npc for sheet in sheets if _deals(rules, sheet)):
        raise Refused(f"dealer: {quote(rules.dealer)} is a player's character, and an NPC deals.")
    return sheets


def _deals(rules: HouseRules, sheet: Sheet) -> bool:
    return plain(sheet.name) == plain(rules.dealer)


def _float(rules: HouseRules) -> int:
    return min(_BANK_IN_LARGEST_BETS * rules.max_bet, MAX_MONEY)


def admit(play: Play[House], sheet: Sheet) -> None:
    table = play.table
    usual = usual_purse(table)
    if table.dealers_seat is None and _deals(table.rules, sheet):
        table.dealers_seat, usual = len(table.seats), _float(table.rules)
    sit_down(play, sheet, usual)


def usual_purse(table: House) -> int:
    return min(_PURSE_IN_SMALLEST_BETS * table.rules.min_bet, MAX_MONEY)


def settle_up(play: Play[House]) -> None:
    """Losers pay first. A seat's split hands are one result, and a tie is no showdown."""
    table, dealer = play.table, play.table.dealer
    seats, against = table.dealt_in(), Hand(cards=dealer.cards)
    gains = {seat.index: sum(hand.gain_against(against) for hand in seat.hands) for seat in seats}
    dealer.gain = -sum(gains.values())
    if (short := -dealer.gain - dealer.stack) > 0:
        buy_in(play, dealer, max(short, _float(table.rules)))
    dealer.stack += dealer.gain
    if dealer.gain:
        play.tell(Told.showed, dealer, cards=dealer.cards)
    if dealer.gain > 0:
        play.tell(Told.house_won, dealer, amount=dealer.gain)
    for seat in sorted(seats, key=lambda seat: gains[seat.index]):
        seat.gain = gain = gains[seat.index]
        seat.stack += seat.bet + gain
        if gain:
            play.tell(Told.showed, seat, cards=seat.cards)
        line = Told.won if gain > 0 else Told.lost if gain else Told.tied
        play.tell(line, seat, amount=abs(gain), text=listed([hand.name for hand in seat.hands]))
    winners = [seat for seat in seats if gains[seat.index] > 0]
    end_hand(play, winners or [dealer] * (dealer.gain > 0))


def end_hand(play: Play[House], winners: list[Player]) -> None:
    table = play.table
    dealt = [seat for seat in table.players if seat.hands]
    table.played = table.round
    for seat in table.seats:
        seat.in_hand = False
    close_the_round(play, [table.dealer, *dealt], winners)
    present = [seat for seat in table.players if seat.status != "out" or seat.hands]
    play.tell(Told.tally, seats=present, amounts=[seat.stack for seat in present])
    for seat in dealt:
        if seat.status == "in" and not seat.stack:
            play.tell(Told.broke, seat)
    if table.last_round or 0 < table.rules.hands_to_play <= table.played:
        finish(play)


def void_hand(play: Play[House]) -> str | None:
    if play.table.between_rounds:
        return None
    for seat in play.table.dealt_in():
        _refund(play, seat)
    end_hand(play, [])
    return NEXT_HAND


def _refund(play: Play[House], seat: Player) -> None:
    play.tell(Told.refunded, seat, amount=seat.bet)
    seat.stack += seat.bet
    seat.in_hand = False


def forfeit(play: Play[House], seat: Player, *, everything: bool = False) -> None:
    if lost := seat.bet + seat.stack * everything:
        play.tell(Told.forfeited, seat, amount=lost)
        play.table.dealer.stack += lost
        seat.stack, seat.gain, seat.in_hand = seat.stack + seat.bet - lost, -lost, False


def withdraw(play: Play[House], seat: Player) -> str | None:
    """Whoever is thrown out leaves their bet behind, and whoever sits out takes it along."""
    table = play.table
    if seat is table.dealer:
        return _relieve_the_dealer(play)
    if seat.in_hand:
        (forfeit if seat.status == "out" else _refund)(play, seat)
    return None if table.dealt_in() else void_hand(play)


def _relieve_the_dealer(play: Play[House]) -> str | None:
    table, old = play.table, play.table.dealer
    if old.status == "benched":
        raise Refused("The dealer cannot sit out. Eject them, and the house sends another.")
    step = void_hand(play)
    table.deck.discard(old.cards)
    old.lay_out()
    taken = {plain(seat.name) for seat in table.seats}
    names = ("The New Dealer", *(f"Dealer {number}" for number in range(3, len(taken) + 3)))
    name = next(name for name in names if plain(name) not in taken)
    own = {"id": "", "says": (), "mannerism": "", "stack": _float(table.rules)}
    admit(play, structs.replace(old.sheet, name=name, **own))
    table.dealers_seat = table.seats[-1].index
    play.tell(Told.relieved, table.dealer)
    return step


def _lead(table: House, seat: Player) -> int:
    """The house wins unless somebody is ahead."""
    return 0 if seat is table.dealer else seat.winnings + seat.bet


def ranking(table: House) -> list[tuple[Player, str]]:
    def result(seat: Player) -> str:
        if seat.sheet.on_rail:
            return "watched"
        net = table.currency.signed(seat.winnings) if seat.winnings else "even"
        return f"the house, {net}" if seat is table.dealer else net

    seats = [table.dealer, *table.players]
    seats.sort(key=lambda seat: (seat.sheet.on_rail, -_lead(table, seat)))
    return [(seat, result(seat)) for seat in seats]


def finish(play: Play[House]) -> None:
    table = play.table
    (_, best), *_ = ranked = ranking(table)
    table.rules = structs.replace(table.rules, dealer=table.dealer.name)  # For a game to follow.
    close_the_game(play, [seat for seat, result in ranked if result == best])


def form(table: House, seat: Player, whole_game: bool) -> float:
    """For the odds of a wager (C14). The weights were fitted to simulated games.

    A lead counts by how far the hands to come can swing it.
    """
    rules, players = table.rules, list(filter(table.plays, table.players))
    if not whole_game:
        # The dealer never shares a hand, as the players who beat them do.
        return _DEALERS_FORM * pow(len(players) or 1, 0.2) if seat is table.dealer else 1
    to_play = 1 if table.last_round else max(rules.hands_to_play - table.played, 1)
    swing = _SWING * max([rules.min_bet, *(one.last_bet for one in players)]) * sqrt(to_play)
    return exp((_lead(table, seat) - max(_lead(table, one) for one in table.seats)) / swing)
