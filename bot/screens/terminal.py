"""What only the terminal says."""

from bot.screens.guide import the_game
from bot.screens.languages import Language
from bot.screens.screen import Screen


def how_to_play(say: Language) -> Screen:
    keys = say(
        "Type cards, such as 3s, 99 or 56789, or the letter of a choice. Enter shows your hand "
        "again. Also try /rules, /scores, /hint, /auto, /stats, /history and /language. Ctrl-C "
        "saves the match and leaves; /end gives it up."
    )
    return Screen(f"{the_game(say)}\n\n{keys}", say("How to play Chu Da Di"))


def keys(say: Language) -> Screen:
    return Screen(
        say("Type cards (3s, 99, 56789), or the letter of a choice. help explains; Ctrl-C leaves.")
    )


def resumed(say: Language, *, options_ignored: bool) -> Screen:
    if options_ignored:
        return Screen(
            say("Resuming your saved match under its own rules. Add --new to start one with these.")
        )
    return Screen(say("Resuming your saved match. --new starts another."))


def saved(say: Language) -> Screen:
    return Screen(say("Your match is saved. Run chudadi play to go on."))
