"""Which handler each command and button leads to."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import NamedTuple

from bot.chat import finding
from bot.chat.handlers import (
    advice,
    club,
    daily,
    games,
    info,
    keeping,
    membership,
    moderation,
    personal,
    playing,
    replays,
    retrying,
    seating,
    tournament,
)
from bot.chat.request import Request
from bot.screens.taps import Verb

Handler = Callable[[Request], Awaitable[None]]


class Route(NamedTuple):
    handler: Handler
    finds: Callable[[Request], Awaitable[int | None]] = finding.no_table
    """The table or tournament that a request is for."""
    in_tournament: Handler | None = None
    """For a tournament. Without one, the request goes to the sender's table in it."""
    by_link: bool = False
    """Whether a link may lead here. Anyone can write one, so none plays a card or gives up any."""
    anonymous: bool = False
    """Whether someone who posts anonymously may use it, since it needs no seat."""
    names_turn: bool = False
    """Its taps name their table and turn and touch nothing else, so a repeat does no harm."""


_HERE, _OWN = finding.table_here, finding.own_table

ROUTES: Mapping[str, Route] = {
    Verb.NEW: Route(seating.new, by_link=True),
    "tournament": Route(tournament.new),
    Verb.JOIN: Route(seating.join, finding.table_to_join, tournament.join, by_link=True),
    Verb.LEAVE: Route(seating.leave, finding.table_to_leave, tournament.leave),
    Verb.DEAL: Route(seating.deal, finding.lobby, tournament.start, by_link=True, anonymous=True),
    Verb.OPTION: Route(seating.set_option, _HERE),
    Verb.KICK: Route(moderation.kick, finding.table_to_run, tournament.remove, anonymous=True),
    Verb.END: Route(moderation.end, finding.table_to_run, tournament.cancel, anonymous=True),
    Verb.KEEP: Route(keeping.keep, _HERE, tournament.keep),
    Verb.REMATCH: Route(seating.rematch, _HERE),
    Verb.PLAY: Route(playing.play, finding.table_for_move, names_turn=True),
    "pass": Route(playing.pass_turn, finding.table_for_pass),
    Verb.PASS_ALL: Route(playing.pass_until_lead, _HERE),
    Verb.PICK: Route(partial(playing.pick, on=True), _HERE, names_turn=True),
    Verb.UNPICK: Route(partial(playing.pick, on=False), _HERE, names_turn=True),
    Verb.PICKS: Route(playing.play_picks, _HERE, names_turn=True),
    Verb.MENU: Route(playing.open_menu, _HERE, names_turn=True),
    Verb.HAND: Route(playing.hand, _OWN, by_link=True),
    "games": Route(games.games),
    Verb.AUTO: Route(playing.autopilot, _HERE),
    Verb.AUTO_PASS: Route(playing.auto_pass, _HERE),
    Verb.UNDO: Route(playing.undo, _HERE),
    Verb.RETRY: Route(retrying.retry),
    Verb.COUNTER: Route(playing.counter, _HERE),
    Verb.SAY: Route(playing.say_phrase, _HERE),
    Verb.MUTE: Route(playing.mute, _HERE),
    Verb.HINT: Route(advice.hint, _HERE),
    Verb.REVIEW: Route(replays.review, _HERE),
    Verb.PAUSE: Route(playing.pause, finding.table_to_run, tournament.pause),
    Verb.TABLE: Route(info.table, _HERE, tournament.show, anonymous=True),
    Verb.SCORES: Route(info.scores, _HERE, tournament.standings, anonymous=True),
    Verb.RULES: Route(info.rules, finding.table_unless_named, info.rules, anonymous=True),
    Verb.HELP: Route(info.help_, finding.table_if_plain, info.help_, anonymous=True),
    Verb.ANSWER: Route(info.held_reply, by_link=True),
    Verb.LANGUAGE: Route(personal.language, anonymous=True),
    Verb.SETTINGS: Route(personal.settings),
    Verb.INVITE: Route(membership.invite, finding.table_to_show, membership.invite, anonymous=True),
    Verb.DAILY: Route(daily.play, by_link=True),
    Verb.RANKING: Route(daily.ranking),
    Verb.SHARE: Route(daily.share),
    Verb.TOP: Route(club.top, anonymous=True),
    Verb.STATS: Route(club.stats),
    Verb.HISTORY: Route(club.matches, anonymous=True),
    Verb.MATCH: Route(replays.match),
    Verb.REPLAY: Route(replays.replay),
    Verb.RECORD: Route(replays.record),
    Verb.FORGET: Route(membership.forget),
}
