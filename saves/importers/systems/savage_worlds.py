"""Savage Worlds dice, skill names, and the Edges and Hindrances that matter at a card table."""

import re
from collections.abc import Iterable, Mapping

from engine.errors import Refused
from engine.systems.savage_worlds.character import die, split_trait
from engine.words.text import listed, plain, slug
from saves.importers.origins import Figure, Term, guessed, title, worked_out, written

SKILLS = ("gambling", "persuasion", "intimidation")
SIDE_SKILLS = ("notice", "stealth")
"""These are d4 unless given, and carry their bonuses in the die."""
ATTRIBUTES = ("smarts", "spirit")
TRAITS = (*SKILLS, *SIDE_SKILLS, *ATTRIBUTES)
UNMARKED = guessed(False, "Nothing marks a Wild Card, so this is an Extra.")

Bonuses = dict[str, dict[str, int]]

# English (with the Deadlands spellings), German, French, Spanish, Portuguese, Italian, Polish
# and Russian. Foundry and Savaged.us know a skill only by the name its owner sees.
SKILL_NAMES = {
    "gambling": "Gambling, Gamblin', Gamble, Glücksspiel, Jeu, Apostar, Juego, Jogar, Jogatina,"
    " Gioco d'azzardo, Azzardo, Hazard, Азартные игры",
    "persuasion": "Persuasion, Persuade, Persuadin', Überreden, Persuadir, Persuasión, Persuasão,"
    " Persuasione, Persuadere, Przekonywanie, Убеждение",
    "intimidation": "Intimidation, Intimidate, Intimidatin', Einschüchtern, Intimidar,"
    " Intimidación, Intimidação, Intimidire, Zastraszanie, Запугивание",
    "notice": "Notice, Wahrnehmung, Perception, Notar, Perceber, Percezione, Spostrzegawczość,"
    " Внимание",
    "stealth": "Stealth, Heimlichkeit, Discrétion, Sigilo, Furtividade, Furtività, Skradanie,"
    " Скрытность",
}
_SKILL_BY_NAME = {
    slug(name): skill for skill, names in SKILL_NAMES.items() for name in names.split(",")
}
# SavageBot rolls "s8" for a Wild Card's d8, "s8w10" with a larger wild die, "e8" for an Extra's.
_BOT_ROLL = re.compile(r"([se])(4|6|8|10|12)(?:w(4|6|8|10|12))?([+-]\d{1,2})?")

# Edge or Hindrance, skill, bonus. Deluxe folds most of these into Charisma instead.
_ADVENTURE_EDITION = (
    ("Very Attractive", "persuasion", 2),
    ("Attractive", "persuasion", 1),
    ("Ugly (Major)", "persuasion", -2),
    ("Ugly", "persuasion", -1),
    ("Mean", "persuasion", -1),
    ("Menacing", "intimidation", 2),
    ("Mild Mannered", "intimidation", -2),
)
_NOTICE = (("Alertness", 2), ("Clueless", -1))
_DELUXE = (("Strong Willed", "intimidation", 2),)
_REPLACED_BY = {"Attractive": slug("Very Attractive"), "Ugly": slug("Ugly (Major)")}
_SITUATIONAL = ("Aristocrat", "Card Sharp", "Charismatic", "Fame", "Famous", "Outsider")
BENNIES = {"Luck": 1, "Great Luck": 1, "Bad Luck": -1, "Young": 1, "Young (Major)": 1}
EDGES = (
    {edge.partition(" (")[0]: skill for edge, skill, _ in (*_ADVENTURE_EDITION, *_DELUXE)}
    | {edge: "notice" for edge, _ in _NOTICE}
    | {edge.partition(" (")[0]: "bennies" for edge in BENNIES}
    | dict.fromkeys(_SITUATIONAL, "")
)
"""Each Edge and Hindrance that matters, with the figure that it changes."""


def skill_named(name: str) -> str | None:
    """Which of the game's skills this is, ignoring a speciality in brackets."""
    return _SKILL_BY_NAME.get(slug(name.partition("(")[0]))


def read_die(text: str) -> str | None:
    """
    >>> read_die("D12 + 1"), read_die("8"), read_die("d7")
    ('d12+1', 'd8', None)
    """
    try:
        return die(*split_trait(text))
    except Refused:
        return None


def names_held(edges: Iterable[str]) -> set[str]:
    """Slugs of Edges and Hindrances, both with and without what follows in brackets."""
    return {slug(form) for edge in edges for form in (edge, edge.partition("(")[0])}


def edge_bonuses(
    edges: Iterable[str], dice: Mapping[str, object], assumed: list[str], *, deluxe: bool = False
) -> Bonuses:
    """Bonuses known only from the names of Edges and Hindrances."""
    held = names_held(edges)
    bonuses: Bonuses = {skill: {} for skill in SKILLS}
    for edge, skill, bonus in _DELUXE if deluxe else _ADVENTURE_EDITION:
        if slug(edge) not in held or _REPLACED_BY.get(edge) in held:
            continue
        if str(dice[skill]).endswith(f"{bonus:+}"):
            assumed.append(f"The {bonus:+} in {skill.title()} is taken to be from {edge}.")
        else:
            assumed.append(f"{edge} is counted as {bonus:+} to {skill.title()}.")
            bonuses[skill][edge] = bonus
    assumed += [
        f"{edge} is not counted, as it is no constant bonus."
        for edge in _SITUATIONAL
        if slug(edge) in held
    ]
    return bonuses


def bonus_figures(bonuses: Bonuses) -> dict[str, Figure[object]]:
    rule = "from Edges, Hindrances, effects and Charisma"
    return {f"{key}_bonuses": worked_out(named, rule) for key, named in bonuses.items() if named}


def notice_edges(edges: Iterable[str], trait: str, deluxe: bool = False) -> list[Term]:
    """What Edges and Hindrances add to Notice, unless the die shows it already."""
    held = names_held(edges) - ({"clueless"} if deluxe else set())
    return [(edge, n) for edge, n in _NOTICE if slug(edge) in held and not trait.endswith(f"{n:+}")]


def with_bonuses(trait: Figure[str], terms: list[Term]) -> Figure[str]:
    """
    >>> with_bonuses(Figure("d6-1"), [("Alertness", 2)]).value
    'd6+1'
    """
    if not terms:
        return trait
    sides, own = split_trait(trait.value)
    total = die(sides, own + sum(amount for _, amount in terms))
    return worked_out(total, f"{trait.value}, {written(terms)}").doubted(trait.doubt)


def note_side_skills(figures: Mapping[str, object], assumed: list[str]) -> None:
    if missing := [title(skill) for skill in SIDE_SKILLS if skill not in figures]:
        assumed.append(f"Not given, so left at d4: {listed(missing)}.")


def is_a_bot_roll(text: str) -> bool:
    return bool(_BOT_ROLL.fullmatch(plain(text).replace(" ", "")))


def from_bot_rolls(figures: Mapping[str, object]) -> dict[str, object]:
    """The same figures, with dice in SavageBot's notation put into ours.

    >>> from_bot_rolls({"gambling": "s8+1"})["gambling"].value
    'd8+1'
    """
    found = dict(figures)
    stated = set(map(slug, figures))
    for key in TRAITS:
        if roll := _BOT_ROLL.fullmatch(plain(str(figures.get(key))).replace(" ", "")):
            working = f"SavageBot's {roll[0]}"
            found[key] = worked_out(die(int(roll[2]), int(roll[4] or 0)), working)
            if "wildcard" not in stated:
                found.setdefault("wild_card", worked_out(roll[1] == "s", working))
            if roll[3] and "wilddie" not in stated:
                found.setdefault("wild_die", worked_out(die(int(roll[3])), working))
    return found
