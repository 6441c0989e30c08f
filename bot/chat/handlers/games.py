"""Someone's several tables: listing them, and asking which one is meant."""

from collections.abc import Sequence

from bot.chat import finding
from bot.chat.request import Request
from bot.game.typed import plain_spelling
from bot.screens import games as screens
from bot.screens.taps import Tap, Verb
from bot.tables.contest import Contest
from bot.tables.seat import Control
from bot.tables.table import Table
from bot.tables.views import panel_view


async def games(request: Request) -> None:
    theirs = await finding.contests_of(request.gate, request.person)
    listed = _listed(request, Verb.HAND, theirs)
    await request.reply_privately(screens.games(listed, request.say))


async def ask_which(request: Request, contests: Sequence[Contest]) -> None:
    """Each button does what was asked, at one of the tables."""
    verb = Verb(request.action.verb)
    verb = Verb.HAND if verb is Verb.PLAY and not request.value.strip() else verb
    listed = _listed(request, verb, contests)
    await request.reply_privately(screens.which_table(listed, verb, request.say))


def _listed(
    request: Request, verb: Verb, contests: Sequence[Contest]
) -> list[tuple[screens.Listed, Tap]]:
    """Those waiting for the sender come first, and of those the one with the least time."""
    person_id = request.person.id
    waiting = finding.waiting_for(person_id, contests)
    waiting.sort(key=lambda table: (table.clock.deadline is None, table.clock.deadline))
    ordered = (*waiting, *(each for each in contests if each not in waiting))
    return [
        (_entry(request, each), _tap(request, verb, each))
        for each in ordered
        if person_id in each.people
    ]


def _entry(request: Request, contest: Contest) -> screens.Listed:
    if isinstance(contest, Table):
        return screens.listed_table(
            panel_view(contest, request.person.id, request.now), request.say
        )
    return next(filter(None, (each.listed(contest, request.say) for each in request.core.features)))


def _tap(request: Request, verb: Verb, contest: Contest) -> Tap:
    """It spells a switch out and names the turn, so that a second tap does nothing more."""
    if not isinstance(contest, Table):
        return Tap(Verb.SCORES if verb is Verb.HAND else verb, contest.id)
    value = request.value.strip().lower()
    if verb is Verb.HAND:
        return Tap(verb, contest.id)
    if verb is Verb.PLAY:
        return Tap(verb, contest.id, plain_spelling(request.value), contest.turn)
    if verb is Verb.AUTO and value not in ("on", "off"):
        value = "on" if contest.people[request.person.id].control is Control.PLAYER else "off"
    if verb is Verb.PAUSE and value not in ("on", "off"):
        value = "off" if contest.pause else "on"
    if verb is Verb.COUNTER and value not in ("on", "off"):
        value = "off" if contest.people[request.person.id].panel.counter else "on"
    switch = verb in (Verb.AUTO, Verb.PAUSE, Verb.COUNTER)
    return Tap(verb, contest.id, value if switch else "", contest.turn)
