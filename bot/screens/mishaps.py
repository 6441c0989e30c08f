"""What is said when an answer cannot travel as it should, or a question travelled too far."""

from dataclasses import replace

from bot.languages import Language
from bot.platform.screen import Screen
from bot.screens.notices import notice

file_not_sent = notice("I could not send the file. Ask for it again in a few minutes.")


def with_cards_seen(refusal: Screen, say: Language) -> Screen:
    advice = say("The group can see what you type there, so type your cards in our DM.")
    return replace(refusal, text=f"{refusal.text}\n{advice}")
