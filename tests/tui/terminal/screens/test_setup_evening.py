"""What set-up does for a whole evening: the party, the length, the field, phones and spells."""

import pytest
from msgspec import structs

from engine.recap.forecast import Totals, forecast
from saves.characters import read_character
from saves.characters.roster import own_characters, store
from saves.characters.winnings import write_back
from saves.library import EXAMPLES
from saves.library.tablefile import demo_table, demos
from tests.tui.terminal.piloting import until
from tests.tui.terminal.screens.forms import from_home
from tui.terminal.screens.setup import chances


def foretell(monkeypatch, **figures):
    """Have every forecast be one real game's, with these figures."""

    async def forecasts(setup, games, seed):
        totals = Totals.empty(setup)
        totals.play(setup, seed)
        yield structs.replace(forecast(setup, [totals]), **figures)

    monkeypatch.setattr(chances, "forecasts", forecasts)


async def test_a_typed_party_is_kept_unasked_and_seated_again_with_one_key():
    async with from_home("n") as gm:
        await gm.press("right", "enter", "a", *"Ann", "enter", "a", *"Bob", "enter", "n", "s")
    assert [one.name for one in own_characters()] == ["Ann", "Bob"]
    async with from_home("n") as gm:
        assert "p seats the last party again: Ann and Bob." in gm.text
        await gm.press("p", "s")
        game = gm.player.game
    assert (game.ruleset.id, [seat.name for seat in game.table.seats]) == ("dnd5e", ["Ann", "Bob"])


async def test_a_typed_namesake_is_the_rosters_character_only_if_the_gm_says_so():
    (ann,) = store([read_character("savage-worlds", {"name": "Ann", "stack": "70 gp"})])
    async with from_home("n") as gm:
        await gm.press("enter", "a", *"Ann", "enter")
        assert "70 gp). Is this the same character" in gm.text
        await gm.press("n", "e", "enter", "a", *"Ann", "enter", "y")
        assert "Anne new" in gm.text and "The result goes to the roster's Ann" in gm.text
        assert [chair.character.id for chair in gm.app.screen.draft.chairs] == ["", ann.id]


async def test_the_roster_shows_running_winnings():
    game = demo_table("riverboat").start(1)
    game.autoplay()
    write_back(game)
    first = next(seat for seat in game.table.seats if seat.name == own_characters()[0].name)
    async with from_home("c") as gm:
        assert f"{game.table.currency.signed(first.net)} from 1 game" in gm.text


async def test_the_first_purse_that_is_typed_names_the_currency_for_the_rest():
    async with from_home("n") as gm:
        await gm.press("enter", "a", "A")
        await gm.fill("Money", "$50")
        await gm.press("enter")
        assert gm.app.screen.draft.rules.entries.default("buy_in") == "$0"
        await gm.press("a", "B")
        await gm.fill("Money", "5 gp")
        await gm.press("enter")
        assert '"gp" is not a coin here' in gm.text


@pytest.mark.parametrize(("games", "shown"), [(199, False), (200, True)])
async def test_chances_wait_for_a_sample_that_means_something(monkeypatch, games, shown):
    foretell(monkeypatch, games=games, minutes=24)
    async with from_home("n", pause=0) as gm:
        await gm.press("enter", "n", "n")
        await until(lambda: "About 25 minutes" in gm.text)
        assert ("%" in gm.text, "Shorten" in gm.text) == (shown, False)


async def test_a_scene_of_over_an_hour_is_shortened_with_one_key(monkeypatch):
    foretell(monkeypatch, games=50, minutes=100, rounds=20)
    async with from_home("n", pause=0) as gm:
        await gm.press("right", "enter", "n", "n")
        await until(lambda: "Shorten: hands to play 10" in gm.text)
        await gm.press("c", "s")
        assert gm.player.game.table.rules.hands_to_play == 10


async def test_a_field_is_filled_in_one_step_and_one_of_its_npcs_is_given_a_bye():
    async with from_home("n") as gm:
        await gm.fill("Fill the field to", "24")
        await gm.press("enter")
        assert "Seats (24)" in gm.text
        await gm.press("enter")
        await gm.go_to("▼")
        await gm.press("enter")
        await gm.go_to("Bye")
        await gm.press("y", "enter", "s")
        sheets = [seat.sheet for seat in gm.player.game.table.seats]
    assert (len(sheets), sum(sheet.bye for sheet in sheets)) == (24, 1)


async def test_a_character_is_put_on_the_rail():
    async with from_home("n") as gm:
        await gm.press("enter", "n", "n", "n", "w")
        assert f"{gm.app.screen.draft.setup().sheets[-1].name} rail" in gm.text
        assert gm.app.screen.draft.setup().sheets[-1].on_rail


async def test_a_table_file_is_opened_after_asking_about_what_it_replaces(tmp_path):
    (tmp_path / "bad.toml").write_text('game = "sw"\nrounds = "x"')
    async with from_home("n") as gm:
        await gm.press("enter", "n", "l")
        await gm.paste(str(tmp_path / "bad.toml"))
        await gm.press("enter")
        assert "is not a whole number" in gm.text
        await gm.press("ctrl+u")
        await gm.paste(str(EXAMPLES / "dnd35.toml"))
        await gm.press("enter", "y")
        assert gm.app.screen.draft.setup() == demo_table("dnd35")
        assert demo_table("dnd35").sheets[0].name in gm.text


async def test_spells_are_added_changed_and_put_back():
    async with from_home("n") as gm:
        await gm.press("right", "right")
        await gm.go_to("Own spells")
        await gm.press("enter", "enter")
        await gm.fill("Amount", "9")
        await gm.press("enter", "a", "enter")
        assert "Name: One is needed." in gm.text
        await gm.press(*"Jinx")
        await gm.fill("Rolls", "cheat, dance")
        await gm.press("enter")
        assert 'Rolls: "dance" is not' in gm.text
        await gm.press("ctrl+w", "enter", "q")
        changed, jinx = gm.app.screen.draft.rules.read().spells
        assert (changed.amount, changed.lasts, jinx.rolls) == (9, "sitting", ("cheat",))
        await gm.press("enter", "d", "y", "q")
        assert gm.app.screen.draft.rules.read().spells == (jinx,)


async def test_a_spell_with_only_a_name_is_explained_with_no_stray_full_stop():
    async with from_home("n") as gm:
        await gm.press("right", "right")
        await gm.go_to("Own spells")
        await gm.press("enter", "a", *"Jinx", "enter")
        assert "━ Add one of your own" in gm.text


async def test_phones_are_let_in_from_home_or_set_up_and_then_hold_the_cards():
    async with from_home("h") as gm:
        assert gm.app.phones
        await gm.press("n", "enter", "n", "n")
        assert gm.app.screen.draft.setup().rules.hands == "devices"
        await gm.press("h")
        assert (gm.app.phones, gm.app.screen.draft.setup().rules.hands) == (False, "peek")


async def test_the_home_screen_offers_the_riverboat():
    async with from_home(str((list(demos()).index("riverboat") + 1) % 10)) as gm:
        assert len(gm.player.game.table.seats) == 24
