"""What the GM can ask to be served, and where."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, Self, TypeAlias

from engine.errors import Refused
from tui.hosting.ways.addresses import Address, read_public_url
from tui.hosting.ways.certificate import Certificate
from tui.hosting.ways.way_in import Opener

Way: TypeAlias = Literal["web", "ssh"]
USUAL_PORTS: Mapping[Way, int] = {"web": 8052, "ssh": 2222}

_NOTED_AS: Mapping[Way, str] = {"web": "web address", "ssh": "address"}
_PUBLIC_URL, _WATCHERS = "public url", "watchers"
_CERTIFICATE = ("certificate", "certificate key")


class ServeOptions(NamedTuple):
    ssh: Address | None = None
    allow_watchers: bool = False
    """From the network, with the room key alone. The Unix socket always has them."""
    web: Address | None = None
    public_url: str = ""
    open_web: Opener | None = None
    """The page's server, which is not this layer's to import."""
    certificate: Certificate | None = None

    @property
    def addresses(self) -> dict[Way, Address]:
        return {way: address for way in USUAL_PORTS if (address := getattr(self, way))}

    def at(self, way: Way, address: Address | None) -> Self:
        return self._replace(web=address) if way == "web" else self._replace(ssh=address)

    @classmethod
    def recalled(cls, notes: Mapping[str, str]) -> Self:
        """How a game was last served. What cannot be read is left out."""
        addresses, url = {}, ""
        for way, key in _NOTED_AS.items():
            with suppress(Refused):
                addresses[way] = Address.parse(notes.get(key, ""))
        with suppress(Refused):
            url = read_public_url(notes.get(_PUBLIC_URL, ""))
        files = [Path(notes[key]) for key in _CERTIFICATE if key in notes]
        return cls(
            ssh=addresses.get("ssh"),
            allow_watchers=_WATCHERS in notes,
            web=addresses.get("web"),
            public_url=url,
            certificate=Certificate(files[0], files[-1]) if files else None,
        )

    def as_notes(self) -> dict[str, str]:
        notes = {key: str(self.addresses.get(way, "")) for way, key in _NOTED_AS.items()}
        notes |= {_PUBLIC_URL: self.public_url, _WATCHERS: "allowed" * self.allow_watchers}
        notes |= zip(_CERTIFICATE, map(str, self.certificate or ()), strict=False)
        return {key: value for key, value in notes.items() if value}


NOTHING_SERVED = ServeOptions()
