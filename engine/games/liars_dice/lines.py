"""The wording and meaning of each event."""

from engine.core import lines
from engine.core.kinds import Line, Means


class Told(lines.Told):
    round_began = Line("Hand {n}: {text} in play", "heading", Means.NEW_ROUND)
    anted = Line("{seat} ante[s] {money}.", "dim", Means.ANTE)
    bid = Line("{seat} bid[s] {text}.", means=Means.BID)
    called_liar = Line("{seat} call[s] {seats} a liar!", "bad", Means.CHALLENGE)
    called_spot_on = Line("{seat} call[s] the bid spot on!", "good", Means.CHALLENGE)
    at_stake = Line("", means=Means.SHOWDOWN)
    cup_lifted = Line("{seat} show[s] {text}. The count is {n}.", means=Means.CUP_LIFTED)
    counted = Line("{text}.", means=Means.COUNTED)
    call_won = Line("{seat} [was|were] right.", "win", Means.WIN)
    die_lost = Line("{seat} lose[s] a die, and [has|have] {n} left.", means=Means.OUTCOME)
    last_die_lost = Line("{seat} [is|are] out of dice.", "bad", Means.OUT, weight=5)
    hand_void = Line("The hand is void, and nobody loses a die.", "story")
    pot_won = Line("{seat} take[s] {money} from the pot.", "win", Means.WIN)
    forfeited = Line("{seat} forfeit[s] {money}.", "bad")
    die_seen = Line("{seat} learn[s] that {seats} [has|have] a {n}.", "good")
    real_die_seen = Line("{seat} may see one of {seats}'s dice: the GM shows it.", "good")
    die_turned = Line("{seat} turn[s] {text}.", "good")
    real_die_turned = Line("{seat} may turn one die to any face, unseen.", "good")
    dice_rigged = Line("The GM makes {seat}'s dice {text}.", "story")
