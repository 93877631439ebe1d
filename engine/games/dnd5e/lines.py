"""The wording and meaning of each event of the 5e game."""

from engine.core.kinds import Line, Means
from engine.poker import lines


class Told(lines.Told):
    skill_rolled = Line("{seat} {roll}{text:: }")
    no_bluff = Line("Nobody bluffs.", "dim")
    bluff_declined = Line("No bluff from {seats}.", "dim")
    bluffed = Line("{seat} bluff[s], and pay[s] {money}.", "story", Means.BLUFF)
    fooled = Line("{seat} fall[s] for it and pay[s] {money}{text:: }.", means=Means.OUTCOME)
    not_fooled = Line("{seat} see[s] through it{text:: }.", "good")
    insight_compared = Line("{seat}'s passive Insight: {text}.", "dim")
    all_in = Line("{seat} [is|are] all-in.")
    kept_passive = Line("{seat} keep[s] a passive Perception of {n}.")
    kept_hidden_passive = Line("{seat} [does|do] not roll.")
    means_to_bluff = Line("{seat} will bluff at the next chance.", "story")
    means_to_cheat = Line("{seat} will cheat at the showdown.", "story")
    thinks_again = Line("{seat} think[s] better of it.", "dim")
    swapped = Line("{seat} palm[s] {cards} for a better hand.", "story")
    swap_needless = Line("{seat} had the best hand anyway.", "story")
    nothing_to_swap = Line("{seat} find[s] no winning hand in the deck.", "bad")
    may_swap = Line("With the real cards, {seat} may take a winning hand.", "story")
    penalty_noted = Line("For {seat}, there is worse: {text}", "story")
    hand_void = Line("Everyone was caught, so the hand is void.", "bad")
