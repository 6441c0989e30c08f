"""One table of options drives everything that shows or checks an option."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.game.rules import allowed
from bot.tables.option_specs import SPECS
from bot.tables.options import CHOICES, Options, parse_options, spell

ROOT = Path(__file__).parents[2]

NEW_OPTION = [
    (
        "bot/game/rules.py",
        "    last_card_rule: bool = True\n",
        """    twos: Literal["none", "each", "spade"] = "none"\n""",
    ),
    (
        "bot/tables/option_specs.py",
        "SPECS = {\n",
        """    "twos": OptionSpec(
        description=phrase("What a 2 costs"),
        labels={"none": phrase("Plain 2s"), "each": phrase("Dear 2s"), "spade": phrase("Dear ♠2")},
        shorthand=True,
        lobby_row=2,
        sentences={"each": phrase("Each 2 doubles the penalty.")},
        topic="scoring",
        flag_for=("play", "arena"),
    ),\n""",
    ),
    ("bot/languages/locales/zh_Hans.po", 'msgstr "开"\n', '\nmsgid "Dear 2s"\nmsgstr "2翻倍"\n'),
]

PROBE = """
import json
from typer.testing import CliRunner
from adapters.cli.commands import app
from bot.languages import Language
from bot.platform.commands import MENU
from bot.screens import help_pages
from bot.screens.lobby import lobby as lobby_screen
from bot.tables.options import Options, parse_options
from bot.tables.views import table_view
from tests.support.strategies import lobby

options = Options().amended(parse_options("each"))
screen = lobby_screen(table_view(lobby(options)), Language.SIMPLIFIED)
lines = ("play --help", "play --twos 5", "arena easy --twos each --shuffles 2")
print(json.dumps({
    "menu": {option.name: option.choices for option in MENU[0].options},
    "buttons": {button.label: button.data for button in screen.rows[2]},
    "rules": help_pages.rules(options, Language.ENGLISH).text,
    "commands": [CliRunner().invoke(app, line).output for line in lines],
}))
"""


def test_a_field_a_row_and_a_translation_add_an_option_everywhere(tmp_path):
    for package in ("bot", "adapters", "tests/support"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "tests/__init__.py").touch()
    for name, after, added in NEW_OPTION:
        file = tmp_path / name
        file.write_text(file.read_text("utf-8").replace(after, after + added, 1), "utf-8")
    probe = subprocess.run([sys.executable, "-c", PROBE], cwd=tmp_path, capture_output=True)
    assert probe.returncode == 0, probe.stderr.decode()
    seen = json.loads(probe.stdout)

    assert dict(seen["menu"]["twos"]) == {"none": "Plain 2s", "each": "Dear 2s", "spade": "Dear ♠2"}
    assert seen["buttons"]["2翻倍"].endswith("-twos-spade")
    assert "× 4 (13).\nEach 2 doubles the penalty.\n" in seen["rules"]
    assert "This table: Dear 2s · 4 players" in seen["rules"]
    play_help, refusal, arena = seen["commands"]
    assert "What a 2 costs." in play_help
    assert refusal == "--twos: twos must be none / each / spade.\n"
    assert "2 shuffles from each of 4 seats" in arena


def test_the_table_has_a_row_for_each_field():
    assert SPECS.keys() == CHOICES.keys()


def test_the_manual_gives_every_option_its_default_and_its_other_values():
    manual = (ROOT / "docs/rules.md").read_text("utf-8").replace("`", "")
    section = manual.partition("## Options")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| ([a-z_]+) \| (.+?) \| (.+?) \|", section, re.MULTILINE)
    expected = []
    for option, default in Options().values().items():
        others = [text for text in allowed(CHOICES[option]).split(" / ") if text != spell(default)]
        expected.append((option, spell(default), ", ".join(others)))
    assert rows == expected


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("players=3 cap 50", {"players": "3", "cap": "50"}),
        ("３, 100", {"players": "3", "cap": "100"}),
        ("Must-Beat: off clock 30", {"must_beat": "off", "clock": "30"}),
        ("none", {"none": ""}),
    ],
)
def test_options_are_typed_by_name_or_by_shorthand(text, typed):
    assert parse_options(text) == typed
