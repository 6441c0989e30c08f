"""The picture of the rules: ranks, suits and combinations, each from low to high."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game import Rules, combination, from_codes
from bot.screens.pictures import shapes
from bot.screens.pictures.canvas import CENTRE, WIDTH, Canvas
from bot.screens.pictures.cards import SMALL, CardRow
from bot.screens.pictures.palette import FOUR_COLOURS, TWO_COLOURS, Colour

# Every example is in the three-player deck too.
SETS = ("KS", "8D 8S", "JD JC JH")
FIVES = ("5D 6S 7H 8C 9D", "5H 7H 9H JH QH", "7D 7C 7S QD QS", "6D 6C 6H 6S KC", "8S 9S TS JS QS")

_HEIGHT = 540
_GAP = 36


@dataclass(frozen=True, slots=True)
class RulesPicture:
    rules: Rules = Rules()
    two_colours: bool = False

    def png(self) -> bytes:
        canvas = Canvas(_HEIGHT)
        canvas.fill(0, 0, WIDTH, 190, Colour.SHADE)
        rules = self.rules
        ranks = rules.ranking.sort(c for c in rules.deck if c.suit is rules.lowest_card.suit)
        CardRow(ranks, SMALL, WIDTH - 28, self.two_colours).draw(canvas, CENTRE, 60)
        self._draw_suits(canvas, 148)
        self._draw_row(canvas, SETS, 254, signs_from=len(SETS))
        self._draw_row(canvas, FIVES[:3], 366, signs_from=3 if rules.bombs else 1)
        self._draw_row(canvas, FIVES[3:], 478, signs_from=0)
        return canvas.png()

    def _draw_suits(self, canvas: Canvas, y: int) -> None:
        colours = TWO_COLOURS if self.two_colours else FOUR_COLOURS
        for place, suit in enumerate(self.rules.ranking.suits):
            x = CENTRE + 108 * place - 162
            canvas.stamp(shapes.disc(60), x, y, Colour.WHITE, Colour.SHADE)
            canvas.stamp(shapes.pip(suit, 38), x, y, colours[suit], Colour.WHITE)
            if place:
                canvas.stamp(shapes.less_than(26), x - 54, y, Colour.WHITE, Colour.SHADE)

    def _draw_row(self, canvas: Canvas, examples: Sequence[str], y: int, signs_from: int) -> None:
        """Those that are plays here. From `signs_from` on, a sign says that each beats the last."""
        plays = [cards for cards in map(from_codes, examples) if combination(cards, self.rules)]
        rows = [CardRow(cards, SMALL, 204, self.two_colours) for cards in plays]
        left = CENTRE - (sum(row.width + _GAP for row in rows) - _GAP) // 2
        for place, row in enumerate(rows):
            if place >= signs_from:
                canvas.stamp(shapes.less_than(26), left - _GAP // 2, y, Colour.WHITE)
            row.draw(canvas, left + row.width // 2, y)
            left += row.width + _GAP
