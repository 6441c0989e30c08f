"""Inviting someone in, and being forgotten."""

from collections.abc import Mapping
from dataclasses import replace

from bot.languages import Language
from bot.platform.screen import Screen, Style
from bot.screens.notices import notice
from bot.screens.taps import Tap, Verb

KEEP = "keep"

no_guests = notice("A practice table is yours alone. /new friends opens a table to share.")
kept = notice("Nothing was removed.")
forgotten = notice("I have forgotten you. If you write to me again, you start afresh.")


def invitation(code: str, say: Language) -> Screen:
    text = say(
        "Come and play Chu Da Di! Send me the line below, on Discord or Telegram, and you have a "
        "seat. Sent in a group, it also shows the table and its players' names there."
    )
    return Screen(f"{text}\n\n/join {code}", say("An invitation to pass on"))


def with_start_links(screen: Screen, by_platform: Mapping[str, str], say: Language) -> Screen:
    links = (
        (say("On {platform}, just tap:", platform=platform.title()), link)
        for platform, link in by_platform.items()
        if link
    )
    return replace(screen, links=tuple(links))


def confirmation(user_id: str) -> str:
    """The value of the one button that has this person forgotten."""
    return f"yes-{user_id}"


def forget_me(user_id: str, say: Language) -> Screen:
    text = say(
        "This removes your name, account ids, settings, ratings and practice matches, and takes "
        "you from any table. Matches with others stay, with “Former player” in your seat. "
        "Messages already posted in chats stay too.\n"
        "\n"
        "It cannot be undone."
    )
    daily = say("Your daily deals go too, but today's cannot be played a second time.")
    row = (
        Tap(Verb.FORGET, value=confirmation(user_id)).button(say("Forget me"), Style.DANGER),
        Tap(Verb.FORGET, value=KEEP).button(say("Keep my data")),
    )
    return Screen(f"{text} {daily}".replace("。 ", "。"), say("Forget you?"), rows=(row,))
