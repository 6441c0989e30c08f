"""Each refused request as a private sentence: the true reason, and what to do about it."""

from bot.game import BadRules
from bot.game.rules import allowed
from bot.languages import Language
from bot.platform.screen import Screen
from bot.screens.names import sanitise
from bot.tables.options import CHOICES, is_time_of_day
from bot.tables.problems import Refusal


def problem(which: Refusal, say: Language) -> Screen:
    return Screen(say(which.value))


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
