"""A mistake as a puzzle in a chat: the question, and then the verdict above its lesson."""

from collections.abc import Sequence
from dataclasses import replace

from bot.computer.review import Verdict
from bot.features.coach import screens
from bot.features.coach.puzzles import Puzzle
from bot.game import Combination, SeatView
from bot.languages import Language
from bot.platform.screen import Button, Row, Screen, Style
from bot.screens import formatting
from bot.screens.notices import notice
from bot.screens.panel_buttons import first_page, useful_plays
from bot.screens.taps import Tap, Verb, cards_value
from bot.tables.participants import Preferences

SHOW, PAGE, SERIES = "show", "page", "series"
"""A puzzle's button has a move, `SHOW` or a `PAGE` as its value, and then `SERIES` if the puzzle
came from `/puzzle` and not from a review."""

none_due = notice(
    "🧩 No puzzle is waiting. Play a deal, and any mistakes in it will come back here as puzzles."
)
busy = notice("The computer is busy just now. Try your answer again in a moment.")


def question(
    puzzle: Puzzle, page: int, settings: Preferences, say: Language, *, series: bool
) -> Screen:
    """Nothing in it depends on the answer."""
    review, lesson = puzzle.review, puzzle.lesson
    task = say(
        "You played: {move}\n🧩 Find the better move.", move=screens.move_text(lesson.played, say)
    )
    return Screen(
        "\n".join((*screens.position(review, lesson, settings, say), "", task)),
        say("Puzzle") if series else screens.title(review, lesson, say),
        rows=_answers(puzzle, page, series, say),
        picture=replace(screens.picture(review, lesson, settings, say), better=None, asking=True),
    )


def _answers(puzzle: Puzzle, page: int, series: bool, say: Language) -> tuple[Row, ...]:
    def tap(value: str) -> Tap:
        words = (value, SERIES) if series else (value,)
        return Tap(Verb.PUZZLE, puzzle.table.id, "-".join(words), puzzle.turn)

    view = puzzle.view
    pages = _pages(view)
    page = min(page, len(pages) - 1)
    plays = [
        tuple(
            tap(cards_value(play)).button(
                formatting.button_label(play, puzzle.table.options.preset, say)
            )
            for play in row
        )
        for row in pages[page]
    ]
    passing = [tap(cards_value(None)).button(say("Pass"))] if None in view.legal() else []
    turning = [
        tap(f"{PAGE}{to}").button(label.format(to + 1, len(pages)))
        for to, label in ((page - 1, "‹ {}/{}"), (page + 1, "{}/{} ›"))
        if 0 <= to < len(pages)
    ]
    return (*plays, (*passing, *turning, tap(SHOW).button(say("Show me"))))


def _pages(view: SeatView) -> list[list[list[Combination]]]:
    """The likelier plays come on the earlier pages, but in an order that points to none."""
    left, pages = list(useful_plays(view)), []
    place = {play: (len(play), at) for at, play in enumerate(view.plays())}
    while left:
        rows = first_page(left)
        shown = sorted((play for row in rows for play in row), key=place.__getitem__)
        plays = iter(shown)
        rows.sort(key=lambda row: len(row[0]))
        pages.append([[next(plays) for _ in row] for row in rows])
        left = [play for play in left if play not in shown]
    return pages


def answered(
    puzzle: Puzzle,
    verdict: Verdict | None,
    rows: Sequence[Row],
    settings: Preferences,
    say: Language,
    *,
    series: bool,
) -> Screen:
    """With no verdict, they gave up."""
    preset = puzzle.table.options.preset
    lesson = screens.lesson(puzzle.review, puzzle.lesson, preset, settings, say)
    above = [verdict_text(puzzle, verdict, say)] if verdict else []
    return replace(
        lesson,
        text="\n\n".join((*above, lesson.text)),
        title=say("Puzzle") if series else lesson.title,
        rows=tuple(filter(None, rows)),
    )


def verdict_text(puzzle: Puzzle, verdict: Verdict, say: Language) -> str:
    move = screens.move_text(verdict.move, say)
    if verdict.move == puzzle.lesson.better:
        return say("✅ Right! The computer chose the same.")
    if verdict.right:
        return say("✅ Right! {move} is about as good as the computer's choice.", move=move)
    if verdict.move == puzzle.lesson.played:
        return say("❌ That is the move that you made in the deal.")
    points = f"{verdict.cost:.1f}"
    return say("❌ Not quite. {move} costs about {points} points.", move=move, points=points)


def next_button(say: Language) -> Button:
    return Tap(Verb.PUZZLE).button(say("Next puzzle ▶"), Style.PRIMARY)


def more_button(say: Language) -> Button:
    return Tap(Verb.PUZZLE).button(say("🧩 More puzzles"))
