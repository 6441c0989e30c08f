"""A lesson and its replay under every preset, with the longest names and reasons."""

from dataclasses import replace

import pytest

from bot.computer.evidence import Evidence, Outcome
from bot.computer.faults import Explanation, Fault, explain
from bot.computer.review import Lesson, Severity, choices
from bot.features.club import history
from bot.features.club.history import PastDeal
from bot.features.club.screens.mistakes_picture import MistakesChart
from bot.features.coach import screens
from bot.features.coach.queries import Key
from bot.features.coach.reviews import Review
from bot.languages import Language
from bot.screens.names import sanitise
from bot.screens.taps import Tap
from bot.tables.participants import Preferences
from bot.tables.views import Player
from tests.computer.positions import EVERY_RULES, random_deal
from tests.screens.test_pictures import LARGEST_WITH_LONG_NAMES, assert_fits_a_chat
from tests.support.fitting import assert_fits
from tests.support.reading import cards_in

BIG, TICKET = 999_999_999, "f" * 16


def reviewed(rules):
    """Every choice of seat 0's was a mistake."""
    *_, deal = random_deal(rules, 0)
    past = PastDeal(BIG, 50, 100, (Player(sanitise("א" * 50)),) * rules.players, deal)
    lessons = []
    for view, played in choices(deal, 0):
        better = next(move for move in reversed(view.legal()) if move != played)
        why = explain(view, played, better)
        lessons.append(Lesson(len(view.public.moves), played, better, 123.4, Severity.BLUNDER, why))
    return Review(Key(BIG, 50, 1), past, 0, (), frozenset([lessons[0].position]), tuple(lessons))


def page(own, lesson, say=Language.ENGLISH):
    return screens.lesson(own, lesson, "taiwan", Preferences(), say)


def replay(own, step, say=Language.ENGLISH):
    return screens.replay(history.frame(own.past, step), own, TICKET, Preferences(), say)


@pytest.mark.parametrize("rules", EVERY_RULES[:12])
@pytest.mark.slow
def test_a_lesson_fits_and_shows_no_card_that_its_player_could_not_see(rules):
    own = reviewed(rules)
    wordiest = Explanation(Fault.LETS_LAST_CARD_OUT, seat=1, figures=(10, 10))
    seen = Evidence(Outcome.THREAT_WENT_OUT, (100, 10), seat=1)
    for lesson in own.lessons:
        hidden = set().union(*own.past.whole.rewound(lesson.position).hands[1:])
        assert not cards_in(page(own, lesson).text) & hidden
        for say in Language:
            assert_fits(page(own, lesson, say))
            longest = lesson._replace(why=wordiest, evidence=seen, tested=True)
            screen = page(replace(own, lessons=(longest,)), longest, say)
            assert "100%" in screen.text
            assert_fits(replace(screen, text=f"{'❌' * 80}\n\n{screen.text}"))  # with a verdict
            assert_fits(replay(own, own.past.stops.index(lesson.position) + 1, say))
            assert_fits(replay(own, 0, say))
    assert_fits_a_chat(page(own, own.lessons[0]).picture, LARGEST_WITH_LONG_NAMES)


def test_a_replay_marks_just_the_mistakes_and_always_leads_to_the_next():
    own = reviewed(EVERY_RULES[2])
    own = replace(own, lessons=own.lessons[1:4:2])
    first, second = (each.position for each in own.lessons)
    for step, stop in enumerate(own.past.stops):
        screen, last = replay(own, step), own.past.stops[step - 1] if step else -1
        assert ("Blunder" in screen.text) is (last in (first, second))
        leads = {button.label: Tap.read(button.data).turn.move for button in screen.rows[1]}
        expected = {"Find the better move": last} if last in (first, second) else {}
        if stop <= second:
            expected["Next mistake"] = first if stop <= first else second
        else:
            expected["First mistake"] = first
        assert leads == expected


def test_a_kept_reason_is_shown_unless_it_is_from_before_reasons_were_tested():
    own = reviewed(EVERY_RULES[2])
    kept = own.lessons[0]._replace(why=Explanation(Fault.MISSES_GOING_OUT))
    for tested in (True, False):
        lesson = kept._replace(tested=tested)
        assert ("on the spot" in page(replace(own, lessons=(lesson,)), lesson).text) is tested


def test_a_lessons_picture_shows_both_moves():
    own = reviewed(EVERY_RULES[2])
    picture = page(own, own.lessons[0]).picture
    others = (replace(picture, played=None), replace(picture, better=picture.played))
    assert len({each.png() for each in (picture, *others)}) == 3


@pytest.mark.parametrize("lost", [(0,), (999.9,), (0, 0.1) * 25])
def test_the_chart_of_mistakes_fits_a_chat(lost):
    assert_fits_a_chat(MistakesChart("大" * 40, lost, lost), LARGEST_WITH_LONG_NAMES)
