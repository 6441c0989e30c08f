"""No score is kept on a disk that a hosting platform throws away."""

import pytest

from adapters.server import disks
from adapters.server.opening import require_lasting_disk
from adapters.server.setting_mistakes import find_mistakes
from adapters.server.settings import Settings, default_database
from bot.store.errors import Unusable
from tests.support.hosting import free_port

MARKS = ["DYNO", "RAILWAY_ENVIRONMENT_ID", "RENDER", "FLY_APP_NAME", "K_SERVICE", "CHUDADI_VOLUME"]


@pytest.fixture(autouse=True)
def plain_machine(monkeypatch, tmp_path):
    for names in (*disks.PLATFORMS.values(), ["DATABASE_URL"]):
        for name in names:
            monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("url", ["", "sqlite:///chudadi.db", "sqlite:///~/chudadi.db"])
@pytest.mark.parametrize("mark", MARKS)
def test_a_file_that_the_next_deploy_would_delete_is_refused(monkeypatch, mark, url):
    require_lasting_disk(Settings(database_url=url))
    monkeypatch.setenv(mark, "1")
    with pytest.raises(Unusable, match=r"loses its disk at each deploy.*Set DATABASE_URL"):
        require_lasting_disk(Settings(database_url=url))


@pytest.mark.parametrize("url", ["postgres://ann@127.0.0.1/cards", "sqlite:////data/chudadi.db"])
def test_a_server_or_a_full_path_is_accepted(monkeypatch, url):
    monkeypatch.setenv("FLY_APP_NAME", "cards")
    require_lasting_disk(Settings(database_url=url))


def test_a_full_path_on_no_volume_is_remarked_on(monkeypatch):
    monkeypatch.setenv("RENDER", "true")
    (remark,) = find_mistakes(Settings(database_url="sqlite:////chudadi.db"))
    assert "DATABASE_URL is on no volume" in remark
    assert find_mistakes(Settings(database_url="sqlite:////dev/shm/chudadi.db")) == []


def test_the_refusal_gives_the_setting_that_keeps_an_existing_file(monkeypatch):
    monkeypatch.setenv("FLY_APP_NAME", "cards")
    file = default_database()
    file.parent.mkdir(parents=True)
    file.touch()
    with pytest.raises(Unusable) as refusal:
        require_lasting_disk(Settings())
    assert str(refusal.value).endswith(f"as in sqlite:///{file}.")


@pytest.mark.parametrize(
    ("volume", "file"), [("volume", "volume/chudadi.db"), ("data", "data/chudadi/chudadi.db")]
)
def test_the_default_file_is_on_railways_volume(monkeypatch, tmp_path, volume, file):
    monkeypatch.setenv("RAILWAY_VOLUME_MOUNT_PATH", str(tmp_path / volume))
    require_lasting_disk(Settings())
    assert Settings().database_url.get_secret_value() == f"sqlite:///{tmp_path / file}"


def test_our_image_needs_only_its_volume_mounted(monkeypatch):
    for name in ("CHUDADI_VOLUME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, "/dev/shm")
    require_lasting_disk(Settings())
    assert str(default_database()) == "/dev/shm/chudadi/chudadi.db"


@pytest.mark.parametrize("command", ["serve", "doctor"])
@pytest.mark.slow
def test_both_commands_refuse_and_create_nothing(chudadi, tmp_path, command):
    telegram = {"TELEGRAM_TOKEN": "1:abc", "TELEGRAM_API_URL": f"http://127.0.0.1:{free_port()}"}
    done = chudadi(command, DYNO="worker.1", **telegram)
    assert done.returncode == 1
    assert "Heroku loses its disk" in done.stdout + done.stderr
    assert list(tmp_path.rglob("*.db")) == []
