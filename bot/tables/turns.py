"""Deals, moves and pauses. Each step takes a table and returns the next, or refuses."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.game import Card, IllegalMove, Match, Move, SeatView, read_move
from bot.tables import abilities, deadlines, passing, pauses, presence, scripts
from bot.tables.contest import Ending, Pause
from bot.tables.mode import Ability
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Menu, Seat
from bot.tables.table import DealNotes, Remark, Table, Turn

TIMEOUTS_UNTIL_AWAY = 2
LATE_TYPING_SECONDS = 3.0
"""Seconds after a timeout during which typing is taken to be meant for the turn that was lost."""
REMARK_SECONDS = 30
"""The least for which a quick phrase is shown."""


class RefusedMove(Exception):
    """A move against the rules, with all that it takes to explain it. Its text has no card."""

    def __init__(self, illegal: IllegalMove, view: SeatView, table: Table) -> None:
        super().__init__(illegal.reason)
        self.illegal, self.view = illegal, view
        self.table_id, self.turn, self.preset = table.id, table.turn, table.options.preset


def begin_deal(table: Table, match: Match, now: float) -> Table:
    def fresh(seat: Seat) -> Seat:
        panel = replace(seat.panel, menu=Menu.PLAYS, picks=())
        return replace(seat, votes_to_end=False, may_pause=True, dm_suspended=False, panel=panel)

    dealt, seats = DealNotes(now, wait_seed=table.dealt.wait_seed), tuple(map(fresh, table.seats))
    return begin_turn(replace(table, match=match, dealt=dealt, seats=seats), now)


def begin_turn(table: Table, now: float) -> Table:
    return end_or_pause_if_due(deadlines.set_for_new_turn(table, now), now)


def end_or_pause_if_due(table: Table, now: float) -> Table:
    """Whoever goes may leave behind a majority for ending, or a match with nobody playing."""
    if table.mode.parent_id:
        return table  # Other tables are waiting, so computers play it out.
    cast, needed = table.end_votes
    if cast >= needed and not table.ending:
        return end(table, Ending.STOPPED, now)
    if not table.match or table.ending or table.pause is Pause.UNATTENDED or _anyone_playing(table):
        return table
    return pauses.pause(table, Pause.UNATTENDED, now)


def set_control(table: Table, seat: int, control: Control, now: float) -> Table:
    """Change who moves for a seat, and leave the turn's deadline as it is."""
    if table.mode.wrapping_up and control is Control.PLAYER:
        control = Control.AUTOPILOT
    table = table.with_seat(seat, control=control, timeouts=0, passes_until_lead=False)
    if table.pause is Pause.UNATTENDED and control is Control.PLAYER:
        return resume(table, now)
    return end_or_pause_if_due(table, now)


def _anyone_playing(table: Table) -> bool:
    """Autopilot by choice counts until the end of the deal, and for someone alone to the end.

    So does someone out of reach, who could never resume: the computer finishes for them.
    """
    if any(map(table.out_of_reach, table.seats)):
        return True
    controls = {seat.control for seat in table.seats}
    mid_deal = table.match is not None and table.match.deal.public.winner is None
    watched = Control.AUTOPILOT in controls and (table.mode.alone or mid_deal)
    return watched or Control.PLAYER in controls or bool(table.newcomers)


def note_activity(table: Table, seat: int, now: float) -> Table:
    """Using the panel takes the seat back from the computer that timeouts gave it to."""
    table = table.with_panel(seat, acted_at=now)
    if table.seats[seat].control is Control.AWAY:
        return set_control(table, seat, Control.PLAYER, now)
    return table


def view_on_turn(table: Table, person_id: int, turn: Turn | None = None) -> SeatView:
    """What someone sees, provided that they may move now. `turn` is a button's."""
    table.require_seat(person_id)
    if turn and table.started and turn != table.turn:
        raise Refused(Problem.OLD_TURN)
    seat = abilities.require(table, person_id, Ability.MOVE)
    return table.require_match().view(seat)


def play(
    table: Table, now: float, person_id: int, move: str | Sequence[Card], turn: Turn | None = None
) -> Table:
    """A person's move, as typed or as cards. No cards is a pass. Also raises `RefusedMove`."""
    view = view_on_turn(table, person_id, turn)
    panel = replace(table.seats[view.seat].panel, acted_at=now, menu=Menu.PLAYS)
    table = table.with_seat(view.seat, control=Control.PLAYER, timeouts=0, panel=panel)
    try:
        checked = read_move(move, view) if isinstance(move, str) else view.check(move or None)
        scripts.require_followed(table, checked)
        return apply_move(table, checked, now)
    except IllegalMove as illegal:
        raise RefusedMove(illegal, view, table) from None


def play_typed(table: Table, now: float, person_id: int, text: str, sent_at: float) -> Table:
    """Typing names no turn, so its timing has to show that it was meant for this one."""
    seat = table.seats[table.require_seat(person_id)]
    raced = seat.timeouts and sent_at < seat.timed_out_at + LATE_TYPING_SECONDS
    if table.match and (raced or sent_at < table.clock.began_at):
        raise Refused(Problem.TYPED_LATE)
    return play(table, now, person_id, text)


def pass_until_lead(table: Table, now: float, person_id: int, turn: Turn, *, on: bool) -> Table:
    """A button for this holds for the whole of its own trick, and for no other."""
    seat = abilities.require(table, person_id, Ability.PASS_UNTIL_LEAD)
    trick_began = table.require_match().deal.public.trick.start + table.dealt.turn_offset
    if not (turn.deal == table.turn.deal and trick_began < turn.move <= table.turn.move):
        raise Refused(Problem.OLD_TURN)
    table = note_activity(table, seat, now).with_seat(seat, passes_until_lead=on)
    asked_now = on and turn == table.turn and table.on_turn == seat
    return play(table, now, person_id, (), turn) if asked_now else table


def set_auto_pass(table: Table, now: float, person_id: int, *, on: bool) -> Table:
    seat = table.require_seat(person_id)
    return note_activity(table, seat, now).with_seat(seat, auto_pass=on)


def time_out(table: Table, move: Move, now: float) -> Table:
    seat = table.require_match().deal.on_turn().seat
    timeouts = table.seats[seat].timeouts + 1
    gone = timeouts >= TIMEOUTS_UNTIL_AWAY or table.out_of_reach(table.seats[seat])
    control = Control.AWAY if gone else Control.PLAYER
    table = table.with_seat(seat, timeouts=timeouts, timed_out_at=now, control=control)
    return apply_move(table, move, now)


def apply_move(table: Table, move: Move, now: float) -> Table:
    """Make the move of the seat on turn, and the forced passes that follow it."""
    match = table.require_match()
    seat = match.deal.on_turn().seat
    if table.seats[seat].control is Control.PLAYER:
        table = table.with_seat(seat, turn_ended_at=now)
        if table.mode.wrapping_up:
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
    if match.over or (table.mode.wrapping_up and match.deal.public.winner is not None):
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
    number = abilities.require(table, person_id, Ability.AUTOPILOT)
    seat = table.seats[number]
    playing = seat.control is Control.PLAYER
    if on is None:
        on = playing or (seat.control is Control.AWAY and sent_at < seat.timed_out_at)
    if seat.control is (wanted := Control.AUTOPILOT if on else Control.PLAYER):
        return table
    return set_control(table.with_panel(number, acted_at=now), number, wanted, now)


def pause(table: Table, why: Pause, now: float, by: int | None = None) -> Table:
    running = table.started and not (table.pause or table.ending)
    return pauses.pause(table, why, now, by) if running else table


def resume(table: Table, now: float, by: int | None = None) -> Table:
    return end_or_pause_if_due(pauses.resume(table, now, by), now)


def take_up(table: Table, now: float) -> Table:
    """Go on with it if it only made way for another table."""
    return resume(table, now) if table.pause is Pause.SET_ASIDE else table


def end(table: Table, ending: Ending, now: float) -> Table:
    """Finished deals keep their scores; a deal in progress counts for nothing."""
    table = replace(table, ending=ending, pause=None, since=now).with_clock(deadline=None)
    # It will never change again, so the chat takes over now.
    return table.with_each_member(presence.in_chat)
