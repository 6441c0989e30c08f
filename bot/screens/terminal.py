"""What only the terminal says."""

from bot.languages import Language
from bot.platform.screen import Screen
from bot.screens.help_pages import game_summary
from bot.screens.notices import notice
from bot.tables.options import Options

keys = notice("Type cards (3s, 99, 56789), or a key in brackets. help explains; quit leaves.")
next_deal = notice("Press Enter for the next deal.")
on_autopilot = notice("Autopilot is playing for you. Press Enter to take over.")
cannot_beat = notice("You cannot beat it, so I pass for you.")
saved = notice("Your match is saved. Run chudadi play to go on.")


def how_to_play(options: Options, say: Language) -> Screen:
    text = say(
        "Type cards, such as 3s, 99 or 56789, or the key in brackets before a choice. A lone q is "
        "a queen. Enter shows your hand again. Also try hint, undo, counter, auto, rules, scores, "
        "history, language and /stats. quit or Ctrl-C saves the match and leaves; /end gives it up."
    )
    return Screen(f"{game_summary(say, options)}\n\n{text}", say("How to play Chu Da Di"))


def resumed(say: Language, *, options_ignored: bool) -> Screen:
    if options_ignored:
        return Screen(
            say("Resuming your saved match under its own rules. Add --new to start one with these.")
        )
    return Screen(say("Resuming your saved match. --new starts another."))


def serving(address: str, say: Language) -> str:
    return say("Your table is at {address}\nEach move is saved. Ctrl-C stops it.", address=address)
