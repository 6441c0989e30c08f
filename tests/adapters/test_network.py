"""The route that a connection takes, and the cause that is named when it fails."""

import socket
import ssl
from functools import partial

import aiohttp
import certifi
import pytest

from adapters import network as network_module
from adapters.network import Network
from adapters.network.proxy import Proxy, listed
from tests.support.hosting import free_port
from tests.support.proxies import Servers, loopback_only

PAGE = b"HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello"
TUNNEL = b"HTTP/1.1 200 OK\r\n\r\n"


@pytest.fixture
async def servers(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    async with Servers(tmp_path) as started:
        yield started


@pytest.fixture(autouse=True)
def few_roots(monkeypatch, tmp_path):
    """Loading hundreds of roots for each test's own certificate would take most of the time."""
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "none"))
    monkeypatch.setattr(certifi, "where", lambda: str(tmp_path / "root.pem"))
    network_module._tls_context.cache_clear()
    yield
    network_module._tls_context.cache_clear()


async def fetch(url, proxy=None, no_proxy="", seconds=30, certificates=None):
    """The page, or else the cause."""
    proxy = proxy and Proxy.parse(proxy, "HTTPS_PROXY", partial(listed, no_proxy))
    network = Network(proxy, certificates)
    timeout = aiohttp.ClientTimeout(seconds)
    async with aiohttp.ClientSession(connector=network.connector(), timeout=timeout) as session:
        try:
            return await (await session.get(f"{url}/bot-secret")).text()
        except (OSError, aiohttp.ClientError) as error:
            cause = network.cause(error)
    assert "secret" not in cause
    assert "\n" not in cause
    return cause


@pytest.mark.parametrize("host", ["telegram.test", "127.0.0.1"])
@pytest.mark.parametrize(
    ("start", "login"),
    [
        ("", ""),
        ("HTTP://", ""),
        ("https://", ""),
        ("socks5://", ""),
        ("ann:p%40ss@", "ann:p@ss"),
        ("http://ann:密@/#:码@", "ann:密@/#:码"),
        ("socks5h://ann:密@/#:码@", "ann:密@/#:码"),
        ("socks://ann:unasked@", ""),
    ],
)
async def test_each_kind_of_proxy_is_given_the_name(servers, host, start, login):
    site = await servers.answering(PAGE, tls=True)
    if "socks" in start:
        port = await servers.socks_proxy(login)
    else:
        port = await servers.http_proxy(login, tls="https" in start)
    assert await fetch(f"https://{host}:{site}", f"{start}127.0.0.1:{port}") == "hello"
    assert servers.asked == [host]


async def test_listed_hosts_and_plain_addresses_go_around_the_proxy(servers):
    proxy = f"127.0.0.1:{await servers.http_proxy()}"
    secure, plain = await servers.answering(PAGE, tls=True), await servers.answering(PAGE)
    assert await fetch(f"http://127.0.0.1:{plain}", proxy) == "hello"
    for host in ("127.0.0.1", "discord.test"):
        assert await fetch(f"https://{host}:{secure}", proxy, "127.0.0.1") == "hello"
    assert "NO_PROXY" in await fetch(f"https://gateway.test:{secure}", proxy, "gateway.test")
    assert servers.asked == ["discord.test"]


@pytest.mark.parametrize(
    ("address", "covering", "others"),
    [
        (
            "gateway.discord.gg:443",
            ["*", "discord.gg", ".Discord.GG", "*.discord.gg", "a, discord.gg:443", "a;gg"],
            ["", ",", ".", "cord.gg", "discord.gg:80", "discord.com", "10.0.0.0/8"],
        ),
        ("10.1.2.3:443", ["10.1.2.3", "10.0.0.0/8", "10.1.2.3:443"], ["10.1.2.30", "::1"]),
        ("[::1]:443", ["::1", "[::1]", "[::1]:443"], ["::2", "127.0.0.1"]),
    ],
)
def test_what_no_proxy_covers(address, covering, others):
    assert [entry for entry in covering + others if listed(entry, address)] == covering


async def test_a_direct_failure_is_named(servers):
    site = await servers.answering(PAGE, tls=True)
    silent, closing = await servers.answering(None), await servers.answering(b"")
    plain = await servers.answering(PAGE)
    assert "DNS cannot find discord.test:" in await fetch(f"https://discord.test:{site}")
    assert "refused the connection" in await fetch(f"https://127.0.0.1:{free_port()}")
    assert "timed out" in await fetch(f"https://127.0.0.1:{silent}", seconds=0.1)
    assert "was cut" in await fetch(f"https://127.0.0.1:{closing}")
    assert "was cut" in await fetch(f"http://127.0.0.1:{closing}")
    assert (await fetch(f"https://127.0.0.1:{plain}")).startswith("TLS with 127.0.0.1")


async def test_a_bad_certificate_is_named_on_either_route(servers, tmp_path):
    (tmp_path / "stranger").mkdir()
    proxy = f"socks5://127.0.0.1:{await servers.socks_proxy()}"
    async with Servers(tmp_path / "stranger") as stranger:
        url = f"https://127.0.0.1:{await stranger.answering(PAGE, tls=True)}"
        assert "is not trusted" in await fetch(url)
        assert "is not trusted" in await fetch(url, proxy)
    site = await servers.answering(PAGE, tls=True)
    assert "is for another name" in await fetch(f"https://other.test:{site}", proxy)


async def test_a_proxy_that_is_down_or_wants_its_password_is_named(servers):
    through = partial(fetch, f"https://discord.test:{free_port()}")
    assert "is down" in await through(f"ann:secret@127.0.0.1:{free_port()}")
    assert "DNS cannot find" in await through("ann:secret@proxy.test:1")
    for scheme, start in (("http", servers.http_proxy), ("socks5", servers.socks_proxy)):
        address = f"127.0.0.1:{await start('ann:right')}"
        assert "wants a password" in await through(f"{scheme}://{address}")
        assert "refused the user name or" in await through(f"{scheme}://ann:secret@{address}")


@pytest.mark.parametrize(
    ("scheme", "replies", "cause"),
    [
        ("http", [b""], "is not an HTTP proxy"),
        ("http", [b"\x05\xff"], "try socks5://"),
        ("http", [b"HTTP/1.1 405 No\r\n\r\n"], "is not an HTTP proxy"),
        ("http", [b"HTTP/1.1 403 No\r\n\r\n"], "forbids discord.test"),
        ("http", [b"HTTP/1.1 502 No\r\n\r\n"], "could not reach discord.test (HTTP 502)"),
        ("http", [TUNNEL], "could not reach discord.test"),
        ("http", [TUNNEL, b""], "could not reach discord.test"),
        ("http", [TUNNEL, PAGE], "TLS failed"),
        ("http", [TUNNEL, None], "timed out: either it could not reach discord.test"),
        ("http", [None], "timed out: either"),
        ("https", [b"HTTP/1.1 400 No\r\n\r\n"], "try http://"),
        ("socks5", [b"HTTP/1.1 400 No\r\n\r\n"], "is not a SOCKS5 proxy"),
        ("socks5", [None], "is not a SOCKS5 proxy"),
        ("socks5", [b"\x05\x00", b"\x05\x04\x00"], "could not reach discord.test (SOCKS5 error 4)"),
        ("socks5", [b"\x05\x00", b"\x05\x02\x00"], "forbids discord.test"),
    ],
)
async def test_what_a_proxy_answers_is_explained(servers, monkeypatch, scheme, replies, cause):
    if replies[-1] is None:
        monkeypatch.setattr(network_module, "TUNNEL_SECONDS", 0.5)
    proxy = f"{scheme}://ann:secret@127.0.0.1:{await servers.answering(*replies)}"
    assert cause in await fetch("https://discord.test", proxy)


async def test_roots_come_along_where_the_system_has_none(servers, monkeypatch):
    """`few_roots` has put this site's root in certifi's place, and nowhere else."""
    nowhere = ssl.DefaultVerifyPaths(*[None] * 6)
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: nowhere)
    assert await fetch(f"https://127.0.0.1:{await servers.answering(PAGE, tls=True)}") == "hello"


@pytest.mark.parametrize("source", ["system", "environment", "setting"])
async def test_the_hosts_own_roots_count_too(servers, tmp_path, monkeypatch, source):
    (tmp_path / "own").mkdir()
    async with Servers(tmp_path / "own") as own:
        if source == "system":
            paths = ssl.get_default_verify_paths()._replace(openssl_cafile=own.certificate)
            monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
        elif source == "environment":
            monkeypatch.setenv("SSL_CERT_FILE", own.certificate)
        file = own.certificate if source == "setting" else None
        url = f"https://127.0.0.1:{await own.answering(PAGE, tls=True)}"
        assert await fetch(url, certificates=file) == "hello"
