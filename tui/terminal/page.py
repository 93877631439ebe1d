"""Something to read, which scrolls."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from tui.terminal.draw.ink import Row, Span, alarm, spread, under, wrap
from tui.terminal.drawn import DrawnScreen
from tui.terminal.keys import Actions, Key

FAR = 10**9
SCROLL_KEYS = (
    Key("↑↓ Space", "page down", "scroll", also=(" ", "pagedown")),
    Key("PageUp", "page up", also=("b",)),
    Key("Up", "up", also=("k",)),
    Key("Down", "down", also=("j",)),
    Key("Home", "first"),
    Key("End", "last"),
)
BACK = Key("q", "back", "back", also=("escape", "backspace", "?", "l"))
ENTER_GOES_BACK = Key("Enter", "back")


def scrolling(scroll: Callable[[int], object], page: int) -> Actions:
    steps = {"up": -1, "down": 1, "page up": -page, "page down": page, "first": -FAR, "last": FAR}
    return {action: partial(scroll, step) for action, step in steps.items()}


def draw_page(
    screen: DrawnScreen, title: str, place: str, rows: list[Row], width: int, height: int
) -> list[Row]:
    """The rows between a title and the keys, under any warning of the screens beneath."""
    top = spread([Span(f" {title}", "accent bold")], [Span(f"{place} ", "dim")], width)
    if warning := "".join(beneath.warning for beneath in screen.beneath()):
        top = alarm(warning, width)
    message = wrap([Span(" "), screen.message], width, 1) if screen.message.text else []
    body = (rows + [[]] * height)[: height - 2 - len(message)]
    return screen.over_the_keys([under("bar", top), *body, *message], width, height)


class Page(DrawnScreen):
    """`content` draws it for a width and a height. It may bring `keys` and `actions` of its own."""

    def __init__(
        self,
        title: str,
        content: Callable[[int, int], list[Row]],
        keys: Sequence[Key] = (ENTER_GOES_BACK,),
        actions: Actions | None = None,
    ) -> None:
        super().__init__()
        # The page's own letters come before the spare ones that scroll, such as `k`.
        in_the_footer, *spare = SCROLL_KEYS
        self.keys = (in_the_footer, *keys, *spare, BACK)
        self._title, self._actions = title, dict(actions or {})
        self._content = lru_cache(maxsize=1)(content)
        self._top = 0
        self._scrolls = False

    def actions(self) -> Actions:
        moves = scrolling(self._scroll, self.app.size.height - 3) if self._scrolls else {}
        return {**moves, **self._actions, "back": self.close}

    def draw(self, width: int, height: int) -> list[Row]:
        room = height - 2
        rows = self._content(width, room)
        self._scrolls = len(rows) > room
        self._top = max(0, min(self._top, len(rows) - room))
        shown = rows[self._top : self._top + room]
        place = f"{self._top + len(shown)}/{len(rows)}" * self._scrolls
        return draw_page(self, self._title, place, shown, width, height)

    def _scroll(self, rows: int) -> None:
        self._top += rows
