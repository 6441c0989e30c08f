"""Each refused request as a private sentence: the true reason, and what to do about it."""

from bot.game import BadRules
from bot.game.rules import allowed
from bot.languages import Language, phrase
from bot.platform.screen import Screen
from bot.screens.names import sanitise
from bot.tables.options import CHOICES, is_time_of_day
from bot.tables.problems import Problem

PROBLEMS = {
    Problem.NO_TABLE: phrase("There is no table here. /new opens one."),
    Problem.TABLE_ENDED: phrase("That table has ended. /new opens another."),
    Problem.CHAT_TAKEN: phrase(
        "This chat already has a table. /join takes a seat, and /table shows it."
    ),
    Problem.ALREADY_SEATED: phrase("You already have a seat at this table. /hand shows it."),
    Problem.TOO_MANY_TABLES: phrase("You are at ten tables already, so /leave one of your /games."),
    Problem.PRACTICE_RUNNING: phrase(
        "You already have a practice table. /hand shows it, and /end closes it."
    ),
    Problem.TABLE_FULL: phrase("Every seat is taken, and the queue is full. You can watch."),
    Problem.SEAT_OWED: phrase(
        "Someone is waiting for your seat. Tap Rematch to let them in, and you join the queue."
    ),
    Problem.IN_QUEUE: phrase("You are in the queue for a seat. I will tell you when one is ready."),
    Problem.MOVE_TO_KEEP: phrase("This rated match is waiting for you. Make your move to keep it."),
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
    Problem.BETWEEN_DEALS: phrase("This deal is over, so there is no move to make."),
    Problem.NOT_YOUR_TURN: phrase("It is not your turn. I will tell you when it is."),
    Problem.LOCKED_OUT: phrase("You passed, so you are out until the next lead."),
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
    Problem.NO_COUNTER: phrase(
        "The card counter is off at this table. The host can allow it in the next lobby."
    ),
    Problem.UNDO_IN_PRACTICE: phrase("Moves can be taken back only in practice."),
    Problem.UNDO_TOO_LATE: phrase("This deal is over. Its Review lets you try a turn again."),
    Problem.NOTHING_TO_UNDO: phrase("You have no move to take back."),
    Problem.NOT_IN_DAILY: phrase("The daily deal has no hints, autopilot, undo or second try."),
    Problem.PHRASE_TOO_SOON: phrase("You have just said something. Wait a few seconds."),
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
    Problem.ORGANISER_ONLY: phrase(
        "In a tournament, only the organiser or an admin can do that, in its own chat."
    ),
    Problem.OUT_OF_TIME: phrase("The round's time is up, so computers are finishing this deal."),
    Problem.TOURNAMENT_HERE: phrase("This chat has a tournament under way, which /table shows."),
    Problem.TOURNAMENT_ENDED: phrase("That tournament is over."),
    Problem.TOURNAMENT_NOT_STARTED: phrase("The tournament has not started yet."),
    Problem.TOURNAMENT_PAUSED: phrase(
        "The tournament is paused, until the organiser sends /pause again."
    ),
    Problem.TOURNAMENT_FULL: phrase("This tournament is full: it takes 200 people."),
    Problem.TOO_FEW_ENTRANTS: phrase(
        "A tournament needs at least four people, so wait for more to tap Join."
    ),
    Problem.ALREADY_ENTERED: phrase("You are in this tournament already."),
    Problem.NOT_ENTERED: phrase("You are not playing in this tournament."),
    Problem.ENTRY_CLOSED: phrase("The last round has begun, so it is too late to enter."),
    Problem.REMOVED_FROM_TOURNAMENT: phrase("You were removed from this tournament."),
    Problem.ROUND_UNDER_WAY: phrase("A round is being played, and the next starts by itself."),
    Problem.NOT_IN_ROUND: phrase(
        "You have no cards just now. /scores shows how the tournament stands."
    ),
    Problem.BAD_ROUNDS: phrase(
        "A tournament has 1 to 10 rounds, as in /tournament rounds=3 deals=2."
    ),
    Problem.ROUND_HAS_NO_CAP: phrase(
        "A round has no cap: set its length with deals, as in /tournament deals=3."
    ),
    Problem.CLOCK_NEEDED: phrase(
        "A tournament needs a turn clock, or one player could hold up everyone."
    ),
    Problem.NO_TURN_ANYWHERE: phrase(
        "It is not your turn at any of your /games, so nothing was played."
    ),
}


def problem(which: Problem, say: Language) -> Screen:
    return Screen(say(PROBLEMS[which]))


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
    if is_time_of_day(error.option):
        return Screen(
            say(
                "A game cannot be booked for a time. Leave the time out, and start when everyone "
                "is there."
            )
        )
    if error.option.isdecimal():
        text = say(
            "I cannot tell what {number} is for. Put an option before it, as in deals=3 or "
            "clock=60.",
            number=sanitise(error.option),
        )
        return Screen(text)
    text = say(
        "There is no preset or option “{option}”. The presets: {presets}. Write options as in "
        "deals=3, from: {options}",
        option=sanitise(error.option),
        presets=", ".join(CHOICES["preset"]),
        options=", ".join(CHOICES),
    )
    return Screen(text)
