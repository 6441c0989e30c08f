"""Composing a picture by pasting ready-made pieces, in palette indices from start to end."""

from copy import copy
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from bot.screens.pictures import palette
from bot.screens.pictures.palette import Colour

WIDTH = 720
CENTRE = WIDTH // 2
_COMPRESSION = 2
"""As quick as level 1, and 6% smaller. The default saves 20% more, in three times the time."""


class Sprite(NamedTuple):
    """Never changed once made, so threads may share it."""

    pixels: Image.Image
    outline: Image.Image | None = None

    @property
    def width(self) -> int:
        return self.pixels.width


class Shape:
    """A smooth-edged shape, to be stamped in any colour."""

    def __init__(self, coverage: Image.Image) -> None:
        self.coverage = coverage
        self.width, self.height = coverage.size
        self.outline = coverage.point(palette.VISIBLE, "1")
        self._sprites: dict[tuple[Colour, Colour], Sprite] = {}
        """At most one for each pair in the palette, and counted in the size of its cache."""

    def coloured(self, colour: Colour, background: Colour) -> Sprite:
        if (colour, background) not in self._sprites:
            pixels = self.coverage.point(palette.shades_by_coverage(colour, background))
            self._sprites[colour, background] = Sprite(pixels, self.outline)
        return self._sprites[colour, background]


class Canvas:
    """Everything is placed by its centre."""

    def __init__(self, height: int, width: int = WIDTH, background: Colour = Colour.FELT) -> None:
        self.pixels = Image.new("L", (width, height), palette.index(background))

    def copy(self) -> "Canvas":
        twin = copy(self)
        twin.pixels = self.pixels.copy()
        return twin

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        width, height = sprite.pixels.size
        self.pixels.paste(sprite.pixels, (x - width // 2, y - height // 2), sprite.outline)

    def stamp(self, shape: Shape, x: int, y: int, colour: Colour, on: Colour = Colour.FELT) -> None:
        """`on` is the colour underneath, into which the shape's edge fades."""
        self.paste(shape.coloured(colour, on), x, y)

    def fill(self, left: int, top: int, right: int, bottom: int, colour: Colour) -> None:
        self.pixels.paste(palette.index(colour), (left, top, right, bottom))

    def png(self) -> bytes:
        """Opaque, so that it looks the same on any theme and after Telegram has made it a JPEG."""
        file = BytesIO()
        self.pixels.putpalette(palette.PALETTE)
        self.pixels.save(file, "PNG", compress_level=_COMPRESSION)
        return file.getvalue()
