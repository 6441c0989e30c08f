"""A bar for what mistakes cost in each deal, and a line for the trend."""

from dataclasses import dataclass
from math import ceil

from bot.screens.pictures import lettering, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.chart import ticks
from bot.screens.pictures.palette import Colour
from bot.screens.pictures.pen import Pen
from bot.screens.pictures.text import text

_HEIGHT = 440
_LEFT, _RIGHT, _TOP, _BOTTOM = 84, 700, 84, 376
_FEWEST_SLOTS, _LOWEST_TOP = 8, 5


@dataclass(frozen=True, slots=True)
class MistakesChart:
    heading: str
    lost: tuple[float, ...]
    trend: tuple[float, ...]

    def png(self) -> bytes:
        canvas = Canvas(_HEIGHT, background=Colour.SHADE)
        heading = lettering.label(self.heading, 34, WIDTH - 40, Colour.WHITE, Colour.SHADE)
        canvas.paste(heading, CENTRE, 36)
        highest = max(_LOWEST_TOP, ceil(max(self.lost)))
        slot = (_RIGHT - _LEFT) / max(_FEWEST_SLOTS, len(self.lost))

        def x(deal: float) -> int:
            return round(_LEFT + slot * (deal + 0.5))

        def y(points: float) -> int:
            return round(_BOTTOM - (_BOTTOM - _TOP) * points / highest)

        for tick in ticks(0, highest):
            canvas.fill(_LEFT, y(tick) - 1, _RIGHT, y(tick) + 1, Colour.FELT)
            label = text(str(tick), 19, _LEFT - 24)
            canvas.stamp(label, _LEFT - 14 - label.width // 2, y(tick), Colour.MUTED, Colour.SHADE)
        for deal in ticks(1, len(self.lost)):
            canvas.stamp(text(str(deal), 19), x(deal - 1), _BOTTOM + 38, Colour.MUTED, Colour.SHADE)
        for deal, points in enumerate(self.lost):
            if points:
                canvas.fill(x(deal - 0.36), y(points), x(deal + 0.36), _BOTTOM, Colour.ALARM)
        pen = Pen(WIDTH, _HEIGHT, zoom=2)
        pen.line([(x(deal), y(points)) for deal, points in enumerate(self.trend)], 5)
        canvas.stamp(pen.shape(), CENTRE, _HEIGHT // 2, Colour.WHITE, Colour.SHADE)
        # A deal with no mistake has no bar, so it gets a dot.
        for deal in (deal for deal, points in enumerate(self.lost) if not points):
            canvas.stamp(shapes.disc(12), x(deal), _BOTTOM, Colour.GREEN, Colour.SHADE)
        return canvas.png()
