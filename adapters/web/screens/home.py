"""Someone's home: their tables, what they can begin, their figures and their past matches."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from adapters.web import protocol
from adapters.web.protocol import Choice, Control, Figure, TapData
from bot.chat.actions import Action
from bot.features.club.history import Listing
from bot.features.club.queries.aggregates import Summary
from bot.features.club.screens import leaderboard
from bot.features.club.screens.past_matches import summary_line
from bot.features.club.standings import Career, Figures
from bot.game.presets import PRESETS
from bot.languages import Language, phrase
from bot.platform.screen import Screen, Style
from bot.screens import formatting
from bot.screens.games import listed_table
from bot.screens.names import names
from bot.screens.taps import Tap, Verb
from bot.tables.contest import Ending
from bot.tables.option_specs import PRESET_NAMES
from bot.tables.participants import Person
from bot.tables.table import Turn
from bot.tables.views import PanelView, Player

_STARTS = {
    Verb.NEW: ("newMatch", phrase("New match")),
    Verb.LEARN: ("learn", phrase("Learn to play")),
    Verb.PUZZLE: ("puzzle", phrase("Puzzles")),
}

_PLACES = (phrase("Won"), phrase("2nd"), phrase("3rd"), phrase("4th"))


class Choices(NamedTuple):
    """The value of a `Verb.HOME` tap: the page of past matches, and whose figures are shown."""

    page: int = 0
    preset: str | None = None

    @classmethod
    def read(cls, value: str) -> "Choices":
        page, _, preset = value.partition("-")
        return cls(int(page) if page.isdecimal() else 0, preset if preset in PRESETS else None)

    @property
    def tap(self) -> Tap:
        return Tap(Verb.HOME, value=f"{self.page}-{self.preset or ''}")


class Record(NamedTuple):
    matches: Listing
    figures: Figures


def home(
    person: Person,
    tables: Sequence[PanelView],
    record: Record,
    offered: Callable[[Action], bool],
    now: float,
    say: Language,
) -> protocol.Home:
    page, presets = record.matches.page, record.figures.presets
    starts = [
        Control.of(name, say(label), Tap(verb))
        for verb, (name, label) in _STARTS.items()
        if offered(Action(verb)) and (verb is not Verb.PUZZLE or page.total)
    ]
    games = [
        Choice(
            label=say(PRESET_NAMES[preset]),
            chosen=preset == presets.shown,
            data=TapData.of(Choices(page.number, preset).tap),
        )
        for preset in presets.played
    ]

    def turn_to(number: int) -> TapData:
        return TapData.of(Choices(number, presets.shown).tap)

    first, last = page.start + 1, page.start + len(record.matches.matches)
    return protocol.Home(
        name=person.name,
        tables=[_table(each, say) for each in tables],
        starts=starts,
        games=games if presets.has_others else [],
        trends=list(_trends(record.figures, say)),
        matches=[_match(each, person.id, now, say) for each in record.matches.matches],
        showing=say("{first}-{last} of {total}", first=first, last=last, total=page.total),
        newer=turn_to(page.number - 1) if page.number else None,
        older=None if page.is_last else turn_to(page.number + 1),
    )


def confirm_new_match(table_id: int, say: Language) -> Screen:
    text = say("This ends the practice match that you have under way. Its finished deals are kept.")
    button = Tap(Verb.NEW, table_id).button(say("End it and start anew"), Style.DANGER)
    return Screen(text, say("Start a new match?"), rows=((button,),))


def _table(view: PanelView, say: Language) -> protocol.OwnTable:
    table, (name, about, waiting) = view.table, listed_table(view, say)
    if table.ending:
        label, about = say("Back to the table"), [say("finished")]
    elif table.deal is None:
        label = say("Back to the lobby")
    else:
        label, about = say("Continue"), [say("Deal {number}", number=table.turn.deal), *about]
    return protocol.OwnTable(
        label=label,
        about=formatting.DOT.join(filter(None, [name, *about])),
        open=not table.ending,
        waiting=waiting,
        calling=waiting and not (table.mode.alone or table.pause),
        data=TapData.of(Tap(Verb.VISIT, table.id)),
    )


def _trends(figures: Figures, say: Language) -> Iterator[protocol.Trend]:
    if figures.friends:
        yield _career(say("With friends"), figures.friends, say)
    if figures.practice:
        yield _career(say("Against computers"), figures.practice, say)
    if lost := figures.mistakes.lost:
        clean = say("{won} of {played}", won=lost.count(0), played=len(lost))
        yield protocol.Trend(
            title=say("Mistakes"),
            figures=[Figure(label=say("Deals with no mistake"), value=clean)],
            points=list(figures.mistakes.running_average),
            notes=leaderboard.trend(figures.mistakes, say),
        )


def _career(title: str, career: Career, say: Language) -> protocol.Trend:
    def share(won: int, played: int) -> str:
        return say("{won} of {played}", won=won, played=played)

    recent = career.deals[-leaderboard.DEALS_CHARTED :]
    figures = {
        say("Matches won"): share(sum(career.matches), len(career.matches)),
        say("Deals won"): share(len(career.deals_won), len(career.deals)),
        say("Score"): formatting.signed(career.net),
    }
    note = say.plural(
        "Your points over {n} deal", "Your points over the last {n} deals", len(recent)
    )
    return protocol.Trend(
        title=title,
        figures=[Figure(label=label, value=value) for label, value in figures.items()],
        points=list(accumulate((deal.net for deal in recent), initial=0)),
        notes=[note],
    )


def _match(summary: Summary, person_id: int, now: float, say: Language) -> protocol.PastMatch:
    """Someone whose seat went to another has no place in it, and no last deal to review."""
    who = names([Player.holding(holder) for holder in summary.holders], say)
    seat = next((n for n, each in enumerate(summary.holders) if each.person_id == person_id), None)
    net = None if seat is None else summary.nets[seat]
    placed = net is not None and summary.ending == Ending.FINISHED
    ahead = sum(other > (net or 0) for other in summary.nets)
    review = Tap(Verb.REVIEW, summary.table_id, turn=Turn(summary.deals, 0))
    return protocol.PastMatch(
        place=say(_PLACES[ahead]) if placed else "",
        won=placed and not ahead,
        net="" if net is None else formatting.signed(net),
        company=formatting.comma_list((name for n, name in enumerate(who) if n != seat), say),
        about=summary_line(summary, now, say),
        replay=TapData.of(Tap(Verb.MATCH, summary.table_id)),
        review=None if seat is None else Control.of("review", say("Review"), review),
    )
