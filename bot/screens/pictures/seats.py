"""What stands for a seat: its person, and its cards face down."""

from collections.abc import Sequence
from functools import cache

from bot.screens.pictures import shapes
from bot.screens.pictures.canvas import Canvas, Sprite
from bot.screens.pictures.palette import SEATS, Colour
from bot.screens.pictures.text import text

BACKS_WIDTH = 88
"""At most."""
_BACK = (56, 68)
_MOST_BACKS, _BACKS_PITCH = 5, 7
_EDGE = 2


def named(players: int, names: Sequence[str]) -> tuple[str, ...]:
    """A name for each seat, which is empty if none were given."""
    return tuple(names) or ("",) * players


def draw_person(canvas: Canvas, seat: int, size: int, x: int, y: int, on: Colour) -> None:
    canvas.stamp(shapes.disc(size), x, y, SEATS[seat], on)
    canvas.stamp(shapes.person(size), x, y, Colour.SHADE, SEATS[seat])


@cache  # every seat and count: 1 MB
def backs(seat: int, count: int) -> Sprite:
    """The cards left, with their number on top. A dark edge lets them lie on anything."""
    (width, height), colour = _BACK, SEATS[seat]
    layers = min(max(count, 1), _MOST_BACKS)
    whole = BACKS_WIDTH if count == 1 else width + _BACKS_PITCH * (layers - 1) + 2 * _EDGE
    outline = shapes.box(whole, height + 2 * _EDGE, 10)
    pile, y = Canvas(outline.height, whole, Colour.SHADE), outline.height // 2
    if count == 1:
        alarm = shapes.box(whole - 2 * _EDGE, height, 8)
        pile.stamp(alarm, whole // 2, y, Colour.ALARM, Colour.SHADE)
        pile.stamp(text("!", 38), whole - 16, y, Colour.SHADE, Colour.ALARM)
    back = shapes.box(width, height, 8)
    for layer in range(layers):
        x = _EDGE + width // 2 + layer * _BACKS_PITCH
        pile.stamp(shapes.box(width + 2 * _EDGE, height, 10), x, y, Colour.SHADE, Colour.SHADE)
        pile.stamp(back, x, y, colour, Colour.SHADE)
    face = text(str(count), 32, width - 12) if count else shapes.trophy(44)
    pile.stamp(face, x, y, Colour.SHADE, colour)
    return Sprite(pile.pixels, outline.outline)
