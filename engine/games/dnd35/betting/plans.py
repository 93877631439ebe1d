"""Brisk play (C11): a cheat or a spell is named ahead, so that the deal need not wait for it.

A wait that came only with a cheat would give it away. So a plan holds every answer that the trick
will need, and one that no longer fits when the cards are dealt spends the cheat.
"""

from dataclasses import dataclass
from functools import partial

from engine.cards import DECK, SUIT_NAMES
from engine.core.answers import NONE
from engine.core.play import Play
from engine.games.dnd35.foul_play.cheating import TIER_OF, how_to_deal
from engine.games.dnd35.foul_play.riders import Rider
from engine.games.dnd35.foul_play.sleight import cards_question, known_bottom
from engine.games.dnd35.foul_play.spell_choice import ask_casting, is_caster
from engine.games.dnd35.foul_play.tricks import Need, Trick, tricks_of
from engine.games.dnd35.lines import Told
from engine.games.dnd35.state import Cheat, Gambler, GamingTable
from engine.poker.hand.draw import MOST_KEPT
from engine.poker.streets.styles import Street
from engine.powers.asking import seat_options
from engine.questions import Option, card_options, numbered
from engine.side.sharping.caught import Cover
from engine.words.text import counted


def street_to_come(table: GamingTable, seat: Gambler) -> Street | None:
    """The next stage of this hand, if this seat will deal one."""
    streets = table.streets
    if table.between_rounds or seat.index != table.dealer:
        return None
    coming = table.streets_dealt
    return streets[coming] if 0 < coming < len(streets) else None


def why_no_cheat(table: GamingTable, seat: Gambler) -> str:
    if not table.rules.cheating:
        return "Cheating is switched off."
    return "With real cards, the dealer is asked." if table.real_deck else _why_no_plan(table, seat)


def why_no_spell(table: GamingTable, seat: Gambler) -> str:
    return _why_no_plan(table, seat) if is_caster(table, seat) else f"{seat.name} casts no spells."


def _why_no_plan(table: GamingTable, seat: Gambler) -> str:
    if seat.status != "in":
        return f"{seat.name} is not at the table."
    return "" if table.hurries(seat) else "Play will stop to ask."


def cheat_rider(play: Play[GamingTable], seat: Gambler, cover: Cover) -> Rider[Cheat]:
    street = None if why_no_cheat(play.table, seat) else street_to_come(play.table, seat)
    option = Option("cheat", f"Cheat on {street.name}" if street else "", "c")
    ask = partial(ask_cheat, play, seat, cover)
    return Rider(option, ask, lambda _: "The cheat", offered=bool(street))


def plan_cheat(play: Play[GamingTable], seat: Gambler) -> None:
    """A side move. It replaces an earlier plan, or takes it back."""
    cheat = ask_cheat(play, seat, Cover(seat.index, "to plan"))
    keep_cheat(play, seat, cheat)


def keep_cheat(play: Play[GamingTable], seat: Gambler, cheat: Cheat | None) -> None:
    if street := street_to_come(play.table, seat):
        seat.next_cheat = cheat
    else:
        seat.first_cheat = cheat
    when = street.name if street else "the next deal"
    play.tell(
        Told.cheat_planned if cheat else Told.cheat_dropped, seat, text=when, to=(seat.index,)
    )


def plan_spell(play: Play[GamingTable], seat: Gambler) -> None:
    """A side move. The slot is spent when the spell is cast."""
    casting = ask_casting(play, seat, Cover(seat.index, "to plan"), "spell")
    seat.next_spell = casting.as_plan() if casting else None
    name = casting.spell.name if casting else "no spell"
    play.tell(Told.spell_planned, seat, text=name, to=(seat.index,))


def ask_cheat(play: Play[GamingTable], dealer: Gambler, cover: Cover) -> Cheat | None:
    table = play.table
    street = street_to_come(table, dealer)
    tier = TIER_OF.get(play.ask(cover.hide(how_to_deal(table, dealer, street or table.streets[0]))))
    if tier is None:
        return None
    planner = _Planner(play, dealer, cover, street)
    tricks = {key: trick for key, trick in tricks_of(tier) if planner.can_plan(trick)}
    options = numbered({key: trick.label for key, trick in tricks.items()})
    key = planner.choose("trick", "If nobody notices, what does the dealer do?", options)
    orders = {"trick": key}
    for need in tricks[key].needs if key != NONE else ():
        topic, answer = planner.ask(need)
        orders[topic] = answer
        if answer == NONE:
            break
    return None if NONE in orders.values() else Cheat(tier, orders=orders)


@dataclass(frozen=True)
class _Planner:
    play: Play[GamingTable]
    dealer: Gambler
    cover: Cover
    street: Street | None
    """None for the first cards of a hand that has yet to be shuffled."""

    def can_plan(self, trick: Trick) -> bool:
        if "known" in trick.needs:
            return bool(self.known())
        return "drawer" not in trick.needs or self.street is not None

    def known(self) -> list[str]:
        return known_bottom(self.play.table, self.dealer) if self.street else []

    def choose(self, topic: str, prompt: str, options: tuple[Option, ...]) -> str:
        return self.play.ask(self.cover.offer(self.dealer.index, topic, prompt, options))

    def ask(self, need: Need) -> tuple[str, str]:
        """The topic under which the trick will ask for this, and the answer."""
        table = self.play.table
        street = self.street or table.streets[0]
        seats = table.contenders() if self.street else table.ready()
        match need:
            case "mark":
                rivals = [seat for seat in seats if seat is not self.dealer]
                return "whom", self.choose("whom", "Whose?", seat_options(rivals))
            case "receiver" if street.shared:
                return "whom", "board"
            case "receiver" | "drawer":
                prompt = "Who gets it?" if need == "receiver" else "Whose straight or flush?"
                return "whom", self.choose("whom", prompt, seat_options(seats))
            case "count":
                counts = {str(n + 1): counted(n + 1, "card") for n in range(len(self.known()))}
                prompt = "How many from the bottom, at most?"
                return need, self.choose(need, prompt, numbered(counts)) if len(counts) > 1 else "1"
            case "known":
                return need, self.choose(need, "Which card?", card_options(self.known()))
            case "suit":
                suits = numbered({name: name for name in SUIT_NAMES.values()})
                return need, self.choose(need, "Which suit?", suits)
        dealt = MOST_KEPT if street.draw else street.shared + street.down + street.up
        most = {"card": 1, "hand": dealt, "deck": len(DECK)}[need]
        question = cards_question(
            self.dealer, f"Name up to {counted(most, 'card')}, in order.", most
        )
        return "wanted", self.play.ask(self.cover.hide(question))
