"""The events that every game can have. A game's own `Told` adds to them, and may reword them."""

from engine.core.kinds import Line, Means


class _Lines(dict[str, Line]):
    def __missing__(self, kind: str) -> Line:
        """A kind that only an edited save could hold is not shown, and means nothing."""
        return Line("")


class Told:
    @classmethod
    def by_kind(cls) -> dict[str, Line]:
        declared = (getattr(cls, name) for name in dir(cls))
        return _Lines({line.kind: line for line in declared if isinstance(line, Line)})

    tally = Line("", means=Means.TALLY)
    card_replaced = Line(
        "A real card was one of [{seat}'s, who now holds|yours, and you now hold] {cards} instead.",
        "dim",
    )
    card_taken = Line(
        "A real card was one of [{seat}'s|yours], and none is left to replace it.", "dim"
    )
    joined = Line("{seat} take[s] a seat.")
    bought_in = Line(
        "{seat} bring[s] {money}{text: and pay[s] the buy-in of }.", "dim", Means.MONEY_BROUGHT
    )
    cashed_out = Line("{seat} leave[s] the table with {money}.", weight=3)
    money_adjusted = Line(
        "The GM changes {seat}'s money by {signed_money}.", "story", Means.MONEY_BROUGHT
    )
    nudged = Line("The GM gives {seat}'s next {text} roll {signed}.", "story")
    benched = Line("{seat} sit[s] out.")
    returned = Line("{seat} come[s] back to the table.", means=Means.RETURN)
    ejected = Line("{seat} [is|are] thrown out.", "bad", Means.EJECTION, weight=5)
    seat_changed = Line("The GM changes {seat}'s {text}.", "story")
    figures_hidden = Line("{seat}'s figures are now {text}.", "story")
    rule_changed = Line("The GM changes a house rule: {text}.", "story")
    reshuffled_by_gm = Line("The GM reshuffles what is unseen. New dice will fall.", "story")
    last_round = Line("The GM calls the last {text}.", "story")
    last_round_off = Line("The GM lets play go on.", "story")
    deal_held = Line("The GM will deal each {text} when ready.", "story")
    deal_released = Line("Each {text} now leads into the next.", "story")
    standing_set = Line("{seat}'s standing answer is now: {text}.", "dim")
    standing_taken_back = Line("{seat} take[s] back the standing answer: {text}.", "dim")
    played_out = Line("The computer plays it out.", "story")
    refilled = Line("The deck runs out, and the discards are shuffled in.", "dim")
    cards_lost = Line("No card is left to deal: {seat} lose[s] {n:card}.", "dim")
    cheats = Line("Cheating, unknown to the other characters: {seats}.", "bad")
    no_cheats = Line("Everyone plays fair.", "dim")
    caught = Line("{seat} [is|are] caught cheating!", "bad", Means.CATCH, weight=7)
    rolled = Line("{seat} {roll}{text:: }")
    gm_rolled = Line("The GM's dice: {roll}")
    outrolled = Line("{seat} beat[s] {seats} by {n}.", "good")
    rolls_tied = Line("{seat} and {seats} tie.")
    said = Line('{seat}: "{text}"', "story", Means.TALK)
    narrated = Line("{text}", "story")
    whispered = Line("Whispered to {seat}: {text}", "story")
    deck_rigged = Line("The GM puts {cards} on top of the deck.", "story")
    hand_rigged = Line("The GM slips {cards} into {seat}'s hand.", "story")
    item_staked = Line("{seat} stake[s] {text}, worth {money}.", "story")
    item_won = Line("{seat} win[s] {text}.", "win", Means.PRIZE, weight=7)
    item_returned = Line("{seat} take[s] back {text}.")
    table_flipped = Line("The table goes over! Cards and coins fly.", "bad", Means.FLIP, weight=7)
    refunded = Line("{seat} get[s] back {money}.")
    grabbed = Line("{seat} come[s] away with {money}.", "good")
    game_won = Line("{seat} win[s] the game!", "win", Means.GAME_WON, weight=10)
    game_tied = Line("The game ends level between {seats}.", "win", Means.GAME_TIED, weight=10)
    no_winner = Line("The game ends with no winner.", "bad", weight=10)
    # The hand-over and the rail.
    joined_the_rail = Line("{seat} come[s] to watch from the rail.")
    npc_asked_for = Line("{seat}['s player] ask[s] to take over {seats}.", "story")
    npc_kept_back = Line("The GM keeps {seat} back.", "story")
    npc_lent = Line("{seat}['s player] take[s] over {seats}.", "story")
    npc_given_back = Line("{seat}['s player] give[s] {seats} back.", "story")
    true_to_form = Line("To play {seat} true to form: {text}", "story")
    rail_helped = Line("{seat} help[s] {seats} from the rail: {text}.", "good")
    help_backfired = Line("{seat} only put[s] {seats} off: {text}.", "bad")
    not_helped = Line("{seat} [is|are] no help to {seats}.", "dim", Means.OUTCOME)
    rail_distracted = Line("{seat} distract[s] {seats} from the rail: {text}.", "bad")
    not_distracted = Line("{seat} fail[s] to distract {seats}.", "dim", Means.OUTCOME)
    rail_watches = Line("{seat} watch[es] for cheats from the rail.")
    signalled = Line("{seat} signal[s] to {text} that [{seats} holds|you hold] {cards}.", "good")
    signalled_real = Line(
        "{seat}'s signal works: the GM shows {text} a card of [{seats}'s|yours].", "good"
    )
    signal_noticed = Line("[{seats} notices|You notice] {seat}'s signal. Tell the GM.", "bad")
    caught_signalling = Line("{seat} [is|are] caught signalling to {seats}!", "bad")
    sent_away = Line("{seat} [is|are] sent away from the rail.", "bad")
    # Wagers.
    wager_offered = Line("{seat} wager[s] {money} on {seats} {text}.", "story")
    wager_taken = Line("{seat} take[s] {seats}'s wager, and put[s] up {money}.", "story")
    wager_declined = Line("{seat}'s wager is turned down.", "dim")
    wager_won = Line("{seat} collect[s] {money} from the wager on {seats}.", "good")
    wager_returned = Line("The wager on {seats} is off: {seat} get[s] back {money}.", "dim")
    wager_closed = Line(
        "{seat} now [has|have] a hand in it, so the wager on {seats} is closed.", "dim"
    )
    house_covered = Line("The house takes {seat}'s wager, and puts up {money}.", "story")
    house_collected = Line("The house settles the wager on {seats}{text:, and wins }.", "dim")
    # The knack, and cheating.
    knack_won = Line("{seat} [has|have] the knack: {roll}", "good")
    no_knack = Line("{seat} miss[es] the knack: {roll}", "dim")
    knack_tied = Line("The best rolls tie, so nobody has the knack.", "dim")
    cheat_noticed = Line("{seat}'s cheat is noticed. The GM must rule on it.", "bad")
    cheat_failed = Line("{seat}'s cheat does not come off.", "bad")
    hand_killed = Line("The GM calls the hand dead.", "bad")
    # At the door of a den.
    purse_refilled = Line("Since last time, the house has put {money} in {seat}'s purse.", "dim")
    purse_spent = Line("Since last time, {money} of {seat}'s has gone to the house.", "dim")
    still_holds = Line("{seat} [has|have] {text}, won from {seats}.", "story")
    debt_paid = Line("{seat} pay[s] {seats} {money} of an old debt.", "good", Means.OUTCOME)
    debt_carried = Line("{seat} still owe[s] {seats} {money}.", "story")
    let_in = Line("{seat} [is|are] known here as a cheat, and [is|are] let in.", "story")
    turned_away = Line("{seat} [is|are] turned away at the door.", "bad", weight=5)
    # Accusations and tells.
    accused = Line("{seat} accuse[s] {seats} of cheating!", "bad", Means.ACCUSATION)
    proved = Line("{seat} [has|have] the proof against {seats}.", "bad")
    unproved = Line("{seat} can prove nothing against {seats}.", means=Means.OUTCOME)
    insult_paid = Line("{seat} pay[s] {seats} {money} for the insult.", means=Means.OUTCOME)
    insult_unpaid = Line("{seat} [has|have] nothing to pay {seats} for the insult.", "dim")
    tell = Line("{seat} read[s] a tell. {text}", "story")
    no_tell = Line("{seat} can make nothing of {seats}.", "dim", Means.OUTCOME)
    tell_was = Line("{seat}'s reading is a {text} one.", "dim")
    # Sides, the goal and patience.
    ally_helped = Line("{seat} help[s] {seats}: {text}.", "good")
    barred = Line("{seat} may help and signal no more.", "bad")
    goal_set = Line("The goal: {text}.", "story")
    goal_dropped = Line("This game is played without the goal. {text}", "story")
    goal_met = Line("The goal is met! {text}: done.", "win", Means.GOAL_MET, weight=10)
    goal_lost = Line("The goal is lost: {text}.", "bad", Means.GOAL_LOST, weight=10)
    played_on = Line("The game goes on.", "story")
    patience_lost = Line("{seat}'s patience falls to {n}: {text}.", "bad", Means.PATIENCE)
    patience_won = Line("{seat}'s patience rises to {n}: {text}.", "good", Means.PATIENCE)
    not_soothed = Line("{seat} [gets|get] nowhere with {seats}.", "dim", Means.OUTCOME)
    grew_wary = Line("{seat} {text}, and now watches closely.", "bad", Means.WARY, weight=4)
    got_up = Line(
        "{seat} [has|have] had enough, and leave[s] with {money}.", "bad", Means.GETS_UP, weight=8
    )
    left_broke = Line("{seat} leave[s] with nothing.", "bad", Means.GETS_UP, weight=5)
    kept_seated = Line("The GM keeps {seat} at the table.", "story")
    let_go = Line("The GM leaves {seat} free to go.", "story")
