"""What every game of real poker shares: hands, betting, pots and odds.

A game extends the structs in `rules.py` and `state.py`, fills in `ruleset.py`, and builds its flow
from these parts:

    sitting.start_hand                    a step: shuffle, and move the deal
    forced.post_forced_bets               antes and blinds
    dealing.deal, draw.take_discards      cards
    betting.open_round, take_turn         a betting round, which `moves.py` lets a game narrow
    showdown.show_hands, award_pots       two steps
    sitting.HAND_OVER                     the last stage
"""
