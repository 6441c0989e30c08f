"""Practice on the page."""

from typing import ClassVar

from adapters.web.part import PagePart
from bot.features.practice.mode import PracticeProblem
from bot.languages import phrase
from bot.screens.taps import Verb


class Part(PagePart):
    verbs = (Verb.UNDO,)
    wording: ClassVar = {
        PracticeProblem.PRACTICE_RUNNING.value: phrase(
            "You already have a practice table. Finish or leave it first."
        )
    }
