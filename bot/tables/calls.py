"""Which messages a change reposts, buzzes or hurries. No step decides that for itself.

An edit notifies nobody, so getting someone's attention takes a new message.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from typing import Any

from bot.tables import closing, deadlines, passing, presence, queueing
from bot.tables.contest import Ending
from bot.tables.seat import Control, Menu, Seat
from bot.tables.table import Table


class Notice(IntEnum):
    """What becomes of a panel. Each takes in those before it."""

    EDIT = 0
    URGENT = 1
    """Its edit goes ahead of those that can wait."""
    REPOST = 2
    """It is a new message, which buzzes if it is their turn."""
    ALERT = 3
    """It buzzes in any case."""


def announce(before: Table, after: Table, now: float) -> Table:
    """`after`, with its panels and boards marked for all that has happened since `before`."""
    offers = set(queueing.offered(after)) - set(queueing.offered(before))
    alerted = {*_alerted(before, after), *(() if after.ending else offers)}
    table = after.with_line(offered_at=now) if offers else after
    least = Notice.EDIT
    if _all_afresh(before, after, now):
        table, least = table.with_new_boards().with_dealt(reposted_at=now), Notice.REPOST
    called = Notice.EDIT
    if table.on_turn is not None and _is_call(before, table):
        table, called = _call(table, table.on_turn, now)
    were, on_turn, version = before.people, table.awaited, after.version + 1

    def marked(seat: Seat) -> Seat:
        if seat.person is None or not seat.present:
            return seat
        own = _own_news(before, were.get(seat.person.id), seat, after)
        own = max(own, least) if least and seat in table.seats else own
        if seat.person.id in alerted:
            own = Notice.ALERT
        return _marked(seat, max(own, called) if seat is on_turn else own, version)

    return table.with_each_member(marked)


def _all_afresh(before: Table, after: Table, now: float) -> bool:
    if after.ending:
        return _has_last_word(after)
    posted_at = max(after.dealt.began_at, after.dealt.reposted_at)
    old = after.turn != before.turn and now > posted_at + after.options.tempo.repost_after
    return old or after.turn.deal > before.turn.deal or closing.is_news(before, after)


def _has_last_word(ended: Table) -> bool:
    """A match's goes below its last result. Other endings just change in place."""
    return ended.started and ended.ending not in (Ending.EXPIRED, Ending.REPLACED)


def _alerted(before: Table, after: Table) -> Iterator[int | None]:
    """Those who have to hear of something other than their turn."""
    unwatched = not after.options.tempo.watched
    if after.ending:
        if _has_last_word(after):
            told = (*queueing.rotation(after).entering, *(after.members if unwatched else ()))
            were = before.people
            yield from (each for each in told if not (each in were and were[each].elsewhere))
        return
    if closing.is_news(before, after):
        yield from after.people
    if after.knocking.keys() - before.knocking.keys():
        yield after.host_id
    if lost := set(after.lost_chats).difference(before.lost_chats):
        yield from (key for key, seat in after.people.items() if seat.chat_id in lost)
    if not after.started:
        warned = before.unseen or any(board.refused is not None for board in before.boards)
        came = after.members.keys() - before.members.keys() - {after.host_id}
        filled = len(after.seats) > len(before.seats) and not queueing.vacancies(after)
        if (after.unseen and not warned) or (unwatched and filled) or (came and not after.boards):
            yield after.host_id
    elif unwatched:
        new_deal, were = after.turn.deal > before.turn.deal, before.members
        for key, seat in after.members.items():
            dealt_in = new_deal and seat.control is Control.PLAYER and not seat.elsewhere
            lost_seat = seat.control is Control.AWAY and were[key].control is not Control.AWAY
            if dealt_in or lost_seat:
                yield key


def _own_news(before: Table, was: Seat | None, seat: Seat, after: Table) -> Notice:
    """What someone is owed for a change to their own seat."""
    if was is None or was.dm_closed != seat.dm_closed:
        return Notice.REPOST
    if was in before.line.queue and seat not in after.line.queue:
        return Notice.REPOST
    interrupted = was is before.awaited and after.on_turn is None
    return Notice.URGENT if interrupted or (seat is not was and seat != was) else Notice.EDIT


def _is_call(before: Table, after: Table) -> bool:
    """Whether the person on turn has to be told so, or told again."""
    was, seat = before.awaited, after.awaited
    if seat is None or was is None or before.turn != after.turn:
        return seat is not None
    put_off = after.since - before.since > after.options.tempo.long_outage
    return (
        after.clock.warned > before.clock.warned
        or (was.call_held and not seat.elsewhere)
        or was.dm_closed != seat.dm_closed
        or before.lost_chats != after.lost_chats
        or (put_off and was.person == seat.person)  # Their details change only as they act.
    )


def _call(table: Table, number: int, now: float) -> tuple[Table, Notice]:
    seat, warned = table.seats[number], table.clock.warned
    if warned:  # It always buzzes, since a screen in view may have nobody before it.
        table = table.with_each_member(lambda s: presence.in_chat(s) if s is seat else s)
    elif seat.elsewhere:
        table = table.with_seat(number, call_held=True)
    if seat.panel.menu in (Menu.CONTROLS, Menu.PHRASES):
        table = table.with_panel(number, menu=Menu.PLAYS)  # A play must take one tap.
    seat = table.seats[number]
    if table.out_of_reach(seat):
        table = deadlines.limit_wait(table, now)
    if seat.called_in_chat:  # That is public, so it is made whatever the hand.
        return table.with_new_board(table.call_chat(seat)), Notice.EDIT
    attentive = now - seat.panel.acted_at < table.options.tempo.attention
    watching = attentive and not (seat.last_elsewhere or warned)
    return table, Notice.URGENT if watching or passing.passes_itself(table) else Notice.REPOST


def _marked(seat: Seat, notice: int, version: int) -> Seat:
    marks = ("urgent_version", "repost_version", "alert_version")[:notice]
    changes: dict[str, Any] = dict.fromkeys(marks, version)
    return replace(seat, panel=replace(seat.panel, **changes)) if changes else seat
