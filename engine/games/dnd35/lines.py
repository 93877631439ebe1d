"""The wording and meaning of each event of the 3.5 game."""

from engine.core.kinds import Line, Means
from engine.poker import lines


class Told(lines.Told):
    limit_written = Line("{seat} write[s] {text}.", "dim")
    forced = Line("{seat} [has|have] no choice. {text}", "dim")
    odds_on = Line("For this hand, {seat} call[s] whenever the odds favour it.", "story")
    odds_off = Line("{seat} no longer [has|have] to play the odds.", "story")
    # Distraction
    all_distracted = Line("A distraction of {n} for everyone: {text}.", "story")
    distracted = Line("A distraction of {n} for {seat}: {text}.", "story")
    distraction_ended = Line("A distraction ends: {text}.", "story")
    focused = Line("{seat} shut[s] it out: {roll}", "good")
    still_distracted = Line("{seat} stay[s] distracted: {roll}")
    # Bluffs
    bluffed = Line("{seat}'s {text} bluff: {roll}", "story", Means.BLUFF)
    spell_counted = Line("{text} gives {seat} {signed} against {seats}.", "dim")
    resisted = Line("{seat} resist[s] {seats}'s bluff: {roll}", "good")
    fooled = Line("{seat} fall[s] for {seats}'s bluff: {roll}", "bad", Means.OUTCOME)
    immune = Line("{seat} wrote all in, and ignore[s] {seats}'s bluff.", "good")
    limit_grew = Line("{seat}'s limit grows to {money}, with no folding within it.", "bad")
    hooked = Line("{seat} still cannot fold within [their|your] limit.", "bad")
    limit_halved = Line("{seat}'s limit falls to {money}.", "bad")
    goaded = Line("{seat} wrote all in, and must raise by {money} or more.", "bad")
    # Cheating
    cheated = Line("{seat} cheat[s]: {roll}", "story")
    noticed = Line("{seat} notice[s]: {roll}", "bad")
    missed = Line("{seat} miss[es] it: {roll}", "dim")
    caught = Line("{seat} [is|are] caught {text} by {seats}!", "bad", Means.CATCH, weight=7)
    may_cheat = Line("With the real cards, {seat} may {text}.", "story")
    may_see_hand = Line("{seat} may look at {seats}'s real cards.", "story")
    saw_hand = Line("{seat} see[s] that [{seats} holds|you hold] {cards}.", "story")
    saw_top = Line("{seat} see[s] the deck from the top: {cards}.", "story")
    saw_bottom = Line("{seat} see[s] the deck from the bottom: {cards}.", "story")
    cards_placed = Line("{seat} work[s] {cards} into the deal.", "story")
    card_slipped = Line("{seat} work[s] a card from the middle into the deal.", "story")
    cards_gone = Line("{seat} cannot find {cards} in the deck.", "bad")
    nothing_fits = Line("{seat} find[s] no such card in the deck.", "bad")
    cheat_planned = Line("{seat} mean[s] to cheat on {text}.", "story")
    cheat_dropped = Line("{seat} mean[s] to be honest with {text}.", "dim")
    plan_spoilt = Line("{seat}'s plan no longer fits the deal.", "bad")
    # Magic
    spell_planned = Line("{seat} read[ies|y] {text} for the next deal.", "story")
    cast = Line("{seat} cast[s] {text} from a level-{n} slot: {roll}", "story")
    took_hold = Line("{text} takes hold of {seat}.", "good")
    shook_off = Line("{seat} shake[s] off {text}.", "bad")
    felt_something = Line("{seat} feel[s] a hostile tingle, and it passes.", "story")
    out_of_reach = Line("{seat}'s {text} meets too many Hit Dice. Tell the GM.", "bad")
    over_hit_dice = Line(
        "{text} reaches only {n} Hit Dice, too few for {seats}. The GM may end it.", "bad"
    )
    effect_ended = Line("{text} on {seat} ends.", "story")
    effect_extended = Line("The spell on {seat} is extended: {text}.", "story")
    slots_restored = Line("{seat} [has|have] every spell slot again.", "good")
