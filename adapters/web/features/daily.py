"""The daily deal on the page. Its ending follows the par and those who finish later."""

from typing import ClassVar

from adapters.web.part import PagePart
from adapters.web.request import PageRequest
from bot.features.daily.mode import DailyTry
from bot.languages import phrase
from bot.screens.notices import notice
from bot.screens.taps import Verb

_share_by_dm = notice("I cannot reach your group from this page. Tap Share in our DM.")


class Part(PagePart):
    verbs = (Verb.RANKING, Verb.SHARE)
    restless = (DailyTry,)
    wording: ClassVar = {
        phrase("Give up the daily deal? It has no second try. For another table, see /games."): (
            phrase("Give up the daily deal? It has no second try.")
        )
    }

    async def take_over(self, request: PageRequest) -> bool:
        """Another process may be serving their platform."""
        if request.action.verb != Verb.SHARE or request.outbox:
            return False
        await request.reply_privately(_share_by_dm(request.say))
        return True
