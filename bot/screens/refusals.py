"""Each refusal as a private sentence: the true reason, and what to do about it."""

from bot.game import BadRules, Combination, IllegalMove, Kind, Rank, Reason, SeatView, combination
from bot.game.rules import allowed
from bot.languages import Language, phrase
from bot.platform.screen import MAX_ROWS, Screen, in_rows
from bot.screens import formatting
from bot.screens.names import sanitise
from bot.screens.taps import Tap, Verb, cards_value
from bot.tables.options import CHOICES
from bot.tables.problems import Problem
from bot.tables.table import Turn

PROBLEMS = {
    Problem.NO_TABLE: phrase("There is no table here. /new opens one."),
    Problem.TABLE_ENDED: phrase("That table has ended. /new opens another."),
    Problem.CHAT_TAKEN: phrase(
        "This chat already has a table. /join takes a seat, and /table shows it."
    ),
    Problem.SEATED_ELSEWHERE: phrase("You are at another table. /leave it first."),
    Problem.ALREADY_SEATED: phrase("You already have a seat at this table. /hand shows it."),
    Problem.PRACTICE_RUNNING: phrase(
        "You already have a practice table. /hand shows it, and /end closes it."
    ),
    Problem.TABLE_FULL: phrase("Every seat is taken. You can watch, and join the next match."),
    Problem.TOO_MANY_CHATS: phrase(
        "That table is shown in as many chats as it can be. Send me the code in a DM instead."
    ),
    Problem.KICKED: phrase("You were removed from this table. You can join the next one."),
    Problem.NOT_SEATED: phrase(
        "You are not playing at this table. /join takes a seat if one is free."
    ),
    Problem.NOT_DEALT_IN: phrase("You come in at the next deal, and have no cards until then."),
    Problem.HOST_ONLY: phrase("Only the host or a chat admin can do that. Ask one of them."),
    Problem.HOST_DEALS: phrase(
        "Only the host can deal for now. If they stay silent for five minutes, you may."
    ),
    Problem.NOT_STARTED: phrase("The match has not started. The host starts it with /deal."),
    Problem.ALREADY_STARTED: phrase("The match has already started. /table shows it."),
    Problem.TOO_MANY_SEATED: phrase(
        "Four people are seated, so one must /leave before you can play with three."
    ),
    Problem.NO_SUCH_PLAYER: phrase("No other player here goes by that. /kick alone lists them."),
    Problem.PAUSED: phrase("The match is paused. /pause resumes it."),
    Problem.JUST_PAUSED: phrase("The match has just been paused. Resume goes on with it."),
    Problem.JUST_RESUMED: phrase(
        "The match has just been resumed. To pause it, send /pause again in a few seconds."
    ),
    Problem.PAUSE_LIFTED: phrase(
        "Another player lifted your pause, so you cannot pause again until the next deal. /auto "
        "lets the computer play for you."
    ),
    Problem.BETWEEN_DEALS: phrase("This deal is over. The next follows in a moment."),
    Problem.NOT_YOUR_TURN: phrase("It is not your turn. I will tell you when it is."),
    Problem.OLD_TURN: phrase(
        "That button is from an earlier turn, so nothing was played. Use the newest panel, or "
        "/hand."
    ),
    Problem.TYPED_LATE: phrase(
        "That seems meant for an earlier turn, so nothing was played. Check the table, then "
        "send it again."
    ),
    Problem.EARLIER_TABLE: phrase(
        "You sent that before this table was opened, so nothing was done. Send it again if you "
        "mean it."
    ),
    Problem.EARLIER_DEAL: phrase(
        "That vote is from an earlier deal, so it has lapsed. Send /end again if you mean it."
    ),
    Problem.OLD_BUTTON: phrase(
        "That button no longer works here. /table or /hand shows the game as it stands."
    ),
    Problem.PICKS_CHANGED: phrase(
        "Your picks changed just now, so nothing was played. Check them and tap again."
    ),
    Problem.NOTHING_PICKED: phrase("Tap the cards that you want to play first."),
    Problem.NO_HINTS: phrase(
        "Hints are off at this table. The host can allow them in the next lobby."
    ),
    Problem.NOT_YOUR_DEAL: phrase("A review is for the players of that deal. /history replays it."),
    Problem.BAD_CODE: phrase("No open table has that code. Ask for a new /invite."),
    Problem.TOO_MANY_CODES: phrase("Too many wrong codes. Try again in a few minutes."),
    Problem.FORGOTTEN_OFTEN: phrase(
        "You have done that several times just now. Try again in a few minutes."
    ),
    Problem.FORWARDED: phrase(
        "Of forwarded messages, I act only on invitations. Type plays and commands yourself."
    ),
    Problem.GROUPS_ONLY: phrase(
        "That works in a group or channel. Add me to one, and use it there."
    ),
    Problem.CANNOT_POST: phrase(
        "I may not post here. Ask an admin to let me view this channel and send messages."
    ),
}

_ILLEGAL = {
    Reason.MATCH_OVER: PROBLEMS[Problem.TABLE_ENDED],
    Reason.DEAL_OVER: PROBLEMS[Problem.BETWEEN_DEALS],
    Reason.UNREADABLE: phrase(
        "I could not read that as cards. Try 3s, ♠3, 99 or 56789, or tap a button."
    ),
    Reason.AMBIGUOUS: phrase(
        "That could be several plays. Tap the one you mean, or add the suits."
    ),
    Reason.LEADER_MUST_PLAY: phrase("The leader never passes. Choose a play."),
    Reason.MUST_BEAT: phrase("Whoever can beat must, and you can. Choose a play."),
    Reason.NOT_IN_HAND: phrase("You do not hold all of those cards. Check your hand."),
    Reason.NOT_A_COMBINATION: phrase(
        "That is no combination. Play a single, a pair, a triple or a five-card hand (see /rules)."
    ),
    Reason.MUST_INCLUDE_4D: phrase("♦️4 opens: the first play must include it."),
    Reason.WRONG_SIZE: phrase("A play is answered with the same number of cards."),
    Reason.MUST_PLAY_HIGHEST: phrase(
        "Last-card rule: the next player has one card, so a single must be your highest, {highest}."
    ),
}

_BY_RANK = phrase("Too low: rank decides (3 is highest, then 2, then A), then suit (♠️ ♥️ ♣️ ♦️).")
_TOO_LOW = {
    Kind.STRAIGHT: phrase(
        "Too low: between straights the last card of the run decides, then its suit."
    ),
    Kind.FLUSH: phrase(
        "Too low: between flushes the suit decides (♠️ ♥️ ♣️ ♦️), then the highest card."
    ),
    Kind.FULL_HOUSE: phrase("Too low: between full houses the rank of the three decides."),
    Kind.FOUR_WITH_ONE: phrase("Too low: the rank of the four decides."),
    Kind.STRAIGHT_FLUSH: phrase(
        "Too low: between straight flushes the suit decides (♠️ ♥️ ♣️ ♦️), then the run."
    ),
}

_FALSE_RUNS = {
    frozenset({Rank.ACE, Rank.TWO, Rank.THREE, Rank.FOUR, Rank.FIVE}): "A-2-3-4-5",
    frozenset({Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE, Rank.TWO}): "J-Q-K-A-2",
}


def problem(which: Problem, say: Language) -> Screen:
    return Screen(say(PROBLEMS[which]))


def illegal(
    refusal: IllegalMove, cards: SeatView, table_id: int, turn: Turn, say: Language
) -> Screen:
    """The rule that was broken and the play to beat, with buttons for an ambiguous one."""
    lines = [_rule(refusal, cards, say)]
    if top := cards.public.top:
        lines.append(say("To beat: {play}", play=formatting.named_play(top, say)))
    buttons = [
        Tap(Verb.PLAY, table_id, cards_value(play), turn).button(formatting.play(play))
        for play in refusal.choices
    ]
    across = 1 if buttons and len(refusal.choices[0]) == 5 and len(buttons) <= MAX_ROWS else 2
    return Screen("\n".join(lines), rows=in_rows(buttons, across)[:MAX_ROWS])


def _rule(refusal: IllegalMove, cards: SeatView, say: Language) -> str:
    if refusal.named:
        return say(
            "Those cards are no {named}. To play them as a {kind}, tap below.",
            named=say(formatting.KINDS[refusal.named]),
            kind=say(formatting.KINDS[refusal.choices[0].kind]),
        )
    if run := _false_run(refusal):
        return say("{run} is no straight here: runs go from 2-3-4-5-6 up to 10-J-Q-K-A.", run=run)
    if len(set(refusal.cards)) < len(refusal.cards):
        return say("You named the same card twice.")
    ranks = [card.rank for card in refusal.cards]
    if refusal.reason is Reason.NOT_A_COMBINATION and len(ranks) == 4 and len(set(ranks)) == 1:
        return say("Four of a kind is played with a fifth card, which may be any.")
    if refusal.reason is Reason.TOO_LOW:
        return _too_low(combination(refusal.cards), cards.public.top, say)
    return say(_ILLEGAL[refusal.reason], highest=formatting.card(cards.hand[-1]))


def _false_run(refusal: IllegalMove) -> str | None:
    if refusal.reason is not Reason.NOT_A_COMBINATION or len(refusal.cards) != 5:
        return None
    return _FALSE_RUNS.get(frozenset(card.rank for card in refusal.cards))


def _too_low(tried: Combination | None, top: Combination | None, say: Language) -> str:
    if tried and top and tried.kind != top.kind:
        low, high = say(formatting.KINDS[tried.kind]), say(formatting.KINDS[top.kind])
        return say("Too low: any {high} beats any {low}.", low=low, high=high)
    return say(_TOO_LOW.get(top.kind, _BY_RANK) if top else _BY_RANK)


def short_reason(refusal: IllegalMove, cards: SeatView, say: Language) -> str:
    """Why picked cards will not do, short enough for a button."""
    top = cards.public.top
    if run := _false_run(refusal):
        return say("✗ {run} is no straight", run=run)
    if refusal.reason is Reason.MUST_INCLUDE_4D:
        return say("✗ Must include ♦️4")
    if refusal.reason is Reason.MUST_PLAY_HIGHEST:
        return say("✗ A single must be your highest")
    if refusal.reason is Reason.WRONG_SIZE and top:
        return say.plural("✗ Needs {n} card", "✗ Needs {n} cards", len(top))
    return say("✗ Too low") if refusal.reason is Reason.TOO_LOW else say("✗ Not a combination")


def bad_option(error: BadRules, say: Language) -> Screen:
    if error.problem == "pairwise":
        return Screen(say("Pairwise scoring needs four players. Choose four, or regular scoring."))
    if error.problem == "endless":
        return Screen(
            say("A match with no cap needs a number of deals. Set deals too, from 1 to 100.")
        )
    if error.problem == "value":
        values = allowed(CHOICES[error.option])
        return Screen(say("{option} can be: {values}", option=error.option, values=values))
    text = say(
        "There is no option “{option}”. Write them as in /new cap=50, from: {options}",
        option=sanitise(error.option),
        options=", ".join(CHOICES),
    )
    return Screen(text)
