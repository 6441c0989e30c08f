"""The standings: each entrant's line, and the whole list a page at a time."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.features.tournament.standings import PLACE_POINTS, Standing
from bot.features.tournament.tournament import Status
from bot.features.tournament.views import TournamentView
from bot.languages import Language, phrase
from bot.platform.screen import Screen
from bot.screens import formatting, rankings
from bot.screens.names import look, names
from bot.screens.paging import Page, page_buttons
from bot.screens.taps import Tap, Verb

TOP = 10
ON_A_PAGE = 20

_ABSENCES = {Status.AWAY: phrase("away"), Status.LEFT: phrase("dropped out")}


class StandingsTap(NamedTuple):
    """The value of a tournament's `Verb.SCORES` button. With no page, the reader's own opens."""

    page: int | None = None
    ticket: str = ""

    @classmethod
    def read(cls, value: str) -> "StandingsTap":
        found = re.fullmatch(r"([0-9]{1,3})-(\w+)", value)
        return cls(int(found[1]), found[2]) if found else cls()


def entrant_names(view: TournamentView, say: Language) -> list[str]:
    """By number. Those who share a name are told apart by that number."""
    given = [
        say("Player {number}", number=number) if player.name == "" else names([player], say)[0]
        for number, player in enumerate(view.entrants, 1)
    ]
    looks = Counter(map(look, given))
    return [
        f"{name} ({number})" if looks[look(name)] > 1 else name
        for number, name in enumerate(given, 1)
    ]


def points(number: float) -> str:
    """Ties share points, so there may be a half.

    >>> points(7.5), points(8.0)
    ('7½', '8')
    """
    return f"{int(number)}½" if number % 1 else f"{int(number)}"


def points_with_unit(number: float, say: Language) -> str:
    return say.plural("{points} pt", "{points} pts", math.ceil(number), points=points(number))


def points_rule(view: TournamentView, say: Language) -> str:
    earned = formatting.comma_list(map(str, PLACE_POINTS[: view.options.rules.players]), say)
    return say("Places at a table earn {points} points. Score breaks ties.", points=earned)


def figures(standing: Standing, say: Language) -> str:
    if standing.final_net is not None:
        return say("{net} in the final", net=formatting.signed(standing.final_net))
    return points_with_unit(standing.points, say) + formatting.DOT + formatting.signed(standing.net)


def lines_of(
    view: TournamentView, listed: Iterable[Standing], say: Language, reader: int | None = None
) -> list[str]:
    who, lines = entrant_names(view, say), []
    for each in listed:
        place = rankings.place(each.place) if view.finished else f"{each.place}."
        name = who[each.entrant] + " ◀" * (each.entrant == reader)
        parts = [f"{place} {name}", figures(each, say)]
        status = view.statuses[each.entrant]
        if status is Status.REMOVED:
            parts.append(say("removed by a rival"))
        elif status is Status.LEFT or (status is Status.AWAY and not view.ending):
            parts.append(say(_ABSENCES[status]))
        lines.append(formatting.DOT.join(parts))
    return lines


def standings_page(
    view: TournamentView, reader: int | None, number: int | None, ticket: str, say: Language
) -> Screen:
    """Those who have yet to finish a round follow those who are ranked."""
    who, ranked = entrant_names(view, say), [each.entrant for each in view.standings]
    rest = [n for n in view.playing if n not in ranked]
    everyone = ranked + rest
    if number is None:
        number = everyone.index(reader) // ON_A_PAGE if reader in everyone else 0
    page = Page.nearest(number, ON_A_PAGE, len(everyone))
    lines = lines_of(view, page.of(view.standings), say, reader)
    lines += [f"• {who[n]}" + " ◀" * (n == reader) for n in page.of(everyone) if n in rest]
    if view.standings:
        title = say("Standings")
        lines += ["", points_rule(view, say)]
    else:
        title = say.plural("{n} entrant", "{n} entrants", len(everyone))
    rows = page_buttons(
        page, lambda to: Tap(Verb.SCORES, view.id, f"{to}-{ticket}"), say("Higher"), say("Lower")
    )
    return Screen("\n".join(lines) or say("Nobody has entered yet."), title, rows=rows)
