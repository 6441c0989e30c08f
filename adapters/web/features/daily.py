"""The daily deal on the page. Its ending follows the par and those who finish later."""

from typing import ClassVar

from adapters.web.part import PagePart
from bot.features.daily.mode import DailyTry
from bot.languages import phrase
from bot.screens.taps import Verb


class Part(PagePart):
    verbs = (Verb.RANKING,)
    restless = (DailyTry,)
    wording: ClassVar = {
        phrase("Give up the daily deal? It has no second try. For another table, see /games."): (
            phrase("Give up the daily deal? It has no second try.")
        )
    }
