"""Make docs/images/phone.png from the real page. It needs Chromium and the `test` extra.

python -m docs.images.take_phone_screenshot
"""

import asyncio
import os
import tempfile
import tomllib
from io import BytesIO
from pathlib import Path

from PIL import Image

from engine.events import GM_VIEWER
from saves.library import EXAMPLES
from tests.tui.web.browsing import PHONE, Browser, launched, with_the_page

SIZE, GAP = {"width": 380, "height": 760}, 40
SCENES = {
    "savage-worlds": lambda game, asked: any(option.card for option in asked.options[1:]),
    "dnd35": lambda game, asked: asked.option("call") and game.view(GM_VIEWER).scene.board,
    "dnd5e": lambda game, asked: asked.kind == "many",
}


async def picture_of(browser, example, is_the_moment):
    keys = tomllib.loads((EXAMPLES / f"{example}.toml").read_text(encoding="utf-8"))
    async with with_the_page(keys, seed=4) as table:
        game = table.game
        while not any(q.seat == 0 and is_the_moment(game, q) for q in game.questions):
            asked = game.questions[0]
            table.host.answer({asked.id: game.thinker(asked)()})
        url = table.page_url(0)
        page = await browser.open(url, PHONE, viewport=SIZE, device_scale_factor=2)
        await page.wait_for_selector(".question:enabled")
        for card in (await page.locator(".pick").all())[-2:]:
            await card.tap()
        return Image.open(BytesIO(await page.screenshot()))


async def main():
    async with launched() as chromium:
        browser = Browser(chromium)
        shots = [await picture_of(browser, *scene) for scene in SCENES.items()]
    step = shots[0].width + GAP
    sheet = Image.new("RGB", (step * len(shots) - GAP, shots[0].height), "#808080")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (step * place, 0))
    sheet = sheet.resize((sheet.width * 2 // 3, sheet.height * 2 // 3), Image.LANCZOS)
    palette = sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=20)
    sheet.quantize(palette=palette).save(Path(__file__).with_name("phone.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        asyncio.run(main())
