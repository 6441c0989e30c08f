"""Suits, boxes and signs. Suits and signs come in some 30 fixed sizes, cached in under 1 MB."""

import math
from functools import cache, lru_cache

from bot.game import Suit
from bot.screens.pictures.canvas import Shape
from bot.screens.pictures.pen import Pen, curve, mirrored

# The right half of each outline, from top to bottom.
_DIAMOND = ((50, 0), (61, 19), (75, 36), (91, 50), (75, 64), (61, 81), (50, 100))
_HEART = (
    *((50, 26), (54, 11), (63, 4), (74, 4), (89, 4), (98, 16), (98, 32)),
    *((98, 56), (68, 72), (50, 98)),
)
_SPADE = (
    *((50, 0), (63, 22), (94, 37), (94, 60), (94, 73), (85, 81), (74, 81)),
    *((63, 81), (54, 75), (50, 64)),
)
_STEM = ((53, 52), (53, 80), (57, 92), (68, 99))
_SHOULDERS = ((50, 59), (64, 59), (76, 65), (80, 78), (72, 87), (61, 92), (50, 92))
_CUP = ((78, 4), (78, 40), (70, 58), (55, 64), (54, 78), (58, 84), (72, 87))


@cache
def pip(suit: Suit, size: int) -> Shape:
    pen = Pen.square(size)
    if suit is Suit.CLUBS:
        # Leaves that stand well apart, so that even a tiny club is nothing like a spade.
        for leaf in ((50, 22), (22, 62), (78, 62)):
            pen.disc(*leaf, 21.5)
            pen.line([leaf, (50, 54)], 13)
    else:
        body = {Suit.DIAMONDS: _DIAMOND, Suit.HEARTS: _HEART, Suit.SPADES: _SPADE}[suit]
        pen.polygon(mirrored(curve(*body)))
    if suit in (Suit.CLUBS, Suit.SPADES):
        pen.polygon(mirrored(curve(*_STEM)))
    return pen.shape()


@lru_cache(maxsize=160)  # every box in use: 5 MB
def box(width: int, height: int, radius: int, border: int = 0) -> Shape:
    pen = Pen(width, height)
    pen.box(radius, border)
    return pen.shape()


def disc(size: int) -> Shape:
    return box(size, size, size // 2)


@cache
def pointer(size: int) -> Shape:
    """The ◀ that marks whose turn it is in the text too."""
    pen = Pen.square(size)
    corners = [(14, 50), (82, 10), (82, 90)]
    pen.polygon(corners)
    pen.line([*corners, corners[0]], 14)
    return pen.shape()


@cache
def pass_sign(size: int) -> Shape:
    pen = Pen.square(size)
    pen.box(50, border=11)
    pen.line([(22, 78), (78, 22)], 11)
    return pen.shape()


@cache
def less_than(size: int) -> Shape:
    pen = Pen.square(size)
    pen.line([(76, 12), (22, 50), (76, 88)], 17)
    return pen.shape()


@cache
def counter_clockwise(size: int) -> Shape:
    pen = Pen.square(size)
    angles = map(math.radians, range(160, 451, 10))
    pen.line([(50 + 36 * math.cos(angle), 56 - 36 * math.sin(angle)) for angle in angles], 11)
    pen.polygon([(54, 0), (54, 40), (24, 20)])
    return pen.shape()


@cache
def trophy(size: int) -> Shape:
    pen = Pen.square(size)
    pen.polygon(mirrored([*curve(*_CUP), (72, 97)]))
    handle = list(curve((76, 16), (104, 10), (98, 46), (68, 50)))
    pen.line(handle, 6)
    pen.line([(100 - x, y) for x, y in handle], 6)
    return pen.shape()


@cache
def person(size: int) -> Shape:
    """A head and shoulders, to go on a disc of the same size."""
    pen = Pen.square(size)
    pen.disc(50, 36, 18)
    pen.polygon(mirrored(curve(*_SHOULDERS)))
    return pen.shape()


@cache
def star(size: int) -> Shape:
    pen = Pen.square(size)
    corners = ((math.radians(36 * step), 22 if step % 2 else 50) for step in range(10))
    pen.polygon((50 + far * math.sin(angle), 54 - far * math.cos(angle)) for angle, far in corners)
    return pen.shape()
