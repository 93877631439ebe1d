"""TOML laid out as a person would write it: a few keys, then a section for each character."""

from collections.abc import Iterable, Mapping

import tomli_w


def with_sections(
    head: Mapping[str, object], name: str, sections: Iterable[Mapping[str, object]]
) -> bytes:
    """Left to itself, tomli-w would squeeze a list of short tables into inline ones.

    >>> with_sections({"game": "dnd5e"}, "seats", [{"name": "Bob"}])
    b'game = "dnd5e"\\n\\n[[seats]]\\nname = "Bob"\\n'
    """
    written = (tomli_w.dumps({name: section}) for section in sections)
    headed = (text.replace(f"[{name}]", f"[[{name}]]", 1) for text in written)
    return "\n".join([tomli_w.dumps(head), *headed]).encode()
