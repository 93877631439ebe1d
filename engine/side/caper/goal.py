"""Setting the goal up, measuring it, and saying when it is met or lost (D2)."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engine.core.lines import Told
from engine.core.play import Play
from engine.core.state.goals import Caper, Goal, Witnessed
from engine.core.state.seats import Seat
from engine.core.state.table import Item, Table
from engine.errors import Refused, refused_at
from engine.rulebook.ruleset import Ruleset
from engine.side.caper.showing import goal_in_words
from engine.words.text import counted, plain, quote, suggest

_STAKED_AT = 4
"""An item is staked once its owner is down to one part in so many of their coin."""


def set_up(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    """Once everyone is seated. It refuses a goal that could not be met."""
    table = play.table
    if (goal := table.rules.goal) is None:
        return
    with refused_at("goal"):
        sides = Counter(s.side for s in table.seats if not (s.sheet.npc or s.sheet.on_rail))
        if not sides:
            raise Refused("It is for the players' characters, and none has a seat.")
        caper = table.caper = Caper(side=sides.most_common(1)[0][0], needed=goal.amount or 1)
        if not _rivals(table, caper):
            raise Refused("Everyone is on the party's side. Seat someone to play against.")
        if mark := _find_the_mark(table, goal, caper):
            caper.mark = mark.index
            if goal.aim == "win":
                caper.needed = max(mark.brought - mark.brought // _STAKED_AT, 1)
        if reason := _out_of_reach(ruleset, table, goal, caper):
            raise Refused(f"It cannot be met, since {reason}.")
    play.tell(Told.goal_set, text=goal_in_words(table, ruleset.round_name))


def _find_the_mark(table: Table, goal: Goal, caper: Caper) -> Seat | None:
    """An item with no owner named is the richest rival's."""
    if not goal.mark:
        return max(_rivals(table, caper), key=lambda s: s.brought) if goal.item else None
    seated = [seat for seat in table.seats if not seat.sheet.on_rail]
    mark = next((seat for seat in seated if plain(seat.name) == plain(goal.mark)), None)
    if mark is None:
        near = suggest(goal.mark, [seat.name for seat in seated])
        raise Refused(f"Nobody at the table is called {quote(goal.mark)}.{near}")
    if mark.side == caper.side:
        raise Refused(f"{mark.name} is on the party's own side.")
    return mark


def _allies(table: Table, caper: Caper) -> list[Seat]:
    return [seat for seat in table.seats if seat.side == caper.side]


def _rivals(table: Table, caper: Caper) -> list[Seat]:
    return [seat for seat in table.seats if seat.side != caper.side and seat.status != "out"]


def _mark(table: Table, caper: Caper) -> Seat | None:
    return None if caper.mark is None else table.seats[caper.mark]


def _holder(table: Table, goal: Goal) -> int | None:
    """Who last won the item, or took it back."""
    held = (item.holder for item in reversed(table.items) if plain(item.name) == plain(goal.item))
    return next(held, None)


def _in_the_pot(table: Table, goal: Goal) -> bool:
    return any(plain(item.name) == plain(goal.item) for item in table.staked_items())


def _is_a_prize_for(table: Table, goal: Goal, seats: Sequence[Seat]) -> bool:
    return plain(goal.item) in map(plain, table.items_left_for(seats))


def measure(table: Table) -> None:
    """While no money is in play. An item that another rival wins makes them the mark."""
    goal, caper = table.rules.goal, table.caper
    if not (goal and caper and caper.verdict == "open"):
        return
    if (holder := _holder(table, goal)) is not None and table.seats[holder].side != caper.side:
        caper.mark = holder
    up = sum(seat.winnings for seat in _allies(table, caper))
    if (mark := _mark(table, caper)) is None:
        caper.done = up
    elif goal.aim == "take":
        caper.done = min(up, -mark.winnings)
    elif goal.aim == "lose":
        caper.done = mark.winnings
    elif goal.aim == "keep":
        caper.done = table.played if mark.status != "out" else min(caper.done, table.played)
    else:
        spare = max(mark.stack - mark.brought // _STAKED_AT, 0)
        caper.done = caper.needed - (0 if _in_the_pot(table, goal) else spare)


def stake_the_item(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    """Where one pot lasts the whole game, nobody's coin runs down, so it goes in at the start."""
    table = play.table
    goal, caper = table.rules.goal, table.caper
    if not (goal and goal.item and caper and caper.verdict == "open") or _in_the_pot(table, goal):
        return
    owner = _mark(table, caper)
    if owner is None or owner.status != "in" or _is_met(table, goal, caper):
        return
    if _is_a_prize_for(table, goal, table.seats):  # The game itself puts it up.
        return
    if table.pots == "one" or caper.done >= caper.needed:
        worth = goal.amount or max(owner.brought // _STAKED_AT, table.currency.unit)
        ruleset.stake(play, owner, Item(name=goal.item, value=worth, giver=owner.index))
        caper.done = caper.needed


def settle_beside_the_game(play: Play[Table], hand: Witnessed) -> None:
    """Where there is no pot, an item goes to the hand's first winner, unless its owner won too."""
    table = play.table
    for item in table.staked_items() if table.pots == "none" and hand.won else ():
        kept = item.giver in hand.won
        item.holder = holder = (item.giver or 0) if kept else hand.won[0]
        play.tell(
            Told.item_returned if kept else Told.item_won, table.seats[holder], text=item.name
        )


def _is_met(table: Table, goal: Goal, caper: Caper) -> bool:
    if goal.aim != "win":
        return caper.done >= caper.needed
    holder = _holder(table, goal)
    return holder is not None and table.seats[holder].side == caper.side


def _out_of_reach(ruleset: Ruleset[Any], table: Table, goal: Goal, caper: Caper) -> str:
    """Why it can no longer be met, or nothing."""
    mark, money, word = _mark(table, caper), table.currency.format, ruleset.round_name
    allies = _allies(table, caper)
    still_in = any(table.plays(s) or s.status == "benched" for s in allies)
    if not (still_in or goal.aim == "lose" or _a_prize_would_do(table, goal, allies)):
        return "the party is out of the game"
    settled = (mark and goal.aim == "take" and -mark.winnings >= goal.amount) or _in_the_pot(
        table, goal
    )
    if mark and mark.status == "out" and not settled:
        return f"{mark.name} has gone"
    if goal.aim in ("keep", "win"):
        # It takes a hand to run an owner's coin down, and another to play for the item.
        length, needs = table.rules.set_length, goal.amount if goal.aim == "keep" else 2
        return f"the game lasts only {counted(length, word)}" * (0 < length < needs)
    takers = [mark] if mark and goal.aim == "lose" else allies
    if (most := _most_for(table, takers)) < goal.amount:
        return f"there is only {money(max(most, 0))} to be won"
    if (
        mark
        and goal.aim == "take"
        and (most := table.could_lose(mark) - mark.winnings) < goal.amount
    ):
        return f"{mark.name} can lose only {money(most)}"
    return ""


def _a_prize_would_do(table: Table, goal: Goal, allies: list[Seat]) -> bool:
    if goal.aim == "win":
        return _is_a_prize_for(table, goal, allies)
    prizes = table.prizes_left_for(allies) if goal.aim == "take" else 0
    return 0 < prizes >= goal.amount - sum(seat.winnings for seat in allies)


def _most_for(table: Table, takers: list[Seat]) -> int:
    """The most that these seats could end up by, together."""
    others = [s for s in table.seats if s.status != "out" and all(s is not one for one in takers)]
    won = sum(seat.winnings for seat in takers)
    in_play = max(table.money_in_the_middle(), table.prizes_left_for(takers))
    return won + in_play + sum(map(table.could_lose, others))


def judge(ruleset: Ruleset[Any], play: Play[Table]) -> None:
    """Between hands, or once the game is over."""
    table = play.table
    goal, caper = table.rules.goal, table.caper
    if not (goal and caper and caper.verdict == "open"):
        return
    mark, allies = _mark(table, caper), _allies(table, caper)
    if _is_met(table, goal, caper):
        caper.verdict = "met"
        play.tell(Told.goal_met, mark, seats=allies, text=goal_in_words(table, ruleset.round_name))
    elif reason := "the game is over" * table.finished or _out_of_reach(
        ruleset, table, goal, caper
    ):
        caper.verdict = "failed"
        play.tell(Told.goal_lost, mark, seats=allies, text=reason)
    elif not _rivals(table, caper):  # The allies need not fight over what is left.
        ruleset.finish(play)


def reopen(table: Table, returned: Seat) -> None:
    """A goal that was lost has another chance if the GM brings back its mark or an ally."""
    caper = table.caper
    needed = caper and (returned.index == caper.mark or returned.side == caper.side)
    if caper and needed and caper.verdict == "failed":
        caper.verdict, caper.playing_on = "open", False
