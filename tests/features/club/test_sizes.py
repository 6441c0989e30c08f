"""The fullest screens, with the longest names, in every language."""

from dataclasses import replace

import pytest

from bot.features.club.areas import Area, Areas, Presets
from bot.features.club.history import Listing, PastMatch
from bot.features.club.queries.aggregates import DealScore, Summary
from bot.features.club.queries.ratings import Rating
from bot.features.club.screens import leaderboard, past_matches
from bot.features.club.seasons import Champions, Season, Title
from bot.features.club.standings import Career, Entry, Figures, Leaderboard, Mistakes, Period
from bot.game import Rules, Score, presets
from bot.languages import Language
from bot.screens import membership
from bot.screens.names import sanitise
from bot.screens.paging import Page
from bot.screens.taps import Tap
from bot.tables.participants import Chat, Holder

NAME, BIG, TICKET = sanitise("א" * 50), 999_999_999, "f" * 16
AREAS = Areas(Chat(1, "discord", "1"), Area.CHANNEL, tuple(Area))
PRESETS = Presets("hong_kong", tuple(presets.PRESETS))


def fullest(say):
    rating, page = Rating(matches=9999), Page(1, 10, 9999)
    career = Career((DealScore(0, 156),) * 9999, (True,) * 9999)
    summary = Summary(
        BIG, "hong_kong", True, False, "stopped", 100, 0, (Holder(1, True, NAME),) * 4, (-999,) * 4
    )
    past = PastMatch(summary, (Score((52,) * 4, (-156,) * 4),) * 100)
    lost = Mistakes((999.9,) * 49 + (0,))
    own = Figures(BIG, PRESETS, career, career, ((NAME, rating),) * 5, lost)
    in_chat = Figures(BIG, PRESETS, career, None, (("", rating),), lost, AREAS)
    entries = (Entry(999, NAME + " (99)", -99999, 9999, rating),) * 10
    board = Leaderboard(AREAS, PRESETS, Period.DAY, page, entries, entries[0])
    titles = tuple(
        Title(Season(2026, month), (NAME + " (99)",) * 200, 99999) for month in range(8, 13)
    )
    return [
        *(
            leaderboard.top(replace(board, period=period), 0, say, postable=True)
            for period in (Period.DAY, Season(1970, 1), Season(2026, 9))
        ),
        leaderboard.posted(leaderboard.top(board, 0, say), board, NAME, say),
        leaderboard.champions(Champions(AREAS, PRESETS, page, titles), say, postable=True),
        *(
            leaderboard.stats(NAME, figures, say, mistakes=mistakes)
            for figures in (own, in_chat)
            for mistakes in (False, True)
        ),
        past_matches.matches(
            Listing(page, tuple(summary._replace(table_id=n) for n in range(5)), AREAS), 1e8, say
        ),
        past_matches.match(past, Rules(cap_on="net"), 50, TICKET, 1e8, say),
        membership.forget_me("9" * 20, say),
    ]


@pytest.mark.parametrize("say", Language)
def test_every_screen_fits_both_platforms(say):
    for screen in fullest(say):
        units = len(f"{screen.title}\n{screen.body}".encode("utf-16-le")) // 2
        assert units <= (1000 if screen.picture else 1800), screen.title
        assert max([len(screen.rows), *map(len, screen.rows)]) <= 5
        data = [button.data for row in screen.rows for button in row]
        assert len(set(data)) == len(data)
        assert all(len(each) <= 64 and Tap.read(each) for each in data)
