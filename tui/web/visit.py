"""One open page: a seat, a watcher, or someone at the door."""

from msgspec import Struct

from engine.errors import Refused
from engine.questions import Question
from tui.hosting.lobby.doors import Doors
from tui.hosting.lobby.interview import SHEET, interview
from tui.hosting.lobby.venue import Newcomer, Venue
from tui.hosting.viewers import wire
from tui.hosting.viewers.joining import Knock
from tui.present.parts import Choice, Prompt
from tui.web.channel import Line, PageChannel
from tui.web.messages import (
    Admitted,
    Ask,
    AtTheDoor,
    Declined,
    Introduce,
    Join,
    Knocked,
    Lapsed,
    Upload,
    Worded,
)
from tui.web.uploads import Uploads

KNOCKS_A_VISIT = 10


def _ask_for_a_page(question: Question) -> Ask:
    """At the door there is no view to word it by, and no secret."""
    prompt = Prompt(
        id=question.id,
        seat=question.seat,
        title="This has changed. " * question.changed + question.prompt,
        kind=question.kind,
        choices=tuple(Choice(value=one.value, label=one.label) for one in question.options),
        notes=question.note,
        default=None if question.default is None else question.default_label,
    )
    return Ask(prompt, question.least, question.most, upload=question.topic == SHEET)


class Visit:
    def __init__(self, line: Line, doors: Doors[Venue], uploads: Uploads) -> None:
        self.channel = PageChannel(line, self._at_the_door)
        self.offered: tuple[str, ...] = ()
        self.code = self.room_key = ""
        self.watching = False
        self._doors, self._uploads = doors, uploads
        self._knock: Knock | None = None
        self._knocks = 0
        self._told: dict[type[wire.Message], wire.Message] = {}

    def keep_told(self, message: wire.Message) -> None:
        """Send it, unless it is what the page was last told."""
        if self._told.get(type(message)) != message:
            self._told[type(message)] = message
            self.channel.tell(message)

    async def stay(self) -> None:
        """Until the page leaves. One that may not watch is never the hub's to serve."""
        try:
            if self.code or self.watching:
                await self._doors.venue.attend(self.channel, self.code)
            else:
                await self.channel.receive()
        finally:
            self._withdraw()

    def send_away(self, reason: str) -> None:
        self.channel.tell(wire.Goodbye(reason))
        self.channel.close()

    async def _at_the_door(self, request: AtTheDoor) -> None:
        if self.code:
            raise wire.Garbled
        self._withdraw()
        venue = self._doors.venue
        try:
            match request:
                case Join(int(seat), name):
                    self._ask_for(seat, name)
                case Introduce():
                    self.channel.tell(self._introduce(request))
                case Upload(size):
                    word = await self._uploads.take(self.channel, size, venue.system.id)
                    self.channel.tell(wire.Reply(text=word))
        except Refused as refusal:
            why = str(refusal)
            self.channel.tell(Declined(why) if isinstance(request, Join) else wire.Reply(why))

    def _introduce(self, request: Introduce) -> Struct:
        venue = self._doors.venue
        found = interview(venue, request.start, request.answers, self._uploads.sheets)
        if isinstance(found, Question):
            return Worded(_ask_for_a_page(found))
        self._ask_for(found, found.character.name)
        return wire.Reply()

    def _ask_for(self, wanted: int | Newcomer, name: str) -> None:
        def hear_back(code: str | None) -> None:
            if code is None and isinstance(wanted, Newcomer):
                self.channel.tell(Lapsed())
            else:
                self.channel.tell(
                    Admitted(code) if code else Declined("The GM said no to that seat.")
                )

        self._knocks += 1
        if self._knocks > KNOCKS_A_VISIT:
            raise wire.Garbled
        self._knock = self._doors.joining.knock(wanted, name, hear_back)
        self.channel.tell(Knocked(self._knock.name, self._knock.word))

    def _withdraw(self) -> None:
        if self._knock:
            self._doors.joining.withdraw(self._knock)
            self._knock = None
