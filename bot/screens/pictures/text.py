"""Numbers and card indices, in the font that comes with Pillow, made bold."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.screens.pictures.canvas import Shape
from bot.screens.pictures.pen import ZOOM, Pen

# The font lacks some of these, and sets the others too low and small to stand beside digits.
_SIGNS = {
    "+": ([(8, 90), (72, 90)], [(40, 58), (40, 122)]),
    "−": ([(8, 90), (72, 90)],),
    "×": ([(16, 66), (64, 114)], [(16, 114), (64, 66)]),
    "=": ([(8, 73), (72, 73)], [(8, 107), (72, 107)]),
}
_LINE_HEIGHT = 1.8


@lru_cache(maxsize=256)  # 10 MB, were all of the largest size
def text(characters: str, size: int, widest: int | None = None) -> Shape:
    """Capitals `size` pixels tall, centred in the shape, and squeezed to `widest` if need be."""
    glyphs = [_glyph(character, size) for character in characters]
    gap = round(size / 9)
    line = Image.new("L", (sum(glyph.width + gap for glyph in glyphs) - gap, glyphs[0].height))
    left = 0
    for glyph in glyphs:
        line.paste(glyph, (left, 0))
        left += glyph.width + gap
    if widest and line.width > widest:
        line = line.resize((widest, line.height), Image.Resampling.HAMMING)
    return Shape(line)


@lru_cache(maxsize=192)  # under 1 MB
def _glyph(character: str, size: int) -> Image.Image:
    height = round(size * _LINE_HEIGHT)
    if character in _SIGNS:
        pen = Pen(round(size * 0.8), height, size / 100)
        for stroke in _SIGNS[character]:
            pen.line(stroke, 16)
        return pen.shape().coverage
    tall = size * ZOOM
    bold = round(tall * 0.042)
    # A font of its own, because FreeType's may not be shared between threads.
    font = ImageFont.load_default(tall * 1.3)
    large = Image.new("L", (2 * tall, height * ZOOM))
    baseline = (tall, (large.height + tall) // 2 - bold)
    ImageDraw.Draw(large).text(baseline, character, 255, font, "ms", stroke_width=bold)
    glyph = large.reduce(ZOOM)
    left, _, right, _ = glyph.getbbox() or (0, 0, size // 8, 0)
    return glyph.crop((left, 0, right, height))
