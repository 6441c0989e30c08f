"""The button under the help opens the game that the help describes."""

import pytest

from bot.features.practice import rule_codes
from bot.game.presets import SET_BY_PRESETS
from bot.screens.taps import Tap, Verb
from bot.tables.options import CHOICES, Options, parse_options, spell


@pytest.mark.parametrize("typed", ["capsa", "hk 3 bombs=on", "tiantian"])
async def test_practice_has_the_rules_that_the_help_gave(rig, typed):
    budi = rig.person("Budi")
    await rig.command(budi, None, "new", preset="taiwan")
    await rig.command(budi, None, "deal")
    await rig.command(budi, None, "end")
    await rig.command(budi, rig.group(), "new", **parse_options(typed))
    explained = (await rig.table_of(budi)).options
    await rig.command(budi, None, "help")
    await rig.press(budi, rig.newest(budi, "Practise"), "Practise")
    practice = await rig.app.gate.get(await rig.practice_of(budi))
    assert (practice.options.preset, practice.options.rules) == (explained.preset, explained.rules)


def test_no_two_choices_share_a_code_and_all_at_once_fit_a_button():
    options = ("preset", "players", *SET_BY_PRESETS)
    assert len(rule_codes.CODES) == sum(len(CHOICES[option]) for option in options)
    usual = Options().values()
    others = {o: spell(next(v for v in CHOICES[o] if v != usual[o])) for o in SET_BY_PRESETS}
    value = rule_codes.write(Options().amended(others))
    assert Tap.read(Tap(Verb.NEW, value=value).data).value == value
    assert rule_codes.read(value).items() >= others.items()
