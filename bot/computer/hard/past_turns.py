"""The turns of a deal so far, with what each has since been shown to have been chosen from."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.computer.masks import mask_of
from bot.game import Move, PublicView
from bot.game.cards import HAND_SIZE


class PastTurn(NamedTuple):
    seat: int
    top: Move
    """The play to beat, or `None` at a lead."""
    move: Move
    highest: bool
    """Whether the last-card rule made this single the seat's highest card."""
    since: int
    """The cards that the seat has played from this turn on, and so must have held."""


def past_turns(public: PublicView) -> Iterator[PastTurn]:
    players = public.rules.players
    masks = [mask_of(move) for move in public.moves]
    counts = [HAND_SIZE] * players
    for position, move in enumerate(public.moves):
        seat = public.seat_of(position)
        top = next(filter(None, reversed(public.moves[:position][1 - players :])), None)
        guarding = public.rules.last_card_rule and counts[(seat + 1) % players] == 1
        size = len(move or ())
        counts[seat] -= size
        yield PastTurn(seat, top, move, guarding and size == 1, sum(masks[position::players]))
