"""Deals, moves and pauses. Each step takes a table and returns the next, or refuses."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from bot.game import Card, Match, Move, SeatView, deal_out, deck, read_move
from bot.game.cards import Hand
from bot.tables.problems import Problem, Refused
from bot.tables.table import Control, Ending, Menu, Pause, Table, Turn

STILL_LOOKING = 8.0
"""Seconds after a player's last act during which an edit is enough to show their turn."""
TIMEOUTS_UNTIL_AWAY = 2
JUST_TOO_LATE = 3.0
"""Seconds after a timeout during which typing is taken to be meant for the turn that was lost."""


def shuffled_hands(players: int, first: int) -> tuple[Hand, ...]:
    cards = list(deck(players))
    secrets.SystemRandom().shuffle(cards)
    return deal_out(cards, first)


def begin_deal(table: Table, match: Match, now: float) -> Table:
    table = replace(table, match=match).with_new_messages()
    for seat in range(len(table.seats)):
        table = table.with_seat(seat, votes_to_end=False).with_desk(seat, menu=Menu.PLAYS, picks=())
    return begin_turn(table, now)


def begin_turn(table: Table, now: float) -> Table:
    """Start a fresh wait, and call whoever the table now waits for."""
    table = heed_votes(replace(table, since=now, prompted_at=None, warned=False), now)
    if table.match and not (table.pause or table.ending or _attended(table)):
        return replace(table, pause=Pause.UNATTENDED)
    seat = table.on_turn
    if seat is None or table.seats[seat].control is not Control.PLAYER:
        return table
    return call(table, seat, now)


def call(table: Table, number: int, now: float) -> Table:
    """Get a player's attention. Edits notify nobody, so that takes a new message."""
    seat = table.seats[number]
    if seat.person and seat.person.dm_closed:
        return table.with_new_board(seat.chat_id)
    if now - seat.desk.acted_at < STILL_LOOKING:
        return table.with_desk(number)
    return table.with_new_panel(number)


def hand_over(table: Table, seat: int, control: Control, now: float) -> Table:
    """Change who moves for a seat. A table with nobody playing pauses until someone does."""
    table = heed_votes(table.with_seat(seat, control=control, timeouts=0).with_desk(seat), now)
    if table.pause is Pause.UNATTENDED and control is Control.PLAYER:
        return resume(table, now)
    if table.on_turn == seat or not (table.pause or _attended(table)):
        return begin_turn(table, now)
    return table


def _attended(table: Table) -> bool:
    """Autopilot by choice counts until the end of the deal, and in practice to the end."""
    controls = {seat.control for seat in table.seats}
    mid_deal = table.match is not None and table.match.deal.public.winner is None
    watched = Control.AUTOPILOT in controls and (table.practice or mid_deal)
    return watched or Control.PLAYER in controls or bool(table.newcomers)


def notice_player(table: Table, seat: int, now: float) -> Table:
    """Using the panel takes the seat back from the computer that timeouts gave it to."""
    table = table.with_desk(seat, acted_at=now)
    if table.seats[seat].control is Control.AWAY:
        return hand_over(table, seat, Control.PLAYER, now)
    return table


def view_on_turn(table: Table, person_id: int, turn: Turn | None = None) -> SeatView:
    """What someone sees, provided that they may move now. `turn` is a button's."""
    seat = table.require_seat(person_id)
    deal = table.require_match().deal
    if turn and turn != table.turn:
        raise Refused(Problem.OLD_TURN)
    if table.pause:
        raise Refused(Problem.PAUSED)
    if deal.public.turn is None:
        raise Refused(Problem.BETWEEN_DEALS)
    if deal.public.turn != seat:
        raise Refused(Problem.NOT_YOUR_TURN)
    return deal.view(seat)


def play(table: Table, now: float, person_id: int, text: str, turn: Turn | None = None) -> Table:
    """A person's move, as typed or as a button spells it. Also raises `IllegalMove`."""
    view = view_on_turn(table, person_id, turn)
    table = table.with_seat(view.seat, control=Control.PLAYER, timeouts=0)
    table = table.with_desk(view.seat, acted_at=now, menu=Menu.PLAYS)
    return apply_move(table, read_move(text, view), now)


def play_typed(table: Table, now: float, person_id: int, text: str, received_at: float) -> Table:
    """Typing names no turn, so its timing has to show that it was meant for this one."""
    view = view_on_turn(table, person_id)
    deal = view.public
    own_trick = deal.top is None and bool(deal.moves)
    raced = own_trick and table.seats[view.seat].timeouts and now - table.since < JUST_TOO_LATE
    if raced or received_at < table.since:
        raise Refused(Problem.TYPED_LATE)
    return play(table, now, person_id, text)


def time_out(table: Table, move: Move, now: float) -> Table:
    seat = table.require_match().deal.on_turn().seat
    timeouts = table.seats[seat].timeouts + 1
    control = Control.AWAY if timeouts >= TIMEOUTS_UNTIL_AWAY else Control.PLAYER
    table = table.with_seat(seat, timeouts=timeouts, control=control).with_desk(seat)
    return apply_move(table, move, now)


def apply_move(table: Table, move: Move, now: float) -> Table:
    """Make the move of the seat on turn, and the forced passes that follow it."""
    match = table.require_match()
    seat = match.deal.on_turn().seat
    if table.seats[seat].control is Control.PLAYER:
        table = table.with_desk(seat)
    table = _tidy_desk(table, seat, move or ())
    match = match.play(move)
    # Under must beat a pass is public proof anyway. Without it, passing someone would tell.
    while (
        match.rules.must_beat
        and match.deal.public.turn is not None
        and not match.deal.on_turn().plays()
    ):
        match = match.play(None)
    table = replace(table, match=match)
    return end(table, Ending.FINISHED, now) if match.over else begin_turn(table, now)


def _tidy_desk(table: Table, seat: int, played: Iterable[Card]) -> Table:
    desk = table.seats[seat].desk
    picks = desk.picks if set(desk.picks).isdisjoint(played) else ()
    menu = Menu.PICK if picks and desk.menu is Menu.PICK else Menu.PLAYS
    return table.with_seat(seat, desk=replace(desk, picks=picks, menu=menu))


def set_autopilot(table: Table, now: float, person_id: int, on: bool | None) -> Table:
    """`None` switches over."""
    seat = table.require_seat(person_id)
    table.require_match()
    playing = table.seats[seat].control is Control.PLAYER
    if on is not None and on != playing:
        return table
    table = table.with_desk(seat, acted_at=now)
    return hand_over(table, seat, Control.AUTOPILOT if playing else Control.PLAYER, now)


def set_pause(table: Table, now: float, person_id: int, on: bool | None) -> Table:
    """`None` switches over. Any player may do either."""
    seat = table.require_seat(person_id)
    table.require_match()
    if on == bool(table.pause):
        return table
    table = table.with_desk(seat, acted_at=now)
    if not table.pause:
        return pause(table, Pause.BREAK, now)
    if table.pause is Pause.UNATTENDED or table.seats[seat].control is Control.AWAY:
        table = table.with_seat(seat, control=Control.PLAYER, timeouts=0)
    return resume(table, now)


def resume(table: Table, now: float) -> Table:
    for board in table.boards:
        if board.lost:
            table = table.with_new_board(board.chat.id)
    return begin_turn(replace(table, pause=None), now)


def pause(table: Table, why: Pause, now: float) -> Table:
    if table.match is None or table.pause or table.ending:
        return table
    if table.on_turn is not None:
        table = table.with_desk(table.on_turn)
    return replace(table, pause=why, since=now)


def heed_votes(table: Table, now: float) -> Table:
    """A majority can also come about by someone else leaving or going away."""
    cast, needed = table.end_votes
    return end(table, Ending.STOPPED, now) if cast >= needed and not table.ending else table


def end(table: Table, ending: Ending, now: float) -> Table:
    """Finished deals keep their scores; a deal in progress counts for nothing."""
    table = replace(table, ending=ending, pause=None, since=now)
    # A match's last word goes below its last result. A lobby just changes in place.
    return table.with_new_messages() if table.match and ending is not Ending.EXPIRED else table
