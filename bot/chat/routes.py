"""Which handler each command and button leads to."""

from collections.abc import Mapping
from functools import partial

from bot.chat.handlers import advice, club, info, moderation, personal, playing, seating
from bot.chat.request import Handler
from bot.screens.taps import Verb

ROUTES: Mapping[str, Handler] = {
    Verb.NEW: seating.new,
    Verb.JOIN: seating.join,
    Verb.LEAVE: seating.leave,
    Verb.DEAL: seating.deal,
    Verb.OPTION: seating.set_option,
    Verb.KICK: moderation.kick,
    Verb.END: moderation.end,
    Verb.REMATCH: seating.rematch,
    Verb.PLAY: playing.play,
    "pass": playing.pass_turn,
    Verb.PICK: partial(playing.pick, on=True),
    Verb.UNPICK: partial(playing.pick, on=False),
    Verb.PICKS: playing.play_picks,
    Verb.MENU: playing.open_menu,
    Verb.HAND: playing.hand,
    Verb.AUTO: playing.autopilot,
    Verb.HINT: advice.hint,
    Verb.REVIEW: advice.review,
    Verb.PAUSE: playing.pause,
    "table": info.table,
    Verb.SCORES: info.scores,
    Verb.RULES: info.rules,
    Verb.HELP: info.help_,
    Verb.ANSWER: info.held_answer,
    Verb.LANGUAGE: personal.language,
    Verb.SETTINGS: personal.settings,
    "invite": club.invite,
    Verb.TOP: club.top,
    "stats": club.stats,
    Verb.HISTORY: club.matches,
    Verb.MATCH: club.match,
    Verb.REPLAY: club.replay,
    Verb.RECORD: club.record,
    Verb.FORGET: club.forget,
}

BY_LINK = frozenset({Verb.NEW, Verb.JOIN, Verb.DEAL, Verb.HAND, Verb.ANSWER})
"""What a link may do. Anyone can write one, so none plays a card or gives anything up."""

NEED_NO_SEAT = frozenset(
    {Verb.HELP, Verb.RULES, Verb.SCORES, Verb.TOP, Verb.HISTORY, Verb.LANGUAGE}
    | {Verb.DEAL, Verb.KICK, Verb.END, "table", "invite"}
)
"""What someone may do who posts anonymously."""

AT_PANEL = frozenset({Verb.PLAY, Verb.PICKS, Verb.PICK, Verb.UNPICK, Verb.MENU})
"""Taps that touch nothing but the table that they name."""

SAFE_TO_REPEAT = AT_PANEL | {Verb.TOP, Verb.HISTORY, Verb.REPLAY, Verb.FORGET}
"""Taps that name their turn or set a value, so that a repeat needs no record to be harmless.

A repeated confirmation of /forget has stored its sender anew, so it must be obeyed again.
"""
