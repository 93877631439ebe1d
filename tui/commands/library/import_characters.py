"""Add characters to the roster from other tools' files."""

import argparse
import json
import sys
import textwrap
from pathlib import Path

from engine.core.state.seats import HEAT_KEYS
from engine.core.state.settings import as_text, settings_of, write_values
from engine.errors import Refused, refused_at
from engine.systems import SYSTEMS, system_for
from engine.words.money import currency_named
from engine.words.text import clean, counted, quote
from saves.characters import Character
from saves.characters.roster import Taken, own_characters, store
from saves.importers import MAX_BYTES, Imported, import_bytes, import_file
from saves.importers.review import explained, sorted_out
from tui.present.asides.figures import role

Found = list[tuple[Imported, Character]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a Foundry, Roll20, D&D Beyond, Pathbuilder, Savaged.us or SRD export, stat blocks, "
        "CSV or a table file; - reads standard input",
    )
    parser.add_argument(
        "--game", help=f"for characters whose file does not name theirs: {', '.join(SYSTEMS)}"
    )
    outcome = parser.add_mutually_exclusive_group()
    outcome.add_argument("--json", action="store_true", help="print the figures, store nothing")
    outcome.add_argument(
        "--replace", action="store_true", help="overwrite characters of the same name"
    )


def run(args: argparse.Namespace) -> int:
    game = system_for(args.game).id if args.game else None
    found: Found = []
    complete = True
    for file in args.files:
        try:
            sound, failures = _read(file, game)
        except Refused as refusal:
            sound, failures = [], [str(refusal)]
        found += [(imported, imported.checked()) for imported in sound]
        for failure in failures:
            _complain(failure)
            complete = False
    if args.json:
        print(json.dumps([_facts(*pair) for pair in found], indent=2))
    elif found:
        for pair in found:
            print(_report(*pair), end="\n\n")
        complete &= _store([character for _, character in found], replace=args.replace)
    return 0 if complete else 1


def _read(file: str, game: str | None) -> tuple[list[Imported], list[str]]:
    if file == "-":
        source = "Standard input"
        found = import_bytes(_standard_input(), source, game)
    else:
        source, found = file, import_file(Path(file), game)
    with refused_at(source):
        sound, failures = sorted_out(found)
    return sound, [f"{source}: {failure}" for failure in failures]


def _standard_input() -> bytes:
    if not sys.stdin:
        raise Refused("Standard input is closed.")
    if sys.stdin.isatty():
        print("Paste the text, then press Ctrl+D on an empty line.", file=sys.stderr)
    data = sys.stdin.buffer.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Refused(f"Standard input is too large: the limit is {MAX_BYTES >> 20} MB.")
    return data


def _facts(imported: Imported, character: Character) -> dict[str, object]:
    sheet = character.sheet()
    facts = {
        "game": character.system,
        **dict.fromkeys(settings_of(type(sheet))),
        **write_values(sheet, currency_named("gp")),
        "stack": character.keys.get("stack"),  # In the file's own coin.
        "assumed": imported.assumed,
    }
    return {key: fact for key, fact in facts.items() if key not in ("id", *HEAT_KEYS)}


def _report(imported: Imported, character: Character) -> str:
    system = SYSTEMS[character.system].title
    heading = f"{character.name} ({system}, {role(character)}; {imported.source})"
    lines = [f"? {doubt.assumption}" for doubt in imported.doubts]
    for figure in explained(imported):
        stated = f"{figure.label} {as_text(figure.value)} ({figure.origin})"
        lines.append(f"? {stated}. {figure.doubt}" if figure.doubt else stated)
    lines += [f"Assumed: {sentence}" for sentence in imported.remarks]
    return "\n".join([heading, *map(_indented, lines)])


def _indented(line: str) -> str:
    """The mark of a doubt hangs in the margin."""
    margin = "" if line.startswith("?") else "  "
    return textwrap.fill(clean(line), 78, initial_indent=margin, subsequent_indent="    ")


def _store(characters: list[Character], *, replace: bool) -> bool:
    """Whether the roster now holds every one of them."""
    held = {character.identity: character for character in own_characters()}
    new: dict[tuple[str, str], Character] = {}
    complete = True
    for character in characters:
        holder = new.get(character.identity) or held.get(character.identity)
        if holder == character:
            print(f"{quote(character.name)} is in the roster already, with the same figures.")
        elif holder is None or replace or _may_replace(holder):
            new[character.identity] = character
        else:
            complete = False
    if new:
        replaced = [held[identity] for identity in new if identity in held]
        store(list(new.values()), replacing=replaced)
        print(f"Stored {counted(len(new), 'character')}. To correct one: tavern-poker, then c.")
    return complete


def _may_replace(holder: Character) -> bool:
    if sys.stdin and sys.stdin.isatty():
        sys.stdout.flush()
        print(f"{Taken(holder)} Replace them? [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            return True
    _complain(f"{Taken(holder)} The old one is kept. Add --replace to overwrite it.")
    return False


def _complain(sentence: str) -> None:
    print(f"tavern-poker: {clean(sentence)}", file=sys.stderr)
