"""The turns of a deal so far, with what each has since been shown to have been chosen from."""

from functools import lru_cache
from typing import NamedTuple

from bot.computer.masks import mask_of
from bot.game import Move, PublicView
from bot.game.views import PassKind


class PastTurn(NamedTuple):
    seat: int
    top: Move
    """The play to beat, or `None` at a lead."""
    move: Move
    passed: PassKind | None
    highest: bool
    """Whether the last-card rule made this single the seat's highest card."""
    since: int
    """The cards that the seat has played from this turn on, and so must have held."""


@lru_cache(maxsize=1)  # one search asks several times
def past_turns(public: PublicView) -> tuple[PastTurn, ...]:
    players = public.rules.players
    masks = [mask_of(move, public.rules.ranking) for move in public.moves]
    turns = []
    for position, move in enumerate(public.moves):
        seat = public.seat_of(position)
        top = next(filter(None, reversed(public.moves[:position][1 - players :])), None)
        following = public.counts[(seat + 1) % players]
        following += sum(masks[position + 1 :: players]).bit_count()
        highest = public.rules.last_card_rule and following == 1 and len(move or ()) == 1
        passed = None if move else public.pass_kind(position)
        turns.append(PastTurn(seat, top, move, passed, highest, sum(masks[position::players])))
    return tuple(turns)
