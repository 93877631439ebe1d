"""Writing the secret limits, and the moves that one leaves open (T4 to T6, T9)."""

from msgspec import structs

from engine.core.answers import with_amount
from engine.core.play import Play
from engine.games.dnd35.betting.plans import cheat_rider, keep_cheat
from engine.games.dnd35.foul_play.distraction import ask_who_concentrates, roll_concentration
from engine.games.dnd35.foul_play.magic import cast_all
from engine.games.dnd35.foul_play.riders import Rider, with_riders
from engine.games.dnd35.foul_play.spell_choice import Casting, spell_rider
from engine.games.dnd35.lines import Told
from engine.games.dnd35.state import Cheat, Gambler, GamingTable, Limit
from engine.poker.hand.betting import to_act
from engine.poker.hand.moves import Legal
from engine.questions import Option, Question, Range
from engine.side.sharping.caught import Cover
from engine.words.money import Currency
from engine.words.person import about

WRITING = "to write a limit"
_FOLD = Option("fold", "Fold", "f")
_ALL_IN = Option("all-in", "All in", "a", confirm="Write all in? You will meet any bet.")


def write_limits(play: Play[GamingTable]) -> None:
    table = play.table
    if to_act(table) is None:
        return
    concentrating = ask_who_concentrates(play)
    answers = play.each(table.bettors(), lambda seat: _ask_limit(play, seat))
    roll_concentration(play, concentrating)
    for seat, (limit, _, cheat) in answers:
        seat.write(limit)
        play.tell(Told.limit_written, seat, text=in_words(limit, table.currency), to=(seat.index,))
        if cheat.taken:
            keep_cheat(play, seat, cheat.chosen)
    cast_all(play, [spell.chosen for _, (_, spell, _) in answers])


def first_limit(table: GamingTable) -> int:
    """The blind or ante, and one maximum raise at every stage."""
    return table.structure.least[0] + len(table.streets) * table.max_raise


def in_words(limit: Limit, currency: Currency) -> str:
    return currency.format(limit.amount) if limit.kind == "limit" else limit.kind.replace("-", " ")


def _ask_limit(
    play: Play[GamingTable], seat: Gambler
) -> tuple[Limit, Rider[Casting], Rider[Cheat]]:
    cover = Cover(seat.index, WRITING)
    spell, cheat = spell_rider(play, seat, cover), cheat_rider(play, seat, cover)
    question = with_riders(play, _limit_question(play.table, seat), cover, spell, cheat)
    kind, amount = play.ask_amount(question)
    if kind == "limit":
        return Limit("limit", amount), spell, cheat
    return Limit("fold" if kind == "fold" else "all-in"), spell, cheat


def _limit_question(table: GamingTable, seat: Gambler) -> Question:
    """A new hand starts from the last figure: Enter never carries a fold or an all in over."""
    step, money = table.max_raise, table.currency
    amounts = Range(seat.paid, seat.paid + seat.stack, step, strict=False)

    def figure(start: int) -> Option:
        return Option("limit", "Limit", "m", structs.replace(amounts, start=amounts.nearest(start)))

    # Everyone knows that a seat has written nothing yet, so its first figure is no secret.
    first = table.round == seat.joined_after + 1 and not table.betting.number
    fresh = first or seat.last_figure is None
    last = amounts.nearest(first_limit(table) if fresh else seat.last_figure or 0)
    usual = seat.written if seat.written and seat.written.kind != "limit" else Limit("limit", last)
    note = f"Give the most for the whole hand, with the {money.format(seat.paid)} paid."
    return Question(
        seat=seat.index,
        topic="limit",
        prompt=about(seat.name, "How far will {seat} go?"),
        doing=WRITING,
        options=(_FOLD, figure(last), _ALL_IN),
        default=with_amount(figure(last), last, money) if usual.kind == "limit" else usual.kind,
        default_label=f"limit {money.format(last)}" if first else "keep the last",
        secrecy="blind",
        mask=(_FOLD, figure(last if first else (seat.paid // step + 1) * step), _ALL_IN),
        note=note,
        aside=f"The default is {in_words(usual, money)}.",
    )


def within_limit(table: GamingTable, seat: Gambler, legal: Legal) -> Legal:
    """What is left of the moves that plain poker allows."""
    limit = seat.limit
    if limit is None:
        return legal
    if limit.kind == "all-in":
        if seat.must_raise and legal.call:
            return _forced_raise(legal, table.betting.level + seat.must_raise)
        return structs.replace(legal, fold=False)
    spare = limit.amount - seat.paid if limit.kind == "limit" else 0
    allowed = legal.up_to(max(spare, 0), bet=seat.bet)
    return structs.replace(allowed, fold=False) if seat.hooked and allowed.call else allowed


def _forced_raise(legal: Legal, total: int) -> Legal:
    """To this total or more. A short stack goes all-in, and where no raise is open it calls."""
    if span := legal.raise_to:
        larger = structs.replace(span, least=span.nearest(total))
        return Legal(fold=False, raise_to=larger, all_in=legal.all_in)
    if legal.all_in > legal.call:
        return Legal(fold=False, all_in=legal.all_in)
    return Legal(fold=False, call=legal.call, all_in=legal.all_in)
