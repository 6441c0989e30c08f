"""The panel's picture: the play to beat, above the hand."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game import Card, PublicView
from bot.screens.pictures import plays, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import LARGE, MEDIUM, CardRow, draw_lines, in_lines
from bot.screens.pictures.palette import Colour
from bot.screens.pictures.plays import Play

_HEIGHT, _TWO_LINES_HEIGHT = 388, 492
_EDGE = 204
"""Where the table ends and the hand begins."""


@dataclass(frozen=True, slots=True)
class PanelPicture:
    """It knows nothing of turns or picks, so neither of them costs an upload."""

    play: Play | None
    hand: tuple[Card, ...]
    two_colours: bool

    def png(self) -> bytes:
        lines = in_lines(self.hand)
        size, height = (LARGE, _HEIGHT) if len(lines) == 1 else (MEDIUM, _TWO_LINES_HEIGHT)
        canvas = Canvas(height)
        plays.draw_centred(canvas, self.play, LARGE, _EDGE // 2, self.two_colours)
        canvas.fill(0, _EDGE, WIDTH, height, Colour.SHADE)
        y = (_EDGE + height) // 2
        if self.hand:
            rows = [CardRow(line, size, WIDTH - 28, self.two_colours) for line in lines]
            draw_lines(canvas, rows, CENTRE, y)
        else:
            canvas.stamp(shapes.trophy(120), CENTRE, y, Colour.WHITE, Colour.SHADE)
        return canvas.png()


def panel_picture(
    deal: PublicView, hand: Iterable[Card], *, two_colours: bool = False
) -> PanelPicture:
    """The hand keeps its order. Between deals, the play that won stays on the table."""
    at_a_lead = deal.top is None and deal.winner is None
    return PanelPicture(None if at_a_lead else plays.latest_play(deal), tuple(hand), two_colours)
