"""The six ability scores of both editions of D&D."""

ABILITIES = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}


def modifier(score: int) -> int:
    return (score - 10) // 2
