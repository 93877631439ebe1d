"""Fitting the knack, cheating and accusations to a game's flow and ruleset."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from engine.core.play import Play
from engine.dice.chance import Stream
from engine.events import GM, Viewer
from engine.npcs.temperament import Choice
from engine.questions import Question
from engine.rulebook.open_night import open_night
from engine.rulebook.ruleset import Ruleset
from engine.rulebook.side_rolls import Grade
from engine.side.sharping import caught, cheating, knack
from engine.side.sharping.terms import Terms
from engine.view import Scene, Tag, View

_KNACK = Tag("knack", "good")


class Sharping(Terms):
    roll_for_the_knack = knack.roll

    def before_turn(self, play: Play[Any], doing: str) -> str | None:
        """Opens each step that waits for seats `doing` something, and returns as a step does.

        Whatever it does is a step of its own. It stands back while answers are waiting to be used.
        """
        table = play.table
        if table.catches and all(map(caught.is_a_ruling, play.answers)):
            return self._rule(play, doing) or str(table.step)
        if play.answers or not (table.rules.knack or table.rules.cheating) or table.between_rounds:
            return None
        for seat in self.to_act(table):
            done = dict(seat.lately)
            knack.use_unbidden(self, play, seat)
            if table.rules.cheating and (seat.sheet.computer or play.unattended):
                cheating.give_in_to_temptation(self, play, seat)
            if seat.lately != done:
                return str(table.step)
        return None

    def equip(
        self,
        ruleset: Ruleset[Any],
        *,
        insult: Callable[[Play[Any], Any, Any], None],
        grade: Callable[[Any, Any], Grade | None],
        is_bluffing: Callable[[Any, Any], bool] = lambda *_: False,
        glimpse: Callable[[Play[Any], Any, Any, Any], None] | None = None,
    ) -> Ruleset[Any]:
        """With the side moves, the standing answer, the tag, the rail, accusations and tells."""

        def scene(table: Any, viewer: Viewer) -> Scene:
            shown = ruleset.scene(table, viewer)
            for seat in shown.seats if table.rules.knack else ():
                if seat.in_hand and knack.has_it(table, table.seats[seat.index]):
                    seat.tags = (*seat.tags[:1], _KNACK, *seat.tags[1:])
            return shown

        def advise(view: View, question: Question, luck: Stream) -> Choice:
            return caught.lenient(question) or ruleset.advise(view, question, luck)

        asks = bool(self.knack_help)
        night = open_night(
            ruleset.system, catch=caught.proved, insult=insult, grade=grade, gamble=self.gamble
        )
        return structs.replace(
            ruleset,
            side_moves=(*[knack.move(self)] * asks, *ruleset.side_moves, cheating.move(self)),
            standing_answers=(*ruleset.standing_answers, *[knack.ASK_AT_ONCE] * asks),
            night=structs.replace(
                night,
                watch_help="A cheat must get past your eyes too, and you accuse with an edge.",
                cheats_are_secret=lambda table: table.rules.cheating,
                is_bluffing=is_bluffing,
                glimpse=glimpse,
            ),
            scene=scene,
            advise=advise,
        )

    def _rule(self, play: Play[Any], doing: str) -> str | None:
        waited_for = () if play.table.between_rounds else self.to_act(play.table)
        cover = caught.Cover(waited_for[0].index if waited_for else GM, doing)
        return caught.rule_on(play, cover, self.kill, self.forfeit, self.withdraw)
