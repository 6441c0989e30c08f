"""What someone may do only when playing alone: take a move back, and choose when to deal."""

from dataclasses import replace

from bot.tables import passing, turns
from bot.tables.problems import Problem, Refused
from bot.tables.seat import Control, Menu
from bot.tables.table import Purpose, Table


def last_choice(table: Table) -> int | None:
    """The position in the deal of the move that Undo would take back, if there is one."""
    if not table.practice or table.purpose is Purpose.DAILY or table.on_turn is None:
        return None
    deal = table.require_match().deal.public
    first = table.retry.position if table.retry else 0
    for position in reversed(range(first, len(deal.moves))):
        theirs = table.seats[deal.seat_of(position)].person and position not in table.moved_for
        if theirs and not passing.was_forced(deal, position):
            return position
    return None


def undo(table: Table, now: float, person_id: int, position: int | None = None) -> Table:
    """Go back to their last move. `position` is that of the move which a button was made for."""
    seat, match = table.require_seat(person_id), table.require_match()
    if table.purpose is Purpose.DAILY:
        raise Refused(Problem.NOT_IN_DAILY)
    if not table.practice:
        raise Refused(Problem.UNDO_IN_PRACTICE)
    if table.pause:
        raise Refused(Problem.PAUSED)
    if table.on_turn is None:
        raise Refused(Problem.UNDO_TOO_LATE)
    last = last_choice(table)
    if position not in (None, last):
        raise Refused(Problem.OLD_TURN)
    if last is None:
        raise Refused(Problem.NOTHING_TO_UNDO)
    # Turns are never numbered twice, so no earlier button can pass for one of the new ones.
    undone_at = table.turn.move + 1
    table = replace(
        table,
        match=replace(match, deal=match.deal.rewound(last)),
        moved_for=tuple(each for each in table.moved_for if each < last),
        undone_at=undone_at,
        turn_offset=undone_at - last,
    )
    table = table.with_seat(seat, control=Control.PLAYER, passes_until_lead=False)
    table = table.with_urgent_panel(seat, acted_at=now, menu=Menu.PLAYS, picks=())
    return turns.begin_turn(table, now)


def awaits_next_deal(table: Table) -> bool:
    """Unless autopilot is playing, practice goes on only when its player has read the result."""
    between = table.match is not None and table.on_turn is None
    playing = any(seat.control is Control.PLAYER for seat in table.seats)
    return table.practice and between and playing and not (table.pause or table.ending)
