"""Pictures of cards, numbers and seat marks. Words and names stay in the text.

Each is a frozen description, holding only what it draws, with a thread-safe `png()`. All are
720 pixels wide, to be read at 360, and between 4:3 and 2:1, which no chat app crops.
"""

from bot.screens.pictures.board import board_picture
from bot.screens.pictures.chart import Chart, net_chart
from bot.screens.pictures.hands import open_hands, result_picture
from bot.screens.pictures.panel import panel_picture
from bot.screens.pictures.rules import RulesPicture

__all__ = [
    "Chart",
    "RulesPicture",
    "board_picture",
    "net_chart",
    "open_hands",
    "panel_picture",
    "result_picture",
]
