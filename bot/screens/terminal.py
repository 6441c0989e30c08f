"""What only the terminal says."""

from collections.abc import Sequence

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
    parts = (game_summary(say, options), say("New to the game? Type learn."), text)
    return Screen("\n\n".join(parts), say("How to play Chu Da Di"))


def resumed(say: Language, *, options_ignored: bool) -> Screen:
    if options_ignored:
        return Screen(
            say("Resuming your saved match under its own rules. Add --new to start one with these.")
        )
    return Screen(say("Resuming your saved match. --new starts another."))


def serving(address: str, say: Language) -> str:
    return say("Your table is at {address}\nEach move is saved. Ctrl-C stops it.", address=address)


def hosting(address: str, say: Language) -> str:
    return say("Your own link, which nobody else should get: {address}", address=address)


def who_can_come(addresses: Sequence[str] | None, say: Language) -> str:
    """`addresses` are this machine's, the invitation's first, unless that is a public one."""
    if addresses is None:
        lines = [say("Friends anywhere can scan the code or open the link.")]
    elif addresses[0].startswith(("127.", "::1", "localhost")):
        lines = [say("Only this computer can open it. For friends, join a Wi-Fi and start again.")]
    else:
        lines = [say("Friends on the same Wi-Fi can scan the code or open the link.")]
    if addresses and addresses[1:]:
        others = ", ".join(addresses[1:])
        lines.append(say("If it does not open, try --host with one of: {others}", others=others))
    return "\n".join([*lines, say("Each move is saved. Ctrl-C stops it.")])
