"""Playing alone without a DM, on a panel in a channel that only its player can see.

Delivery cannot reach such a panel, and there is no board to call its player back. So the computers
answer at once, and the reply to each act shows the table as it next waits for them.
"""

from dataclasses import replace
from functools import partial

from bot.chat.request import Request
from bot.club import daily_ranking
from bot.computer.levels import Level
from bot.delivery.web_links import with_web_link
from bot.game import Move
from bot.platform.screen import Screen, Style
from bot.screens import daily, endings
from bot.screens.panel import panel
from bot.screens.taps import Tap, Verb
from bot.service.persistence import result_view
from bot.service.timer_steps import MOVES, run_timer
from bot.tables import timers
from bot.tables.seat import Control
from bot.tables.table import Table
from bot.tables.timers import Timer
from bot.tables.views import panel_view


def possible(request: Request) -> bool:
    return request.chat is not None and request.capabilities.ephemeral_replies


async def offer(request: Request, table: Table, by_dm: Screen) -> None:
    """Answer someone who has opened a table of their own from a group.

    A closed DM shows only once a message has failed, so the notice has a way round it.
    """
    if not possible(request):
        await request.reply_privately(by_dm)
    elif request.person.dm_closed:
        await request.reply_privately(await _screen(request, await _answered(request, table)))
    else:
        here = Tap(Verb.HAND, table.id).button(request.say("Play here instead"), Style.PRIMARY)
        await request.reply_privately(replace(by_dm, rows=((here,),)))


async def renew(request: Request, table: Table) -> bool:
    """Show the sender a table of their own after their act. False if this is no place for that."""
    if not (table.practice and possible(request)):
        return False
    table = await _answered(request, table)
    pressed = request.press and request.press.ephemeral
    show = request.replace_message if pressed else request.reply_privately
    if table.match and table.match.deal.public.winner is not None:
        result = await request.database.read(result_view, table, table.deals_over)
        two_colours = request.person.settings.two_colours
        await show(endings.result(result, request.say, two_colours=two_colours))
        show = request.reply_privately
    await show(await _screen(request, table))
    return True


def own_panel(request: Request, table: Table) -> Screen:
    person, url, now = request.person, request.gate.web_url, request.now
    screen = panel(panel_view(table, person.id, now), request.say)
    return with_web_link(screen, table, person, url, request.capabilities, now)


async def _screen(request: Request, table: Table) -> Screen:
    if table.ending and (day := await request.database.read(daily_ranking.of_table, table.id)):
        return daily.ending(table.id, day, request.say)
    return own_panel(request, table)


async def _answered(request: Request, table: Table) -> Table:
    """With every move made that the player would otherwise wait for. Autopilot keeps its pace."""
    while any(seat.control is Control.PLAYER for seat in table.seats):
        due = timers.next_due(table, request.gate.pace)
        if due is None or due.timer not in (*MOVES, Timer.PASS):
            break
        view = table.require_match().on_turn()
        own = table.seats[view.seat].control is not Control.COMPUTER
        move = await request.computers.choose(Level.NORMAL if own else table.options.level, view)
        step = partial(_move_early, seen=table, timer=due.timer, move=move)
        table = await request.gate.change(table.id, step)
    return table


def _move_early(table: Table, now: float, seen: Table, timer: Timer, move: Move) -> Table:
    """Unless the scheduler or another tap has changed the table meanwhile."""
    if table.version != seen.version:
        return table
    return run_timer(table, now, timer, move, after_outage=False)
