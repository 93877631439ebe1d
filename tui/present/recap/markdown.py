"""A game's recap as Markdown, for the campaign notes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from engine.events import GM_VIEWER, TABLE_VIEWER, Event, Viewer
from engine.game import Game
from engine.recap import Recap, recap
from saves.library.recaps import Export, literal
from tui.present.asides.bracket import bracket_sections
from tui.present.recap import chart_title, outcome
from tui.present.recap.caper import caper
from tui.present.recap.chat import chat_recap
from tui.present.recap.roads import roads
from tui.present.recap.sparklines import Scale, sampled
from tui.present.table import results

_LONGEST_SPARKLINE = 40


def exported(game: Game, kind: Export) -> str:
    if kind == "short":
        return chat_recap(recap(game, TABLE_VIEWER))
    return recap_markdown(game, secrets=kind == "secrets")


def recap_markdown(game: Game, *, secrets: bool = False) -> str:
    """Without `secrets` it holds only what the whole table saw."""
    viewer = GM_VIEWER if secrets else TABLE_VIEWER
    story = recap(game, viewer)
    warning = " **For the GM only: this holds every secret.**" if secrets else ""
    blocks = [
        f"# {literal(story.view.name)}",
        literal(f"{game.ruleset.title}. {outcome(story)}.") + warning,
        *_caper(story),
        *_settle_up(story),
        *_tournament(story),
        *_chart(story),
        *_turning_points(story),
        *_log(game, viewer),
    ]
    return "\n\n".join(blocks) + "\n"


def _caper(story: Recap) -> Iterator[str]:
    if lines := caper(story):
        yield "## The caper"
        yield _list(lines)


def _settle_up(story: Recap) -> Iterator[str]:
    view = story.view
    yield "## Settle up" if view.finished else "## Settle up, as things stand"
    yield _table(
        ("Place", "Seat", "Result", "On the character sheet"),
        (map(literal, (str(r.place or ""), r.name, r.score, r.notes)) for r in results(view)),
    )


def _tournament(story: Recap) -> Iterator[str]:
    if taken := roads(story):
        yield "## The roads they took"
        yield _list(taken)
    if story.bracket:
        yield "## The bracket"
        for section in bracket_sections(story.bracket):
            yield f"### {literal(section.title + (section.text and ': ') + section.text)}"
            yield _list(section.lines)


def _list(items: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- **{literal(name)}.** {literal(text)}" for name, text in items)


def _chart(story: Recap) -> Iterator[str]:
    if not (seats := story.charted()):
        return
    scale = Scale.of(story)
    moments = sampled(len(story.fortunes.scores), _LONGEST_SPARKLINE)

    def row(seat: int) -> list[str]:
        scores = story.fortunes.of(seat)
        shown = (scores[moment] for moment in moments)
        line = "".join("·" if score is None else scale.column(score, 1) for score in shown)
        known = [score for score in scores if score is not None]
        figures = [story.in_words(score) for score in (known[0], min(known), max(known))]
        figures.append("out" if scores[-1] is None else story.in_words(scores[-1]))
        return [literal(story.view.name_of(seat)), f"`{line}`", *map(literal, figures)]

    yield f"## {chart_title(story)}"
    yield _table(("Seat", "Over time", "First", "Lowest", "Highest", "Last"), map(row, seats))


def _turning_points(story: Recap) -> Iterator[str]:
    if story.turning_points:
        word = story.round_name.capitalize()
        yield "## Turning points"
        yield "\n".join(f"- **{word} {p.round}.** {literal(p.text)}" for p in story.turning_points)


def _log(game: Game, viewer: Viewer) -> Iterator[str]:
    narrator = game.narrator()
    yield "## The log"
    items: list[str] = []
    for event in _table_by_table(game.log(viewer)):
        if not (sentence := literal(narrator.sentence(event))):
            continue
        if narrator.line(event).tone == "heading":
            yield from ["\n".join(items)] * bool(items)
            yield f"### {f'Table {event.table}: ' * bool(event.table)}{sentence}"
            items = []
        else:
            items.append(f"- {sentence}" if event.audience is None else f"- *Secret:* {sentence}")
    yield from ["\n".join(items)] * bool(items)


def _table_by_table(events: Iterable[Event]) -> Iterator[Event]:
    """Tables that played at once are told one after another, between the news for them all."""
    for _, run in groupby(events, lambda event: bool(event.table)):
        yield from sorted(run, key=lambda event: event.table)


def _table(header: Sequence[str], rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
