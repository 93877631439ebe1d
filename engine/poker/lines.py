"""The wording and meaning of each event that any poker game has."""

from engine.core import lines
from engine.core.kinds import Line, Means


class Told(lines.Told):
    round_began = Line("Hand {n}: {seat} deal[s]", "heading", Means.NEW_ROUND)
    stakes_rose = Line("The stakes rise: the smallest bet is now {money}.", "story")
    antes = Line("Antes of {money}: {seats}.", "dim", Means.ANTE)
    anted = Line("{seat} ante[s] {money}{text: and [is|are] }.", "dim", Means.ANTE)
    small_blind = Line(
        "{seat} post[s] the small blind, {money}{text:, and [is|are] }.", "dim", Means.BLIND
    )
    big_blind = Line(
        "{seat} post[s] the big blind, {money}{text:, and [is|are] }.", "dim", Means.BLIND
    )
    brought_in = Line("{seat} bring[s] it in for {money}{text: and [is|are] }.", "dim", Means.BLIND)
    dealt = Line("{seat} [is|are] dealt {cards}.", "dim", Means.DEAL)
    board = Line("{text}: {cards}", means=Means.BOARD)
    real_board = Line("The dealer turns up {text}.")
    folded = Line("{seat} fold[s].", "dim", Means.FOLD)
    checked = Line("{seat} check[s].", means=Means.CHECK)
    called = Line("{seat} call[s] {money}{text: and [is|are] }.", means=Means.CALL)
    bet = Line("{seat} bet[s] {money}{text: and [is|are] }.", means=Means.BET)
    raised = Line("{seat} raise[s] to {money}{text: and [is|are] }.", means=Means.RAISE)
    bet_returned = Line(
        "{seat} take[s] back {money} that nobody matched.", "dim", Means.BET_RETURNED
    )
    drew = Line("{seat} discard[s] {text} and draw[s] {n}.", means=Means.DRAW)
    stood_pat = Line("{seat} stand[s] pat.")
    showed = Line("{seat} show[s] {cards}{text:: }.", means=Means.SHOWDOWN)
    main_pot = Line("The main pot, {money}:", "dim")
    side_pot = Line("A side pot, {money}:", "dim")
    pot_won = Line("{seat} win[s] {money}{text: with }.", "win", Means.WIN)
    item_unbet = Line("{seat} had not bet {money} of {text}. That joins the pot.")
    item_kept = Line("{seat} keep[s] {text} in place of {money}.", "win")
    iou_written = Line("{seat} cannot cover it, and owe[s] {seats} {money}.", "story")
    forfeited = Line("{seat} forfeit[s] {money}.", "bad")
    compensated = Line("{seat} get[s] {money} of it.", "good")
    broke = Line("{seat} [is|are] out of money.", "bad", Means.OUT, weight=5)
