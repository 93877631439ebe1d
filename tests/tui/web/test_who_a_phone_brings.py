"""The roster, a sheet's doubts and a hero's figures, as a phone meets them."""

import pytest

from saves.characters import Character
from saves.characters.roster import store
from tests.tui.hosting.serving import TABLE
from tests.tui.web.browsing import with_the_page
from tests.tui.web.sockets import page_at, page_of
from tests.tui.web.test_the_lobby import in_the_lobby, introduce, upload


async def test_the_oldest_of_a_long_roster_can_be_chosen():
    store([Character("savage-worlds", {"name": f"Hero {n}", "stack": 50}) for n in range(30)])
    async with in_the_lobby() as gm, page_at(gm.address) as phone:
        (start, label), *others = (await phone.hear("door"))["starts"]
        assert label == "I've played before" and len(others) == 2
        await introduce(phone, start, "Hero 6")
        assert gm.doors.joining.waiting[0].wanted.character.name == "Hero 6"


async def test_a_players_own_sheet_is_a_wild_card_unless_it_says_otherwise():
    block = b"Etta Crane\nAttributes: Agility d8, Smarts d8, Spirit d6\nSkills: Gambling d10"
    async with with_the_page(TABLE | {"rail": False}) as table:
        for sheet, wild in ((block, True), (b"Name,Gambling,Wild Card\nDi,d10,no", False)):
            async with page_of(table) as phone:
                await introduce(phone, "sheet", (await upload(phone, sheet))["text"], "", "", "yes")
                assert "an Extra" not in table.services.joining.admit().about
                assert table.game.table.seats[-1].sheet.wild_card == wild


@pytest.mark.parametrize(
    ("heading", "more", "bennies"),
    [
        ("Etta", "", 3),
        ("Etta", "Edges: Luck", 4),
        ("Etta", "Bennies: 1", 1),
        ("Etta (Extra)", "", 0),
    ],
)
async def test_a_sheet_that_is_taken_for_a_wild_card_has_its_bennies(heading, more, bennies):
    block = f"{heading}\nAttributes: Agility d8, Smarts d8, Spirit d6\nSkills: Gambling d10\n{more}"
    async with with_the_page(TABLE | {"rail": False}) as table, page_of(table) as phone:
        sent = await upload(phone, block.encode())
        await introduce(phone, "sheet", sent["text"], "", "", "yes")
        table.services.joining.admit()
        assert table.game.table.seats[-1].sheet.starting_bennies == bennies


async def test_a_doubt_with_one_answer_is_told_to_the_gm():
    odd = b'{"name": "Etta", "str": 10, "dex": 14, "con": 12, "int": 12, "wis": 10, "cha": 15}'
    async with in_the_lobby("w", "right", "@") as gm, page_at(gm.address) as phone:
        await introduce(phone, "sheet", (await upload(phone, odd))["text"], "", "", "yes")
        assert "skills may be missed" in " ".join(gm.doors.joining.waiting[0].wanted.remarks)
