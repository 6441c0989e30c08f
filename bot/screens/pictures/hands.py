"""Every hand face up, a seat to a row: a deal's result, and a step of a replay."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.game import Card, PublicView, Rules, Score
from bot.game.cards import HAND_SIZE, Hand
from bot.game.scoring import Penalty, penalty_for
from bot.screens import formatting
from bot.screens.pictures import plays, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import SMALL, SMALL_CROWDED, CardRow, draw_lines, in_lines
from bot.screens.pictures.palette import SEATS, Colour
from bot.screens.pictures.plays import Play
from bot.screens.pictures.text import text

_MARGIN = 8
_INDENT = 64


@dataclass(frozen=True, slots=True)
class ResultPicture:
    left: tuple[Hand, ...]
    penalties: tuple[Penalty, ...]
    nets: tuple[int, ...]
    two_colours: bool

    def png(self) -> bytes:
        # Only two can lose with more than 13 cards, so the picture stays within 4:3.
        rows = [120 if len(hand) <= HAND_SIZE else 200 for hand in self.left]
        canvas, top = Canvas(sum(rows) + 2 * _MARGIN), _MARGIN
        for seat, (hand, row) in enumerate(zip(self.left, rows, strict=True)):
            y, top = top + row // 2, top + row
            fill = Colour.SHADE if hand else Colour.WHITE
            canvas.stamp(shapes.box(WIDTH - 24, row - 8, 18), CENTRE, y, fill)
            lines = [CardRow(line, SMALL, 492, self.two_colours) for line in in_lines(hand)]
            _draw_hand(canvas, seat, lines, y, fill)
            self._draw_score(canvas, seat, y, fill)
        return canvas.png()

    def _draw_score(self, canvas: Canvas, seat: int, y: int, fill: Colour) -> None:
        column, penalty, net = 132, self.penalties[seat], formatting.signed(self.nets[seat])
        x = WIDTH - 20 - column // 2
        if not penalty.cards:
            canvas.stamp(text(net, 46, column), x, y, Colour.SHADE, fill)
            return
        factors, points = f"{penalty.cards}×{penalty.multiplier}", f"={penalty.points}"
        if penalty.twos == 1:
            canvas.stamp(text(factors + points, 21, column), x, y - 28, Colour.MUTED, fill)
            canvas.stamp(text(net, 40, column), x, y + 18, Colour.WHITE, fill)
        else:
            factors += f"×{penalty.twos}"
            canvas.stamp(text(factors, 20, column), x, y - 38, Colour.MUTED, fill)
            canvas.stamp(text(points, 20, column), x, y - 11, Colour.MUTED, fill)
            canvas.stamp(text(net, 36, column), x, y + 28, Colour.WHITE, fill)


def result_picture(
    rules: Rules, left: tuple[Hand, ...], score: Score, *, two_colours: bool = False
) -> ResultPicture:
    penalties = tuple(penalty_for(rules, hand) for hand in left)
    return ResultPicture(left, penalties, score.net, two_colours)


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
            size = SMALL if len(hand) <= 15 else SMALL_CROWDED
            _draw_hand(canvas, seat, [CardRow(hand, size, 588, self.two_colours)], y, fill)
            if seat == self.turn:
                canvas.stamp(shapes.pointer(34), WIDTH - 42, y, Colour.SHADE, fill)
        return canvas.png()


def _draw_hand(canvas: Canvas, seat: int, lines: Sequence[CardRow], y: int, fill: Colour) -> None:
    """The seat's mark, then its cards, or a trophy if it has none left."""
    canvas.stamp(shapes.box(36, 36, 7), 39, y, SEATS[seat], fill)
    if lines[0].cards:
        draw_lines(canvas, lines, _INDENT + lines[0].width // 2, y)
    else:
        canvas.stamp(shapes.trophy(76), _INDENT + 46, y, SEATS[seat], fill)


def open_hands(
    hands: Iterable[Iterable[Card]], deal: PublicView, *, two_colours: bool = False
) -> OpenHands:
    """The last play, above what each seat then held. Only for deals that are no longer secret."""
    return OpenHands(tuple(map(tuple, hands)), plays.latest_play(deal), deal.turn, two_colours)
