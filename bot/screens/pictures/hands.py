"""Every hand face up, a seat to a row: a deal's result, and a step of a replay."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game import Card, PublicView, Score
from bot.game.cards import Hand
from bot.screens import formatting
from bot.screens.pictures import plays, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import SMALL, CardRow
from bot.screens.pictures.palette import SEATS, Colour
from bot.screens.pictures.plays import Play
from bot.screens.pictures.text import text

_MARGIN = 8
_INDENT = 64


@dataclass(frozen=True, slots=True)
class ResultPicture:
    left: tuple[Hand, ...]
    score: Score
    two_colours: bool = False

    def png(self) -> bytes:
        row, column = 120, 132
        x = WIDTH - 20 - column // 2
        canvas = Canvas(row * len(self.left) + 2 * _MARGIN)
        for seat, hand in enumerate(self.left):
            y = _MARGIN + row * seat + row // 2
            fill = Colour.SHADE if hand else Colour.WHITE
            canvas.stamp(shapes.box(WIDTH - 24, row - 8, 18), CENTRE, y, fill)
            _draw_hand(canvas, seat, hand, y, fill, room=492, two_colours=self.two_colours)
            net = formatting.signed(self.score.net[seat])
            if hand:
                penalty = self.score.penalty[seat]
                working = f"{len(hand)}×{penalty // len(hand)}={penalty}"
                canvas.stamp(text(working, 21, column), x, y - 28, Colour.MUTED, fill)
                canvas.stamp(text(net, 40, column), x, y + 18, Colour.WHITE, fill)
            else:
                canvas.stamp(text(net, 46, column), x, y, Colour.SHADE, fill)
        return canvas.png()


@dataclass(frozen=True, slots=True)
class OpenHands:
    hands: tuple[Hand, ...]
    play: Play | None
    turn: int | None
    two_colours: bool

    def png(self) -> bytes:
        row, table = 104, 120
        canvas = Canvas(table + row * len(self.hands) + 4)
        plays.draw_centred(canvas, self.play, SMALL, table // 2, self.two_colours)
        for seat, hand in enumerate(self.hands):
            y = table + row * seat + row // 2
            fill = Colour.WHITE if seat == self.turn else Colour.SHADE
            canvas.stamp(shapes.box(WIDTH - 24, row - 4, 18), CENTRE, y, fill)
            _draw_hand(canvas, seat, hand, y, fill, room=588, two_colours=self.two_colours)
            if seat == self.turn:
                canvas.stamp(shapes.pointer(34), WIDTH - 42, y, Colour.SHADE, fill)
        return canvas.png()


def _draw_hand(
    canvas: Canvas, seat: int, hand: Hand, y: int, fill: Colour, *, room: int, two_colours: bool
) -> None:
    """The seat's mark, then its cards, or a trophy if it has none left."""
    canvas.stamp(shapes.box(36, 36, 7), 39, y, SEATS[seat], fill)
    if hand:
        row = CardRow(hand, SMALL, room, two_colours)
        row.draw(canvas, _INDENT + row.width // 2, y)
    else:
        canvas.stamp(shapes.trophy(76), _INDENT + 46, y, SEATS[seat], fill)


def open_hands(
    hands: Iterable[Iterable[Card]], deal: PublicView, *, two_colours: bool = False
) -> OpenHands:
    """The last play, above what each seat then held. Only for deals that are no longer secret."""
    return OpenHands(tuple(map(tuple, hands)), plays.latest_play(deal), deal.turn, two_colours)
