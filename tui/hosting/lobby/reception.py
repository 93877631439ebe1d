"""The page, served before there is a game."""

from tui.hosting.lobby.doors import Doors
from tui.hosting.lobby.gathering import Gathering
from tui.hosting.ways.tmux import HostedGame


class Reception(Doors[Gathering]):
    """It closes as the game begins, which opens the same address. The phones come back unasked."""

    async def open(self) -> None:
        """Where it was asked for, or else on the likeliest network."""
        if self.options.web:
            await self.start("web", self.options.web)
        else:
            await self.let_phones_in(self.hosts[0])
            self.set_allow_watchers(True)

    def invite(self, showing: bool) -> None:
        """Public screens have nothing else to show, so it stays up while the doors are open."""
        super().invite(not self._closed)
        if hosted := HostedGame.around_this_process():
            hosted.invite(self.venue.invitation)

    def close(self) -> None:
        super().close()
        self.invite(False)

    def _on_change(self) -> None:
        self.invite(True)
        super()._on_change()
