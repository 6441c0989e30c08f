"""A seat's status on the board: its cards left, its progress to the cap, and whether it is up."""

from functools import lru_cache
from typing import NamedTuple

from bot.game.cards import HAND_SIZE
from bot.screens import formatting
from bot.screens.pictures import shapes
from bot.screens.pictures.canvas import Canvas, Sprite
from bot.screens.pictures.palette import SEATS, Colour
from bot.screens.pictures.text import text

WIDTH, HEIGHT = 340, 88

_BACK = (56, 68)
_BACKS_SPREAD = 84
"""From the first of 13 backs to the last. More than 13 lie closer together."""
_BAR = (120, 12)


class _Colours(NamedTuple):
    background: Colour
    foreground: Colour
    track: Colour


_WAITING = _Colours(Colour.SHADE, Colour.WHITE, Colour.LINE)
_ON_TURN = _Colours(Colour.WHITE, Colour.SHADE, Colour.FADED)


class SeatStatus(NamedTuple):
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

    def _draw_points(self, canvas: Canvas, x: int, y: int, scheme: _Colours) -> None:
        (width, height), (background, colour, track) = _BAR, scheme
        points = formatting.signed(self.points)
        if self.cap is None:
            canvas.stamp(text(points, 28, width), x, y, colour, background)
            return
        progress = f"{points.removeprefix('+')}/{self.cap}"
        canvas.stamp(text(progress, 24, width), x, y - 12, colour, background)
        canvas.stamp(shapes.box(width, height, height // 2), x, y + 22, track, background)
        if self.points > 0:
            done = max(height, width * min(self.points, self.cap) // self.cap)
            bar = shapes.box(done, height, height // 2)
            canvas.stamp(bar, x - width // 2 + done // 2, y + 22, SEATS[self.seat], background)


@lru_cache(maxsize=144)  # every seat and count, on turn or not: 5 MB
def _without_points(colour: Colour, cards_left: int, scheme: _Colours) -> Sprite:
    status, y = Canvas(HEIGHT, WIDTH), HEIGHT // 2
    status.stamp(shapes.box(WIDTH, HEIGHT, 18), WIDTH // 2, y, scheme.background)
    end = _draw_backs(status, colour, cards_left, scheme.background)
    if cards_left == 1:
        status.stamp(shapes.disc(60), end + 40, y, Colour.ALARM, scheme.background)
        status.stamp(text("!", 38), end + 40, y, Colour.SHADE, Colour.ALARM)
        end += 70
    if scheme is _ON_TURN:
        status.stamp(shapes.pointer(34), end + 24, y, scheme.foreground, scheme.background)
    return Sprite(status.pixels)


def _draw_backs(status: Canvas, colour: Colour, cards_left: int, background: Colour) -> int:
    """Each card left, face down, with their number on top. Returns where they end."""
    (width, height), y = _BACK, HEIGHT // 2
    back = shapes.box(width, height, 8)
    for place in range(max(cards_left, 1)):
        x = 12 + width // 2 + place * _BACKS_SPREAD // (max(cards_left, HAND_SIZE) - 1)
        status.stamp(back, x - 2, y, background, colour if place else background)
        status.stamp(back, x, y, colour, background)
    face = text(str(cards_left), 32, width - 12) if cards_left else shapes.trophy(44)
    status.stamp(face, x, y, Colour.SHADE, colour)
    return x + width // 2
