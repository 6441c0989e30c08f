"""The panel's picture: the others' cards left, the play to beat, and the hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.game import Card, PublicView
from bot.screens.pictures import lettering, plays, png, seats, shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import LARGE, MEDIUM, CardRow, Size, draw_lines, in_lines
from bot.screens.pictures.palette import Colour
from bot.screens.pictures.plays import Play

OPPONENTS_HEIGHT = 84
RAIL = 8
_MARGIN = 8


class _Layout(NamedTuple):
    """The cards' size, and the heights of two bands."""

    cards: Size
    table: int
    hand: int


_ONE_LINE, _TWO_LINES = _Layout(LARGE, 188, 180), _Layout(MEDIUM, 164, 276)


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
        """In bands, since all readers share the table, and a hand outlasts the others' moves."""
        layout = _ONE_LINE if len(in_lines(self.hand)) == 1 else _TWO_LINES
        above = [_opponents_band(self.opponents)] if self.opponents else []
        table = _table_band(self.play, layout, self.two_colours)
        return png.encode([*above, table, _hand_band(self.hand, layout, self.two_colours)])


def _opponents_band(opponents: Sequence[Opponent]) -> png.Band:
    canvas = Canvas(OPPONENTS_HEIGHT + RAIL, background=Colour.SHADE)
    canvas.fill(0, OPPONENTS_HEIGHT, WIDTH, OPPONENTS_HEIGHT + RAIL, Colour.WOOD)
    draw_opponents(canvas, opponents)
    return png.compress(canvas.pixels)


@lru_cache(maxsize=256)  # about 1 MB
def _table_band(play: Play | None, layout: _Layout, two_colours: bool) -> png.Band:
    canvas = Canvas(layout.table + RAIL)
    canvas.fill(0, layout.table, WIDTH, layout.table + RAIL, Colour.WOOD)
    plays.draw_centred(canvas, play, layout.cards, layout.table // 2, two_colours)
    return png.compress(canvas.pixels)


@lru_cache(maxsize=256)  # about 2 MB
def _hand_band(hand: tuple[Card, ...], layout: _Layout, two_colours: bool) -> png.Band:
    canvas, y = Canvas(layout.hand, background=Colour.SHADE), layout.hand // 2
    if hand:
        rows = [CardRow(line, layout.cards, WIDTH - 28, two_colours) for line in in_lines(hand)]
        draw_lines(canvas, rows, CENTRE, y)
    else:
        canvas.stamp(shapes.trophy(120), CENTRE, y, Colour.WHITE, Colour.SHADE)
    return png.compress(canvas.pixels)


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
