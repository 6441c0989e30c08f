"""A hint: the move, its reason, and a button that plays it."""

from bot.computer.faults import Fault
from bot.computer.hints import Hint, Why
from bot.features.coach.screens import move_text
from bot.languages import Language, phrase
from bot.platform.screen import Screen, Style
from bot.screens import evidence_sentences, formatting
from bot.screens.notices import notice
from bot.screens.taps import Tap, Verb, cards_value
from bot.tables.table import Turn

_HINT_REASONS = {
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
_KEEPS = phrase("It keeps {cards} for later.")
_HARDER = phrase("It is harder to beat than {other}.")
_AVOIDS = {
    Fault.BREAKS_COMBINATION: phrase("It keeps {cards} together."),
    Fault.SPENDS_LAST_SURE_LEAD: _KEEPS,
    Fault.SPENDS_HIGH_CARDS: _KEEPS,
    Fault.OVERPAYS: _KEEPS,
    Fault.EASY_TO_BEAT: _HARDER,
    Fault.WEAKER_KIND: _HARDER,
    Fault.LEAVES_MORE_PLAYS: phrase("It leaves you fewer plays to make than {other}."),
    Fault.STRANDS_CARDS: phrase("It leaves you fewer stray singles than {other}."),
}
"""The rival's fault, as the hinted move's merit. For any other, the playouts speak alone."""

busy = notice("The computer is busy just now. Ask for the hint again in a moment.")
too_late = notice("That turn ended before its hint was ready.")


def hint(advice: Hint, table_id: int, turn: Turn, preset: str, say: Language) -> Screen:
    move = move_text(advice.move, say)
    label = formatting.button_label(advice.move, preset, say) if advice.move else move
    button = Tap(Verb.PLAY, table_id, cards_value(advice.move), turn).button(label, Style.PRIMARY)
    lines = (say("💡 Hint: {move}", move=move), reason(advice, say))
    return Screen("\n".join(lines), rows=((button,),))


def reason(advice: Hint, say: Language) -> str:
    if not (advice.against and advice.against.evidence):
        return say(_HINT_REASONS[advice.why], number=advice.number)
    fact = advice.against.fact
    other = formatting.play(advice.rival) if advice.rival else say("a pass")
    played_out = evidence_sentences.sentence(advice.against.evidence, say("this move"), other, say)
    if fact.fault not in _AVOIDS:
        return played_out
    merit = say(_AVOIDS[fact.fault], other=other, cards=formatting.cards(fact.cards))
    return say("{fact} {evidence}", fact=merit, evidence=played_out)
