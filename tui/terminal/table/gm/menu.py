"""What is on the GM's menu."""

from collections.abc import Callable
from functools import partial

from engine.events import GM_VIEWER
from engine.questions import Question, numbered
from engine.view import Offer
from tui.hosting.gm_link import GmLink
from tui.hosting.gm_menu import entries
from tui.hosting.pacing import PACES
from tui.present.log import sentences
from tui.terminal.screens.devices import DevicesScreen
from tui.terminal.table.menu import Menu
from tui.terminal.table.peeking import GM_ONLY, Peek
from tui.terminal.table.screen import TableScreen

SCREEN_ACTS = [
    Offer(id=act, group=group, title=title, help=text)
    for act, group, title, text in (
        (
            "devices",
            "Seats",
            "Players' devices",
            "Let players in, hand out codes, see who is here.",
        ),
        ("den", "Story", "The den", "Its last visit, its hooks, and who thinks what of whom."),
        ("pace", "Pace", "The computer's pace", "How long it leaves before each move."),
        ("motion", "Pace", "Motion on or off", "Whether deals and showdowns are staged."),
        ("recap", "Game", "Recap and export", "The chart, the turning points, what to settle up."),
        ("save-as", "Game", "Save elsewhere", "Carry on in another file."),
        ("home", "Game", "Home screen", "Leave this game. It is saved."),
    )
]


def open_menu(
    table: TableScreen,
    link: GmLink,
    peek: Peek,
    *,
    save_as: Callable[[], None],
    recap: Callable[[], None],
) -> None:
    def show_the_result() -> None:
        result = " ".join(sentences(table.view, link.outcome)) or "Done."
        table.confirm(result, "hide this", lambda: None, GM_ONLY)

    def begin(power: Offer) -> object:
        """On a shared screen a secret power shows its own questions and result, and no hand."""
        step = partial(link.use, power.id)
        if power.secret and link.viewer != GM_VIEWER:
            return peek.after_a_warning(partial(table.converse, step, show_the_result, GM_ONLY))
        return table.converse(step)

    def show_the_den() -> None:
        from tui.terminal.screens.den import DenScreen  # Slow: Textual's form widgets.

        table.open(DenScreen(link.den))

    paces = numbered({name: name.capitalize() for name in PACES})
    pace = Question(topic="", prompt="How fast does the computer play?", options=paces)
    own: dict[str, Callable[[], object]] = {
        "devices": lambda: table.open(DevicesScreen(link, peek)),
        "den": partial(peek.after_a_warning, show_the_den),
        "pace": lambda: table.ask(pace, link.set_pace),
        "motion": link.switch_motion,
        "recap": recap,
        "save-as": save_as,
        "home": table.tavern.go_home,
    }

    def pick(act: Offer) -> object:
        if len(within := menu.get(act, [])) > 1:
            table.overlay = Menu(act.title, within, pick, table.edit)
            return None
        return own[act.id]() if act.id in own else begin(act)

    acts = [*link.powers(), *(act for act in SCREEN_ACTS if act.id != "den" or link.den)]
    menu = entries(acts)
    barred = [act for act in acts if act.barred]
    within = [act for some in menu.values() for act in some]
    table.overlay = Menu("The GM's menu", [*menu], pick, table.edit, barred, within)
