import pytest

from engine.errors import Refused
from saves.importers import import_file, import_text
from tests.saves.importers.samples import assumed, figures, one

PARTY = "Name,Wild Card,Gambling,Persuasion,Stack\nRenée,yes,d10,,5gp\nBob,no,d6,d8+1,2gp\n"


def all_figures(text):
    return [found.figures for found in import_text(text)]


def test_a_row_is_a_character_and_a_blank_skill_is_untrained():
    assert all_figures(PARTY)[0] == {
        "name": "Renée",
        "stack": "5 gp",
        "wild_card": True,
        "gambling": "d10",
        "persuasion": None,
        "intimidation": None,
    }


@pytest.mark.parametrize(
    "text",
    [
        PARTY.replace(",", ";"),
        PARTY.replace(",", "\t"),
        PARTY.replace(",", ", "),
        "sep=~\n" + PARTY.replace(",", "~"),
        "Friday's game, the party,,,\n\n" + PARTY.replace("\n", "\n,,,,\n"),
        PARTY.replace("\n", ",,\n") + "Total,,,,7gp\nAsk about the deed",
        "".join(f"| {line.replace(',', ' | ')} |\n|---|---|\n" for line in PARTY.splitlines()),
        PARTY.replace("Name,Wild Card,Gambling", "CHARACTER,wild_card?,Gambling (die)"),
        PARTY.replace("yes", "TRUE")
        .replace("no", "Extra")
        .replace("d10", "10")
        .replace("d8", "D8"),
        "Name,Renée,Bob\nWild Card,x,no\nGambling,d10,d6\nPersuasion,-,d8+1\nStack,5gp,2gp",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_laid_out(text):
    assert all_figures(text) == all_figures(PARTY)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_reads_the_same_as_windows_saves_it(tmp_path, encoding):
    path = tmp_path / "party.txt"
    path.write_text(PARTY, encoding=encoding, newline="\r\n")
    assert [found.figures for found in import_file(path)] == all_figures(PARTY)


def test_one_sheet_can_hold_several_games_named_or_not():
    sheet = "name,system,gambling,insight,spot\nA,SWADE,d8,,\nB,D&D 5e,,+2,\nC,3.5,,,−1\nD,,,3.0,"
    found = import_text(sheet)
    assert [each.game for each in found] == ["savage-worlds", "dnd5e", "dnd35", "dnd5e"]
    assert [found[2].figures["spot"], found[3].figures["insight"]] == [-1, 3]


def test_5e_bonuses_are_derived_from_abilities_where_they_are_not_given():
    sheet = "Name,Level,INT,WIS,CHA,Proficient,Expertise,Insight\nA,5,12,8,16,cards,Deception,7"
    keys = ("playing_cards", "deception", "insight", "perception", "level")
    assert figures(sheet, *keys) == (4, 9, 7, -1, None)


def test_35_lists_are_split_and_missing_ranks_are_estimated():
    sheet = 'Name,Level,Bluff,Will save,Spells,Slots,Notes\nA,2,9,3,"Daze, Hypnotism",4/2,tall'
    keys = ("bluff_ranks", "will", "spells", "slots")
    assert figures(sheet, *keys) == (5, 3, ["Daze", "Hypnotism"], [4, 2])
    assert "estimated" in assumed(sheet)
    assert 'not used: "Notes"' in assumed(sheet)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Name,Gambling\n\nBob,d7", 'Line 3, under "Gambling": "d7" is not a trait'),
        ("Name,Insight\nBob,2.5", "whole number"),
        ("Name,System,Spot\nBob,GURPS,2", 'no system "GURPS"'),
        ("Name,Insight\nBob, the Bold,2", "more cells than there are headings"),
        ("Name,Spot,Spot\nBob,1,2", "two values"),
        ('Name,Spot\n"Bob,1\nAnn,2\n', "never closed"),
        ("Name,Gambling\n", "no character"),
    ],
)
def test_a_sheet_that_cannot_be_read_for_sure_is_refused_with_the_cause(sheet, cause):
    with pytest.raises(Refused, match=cause):
        import_text(sheet)


def test_a_table_files_seats_pass_through_as_written():
    found = one('# Friday\ngame = "dnd5e"\n[[seats]]\nname = “Bob”\ninsight = 2\nstack = "5gp"')
    assert (found.game, found.assumed) == ("dnd5e", ())
    assert found.figures == {"name": "Bob", "insight": 2, "stack": "5gp"}


def test_a_table_of_an_open_game_that_names_no_system_leaves_it_to_the_keys():
    table = 'game = "poker"\n[[seats]]\nname = "Bob"\n'
    assert one(f"{table}bluff_ranks = 2").game == "dnd35"
    assert "d20" in one(f"{table}gamble = 3").doubts[0].candidates


def test_a_list_of_characters_may_leave_the_game_to_their_keys():
    assert one('[[characters]]\nname = "Bob"\nbluff_ranks = 2').game == "dnd35"


def proficient_in(cell):
    return f'Name,System,Level,Wis,Cha,Proficient\nAnya,5e,5,10 (+0),14 (+2),"{cell}"\n'


@pytest.mark.parametrize(
    ("cell", "bonuses"),
    [
        ("Deception and Insight", (5, 3)),
        ("Deception (Cha) & Wisdom (Insight)", (5, 3)),
        ("Deception +5", (5, 0)),
        ("Deception (expertise); Insight", (8, 3)),
        ("Deception x2, Insight*", (8, 6)),
    ],
)
def test_proficiencies_are_read_as_people_write_them(cell, bonuses):
    assert figures(proficient_in(cell), "deception", "insight") == bonuses


def test_a_proficiency_that_is_not_counted_is_named():
    assert 'not used: "Deceptoin" and "Stealth"' in assumed(proficient_in("Deceptoin, Stealth"))


def test_only_spells_that_a_table_knows_are_kept_and_the_rest_are_named():
    sheet = 'Name,System,Spells,Slots\nMira,dnd35,"daze, Fireball, Charm Person (DC 14)",4/3\n'
    assert figures(sheet, "spells") == ["Daze", "Charm Person"]
    assert 'does not use: "Fireball"' in assumed(sheet)
