"""A play on the table, and the person who made it."""

from typing import NamedTuple

from bot.game import Card, PublicView
from bot.screens import formatting
from bot.screens.pictures import seats, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import CardRow, Size
from bot.screens.pictures.palette import SEATS, Colour

_BORDER = 7
"""How far a highlight shows around its cards."""

_PERSON = 60


class Play(NamedTuple):
    seat: int
    cards: tuple[Card, ...]


def latest_play(deal: PublicView) -> Play | None:
    for position in reversed(range(len(deal.moves))):
        if move := deal.moves[position]:
            return Play(deal.seat_of(position), formatting.display_order(move))
    return None


def draw_highlighted(canvas: Canvas, row: CardRow, seat: int, x: int, y: int) -> None:
    """Cards that stand out, on their owner's colour."""
    width, height = row.width + 2 * _BORDER, row.size.height + 2 * _BORDER
    canvas.stamp(shapes.box(width, height, row.size.width // 9 + _BORDER), x, y, SEATS[seat])
    row.draw(canvas, x, y)


def draw_centred(canvas: Canvas, play: Play | None, size: Size, y: int, two_colours: bool) -> None:
    """A play beside its owner, or the empty place that awaits one."""
    if play is None:
        place = shapes.box(size.width, size.height, size.width // 9, border=4)
        canvas.stamp(place, CENTRE, y, Colour.LINE)
        return
    row = CardRow(play.cards, size, WIDTH, two_colours)
    draw_highlighted(canvas, row, play.seat, CENTRE, y)
    left = CENTRE - row.width // 2 - _PERSON // 2 - 3 * _BORDER
    seats.draw_person(canvas, play.seat, _PERSON, left, y, Colour.FELT)
