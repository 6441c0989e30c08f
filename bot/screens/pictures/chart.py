"""A line chart of running totals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from typing import NamedTuple

from bot.game import Score
from bot.screens import terms
from bot.screens.pictures import shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.lettering import text
from bot.screens.pictures.palette import SEATS, Colour
from bot.screens.pictures.pen import Pen

_HEIGHT = 440
_LEFT, _TOP, _RIGHT, _BOTTOM = 96, 36, 566, 376
_TAG = (116, 48)
_MOST_DOTS = 16


class _Axes(NamedTuple):
    deals: int
    low: int
    high: int

    def x(self, deal: int) -> int:
        return _LEFT + (_RIGHT - _LEFT) * deal // self.deals

    def y(self, total: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * (total - self.low) // (self.high - self.low)


@dataclass(frozen=True, slots=True)
class Chart:
    series: tuple[tuple[int, ...], ...]
    """One to four running totals, coloured as the seats are. Each starts from an implied 0."""

    def png(self) -> bytes:
        lines = [(0, *totals) for totals in self.series]
        low, high = min(map(min, lines)), max(map(max, lines))
        axes = _Axes(max(2, *map(len, lines)) - 1, *((low, high) if low < high else (-1, 1)))
        canvas = Canvas(_HEIGHT, ground=Colour.SHADE)
        _draw_grid(canvas, axes)
        # From last to first, so that the leader's line lies on top.
        ranked = sorted(range(len(lines)), key=lambda seat: (lines[seat][-1], -seat))
        tags = _spread([axes.y(lines[seat][-1]) for seat in ranked])
        for seat, tag_y in zip(ranked, tags, strict=True):
            # Lines that run together are set a little apart, or one would hide the other.
            nudge = 3 * seat - 1.5 * (len(lines) - 1)
            _draw_line(canvas, axes, lines[seat], SEATS[seat], nudge, tag_y)
        return canvas.png()


def net_chart(scores: Sequence[Score]) -> Chart:
    """Each seat's running net, deal by deal."""
    by_seat = zip(*(score.net for score in scores), strict=True)
    return Chart(tuple(tuple(accumulate(nets)) for nets in by_seat))


def _draw_grid(canvas: Canvas, axes: _Axes) -> None:
    for total in _ticks(axes.low, axes.high):
        y = axes.y(total)
        canvas.fill(_LEFT, y - 1, _RIGHT, y + 1, Colour.FELT if total else Colour.MUTED)
        label = text(terms.signed(total), 19, _LEFT - 24)
        canvas.stamp(label, _LEFT - 14 - label.width // 2, y, Colour.MUTED, Colour.SHADE)
    for deal in _ticks(1, axes.deals):
        canvas.stamp(text(str(deal), 19), axes.x(deal), _BOTTOM + 38, Colour.MUTED, Colour.SHADE)


def _draw_line(
    canvas: Canvas, axes: _Axes, totals: Sequence[int], colour: Colour, nudge: float, tag_y: int
) -> None:
    """The line, led on to a tag that gives its last total."""
    width, height = _TAG
    tag_x = WIDTH - 12 - width // 2
    points = [(axes.x(deal), axes.y(total) + nudge) for deal, total in enumerate(totals)]
    pen = Pen(WIDTH, _HEIGHT, zoom=2)
    pen.line(points, 6 if axes.deals <= 3 * _MOST_DOTS else 4)
    pen.line([points[-1], (tag_x - width // 2 + 2, tag_y)], 2)
    for point in points[1:] if axes.deals <= _MOST_DOTS else points[-1:]:
        pen.disc(*point, 8)
    canvas.stamp(pen.stencil(), CENTRE, _HEIGHT // 2, colour, Colour.SHADE)
    canvas.stamp(shapes.box(width, height, 10), tag_x, tag_y, colour, Colour.SHADE)
    canvas.stamp(text(terms.signed(totals[-1]), 28, width - 14), tag_x, tag_y, Colour.SHADE, colour)


def _ticks(low: int, high: int) -> range:
    """At most seven round numbers between the two."""
    step = next(step for step in _round_numbers() if high - low < 7 * step)
    return range(low + -low % step, high + 1, step)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _spread(heights: Sequence[int]) -> list[int]:
    """Move tags, given from the lowest up, until none overlaps another or leaves the chart."""
    pitch = _TAG[1] + 4
    raised = accumulate(heights, lambda below, y: min(y, below - pitch))
    ceilings = (_TOP + pitch * above for above in reversed(range(len(heights))))
    return list(map(max, raised, ceilings))
