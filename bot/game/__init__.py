"""The rules of Chu Da Di: frozen values, with no I/O, clock or randomness of their own.

>>> match = Match.begin(Rules(), deal_out(deck(4)))
>>> match.deal.public.turn
0
>>> match = match.play(from_codes("4D"))
>>> match.play(None)
Traceback (most recent call last):
bot.game.refusals.IllegalMove: must_beat
"""

from bot.game.cards import Card, Rank, Suit, deck, from_codes, to_codes
from bot.game.combinations import Combination, Kind, combination
from bot.game.dealing import deal_out
from bot.game.match import Deal, Match
from bot.game.presets import PRESETS
from bot.game.records import BadRecord, RefusedRecord, replay, to_record
from bot.game.refusals import IllegalMove, Reason
from bot.game.rules import BadRules, Rules
from bot.game.scoring import Score
from bot.game.typed import read_move
from bot.game.views import Move, PublicView, SeatView

__all__ = [
    "PRESETS",
    "BadRecord",
    "BadRules",
    "Card",
    "Combination",
    "Deal",
    "IllegalMove",
    "Kind",
    "Match",
    "Move",
    "PublicView",
    "Rank",
    "Reason",
    "RefusedRecord",
    "Rules",
    "Score",
    "SeatView",
    "Suit",
    "combination",
    "deal_out",
    "deck",
    "from_codes",
    "read_move",
    "replay",
    "to_codes",
    "to_record",
]
