"""The one palette of every picture: a few flat colours, and the shades that smooth their edges.

At one byte a pixel, and with no colours left to choose, a picture is quick to make and small.
"""

from enum import Enum
from functools import cache


class Colour(Enum):
    FELT = (23, 77, 68)
    SHADE = (12, 45, 41)
    LINE = (52, 108, 98)
    MUTED = (160, 196, 187)
    WHITE = (255, 255, 255)
    FADED = (170, 192, 186)
    ALARM = (255, 122, 26)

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

FOUR_COLOURS = (Colour.BLUE_SUIT, Colour.GREEN_SUIT, Colour.RED_SUIT, Colour.BLACK_SUIT)
TWO_COLOURS = (Colour.RED_SUIT, Colour.BLACK_SUIT, Colour.RED_SUIT, Colour.BLACK_SUIT)

# What may be drawn on each ground, or the other way round.
_INKS = {
    Colour.FELT: (*SEATS, Colour.SHADE, Colour.LINE, Colour.MUTED, Colour.WHITE),
    Colour.SHADE: (*SEATS, Colour.LINE, Colour.MUTED, Colour.WHITE, Colour.FADED, Colour.ALARM),
    Colour.WHITE: (*SEATS, *FOUR_COLOURS, Colour.FADED, Colour.ALARM),
    Colour.FADED: (*FOUR_COLOURS, *SEATS),
}
_PAIRS = tuple((ink, ground) for ground, inks in _INKS.items() for ink in inks)
_STEPS = 6
_STEP_OF = tuple(round(coverage * _STEPS / 255) for coverage in range(256))

INKED = tuple(255 if step else 0 for step in _STEP_OF)
"""For each coverage, whether any ink shows."""


def _blend(ink: Colour, ground: Colour, step: int) -> tuple[int, ...]:
    channels = zip(ink.value, ground.value, strict=True)
    return tuple((over * step + under * (_STEPS - step)) // _STEPS for over, under in channels)


@cache
def _indices() -> dict[tuple[int, ...], int]:
    shades = (_blend(*pair, step) for pair in _PAIRS for step in range(_STEPS + 1))
    return {shade: index for index, shade in enumerate(dict.fromkeys(shades))}


@cache
def palette() -> bytes:
    return bytes(channel for shade in _indices() for channel in shade)


def index(colour: Colour) -> int:
    return _indices()[colour.value]


@cache
def ramp(ink: Colour, ground: Colour) -> tuple[int, ...]:
    """The index for each coverage from 0 to 255. Raises `KeyError` for an unforeseen pair."""
    return tuple(_indices()[_blend(ink, ground, step)] for step in _STEP_OF)
