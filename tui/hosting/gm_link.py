"""The GM's link, which adds powers, undo, the save and the players' devices."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from engine.core.answers import read_answer
from engine.core.dialog import Answered, Conversation
from engine.errors import Refused
from engine.events import GM_VIEWER, SHARED_VIEWER, Event
from engine.questions import Question
from engine.view import Offer, View
from saves.library.opening import fresh_seed
from saves.library.preferences import Preferences
from tui.hosting.host import Host
from tui.hosting.link import LocalLink
from tui.hosting.pacing import PACES
from tui.hosting.serving import Services
from tui.hosting.ways.options import ServeOptions

if TYPE_CHECKING:
    from tui.hosting.looking_back import LookingBack

_FROM_THE_ROSTER = Offer(
    id="roster",
    title="Seat someone from the roster",
    help="One of your own characters, or of the ready cast.",
    group="Seats",
)

PLAY_AGAIN = Offer(
    id="again", title="Play again", help="Deal the same table, in a new save.", group="Game"
)
KEEP_AS_DEN = "keep"


class GmLink(LocalLink):
    """Its `viewer` changes for the length of a peek."""

    def __init__(self, host: Host, serving: ServeOptions, *, private: bool) -> None:
        self.usual_viewer = GM_VIEWER if private else SHARED_VIEWER
        super().__init__(host, self.usual_viewer)
        self.services = Services(host, serving)
        self.table = 0
        """Which of several tables in play to look at. 0 leaves it to the game."""
        self._round = 0
        self.news = host.keeper.news
        self.undo, self.redo, computer = host.undo, host.redo, host.computer
        self.pause, self.hurry = computer.pause, computer.hurry
        self.deal_now, self.skip_show = computer.deal_now, computer.skip_show
        self.save_as, self.make_sure_of_the_save = host.save_as, host.keeper.make_sure

    @property
    def peeking(self) -> bool:
        return self.viewer != self.usual_viewer

    @property
    def save_error(self) -> str:
        return self._host.keeper.error

    @property
    def can_redo(self) -> bool:
        return bool(self._host.game.history.undone)

    @property
    def den(self) -> str:
        """The name of this game's den, if it has one."""
        return self._host.game.den

    @property
    def has_computer_seats(self) -> bool:
        return any(seat.sheet.computer for seat in self._host.game.table.seats)

    @property
    def outcome(self) -> Sequence[Event]:
        """What the last power told, and nothing of what play did next."""
        return self._host.game.outcome

    def view(self) -> View:
        computer, now = self._host.computer, self._host.game.table.round
        last = computer.table_on_show if now == self._round else 0
        view = self._host.view(structs.replace(self.viewer, table=self.table, last_table=last))
        computer.table_on_show, self._round = view.scene.table, now
        view.viewer = self.viewer
        return view

    def usual_view(self, *, log: int) -> View:
        """With the latest events of every table in play."""
        view = self._host.view(self.usual_viewer, log=0)
        view.log = self._host.log(self.usual_viewer, log)
        return view

    async def let_the_computer_play(self) -> None:
        while self._host.computer.turns():
            await self._host.computer.play()

    @property
    def outcome_heard(self) -> Sequence[Event]:
        """The same, as far as this viewer may know of it."""
        return list(self._host.game.heard(self.outcome, self.viewer))

    def powers(self) -> list[Offer]:
        game = self._host.game
        return [*game.power_offers(), PLAY_AGAIN if game.table.finished else _FROM_THE_ROSTER]

    def closed_moves(self) -> list[Offer]:
        return self._host.game.barred_moves(self.viewer)

    async def use(self, power_id: str, answers: Sequence[Answered]) -> Question | None:
        """Use a power with these answers, or change nothing and return its next question."""
        if power_id == _FROM_THE_ROSTER.id:
            return self._seat_from_the_roster(answers)
        if power_id == PLAY_AGAIN.id:
            return self._play_again(answers)
        if power_id == KEEP_AS_DEN:
            return self._keep_as_den(answers)
        return self._host.use(power_id, answers)

    def set_pace(self, pace: str) -> None:
        self._host.pacing.pace = PACES[pace]
        Preferences.change(pace=pace)
        self._host.announce()

    def switch_motion(self) -> None:
        pacing = self._host.pacing
        pacing.motion = not pacing.motion
        Preferences.change(motion=pacing.motion)
        self.news.append(f"Motion is {'on' if pacing.motion else 'off'}, on every screen.")
        self._host.announce()

    def tell_the_story_so_far(self) -> None:
        if self._host.file.resumed and self._host.game.table.played:
            story = self.looking_back().story_so_far()
            self.news += [f"The story so far. {' '.join(story)}"] * bool(story)

    def looking_back(self) -> "LookingBack":
        from tui.hosting.looking_back import LookingBack  # No first frame needs a recap.

        return LookingBack(self._host.game, self.viewer)

    def _play_again(self, answers: Sequence[Answered]) -> Question | None:
        from engine.recap.again import play_again, what_carries_over  # It brings in the dens.

        game = self._host.game
        if not game.table.finished:
            raise Refused("This game is not over yet.")
        talk, question = Conversation(PLAY_AGAIN.id, answers), what_carries_over(game)
        if isinstance(carried := talk.ask(question) if question else "", Question):
            return carried
        talk.close()
        self._host.play_next(play_again(game, fresh_seed(), carried.split()))
        return None

    def _keep_as_den(self, answers: Sequence[Answered]) -> Question | None:
        table, talk = self._host.game.table, Conversation(KEEP_AS_DEN, answers)
        if not table.finished:
            raise Refused("This game is not over yet.")
        question = Question(
            topic="den",
            kind="text",
            prompt="What is the den called?",
            default=table.rules.name,
            note="It keeps the stakes, the NPCs as its regulars, and what they saw.",
        )
        if isinstance(name := talk.ask(question), Question):
            return name
        talk.close()
        self.news.append(self._host.keeper.keep_as_den(read_answer(question, name, table.currency)))
        self._host.announce()
        return None

    def _seat_from_the_roster(self, answers: Sequence[Answered]) -> Question | None:
        from saves.characters.seating import seat_from_the_roster  # The roster is slow to import.

        ruleset = self._host.game.ruleset
        return self._host.use("seat", answers, partial(seat_from_the_roster, ruleset))
