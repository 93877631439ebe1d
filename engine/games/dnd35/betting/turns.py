"""A turn to bet: plain poker's moves, narrowed by the secret limit (T5 to T7)."""

from msgspec import structs

from engine.core.play import Play
from engine.games.dnd35.betting.bluffs import ask_bluff, bluff_in, bluff_options, roll_bluff
from engine.games.dnd35.betting.limits import in_words, within_limit
from engine.games.dnd35.lines import Told
from engine.games.dnd35.odds import call_is_favourable
from engine.games.dnd35.state import Gambler, GamingTable
from engine.poker.hand.betting import act
from engine.poker.hand.moves import Legal, ask_move, bet_question, legal_moves
from engine.questions import Question


def take_turn(play: Play[GamingTable], seat: Gambler) -> None:
    table = play.table
    question = _turn_of(table, seat)
    move = ask_move(play, seat, question)
    bluff = None
    if move.kind == "raise" and table.rules.limits and table.rules.bluffs:
        bet = move.to - table.betting.level
        with_it = table.hurries(seat)
        bluff = bluff_in(table, play.ask(question), bet) if with_it else ask_bluff(play, seat, bet)

    if question.forced and move.kind != "check":
        play.tell(Told.forced, seat, text=question.aside, to=(seat.index,))
    seat.must_raise = 0
    act(play, seat, move)
    if bluff:
        roll_bluff(play, seat, bluff)


def _turn_of(table: GamingTable, seat: Gambler) -> Question:
    """All that a shared screen shows of it is what plain poker would ask."""
    plain = legal_moves(table, seat)
    if seat.limit is None and not seat.plays_the_odds:
        return bet_question(table, seat, plain)
    plain = structs.replace(plain, fold=not plain.check)
    if seat.plays_the_odds and plain.call and call_is_favourable(table, seat, plain.call):
        goaded = within_limit(table, seat, plain) if seat.must_raise else plain
        legal, why = structs.replace(goaded, fold=False), "The odds favour at least a call."
    else:
        legal, why = within_limit(table, seat, plain), _reminder(table, seat)
    public = bet_question(table, seat, plain)
    options = bet_question(table, seat, legal).options
    with_bluffs = table.rules.limits and table.rules.bluffs and table.hurries(seat)
    bluffs = bluff_options(table, seat, legal) if with_bluffs else ()
    forced = _is_one_move(legal, seat) and not bluffs
    return structs.replace(
        public,
        options=options + bluffs,
        mask=public.options,
        aside=why,
        forced=forced,
        default=options[0].value if forced else public.default,
    )


def _is_one_move(legal: Legal, seat: Gambler) -> bool:
    """Going all-in can be the same move as a call or a raise, so they are told apart by cost."""
    span = legal.raise_to
    raises = (span.least - seat.bet, span.most - seat.bet) if span else ()
    costs = {legal.call, legal.all_in, *raises} - {0}
    return legal.fold + legal.check + len(costs) == 1


def _reminder(table: GamingTable, seat: Gambler) -> str:
    if seat.limit is None:
        return ""
    bent = seat.hooked or seat.must_raise or seat.limit != seat.written
    return f"Limit: {in_words(seat.limit, table.currency)}{', after a bluff' if bent else ''}."
