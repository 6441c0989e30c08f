"""The board's picture: the seats around the table, each with its latest move in the trick."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game import Card, PublicView, Score
from bot.game.scoring import toward_cap
from bot.screens import formatting
from bot.screens.pictures import plays, shapes, status
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import MEDIUM, CardRow
from bot.screens.pictures.palette import Colour
from bot.screens.pictures.status import SeatStatus

_HEIGHT = 528
_MIDDLE = _HEIGHT // 2
_LEFT, _RIGHT = 12 + status.WIDTH // 2, WIDTH - 12 - status.WIDTH // 2
_FAR, _NEAR = -1, 1
_PLACES = {
    3: ((CENTRE, _FAR), (_LEFT, _NEAR), (_RIGHT, _NEAR)),
    4: ((_LEFT, _FAR), (_LEFT, _NEAR), (_RIGHT, _NEAR), (_RIGHT, _FAR)),
}
"""Counter-clockwise. Two to a side leaves room for five large cards before every seat."""

# How far from the middle of the table.
_TO_STATUS = _MIDDLE - 12 - status.HEIGHT // 2
_TO_MOVE = 84


class SeatPicture(NamedTuple):
    status: SeatStatus
    cards: tuple[Card, ...] | None
    """Its latest move: empty for a pass, and `None` if it has yet to move."""


@dataclass(frozen=True, slots=True)
class BoardPicture:
    seats: tuple[SeatPicture, ...]
    best: int | None
    """The seat with the highest play of the trick."""
    to_beat: bool
    """False once that play has won the trick."""

    def png(self) -> bytes:
        canvas = Canvas(_HEIGHT)
        arrow_y = _MIDDLE if len(self.seats) == 4 else _MIDDLE + 14
        canvas.stamp(shapes.counter_clockwise(48), CENTRE, arrow_y, Colour.MUTED)
        for seat, (x, side) in enumerate(_PLACES[len(self.seats)]):
            self.seats[seat].status.draw(canvas, x, _MIDDLE + side * _TO_STATUS)
            self._draw_move(canvas, seat, x, _MIDDLE + side * _TO_MOVE)
        return canvas.png()

    def _draw_move(self, canvas: Canvas, seat: int, x: int, y: int) -> None:
        cards = self.seats[seat].cards
        if cards:
            row = CardRow(cards, MEDIUM, status.WIDTH - 52, faded=seat != self.best)
            if seat == self.best and self.to_beat:
                plays.draw_highlighted(canvas, row, seat, x, y)
            else:
                row.draw(canvas, x, y)
        elif cards is not None:
            canvas.stamp(shapes.pass_sign(64), x, y, Colour.MUTED)


def board_picture(deal: PublicView, totals: Score) -> BoardPicture:
    rules = deal.rules
    points = toward_cap(rules, totals) if rules.cap else totals.net
    moves = {deal.seat_of(position): deal.moves[position] for position in deal.trick}
    laid = {seat: formatting.display_order(move) if move else () for seat, move in moves.items()}
    seats = tuple(
        SeatPicture(
            SeatStatus(seat, count, seat == deal.turn, points[seat], rules.cap), laid.get(seat)
        )
        for seat, count in enumerate(deal.counts)
    )
    best = plays.latest_play(deal)
    return BoardPicture(seats, best.seat if best else None, deal.top is not None)
