"""Random seeds: the same view always draws the same numbers, in any process."""

import zlib

from bot.game import SeatView


def seed_of(view: SeatView) -> int:
    return zlib.crc32(repr((view.hand, view.public.moves)).encode())
