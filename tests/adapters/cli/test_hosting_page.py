import asyncio
import re

from adapters.server.settings import Settings
from adapters.web import listening
from tests.support.hosting import free_port
from tests.support.process import ROOT
from tests.support.programs import running


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_reference_lists_every_setting():
    listed = page("reference/settings.md")
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in listed] == []


def test_no_restart_recipe_can_have_discord_reset_the_token():
    """It does so at 1,000 connections in a day. Every systemd knows a plain `RestartSec`."""
    (seconds,) = re.findall(r"^ *RestartSec=(\d+)$", page("hosting/always-on.md"), re.MULTILINE)
    (policy,) = set(re.findall(r"--restart ([\w:-]+)", page("hosting/docker.md")))
    assert 24 * 3600 / int(seconds) < 1000
    assert re.fullmatch(r"on-failure:\d{1,3}", policy)


async def test_the_nginx_recipe_names_the_host_without_a_host_header(telegram, tmp_path):
    """HTTP/3 sends none. Nor need HTTP/1.0, which any nginx speaks."""
    front, back = free_port(), free_port()
    guide = page("hosting/web-table.md")
    recipe = re.search(r"```nginx\n(.*?)```", guide, re.DOTALL)[1].replace("8080", back)
    folders = "".join(
        f"{name}_temp_path {tmp_path / name};"
        for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "conf").write_text(
        f"daemon off; master_process off; pid {tmp_path / 'pid'}; events {{}} "
        f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{front}; {recipe} }} }}"
    )
    async with (
        running("nginx", "-e", tmp_path / "log", "-c", tmp_path / "conf", port=front),
        listening(telegram.app, "https://cards.test/", "127.0.0.1", int(back), None),
    ):
        reader, writer = await asyncio.open_connection("127.0.0.1", front)
        writer.write(b"GET http://cards.test/ HTTP/1.0\r\n\r\n")
        answer = await reader.read()
        writer.close()
    assert answer.startswith(b"HTTP/1.1 200 ")
