"""Deals, moves and pauses. Each step takes a table and returns the next, or refuses."""

import math
from collections.abc import Iterable
from dataclasses import replace

from bot.game import Card, IllegalMove, Match, Move, SeatView, read_move
from bot.tables import deadlines, passing, pauses, queueing
from bot.tables.contest import Ending, Pause
from bot.tables.durations import HOUR
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Menu
from bot.tables.table import Purpose, Remark, Table, Turn

ATTENTION_SECONDS = 8.0
"""Seconds after a player's last act in the chat in which an edit is enough to show their turn."""
TIMEOUTS_UNTIL_AWAY = 2
LATE_TYPING_SECONDS = 3.0
"""Seconds after a timeout during which typing is taken to be meant for the turn that was lost."""
REMARK_SECONDS = 30
"""The least for which a quick phrase is shown."""
REPOST_SECONDS = 20 * HOUR
"""With the longest turn on top, a message is still young enough for Telegram to delete."""


class RefusedMove(Exception):
    """A move against the rules, with all that it takes to explain it. Its text has no card."""

    def __init__(self, illegal: IllegalMove, view: SeatView, table: Table) -> None:
        super().__init__(illegal.reason)
        self.illegal, self.view = illegal, view
        self.table_id, self.turn, self.preset = table.id, table.turn, table.options.preset


def begin_deal(table: Table, match: Match, now: float) -> Table:
    table = replace(table, match=match, deal_began_at=now, moved_for=(), turn_offset=0, undone_at=0)
    table = table.with_new_messages()
    for seat in range(len(table.seats)):
        table = table.with_seat(seat, votes_to_end=False, may_pause=True, dm_suspended=False)
        table = table.with_urgent_panel(seat, menu=Menu.PLAYS, picks=())
    if table.options.slow:
        playing = {key: s for key, s in table.members.items() if s.control is Control.PLAYER}
        table = table.with_alerts({key for key, seat in playing.items() if not seat.on_web})
    return begin_turn(table, now)


def begin_turn(table: Table, now: float) -> Table:
    if table.options.slow and now > max(table.deal_began_at, table.reposted_at) + REPOST_SECONDS:
        table = replace(table, reposted_at=now).with_new_messages()
    return notify_player_on_turn(
        end_or_pause_if_due(deadlines.set_for_new_turn(table, now), now), now
    )


def end_or_pause_if_due(table: Table, now: float) -> Table:
    """Whoever goes may leave behind a majority for ending, or a match with nobody playing."""
    if table.round:
        return table  # The other tables are waiting, so computers play it out.
    cast, needed = table.end_votes
    if cast >= needed and not table.ending:
        return end(table, Ending.STOPPED, now)
    if not table.match or table.ending or table.pause is Pause.UNATTENDED or _anyone_playing(table):
        return table
    if table.on_turn is not None:
        table = table.with_urgent_panel(table.on_turn)
    return pauses.pause(table, Pause.UNATTENDED, now)


def notify_player_on_turn(table: Table, now: float) -> Table:
    """Call the player on turn, if the table is waiting for a person."""
    seat = table.on_turn
    if seat is None or table.seats[seat].control is not Control.PLAYER:
        return table
    if table.seats[seat].on_web:
        table = table.with_seat(seat, call_held=True)
    if table.out_of_reach(table.seats[seat]):
        table = deadlines.limit_wait(table, now)
    if table.seats[seat].panel.menu in (Menu.CONTROLS, Menu.PHRASES):
        table = table.with_urgent_panel(seat, menu=Menu.PLAYS)  # A play must take one tap.
    # A call in the chat is public, so it is made whatever the hand.
    if passing.passes_itself(table) and not table.seats[seat].called_in_chat:
        return table.with_urgent_panel(seat)
    return notify_player(table, seat, now)


def notify_player(table: Table, number: int, now: float) -> Table:
    """Get a player's attention. Edits notify nobody, so that takes a new message."""
    seat = table.seats[number]
    if seat.called_in_chat:
        return table.with_new_board(table.call_chat(seat))
    watching = now - seat.panel.acted_at < ATTENTION_SECONDS and not seat.last_on_web
    if watching and not (table.options.slow or table.warned):
        return table.with_urgent_panel(number)
    return table.with_new_panel(number)


def set_control(table: Table, seat: int, control: Control, now: float) -> Table:
    """Change who moves for a seat, and leave the turn's deadline as it is."""
    if table.out_of_time and control is Control.PLAYER:
        control = Control.AUTOPILOT
    table = table.with_seat(seat, control=control, timeouts=0, passes_until_lead=False)
    table = table.with_urgent_panel(seat)
    if table.pause is Pause.UNATTENDED and control is Control.PLAYER:
        return resume(table, now)
    table = end_or_pause_if_due(table, now)
    return notify_player_on_turn(table, now) if table.on_turn == seat else table


def _anyone_playing(table: Table) -> bool:
    """Autopilot by choice counts until the end of the deal, and in practice to the end.

    So does someone out of reach, who could never resume: the computer finishes for them.
    """
    if any(map(table.out_of_reach, table.seats)):
        return True
    controls = {seat.control for seat in table.seats}
    mid_deal = table.match is not None and table.match.deal.public.winner is None
    watched = Control.AUTOPILOT in controls and (table.practice or mid_deal)
    return watched or Control.PLAYER in controls or bool(table.newcomers)


def note_activity(table: Table, seat: int, now: float) -> Table:
    """Using the panel takes the seat back from the computer that timeouts gave it to."""
    table = table.with_urgent_panel(seat, acted_at=now)
    if table.seats[seat].control is Control.AWAY:
        return set_control(table, seat, Control.PLAYER, now)
    return table


def view_on_turn(table: Table, person_id: int, turn: Turn | None = None) -> SeatView:
    """What someone sees, provided that they may move now. `turn` is a button's."""
    seat = table.require_seat(person_id)
    deal = table.require_match().deal
    if table.out_of_time and table.seats[seat].control is not Control.PLAYER:
        raise Refused(Problem.OUT_OF_TIME)
    if turn and turn != table.turn:
        raise Refused(Problem.OLD_TURN)
    if table.pause:
        raise Refused(Problem.TOURNAMENT_PAUSED if table.round else Problem.PAUSED)
    if deal.public.turn is None:
        raise Refused(Problem.BETWEEN_DEALS)
    if deal.public.turn != seat:
        raise Refused(Problem.LOCKED_OUT if deal.public.locked_out(seat) else Problem.NOT_YOUR_TURN)
    return table.require_match().view(seat)


def play(table: Table, now: float, person_id: int, text: str, turn: Turn | None = None) -> Table:
    """A person's move, as typed or as a button spells it. Also raises `RefusedMove`."""
    view = view_on_turn(table, person_id, turn)
    table = table.with_seat(view.seat, control=Control.PLAYER, timeouts=0)
    table = table.with_urgent_panel(view.seat, acted_at=now, menu=Menu.PLAYS)
    try:
        return apply_move(table, read_move(text, view), now)
    except IllegalMove as illegal:
        raise RefusedMove(illegal, view, table) from None


def play_typed(table: Table, now: float, person_id: int, text: str, sent_at: float) -> Table:
    """Typing names no turn, so its timing has to show that it was meant for this one."""
    seat = table.seats[table.require_seat(person_id)]
    raced = seat.timeouts and sent_at < seat.timed_out_at + LATE_TYPING_SECONDS
    if table.match and (raced or sent_at < table.turn_began_at):
        raise Refused(Problem.TYPED_LATE)
    return play(table, now, person_id, text)


def pass_until_lead(table: Table, now: float, person_id: int, turn: Turn, *, on: bool) -> Table:
    """A button for this holds for the whole of its own trick, and for no other."""
    seat = table.require_seat(person_id)
    deal = table.require_match().deal.public
    trick_began = deal.trick.start + table.turn_offset
    current = turn.deal == table.turn.deal and trick_began < turn.move <= table.turn.move
    if not (current and passing.may_pass_until_lead(deal)):
        raise Refused(Problem.OLD_TURN)
    if table.pause:
        raise Refused(Problem.PAUSED)
    table = note_activity(table, seat, now).with_seat(seat, passes_until_lead=on)
    asked_now = on and turn == table.turn and table.on_turn == seat
    return play(table, now, person_id, "pass", turn) if asked_now else table


def set_auto_pass(table: Table, now: float, person_id: int, *, on: bool) -> Table:
    seat = table.require_seat(person_id)
    return note_activity(table, seat, now).with_seat(seat, auto_pass=on)


def time_out(table: Table, move: Move, now: float) -> Table:
    seat = table.require_match().deal.on_turn().seat
    timeouts = table.seats[seat].timeouts + 1
    gone = timeouts >= TIMEOUTS_UNTIL_AWAY or table.out_of_reach(table.seats[seat])
    control = Control.AWAY if gone else Control.PLAYER
    table = table.with_seat(seat, timeouts=timeouts, timed_out_at=now, control=control)
    if table.options.slow and control is Control.AWAY and (person := table.seats[seat].person):
        table = table.with_alerts({person.id})
    return apply_move(table.with_urgent_panel(seat), move, now)


def apply_move(table: Table, move: Move, now: float) -> Table:
    """Make the move of the seat on turn, and the forced passes that follow it."""
    match = table.require_match()
    seat = match.deal.on_turn().seat
    if table.seats[seat].control is Control.PLAYER:
        table = table.with_seat(seat, turn_ended_at=now).with_urgent_panel(seat)
        if table.out_of_time:
            table = table.with_seat(seat, control=Control.AUTOPILOT)
    table = _drop_played_picks(table, seat, move or ())
    match = match.play(move)
    while passing.is_forced(match.deal):
        match = match.play(None)
    table = replace(table, match=match, remarks=_remarks_left(table, now))
    # Whoever wins this trick with one card left wins the deal, so everyone is asked again.
    last_card = move and match.deal.public.counts[seat] == 1
    for number, each in enumerate(table.seats):
        played = move and number == seat
        if each.passes_until_lead and (match.deal.public.top is None or played or last_card):
            table = table.with_seat(number, passes_until_lead=False)
    if match.over or (table.out_of_time and match.deal.public.winner is not None):
        return end(table, Ending.FINISHED, now)
    return begin_turn(table, now)


def _remarks_left(table: Table, now: float) -> tuple[Remark, ...]:
    return tuple(
        each._replace(moves_left=max(0, each.moves_left - 1))
        for each in table.remarks
        if each.moves_left or now < each.at + REMARK_SECONDS
    )


def _drop_played_picks(table: Table, seat: int, played: Iterable[Card]) -> Table:
    panel = table.seats[seat].panel
    picks = panel.picks if set(panel.picks).isdisjoint(played) else ()
    menu = Menu.PICK if picks and panel.menu is Menu.PICK else Menu.PLAYS
    return table.with_seat(seat, panel=replace(panel, picks=picks, menu=menu))


def set_autopilot(
    table: Table, now: float, person_id: int, on: bool | None, sent_at: float = math.inf
) -> Table:
    """`None` switches over from how the seat stood when they asked."""
    number = table.require_seat(person_id)
    table.require_match()
    if table.purpose is Purpose.DAILY:
        raise Refused(Problem.NOT_IN_DAILY)
    seat = table.seats[number]
    playing = seat.control is Control.PLAYER
    if on is None:
        on = playing or (seat.control is Control.AWAY and sent_at < seat.timed_out_at)
    if seat.control is (wanted := Control.AUTOPILOT if on else Control.PLAYER):
        return table
    return set_control(table.with_urgent_panel(number, acted_at=now), number, wanted, now)


def pause(table: Table, why: Pause, now: float, by: int | None = None) -> Table:
    if table.match is None or table.pause or table.ending:
        return table
    if table.on_turn is not None:
        table = table.with_urgent_panel(table.on_turn)
    return pauses.pause(table, why, now, by)


def resume(table: Table, now: float, by: int | None = None) -> Table:
    return notify_player_on_turn(end_or_pause_if_due(pauses.resume(table, now, by), now), now)


def end(table: Table, ending: Ending, now: float) -> Table:
    """Finished deals keep their scores; a deal in progress counts for nothing."""
    table = replace(table, ending=ending, pause=None, deadline=None, since=now)
    # It will never change again, so the chat takes over now, but buzzes nobody at the web table.
    on_web = {person_id for person_id, seat in table.people.items() if seat.on_web}
    table = table.with_each_seat(lambda seat: replace(seat, web_until=0.0))
    if table.match is None or ending in (Ending.EXPIRED, Ending.REPLACED):
        return table  # Its messages just change in place.
    # A match's last word goes below its last result, and buzzes those who are not watching.
    told = {*queueing.rotation(table).entering, *(table.members if table.options.slow else ())}
    return table.with_new_messages().with_alerts(told - on_web)
