"""What a staged step is made of. `staging` makes them, and a face plays them in order."""

from typing import Literal, NamedTuple

from msgspec import Struct, structs

from engine.cards import Card
from engine.core.kinds import Tone
from tui.present.parts import Picture, Result

BeatKind = Literal[
    "bet", "deal", "turn", "street", "lift", "roll", "win", "award", "headline", "pause"
]
HeadlineKind = Literal[
    "joker", "caught", "out", "heat", "champion", "flipped", "challenge", "leaves", "verdict"
]


class Headline(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """News that takes the screen for a moment."""

    kind: HeadlineKind
    title: str
    text: str = ""
    tone: Tone = "plain"
    cards: tuple[Card, ...] = ()
    podium: tuple[Result, ...] = ()


class Beat(Struct, frozen=True, omit_defaults=True):
    kind: BeatKind
    seconds: float
    seats: tuple[int, ...] = ()
    """Whose chips, cards or dice are moving."""
    picture: Picture | None = None
    """The table as it stands meanwhile, with no log. None if nothing is held back."""
    unlogged: int = 0
    """How many lines at the end of the step's log are yet to be shown."""
    headline: Headline | None = None

    def instead_of(self, picture: Picture) -> Picture:
        """What to show during this beat of the step that ends in that picture."""
        if self.picture is None:
            return picture
        log = picture.log[: len(picture.log) - self.unlogged]
        return structs.replace(self.picture, log=log)


class Frame(NamedTuple):
    """One instant of a beat."""

    beat: Beat
    progress: float = 0.0
    """From 0 to 1."""
    tick: int = 0
    """How many frames of the beat have gone before."""
