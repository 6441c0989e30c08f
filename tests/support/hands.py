"""A deal that tests know by heart. Seat 0 opens."""

from bot.game import from_codes

HANDS = tuple(
    from_codes(codes)
    for codes in (
        "4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C",
        "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H",
        "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD",
        "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S",
    )
)

TWO_HANDS = (
    from_codes("6D 7C 7S 8H 9D TD JS QC KS AH 2D 2C 2S"),
    from_codes("5C 5S 6H 7D 8C 9S TS JH QD KD AS AD 2H"),
)
"""For two. Seat 1 opens with ♣5, and no 3 or 4 is dealt."""
