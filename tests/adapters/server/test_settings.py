import pytest

from adapters.server import settings
from adapters.server.platforms import proxy_for
from adapters.server.settings import BadSetting, Settings
from tests.support.process import ROOT


@pytest.fixture(autouse=True)
def no_settings_of_the_developers(monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.delenv(name, raising=False)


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


@pytest.mark.parametrize(
    "form", ["{}  # Ann's #1", '"{}"', "'{}' # it's mine", '"{}"# the "club"', "“{}”\t#", "{}\r"]
)
def test_the_environment_is_read_as_the_file_is(tmp_path, monkeypatch, form):
    """Docker's --env-file leaves a line's quotes and comment in its value."""
    values = {
        "telegram_token": "1:abc",
        "database_url": "postgresql://ann:pass#word@127.0.0.1/cards",
        "https_proxy": "http://127.0.0.1:7890",
        "log_level": "debug",
        "web_url": "https://a.test/",
        "web_port": "8080",
    }
    expected = Settings(**values).model_dump()
    for name, value in values.items():
        monkeypatch.setenv(name.upper(), form.format(value))
    assert Settings.load(tmp_path / ".env").model_dump() == expected


@pytest.mark.parametrize("blank", ["# none yet", "  # none yet", '"" # none yet'])
def test_a_comment_alone_sets_nothing(tmp_path, monkeypatch, blank):
    (tmp_path / ".env").write_text(f"TELEGRAM_TOKEN=1:abc\nDISCORD_TOKEN={blank}\n")
    for name in ("TELEGRAM_TOKEN", "HTTPS_PROXY"):
        monkeypatch.setenv(name, blank)
    loaded = Settings.load(tmp_path / ".env")
    assert (loaded.tokens, loaded.https_proxy, loaded.system_proxy) == (["1:abc"], None, None)


def test_a_database_whose_name_looks_like_a_comment_is_still_found(tmp_path, monkeypatch):
    (file := tmp_path / "cards #2.db").touch()
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{file}")
    assert Settings.load(tmp_path / ".env").database_url.get_secret_value() == f"sqlite:///{file}"


def test_port_stands_in_for_web_port():
    def listens(**given):
        loaded = Settings(web_url="https://a.test", port="5000", **given)
        return loaded.web_host, loaded.web_port

    assert listens() == ("0.0.0.0", 5000)
    assert listens(web_host="::") == ("::", 5000)
    assert listens(web_port="8080") == ("127.0.0.1", 8080)
    assert Settings(port="another program's").model_dump() == Settings().model_dump()


def test_the_example_file_explains_every_setting_and_sets_none():
    example = ROOT / ".env.example"
    assert all(f"\n{name.upper()}=" in example.read_text() for name in Settings.model_fields)
    assert Settings.load(example).model_dump() == Settings().model_dump()


def test_a_bad_setting_is_named_with_its_fix(tmp_path, monkeypatch):
    monkeypatch.setenv("TELEGRAM_API_URL", "localhost:8081")
    with pytest.raises(BadSetting, match=r"^TELEGRAM_API_URL: must start with http://"):
        Settings.load(tmp_path / ".env")


def test_a_blank_line_from_the_example_does_not_undo_a_token(tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_TOKEN=1:abc\nTELEGRAM_TOKEN=\n")
    assert Settings.load(tmp_path / ".env").tokens == ["1:abc"]


def test_a_value_in_a_legacy_code_page_is_refused_but_a_comment_is_not(tmp_path):
    file = tmp_path / ".env"
    file.write_text("# 令牌\nTELEGRAM_TOKEN=1:abc\n", encoding="gbk")
    assert Settings.load(file).tokens == ["1:abc"]
    file.write_text("DATABASE_URL=sqlite:///锄大地.db\n", encoding="gbk")
    with pytest.raises(BadSetting, match=r"^DATABASE_URL cannot be read: save .* as UTF-8"):
        Settings.load(file)


def test_which_proxy_wins(tmp_path, monkeypatch):
    file = tmp_path / ".env"
    monkeypatch.setattr(settings, "getproxies", lambda: {"https": "http://system:1"})
    assert proxy_for(Settings.load(file)).host == "system"
    file.write_text("all_proxy=file:1")
    assert proxy_for(Settings.load(file)).host == "file"
    for name in ("ALL_PROXY", "HTTPS_PROXY", "https_proxy"):
        monkeypatch.setenv(name, f"{name.lower()}.{name.islower()}:1")
        assert proxy_for(Settings.load(file)).host == f"{name}.{name.islower()}".lower()
    monkeypatch.delenv("HTTPS_PROXY")
    monkeypatch.setenv("HTTPS_PROXY", "set.later:1")
    assert proxy_for(Settings.load(file)).host == "https_proxy.true"
    assert proxy_for(Settings.model_construct()) is None  # as the rig builds them


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("http://127.0.0.1:7890/", "http://127.0.0.1:7890"),
        ("http：//127。0。0。1：7890", "http://127.0.0.1:7890"),
        ("SOCKS5://[::1]", "socks5://[::1]:1080"),
        ("ann:secret@proxy", "http://proxy:80"),
    ],
)
def test_a_proxy_is_read_as_people_write_it(written, read):
    proxy = proxy_for(Settings(https_proxy=written))
    assert str(proxy) == read
    assert "secret" not in repr(proxy)


@pytest.mark.parametrize(
    "value",
    [
        *("7890", "http://", "a:0", "a:99999", "a..b:1", "a b:1", "[::1", "http//a:1"),
        *("http://a:1/proxy.pac", "ann:secret", "ann:secret@", "socks4://ann:secret@a:1"),
        f"socks5://ann:{'secret' * 50}@a:1",
    ],
)
def test_a_bad_proxy_is_refused_only_when_it_is_needed(value):
    loaded = Settings(all_proxy=value)
    with pytest.raises(BadSetting, match=r"^ALL_PROXY: ") as refusal:
        proxy_for(loaded)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("https://cards.example.com", "https://cards.example.com/"),
        ("HTTPS://Cards.Example.com:443/Big2/", "https://cards.example.com/Big2/"),
        ("https://127.0.0.1:8443/a/b", "https://127.0.0.1:8443/a/b/"),
        ("https://例子。test", "https://xn--fsqu00a.test/"),
    ],
)
def test_the_web_address_is_read_as_a_browser_reads_it(written, read):
    assert Settings(web_url=written, web_port="8080").web_url == read


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("WEB_URL=https://a.test", "WEB_URL needs WEB_PORT too"),
        ("WEB_PORT=8080", "WEB_PORT needs WEB_URL too"),
        ("WEB_URL=https://a.test\nWEB_PORT=80\nMETRICS_PORT=80", "WEB_PORT and METRICS_PORT are"),
        ("WEB_URL=https://a.test\nWEB_PORT=:8080", "WEB_PORT: must be a number from 1"),
        ("WEB_URL=https://a.test\nWEB_PORT=65536", "WEB_PORT: must be a number from 1"),
        ("WEB_URL=http://a.test", "WEB_URL: must start with https://"),
        ("WEB_URL=a.test", "WEB_URL: must start with https://"),
        ("WEB_URL=https://localhost:8443", "WEB_URL: must name a host"),
        ("WEB_URL=https://a..test", "WEB_URL: must name a host"),
        ("WEB_URL=https://a.test:port", "WEB_URL: must name a host"),
        ("WEB_URL=https://[a.test", "WEB_URL: must name a host"),
        ("WEB_URL=https://ann:secret@a.test", "WEB_URL: may have nothing but"),
        ("WEB_URL=https://a.test/{cards}", "WEB_URL: may have nothing but"),
        ("WEB_URL=https://a.test/../cards", "WEB_URL: may have nothing but"),
        ("WEB_URL=https://a.test/?secret", "WEB_URL: must end before"),
        (f"WEB_URL=https://a.test/{'a' * 200}", "WEB_URL: must have at most 200"),
    ],
)
def test_a_bad_web_setting_is_one_line_with_its_fix(tmp_path, lines, fault):
    (tmp_path / ".env").write_text(lines)
    with pytest.raises(BadSetting, match=rf"^{fault}.*\. See \.env\.example\.$") as refusal:
        Settings.load(tmp_path / ".env")
    assert "secret" not in str(refusal.value)
