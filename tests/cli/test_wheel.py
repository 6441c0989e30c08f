import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.support.process import ROOT, clean_environment


def test_the_wheel_alone_plays_a_deal_from_any_folder(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    script = (
        "import adapters.cli, bot, migrations;"
        "print(*(m.__file__ for m in (adapters.cli, bot, migrations)));"
        "adapters.cli.main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "play", "--auto", "--deals", "1"],
        cwd=tmp_path,
        env=clean_environment(tmp_path, PYTHONPATH=str(tmp_path / "site")),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert done.stdout.splitlines()[0].count(str(tmp_path / "site")) == 3
    assert "wins deal 1" in done.stdout
