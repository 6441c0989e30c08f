"""A hint for this turn."""

from bot.computer.hints import Hint, Why
from bot.game import Move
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
    move = move_text(advice.move, say)
    button = Tap(Verb.PLAY, table_id, cards_value(advice.move), turn).button(move, Style.PRIMARY)
    lines = (say("💡 Hint: {move}", move=move), say(_REASONS[advice.why], number=advice.number))
    return Screen("\n".join(lines), rows=((button,),))


def busy(say: Language) -> Screen:
    return Screen(say("The computer is busy just now. Ask for the hint again in a moment."))


def too_late(say: Language) -> Screen:
    return Screen(say("That turn ended before its hint was ready."))


def move_text(move: Move, say: Language) -> str:
    return formatting.play(move) if move else say("Pass")
