"""What a page says of a tournament once its table has ended. A chat has the board for that."""

from dataclasses import replace

from bot.languages import Language
from bot.platform.screen import Screen
from bot.screens.tournament.board import stage, status_lines
from bot.screens.tournament.posts import post
from bot.tournaments.tournament import PostKind
from bot.tournaments.views import TournamentView


def after_table(ending: Screen, view: TournamentView, reader: int | None, say: Language) -> Screen:
    """The table's `ending` with what the reader now waits for, or else the tournament's own."""
    if view.ending:
        return replace(post(PostKind.END, view, reader, say), rows=ending.rows)
    heading = [f"🏆 {stage(view, say)}"] if view.progress else []
    return replace(ending, text="\n".join([ending.text, "", *heading, *status_lines(view, say)]))
