"""The house rules of a game that lasts so many hands."""

from engine.core.state.rules import Rules


class SoManyHands(Rules, frozen=True, kw_only=True):
    hands_to_play: int = 0
    """Each game declares it again, with its own help and default."""

    @property
    def open_ended(self) -> bool:
        return not self.hands_to_play

    @property
    def set_length(self) -> int:
        return self.hands_to_play

    @property
    def workload(self) -> int:
        return 2 * self.hands_to_play

    def shortened(self, rounds: int, seats: int) -> dict[str, object]:
        return {"hands_to_play": rounds}
