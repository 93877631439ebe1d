"""The screens that home leads to. Their form widgets are too slow for its first frame."""

from collections.abc import Callable

from tui.terminal.screen import BaseScreen
from tui.terminal.screens.roster import RosterScreen
from tui.terminal.screens.setup.screen import SetupScreen
from tui.terminal.screens.walk_in import WalkInScreen

SCREENS: dict[str, Callable[..., BaseScreen]] = {
    "walk in": WalkInScreen,
    "set up": SetupScreen,
    "roster": RosterScreen,
}
