import stat

import pytest
from markdown_it import MarkdownIt

from engine.events import GM_VIEWER, TABLE_VIEWER
from engine.recap import recap
from engine.setup import new_game
from saves.savefile import SaveFile, save_game
from tests.tui.terminal.piloting import playing
from tui.cli import main
from tui.present.recap.markdown import literal, recap_markdown
from tui.terminal.draw.ink import text_of, width_of
from tui.terminal.draw.recap import draw_recap
from tui.terminal.screens.home import HomeScreen

SEED = "a-seed-to-look-for"
AWKWARD = [
    "<script>alert(1)</script>",
    "[Kid](x.md) ![y](z.png) [[note]]",
    "a | b \\| c \\",
    "``` `code` ~~~",
    "**bold** _thin_ ~~gone~~",
    "# Heading",
    "1. First",
    "- dash",
    "---",
    "> quote",
    "https://example.com www.example.com a@example.com",
    "&amp; &#60; D&D",
]


def finished(names=("Ann", "Bob", "Cy"), **rules):
    keys = {"game": "dnd5e", "name": "The Snug", "rounds": 3} | rules
    game = new_game(keys | {"seats": [{"name": name} for name in names]}, SEED)
    game.autoplay()
    return game


def read(markdown):
    """The kinds of inline markup that a reader finds, and each run of text."""
    inlines = [t.children for t in MarkdownIt("gfm-like").parse(markdown) if t.type == "inline"]
    kinds = {child.type for children in inlines for child in children}
    return kinds, ["".join(child.content for child in children) for children in inlines]


@pytest.fixture
def save(tmp_path):
    save_game(finished(), tmp_path / "snug.toml")
    return tmp_path / "snug.toml"


@pytest.mark.parametrize("text", AWKWARD)
@pytest.mark.parametrize("frame", ["{}", "- {}", "# {}", "| {} |\n| --- |"])
def test_text_stays_text_anywhere_in_markdown(frame, text):
    assert read(frame.format(literal(text))) == ({"text"}, [text])


def test_names_and_narration_stay_text_in_an_export():
    seats = [{"name": name} for name in AWKWARD[:7]]
    game = new_game({"game": "dnd5e", "name": AWKWARD[0], "rounds": 2, "seats": seats}, 1)
    game.use("narrate", [AWKWARD[10]])
    game.autoplay()
    kinds, texts = read(recap_markdown(game, secrets=True))
    assert kinds <= {"text", "code_inline", "strong_open", "strong_close", "em_open", "em_close"}
    assert {*AWKWARD[:7], AWKWARD[10]} <= set(texts)


def test_an_export_holds_secrets_only_when_asked_and_never_the_seed(save, capsys):
    assert main(["export", str(save)]) == 0
    public = capsys.readouterr().out
    assert main(["export", str(save), "--secrets"]) == 0
    secret = capsys.readouterr().out
    for part in ("# The Snug", "## Settle up", "hand by hand", "## Turning points", "### Hand 3"):
        assert part in public
    assert "is dealt" in secret
    assert "is dealt" not in public
    assert SEED not in public + secret


def test_an_export_never_replaces_a_file_and_one_with_secrets_is_private(save, tmp_path, capsys):
    before, notes = save.read_bytes(), tmp_path / "notes.md"
    assert main(["export", str(save), "--output", str(save)]) == 1
    assert "is there already" in capsys.readouterr().err
    assert save.read_bytes() == before
    assert main(["export", str(save), "--secrets", "--output", str(notes)]) == 0
    assert notes.read_text(encoding="utf-8").startswith("# The Snug")
    assert stat.S_IMODE(notes.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (2, {"rounds": 1}),
        (7, {"rounds": 4}),
        (200, {"game": "sw", "format": "quick", "rounds": 1, "real_dice": False}),
        (20, {"game": "sw", "format": "fixed", "rounds": 1}),
        (2, {"game": "sw", "format": "fixed", "rounds": 150, "clubs_eliminate": False}),
    ],
)
def test_the_recap_fits_any_width_and_shows_its_chart_without_scrolling(seats, rules):
    game = finished([f"李小龍 {'the Long ' * (n % 3)}{n}" for n in range(seats)], **rules)
    story = recap(game, TABLE_VIEWER)
    for width, height in ((40, 14), (80, 22), (160, 46)):
        rows = draw_recap(story, width, height)
        assert max(map(width_of, rows)) <= width
        assert width < 80 or f"\n {story.round_name} " in text_of(rows[:height])


def test_a_game_that_has_just_begun_has_a_recap_too():
    game = new_game({"game": "dnd5e", "seats": [{"name": "Ann"}, {"name": "Bob"}]}, 1)
    assert "None yet" in text_of(draw_recap(recap(game, GM_VIEWER), 80, 22))
    assert "Still in play" in recap_markdown(game)


async def test_the_recap_exports_to_a_new_file_each_time_and_leads_home(save, data_home):
    async with playing(file=SaveFile.open(save), ascii_only=True) as gm:
        await gm.press("enter")
        assert "Turning points" in gm.text
        assert "▁" not in text_of(gm.app.screen.canvas.rows)
        await gm.press("e", "s", "e")
        assert "Written to" in gm.text
        written = sorted(path.name for path in (data_home / "recaps").iterdir())
        assert written == ["the-snug-2.md", "the-snug.md"]
        await gm.press("h")
        assert isinstance(gm.app.screen, HomeScreen)


async def test_the_gms_private_screen_can_export_the_secrets(save, data_home):
    async with playing(file=SaveFile.open(save), private=True) as gm:
        await gm.press("enter", "s")
    assert "is dealt" in (data_home / "recaps" / "the-snug-secrets.md").read_text(encoding="utf-8")
