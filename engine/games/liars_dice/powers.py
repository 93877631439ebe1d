"""The GM's powers at liar's dice."""

import re

from engine.core.play import Play
from engine.errors import Refused
from engine.events import GM_ONLY
from engine.games.liars_dice import hand, pot
from engine.games.liars_dice.lines import Told
from engine.games.liars_dice.state import UNSEEN, Bidder, DiceTable
from engine.powers.asking import ask_seat, ask_text
from engine.powers.pot import ask_flip, bet_the_ranch, flip_the_table, share_the_pot
from engine.rulebook.ruleset import Power
from engine.words.text import counted


def _stop_the_hand(play: Play[DiceTable]) -> None:
    if hand.void(play):
        play.table.last_round = False
        hand.end_hand(play)


def end_game(play: Play[DiceTable]) -> None:
    _stop_the_hand(play)
    pot.finish(play)


def flip_table(play: Play[DiceTable]) -> None:
    fate, takers = ask_flip(play, play.table.ready())
    play.tell(Told.table_flipped)
    _stop_the_hand(play)
    if fate == "refund":
        pot.refund(play)
    else:
        share_the_pot(play, takers, Told.grabbed)
    pot.end_with_no_winner(play)


def _riggable(table: DiceTable) -> list[Bidder]:
    return [seat for seat in table.dealt_in() if seat.sheet.npc and UNSEEN not in seat.dice]


def rig_dice(play: Play[DiceTable]) -> None:
    seat = ask_seat(play, "Whose dice?", _riggable(play.table))
    wanted = counted(len(seat.dice), "face")
    typed = re.sub(r"[\s,]", "", ask_text(play, "What do they show?", note=f"{wanted}, 1 to 6."))
    if not re.fullmatch(f"[1-6]{{{len(seat.dice)}}}", typed):
        raise Refused(f"Give {wanted} from 1 to 6.")
    seat.dice = tuple(map(int, typed))
    play.tell(Told.dice_rigged, seat, text=" ".join(typed), to=GM_ONLY)


POWERS: tuple[Power[DiceTable], ...] = (
    Power("end-game", "End the game", "The most dice take the pot, now.", end_game, group="Pace"),
    bet_the_ranch("An item or an IOU goes in the pot, to the game's winner.", DiceTable.ready),
    flip_the_table("End the game. Refund the pot, split it, or let someone grab it.", flip_table),
    Power(
        "rig-dice",
        "Rig an NPC's dice",
        "Choose what lies under their cup, unseen.",
        rig_dice,
        secret=True,
        when=lambda table: bool(_riggable(table)),
        why_not="No NPC has dice under a cup that the app shook.",
        group="Rigging",
    ),
)
