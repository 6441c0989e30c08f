"""Names, in the fonts that come with the bot. What those lack is left out."""

import threading
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Sprite
from bot.screens.pictures.palette import Colour

_FONTS = ("latin.ttf", "chinese.otf")
_LOOK_ALIKES = str.maketrans("−∙", "–·")
_EM = 72
"""Letters are drawn at this one size and then shrunk, so that each font is opened once."""
_LINE_HEIGHT, _BASELINE = 1.25, 0.98
_OVERHANG = 6
"""Room at each end for a letter, such as J, that reaches beyond its own width."""
_SMALLEST, _NARROWEST = 0.8, 0.85
"""How far a long name is shrunk, and then squeezed, before its end is cut off."""

_freetype = threading.Lock()
"""Its fonts may not be used by two threads at once."""


def drawable(name: str) -> str:
    """As much of a name as the fonts have. Ornate letters such as 𝓐 become plain ones."""
    plain = "".join(
        character if _font_of(character) else unicodedata.normalize("NFKC", character)
        for character in unicodedata.normalize("NFC", name).translate(_LOOK_ALIKES)
    )
    kept = "".join(character for character in plain if _font_of(character))
    if any(map(str.isalpha, plain)) and not any(map(str.isalnum, kept)):
        return ""  # Its punctuation alone would name nobody.
    return " ".join(kept.split())


@lru_cache(maxsize=512)  # about 2 MB
def label(name: str, size: int, widest: int, colour: Colour, on: Colour) -> Sprite:
    """A `line` in colour, with its background, which is quicker to paste than a shape."""
    coverage = line(name, size, widest)
    return Sprite(coverage.point(palette.shades_by_coverage(colour, on)))


@lru_cache(maxsize=2048)  # the boards and panels of 250 tables: about 8 MB
def line(name: str, size: int, widest: int) -> Image.Image:
    """The coverage of one line, in a font of `size` pixels. With nothing to draw it is 0 wide."""
    name, height = drawable(name), round(size * _LINE_HEIGHT)
    if not name:
        return Image.new("L", (0, height))
    while len(name) > 2 and _width(name, size) * _SMALLEST * _NARROWEST > widest:
        name = name.removesuffix("…")[:-1].rstrip() + "…"
    width = _width(name, size)
    scale = min(1, max(_SMALLEST, widest / width))
    fitted = _large(name).resize(
        (min(widest, round(width * scale)), round(height * scale)), Image.Resampling.HAMMING
    )
    top = (fitted.height - height) // 2
    return fitted.crop((0, top, fitted.width, top + height))


def lines(name: str, size: int, widest: int) -> list[Image.Image]:
    """As `line`, but a long name takes two, broken at a space or between Chinese characters."""
    name, room = drawable(name), widest / _SMALLEST
    breaks = [at for at in range(1, len(name)) if _may_break(name[at - 1], name[at])]
    fitting = [at for at in breaks if _width(name[:at], size) * _NARROWEST <= room]
    if not fitting or _width(name, size) * _NARROWEST <= room:
        return [line(name, size, widest)]
    longer = {at: max(_width(name[:at], size), _width(name[at:], size)) for at in fitting}
    at = min(fitting, key=longer.__getitem__)
    size = int(size * min(1, max(_SMALLEST, widest / longer[at])))
    return [line(name[:at], size, widest), line(name[at:], size, widest)]


def _may_break(before: str, after: str) -> bool:
    wide = "W" in map(unicodedata.east_asian_width, before + after)
    return after == " " or (wide and after.isalpha())


def _width(name: str, size: int) -> float:
    return (sum(map(_advance, name)) + 2 * _OVERHANG) * size / _EM


def _large(name: str) -> Image.Image:
    image = Image.new("L", (round(_width(name, _EM)), round(_EM * _LINE_HEIGHT)))
    draw, left = ImageDraw.Draw(image), float(_OVERHANG)
    for font, characters in groupby(name, _font_of):
        run = "".join(characters)
        with _freetype:
            draw.text((left, _EM * _BASELINE), run, 255, font, "ls")
        left += sum(map(_advance, run))
    return image


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    font = _font_of(character)
    with _freetype:
        return font.getlength(character) if font else 0


@lru_cache(maxsize=4096)
def _font_of(character: str) -> ImageFont.FreeTypeFont | None:
    """The first that has it. These fonts draw nothing for a character that they lack."""
    if unicodedata.category(character)[0] in "CM":
        return None
    with _freetype:
        for font in map(_font, _FONTS):
            if character == " " or font.getmask(character).getbbox():
                return font
    return None


@cache
def _font(file: str) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every build of Pillow has.
    path = Path(__file__).with_name("fonts") / file
    return ImageFont.FreeTypeFont(path, _EM, layout_engine=ImageFont.Layout.BASIC)
