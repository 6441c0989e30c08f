"""Names, in the fonts that come with the bot. A name is drawn whole or not at all."""

import threading
import unicodedata
from functools import cache, lru_cache
from itertools import groupby, pairwise
from pathlib import Path

import regex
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
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Enclosing_Mark}]")
_SPELLS = regex.compile(r"[\p{Alphabetic}\p{N}]")

_freetype = threading.Lock()
"""Its fonts may not be used by two threads at once."""


@lru_cache(maxsize=2048)
def drawable(name: str) -> str:
    """A name without the emoji around its words, or nothing if more than that would be lost.

    Ornate letters such as 𝓐 become plain ones.
    """
    graphemes = regex.findall(r"\X", unicodedata.normalize("NFC", name).translate(_LOOK_ALIKES))
    plain = [_plain(_UNSEEN.sub("", each)) for each in graphemes]
    lacking = {each for each in plain if not all(map(_font_of, each))}
    pieces = ["".join(run) for lost, run in groupby(plain, lacking.__contains__) if not lost]
    kept = " ".join("".join(pieces).split())
    if lacking:
        within_a_word = any(a[-1:].isalnum() and b[:1].isalnum() for a, b in pairwise(pieces))
        if within_a_word or any(map(_SPELLS.match, lacking)) or not any(map(str.isalpha, kept)):
            return ""
    return kept


def _plain(grapheme: str) -> str:
    return grapheme if all(map(_font_of, grapheme)) else unicodedata.normalize("NFKC", grapheme)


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
