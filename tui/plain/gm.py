"""The GM's side of plain mode: peeks, the menu, undo and the save."""

import asyncio
import signal
from contextlib import ExitStack, suppress
from copy import copy
from functools import partial

from engine.dens.news import hooks, last_visit
from engine.errors import Refused
from engine.events import GM, SHARED_VIEWER, seat_viewer
from engine.words.text import plain
from saves.library import at_home
from saves.library.dens import open_den
from saves.savefile import SaveFile
from tui.hosting.gm_link import KEEP_AS_DEN, PLAY_AGAIN, GmLink
from tui.hosting.gm_menu import entries
from tui.hosting.host import Host
from tui.hosting.ways.options import ServeOptions
from tui.plain import speech
from tui.plain.asking import converse, line_or_cancel
from tui.plain.devices import PlainDevices
from tui.plain.speech import say
from tui.plain.table import PlainTable
from tui.present.log import sentences
from tui.present.prompts import in_order, who_peeks

_LOG_TAIL = 400


def play_plainly(file: SaveFile, *, private: bool, serving: ServeOptions) -> int:
    async def play(host: Host) -> None:
        link = GmLink(host, serving, private=private)
        if task := asyncio.current_task():
            for number in (signal.SIGHUP, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        link.tell_the_story_so_far()
        async with link.services:
            say(*link.services.greeting())
            await PlainGm(link).play()

    host = Host(file, pace=0)
    try:
        asyncio.run(play(host))
    except asyncio.CancelledError:
        return 128 + signal.SIGTERM
    finally:
        farewell = host.close()
        with suppress(OSError):  # The terminal may be what has gone.
            say(*farewell.splitlines())
    return 1 if host.keeper.error else 0


class PlainGm(PlainTable):
    link: GmLink

    def __init__(self, link: GmLink) -> None:
        super().__init__(link)
        self._peeked_at, self._outcome = "", link.outcome
        self._private_screen = ExitStack()
        self._secrets_unread = False
        self.commands |= {
            "peek": ("the asked seat's cards and choices", self._peek),
            "gm": ("the GM's menu", self._menu),
            "codes": ("every player's link, which is also copied", self._codes),
            "recap": ("the places and the turning points", self._recap),
            "discord": ("the recap as one message, which is also copied", self._discord),
            "roster": ("write a finished game's results to the roster", self._write_back),
            "again": ("deal a finished game's table again", partial(self._use, PLAY_AGAIN.id)),
            "den": ("the den's last visit and hooks, or keep a finished game as one", self._den),
            "undo": ("take back a step", link.undo),
            "redo": ("play it again", link.redo),
            "go": ("let the computer go on after an undo", lambda: link.pause(False)),
        }
        self.commands |= PlainDevices(link.services, self.keyboard).commands

    async def play(self) -> None:
        with self._private_screen:
            await super().play()
        while not self.link.make_sure_of_the_save():
            say(f"Not saved. {self.link.save_error}", "Type another file to save to.")
            try:
                if not (path := await self.keyboard.line()):
                    return
                self.link.save_as(at_home(path))
            except EOFError:
                return
            except Refused as refusal:
                say(str(refusal))

    async def is_playing(self) -> bool:
        await self.link.let_the_computer_play()
        asked = self.view.questions
        goes_on = any(q.id == self._peeked_at or q.secrecy == "private" for q in asked)
        if self.link.peeking and not goes_on:
            await self._end_the_peek()
        return await super().is_playing()

    def tell_what_is_new(self) -> None:
        self.teller.tell(self.link.usual_view(log=_LOG_TAIL))
        if self.link.peeking and self.link.outcome is not self._outcome:
            secrets = [event for event in self.link.outcome_heard if event.audience is not None]
            say(*sentences(self.view, secrets, aloud=True))
            self._secrets_unread |= bool(secrets)
        self._outcome = self.link.outcome
        say(*self.link.news)
        self.link.news.clear()

    async def take_turn(self) -> None:
        self._secrets_unread = False
        first = in_order(self.view)[:1]
        self.link.table = first[0].table if first else 0
        if self.link.viewer == SHARED_VIEWER and first and first[0].needs_a_peek:
            await self.shield(GM)
        else:
            await super().take_turn()

    async def odds(self) -> None:
        if self.link.viewer == SHARED_VIEWER:
            await self.shield(GM)
        await super().odds()

    def _recap(self) -> None:
        say(*speech.recap_in_words(self.link.looking_back().recap()))
        if self.view.finished and not self.link.den:
            say("Type den to keep this game as a den, which the party can come back to.")

    def _discord(self) -> None:
        speech.say_and_copy(self.link.looking_back().short_recap())

    async def _write_back(self) -> None:
        changes, write = self.link.looking_back().winnings()
        say(*changes, "Write this to the roster? Type yes, or a blank line to leave it.")
        agreed = plain(await line_or_cancel(self.keyboard)) in ("y", "yes")
        say(write() if agreed else "Nothing is written.")

    async def _use(self, power_id: str) -> None:
        await converse(self.keyboard, self.view, partial(self.link.use, power_id))

    async def _den(self) -> None:
        if self.link.den:
            den = open_den(self.link.den)
            await self.shield(GM)
            say(*last_visit(den), *hooks(den))
        elif self.view.finished:
            await self._use(KEEP_AS_DEN)
        else:
            raise Refused("This game is in no den. Once it is over, it can be kept as one.")

    async def shield(self, seat: int) -> None:
        if not self.link.viewer.knows(seat):
            warning = ", and stays in the scrollback" * (not self._can_hide())
            say(f"Look away: what follows is for {self.view.name_of(seat)} only{warning}.")
            say("Blank line: go on. Type cancel to stay as you are.")
            await line_or_cancel(self.keyboard)
            if self._can_hide() and not self.link.peeking:
                # Public news that comes meanwhile goes with that screen, and so is told again.
                self._private_screen.callback(setattr, self, "teller", copy(self.teller))
                self._private_screen.enter_context(speech.off_the_record())
            self.link.viewer, self._secrets_unread = seat_viewer(seat), True

    def _can_hide(self) -> bool:
        return self.keyboard.is_terminal and speech.can_unsay()

    async def _end_the_peek(self) -> None:
        if self._secrets_unread and self._can_hide():
            say("Blank line: hide this.")
            await self.keyboard.line()
        self._private_screen.close()
        self.link.viewer = self.link.usual_viewer
        say("The peek is over.")
        self.tell_what_is_new()

    async def _peek(self) -> None:
        question = self.question
        seat = who_peeks(question, self.view) if question else GM
        await self.shield(seat)
        self._peeked_at = question.id if question else ""
        view = self.view
        secrets = [event for event in view.log[-20:] if event.audience is not None]
        say(*sentences(view, secrets, aloud=True), *speech.table_in_words(view))

    async def _menu(self) -> None:
        menu = entries(acts := self.link.powers())
        power = await self.choose("The GM's menu", [*menu], acts)
        if len(within := menu.get(power, [])) > 1:
            power = await self.choose(power.title, within)
        if power.secret:
            await self.shield(GM)
        await self._use(power.id)

    async def _codes(self) -> None:
        if not self.link.services.ways:
            raise Refused("Seats are not being served. Type phones, or resume with --ssh PORT.")
        await self.shield(GM)
        speech.say_and_copy("\n".join(self.link.services.handouts()))
