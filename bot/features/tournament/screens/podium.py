"""The podium that ends a tournament."""

import cmath
import math
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from bot.screens.pictures import lettering, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas, Shape
from bot.screens.pictures.palette import MEDALS, SEATS, Colour
from bot.screens.pictures.pen import Pen
from bot.screens.pictures.text import text

_HEIGHT = 540
_FLOOR = 516
_MARGIN, _GAP, _WIDEST_STEP = 20, 8, 260
_TOPS = (304, 392, 420, 444)
"""Of the step for each place."""
_LEFT_TO_RIGHT = (1, 0, 2, 3)
_RAYS = 14
_CONFETTI = 44


class PodiumStep(NamedTuple):
    place: int
    name: str
    figure: str
    """A short number, such as "+14" or "10½". Like the name, it may be empty."""


@dataclass(frozen=True, slots=True)
class Podium:
    steps: tuple[PodiumStep, ...]
    """One to four people, the best first. They may share places."""

    def png(self) -> bytes:
        count = len(self.steps)
        pitch = min(_WIDEST_STEP, (WIDTH - 2 * _MARGIN) // count)
        order = [number for number in _LEFT_TO_RIGHT if number < count]
        if [step.place for step in self.steps].count(1) > 1:
            order.sort()
        columns = [
            (self.steps[number], CENTRE + pitch * (2 * column + 1 - count) // 2)
            for column, number in enumerate(order)
        ]
        champions = [x for step, x in columns if step.place == 1]
        canvas = Canvas(_HEIGHT, background=Colour.SHADE)
        _draw_rays(canvas, sum(champions) // len(champions) if champions else CENTRE, 140)
        _draw_confetti(canvas, champions)
        for step, x in columns:
            _draw_step(canvas, step, x, pitch - _GAP)
        _draw_people(canvas, columns, pitch - 2 * _GAP)
        canvas.fill(0, _FLOOR, WIDTH, _HEIGHT, Colour.WOOD)
        return canvas.png()


def _top_and_colour(place: int) -> tuple[int, Colour]:
    colours = (*MEDALS, Colour.MUTED)
    level = min(place, len(colours)) - 1
    return _TOPS[level], colours[level]


def _draw_step(canvas: Canvas, step: PodiumStep, x: int, width: int) -> None:
    """Its place above its figure or, on a low step, beside it."""
    top, colour = _top_and_colour(step.place)
    height = _FLOOR - top
    # Its lower corners lie under the floor.
    block = shapes.box(width, height + 16, 14)
    canvas.stamp(block, x, top + block.height // 2, colour, Colour.SHADE)
    tall = step.place == 1
    size, y = 104 if tall else min(68, height - 20), top + height // 2
    room = width - (24 if tall else size + 32)
    figure = lettering.label(step.figure, 52 if tall else 36, room, Colour.SHADE, colour)
    if figure.width and tall:
        canvas.paste(figure, x, y + 60)
        y -= 34
    elif figure.width:
        canvas.paste(figure, x + size // 2 + 4, y)
        x -= figure.width // 2 + 4
    canvas.stamp(shapes.disc(size), x, y, Colour.SHADE, colour)
    canvas.stamp(text(str(step.place), size // 2, size - 16), x, y, colour, Colour.SHADE)


def _draw_people(canvas: Canvas, columns: list[tuple[PodiumStep, int]], width: int) -> None:
    """Each name on its step, and the trophies level with each other above the champions'."""
    champions = [x for step, x in columns if step.place == 1]
    alone, highest = len(champions) == 1, _TOPS[0]
    for step, x in columns:
        if step.place == 1 and alone:
            # Above everyone else, this name may be wider than its step.
            lines = [lettering.line(step.name, 64, 2 * (min(x, WIDTH - x) - _MARGIN))]
        else:
            lines = lettering.lines(step.name, 40 if step.place == 1 else 32, width)
        bottom = _top_and_colour(step.place)[0] - 6
        for line in (line for line in reversed(lines) if line.width):
            canvas.stamp(Shape(line), x, bottom - line.height // 2, Colour.WHITE, Colour.SHADE)
            bottom -= line.height - 2
        if step.place == 1:
            highest = min(highest, bottom)
    for x in champions:
        _draw_trophy(canvas, x, highest - 6, 176 if alone else 132)


def _draw_trophy(canvas: Canvas, x: int, bottom: int, size: int) -> None:
    canvas.stamp(shapes.trophy(size), x, bottom - size // 2, Colour.YELLOW, Colour.SHADE)
    canvas.stamp(shapes.star(size // 3), x, bottom - size * 7 // 10, Colour.WHITE, Colour.YELLOW)


def _draw_rays(canvas: Canvas, x: int, y: int) -> None:
    pen, centre = Pen(WIDTH, _HEIGHT, zoom=2), complex(x, y)
    for ray in range(_RAYS):
        edges = (math.tau * (ray + side) / _RAYS for side in (-0.22, 0.22))
        corners = (centre, *(centre + cmath.rect(2 * WIDTH, angle) for angle in edges))
        pen.polygon((corner.real, corner.imag) for corner in corners)
    canvas.stamp(pen.shape(), CENTRE, _HEIGHT // 2, Colour.FELT, Colour.SHADE)


def _draw_confetti(canvas: Canvas, trophies: list[int]) -> None:
    """Above the names and clear of the trophies. Irrational strides scatter it evenly."""
    for piece in range(_CONFETTI):
        x, y = 12 + int(piece * 0.7549 % 1 * (WIDTH - 24)), 14 + int(piece * 0.5698 % 1 * 176)
        if y < 30 or all(abs(x - trophy) > 104 for trophy in trophies):
            shape = _scrap(piece % 7) if piece % 5 else shapes.star(24)
            canvas.stamp(shape, x, y, SEATS[piece // 3 % len(SEATS)], Colour.SHADE)


@cache
def _scrap(tilt: int) -> Shape:
    pen, turn = Pen.square(22), cmath.rect(1, tilt * 0.9)
    corners = (50 + 50j + turn * corner for corner in (40 + 20j, 20j - 40, -40 - 20j, 40 - 20j))
    pen.polygon((corner.real, corner.imag) for corner in corners)
    return pen.shape()
