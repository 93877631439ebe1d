"""Plain http stays on private networks. Every peer here is loopback, with a made-up address."""

import json
import ssl

import pytest
import trustme
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from engine.errors import Refused
from saves.library.opening import open_saved
from tests.tui.hosting.serving import ANN, free_address, served
from tests.tui.web.browsing import with_the_page
from tests.tui.web.sockets import socket_of
from tests.tui.web.test_server import get
from tui.commands.play.playing import open_web
from tui.hosting.ways.addresses import is_public
from tui.hosting.ways.certificate import Certificate
from tui.web.channel import Line

FAR = "203.0.113.9"


@pytest.fixture
def from_afar(monkeypatch):
    connection_made = Line.connection_made

    def seem_far(line, transport):
        connection_made(line, transport)
        line.peer = FAR

    monkeypatch.setattr(Line, "connection_made", seem_far)


def test_loopback_private_networks_and_tailscale_are_not_public():
    near = "127.0.0.1 ::1 10.1.2.3 172.31.0.1 192.168.1.9 100.64.0.1 100.127.255.1 fe80::1%wifi"
    near += " fd7a:115c:a1e0::1 ::ffff:192.168.1.9"
    far = f"{FAR} ::ffff:{FAR} 172.32.0.1 100.128.0.1 2001:db8::1"
    assert not any(map(is_public, near.split())) and all(map(is_public, far.split()))


async def test_a_stranger_by_plain_http_is_told_what_to_do_and_so_once_is_the_gm(from_afar):
    address = free_address()
    async with with_the_page(address=address) as table:
        status, _, body = await get(address)
        assert status == 403 and b"ask the GM for an https address" in body
        with pytest.raises(InvalidStatus, match="403"):
            await socket_of(address)
        [news] = table.host.keeper.news
        assert "--certificate" in news and news in table.services.problems


async def test_a_gm_whose_address_is_public_hears_so_at_the_start():
    async with with_the_page(public_url=f"http://{FAR}:8000/") as table:
        assert "private networks only" in table.services.greeting()[0]


@pytest.mark.parametrize(
    ("source", "scheme", "status"),
    [(FAR, "http", 403), (FAR, "https", 200), ("192.168.1.9", "http", 200)],
)
async def test_a_proxy_may_not_pass_plain_http_on_from_the_internet(source, scheme, status):
    address = free_address()
    headers = f"X-Forwarded-For: {source}\r\nX-Forwarded-Proto: {scheme}\r\n"
    async with with_the_page(address=address):
        assert (await get(address, more=headers))[0] == status


async def test_https_serves_anyone_and_a_resumed_game_serves_it_again(tmp_path, from_afar):
    authority, trusting, address = trustme.CA(), ssl.create_default_context(), free_address()
    authority.configure_trust(trusting)
    both = tmp_path / "table.pem"
    authority.issue_cert(address.host).private_key_and_cert_chain_pem.write_to_path(both)
    async with served(web=address, open_web=open_web, certificate=Certificate(both, both)) as first:
        assert first.services.join_url.startswith(f"https://{address}/#")
    async with served(file=open_saved(first.host.file.path), open_web=open_web) as table:
        await table.services.serve_again()
        async with connect(f"wss://{address}/socket", ssl=trusting, proxy=None) as socket:
            await socket.send(json.dumps({"type": "hello", "codes": [table.code(ANN)]}))
            assert json.loads(await socket.recv())["code"] == table.code(ANN)


async def test_a_page_that_is_served_again_keeps_its_public_url_though_ssh_cannot_open():
    ssh, url = free_address(), "https://tavern.example.org/"
    async with served(ssh=ssh, web=free_address(), public_url=url, open_web=open_web) as first:
        pass
    async with served(file=open_saved(first.host.file.path), open_web=open_web) as table:
        with ssh.listen(), pytest.raises(Refused, match="in use"):
            await table.services.serve_again()
        assert table.services.join_url.startswith(url)


def test_a_key_that_is_another_certificates_is_named(tmp_path):
    files = Certificate(tmp_path / "chain.pem", tmp_path / "key.pem")
    trustme.CA().cert_pem.write_to_path(files.chain)
    trustme.CA().private_key_pem.write_to_path(files.key)
    with pytest.raises(Refused, match=r"key\.pem is not the key of"):
        files.load()
