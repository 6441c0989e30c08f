"""A review's page for each mistake, and the marks that a review puts in a replay."""

from bot.computer.faults import explain
from bot.computer.review import Lesson, Severity, points_lost
from bot.features.club.history import Frame, PastDeal
from bot.features.club.screens import past_matches
from bot.features.coach.lesson_picture import LessonPicture
from bot.features.coach.reviews import Review
from bot.game import Card, Move, SeatView
from bot.languages import Language
from bot.platform.screen import Button, Row, Screen, Style
from bot.screens import fault_sentences, formatting, move_log
from bot.screens.names import names, pictured
from bot.screens.notices import notice
from bot.screens.panel import by_suit
from bot.screens.pictures.panel import panel_picture
from bot.screens.taps import Tap, Verb
from bot.tables.participants import Preferences
from bot.tables.table import Turn

LESSON, ANALYSE, WHY = "lesson", "analyse", "why"
"""Words in a replay button's value: set the puzzle at its move; review the deal first; and, on
buttons from earlier releases, go straight to the answer."""
MOVES_SHOWN = 3

_MARKS = {Severity.SLIP: "🔸", Severity.MISTAKE: "❗", Severity.BLUNDER: "💥"}

review_busy = notice("The computer is busy just now. Tap Review again in a moment.")


def move_text(move: Move, say: Language) -> str:
    return formatting.play(move) if move else say("Pass")


def replay_tap(past: PastDeal, ticket: str, at: int, *words: str) -> Tap:
    """The words also keep two buttons that lead to one page from being the same."""
    return Tap(Verb.REPLAY, past.table_id, "-".join((ticket, *words)), Turn(past.number, at))


def faultless(review: Review, ticket: str, say: Language) -> Screen:
    button = replay_tap(review.past, ticket, 0).button(say("Replay the deal"))
    title = say("Review of deal {number}", number=review.past.number)
    return Screen("\n".join(summary(review, say)), title, rows=((button,),))


def summary(review: Review, say: Language) -> list[str]:
    lessons, not_theirs = review.lessons or (), len(review.choices(own=False))
    if lessons:
        line = say.plural(
            "🎓 This deal: {n} mistake, which cost you about {points} points.",
            "🎓 This deal: {n} mistakes, which cost you about {points} points.",
            len(lessons),
            points=f"{points_lost(lessons):.1f}",
        )
    elif not review.choices():
        line = say("🎓 You made no choice of your own in this deal.")
    else:
        line = say("🎓 The computer found no clear mistake in your play.")
    if not not_theirs:
        return [line]
    left_out = say.plural(
        "It left out {n} choice that was made for you.",
        "It left out {n} choices that were made for you.",
        not_theirs,
    )
    return [line, left_out]


def lesson(
    review: Review, shown: Lesson, preset: str, settings: Preferences, say: Language
) -> Screen:
    """The position as its player saw it, so it shows no other hand."""
    moves = say(
        "Played: {played}\nBetter: {better}",
        played=move_text(shown.played, say),
        better=move_text(shown.better, say),
    )
    paragraphs = (
        position(review, shown, settings, say),
        [_verdict(shown, say), moves, reason(review, shown, preset, say)],
        [
            *summary(review, say),
            say("The computer knew only what you knew. Costs are averages, not promises."),
        ],
    )
    return Screen(
        "\n\n".join(map("\n".join, paragraphs)),
        title(review, shown, say),
        picture=picture(review, shown, settings, say),
    )


def reason(review: Review, shown: Lesson, preset: str, say: Language) -> str:
    then = review.past.whole.rewound(shown.position).on_turn()
    if not shown.tested:
        # The earliest releases kept some facts that were unsound, and finding one is quick.
        shown = shown._replace(why=explain(then, shown.played, shown.better))
    who = names(review.past.players, say)
    return fault_sentences.reason(shown, then.public, who, preset, say)


def title(review: Review, shown: Lesson, say: Language) -> str:
    lessons = review.lessons or ()
    return say(
        "Review of deal {number} · mistake {place} of {mistakes}",
        number=review.past.number,
        place=lessons.index(shown) + 1,
        mistakes=len(lessons),
    )


def picture(review: Review, shown: Lesson, settings: Preferences, say: Language) -> LessonPicture:
    then, hand = _then(review, shown, settings)
    who = pictured(names(review.past.players, say), say)
    seen = panel_picture(then.public, hand, then.seat, who, two_colours=settings.two_colours)
    return LessonPicture(seen, shown.played, shown.better, say("Pass"))


def _then(review: Review, shown: Lesson, settings: Preferences) -> tuple[SeatView, list[Card]]:
    then = review.past.whole.rewound(shown.position).on_turn()
    return then, by_suit(then) if settings.sort_by_suit else list(then.hand)


def position(review: Review, shown: Lesson, settings: Preferences, say: Language) -> list[str]:
    (then, hand), who = _then(review, shown, settings), names(review.past.players, say)
    deal, players = then.public, len(then.public.counts)
    others = ((then.seat + step) % players for step in range(1, players))
    counts = (say("{name}: {count}", name=who[seat], count=deal.counts[seat]) for seat in others)
    if deal.top:
        task = say("To beat {play}, you held:", play=formatting.play(deal.top))
    else:
        task = say("To lead, you held:")
    lead_up = move_log.lines(deal, deal.trick.start, who, say, MOVES_SHOWN) if deal.top else []
    return [
        *lead_up,
        formatting.DOT.join([say("Cards left"), *counts]),
        task,
        formatting.cards(hand),
    ]


def _verdict(found: Lesson, say: Language) -> str:
    severity = f"{_MARKS[found.severity]} {say(fault_sentences.SEVERITIES[found.severity])}"
    return say("{severity}: about {points} points", severity=severity, points=f"{found.cost:.1f}")


def controls(review: Review, shown: Lesson, ticket: str, say: Language) -> tuple[Row, Row]:
    """To the review's other mistakes, and into the deal."""
    past, lessons = review.past, review.lessons or ()
    place = lessons.index(shown)
    turning = [
        replay_tap(past, ticket, lessons[other].position, LESSON).button(label, style)
        for other, label, style in (
            (place - 1, say("◀ Previous mistake"), Style.PLAIN),
            (place + 1, say("Next mistake ▶"), Style.PRIMARY),
        )
        if 0 <= other < len(lessons)
    ]
    in_replay = replay_tap(past, ticket, past.stops.index(shown.position))
    retry = Tap(Verb.RETRY, past.table_id, ticket, Turn(past.number, shown.position))
    leaving = (retry.button(say("Play on from here")), in_replay.button(say("See all hands")))
    return tuple(turning), leaving


def replay(
    frame: Frame, own: Review | None, ticket: str, settings: Preferences, say: Language
) -> Screen:
    """The club's, with the reader's review laid over it."""
    last = move_log.last_move_of(frame.deal) if frame.deal.moves else None
    marks, buttons = _marks(own, last, say), _replay_buttons(own, last, ticket, say)
    return past_matches.replay(frame, ticket, settings, say, marks, buttons)


def _marks(review: Review | None, last_move: int | None, say: Language) -> list[str]:
    """For a step of the replay: the verdict on the move just made, or at the start on them all."""
    if review is None or review.lessons is None:
        return []
    if last_move is None:
        return summary(review, say)
    return [_verdict(each, say) for each in review.lessons if each.position == last_move]


def _replay_buttons(review: Review | None, last: int | None, ticket: str, say: Language) -> Row:
    if review is None:
        return ()
    past, after = review.past, -1 if last is None else last
    if review.lessons is None:
        return (replay_tap(past, ticket, 0, ANALYSE).button(say("🎓 Review my play")),)

    def to(position: int, label: str, word: str) -> Button:
        return replay_tap(past, ticket, position, LESSON, word).button(label)

    positions = [each.position for each in review.lessons]
    buttons = [to(after, say("Find the better move"), "find")] if after in positions else []
    if later := [position for position in positions if position > after]:
        buttons.append(to(later[0], say("Next mistake"), "next"))
    elif positions and positions[0] != after:
        buttons.append(to(positions[0], say("First mistake"), "first"))
    return tuple(buttons)
