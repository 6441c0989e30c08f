"""A page can replay its own match, and save the record."""

from adapters.web.part import PagePart
from bot.screens.taps import Verb


class Part(PagePart):
    verbs = (Verb.MATCH, Verb.REPLAY, Verb.RECORD)
