"""Tables whose mode lays down their cards and every move."""

from bot.game import Move
from bot.game.cards import Hand
from bot.tables.problems import Problem, Refused
from bot.tables.table import Table


class OffScript(Refused):
    """A legal move, but not the one laid down."""

    def __init__(self, tried: Move, wanted: Move) -> None:
        super().__init__(Problem.OFF_SCRIPT)
        self.tried, self.wanted = tried, wanted


def is_scripted(table: Table) -> bool:
    return bool(table.mode.script(table.options.rules))


def next_hands(table: Table) -> tuple[Hand, ...]:
    return table.mode.script(table.options.rules)[table.deals_over].dealt


def next_move(table: Table) -> Move:
    made = len(table.require_match().deal.public.moves)
    return table.mode.script(table.options.rules)[table.deals_over].public.moves[made]


def require_followed(table: Table, move: Move) -> None:
    if is_scripted(table) and move != (wanted := next_move(table)):
        raise OffScript(move, wanted)
