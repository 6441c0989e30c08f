"""The panel's picture: the others' cards left, the play to beat, and the hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.game import Card, PublicView
from bot.screens.pictures import lettering, plays, seats, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import LARGE, MEDIUM, CardRow, draw_lines, in_lines
from bot.screens.pictures.palette import Colour
from bot.screens.pictures.plays import Play

OPPONENTS_HEIGHT = 84
RAIL = 8
_MARGIN = 8
_ONE_LINE, _TWO_LINES = (LARGE, 188, 180), (MEDIUM, 164, 276)
"""The cards' size, and the heights of the table and of the hand."""


class Opponent(NamedTuple):
    seat: int
    name: str
    cards_left: int


@dataclass(frozen=True, slots=True)
class PanelPicture:
    """It knows nothing of turns or picks, so neither of them costs an upload."""

    opponents: tuple[Opponent, ...]
    """From left to right as they sit, so the last of them plays next."""
    play: Play | None
    hand: tuple[Card, ...]
    two_colours: bool

    def png(self) -> bytes:
        lines = in_lines(self.hand)
        size, table_height, hand_height = _ONE_LINE if len(lines) == 1 else _TWO_LINES
        top = OPPONENTS_HEIGHT + RAIL if self.opponents else 0
        bottom = top + table_height
        canvas = Canvas(bottom + RAIL + hand_height, background=Colour.SHADE)
        canvas.fill(0, top - RAIL, WIDTH, bottom + RAIL, Colour.WOOD)
        canvas.fill(0, top, WIDTH, bottom, Colour.FELT)
        draw_opponents(canvas, self.opponents)
        plays.draw_centred(canvas, self.play, size, top + table_height // 2, self.two_colours)
        y = bottom + RAIL + hand_height // 2
        if self.hand:
            rows = [CardRow(line, size, WIDTH - 28, self.two_colours) for line in lines]
            draw_lines(canvas, rows, CENTRE, y)
        else:
            canvas.stamp(shapes.trophy(120), CENTRE, y, Colour.WHITE, Colour.SHADE)
        return canvas.png()


def draw_opponents(canvas: Canvas, opponents: Sequence[Opponent]) -> None:
    y = OPPONENTS_HEIGHT // 2
    for place, (seat, name, cards_left) in enumerate(opponents):
        room = (WIDTH - _MARGIN) // len(opponents)
        backs = seats.backs(seat, cards_left)
        widest = room - seats.BACKS_WIDTH - _MARGIN - 4
        label = lettering.label(name, 30, widest, Colour.WHITE, Colour.SHADE)
        left = room * place + (_MARGIN + room - backs.width - 4 - label.width) // 2
        canvas.paste(backs, left + backs.width // 2, y)
        canvas.paste(label, left + backs.width + 4 + label.width // 2, y)


def panel_picture(
    deal: PublicView,
    hand: Iterable[Card],
    seat: int | None = None,
    names: Sequence[str] = (),
    *,
    two_colours: bool = False,
) -> PanelPicture:
    """The hand keeps its order. Between deals, the play that won stays on the table.

    The others are shown as they look from `seat`, which holds the hand.
    """
    players = len(deal.counts)
    named = seats.named(players, names)
    others = [] if seat is None else [(seat - step) % players for step in range(1, players)]
    opponents = tuple(Opponent(s, named[s], deal.counts[s]) for s in others)
    at_a_lead = deal.top is None and deal.winner is None
    play = None if at_a_lead else plays.latest_play(deal)
    return PanelPicture(opponents, play, tuple(hand), two_colours)
