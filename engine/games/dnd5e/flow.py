"""The steps of a hand, in playing order."""

from engine.core.play import Flow, Play, Stage
from engine.games.dnd5e import brisk, cheating, dealing, secret_cheats
from engine.games.dnd5e.bluffs import offer_bluff
from engine.games.dnd5e.state import DrawTable
from engine.poker.hand import sitting
from engine.poker.hand.betting import open_round, take_turn, to_act


def first_bluff(play: Play[DrawTable]) -> None:
    offer_bluff(play)
    open_round(play)


def first_bets(play: Play[DrawTable]) -> str | None:
    return take_turn(play, again="first_bets")


def second_bluff(play: Play[DrawTable]) -> None:
    first_bluff(play)


def second_bets(play: Play[DrawTable]) -> str | None:
    if (seat := to_act(play.table)) and play.table.hurries(seat):
        brisk.bet_or_plan_a_cheat(play, seat)
        return "second_bets"
    return take_turn(play, again="second_bets")


_BETTING = (
    "First comes the chance to bluff. Of those who want to, the one with the best passive "
    "Deception does: they pay an ante into the pot, as do rivals with a passive Insight that is "
    "lower. Then betting starts left of the dealer. Bets and raises go in steps of one ante, and "
    "anyone may go all-in for less."
)

FLOW: Flow[DrawTable] = Flow(
    Stage(
        "The deal",
        "Everyone rolls Intelligence (Playing Cards). Under 10 gets four cards, 10 five, 15 six "
        "and 25 seven. From 20 the ante is free, and from 30 the hand is drawn back up to six.",
        (sitting.start_hand, dealing.roll_and_deal),
    ),
    Stage("First betting", _BETTING, (first_bluff, first_bets)),
    Stage(
        "The draw",
        "Throw away any cards you like, keeping no more than five. Your hand is then filled up to "
        "five, or to six after a roll of 30. Those who are all-in draw too.",
        (dealing.draw_cards,),
    ),
    Stage("Second betting", _BETTING, (second_bluff, second_bets)),
    Stage(
        "Cheating",
        "Anyone still in may cheat. The players are told, and everyone else keeps their passive "
        "Perception or rolls. A cheat rolls Sleight of Hand, at disadvantage unless they dealt, "
        "and must beat them all. The best unseen cheat takes the pot. One who is seen loses "
        "everything on the table and leaves. With secret cheats nobody is told, and an unseen "
        "cheat shows a winning hand. In brisk play, say so on a turn of the second betting.",
        (
            cheating.declare_cheats,
            cheating.watch_the_cheats,
            cheating.roll_sleight_of_hand,
            secret_cheats.cheat_in_secret,
            cheating.note_penalties,
        ),
    ),
    Stage(
        "Showdown",
        "Every hand that is still in is shown, and the best five cards take each pot. Equal hands "
        "split it. Someone who is all-in plays only for what they could match.",
        (secret_cheats.show_swapped_hands, cheating.show_live_hands, cheating.settle_pots),
    ),
    sitting.HAND_OVER,
)
