"""A hint for this turn, and a review of a finished deal."""

from collections.abc import Sequence

from bot.computer.hints import Hint, Why
from bot.computer.review import Lesson
from bot.game import Deal, Move
from bot.languages import Language, phrase
from bot.platform.screen import Screen, Style
from bot.screens import formatting
from bot.screens.taps import Tap, Verb, cards_value
from bot.tables.table import Turn

_REASONS = {
    Why.GOES_OUT: phrase("It empties your hand."),
    Why.ONLY_MOVE: phrase("It is your only legal move."),
    Why.FOR_THE_MATCH: phrase("The match is nearly over, so it plays for first place, not points."),
    Why.SAVES_CARDS: phrase("Passing keeps your cards for later."),
    Why.SURE_WIN: phrase("Nobody can beat it, and the rest of your hand is one play."),
    Why.STOPS_LAST_CARD: phrase("A player with one card cannot answer it."),
    Why.UNBEATABLE: phrase("Nobody can beat it, so you will lead next."),
    Why.CUTS_PENALTY: phrase("Someone is nearly out, and it cuts your penalty to × {number}."),
    Why.KEEPS_COMBINATIONS: phrase("Anything weaker would break up your hand more."),
    Why.WEAKEST_ANSWER: phrase("It is your weakest answer, and saves your better cards."),
    Why.FEWEST_PLAYS: phrase("It leaves you the fewest plays to make: {number}."),
    Why.SHEDS_LOWEST: phrase("It gets rid of your lowest card."),
    Why.BEST_ON_AVERAGE: phrase("It did best over {number} guesses at the other hands."),
    Why.JUDGEMENT: phrase("The computer rates it highest."),
}


def hint(advice: Hint, table_id: int, turn: Turn, say: Language) -> Screen:
    move = _move(advice.move, say)
    button = Tap(Verb.PLAY, table_id, cards_value(advice.move), turn).button(move, Style.PRIMARY)
    lines = (say("💡 Hint: {move}", move=move), say(_REASONS[advice.why], number=advice.number))
    return Screen("\n".join(lines), rows=((button,),))


def review(lessons: Sequence[Lesson] | None, deal: Deal, number: int, say: Language) -> Screen:
    if lessons is None:
        return Screen(say("The computer is busy just now. Tap Review again in a moment."))
    title = say("Review of deal {number}", number=number)
    if not lessons:
        return Screen(
            say("The computer found no turn at which it would clearly have done better."), title
        )
    footer = say("The computer knew only what you knew. Its gains are averages, not promises.")
    return Screen("\n\n".join([*(_lesson(each, deal, say) for each in lessons), footer]), title)


def _lesson(lesson: Lesson, deal: Deal, say: Language) -> str:
    then = deal.rewound(lesson.position).on_turn()
    top, hand = then.public.top, formatting.cards(then.hand)
    if top:
        situation = say("To beat {play}, you held:", play=formatting.play(top))
    else:
        situation = say("To lead, you held:")
    verdict = say(
        "Played: {played}\nBetter: {better}, by about {gain} points",
        played=_move(lesson.played, say),
        better=_move(lesson.better, say),
        gain=f"{lesson.gain:.1f}",
    )
    return f"{situation}\n{hand}\n{verdict}"


def _move(move: Move, say: Language) -> str:
    return formatting.play(move) if move else say("Pass")
