"""The lobby, its pages, /rules and /help, under every value of every option."""

import contextlib
import re
from dataclasses import replace

import pytest

from bot.game import PRESETS, BadRules, Rules
from bot.languages import Language
from bot.screens import formatting, help_pages
from bot.screens.lobby import lobby as lobby_screen
from bot.screens.option_pages import PAGES, OptionTap, options_page
from bot.screens.pictures.rules import RulesPicture
from bot.screens.taps import Tap
from bot.tables.options import CHOICES, Options, parse_options, spell
from bot.tables.views import table_view
from tests.screens.test_languages import units
from tests.support.fitting import assert_fits
from tests.support.strategies import lobby


def neighbours(options, option):
    for value in (100, None) if option == "deals" else CHOICES[option]:
        with contextlib.suppress(BadRules):
            yield options.amended({option: spell(value)})


def rules_text(typed, say=Language.ENGLISH):
    return help_pages.rules(Options().amended(parse_options(typed)), say).text


@pytest.mark.parametrize("say", Language)
def test_every_value_has_screens_that_fit_and_name_no_other_opening_card(say):
    start = Options().amended({"preset": "hong_kong", "deals": "1"})
    for options in {each for option in CHOICES for each in neighbours(start, option)}:
        view = replace(table_view(lobby(options)), id=999_999_999)
        pages = [options_page(view, page, "0123456789", say) for page in PAGES]
        teaching = [
            lobby_screen(view, say),
            help_pages.rules(options, say),
            help_pages.how_to_play(say, options),
        ]
        for screen in (*pages, *teaching):
            assert_fits(screen)
            assert not re.search("[{}]|None", screen.text)
        for screen in teaching:
            opening = set(re.findall("[♦♣♥♠]\ufe0f?[34]", screen.text))
            named = [] if options.rules.players == 2 else [options.rules.lowest_card]
            assert opening == set(map(formatting.card, named))
        for button in (button for page in pages for row in page.rows for button in row):
            assert OptionTap.read(Tap.read(button.data).value).ticket == "0123456789"


@pytest.mark.parametrize("players", ["2", "3", "4"])
def test_the_longest_rules_fit_a_caption(players):
    def screen(options):
        return help_pages.rules(options, Language.ENGLISH)

    options = Options().amended({"players": players, "preset": "hong_kong"})
    for option in [o for o in CHOICES if o not in ("players", "preset")] * 2:
        options = max(neighbours(options, option), key=lambda each: units(screen(each).text))
    assert_fits(screen(options))


@pytest.mark.parametrize(
    ("typed", "said", "unsaid"),
    [
        ("tiantian", "× 1 (1-7), × 2 (8-9), × 3 (10-12), × 4 (13).", "Bombs"),
        ("tiantian 3", "Low to high: 4 5 6 7 8 9 10 J Q K, then", "17 cards"),
        ("hk", "10-J-Q-K-A < 2-3-4-5-6 < A-2-3-4-5.", "you must"),
        ("hk 3 ranks=3_high twos=each", "4-5-6-7-8 < … < 9-10-J-Q-K.", "doubles"),
        ("hk 3", "17 cards each, or 18 with ♦️3", "without"),
        ("hk 2", "The lowest card dealt opens.", "♦️3"),
        ("tiantian 2", "× 3 (10-12), × 4 (13).", "without"),
        ("capsa 2", "the other 26 stay unseen", "out until"),
        ("taiwan", "(straight, full house) beat only their own kind", "triple"),
        ("capsa 3", "× 1 (1-8), × 2 (9-12), × 3 (13-18).", "your highest"),
        ("mainland", "♠️2 among 8 cards", "every deal"),
        ("pusoy", "then ♣️ ♠️ ♥️ ♦️", "×"),
    ],
)
def test_the_rules_are_the_tables_own(typed, said, unsaid):
    assert said in rules_text(typed)
    assert unsaid not in rules_text(typed)


def test_the_rules_use_the_regions_words():
    assert "蛇 < 花 < 夫佬 < 四條" in rules_text("hk", Language.TRADITIONAL)
    assert "鐵支 < 同花順" in rules_text("taiwan", Language.TRADITIONAL)
    assert not re.search("蛇|啤|夫佬", rules_text("taiwan", Language.TRADITIONAL))


def test_the_picture_shows_each_option_that_it_could_get_wrong():
    changes = [
        {},
        {"ranks": "2_high"},
        {"suits": "CDHS"},
        {"suits": "CSHD"},
        {"triples": False},
        {"flushes": "none"},
        {"bombs": True},
    ]
    assert len({RulesPicture(Rules(**each)).png() for each in changes}) == len(changes)
    for preset in PRESETS:
        options = Options().amended({"preset": preset})
        assert help_pages.rules(options, Language.ENGLISH).picture == RulesPicture(options.rules)
