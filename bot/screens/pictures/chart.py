"""A line chart of running totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from typing import NamedTuple

from bot.game import Score
from bot.screens import formatting
from bot.screens.pictures import lettering, seats, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.palette import SEATS, Colour
from bot.screens.pictures.pen import Pen, Point
from bot.screens.pictures.text import text

_HEIGHT = 440
_LEFT, _TOP, _BOTTOM = 96, 44, 376
_TAG, _NAMED_TAG = (116, 48), (176, 78)
_TAG_RIGHT, _TO_TAG = 708, 26
_MOST_FOR_DOTS, _MOST_FOR_BOLD = 16, 50


class _Axes(NamedTuple):
    deals: int
    low: int
    high: int
    right: int

    def x(self, deal: int) -> int:
        return _LEFT + (self.right - _LEFT) * deal // self.deals

    def y(self, total: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * (total - self.low) // (self.high - self.low)


@dataclass(frozen=True, slots=True)
class Chart:
    series: tuple[tuple[int, ...], ...]
    """One to four running totals, coloured as the seats are. Each starts from an implied 0."""
    names: tuple[str, ...] = ()

    def png(self) -> bytes:
        lines = [(0, *totals) for totals in self.series]
        low, high = min(map(min, lines)), max(map(max, lines))
        low, high = (low, high) if low < high else (-1, 1)
        names = [lettering.drawable(name) for name in seats.named(len(lines), self.names)]
        tag = _NAMED_TAG if any(names) else _TAG
        axes = _Axes(max(2, *map(len, lines)) - 1, low, high, _TAG_RIGHT - tag[0] - _TO_TAG)
        canvas = Canvas(_HEIGHT, background=Colour.SHADE)
        _draw_grid(canvas, axes)
        # From last to first, so that the leader's line lies on top.
        ranked = sorted(range(len(lines)), key=lambda seat: (lines[seat][-1], -seat))
        paths = [_path(axes, lines[seat], 2 * seat + 1 - len(lines)) for seat in ranked]
        tags = _spread([path[-1][1] for path in paths], tag[1] + 4)
        for seat, path, tag_y in zip(ranked, paths, tags, strict=True):
            _draw_line(canvas, path, SEATS[seat], (_TAG_RIGHT - tag[0] + 2, tag_y))
            _draw_tag(canvas, names[seat], lines[seat][-1], SEATS[seat], tag, tag_y)
        return canvas.png()


def net_chart(scores: Sequence[Score], names: Sequence[str] = ()) -> Chart:
    """Each seat's running net, deal by deal."""
    by_seat = zip(*(score.net for score in scores), strict=True)
    return Chart(tuple(tuple(accumulate(nets)) for nets in by_seat), tuple(names))


def _draw_grid(canvas: Canvas, axes: _Axes) -> None:
    for total in ticks(axes.low, axes.high):
        y = axes.y(total)
        canvas.fill(_LEFT, y - 1, axes.right, y + 1, Colour.FELT if total else Colour.MUTED)
        label = text(formatting.signed(total), 19, _LEFT - 24)
        canvas.stamp(label, _LEFT - 14 - label.width // 2, y, Colour.MUTED, Colour.SHADE)
    for deal in ticks(1, axes.deals):
        canvas.stamp(text(str(deal), 19), axes.x(deal), _BOTTOM + 38, Colour.MUTED, Colour.SHADE)


def _path(axes: _Axes, totals: Sequence[int], offset: int) -> list[tuple[int, int]]:
    """Each line is shifted by a few pixels, or of two that run together one would be hidden."""
    return [(axes.x(deal), axes.y(total) + 2 * offset) for deal, total in enumerate(totals)]


def _draw_line(canvas: Canvas, path: Sequence[Point], colour: Colour, tag: Point) -> None:
    pen = Pen(WIDTH, _HEIGHT, zoom=2)
    pen.line(path, 6 if len(path) <= _MOST_FOR_BOLD else 4)
    pen.line([path[-1], tag], 2)
    for point in path[1:] if len(path) <= _MOST_FOR_DOTS else path[-1:]:
        pen.disc(*point, 8)
    canvas.stamp(pen.shape(), CENTRE, _HEIGHT // 2, colour, Colour.SHADE)


def _draw_tag(
    canvas: Canvas, name: str, total: int, colour: Colour, size: tuple[int, int], y: int
) -> None:
    width, height = size
    x = _TAG_RIGHT - width // 2
    canvas.stamp(shapes.box(width, height, 10), x, y, colour, Colour.SHADE)
    if name:
        canvas.paste(lettering.label(name, 28, width - 12, Colour.SHADE, colour), x, y - 19)
        y += 18
    canvas.stamp(
        text(formatting.signed(total), 26 if name else 28, width - 14), x, y, Colour.SHADE, colour
    )


def ticks(low: int, high: int) -> range:
    """At most seven round numbers between the two."""
    round_numbers = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in round_numbers if high - low < 7 * step)
    return range(low + -low % step, high + 1, step)


def _spread(heights: Sequence[int], pitch: int) -> list[int]:
    """Move tags, given from the lowest up, until none overlaps another or leaves the chart."""
    raised = accumulate(heights, lambda below, y: min(y, below - pitch))
    limits = (_TOP + pitch * above for above in reversed(range(len(heights))))
    return list(map(max, raised, limits))
