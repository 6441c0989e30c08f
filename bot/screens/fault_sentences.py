"""A lesson's reason in words, the same in a chat and on the command line."""

from collections.abc import Callable, Iterable, Sequence

from bot.computer.faults import Fault
from bot.computer.review import Lesson, Severity
from bot.game import Card, PublicView, combination
from bot.languages import Language, phrase
from bot.screens import evidence_sentences, formatting
from bot.screens.kind_names import kind_name

SEVERITIES = {
    Severity.SLIP: phrase("Slip"),
    Severity.MISTAKE: phrase("Mistake"),
    Severity.BLUNDER: phrase("Blunder"),
}

_SENTENCES = {
    Fault.MISSES_GOING_OUT: phrase("You could have emptied your hand and won on the spot."),
    Fault.MISSES_SURE_WIN: phrase(
        "The better move wins by force: from there you can play out your hand, and nobody can "
        "get a card in."
    ),
    Fault.LETS_LAST_CARD_OUT: phrase(
        "{name} was down to one card, and this could let them out. It lets through {played} of "
        "the cards that they might hold, and the better move {better}."
    ),
    Fault.STAYS_ABOVE_MULTIPLIER: phrase(
        "{name} was nearly out, and this leaves you on a higher multiplier: a penalty of "
        "{played} if you play no more, against {better} after the better move."
    ),
    Fault.KEEPS_DOUBLING_TWO: phrase(
        "{name} was nearly out, and this leaves you a 2 that doubles your penalty: {played} if "
        "you play no more, against {better} after the better move."
    ),
    Fault.LEAVES_TRICK: phrase(
        "{name} was nearly out, and your pass leaves their play on top. The better move "
        "fights for the lead."
    ),
    Fault.BREAKS_COMBINATION: phrase(
        "It breaks up your {kind}, {cards}. The better move keeps that together."
    ),
    Fault.SPENDS_LAST_SURE_LEAD: phrase(
        "It leaves you no play that is sure to win a trick. The better move keeps {cards}, which "
        "nobody can beat."
    ),
    Fault.MISSES_SURE_LEAD: phrase(
        "Nobody could have beaten the better move, so the next lead was sure to be yours."
    ),
    Fault.LEAVES_MORE_PLAYS: phrase(
        "It leaves a hand that takes {played} plays to get rid of. After the better move, it "
        "takes {better}."
    ),
    Fault.LEADS_TOO_FEW: phrase(
        "{name} was nearly out, with enough cards to follow your lead, but too few to follow "
        "the better one."
    ),
    Fault.SPENDS_HIGH_CARDS: phrase(
        "It spends {cards}, among the highest cards still in play. The better move saves your "
        "strength for later."
    ),
    Fault.STRANDS_CARDS: phrase(
        "It leaves you {cards}, which you can then only play singly. The better move does not."
    ),
    Fault.EASY_TO_BEAT: phrase(
        "It is easier to beat. Higher plays of its kind that were still unseen: {played}, "
        "against {better} for the better move."
    ),
    Fault.WEAKER_KIND: phrase("Your {played_kind} is easier to beat than the {better_kind}."),
    Fault.SHEDS_FEWER: phrase(
        "You had the lead, and could have got down to {better} in hand instead of {played}. "
        "Every card left counts if someone else goes out."
    ),
    Fault.KEEPS_LOWEST: phrase(
        "It keeps {cards}, your lowest card. The better move gets rid of it."
    ),
    Fault.OVERPAYS: phrase("A lower play would have answered too, and kept {cards} for later."),
    Fault.UNEXPLAINED: phrase(
        "No simple reason tells these two apart. The better move just scored more when the "
        "computer played both out."
    ),
}
_SET_IS_EASY_TO_BEAT = phrase(
    "It is easier to beat. Ranks in which the unseen cards could still beat it: {played}, "
    "against {better} for the better move."
)


def reason(
    lesson: Lesson,
    deal: PublicView,
    names: Sequence[str],
    preset: str,
    say: Language,
    spell: Callable[[Iterable[Card]], str] = formatting.cards,
) -> str:
    why = lesson.why
    whole = combination(why.cards, deal.rules)
    plays = {"kind": whole, "played_kind": lesson.played, "better_kind": lesson.better}
    counts_ranks = why.fault is Fault.EASY_TO_BEAT and len(lesson.played or ()) > 1
    fact = say(
        _SET_IS_EASY_TO_BEAT if counts_ranks else _SENTENCES[why.fault],
        name="" if why.seat is None else names[why.seat],
        cards=spell(formatting.display_order(whole) if whole else why.cards),
        **dict(zip(("played", "better"), why.figures, strict=False)),
        **{key: kind_name(play.kind, preset, say) for key, play in plays.items() if play},
    )
    if lesson.evidence is None:
        return fact
    moves = say("the better move"), say("your move")
    played_out = evidence_sentences.sentence(lesson.evidence, *moves, say, names)
    if why.fault is Fault.UNEXPLAINED:
        return played_out
    return say("{fact} {evidence}", fact=fact, evidence=played_out)
