import pytest

from adapters.cli.settings import BadSetting, Settings
from tests.process import ROOT


@pytest.fixture(autouse=True)
def no_settings_of_the_developers(monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "line",
    [
        "TELEGRAM_TOKEN=1:abc",
        '  TELEGRAM_TOKEN = "1:abc"  ',
        "export TELEGRAM_TOKEN=' 1:abc '",
        "telegram_token=“1:abc”",
        "TELEGRAM_TOKEN=1:abc # mine",
    ],
)
def test_env_files_as_people_save_them_read_the_same(tmp_path, encoding, line):
    file = tmp_path / ".env"
    file.write_bytes(f"{line}\r\n\r\nDISCORD_TOKEN= \r\nOTHER=1\r\n".encode(encoding))
    assert Settings.load(file).tokens == ["1:abc"]


def test_the_environment_wins_unless_it_is_empty(tmp_path, monkeypatch):
    file = tmp_path / ".env"
    file.write_text("TELEGRAM_TOKEN=file\nDISCORD_TOKEN=kept\n")
    monkeypatch.setenv("TELEGRAM_TOKEN", "environment")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert Settings.load(file).tokens == ["kept", "environment"]


def test_the_example_file_explains_every_setting_and_sets_none():
    example = ROOT / ".env.example"
    assert all(f"\n{name.upper()}=" in example.read_text() for name in Settings.model_fields)
    assert Settings.load(example) == Settings()


def test_a_bad_setting_is_named_with_its_fix(tmp_path, monkeypatch):
    monkeypatch.setenv("TELEGRAM_API_URL", "localhost:8081")
    with pytest.raises(BadSetting, match=r"^TELEGRAM_API_URL: must start with http://"):
        Settings.load(tmp_path / ".env")
