"""The recap, after a game or in the middle of one, and what leads on to next week."""

from functools import partial

from engine.words.text import clean
from saves.library.recaps import Export
from tui.hosting.gm_link import KEEP_AS_DEN, PLAY_AGAIN, GmLink
from tui.present.recap.roads import roads
from tui.present.recap.sparklines import BLOCKS
from tui.terminal.draw.chart import ASCII_BLOCKS
from tui.terminal.draw.ink import Row, Span, rule, wrap
from tui.terminal.draw.recap import draw_recap
from tui.terminal.keys import Key, when
from tui.terminal.page import Page
from tui.terminal.table.screen import TableScreen

# Enter led here and is often pressed once too many, so it does not lead back.
_KEYS = (
    Key("p", "again", "play again"),
    Key("r", "write back", "write back"),
    Key("k", "keep", "keep as den"),
    Key("e", "export", "export"),
    Key("d", "export short", "Discord"),
    Key("h", "home", "home"),
    Key("s", "export secrets", "export with secrets"),
)
_YES_OR_NO = (Key("y", "write", "write it"), Key("n", "back", "leave it"))


def recap_page(table: TableScreen, link: GmLink) -> Page:
    past = link.looking_back()
    story = past.recap()

    def draw(width: int, height: int) -> list[Row]:
        blocks = BLOCKS if page.look.faces.blocks else ASCII_BLOCKS
        banner, *rows = draw_recap(story, width, height, blocks)
        taken = roads(story)
        ways = [rule("The roads they took", width, "accent")] * bool(taken)
        for road in taken:
            ways += wrap([Span(f" {road.name}  ", "name"), Span(road.text)], width, indent=3)
        return [banner, *ways, *rows]

    def export(kind: Export) -> None:
        page.say(f"Written to {clean(str(past.export(kind)))}")

    def copy_short() -> None:
        page.app.copy_to_clipboard(past.short_recap())
        page.say(f"Sent to the clipboard, and written to {clean(str(past.export('short')))}")

    def write_back() -> None:
        def write() -> None:
            page.say(write_it())
            preview.close()

        def changes(width: int, _: int) -> list[Row]:
            return [[], *(row for line in lines for row in wrap([Span(f" {line}")], width, 3))]

        lines, write_it = past.winnings()
        preview = Page("Write this to the roster?", changes, _YES_OR_NO, {"write": write})
        page.app.push_screen(preview)

    async def converse(about: str) -> None:
        page.close()
        await table.converse(partial(link.use, about))

    actions = when(
        ("again", partial(converse, PLAY_AGAIN.id), story.view.finished),
        ("keep", partial(converse, KEEP_AS_DEN), story.view.finished and not link.den),
        ("write back", write_back, story.view.finished),
        ("export", partial(export, "whole"), True),
        ("export short", copy_short, True),
        ("export secrets", partial(export, "secrets"), link.viewer.role == "gm"),
        ("home", table.tavern.go_home, True),
    )
    page = Page(f"{story.view.name} · Recap", draw, _KEYS, actions)
    return page
