"""What each viewer sees of the 3.5 game, beyond what any poker table shows."""

from collections import Counter
from collections.abc import Iterator

from engine.events import Viewer
from engine.games.dnd35.betting.limits import in_words
from engine.games.dnd35.foul_play.distraction import distraction_felt, distraction_on
from engine.games.dnd35.foul_play.spell_choice import is_caster
from engine.games.dnd35.state import Gambler, GamingTable
from engine.poker.streets.scene import street_scene
from engine.systems.dnd35.character import SAVES, SKILLS
from engine.view import Scene, Tag, shows_figures
from engine.words.text import counted

_CARDS_IN_A_TAG = 3


def scene(table: GamingTable, viewer: Viewer) -> Scene:
    shown = street_scene(table, viewer)
    shown.progress += f" · max {table.currency.format(table.max_raise)}"
    _add_what_is_known(shown, table, viewer)
    rules = table.rules
    shown.facts = {"bluffs": rules.limits and rules.bluffs, "cheating": rules.cheating}
    for view in shown.seats:
        seat = table.seats[view.index]
        view.figures = _figures(table, seat) if shows_figures(table, seat, viewer) else {}
        view.tallies = {"level": seat.sheet.level} if view.figures else {}
        if viewer.knows(seat.index):
            view.tallies |= {
                "bluffed": seat.bluffed,
                "limited": seat.limit is not None,
                "eschew_materials": seat.sheet.eschew_materials,
            }
        if seat.status == "in":
            urgent = _orders(table, seat) if viewer.knows(seat.index) else ()
            view.tags = (
                *_warnings(table, seat, viewer),
                *urgent,
                *view.tags,
                *_conditions(table, seat, viewer),
            )
    return shown


def _add_what_is_known(shown: Scene, table: GamingTable, viewer: Viewer) -> None:
    own = [table.seats[index] for index in viewer.seats]
    shown.coming = max(
        (tuple(seat.known_run(table.deck.stock)) for seat in own), key=len, default=()
    )
    shown.spells = tuple(
        [(e.spell.name, e.caster) for e in table.effects if viewer.knows(e.caster)]
    )


def _figures(table: GamingTable, seat: Gambler) -> dict[str, int | str]:
    """Each skill as the game counts it: ranks or total."""
    sheet, full = seat.sheet, table.rules.full_modifiers
    figures: dict[str, int | str] = {
        name: sheet.bonus(skill, full=full) for skill, name in SKILLS.items()
    }
    figures |= {name: getattr(sheet, save) for save, name in SAVES.items()}
    return figures | {"Gambler": sheet.profession_gambler_ranks, "Level": str(sheet.level)}


def _warnings(table: GamingTable, seat: Gambler, viewer: Viewer) -> Iterator[Tag]:
    """It comes first and stays. The caster sees it too, as a GM on a shared screen may not."""
    for effect in table.effects:
        if effect.over_hit_dice and effect.target == seat.index and viewer.knows(effect.caster):
            yield Tag(f"too many HD for {effect.spell.name}", "bad")


def _orders(table: GamingTable, seat: Gambler) -> Iterator[Tag]:
    """What binds a seat's next move."""
    if table.between_rounds or not seat.in_hand or seat.all_in:
        return
    if seat.limit:
        bent = seat.limit != seat.written
        yield Tag(f"limit {in_words(seat.limit, table.currency)}", "bad" if bent else "story")
    if seat.must_raise or seat.hooked:
        yield Tag("must raise" if seat.must_raise else "cannot fold", "bad")
    if seat.plays_the_odds:
        yield Tag("plays the odds", "story")


def _conditions(table: GamingTable, seat: Gambler, viewer: Viewer) -> Iterator[Tag]:
    own = viewer.knows(seat.index)
    if own and not table.between_rounds:
        for end, cards in (("top", table.deck.stock), ("bottom", table.deck.stock[::-1])):
            if known := seat.known_run(cards)[:_CARDS_IN_A_TAG]:
                yield Tag(f"{end} {' '.join(known)}", "story")
    # A target who failed the save does not know of the spell.
    spells = [
        e.spell.name for e in table.effects if e.target == seat.index and viewer.knows(e.caster)
    ]
    yield from (Tag(name, "story") for name in dict.fromkeys(spells))
    if size := distraction_on(table, seat):
        focused = own and not distraction_felt(table, seat)
        yield Tag("focused", "good") if focused else Tag(f"distracted {size}", "dim")
    if own and (seat.next_cheat or seat.first_cheat):
        yield Tag("cheat ready", "story")
    if own and seat.next_spell:
        yield Tag("spell ready", "story")
    if own and is_caster(table, seat):
        yield Tag(f"slots {'/'.join(map(str, seat.slots_left())) or 0}", "dim")


def spent(table: GamingTable, seat: Gambler, viewer: Viewer) -> list[str]:
    if not viewer.knows(seat.index):
        return []
    used = sorted(Counter(seat.slots_used).items())
    return [f"used {counted(count, f'level-{level} spell slot')}" for level, count in used]
