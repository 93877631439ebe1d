"""A den as Markdown for the campaign notes, and as plain values for other programs."""

from collections.abc import Iterable

from engine.dens.den import Den
from engine.dens.news import hooks, in_words, last_visit
from engine.dens.past import Patron
from engine.dens.regulars import Regular
from engine.words.text import counted, listed
from saves.library.recaps import literal
from tui.present.den import stakes_of, standing_of


def den_markdown(den: Den) -> str:
    name, money = den.name_of, den.coins.format
    about = f"A {den.house} for {den.ruleset.system.title} characters. {den.description}"
    debts = (f"{name(d.debtor)} owes {name(d.creditor)} {money(d.amount)}." for d in den.debts)
    sections = {
        "Last time": last_visit(den),
        "Hooks": hooks(den),
        "Regulars": (_regular(den, one) for one in den.regulars),
        "Characters": (_character(den, one) for one in den.characters),
        "Debts": debts,
        "Who thinks what": (in_words(den, one) for one in den.opinions),
    }
    blocks = [f"# {literal(den.name)}", literal(about.strip())]
    blocks.append(literal(f"{den.ruleset.title}: {stakes_of(den)}"))
    for title, lines in sections.items():
        if bullets := _bullets(lines):
            blocks += [f"## {title}", bullets]
    return "\n\n".join(blocks)


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {literal(line.strip())}" for line in lines)


def _regular(den: Den, one: Regular) -> str:
    return f"{one.name}{' (retired)' * one.retired}: {standing_of(den, one)}. {one.description}"


def _character(den: Den, one: Patron) -> str:
    net = den.coins.signed(one.net) if one.net else "even"
    items = listed([item.name for item in den.held_by(one.id)])
    return (
        f"{one.name}: {net} from {counted(one.visits, 'visit')}.{f' Holds {items}.' * bool(items)}"
    )


def den_report(den: Den) -> dict[str, object]:
    """Money is in the smallest coin."""

    def belongings(who: str) -> dict[str, object]:
        owed = (one for one in den.debts if one.debtor == who)
        return {
            "items": [item.name for item in den.held_by(who)],
            "debts": [{"to": den.name_of(one.creditor), "amount": one.amount} for one in owed],
        }

    return {
        "name": den.name,
        "system": den.system,
        "currency": den.currency,
        "regulars": [
            {"name": one.name, "stack": one.purse, "retired": one.retired} | belongings(one.id)
            for one in den.regulars
        ],
        "characters": [
            {"name": one.name, "visits": one.visits, "net": one.net} | belongings(one.id)
            for one in den.characters
        ],
    }
