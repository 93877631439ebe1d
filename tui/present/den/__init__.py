"""A den in words, for the GM to read out."""

from engine.core.state.settings import settings_of
from engine.dens.den import Den
from engine.dens.regulars import Regular
from engine.words.text import listed


def stakes_of(den: Den) -> str:
    settings = settings_of(den.ruleset.rules_type)
    named = (f"{settings[key].label} {amount}" for key, amount in den.money_rules().items())
    return " · ".join(named)


def standing_of(den: Den, regular: Regular, *, arriving: bool = False) -> str:
    """Such as "the shark, crooked, 90 gp and a saint's knucklebone"."""
    items = (item.name for item in den.held_by(regular.id))
    purse = den.brings(regular) if arriving else regular.purse
    has = listed([den.coins.format(purse), *items])
    return f"{'the shark, ' * regular.shark}{regular.temperament}, {has}"


def manner_of(den: Den, regular: Regular) -> str:
    """Their mannerism, and their best figures."""
    system, currency = den.ruleset.system, den.coins
    figures = system.sum_up(system.read_sheet(regular.seat_keys(currency), currency))
    habit = regular.mannerism
    return f"{habit and f'{habit[0].upper()}{habit[1:]}.'} {figures}".strip()


def den_in_lines(den: Den, party: int) -> list[str]:
    lines = [f"{den.name}, a {den.house}. {den.description}"]
    lines.append(f"{den.ruleset.title}: {stakes_of(den)}")
    for one in den.seated_with(party):
        lines.append(f"{one.name}: {standing_of(den, one, arriving=True)}.")
        lines.append(f"  {one.description} {manner_of(den, one)}")
    return lines
