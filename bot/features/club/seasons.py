"""Seasons, which are the calendar months in UTC, and who won each."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection

from bot.features.club import namesakes
from bot.features.club.areas import Area, Areas, Presets
from bot.features.club.queries import aggregates
from bot.screens.paging import Page

SEASONS_ON_A_PAGE = 5


class Season(NamedTuple):
    year: int
    month: int

    @classmethod
    def at(cls, moment: float) -> "Season":
        day = datetime.fromtimestamp(moment, UTC)
        return cls(day.year, day.month)

    @property
    def start(self) -> float:
        return datetime(self.year, self.month, 1, tzinfo=UTC).timestamp()

    @property
    def following(self) -> "Season":
        return Season(self.year + self.month // 12, self.month % 12 + 1)


class Title(NamedTuple):
    season: Season
    names: tuple[str, ...]
    """Equal nets share it."""
    net: int


@dataclass(frozen=True, slots=True)
class Champions:
    areas: Areas
    presets: Presets
    page: Page
    titles: tuple[Title, ...]
    """The latest first."""


def champions(
    connection: Connection,
    chat_id: int,
    page_number: int,
    now: float,
    asked: str | None = None,
    area: Area | None = Area.CHAT,
) -> Champions:
    """Of the seasons that are over. One in which nobody came out ahead has none."""
    areas = Areas.of(connection, chat_id, area)
    presets = Presets.of(asked, aggregates.presets(connection, aggregates.counted_in(areas.chats)))
    counted = aggregates.counted_in(areas.chats, presets.shown) & aggregates.ranked_in(areas.chat)
    since = aggregates.first_deal_at(connection, counted) or now
    season, seasons = Season.at(since), []
    while season < Season.at(now):
        seasons.append(season)
        season = season.following
    by_season = aggregates.totals(connection, counted, since, *(s.following.start for s in seasons))
    winners = {
        season: [total for total in totals if total.net == totals[0].net]
        for season, totals in zip(seasons, by_season, strict=True)
        if totals and totals[0].net > 0
    }
    listed = {total.person_id: total.name for best in winners.values() for total in best}
    names = namesakes.in_chat(connection, areas.chat, listed)
    titles = [
        Title(season, tuple(names[total.person_id] for total in best), best[0].net)
        for season, best in winners.items()
    ]
    page = Page.nearest(page_number, SEASONS_ON_A_PAGE, len(titles))
    return Champions(areas, presets, page, tuple(page.of(titles[::-1])))
