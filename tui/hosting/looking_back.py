"""What the GM can make of a game so far: its recap, its exports and its winnings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.events import TABLE_VIEWER, Viewer
from engine.game import Game
from engine.recap import Recap, recap
from saves.characters.winnings import preview, write_back
from saves.library.recaps import Export, unused_recap_path, write_recap
from tui.present.recap.markdown import exported
from tui.present.recap.story import story_so_far


class LookingBack(NamedTuple):
    game: Game
    viewer: Viewer

    def story_so_far(self) -> list[str]:
        return story_so_far(self.game, TABLE_VIEWER)

    def recap(self) -> Recap:
        return recap(self.game, self.viewer)

    def short_recap(self) -> str:
        return exported(self.game, "short")

    def export(self, kind: Export) -> Path:
        path = unused_recap_path(self.game.table.rules.name + f" {kind}" * (kind != "whole"))
        write_recap(path, exported(self.game, kind), private=kind == "secrets")
        return path

    def winnings(self) -> tuple[list[str], Callable[[], str]]:
        """What the game would change in the roster, and the way to write that."""
        return preview(self.game), partial(write_back, self.game)
