"""What a player may do just now. Panels and pages offer it, and steps refuse all else."""

from bot.tables import passing
from bot.tables.mode import Ability
from bot.tables.problems import Problem, Refusal, Refused
from bot.tables.seat import Control
from bot.tables.table import Table


def allowed(table: Table, seat: int) -> frozenset[Ability]:
    if table.ending or table.match is None:
        return frozenset()
    return frozenset(each for each in Ability if _why_not(table, seat, each) is None)


def require(table: Table, person_id: int, ability: Ability) -> int:
    """Their seat, provided that they have one in a match and may do this."""
    seat = table.require_seat(person_id)
    table.require_match()
    if refusal := _why_not(table, seat, ability):
        raise Refused(refusal)
    return seat


def last_choice(table: Table) -> int | None:
    """The position in the deal of the move that Undo would take back, if there is one."""
    deal, moved_for = table.require_match().deal.public, table.dealt.moved_for
    for position in reversed(range(table.mode.first_move, len(deal.moves))):
        theirs = table.seats[deal.seat_of(position)].person and position not in moved_for
        if theirs and not passing.was_forced(deal, position):
            return position
    return None


def _why_not(table: Table, seat: int, ability: Ability) -> Refusal | None:
    if forbidden := table.mode.forbids.get(ability):
        return forbidden
    match ability:
        case Ability.HINT if not table.options.hints:
            return Problem.NO_HINTS
        case Ability.MOVE | Ability.HINT:
            return _why_not_move(table, seat)
        case Ability.PASS_UNTIL_LEAD | Ability.UNDO if table.pause:
            return Problem.PAUSED
        case Ability.PASS_UNTIL_LEAD:
            deal = table.require_match().deal.public
            return (
                None
                if deal.turn is not None and passing.may_pass_until_lead(deal)
                else Problem.OLD_TURN
            )
        case Ability.UNDO if table.on_turn is None:
            return Problem.UNDO_TOO_LATE
        case Ability.UNDO if last_choice(table) is None:
            return Problem.NOTHING_TO_UNDO
        case Ability.COUNTER if not (table.mode.alone or table.options.counter):
            return Problem.NO_COUNTER
        case Ability.PAUSE if not table.seats[seat].may_pause:
            return Problem.PAUSE_LIFTED
        case Ability.PAUSE | Ability.KEEP if table.closes_at and seat == table.would_forfeit:
            return Problem.MOVE_TO_KEEP
        case Ability.RESUME if not table.pause:
            return Problem.JUST_RESUMED
        case Ability.NEXT_DEAL if not table.awaits_next_deal:
            return Problem.ALREADY_STARTED
    return None


def _why_not_move(table: Table, seat: int) -> Refusal | None:
    deal = table.require_match().deal.public
    if table.mode.wrapping_up and table.seats[seat].control is not Control.PLAYER:
        return Problem.OUT_OF_TIME
    if table.pause:
        return table.mode.when_paused
    if deal.turn is None:
        return Problem.BETWEEN_DEALS
    if deal.turn != seat:
        return Problem.LOCKED_OUT if deal.locked_out(seat) else Problem.NOT_YOUR_TURN
    return None
