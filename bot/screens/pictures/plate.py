"""A seat's plate on the board: its cards left, its progress to the cap, and whether it is up."""

from functools import cache
from typing import NamedTuple

from bot.screens import terms
from bot.screens.pictures import shapes
from bot.screens.pictures.canvas import Canvas, Sprite
from bot.screens.pictures.lettering import text
from bot.screens.pictures.palette import SEATS, Colour

WIDTH, HEIGHT = 340, 88

_BACK = (56, 68)
_BACK_PITCH = 7
_BAR = (120, 12)


class _Scheme(NamedTuple):
    ground: Colour
    ink: Colour
    track: Colour


_WAITING = _Scheme(Colour.SHADE, Colour.WHITE, Colour.LINE)
_ON_TURN = _Scheme(Colour.WHITE, Colour.SHADE, Colour.FADED)


class Plate(NamedTuple):
    seat: int
    cards_left: int
    on_turn: bool
    points: int
    """The total that the cap counts or, with no cap, the net."""
    cap: int | None

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        scheme = _ON_TURN if self.on_turn else _WAITING
        canvas.paste(_without_points(SEATS[self.seat], self.cards_left, scheme), x, y)
        self._draw_points(canvas, x + (WIDTH - _BAR[0]) // 2 - 14, y, scheme)

    def _draw_points(self, canvas: Canvas, x: int, y: int, scheme: _Scheme) -> None:
        (width, height), (ground, ink, track) = _BAR, scheme
        points = terms.signed(self.points)
        if self.cap is None:
            canvas.stamp(text(points, 28, width), x, y, ink, ground)
            return
        progress = f"{points.removeprefix('+')}/{self.cap}"
        canvas.stamp(text(progress, 24, width), x, y - 12, ink, ground)
        canvas.stamp(shapes.box(width, height, height // 2), x, y + 22, track, ground)
        if self.points > 0:
            done = max(height, width * min(self.points, self.cap) // self.cap)
            bar = shapes.box(done, height, height // 2)
            canvas.stamp(bar, x - width // 2 + done // 2, y + 22, SEATS[self.seat], ground)


@cache
def _without_points(colour: Colour, cards_left: int, scheme: _Scheme) -> Sprite:
    plate, y = Canvas(HEIGHT, WIDTH), HEIGHT // 2
    plate.stamp(shapes.box(WIDTH, HEIGHT, 18), WIDTH // 2, y, scheme.ground)
    end = _draw_backs(plate, colour, cards_left, scheme.ground)
    if cards_left == 1:
        plate.stamp(shapes.disc(60), end + 40, y, Colour.ALARM, scheme.ground)
        plate.stamp(text("!", 38), end + 40, y, Colour.SHADE, Colour.ALARM)
        end += 70
    if scheme is _ON_TURN:
        plate.stamp(shapes.pointer(34), end + 24, y, scheme.ink, scheme.ground)
    return Sprite(plate.pixels)


def _draw_backs(plate: Canvas, colour: Colour, cards_left: int, ground: Colour) -> int:
    """Each card left, face down, with their number on top. Returns where they end."""
    (width, height), y = _BACK, HEIGHT // 2
    back = shapes.box(width, height, 8)
    for place in range(max(cards_left, 1)):
        x = 12 + width // 2 + place * _BACK_PITCH
        plate.stamp(back, x - 2, y, ground, colour if place else ground)
        plate.stamp(back, x, y, colour, ground)
    face = text(str(cards_left), 32, width - 12) if cards_left else shapes.trophy(44)
    plate.stamp(face, x, y, Colour.SHADE, colour)
    return x + width // 2
