"""Which handler each command and button leads to."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import NamedTuple

from bot.chat.handlers import (
    advice,
    club,
    info,
    keeping,
    membership,
    moderation,
    personal,
    playing,
    seating,
)
from bot.chat.request import Request
from bot.screens.taps import Verb


class Route(NamedTuple):
    handler: Callable[[Request], Awaitable[None]]
    by_link: bool = False
    """Whether a link may lead here. Anyone can write one, so none plays a card or gives up any."""
    anonymous: bool = False
    """Whether someone who posts anonymously may use it, since it needs no seat."""
    names_turn: bool = False
    """Its taps name their table and turn and touch nothing else, so a repeat does no harm."""


ROUTES: Mapping[str, Route] = {
    Verb.NEW: Route(seating.new, by_link=True),
    Verb.JOIN: Route(seating.join, by_link=True),
    Verb.LEAVE: Route(seating.leave),
    Verb.DEAL: Route(seating.deal, by_link=True, anonymous=True),
    Verb.OPTION: Route(seating.set_option),
    Verb.KICK: Route(moderation.kick, anonymous=True),
    Verb.END: Route(moderation.end, anonymous=True),
    Verb.KEEP: Route(keeping.keep),
    Verb.REMATCH: Route(seating.rematch),
    Verb.PLAY: Route(playing.play, names_turn=True),
    "pass": Route(playing.pass_turn),
    Verb.PASS_ALL: Route(playing.pass_until_lead),
    Verb.PICK: Route(partial(playing.pick, on=True), names_turn=True),
    Verb.UNPICK: Route(partial(playing.pick, on=False), names_turn=True),
    Verb.PICKS: Route(playing.play_picks, names_turn=True),
    Verb.MENU: Route(playing.open_menu, names_turn=True),
    Verb.HAND: Route(playing.hand, by_link=True),
    Verb.AUTO: Route(playing.autopilot),
    Verb.HINT: Route(advice.hint),
    Verb.REVIEW: Route(advice.review),
    Verb.PAUSE: Route(playing.pause),
    "table": Route(info.table, anonymous=True),
    Verb.SCORES: Route(info.scores, anonymous=True),
    Verb.RULES: Route(info.rules, anonymous=True),
    Verb.HELP: Route(info.help_, anonymous=True),
    Verb.ANSWER: Route(info.held_reply, by_link=True),
    Verb.LANGUAGE: Route(personal.language, anonymous=True),
    Verb.SETTINGS: Route(personal.settings),
    "invite": Route(membership.invite, anonymous=True),
    Verb.TOP: Route(club.top, anonymous=True),
    Verb.STATS: Route(club.stats),
    Verb.HISTORY: Route(club.matches, anonymous=True),
    Verb.MATCH: Route(club.match),
    Verb.REPLAY: Route(club.replay),
    Verb.RECORD: Route(club.record),
    Verb.FORGET: Route(membership.forget),
}
