"""Setting up a new game: the house rules beside the seats."""

from tui.screens.setup.screen import SetupScreen

__all__ = ["SetupScreen"]
