"""Settings that have no effect are remarked on, and their values are never shown."""

import os

import pytest

from adapters.server.setting_mistakes import find_mistakes
from adapters.server.settings import Settings
from tests.support.process import ROOT, clean_environment


@pytest.fixture
def remarks(tmp_path, monkeypatch):
    for name in set(os.environ) - set(clean_environment(tmp_path)):
        monkeypatch.delenv(name)

    def find(files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        return find_mistakes(Settings.load(tmp_path / ".env"), tmp_path / ".env")

    return find


@pytest.mark.parametrize(
    ("file", "text", "remark"),
    [
        (".env.txt", "TELEGRAM_TOKEN=secret", ".env.txt is not read: rename it to .env"),
        ("env", "DISCORD_BOT_TOKEN=secret", "env is not read"),
        (".env.example", "HTTPS_PROXY=secret", ".env.example is not read"),
        (".env", "TELEGRAM_BOT_TOKEN=secret", "name it TELEGRAM_TOKEN."),
        (".env", "discord_bot_token=secret", "name it DISCORD_TOKEN."),
        (".env", "TELEGARM_TOKEN=secret", "name it TELEGRAM_TOKEN."),
        (".env", "TOKEN=secret", "name it DISCORD_TOKEN or TELEGRAM_TOKEN."),
        (".env", "HTTP_PROXY=secret", "name it HTTPS_PROXY."),
        (".env", "TELEGRAM_TOKEN=\n\n1:secret", "Line 3 of .env is ignored"),
        (".env", "TELEGRAM_TOKEN: secret", "Line 1 of .env is ignored"),
        (".env", "TELEGRAM_TOKEN＝secret", "Line 1 of .env is ignored"),
        (".env", "$env:TELEGRAM_TOKEN='secret'", "Line 1 of .env is ignored"),
        (".env", "DISCORD_TOKEN=1:secret", "move it to TELEGRAM_TOKEN."),
        (".env", "TELEGRAM_TOKEN=a.b.secret", "move it to DISCORD_TOKEN."),
        (".env", "SSL_CERT_FILE=secret", "SSL_CERT_FILE is ignored"),
    ],
)
def test_a_mistake_is_named_with_its_fix(remarks, file, text, remark):
    (line,) = remarks({file: text})
    assert remark in line
    assert "secret" not in line.lower()


def test_correct_settings_draw_no_remark(remarks, monkeypatch, tmp_path):
    (tmp_path / "env").mkdir()
    monkeypatch.setenv("http_proxy", "127.0.0.1:1")
    monkeypatch.setenv("TOKEN", "another program's")
    example = (ROOT / ".env.example").read_text()
    ours = f"ALL_PROXY=127.0.0.1:1\nPOSTGRES_PASSWORD=x\n{example}"
    assert remarks({".env.example": example, ".env": ours, ".env.bak": ours}) == []


@pytest.mark.parametrize("command", ["doctor", "serve"])
@pytest.mark.slow
def test_both_commands_remark(chudadi, tmp_path, command):
    (tmp_path / ".env.txt").write_text("TELEGRAM_TOKEN=1:abc")
    done = chudadi(command, DISCORD_BOT_TOKEN="abc")
    said = done.stdout + done.stderr
    assert ".env.txt is not read" in said
    assert "DISCORD_BOT_TOKEN in the environment is ignored: name it DISCORD_TOKEN." in said
    assert done.returncode == 1
