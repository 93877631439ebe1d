"""Codes and keys live in the data folder, and never in a save."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.core.state.beside import Loan
from engine.errors import Refused
from engine.events import seat_viewer
from engine.recap.again import play_again
from engine.systems import SHIPPED
from saves.characters.cast import cast
from saves.library.keyring import Keyring, adopt, host_key_path, is_stock_name
from saves.library.opening import open_saved
from saves.library.tablefile import demo_table, demos
from saves.migrations.hosting import Credentials
from saves.savefile import identity_of
from tests.tui.hosting.serving import ANN, BOB, CY, TABLE, free_address, served
from tests.tui.terminal.piloting import until
from tui.commands.play.playing import open_web
from tui.hosting.host import SECOND_DEVICE
from tui.plain.speech import Teller

OLD_CODE = "oak-oak-oak-oak-oak"
WITH_AN_NPC = TABLE | {"seats": [*TABLE["seats"][:2], {"name": "Cy", "npc": True}]}


async def test_no_save_holds_a_code_or_a_key(data_home):
    async with served(ssh=free_address(), web=free_address(), open_web=open_web) as table:
        codes = table.services.codes
        secrets = [*codes.players(), codes.room_key, host_key_path().read_text()]
        for _ in range(2):
            table.take_defaults()
    saves = [path.read_text() for path in (data_home / "saves").iterdir()]
    assert len(saves) == 2 and len(secrets) == 5
    assert not [secret for secret in secrets for save in saves if secret in save]
    assert (data_home / "keyring.toml").stat().st_mode & 0o077 == 0


async def test_a_revoked_code_stays_revoked_in_the_previous_copy_and_in_other_games():
    async with served() as earlier:
        old = earlier.code(ANN)
    async with served() as table:
        table.take_defaults()
        table.services.drop(ANN)
    for path, previous in ((table.host.file.path, True), (earlier.host.file.path, False)):
        async with served(file=open_saved(path, previous=previous)) as resumed:
            assert resumed.services.codes.match(old) is None


async def test_a_drop_in_one_running_game_reaches_another():
    async with served() as first, served() as second:
        old = first.code(ANN)
        first.services.drop(ANN)
        assert second.services.codes.match(old) is None


async def test_a_code_follows_its_character_to_a_new_game_but_a_seat_given_to_it_does_not():
    async with served() as first:
        codes = [first.code(seat) for seat in (ANN, BOB, CY)]
        first.services.codes.give(BOB, to_player_of=ANN)
    async with served(TABLE | {"seats": TABLE["seats"][::-1]}) as later:
        assert [later.code(seat) for seat in range(3)] == codes[::-1]


@pytest.mark.parametrize(
    ("monday", "friday", "ids", "follows"),
    [
        ("Ann", "Zed", False, False),
        ("Ann", "Zed", True, False),
        ("Ann Cy", "Ann Zed", False, False),
        ("Ann Cy", "Ann Zed", True, True),
        ("", "", False, False),
        ("", "", True, True),
    ],
)
async def test_a_code_follows_its_character_only_in_known_company(monday, friday, ids, follows):
    def bob_with(others):
        names = ["Bob", *others.split()]
        party = [{"name": name} | ({"id": name.lower()} if ids else {}) for name in names]
        return TABLE | {"seats": [*party, {"name": "Jeb", "npc": True}]}

    async with served(bob_with(monday)) as first, served(bob_with(friday)) as second:
        assert bool(second.services.codes.match(first.code(0))) == follows


@pytest.mark.parametrize("ids", [False, True])
@pytest.mark.parametrize("names", [("Mira", "Torvald"), ("Player 1", "player2")])
async def test_stock_characters_keep_their_codes_for_play_again_and_no_other_game(names, ids):
    party = [{"name": name} | ({"id": f"pc{n}"} if ids else {}) for n, name in enumerate(names)]
    same = TABLE | {"seats": party}
    async with served(same) as monday, served(same) as friday:
        codes = monday.services.codes
        before = codes.players()
        assert before.keys().isdisjoint(friday.services.codes.players())
        assert not codes.code_brought_by("pc0", {"pc0", "pc1"}, names[0])
        monday.game.autoplay()
        monday.host.play_next(play_again(monday.game, 2))
        codes.issue_missing()
        assert codes.players() == before


def test_every_character_of_the_demos_and_the_cast_is_stock():
    names = [one.name for system in SHIPPED for one in cast(system)]
    names += [demo_table(demo).start(1).table.seats[0].name for demo in demos()]
    assert [name for name in names if not is_stock_name(name)] == []


async def test_a_new_code_opens_no_earlier_game_but_follows_to_the_next():
    async with served() as monday, served() as friday:
        friday.services.drop(ANN)
        assert monday.services.codes.match(friday.code(ANN)) is None
        async with served() as later:
            assert later.code(ANN) == friday.code(ANN)


async def test_an_admitted_phone_gets_a_new_code_in_place_of_one_from_an_earlier_game():
    async with served() as monday, served() as friday:
        old = monday.services.venue.hand_over(ANN)
        friday.services.codes.give(CY, to_player_of=ANN)
        async with friday.link(ANN) as mondays_phone:
            await friday.reaches(mondays_phone)
            assert "loses the seat" in friday.services.venue.rival(ANN)
            new = friday.services.venue.hand_over(ANN)
            await mondays_phone.wait_ended()
        assert friday.services.codes.players() == {new: (ANN, CY), monday.code(BOB): (BOB,)}
        assert monday.code(ANN) == old and monday.services.codes.match(new) is None
        async with served() as later:
            assert later.code(ANN) == new


async def test_a_second_device_shares_a_code_that_was_made_in_this_game():
    async with served() as monday, served() as friday:
        for table in (monday, friday):
            code = table.services.venue.hand_over(ANN)
            assert table.services.venue.hand_over(ANN) == code
            table.game.autoplay()
            table.host.play_next(play_again(table.game, 2))
            assert table.services.venue.hand_over(ANN) == code
        assert friday.services.venue.hand_over(BOB) != monday.code(BOB)


async def test_a_code_that_was_brought_through_the_lobby_is_still_one_from_an_earlier_game():
    async with served() as monday, served(TABLE | {"seats": TABLE["seats"][:2]}) as friday:
        friday.services.codes.honour({"Ann": monday.code(ANN), "Bob": OLD_CODE})
        assert friday.services.venue.hand_over(ANN) != monday.code(ANN)
        assert friday.services.venue.hand_over(BOB) == OLD_CODE


def test_games_that_change_the_keyring_at_once_lose_none_of_each_others_changes():
    def revoke(code):
        with Keyring().changing() as keys:
            keys.revoked.add(code)

    codes = {f"code-{n}" for n in range(12)}
    with ThreadPoolExecutor(4) as games:
        list(games.map(revoke, codes))
    assert Keyring().keys.revoked == codes


async def test_a_late_answer_to_the_last_game_does_not_settle_a_question_of_the_next():
    async with served() as table:
        late = table.question_id(ANN)
        table.game.autoplay()
        table.host.play_next(play_again(table.game, 2))
        with pytest.raises(Refused, match="no longer open"):
            table.host.answer({late: "yes"})
        assert table.host.view(seat_viewer(ANN)).questions


async def test_play_again_keeps_every_seat_with_its_player():
    async with served(WITH_AN_NPC) as table:
        table.services.codes.give(CY, to_player_of=ANN)
        before = table.services.codes.players()
        table.game.autoplay()
        table.host.play_next(play_again(table.game, 2))
        assert table.services.codes.players() == before


async def test_an_older_saves_code_is_taken_over_once_and_not_after_it_is_revoked():
    hosting = Credentials("", {1: OLD_CODE, 9: "no such seat"}, {"web address": "127.0.0.1:8052"})
    async with served() as table:
        characters = [seat.sheet.identity for seat in table.game.table.seats]
        with Keyring().changing() as keys:
            keys.games.clear()
        adopt(identity_of(table.game), characters, hosting)
        assert table.services.codes.by_seat() == {BOB: OLD_CODE}
        assert table.services.codes.last_served == {"web address": "127.0.0.1:8052"}
        table.services.drop(BOB)
    adopt("another", characters, hosting)
    assert not Keyring().keys.games["another"].codes


async def test_a_keyring_that_cannot_be_written_is_said_and_the_drop_still_holds(data_home):
    async with served() as table:
        old = table.code(ANN)
        (data_home / "keyring.toml.tmp").mkdir()
        table.services.drop(ANN)
        assert table.services.codes.match(old) is None
        assert "only until this game closes" in table.host.keeper.news[-1]


async def test_dropping_a_lent_npc_drops_the_player_who_has_it():
    async with served(WITH_AN_NPC) as table:
        table.game.table.loans.append(Loan(CY, ANN, "auto"))
        async with table.link(ANN) as link:
            assert "The player of Ann and Cy is dropped" in table.services.drop(CY)
            await link.wait_ended()


async def test_a_holder_and_nobody_else_is_told_while_a_second_device_has_their_seat():
    async with served() as table, table.link(ANN) as ann, table.link(BOB) as bob:
        async with table.link(ANN):
            await until(lambda: SECOND_DEVICE in ann.view().notes)
            await table.reaches(bob)
            assert SECOND_DEVICE not in bob.view().notes
        await until(lambda: SECOND_DEVICE not in ann.view().notes)


async def test_a_seat_in_plain_mode_hears_of_a_second_device_at_once(capsys):
    async with served() as table, table.link(ANN) as ann:
        teller = Teller()
        teller.tell(ann.view())
        ann.listen(lambda: teller.tell(ann.view()))
        async with table.link(ANN):
            await until(lambda: SECOND_DEVICE in ann.view().notes)
            table.take_defaults()
            await table.reaches(ann)
    assert capsys.readouterr().out.count(SECOND_DEVICE.text) == 1
