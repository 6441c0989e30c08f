"""A seat's plate on the board: its cards left, its progress to the cap, and whether it is up."""

from typing import NamedTuple

from bot.screens import terms
from bot.screens.pictures import shapes
from bot.screens.pictures.canvas import Canvas
from bot.screens.pictures.lettering import text
from bot.screens.pictures.palette import SEATS, Colour

WIDTH, HEIGHT = 340, 88

_BACK = (56, 68)
_BACK_PITCH = 7
_BAR = (120, 12)


class Plate(NamedTuple):
    seat: int
    cards_left: int
    on_turn: bool
    points: int
    """The total that the cap counts or, with no cap, the net."""
    cap: int | None

    @property
    def _ground(self) -> Colour:
        return Colour.WHITE if self.on_turn else Colour.SHADE

    @property
    def _ink(self) -> Colour:
        return Colour.SHADE if self.on_turn else Colour.WHITE

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.stamp(shapes.box(WIDTH, HEIGHT, 18), x, y, self._ground)
        end = self._draw_backs(canvas, x - WIDTH // 2 + 12, y)
        if self.cards_left == 1:
            canvas.stamp(shapes.disc(60), end + 40, y, Colour.ALARM, self._ground)
            canvas.stamp(text("!", 38), end + 40, y, Colour.SHADE, Colour.ALARM)
            end += 70
        if self.on_turn:
            canvas.stamp(shapes.pointer(34), end + 24, y, self._ink, self._ground)
        self._draw_points(canvas, x + (WIDTH - _BAR[0]) // 2 - 14, y)

    def _draw_backs(self, canvas: Canvas, left: int, y: int) -> int:
        """Each card left, face down, with their number on top. Returns where they end."""
        (width, height), colour = _BACK, SEATS[self.seat]
        back = shapes.box(width, height, 8)
        for place in range(max(self.cards_left, 1)):
            x = left + width // 2 + place * _BACK_PITCH
            canvas.stamp(back, x - 2, y, self._ground, colour if place else self._ground)
            canvas.stamp(back, x, y, colour, self._ground)
        face = text(str(self.cards_left), 34, width - 8) if self.cards_left else shapes.trophy(44)
        canvas.stamp(face, x, y, Colour.SHADE, colour)
        return x + width // 2

    def _draw_points(self, canvas: Canvas, x: int, y: int) -> None:
        width, height = _BAR
        if self.cap is None:
            canvas.stamp(text(terms.signed(self.points), 28, width), x, y, self._ink, self._ground)
            return
        points = terms.signed(self.points).removeprefix("+")
        canvas.stamp(text(f"{points}/{self.cap}", 24, width), x, y - 12, self._ink, self._ground)
        track = Colour.FADED if self.on_turn else Colour.LINE
        canvas.stamp(shapes.box(width, height, height // 2), x, y + 22, track, self._ground)
        if self.points > 0:
            done = max(height, width * min(self.points, self.cap) // self.cap)
            bar = shapes.box(done, height, height // 2)
            canvas.stamp(bar, x - width // 2 + done // 2, y + 22, SEATS[self.seat], self._ground)
