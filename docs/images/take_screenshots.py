"""Take the manual's screenshots, and film the README's showdown, from the running app.

    pip install -e ".[screenshots]" && python -m docs.images.take_screenshots

It needs the DejaVu Sans Mono font.
"""

import asyncio
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from docs.images.photograph import photograph
from engine.events import TABLE_VIEWER
from engine.setup import new_game
from saves.library import unused_path
from saves.library.tablefile import demo_table
from saves.savefile import SaveFile
from tui.terminal.app import TavernApp
from tui.terminal.table import motion

IMAGES = Path(__file__).parent
CAST = ["Mira", "Old Hesper", "Silk Jory", "Torvald", "Widow Vane", "Iron Jeb"]
HIGH_STAKES = {
    "game": "dnd35",
    "name": "The Three Knaves",
    "blinds": "5gp/10gp",
    "max_raise": "200gp",
    **dict.fromkeys(("limits", "bluffs", "cheating", "magic"), False),
    "seats": [{"name": name, "stack": "200gp"} for name in CAST],
}
ALL_IN = ["fold", "raise 200gp", "fold", "call", "fold"]
"""The last seat is then asked to call."""


def an_ace_on_the_table(game):
    rolls = [event.roll for event in game.view(TABLE_VIEWER, log=4).log if event.roll]
    aced = any(faces[1:] for roll in rolls for faces in roll.faces)
    return aced and len(game.table.hand()) == 4 and a_person_decides(game)


def a_person_decides(game):
    return not any(map(game.plays_itself, game.questions))


def facing_a_later_bet(game):
    table = game.table
    betting = table.betting.number and table.betting.level and table.contenders()[2:]
    return betting and a_person_decides(game)


def betting_on_the_turn(game):
    return len(game.table.board) == 4 and facing_a_later_bet(game)


SHOTS = [
    ("savage-worlds", an_ace_on_the_table, (160, 48), False),
    ("dnd5e", facing_a_later_bet, (120, 36), True),
    ("dnd35", betting_on_the_turn, (200, 55), True),
]


def played_until(name, wanted):
    for seed in range(1000):
        game = demo_table(name).start(seed)
        while game.questions and game.table.round < 4:
            if game.table.round > 1 and wanted(game):
                return game
            question = game.questions[0]
            game.answer(question.id, game.thinker(question)())
    raise LookupError(f"No game of {name} came to that.")


def before_a_fine_showdown():
    """Three are all-in, with picture cards about, and a full house wins on the river."""
    for seed in range(10_000):
        game = new_game(HIGH_STAKES, seed)
        for move in (*ALL_IN, "call"):
            game.answer(game.questions[0].id, move)
        table = game.table
        won = next(event for event in game.log(TABLE_VIEWER) if event.kind == "pot_won")
        cards = [*table.board, *(card for seat in table.seats for card in seat.cards)]
        pictures = sum(card[0] in "AKQJ" for card in cards)
        if pictures > 6 and "full" in won.text and table.board[-1] in won.cards:
            game = new_game(HIGH_STAKES, seed)
            for move in ALL_IN:
                game.answer(game.questions[0].id, move)
            return game
    raise LookupError("No deal came to that.")


def app_at(game, *, private=False):
    file = SaveFile.create(unused_path("screenshot"), game)
    return TavernApp(file, private=private, pace="normal")


def screen_of(app, cell_width):
    return photograph(map(app.screen.canvas.render_line, range(app.size.height)), cell_width)


async def take(name, wanted, size, private):
    app = app_at(played_until(name, wanted), private=private)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        image = screen_of(app, 8 if size[0] > 120 else 10)
        image.quantize(128).save(IMAGES / f"{name}.png", optimize=True)


async def film():
    """The app's clock is ours, so each frame lasts just as long as it would on a screen."""
    app, frames = app_at(before_a_fine_showdown()), []

    async def keep_a_frame(seconds):
        frames.append((screen_of(app, 6), seconds + 1e-6))

    def clock():
        return sum(seconds for _, seconds in frames)

    async with app.run_test(size=(200, 55)) as pilot:
        with patch.multiple(motion, sleep=keep_a_frame, monotonic=clock):
            await pilot.pause()
            await keep_a_frame(1.2)
            await pilot.press("c")
            await app.gm.motion.shown()
            await keep_a_frame(3)
    images = [image for image, _ in frames]
    palette = with_every_colour(images)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    lasting = [max(round(seconds * 1000), 20) for _, seconds in frames]
    first.save(IMAGES / "showdown.gif", save_all=True, append_images=rest, duration=lasting, loop=0)


def with_every_colour(images):
    """One palette for all the frames, so that each need hold only what changed."""
    sheet = Image.new("RGB", (images[0].width, images[0].height * len(images)))
    for place, image in enumerate(images):
        sheet.paste(image, (0, place * image.height))
    return sheet.quantize(255)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, TERM="xterm-256color")
        for shot in SHOTS:
            asyncio.run(take(*shot))
        asyncio.run(film())
