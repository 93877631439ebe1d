import pytest

from tests.saves.importers import samples
from tests.saves.importers.samples import DND5E_BLOCK, SAVAGE_BLOCK, assumed, figures, one

COINS = {"pp": 1, "gp": 30, "ep": 0, "sp": 5, "cp": 0}


def swade_with(amount, **more):
    actor = samples.swade_actor(**more)
    actor["system"]["details"] = {"currency": amount}
    return actor


@pytest.mark.parametrize(
    ("source", "purse"),
    [
        (samples.dnd5e_actor(system={"currency": COINS}), "40 gp 5 sp"),
        (samples.dnd5e_actor(samples.item("container", "Pouch", currency={"gp": 7})), "7 gp"),
        (samples.beyond(currencies=COINS), "40 gp 5 sp"),
        (samples.roll20(**COINS), "40 gp 5 sp"),
        (samples.savaged(wealthFormatted="$16.14"), "$16.14"),
        ("Name,Insight,Gold,SP\nBob,1,40,5", "40 gp 5 sp"),
        ("Name,Gambling,Cash ($)\nBob,d8,40", "$40"),
        ("Name,Gambling,Gold\nBob,d8,$40", "$40"),
        ('game = "sw"\ncurrency = "$"\n[[seats]]\nname = "Bob"\nstack = 40', "$40"),
        (DND5E_BLOCK + "Gold: 40 gp", "40 gp"),
        (DND5E_BLOCK + "**Gold** 1,200", "1,200 gp"),
        (DND5E_BLOCK + "Money: 3 pp, 10 gp and 5 sp\nRapier (25 gp)", "40 gp 5 sp"),
        (DND5E_BLOCK + "CP: 0 SP: 5 GP: 40", "40 gp 5 sp"),
        (DND5E_BLOCK + "Gold: 40 Silver: 5", "40 gp 5 sp"),
        (DND5E_BLOCK + "Platinum 1 Gold 30 Silver 4 Copper 10", "40 gp 5 sp"),
        (DND5E_BLOCK + "Gold: 40 sp 5 cp", "4 gp 5 cp"),
        (DND5E_BLOCK + "\n|SP|GP|\n|-|-|\n|5|40|", "40 gp 5 sp"),
        (SAVAGE_BLOCK + "Cash: $40\nPP: 10", "$40"),
        (SAVAGE_BLOCK + "Funds: 300 crowns", "300 crowns"),
    ],
)
def test_a_purse_is_read_in_its_own_coin(source, purse):
    assert one(source).checked().keys["stack"] == purse
    assert not one(source).origins["stack"].doubt


@pytest.mark.parametrize(
    ("source", "purse"),
    [
        (swade_with(120), "120"),
        (SAVAGE_BLOCK + "Gear: Knife, $25, a hat", "$25"),
        (DND5E_BLOCK + "Equipment: a pouch containing 15 gp", "15 gp"),
        (DND5E_BLOCK + "Gold: 40 gp\nPurse: 12 gp", "40 gp"),
    ],
)
def test_a_purse_with_no_coin_no_label_or_a_rival_is_in_doubt(source, purse):
    assert figures(source, "stack") == purse
    assert one(source).origins["stack"].doubt


@pytest.mark.parametrize(
    "source",
    [
        samples.dnd5e_actor(system={"currency": dict.fromkeys(COINS, 0)}),
        swade_with(500, type="npc"),
        swade_with(500.0, type="npc"),
        SAVAGE_BLOCK + "PP: 10\nGear: Colt ($15)",
        DND5E_BLOCK + "Equipment: a ring worth 50 gp",
    ],
)
def test_prices_points_and_untouched_fields_are_no_purse(source):
    assert figures(source, "stack") is None


@pytest.mark.parametrize("amount", ["1.500 gp", "1 500 gp", "1'500", "$2k", "$5 million", "10-20"])
@pytest.mark.parametrize("label", ["Gold", "Cash"])
def test_a_purse_that_cannot_be_read_whole_is_named_and_left_out(label, amount):
    text = f"{DND5E_BLOCK}{label}: {amount}"
    assert figures(text, "stack") is None
    assert amount in assumed(text)


def test_a_table_files_bad_purse_is_refused_with_whose_it_is():
    seats = '[[seats]]\nname = "Al"\ninsight = 1\n[[seats]]\nname = "Bo"\nstack = "lots"'
    assert 'Character 2: "lots"' in assumed(f'system = "dnd5e"\ncurrency = "gp"\n{seats}')
