"""`doctor` follows the way to the web table, and says which part of it to change."""

import socket

import pytest
from pydantic import SecretStr

from adapters.cli import web_check
from adapters.cli.doctor import examine
from adapters.network import Network
from adapters.server.settings import BadSetting, Settings
from adapters.web import listening
from tests.support.clocks import ManualClock
from tests.support.hosting import free_port
from tests.support.proxies import loopback_only
from tests.support.reverse_proxy import ReverseProxy


@pytest.fixture
async def proxy(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    async with ReverseProxy(tmp_path, "/cards/") as started:
        yield started


async def verdict(proxy, *, url=None, host="127.0.0.1", port=None, trusted=True):
    network = Network(certificates=proxy.certificate if trusted else None)
    try:
        return await web_check.WebCheck(
            url or proxy.url, host, port or proxy.bot_port, network
        ).run()
    except BadSetting as fault:
        return f"FAULT {fault}"


async def check_each_mistake(proxy):
    for switch, fault in {
        "keeps_host": "The reverse proxy changes the Host header",
        "keeps_path": f"{proxy.url} is not found (HTTP 404)",
        "passes_websockets": "The reverse proxy does not pass WebSockets",
    }.items():
        setattr(proxy, switch, False)
        assert (await verdict(proxy)).startswith(f"FAULT {fault}")
        setattr(proxy, switch, True)


async def test_the_proxy_is_checked_before_the_bot_runs(proxy):
    await check_each_mistake(proxy)
    assert (await verdict(proxy)).endswith(f"reach port {proxy.bot_port}, where serve will listen.")
    socket.create_server(("127.0.0.1", proxy.bot_port)).close()


async def test_the_proxy_is_checked_while_the_bot_runs(proxy, telegram):
    async with listening(telegram.app, proxy.url, "127.0.0.1", proxy.bot_port, None):
        await check_each_mistake(proxy)
        assert (await verdict(proxy)).endswith("reach the running bot.")
        assert (await verdict(proxy, port=int(free_port()))).endswith("that runs elsewhere.")
        assert "restart it" in await verdict(proxy, url=f"{proxy.origin}/moved/")
        assert "restart it" in await verdict(proxy, url="https://renamed.test/cards/")


async def test_the_port_is_checked(proxy):
    other = int(free_port())
    assert f"(HTTP 502): point it at 127.0.0.1:{other}." in await verdict(proxy, port=other)
    taken = await proxy.answering(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi")
    assert f"Another program has port {taken}: change WEB_PORT" in await verdict(proxy, port=taken)
    assert "Change WEB_PORT or WEB_HOST" in await verdict(proxy, host="nowhere.test")


async def test_the_address_and_the_certificate_are_checked(proxy, monkeypatch):
    async def at(port):
        return await verdict(proxy, url=f"https://127.0.0.1:{port}/")

    assert "will not trust its certificate (self" in await verdict(proxy, trusted=False)
    assert "DNS cannot find cards.test" in await verdict(proxy, url="https://cards.test/")
    assert "start the reverse proxy" in await at(free_port())
    welcome = b"HTTP/1.1 200 OK\r\nContent-Length: 7\r\n\r\nWelcome"
    assert "does not speak HTTPS" in await at(await proxy.answering(welcome))
    assert "other than the bot answers" in await at(await proxy.answering(welcome, tls=True))
    moved = b"HTTP/1.1 301 Moved\r\nLocation: /www\r\nContent-Length: 0\r\n\r\n"
    assert "redirects elsewhere" in await at(await proxy.answering(moved, tls=True))
    monkeypatch.setattr(web_check, "SECONDS", 0.1)
    assert "in the firewall" in await at(await proxy.answering(None, tls=True))


async def test_it_is_doctors_last_line(proxy, sqlite_url):
    async def last_line(**more):
        given = {"web_url": proxy.url, "web_host": "127.0.0.1", "web_port": proxy.bot_port}
        settings = Settings.model_construct(database_url=SecretStr(sqlite_url), **given, **more)
        return str((await examine(settings, ManualClock()))[-1])

    assert (await last_line()).startswith(f"FAULT {proxy.url} cannot be opened")
    assert (await last_line(ssl_cert_file=proxy.certificate)).startswith(f"ok    {proxy.url} has")
