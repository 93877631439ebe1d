"""Where a server listens, and where players are told to find it."""

import errno
import ipaddress
import re
import socket
from contextlib import suppress
from typing import NamedTuple, Self

from engine.errors import Refused
from engine.words.text import plain, quote

LOOPBACK = "127.0.0.1"

_WRITTEN = re.compile(r"(?:(?:\[([0-9a-f:.]+)\]|([a-z0-9][a-z0-9.-]{0,252}))?:)?([0-9]{1,5})")
_URL = re.compile(
    r"(https?://(?:[a-z0-9.-]{1,100}|\[[0-9a-f:]{2,39}\])(?::([0-9]{1,5}))?)((?:/[\w.~%/-]{0,60})?)",
    re.ASCII | re.IGNORECASE,
)
_VIRTUAL = ("br-", "bridge", "docker", "lxc", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg")
_PRIVATE = [
    ipaddress.ip_network(network)
    for networks in (
        ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"),
        ("::1/128", "fc00::/7", "fe80::/10"),
        ("100.64.0.0/10",),  # Tailscale's.
    )
    for network in networks
]
_CAUSES = {
    errno.EADDRINUSE: "that port is in use. Choose another",
    errno.EADDRNOTAVAIL: "that is not one of this machine's addresses",
    errno.EACCES: "that port is reserved. Choose one above 1023",
}


class Address(NamedTuple):
    host: str = LOOPBACK
    port: int = 2222

    @classmethod
    def parse(cls, text: str) -> Self:
        """
        >>> str(Address.parse("2222")), str(Address.parse("[::]:22"))
        ('127.0.0.1:2222', '[::]:22')
        """
        written = _WRITTEN.fullmatch(plain(text))
        if not written or not 0 < int(written[3]) < 2**16:
            raise Refused(
                f"{quote(text)} is not a port from 1 to 65535, or an address and a port. "
                "Write it like 2222, 0.0.0.0:2222 or [::1]:2222."
            )
        return cls(written[1] or written[2] or LOOPBACK, int(written[3]))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_local(self) -> bool:
        """Whether only this machine can reach it."""
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def is_everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def described(self) -> str:
        return f"{self}{', which only this machine can reach' * self.is_local}"

    @property
    def ssh_command(self) -> str:
        return f"ssh -p {self.port} {socket.gethostname() if self.is_everywhere else self.host}"

    def or_next_free(self) -> Self:
        """Itself, or the first of the next few ports that is not in use."""
        for port in range(self.port, self.port + 10):
            with suppress(Refused), (free := self._replace(port=port)).listen():
                return free
        return self

    def listen(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            both = self.host == "::" and socket.has_dualstack_ipv6()
            return socket.create_server(self, family=family, dualstack_ipv6=both)
        except (OSError, TypeError) as error:  # TypeError is a name that cannot be encoded.
            cause = _CAUSES.get(getattr(error, "errno", 0), _CAUSES[errno.EADDRNOTAVAIL])
            raise Refused(f"Seats cannot be served on {self}: {cause}.") from None


def is_public(host: str) -> bool:
    """Whether this is an IP address beyond this machine and its private networks.

    >>> [is_public(host) for host in ("203.0.113.9", "::ffff:192.168.1.9", "localhost")]
    [True, False, False]
    """
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return not any(address in network for network in _PRIVATE)


def network_addresses() -> dict[str, str]:
    """This machine's addresses that a phone might reach, likeliest first, and their interfaces."""
    import ifaddr

    found = [
        (ipaddress.IPv4Address(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[1].startswith(_VIRTUAL), is_public(str(pair[0]))))
    reachable = {str(ip): name for ip, name in found if not (ip.is_loopback or ip.is_link_local)}
    return reachable or {LOOPBACK: "this machine only"}


def read_public_url(text: str) -> str:
    """
    >>> read_public_url("https://Example.org/poker")
    'https://example.org/poker/'
    """
    written = _URL.fullmatch(text.strip())
    if not written or int(written[2] or 0) >= 2**16:
        raise Refused(
            f"{quote(text)} is not an address for the page. Write it like "
            "https://example.org/poker/, in ASCII, with no ? or # part."
        )
    return f"{written[1].lower()}{written[3].rstrip('/')}/"
