"""The set-up screen. The cursor is in the house rules, where keys type, or among the seats."""

from functools import partial

from textual import events
from textual.containers import Vertical
from textual.content import Content

from engine.errors import Refused
from engine.rulebook.ruleset import GAMES, about, games_for
from engine.setup import Setup
from engine.words.text import listed
from saves.characters import Keys
from saves.characters.party import last_parties
from saves.library import file_stem
from saves.library.preferences import Preferences
from saves.library.systems import SYSTEM_FAULTS
from tui.drafting.sections import Sections
from tui.drafting.table import Draft
from tui.present.asides.length import goal_chance, how_long
from tui.terminal.draw.forecast import draw_forecast
from tui.terminal.draw.ink import Row, Span, fit, flow, rule, width_of, wrap
from tui.terminal.forms.form import Form
from tui.terminal.forms.parts import Drawing, Panel, Part, paragraph
from tui.terminal.forms.screen import FormScreen
from tui.terminal.keys import Actions, offered, when
from tui.terminal.page import Page
from tui.terminal.screens.lobby import LobbyPart
from tui.terminal.screens.roster import describe
from tui.terminal.screens.setup.chances import Chances
from tui.terminal.screens.setup.files import OpenTableScreen, SaveTableScreen
from tui.terminal.screens.setup.keys import AT_RULES, AT_SEATS, BUTTONS
from tui.terminal.screens.setup.seats import Seats
from tui.terminal.screens.setup.sections import SectionsScreen

_ROWS_AROUND_THE_FORM = 9
"""The header, the frame, the line that unfolds it, and the talk."""
_EMPTY = "Nobody is seated yet. Players whom you type in or import are kept for next time."
_AROUND_THE_CODE = (104, 8)
"""The columns and rows that the rest of the screen needs, beside the QR code."""


class SetupScreen(FormScreen):
    DEFAULT_CSS = """
    SetupScreen {
        #rules { width: 21fr; max-width: 56; max-height: 32; }
        #right { width: 19fr; max-width: 94; max-height: 32; }
        #code { display: none; margin-left: 2; }
        #chances { height: auto; min-height: 9; max-height: 50%; }
        &.wide #rules { margin-right: 2; }
        &.short #chances { display: none; }
        #rules, #right { display: none; }
        #rules.active, #right.active, &.wide #rules, &.wide #right { display: block; }
        &.narrow #rules, &.paired #rules, &.narrow #right, &.paired #right { max-width: 100%; }
    }
    """

    def __init__(self, draft: Draft | None = None) -> None:
        super().__init__("New game", "")
        self.draft = draft or Draft(next(iter(last_parties()), None), Preferences.load().game)
        self.chances = Chances(self)
        self._lobby = LobbyPart(self, self.draft)
        self._code = Drawing(lambda _: self._draw_code())
        self._code.id = "code"
        self.part = self.form = Form(self.draft.rules.entries)
        self.seats = Seats(self, self.draft, self.chances)
        self._seats_panel = Panel(
            "",
            self.seats,
            Drawing(partial(self._draw_cautions, self.seats)),
            Drawing(self._draw_length),
            Drawing(self._draw_buttons),
        )
        chart = Panel("Chances", Drawing(self._draw_chances), id="chances")
        self._right = Vertical(self._seats_panel, chart, id="right")
        below = (
            Drawing(self._draw_below_the_rules),
            Drawing(partial(self._draw_cautions, self.form)),
        )
        self.panels = [Panel("Table", self.form, *below, id="rules"), self._right, self._code]
        self.keys = AT_RULES
        if names := [character.name for character in self.seats.absent_party]:
            self.say(f"p seats the last party again: {listed(names)}.", "accent")

    def on_mount(self) -> None:
        self.call_later(self._lobby.enter)

    def note_a_key(self) -> None:
        self._lobby.follow()

    @property
    def _key_style(self) -> str:
        return "key" if self.part is self.seats else "dim"  # In the form, a letter is a letter.

    def explanation(self) -> tuple[str, Row]:
        if self.part is self.form:
            title, row = self.form.explanation()
            faulty = SYSTEM_FAULTS and self.form.line.key == "system"
            return title, [Span(" ".join(SYSTEM_FAULTS), "bad")] if faulty else row
        if not (chair := self.seats.current):
            return "Seats", [Span(_EMPTY)]
        title, row = describe(chair.character)
        note = self.seats.note(chair)
        return title, [Span(f"{note} ", "accent"), *row] if note else row

    def actions(self) -> Actions:
        return {
            **self.seats.actions(),
            **self._lobby.actions(),
            **when(
                ("party", self._seat_party, self.seats.absent_party),
                ("to seats", lambda: self._go(to_seats=True), not self.form.on_sections),
                ("sections", self._edit_sections, self.form.on_sections),
                ("shorten", self._shorten, self._shorter()),
                ("phones on", self._let_phones_in, not self.tavern.phones),
            ),
            "open": self._open,
            "to rules": lambda: self._go(to_seats=False),
            "save": self._save,
            "start": self._start,
            "odds": self._show_odds,
            "back": self._leave,
        }

    async def press(self, key: str, typed: str | None) -> None:
        """Where the screen opens, `p` does what it said, though a system begins with a P."""
        if typed == "p" and self.form.line.key == "system" and self.seats.absent_party:
            self._go(to_seats=True)
        await super().press(key, typed)

    def redraw(self) -> None:
        draft = self.draft
        draft.rules.phones = self.tavern.phones
        draft.follow_entries()
        if self.form.entries is not draft.rules.entries:
            held = self.form.line.key
            self.form.load(draft.rules.entries, unfold=False)
            self.form.point_at(held)
        self.chances.follow(draft.keys())
        self.seats.redraw()
        self.heading = (
            "New game",
            " · ".join(dict.fromkeys((draft.system.title, draft.ruleset.title))),
        )
        title = f"Seats ({len(draft.chairs) + len(self.seats.extras)})"
        if forecast := self.chances.forecast:
            title += f" · chance to win ±{max(seat.win_margin for seat in forecast.seats):.0%}"
        if title != self._seats_panel.border_title:
            self._seats_panel.border_title = Content(title)
        code = self._draw_code()
        self._code.display, self._code.styles.width = bool(code), width_of(code[0]) if code else 0
        self._right.set_class(self.part is self.seats, "active")
        super().redraw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        widget, _ = self.get_widget_at(*event.screen_offset)
        if any(isinstance(one, Panel) for one in widget.ancestors):
            self._go(to_seats=self._right in widget.ancestors)
            self.redraw()

    def _go(self, *, to_seats: bool) -> None:
        self.part, self.keys = (self.seats, AT_SEATS) if to_seats else (self.form, AT_RULES)

    def _checked(self) -> Setup:
        self._go(to_seats=False)  # A refusal leaves the cursor on the entry that caused it.
        self.form.check(self.draft.rules.read)
        if fault := self.draft.goal_fault():
            self.form.point_at("goal")
            raise Refused(fault)
        self._go(to_seats=True)
        return self.draft.setup()

    def _seat_party(self) -> None:
        self._go(to_seats=True)
        self.seats.seat_party()

    def _edit_sections(self) -> None:
        key, entries = self.form.line.key, self.form.entries
        self.open(SectionsScreen(Sections(entries.values, key, entries.settings[key])))

    async def _let_phones_in(self) -> None:
        await self._lobby.open()
        if not self._draw_code():
            await self._lobby.enlarge()

    def _draw_code(self) -> list[Row]:
        (width, height), (columns, rows) = self.app.size, _AROUND_THE_CODE
        return self._lobby.code(width - columns, height - rows)

    def _shorter(self) -> Keys:
        forecast = self.chances.length
        return self.draft.rules.shorter(forecast) if forecast else {}

    def _shorten(self) -> None:
        keys = self._shorter()
        self.draft.rules.typed |= keys
        self.say(f"Shortened to {self.draft.rules.entries.in_words(keys)}.")

    def _start(self) -> None:
        if foreign := next(filter(self.draft.is_foreign, self.draft.chairs), None):
            self.seats.ask_purse(foreign)
            return
        self._checked()
        Preferences.change(game=self.draft.game)
        self.tavern.start(self.draft.sit_down())

    def _open(self) -> None:
        self.open(OpenTableScreen(self.seats.take_up, replaces=not self.draft.is_empty))

    def _save(self) -> None:
        name = f"{file_stem(self._checked().rules.name)}.toml"
        self.open(SaveTableScreen(name, self.draft.table_file(), self.say))

    def _leave(self) -> None:
        if self.draft.is_empty:
            self.close()
        else:
            self.yes_or_no("Leave, and discard this table?", self.close)

    def _show_odds(self) -> None:
        self._checked()
        if not (forecast := self.chances.forecast):
            raise Refused(self.chances.progress)
        self.open(Page("Chances", lambda width, _: draw_forecast(forecast, width)))

    def _draw_below_the_rules(self, width: int) -> list[Row]:
        """The games while one is being chosen. Else the length, if the seats are hidden."""
        if "admit" in self._lobby.actions():
            return []
        if self.form.line.key in ("system", "game"):
            return self._draw_games(width)
        rows = 1 + self.draft.rules.has_a_goal
        return [] if self.has_class("wide") else self._draw_length(width)[:rows]

    def _draw_games(self, width: int) -> list[Row]:
        """Where there is little room they lose their heading, and then their last sentences."""

        def entry(game: str, *, brief: bool) -> list[Row]:
            name = Span(f" {GAMES[game]}: ", "accent bold" if game == self.draft.game else "bold")
            text = about(game)
            while brief and len(name.text + text) >= width and ". " in text:
                text = f"{text.rpartition('. ')[0]}."
            return wrap([name, Span(text)], width - 1, 3)

        games = games_for(self.draft.system)
        ways = [
            [row for place, game in enumerate(games) for row in entry(game, brief=place < briefs)]
            for briefs in range(len(games) + 1)
        ]
        heading = rule(f"Games for {self.draft.system.title}", width, "accent")
        room = self.app.size.height - _ROWS_AROUND_THE_FORM - len(self.form.entries.layout.usual)
        return next((rows for rows in ([heading, *ways[0]], *ways) if len(rows) <= room), [])

    def _draw_cautions(self, beside: Part, width: int) -> list[Row]:
        if beside is not self.part:
            return []
        first = "Enter, " * self.part.wants("exclamation_mark", "!")  # Or it would be typed.
        if knock := self._lobby.knock(width - 2, f"{first}!", f"{first}&"):
            return [[Span(" "), *row] for row in knock][: self.app.size.height // 2]
        rows = [row for text in self.draft.cautions() for row in paragraph(text, width, "bad")]
        return rows[: self.app.size.height // 4]

    def _draw_length(self, width: int) -> list[Row]:
        if not (forecast := self.chances.length):
            waiting = len(self.seats.items) > 1 and not self.chances.problem
            return paragraph("Timing it…" * waiting, width, "dim")
        rows = paragraph(goal_chance(forecast), width, "accent bold")
        rows += paragraph(how_long(forecast), width, "total")
        if keys := self._shorter():
            offer = f" Shorten: {self.draft.rules.entries.in_words(keys)}"
            rows += wrap([Span(" c", self._key_style, "key:c"), Span(offer, "", "key:c")], width, 3)
        return rows

    def _draw_buttons(self, width: int) -> list[Row]:
        cells = []
        for key in offered(BUTTONS, self.actions()):
            click, letter = f"key:{key.name}", f" {key.name} "
            cell = [Span(letter, self._key_style, click), Span(key.help, "", click)]
            cells.append(fit(cell, width // 2) if self.app.size.height >= 20 else cell)
        return [[Span("─" * width, "dim")], *flow(cells, width)]

    def _draw_chances(self, width: int) -> list[Row]:
        if forecast := self.chances.forecast:
            return [[Span(" "), *row] for row in draw_forecast(forecast, width - 2)]
        return paragraph(self.chances.progress, width, "dim")
