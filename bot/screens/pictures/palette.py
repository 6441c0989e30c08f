"""The one palette of every picture: a few flat colours, and the shades that smooth their edges.

At one byte a pixel, and with no colours left to choose, a picture is quick to make and small.
"""

from enum import Enum
from functools import cache


class Colour(Enum):
    __hash__ = object.__hash__  # Enum's own is written in Python, and colours are cache keys.

    FELT = (23, 77, 68)
    SHADE = (12, 45, 41)
    LINE = (52, 108, 98)
    MUTED = (160, 196, 187)
    WHITE = (255, 255, 255)
    FADED = (170, 192, 186)
    ALARM = (255, 122, 26)
    WOOD = (134, 84, 46)
    SILVER = (208, 218, 226)
    BRONZE = (222, 146, 86)

    BLACK_SUIT = (18, 20, 26)
    RED_SUIT = (212, 22, 36)
    GREEN_SUIT = (0, 132, 52)
    BLUE_SUIT = (16, 88, 220)

    RED = (240, 72, 72)
    BLUE = (66, 153, 250)
    GREEN = (104, 198, 72)
    YELLOW = (252, 204, 56)


SEATS = (Colour.RED, Colour.BLUE, Colour.GREEN, Colour.YELLOW)
"""As in `names.MARKS`."""

MEDALS = (Colour.YELLOW, Colour.SILVER, Colour.BRONZE)

FOUR_COLOURS = (Colour.BLUE_SUIT, Colour.GREEN_SUIT, Colour.RED_SUIT, Colour.BLACK_SUIT)
TWO_COLOURS = (Colour.RED_SUIT, Colour.BLACK_SUIT, Colour.RED_SUIT, Colour.BLACK_SUIT)

# What may be drawn on each background, or the other way round.
_FOREGROUNDS = {
    Colour.FELT: (*SEATS, Colour.SHADE, Colour.LINE, Colour.MUTED, Colour.WHITE),
    Colour.SHADE: (*SEATS, Colour.LINE, Colour.MUTED, Colour.WHITE, Colour.FADED, Colour.ALARM),
    Colour.WHITE: (*SEATS, *FOUR_COLOURS, Colour.FADED, Colour.ALARM),
    Colour.FADED: (*FOUR_COLOURS, *SEATS),
    Colour.WOOD: (Colour.SHADE, Colour.BRONZE),
    Colour.SILVER: (Colour.SHADE,),
    Colour.BRONZE: (Colour.SHADE,),
}
_PAIRS = tuple((over, under) for under, colours in _FOREGROUNDS.items() for over in colours)
_STEPS = 6
_STEP_OF = tuple(round(coverage * _STEPS / 255) for coverage in range(256))

VISIBLE = tuple(255 if step else 0 for step in _STEP_OF)
"""For each coverage, whether any colour shows."""


def _blend(colour: Colour, background: Colour, step: int) -> tuple[int, ...]:
    channels = zip(colour.value, background.value, strict=True)
    return tuple((over * step + under * (_STEPS - step)) // _STEPS for over, under in channels)


_SHADES = dict.fromkeys(_blend(*pair, step) for pair in _PAIRS for step in range(_STEPS + 1))
_INDICES = {shade: index for index, shade in enumerate(_SHADES)}
PALETTE = bytes(channel for shade in _SHADES for channel in shade)


def index(colour: Colour) -> int:
    return _INDICES[colour.value]


@cache  # at most two entries for each of `_PAIRS`: 0.2 MB
def shades_by_coverage(colour: Colour, background: Colour) -> tuple[int, ...]:
    """The index for each coverage from 0 to 255. Raises `KeyError` for an unforeseen pair."""
    return tuple(_INDICES[_blend(colour, background, step)] for step in _STEP_OF)
