"""Drawing a shape. Pillow's own have jagged edges, so they are drawn large and shrunk."""

from collections.abc import Iterable, Iterator, Sequence

from PIL import Image, ImageDraw

from bot.screens.pictures.canvas import Shape

Point = tuple[float, float]

ZOOM = 4


class Pen:
    """Lengths are given in multiples of `unit` pixels."""

    def __init__(self, width: int, height: int, unit: float = 1, zoom: int = ZOOM) -> None:
        self._zoom = zoom
        self._scale = unit * zoom
        self._image = Image.new("L", (width * zoom, height * zoom))
        self._draw = ImageDraw.Draw(self._image)

    @classmethod
    def square(cls, size: int) -> "Pen":
        """For a shape designed on a grid of 100 by 100."""
        return cls(size, size, size / 100)

    def polygon(self, points: Iterable[Point]) -> None:
        self._draw.polygon(self._scaled(points), 255)

    def disc(self, x: float, y: float, radius: float) -> None:
        self._draw.ellipse(self._scaled([(x - radius, y - radius), (x + radius, y + radius)]), 255)

    def line(self, points: Sequence[Point], weight: float) -> None:
        """With round ends and corners."""
        self._draw.line(self._scaled(points), 255, round(weight * self._scale))
        for x, y in points:
            self.disc(x, y, weight / 2 - 0.5 / self._scale)

    def box(self, radius: float, border: float = 0) -> None:
        """A rounded rectangle as large as the shape: solid, or else just its border."""
        corners = (0, 0, self._image.width - 1, self._image.height - 1)
        fill, weight = None if border else 255, round(border * self._scale)
        self._draw.rounded_rectangle(corners, radius * self._scale, fill, 255, weight)

    def shape(self) -> Shape:
        return Shape(self._image.reduce(self._zoom))

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def curve(*controls: Point) -> Iterator[Point]:
    """Points along joined cubic Bézier curves: a start, then two handles and an end for each."""
    for at in range(0, len(controls) - 1, 3):
        a, b, c, d = (complex(*point) for point in controls[at : at + 4])
        for t in (step / 16 for step in range(17)):
            point = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
            yield point.real, point.imag


def mirrored(half: Iterable[Point]) -> list[Point]:
    """A whole outline on the square grid, from one side of it."""
    points = list(half)
    return points + [(100 - x, y) for x, y in reversed(points)]
