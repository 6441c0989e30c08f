"""A mistake: the position as its player saw it, above the move made and the better one."""

from dataclasses import dataclass

from bot.game import Move
from bot.screens import formatting
from bot.screens.pictures import lettering, plays, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import MEDIUM, SMALL, CardRow, draw_lines, in_lines
from bot.screens.pictures.palette import Colour
from bot.screens.pictures.panel import OPPONENTS_HEIGHT, RAIL, PanelPicture, draw_opponents
from bot.screens.pictures.pen import Pen

_TABLE, _HAND, _MOVES = 120, 198, 122
_SIGN = 52
_CROSS = (((18, 18), (82, 82)), ((18, 82), (82, 18)))
_TICK = (((10, 54), (38, 82), (90, 20)),)


@dataclass(frozen=True, slots=True)
class LessonPicture:
    position: PanelPicture
    played: Move
    better: Move
    pass_word: str
    """What stands for a move with no cards."""
    asking: bool = False
    """A question mark stands for the better move."""

    def png(self) -> bytes:
        position, two_colours = self.position, self.position.two_colours
        lines = in_lines(position.hand)
        size, held = (MEDIUM, MEDIUM.height + 28) if len(lines) == 1 else (SMALL, _HAND)
        top = OPPONENTS_HEIGHT + RAIL
        hand_top = top + _TABLE + RAIL
        canvas = Canvas(hand_top + held + _MOVES, background=Colour.SHADE)
        canvas.fill(0, top - RAIL, WIDTH, hand_top, Colour.WOOD)
        canvas.fill(0, top, WIDTH, top + _TABLE, Colour.FELT)
        draw_opponents(canvas, position.opponents)
        plays.draw_centred(canvas, position.play, SMALL, top + _TABLE // 2, two_colours)
        rows = [CardRow(line, size, WIDTH - 28, two_colours) for line in lines]
        draw_lines(canvas, rows, CENTRE, hand_top + held // 2)
        y = hand_top + held + _MOVES // 2 - 2
        self._draw_move(canvas, self.played, CENTRE // 2 + 3, y, is_better=False)
        self._draw_move(canvas, self.better, CENTRE * 3 // 2 - 3, y, is_better=True)
        return canvas.png()

    def _draw_move(self, canvas: Canvas, move: Move, x: int, y: int, *, is_better: bool) -> None:
        width, colour = CENTRE - 16, Colour.GREEN if is_better else Colour.ALARM
        canvas.stamp(shapes.box(width, _MOVES - 10, 16, border=4), x, y, colour, Colour.SHADE)
        pen = Pen.square(_SIGN)
        for stroke in _TICK if is_better else _CROSS:
            pen.line(stroke, 18)
        canvas.stamp(pen.shape(), x - width // 2 + 12 + _SIGN // 2, y, colour, Colour.SHADE)
        middle, room = x + _SIGN // 2 + 4, width - _SIGN - 32
        if move:
            cards = formatting.display_order(move)
            CardRow(cards, SMALL, room, self.position.two_colours).draw(canvas, middle, y)
        else:
            text = "?" if is_better and self.asking else self.pass_word
            word = lettering.label(text, 48, room, Colour.WHITE, Colour.SHADE)
            canvas.paste(word, middle, y)
