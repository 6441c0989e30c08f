"""What a page says of a tournament once its table has ended. A chat has the board for that."""

from dataclasses import replace

from adapters.web.screens.controls import control
from adapters.web.screens.plain import Json
from bot.features.tournament.screens.board import stage, status_lines
from bot.features.tournament.screens.posts import post
from bot.features.tournament.tournament import PostKind, Status
from bot.features.tournament.views import TournamentView
from bot.languages import Language
from bot.platform.screen import Screen, Style
from bot.screens.taps import Tap, Verb


def after_table(ending: Screen, view: TournamentView, reader: int | None, say: Language) -> Screen:
    """The table's `ending` with what the reader now waits for, or else the tournament's own."""
    if view.ending:
        return replace(post(PostKind.END, view, reader, say), rows=ending.rows)
    lines, rows = status_lines(view, say), ending.rows
    if view.progress:
        lines = [f"🏆 {stage(view, say)}", *lines]
    in_final = view.progress and view.finalists
    if reader is not None and view.statuses[reader] is Status.AWAY and not in_final:
        away = say("You missed your turns, so I will seat you again only if you tap below.")
        lines = [*(lines if view.progress or view.paused else []), away]
        back = Tap(Verb.JOIN, view.id).button(say("Come back"), Style.PRIMARY)
        rows = (*(tuple(replace(b, style=Style.PLAIN) for b in row) for row in rows), (back,))
    return replace(ending, text="\n".join([*lines, "", ending.text]), rows=rows)


def leaving(view: TournamentView, say: Language) -> list[Json]:
    """The control for it, which an ended table does not have."""
    leave = control("leave", say("Leave the tournament"), Tap(Verb.LEAVE, view.id))
    return [] if view.ending else [leave]
