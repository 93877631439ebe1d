"""Format 2 to 3. A game gains an identity and a system, and keeps the rules that it had."""

from hashlib import blake2b

from saves.migrations.unfolded import Plain, Unfolded

_LONGEST_CHOSEN_SEED = 20


def migrate(save: Unfolded) -> None:
    game = save.head["system"] = save.head["game"]
    save.head["origin"] = {"identity": _identity(game, save.moments[save.present].table)}
    save.head.pop("hosting", None)
    if "end" in save.head:
        save.head["end"] = {"checksum": 0}
    for moment in save.moments:
        _keep_the_old_pace(game, moment.table)
        moment.table["chance"].pop("first_seed", None)
    _dice_as_pools([*save.old_log(), *([moment.table, moment.events] for moment in save.moments)])


def _identity(game: str, table: Plain) -> str:
    """The mark by which a format 2 roster knows that it has this game's results."""
    seed = table["chance"].get("first_seed") or table["chance"]["seed"]
    chosen = len(seed) <= _LONGEST_CHOSEN_SEED
    names = [seat["sheet"]["name"] for seat in table["seats"][:2] if chosen]
    return blake2b("/".join([game, seed, *names]).encode(), digest_size=8).hexdigest()


def _keep_the_old_pace(game: str, table: Plain) -> None:
    table["rules"].setdefault("brisk", False)
    if game == "savage-worlds":
        table["rules"].setdefault("heats_together", False)


def _dice_as_pools(part: object) -> None:
    """In every roll, wherever it lies."""
    if isinstance(part, dict) and isinstance(check := part.get("check"), dict):
        dice, aces = check.pop("dice", [20]), check.pop("aces", False)
        keep = {"sum": 0, "high": 1, "low": -1}[check.pop("keep", "sum")]
        if not check.get("pools"):
            check["pools"] = [{"dice": dice, "aces": aces, "keep": keep}] if dice else []
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            _dice_as_pools(inner)
