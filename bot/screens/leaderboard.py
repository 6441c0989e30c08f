"""A chat's leaderboard, and a player's figures."""

from collections.abc import Callable
from itertools import accumulate

from bot.club.standings import Career, Entry, Figures, Leaderboard, Period, Presets
from bot.languages import Language, phrase
from bot.platform.screen import Button, Row, Screen, Style, in_rows
from bot.screens import formatting
from bot.screens.names import names, shown
from bot.screens.paging import page_buttons
from bot.screens.pictures.chart import Chart
from bot.screens.taps import Tap, Verb
from bot.store.ratings import Rating
from bot.tables.option_specs import PRESET_NAMES
from bot.tables.views import Player

DEALS_CHARTED = 100

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# Each period's button, and its title.
_PERIODS = {
    Period.DAY: (phrase("24 hours"), phrase("Top players of the last 24 hours")),
    Period.MONTH: (phrase("30 days"), phrase("Top players of the last 30 days")),
    Period.ALL: (phrase("All time"), phrase("Top players of all time")),
}


def top(board: Leaderboard, say: Language) -> Screen:
    # Seat colours mean nothing here, so each name stands as it would alone.
    who = [names([Player(entry.name)], say)[0] for entry in board.entries]
    lines = [_entry(entry, name, say) for entry, name in zip(board.entries, who, strict=True)]
    preset = board.presets.shown
    periods = tuple(
        _tab(_top_tap(period, preset), say(label), chosen=period is board.period)
        for period, (label, _) in _PERIODS.items()
    )
    # The order of the words makes no difference, except that no two buttons may be the same.
    presets = _preset_tabs(board.presets, lambda other: _top_tap(other, board.period), say)
    pages = page_buttons(
        board.page,
        lambda number: _top_tap(board.period, preset, number),
        say("Higher"),
        say("Lower"),
    )
    text = "\n".join(lines) or say("No deal was finished here in that time. /new opens a table.")
    title = _with_preset(say(_PERIODS[board.period][1]), board.presets, say)
    return Screen(text, title, rows=(periods, *presets, *pages))


def _top_tap(*words: object) -> Tap:
    return Tap(Verb.TOP, value="-".join(map(str, words)))


def _tab(tap: Tap, label: str, *, chosen: bool) -> Button:
    return tap.button(f"✓ {label}", Style.CHOSEN) if chosen else tap.button(label)


def _preset_tabs(presets: Presets, tap_for: Callable[[str], Tap], say: Language) -> tuple[Row, ...]:
    if not presets.has_others:
        return ()
    tabs = [
        _tab(tap_for(preset), say(PRESET_NAMES[preset]), chosen=preset == presets.shown)
        for preset in presets.played
    ]
    return in_rows(tabs, 2 if len(tabs) == 4 else 3)


def _with_preset(title: str, presets: Presets, say: Language) -> str:
    return (
        title + formatting.DOT + say(PRESET_NAMES[presets.shown]) if presets.has_others else title
    )


def _entry(entry: Entry, name: str, say: Language) -> str:
    place = _MEDALS.get(entry.place, f"{entry.place}.")
    parts = [f"{place} {name}", formatting.signed(entry.net)]
    parts.append(say.plural("{n} win", "{n} wins", entry.wins))
    if entry.rating:
        parts.append(say("rating {points}", points=entry.rating.points))
    return formatting.DOT.join(parts)


def stats(name: str, figures: Figures, say: Language, *, in_chat: bool) -> Screen:
    (who,) = names([Player(name)], say)
    title = say("{name} in this chat", name=who) if in_chat else say("Your figures")
    title = _with_preset(title, figures.presets, say)
    rows = _preset_tabs(
        figures.presets, lambda other: Tap(Verb.STATS, value=f"{other}-{figures.person_id}"), say
    )
    friends, practice = figures.friends, figures.practice
    charted = friends or practice
    if charted is None:
        if in_chat:
            return Screen(say("No finished deal here yet. /new opens a table."), title, rows=rows)
        return Screen(say("No finished deal yet. /new opens a practice table."), title, rows=rows)

    sections = []
    if friends:
        heading = [] if in_chat else [say("👥 In groups")]
        sections.append([*heading, *_career(friends, say), *_ratings(figures, in_chat, say)])
    if practice:
        sections.append([say("🤖 Practice"), *_career(practice, say)])
    recent = charted.deals[-DEALS_CHARTED:]
    sections[0].append(
        say.plural("Chart: net over {n} deal", "Chart: net over the last {n} deals", len(recent))
    )
    chart = Chart((tuple(accumulate(deal.net for deal in recent)),))
    return Screen("\n\n".join(map("\n".join, sections)), title, rows=rows, picture=chart)


def _career(career: Career, say: Language) -> list[str]:
    matches, deals, won = career.matches, len(career.deals), career.deals_won
    lines = [
        say("Matches: {played} · {won} won ({rate})", **_win_rate(sum(matches), len(matches))),
        say("Deals: {played} · {won} won ({rate})", **_win_rate(len(won), deals)),
        say("Net: {net}", net=formatting.signed(career.net)),
        say("Average penalty: {penalty} a deal", penalty=f"{career.average_penalty:.1f}"),
    ]
    if won:
        lines.append(say("Best win: {net} in one deal", net=formatting.signed(max(won))))
    now, best = career.streaks
    return [*lines, say("Matches won in a row: {now} now, {best} at best", now=now, best=best)]


def _win_rate(won: int, played: int) -> dict[str, object]:
    return {"played": played, "won": won, "rate": f"{won / (played or 1):.0%}"}


def _ratings(figures: Figures, in_chat: bool, say: Language) -> list[str]:
    if figures.ratings:
        return [_rating(title, rating, say) for title, rating in figures.ratings]
    if in_chat:
        return [say("No rating yet: that takes a finished match with no computers or hints.")]
    return [say("Ratings belong to a chat. Send /stats there to see yours.")]


def _rating(chat: str, rating: Rating, say: Language) -> str:
    if not chat:
        return say.plural(
            "Rating: {points} after {n} match",
            "Rating: {points} after {n} matches",
            rating.matches,
            points=rating.points,
        )
    return say("Rating in {chat}: {points}", chat=shown(chat), points=rating.points)
