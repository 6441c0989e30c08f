"""A tournament's posts: each round's end, the warning that it will close, and its own end."""

from dataclasses import replace

from bot.features.tournament.mode import InRound
from bot.features.tournament.screens import board, standings
from bot.features.tournament.screens.podium import Podium, PodiumStep
from bot.features.tournament.standings import Standing
from bot.features.tournament.tournament import CLOSING_NOTICE, PostKind, Status
from bot.features.tournament.views import TournamentView
from bot.languages import Language, phrase
from bot.platform.screen import Row, Screen, Style
from bot.screens import formatting
from bot.screens.names import names, pictured
from bot.screens.rankings import MEDALS
from bot.screens.taps import Tap, Verb
from bot.tables.contest import Ending
from bot.tables.views import TableView

LEADERS = 4
"""As many as a podium has room for."""

_ENDINGS = {
    Ending.FINISHED: phrase("The tournament is over, but nobody who is still in it played a card."),
    Ending.EXPIRED: phrase("The tournament lay idle for too long, so it was closed."),
    Ending.NO_BOARD: phrase("I may no longer post in the tournament's chat, so it was closed."),
}


def post(kind: PostKind, view: TournamentView, reader: int | None, say: Language) -> Screen:
    """`reader` is the entrant whose DM it is for, or `None` for a chat."""
    if kind is PostKind.CLOSING:
        return _closing(view, say)
    if kind is PostKind.ROUND:
        return _round_over(view, reader, say)
    return _champion(view, reader, say) if view.finished else _closed(view, say)


def _round_over(view: TournamentView, reader: int | None, say: Language) -> Screen:
    """The board, just below it in a chat, has the top ten."""
    lines = _leaders(view, LEADERS, reader, say)
    if reader in view.last_results:
        earned, net = view.last_results[reader]
        facts = {"points": standings.points_with_unit(earned, say), "net": formatting.signed(net)}
        lines[:0] = [say("You earned {points}, with a score of {net}.", **facts), ""]
    row: Row = (board.standings_button(view, say),)
    away = reader is not None and view.statuses[reader] is Status.AWAY
    if away:
        lines += ["", say("You missed your turns, so I will seat you again only if you tap below.")]
        row = (Tap(Verb.JOIN, view.id).button(say("Come back"), Style.PRIMARY), *row)
    if reader is not None:
        lines += ["", board.what_is_next(view, say)]
    title = say("Round {number} is over", number=view.rounds_over)
    return Screen("\n".join(lines), title, rows=(row,), alert=away)


def _champion(view: TournamentView, reader: int | None, say: Language) -> Screen:
    champions = [each.entrant for each in view.standings if each.place == 1]
    title = say.plural(
        "🏆 {names} is the champion",
        "🏆 {names} share the title",
        len(champions),
        names=board.name_list(view, champions, say, LEADERS),
    )
    placed = [each for each in view.standings[:LEADERS] if each.place in MEDALS]
    drawn = pictured(standings.entrant_names(view, say), say)
    podium = Podium(tuple(PodiumStep(s.place, drawn[s.entrant], _figure(s)) for s in placed))
    lines = _leaders(view, standings.TOP if reader is not None else LEADERS, reader, say)
    if view.cut_short:
        lines += ["", say("Too few were left for another round, so these standings are final.")]
    rows = ((board.standings_button(view, say),),)
    return Screen("\n".join(lines), title, rows=rows, picture=podium, alert=True)


def _figure(standing: Standing) -> str:
    net = standing.final_net
    return standings.points(standing.points) if net is None else formatting.signed(net)


def _leaders(view: TournamentView, count: int, reader: int | None, say: Language) -> list[str]:
    """With the reader's own line, wherever it comes."""
    own = [each for each in view.standings[count:] if each.entrant == reader]
    return standings.lines_of(view, [*view.standings[:count], *own], say, reader)


def _closing(view: TournamentView, say: Language) -> Screen:
    text = say(
        "Nothing has happened in this tournament for a long time, so I will close it in {time}.",
        time=board.duration(CLOSING_NOTICE, say),
    )
    keep = Tap(Verb.KEEP, view.id).button(say("Keep it open"), Style.PRIMARY)
    return Screen(text, say("🏆 Tournament"), rows=((keep,),), alert=True)


def _closed(view: TournamentView, say: Language) -> Screen:
    why = _ENDINGS.get(view.ending or Ending.STOPPED, phrase("The tournament was cancelled."))
    if not view.standings:
        return Screen(say(why))
    text = say(why) + "\n" + say("It has no champion. Finished deals keep their scores.")
    return Screen(text, rows=((board.standings_button(view, say),),))


def table_ending(ending: Screen, view: TableView, played_in: InRound, say: Language) -> Screen:
    """In a tournament the trophy is the champion's, and there is no rematch."""
    if view.ending is Ending.FINISHED:
        who, leaders = names(view.players, say), view.totals.leaders
        winners = formatting.comma_list((who[seat] for seat in leaders), say)
        title = say.plural(
            "{names} wins this table", "{names} share this table", len(leaders), names=winners
        )
        ending = replace(ending, title=title)
    button = Tap(Verb.SCORES, played_in.parent_id).button(say("Standings"), Style.PRIMARY)
    return replace(ending, rows=((button, *ending.rows[0][1:]),))
