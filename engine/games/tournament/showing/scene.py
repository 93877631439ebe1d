"""What each viewer sees of a tournament."""

from msgspec import structs

from engine.cards import card_name
from engine.events import Viewer
from engine.games.tournament.field.places import placed, table_name
from engine.games.tournament.rules import CHAIRS
from engine.games.tournament.showing.watching import lines_on_the_others, table_in_view
from engine.games.tournament.state import Entrant, Leg, Tournament
from engine.view import PotView, Scene, SeatView, Tag, seat_view, shows_figures
from engine.words.person import worded
from engine.words.text import counted


def scene(table: Tournament, viewer: Viewer) -> Scene:
    if not table.other_tables:
        return _one_table(table, viewer)
    heat = table_in_view(table, viewer)
    # A card that was spied at one table has a twin in every other deck.
    here = structs.replace(viewer, seats=tuple(s for s in viewer.seats if s in heat.at_table))
    with table.turned_to(heat):
        shown = _one_table(table, here)
    shown.table = heat.heat
    if not viewer.in_character:
        shown.other_tables = lines_on_the_others(table, heat)
    return shown


def _one_table(table: Tournament, viewer: Viewer) -> Scene:
    seats = table.seats_at(table)
    if viewer.in_character:  # The computer reads no words, and minds only those in the round.
        seats = [seat for seat in seats if seat.in_hand or seat.index in viewer.seats]
    elif len(seats) > CHAIRS:  # Newcomers have taken the chairs of those who left.
        seats = [seat for seat in seats if seat.status != "out"]
    return Scene(
        progress="" if viewer.in_character else _progress(table),
        seats=tuple([_seat(table, seat, viewer) for seat in seats]),
        pots=(PotView(table.pot),) if table.pot else (),
        banner=_banner(table, viewer),
        has_bracket=table.stage > 0,
        between_stages=_stage_is_new(table),
        facts=_facts(table),
    )


def _stage_is_new(table: Tournament) -> bool:
    """Heats that are played in turn have no pause for the bracket, so it rides on the deal."""
    if table.stage < 2 or (table.heat > 1 and not table.other_tables):
        return False
    dealing = table.table_round == 1 and table.step in ("jokers_in_the_deal", "decide_cheats")
    return table.table_round == 0 or (dealing and not table.rules.heats_together)


def _progress(table: Tournament) -> str:
    rules = table.rules
    number = f"Round {max(table.table_round, 1)}"
    text = {
        "elimination": f"Elimination · {number} (min {rules.length})",
        "fixed": f"{number} of {rules.length}",
        "race": f"Race to {rules.chips_to_win} · {number}",
        "quick": f"Quick payout · stake {table.currency.format(table.stake)}",
    }[rules.format]
    if table.playoff:
        text = f"Play-off · {number}"
    elif table.last_round:
        text = f"Last round · {number}"
    if table.in_heats:
        count = len(table.tables()) if table.other_tables else table.heat + len(table.heats_to_come)
        name = f"{table_name(table.stage, table.heat)} of {count}"
        return f"{name} · {'Over' if table.heat_over else text}"
    return f"Final · {text}" if table.stage else text


def _banner(table: Tournament, viewer: Viewer) -> str:
    winner = None if table.round_winner is None else table.seats[table.round_winner]
    if winner is None or not winner.face_up:
        return ""
    wins = worded(winner.name, "{seat} win[s]", you=viewer.reader == winner.index)
    return f"{wins} the round with the {card_name(winner.face_up[0])}"


def _seat(table: Tournament, seat: Entrant, viewer: Viewer) -> SeatView:
    view = seat_view(table, seat, viewer)
    view.chips = None if table.rules.format == "quick" else seat.chips
    view.tallies = _tallies(table, seat, own=viewer.knows(seat.index))
    shown = shows_figures(table, seat, viewer)
    table.rolls.describe(view, seat.sheet, shown=shown)
    if viewer.in_character:  # The rest is for people's eyes.
        return view
    view.stack = seat.stack if table.rules.pays_money else None
    view.lit, view.tags = view.face_up, tuple(_tags(table, seat, viewer))
    if shown and not view.figures:
        view.figures = table.figures(seat, "gamble", "charm", "menace", "nerve", "sleight", "spot")
    return view


def _tallies(table: Tournament, seat: Entrant, *, own: bool) -> dict[str, bool | int]:
    counts = {"bennies": seat.bennies}
    if seat.attempt and (own or not table.rolls_are_secret):
        read = table.rolls.dice.score if table.contest else table.rolls.points
        counts["total"] = read(seat.attempt.best)
    if own:
        counts["caught"] = seat.caught
        if seat.attempt:
            counts["succeeded"] = table.rolls.dice.degrees(seat.attempt.best) > 0
    return counts


def _facts(table: Tournament) -> dict[str, bool | int | str]:
    rules = table.rules
    return {
        "format": rules.format,
        "clubs_eliminate": rules.clubs_eliminate,
        "chips_to_win": rules.chips_to_win,
        "rounds_left": rules.length - table.table_round,
        "last_round": table.last_round or 0 < rules.max_rounds <= table.table_round,
        "contest": table.contest.skill if table.contest else "",
    } | table.rolls.facts(rules)


def _tags(table: Tournament, seat: Entrant, viewer: Viewer) -> list[Tag]:
    if seat.status == "out":
        return [Tag("thrown out" if seat.ejected else "out", "bad")]
    if table.heat_over:
        return [Tag("goes on", "win")]
    if seat.status == "benched" or not (seat.in_hand or table.between_rounds):
        return [Tag("sitting out", "dim")]
    tags = []
    if seat.index == table.round_winner:
        tags.append(Tag("wins", "win"))
    secret = table.rules.secret_cheats
    in_the_know = not secret or viewer.knows(seat.index)
    if seat.exposed or (seat.caught and (in_the_know or table.contest or not seat.attempt)):
        tags.append(Tag("caught!", "bad"))
    elif seat.cheating and in_the_know:
        tags.append(Tag("cheating" if secret else "cheat (OOC)", "bad"))
    if seat.bennies:
        tags.append(Tag(table.rolls.luck.counted(seat.bennies), "dim"))
    return tags


def ranking(table: Tournament) -> list[tuple[Entrant, str]]:
    ranked = [(seat, _score(table, seat, leg)) for _, seat, leg in placed(table, table.winner)]
    return ranked + [(seat, "on the rail") for seat in table.seats if seat.sheet.on_rail]


def _score(table: Tournament, seat: Entrant, leg: Leg) -> str:
    if seat.status == "out":
        return f"{'thrown out' if seat.ejected else 'out'} {_when(table, leg)}"
    if table.rules.format == "quick":
        return table.currency.signed(seat.winnings)
    return counted(seat.chips, "chip")


def _when(table: Tournament, leg: Leg) -> str:
    where = table_name(leg.stage, leg.heat).lower() if leg.heat else "the final"
    if leg.fate == "knocked out":
        return f"in round {leg.rounds + 1}" + f" of {where}" * bool(table.stage)
    return f"after {where}" if leg.heat else "in the heats"


def spent(table: Tournament, seat: Entrant, viewer: Viewer) -> list[str]:
    if not seat.bennies_spent:
        return []
    return [f"spent {table.rolls.luck.counted(seat.bennies_spent)} ({seat.bennies} left)"]
